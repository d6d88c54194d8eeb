//! Stepped pictures of a case being solved.
//!
//! A picture asks the solver for its steps and its answer, and only lays them out. It never works
//! anything out again.

mod circuit;
mod cup;
mod gallows;
mod island;
mod pen;
mod spiral;
mod square;
mod temperatures;
mod three_in_a_row;

use std::fmt::Display;

use crate::contest::{Problem, Scanner};
use crate::sound::{Effect, effect};
use crate::ui::{self, theme};
use crate::{Area, Result, Screen};

/// Where a picture is drawn.
const STAGE: Area = Area::new(0, 2, Screen::COLUMNS, 18);
const BAND: Area = Area::new(0, 20, Screen::COLUMNS, 2);

/// Reads one case, and makes its picture.
pub(super) type Reader = fn(&mut Scanner) -> Result<Box<dyn Picture>>;

pub(super) fn reader(problem: &Problem) -> Option<Reader> {
    Some(match problem.id() {
        "circuit-components" => circuit::read,
        "galactic-spiral" => spiral::read,
        "hangman" => gallows::read,
        "knockout-stage" => cup::read,
        "magic-squares" => square::read,
        "temperature-extremes" => temperatures::read,
        "tic-tac-toe-forever" => three_in_a_row::read,
        "treasure-hunt" => island::read,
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
        let width = STAGE.width - 4;
        let text = pen::middle(STAGE, width, ui::wrap(&self.text, width).len() as i32);
        let frame = pen::middle(STAGE, width + 4, text.height + 2);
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
