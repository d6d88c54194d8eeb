//! A cell of a sea, chosen by arrows, by a click, or by typing a call such as `b7`.

use crate::battleship::Coord;
use crate::input::Key;
use crate::machine::Context;
use crate::shell::{Phrase, Text};
use crate::sound::effect;

/// A letter and the seven digits of the last column.
const LONGEST_CALL: usize = 8;

#[derive(Clone, Copy)]
pub(super) enum CursorAction {
    /// So many columns and rows.
    Step((i32, i32)),
    /// To the first cell of the sea, or to the last.
    Home,
    End,
    Letter(char),
    Digit(char),
    Erase,
    /// The cell that the cursor is on.
    Choose,
    /// A cell that was clicked.
    Pick(Coord),
}

/// The two families of keys, for a screen's `Binding::each`.
impl CursorAction {
    pub(super) fn of_arrow(key: Key) -> Option<Self> {
        key.arrow().map(Self::Step)
    }

    pub(super) fn of_character(key: Key) -> Option<Self> {
        match key.lowercase() {
            Key::Char(letter @ 'a'..='z') => Some(Self::Letter(letter)),
            Key::Char(digit @ '0'..='9') => Some(Self::Digit(digit)),
            _ => None,
        }
    }
}

/// A cell of a sea of some size, and the call that is being typed.
pub(super) struct Cursor {
    pub(super) at: Coord,
    rows: usize,
    columns: usize,
    call: String,
}

impl Cursor {
    pub(super) fn new(rows: usize, columns: usize) -> Self {
        Self {
            at: Coord::new(0, 0),
            rows,
            columns,
            call: String::new(),
        }
    }

    /// Returns the cell if the action chooses it.
    pub(super) fn act(&mut self, action: CursorAction, cx: &mut Context) -> Option<Coord> {
        match action {
            CursorAction::Choose => return self.choose(cx),
            CursorAction::Pick(at) => {
                self.move_to(at);
                return Some(at);
            }
            CursorAction::Step(step) => {
                let next = self.at.stepped(step).filter(|&next| self.reaches(next));
                self.move_to(next.unwrap_or(self.at));
            }
            CursorAction::Home => self.move_to(Coord::new(0, 0)),
            CursorAction::End => self.move_to(Coord::new(self.rows - 1, self.columns - 1)),
            CursorAction::Letter(letter) => self.call = letter.into(),
            CursorAction::Digit(_) if self.call.len() == LONGEST_CALL => {}
            CursorAction::Digit(digit) => {
                self.call
                    .extend(self.call.is_empty().then_some(self.at.letter()));
                self.call.push(digit);
            }
            CursorAction::Erase => _ = self.call.pop(),
        }
        self.at = self.called().unwrap_or(self.at);
        None
    }

    /// Whether the action steps off the foot of the sea, and so onto the buttons.
    pub(super) fn would_leave(&self, action: CursorAction) -> bool {
        matches!(action, CursorAction::Step((0, 1))) && self.at.row() + 1 == self.rows
    }

    pub(super) fn move_to(&mut self, at: Coord) {
        self.at = at;
        self.call.clear();
    }

    fn reaches(&self, at: Coord) -> bool {
        at.row() < self.rows && at.column() < self.columns
    }

    /// The cell that the call names so far; a letter alone keeps the cursor's column.
    fn called(&self) -> Option<Coord> {
        let (letter, digits) = self.call.split_at_checked(1)?;
        let row = usize::from(letter.as_bytes()[0] - b'a');
        let column = digits.parse().unwrap_or(self.at.column());
        (row < self.rows && column < self.columns).then(|| Coord::new(row, column))
    }

    /// A call that is half typed, or off the sea, must not waste a shot on some other cell.
    fn choose(&mut self, cx: &mut Context) -> Option<Coord> {
        if self.is_typing() && (self.call.len() == 1 || self.called().is_none()) {
            cx.play(effect::REFUSAL);
            return None;
        }
        self.call.clear();
        Some(self.at)
    }

    pub(super) fn is_typing(&self) -> bool {
        !self.call.is_empty()
    }

    /// What to say of the call that is being typed: `on_the_sea`, if it names a cell.
    pub(super) fn prompt(&self, on_the_sea: Text) -> Option<Phrase> {
        let text = self
            .called()
            .map_or(Text("battleship.off-the-sea"), |_| on_the_sea);
        self.is_typing().then(|| text.with(&self.call))
    }
}
