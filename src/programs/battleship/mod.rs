//! Battleship on the screen.

use std::io::Read;

use super::Rom;
use crate::Result;
use crate::machine::Program;

pub(super) const FLEETS: &[Rom] = &[];

pub(super) fn lobby(seed: u64) -> Box<dyn Program> {
    Box::new(super::menu::Menu::new(seed))
}

pub(super) fn replay(seed: u64, _judge_input: impl Read) -> Result<Box<dyn Program>> {
    Ok(lobby(seed))
}
