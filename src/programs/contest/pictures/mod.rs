//! Stepped pictures of a case being solved.
//!
//! A picture asks the solver for its steps and its answer, and only lays them out. It never works
//! anything out again.

mod circuit_components;
mod galactic_spiral;
mod hangman;
mod knockout_stage;
mod magic_squares;
mod shapes;
mod temperature_extremes;
mod tic_tac_toe_forever;
mod treasure_hunt;

use std::fmt::Display;

use crate::contest::{Problem, Scanner};
use crate::sound::{Effect, effect};
use crate::ui::{self, theme};
use crate::{Area, Result, Screen};

/// Where a picture is drawn.
const CANVAS: Area = Area::new(0, 2, Screen::COLUMNS, 18);
const BAND: Area = Area::new(0, 20, Screen::COLUMNS, 2);

/// Reads one case, and makes its picture.
pub(super) type Reader = fn(&mut Scanner) -> Result<Box<dyn Picture>>;

pub(super) fn reader(problem: &Problem) -> Option<Reader> {
    Some(match problem.id() {
        "circuit-components" => circuit_components::read,
        "galactic-spiral" => galactic_spiral::read,
        "hangman" => hangman::read,
        "knockout-stage" => knockout_stage::read,
        "magic-squares" => magic_squares::read,
        "temperature-extremes" => temperature_extremes::read,
        "tic-tac-toe-forever" => tic_tac_toe_forever::read,
        "treasure-hunt" => treasure_hunt::read,
        _ => return None,
    })
}

pub(super) trait Picture {
    /// Step 0 shows the case as it was read, and this one shows it solved.
    fn last_step(&self) -> usize;

    /// How many ticks a step should last.
    fn pace(&self) -> usize;

    fn draw(&self, step: usize, screen: &mut Screen);

    /// What happens at this step, in one line.
    fn caption(&self, step: usize) -> String;

    /// The solver's output.
    fn answer(&self) -> Option<String>;

    /// Where the caption goes, with the answer on the last row.
    fn band(&self) -> Area {
        BAND
    }

    /// The note of a step, in hertz: unless a picture knows better, they climb an octave or two.
    fn pitch(&self, step: usize) -> u16 {
        (300 + 600 * step / self.last_step().max(1)) as u16
    }

    fn finale(&self) -> Effect {
        effect::FANFARE
    }
}

/// Words in place of a picture.
pub(super) struct Notice {
    text: String,
    answer: Option<String>,
}

impl Notice {
    pub(super) fn boxed(text: impl Display) -> Box<dyn Picture> {
        let text = text.to_string();
        Box::new(Self { text, answer: None })
    }

    fn too_large(most: impl Display, answer: impl Display) -> Box<dyn Picture> {
        Box::new(Self {
            text: format!("This case is too large to draw. The picture has room for {most}."),
            answer: Some(answer.to_string()),
        })
    }
}

impl Picture for Notice {
    fn last_step(&self) -> usize {
        0
    }

    fn pace(&self) -> usize {
        1
    }

    fn draw(&self, _step: usize, screen: &mut Screen) {
        let width = CANVAS.width - 4;
        let text = shapes::middle(CANVAS, width, ui::wrap(&self.text, width).len() as i32);
        let frame = shapes::middle(CANVAS, width + 4, text.height + 2);
        ui::boxed(screen, frame, theme::ACCENT);
        ui::paragraph(screen, text, &self.text, theme::STRONG);
    }

    fn caption(&self, _step: usize) -> String {
        String::new()
    }

    fn answer(&self) -> Option<String> {
        self.answer.clone()
    }
}
