//! Questions in a box over the screen. While one is open, it takes every event.

use super::{Hint, dim, hints, outline, paragraph, theme, wrap};
use crate::input::{Event, Key};
use crate::screen::{Area, Attr, Color, Screen};

const WIDTH: i32 = 28;
const TEXT_WIDTH: i32 = WIDTH - 2;

/// Draws a message in a box, with `spare_rows` left blank under it, and returns those rows. The
/// program's hints give way to the dialog's own.
pub(crate) fn dialog(screen: &mut Screen, message: &str, spare_rows: i32, keys: &[Hint]) -> Area {
    let lines = wrap(message, TEXT_WIDTH).len() as i32;
    let height = lines + spare_rows + 2;
    let area = Area::new(
        (Screen::COLUMNS - WIDTH) / 2,
        (Screen::ROWS - hints::MOST_ROWS - height) / 2,
        WIDTH,
        height,
    );
    dim(screen);
    screen.fill(area, theme::PANEL);
    outline(screen, area);
    let text = Area::new(area.column + 1, area.row + 1, TEXT_WIDTH, lines);
    paragraph(screen, text, message, theme::PANEL);
    hints::replace(screen, keys);
    Area::new(text.column, text.row + lines, TEXT_WIDTH, spare_rows)
}

/// A question to be answered yes or no.
pub(crate) struct Confirm(pub(crate) String);

impl Confirm {
    const KEYS: &[Hint] = &[
        Hint::new("Y", "yes"),
        Hint::new("N", "no"),
        Hint::new("Esc", "no"),
    ];

    /// The answer, if this event is one. Enter is none, so that a slip of the finger loses nothing.
    pub(crate) fn answer(&self, event: Event) -> Option<bool> {
        match hints::translate(event, Self::KEYS) {
            Event::Key(Key::Char('y' | 'Y')) => Some(true),
            Event::Key(Key::Char('n' | 'N') | Key::Escape) => Some(false),
            _ => None,
        }
    }

    pub(crate) fn draw(&self, screen: &mut Screen) {
        dialog(screen, &format!("{} (Y/N)", self.0), 0, Self::KEYS);
    }
}

/// A question to be answered with a line of text.
pub(crate) struct Prompt {
    question: String,
    text: String,
    /// The text is still a suggestion, which the first character typed replaces.
    suggested: bool,
}

pub(crate) enum Reply {
    Entered(String),
    Cancelled,
}

impl Prompt {
    const KEYS: &[Hint] = &[
        Hint::new("Enter", "ok"),
        Hint::new("Del", "erase"),
        Hint::new("Esc", "cancel"),
    ];
    const LONGEST: usize = 1000;

    pub(crate) fn new(question: impl Into<String>, suggestion: impl Into<String>) -> Self {
        Self {
            question: question.into(),
            text: suggestion.into(),
            suggested: true,
        }
    }

    pub(crate) fn event(&mut self, event: Event) -> Option<Reply> {
        match hints::translate(event, Self::KEYS) {
            Event::Key(Key::Enter) if !self.text.trim().is_empty() => {
                return Some(Reply::Entered(self.text.trim().to_owned()));
            }
            Event::Key(Key::Escape) => return Some(Reply::Cancelled),
            Event::Key(Key::Char(c)) if self.suggested => self.text = c.into(),
            Event::Key(Key::Char(c)) if self.text.len() < Self::LONGEST => self.text.push(c),
            Event::Key(Key::Backspace) => _ = self.text.pop(),
            Event::Key(Key::Left | Key::Right) => {}
            _ => return None,
        }
        self.suggested = false;
        None
    }

    pub(crate) fn draw(&self, screen: &mut Screen) {
        let spare = dialog(screen, &self.question, 2, Self::KEYS);
        let hidden = self
            .text
            .chars()
            .count()
            .saturating_sub(spare.width as usize - 1);
        let shown: String = self.text.chars().skip(hidden).collect();
        let attr = if self.suggested {
            theme::SELECTED
        } else {
            theme::PANEL
        };
        let end = screen.print(spare.at(0, 1), &shown, attr);
        screen.put(
            end,
            ' ',
            Attr::new(Color::White, Color::Blue).bright().flashing(),
        );
    }
}
