//! What a game asks of each of the screens that it passes through.

use super::gesture::Gesture;
use super::hand_over::HandOver;
use super::kept::{KeptGame, Tally};
use crate::battleship::Fleet;
use crate::input::Event;
use crate::machine::Context;
use crate::screen::Screen;
use crate::ui::Flow;

pub(super) trait GameScreen {
    /// Whether leaving now would lose something.
    fn is_at_stake(&self) -> bool;

    /// The game as it stands, from its first shot until it is decided.
    fn kept(&self) -> Option<KeptGame> {
        None
    }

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
