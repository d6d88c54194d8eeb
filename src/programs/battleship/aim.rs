//! The player's aim: a cursor moved by arrows, by clicks, or by typing a call such as `b7`.

use super::board::{Board, Ships};
use super::target::Target;
use crate::battleship::{Coord, HeatMap, Sea};
use crate::input::{Event, Key};
use crate::machine::Context;
use crate::screen::Screen;
use crate::sound::effect;

/// A letter and the seven digits of the last column.
const LONGEST_CALL: usize = 8;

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

    /// Follows an event, and returns the cell if the event chooses it.
    pub(super) fn event(&mut self, event: Event, board: &Board, cx: &mut Context) -> Option<Coord> {
        let key = match event {
            Event::Click(cell) => {
                self.move_to(board.coord_at(cell)?);
                return Some(self.at);
            }
            Event::Key(key) => key.lowercase(),
            _ => return None,
        };
        match key {
            Key::Enter | Key::Char(' ') => return self.choose(cx),
            Key::Char(letter @ 'a'..='z') => self.call = letter.into(),
            Key::Char(digit @ '0'..='9') if self.call.len() < LONGEST_CALL => {
                self.call
                    .extend(self.call.is_empty().then_some(self.at.letter()));
                self.call.push(digit);
            }
            Key::Backspace => _ = self.call.pop(),
            _ => {
                let next = self
                    .at
                    .stepped(key.arrow()?)
                    .filter(|&next| self.reaches(next));
                self.move_to(next.unwrap_or(self.at));
            }
        }
        self.at = self.called().unwrap_or(self.at);
        None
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

    /// What to say of the call that is being typed, after a verb such as `Fire`.
    pub(super) fn prompt(&self, verb: &str) -> Option<String> {
        self.is_typing().then(|| match self.called() {
            Some(_) => format!("{verb} at {}_", self.call),
            None => format!("{} is off the sea", self.call),
        })
    }
}

/// A cursor on a board, with the odds laid over it on request.
pub(super) struct Aim {
    pub(super) cursor: Cursor,
    pub(super) board: Board,
    odds: Option<HeatMap>,
}

impl Aim {
    pub(super) fn new(board: Board, sea: &Sea) -> Self {
        Self {
            cursor: Cursor::new(sea.rows(), sea.columns()),
            board,
            odds: None,
        }
    }

    /// Follows an event, and returns the cell if the event fires at it.
    pub(super) fn event(
        &mut self,
        event: Event,
        target: &Target,
        cx: &mut Context,
    ) -> Option<Coord> {
        if event == Key::Char('?').into() {
            self.odds = self.odds.take().map_or_else(|| target.odds(), |_| None);
        }
        let fired = self.cursor.event(event, &self.board, cx);
        self.board.follow(self.cursor.at, &target.sea);
        self.odds.take_if(|_| fired.is_some());
        fired
    }

    pub(super) fn point_at(&mut self, at: Coord, sea: &Sea) {
        self.cursor.move_to(at);
        self.board.follow(at, sea);
    }

    /// What the title bar should say, if the gun has anything to say.
    pub(super) fn prompt(&self) -> Option<String> {
        let legend = || self.odds.as_ref().map(|_| "Odds of a hit, in %".to_owned());
        self.cursor.prompt("Fire").or_else(legend)
    }

    pub(super) fn draw(&self, screen: &mut Screen, target: &Target, ships: Ships) {
        self.board.draw(screen, target, ships);
        if let (Some(odds), Some(clues)) = (&self.odds, &target.clues) {
            self.board.draw_odds(screen, clues, odds);
        }
        let is_landing =
            (target.blast.as_ref()).is_some_and(|blast| blast.shot.at == self.cursor.at);
        match is_landing || target.is_beaten() {
            true => self.board.mark_labels(screen, self.cursor.at),
            false => self.board.draw_sights(screen, self.cursor.at),
        }
    }
}
