//! The built-in fleets: inputs for the judge, in `roms/fleets/`.

use crate::battleship::Replay;
use crate::programs::Rom;
use crate::shell::Text;

pub(crate) const FLEETS: &[Rom] = &[
    rom!(
        "fleets",
        "harbour",
        ".txt",
        "Johnny's ships, and Roy's start"
    ),
    rom!(
        "fleets",
        "skirmish",
        ".txt",
        "Three down, two for you to find"
    ),
    rom!(
        "fleets",
        "regatta",
        ".txt",
        "Small boats, and no shot fired"
    ),
    rom!(
        "fleets",
        "convoy",
        ".txt",
        "Thirty ships on a scrolling sea"
    ),
];

/// What the lobby says of each, in the player's language.
const ABOUT: [Text; FLEETS.len()] = [
    Text("battleship.fleet.harbour"),
    Text("battleship.fleet.skirmish"),
    Text("battleship.fleet.regatta"),
    Text("battleship.fleet.convoy"),
];

#[derive(Clone, Copy)]
pub(super) struct BuiltInFleet {
    pub(super) rom: &'static Rom,
    pub(super) about: Text,
}

impl BuiltInFleet {
    pub(super) fn replay(self) -> Replay {
        Replay::read(&mut self.rom.text().as_bytes()).expect("the built-in fleets are well formed")
    }
}

pub(super) fn built_in() -> impl Iterator<Item = BuiltInFleet> {
    (FLEETS.iter().zip(ABOUT)).map(|(rom, about)| BuiltInFleet { rom, about })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;

    #[test]
    fn the_lobby_and_the_command_line_say_the_same_of_each_fleet() {
        for fleet in built_in() {
            assert_eq!(fleet.about.wording(Language::English), fleet.rom.about());
        }
    }
}
