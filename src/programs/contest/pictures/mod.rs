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

use super::complaint::complaint;
use crate::contest::fault::{Fault, Result};
use crate::contest::{Problem, Scanner};
use crate::shell::{self, Phrase, Text, theme};
use crate::sound::{Effect, effect};
use crate::{Area, Language, Screen};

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
    fn caption(&self, step: usize) -> Phrase;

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
    text: Box<dyn Fn(Language) -> Phrase>,
    answer: Option<String>,
}

impl Notice {
    pub(super) fn boxed(text: Text) -> Box<dyn Picture> {
        Self::of(move |_| text.into(), None)
    }

    pub(super) fn of_fault(fault: Fault) -> Box<dyn Picture> {
        Self::of(move |language| complaint(&fault, language), None)
    }

    fn too_large(text: Text, answer: impl Display) -> Box<dyn Picture> {
        Self::of(move |_| text.into(), Some(answer.to_string()))
    }

    fn of(text: impl Fn(Language) -> Phrase + 'static, answer: Option<String>) -> Box<dyn Picture> {
        let text = Box::new(text);
        Box::new(Self { text, answer })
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
        let (width, words) = (CANVAS.width - 4, (self.text)(screen.language()));
        let lines = shell::wrap(&shell::say(screen, &words), width);
        let text = shapes::middle(CANVAS, width, lines.len() as i32);
        let frame = shapes::middle(CANVAS, width + 4, text.height + 2);
        shell::boxed(screen, frame, theme::ACCENT);
        shell::paragraph(screen, text, &words, theme::STRONG);
    }

    fn caption(&self, _step: usize) -> Phrase {
        Phrase::default()
    }

    fn answer(&self) -> Option<String> {
        self.answer.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A text's room leaves out its values, and a caption's band depends on the case.
    #[test]
    fn every_caption_fits_its_band_with_its_values() {
        const TALL_ISLAND: &str = "20 20 1 1 20 20 0";
        let tall = Problem::find("treasure-hunt").map(|problem| (problem, TALL_ISLAND.to_owned()));
        let stored = Problem::all().iter().flat_map(|problem| {
            let cases = problem.stored_cases();
            cases.map(move |case| (problem, case.input().to_owned()))
        });
        for (problem, input) in stored.chain(tall) {
            let Some(read) = reader(problem) else {
                continue;
            };
            for picture in problem.read_cases(input.as_bytes(), read) {
                let picture = picture.unwrap();
                let band = picture.band();
                for caption in (0..=picture.last_step()).map(|step| picture.caption(step)) {
                    for words in Language::ALL
                        .iter()
                        .map(|&language| caption.words(language))
                    {
                        let rows = shell::wrap(&words, band.width).len() as i32;
                        assert!(rows < band.height, "{problem}: {words}");
                    }
                }
            }
        }
    }
}
