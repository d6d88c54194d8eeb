//! The player's aim: a cursor on a board, with the odds laid over it on request.

use super::board::{Board, Ships};
use super::cursor::{Cursor, CursorAction};
use super::gesture::Gesture;
use super::records::Record;
use super::target::Target;
use super::waters::Waters;
use crate::battleship::{Coord, HeatMap};
use crate::input::Event;
use crate::machine::Context;
use crate::screen::Screen;
use crate::shell::{Phrase, Scroll, Text};

pub(super) struct Aim {
    cursor: Cursor,
    board: Board,
    odds: Option<HeatMap>,
    pub(super) has_shown_odds: bool,
}

impl Aim {
    pub(super) fn new(board: Board, sea: &Waters) -> Self {
        Self {
            cursor: Cursor::new(sea.rows(), sea.columns()),
            board,
            odds: None,
            has_shown_odds: false,
        }
    }

    /// Goes back to the last shot of a game that is taken up again.
    pub(super) fn resume(&mut self, target: &Target, has_shown_odds: bool) {
        self.has_shown_odds = has_shown_odds;
        if let Some(shot) = target.shots.front() {
            self.cursor.move_to(shot.at);
        }
    }

    /// What a click on the board asks for.
    pub(super) fn clicked(&self, event: Event) -> Option<CursorAction> {
        self.board.clicked(event).map(CursorAction::Pick)
    }

    pub(super) fn would_leave(&self, action: CursorAction) -> bool {
        self.cursor.would_leave(action)
    }

    /// Returns the cell if the action fires at it.
    pub(super) fn act(
        &mut self,
        action: CursorAction,
        sea: &Waters,
        cx: &mut Context,
    ) -> Option<Coord> {
        let fired = self.cursor.act(action, cx);
        self.board.follow(self.cursor.at, sea);
        self.odds.take_if(|_| fired.is_some());
        fired
    }

    pub(super) fn toggle_odds(&mut self, target: &Target) {
        self.odds = self.odds.take().map_or_else(|| target.odds(), |_| None);
        self.has_shown_odds |= self.odds.is_some();
    }

    /// Whether the fleet is sunk in record time, which is then remembered. The odds forfeit it.
    pub(super) fn sets(&self, record: Record, target: &Target, cx: &mut Context) -> bool {
        target.is_beaten() && !self.has_shown_odds && record.claim(target.score.shots, cx)
    }

    /// The view stays still under the pointer, or a click would land on another cell.
    pub(super) fn gesture(&mut self, gesture: Gesture, sea: &Waters) {
        match gesture {
            Gesture::Point(cell) => {
                if let Some(at) = self.board.under(cell) {
                    self.cursor.move_to(at);
                }
            }
            Gesture::Wheel(by) => self.scroll(by, sea),
            Gesture::RightClick => {}
        }
    }

    /// The sights keep their place on the screen, so that Enter never fires out of view.
    pub(super) fn scroll(&mut self, by: Scroll, sea: &Waters) {
        let step = self.board.scroll(by, sea);
        if let Some(at) = self.cursor.at.stepped(step).filter(|_| step != (0, 0)) {
            self.cursor.move_to(at);
        }
    }

    pub(super) fn point_at(&mut self, at: Coord, sea: &Waters) {
        self.cursor.move_to(at);
        self.board.follow(at, sea);
    }

    /// What the title bar should say, if a call is being typed or the odds are shown.
    pub(super) fn prompt(&self) -> Option<Phrase> {
        let legend = self.odds.as_ref().map(|_| Text("battleship.odds").into());
        self.cursor.prompt(Text("battleship.fire-at")).or(legend)
    }

    pub(super) fn draw(&self, screen: &mut Screen, target: &Target, ships: Ships) {
        self.board.draw(screen, target, ships);
        if let (Some(odds), Some(clues)) = (&self.odds, &target.clues) {
            self.board.draw_odds(screen, clues, odds);
        }
        let is_landing =
            (target.blast.as_ref()).is_some_and(|blast| blast.shot.at == self.cursor.at);
        if is_landing || target.is_beaten() {
            self.board.mark_labels(screen, self.cursor.at)
        } else {
            self.board.draw_sights(screen, self.cursor.at)
        }
    }
}
