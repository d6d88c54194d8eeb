//! What a game asks of each of the screens that it passes through.

use super::gesture::Gesture;
use super::hand_over::HandOver;
use super::kept::{Standing, Tally};
use crate::battleship::Fleet;
use crate::input::Event;
use crate::machine::Context;
use crate::screen::Screen;
use crate::shell::Flow;

pub(super) trait GameScreen {
    /// None once the game is over, and for a file that has not been fired at.
    fn standing(&self) -> Option<Standing<'_>>;

    fn event(&mut self, event: Event, cx: &mut Context) -> Flow<Outcome>;

    fn gesture(&mut self, gesture: Gesture);

    fn tick(&mut self, _cx: &mut Context) -> Flow<Outcome> {
        Flow::Stay
    }

    fn is_busy(&self) -> bool {
        false
    }

    fn draw(&self, screen: &mut Screen);
}

/// What a player has finished.
pub(super) enum Outcome {
    Placed(Fleet),
    /// The same screen comes back for the other player.
    TurnOver(HandOver),
    Rematch(Tally),
}
