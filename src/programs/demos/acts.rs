//! What each demo plays.

use super::colours::Colours;
use super::specimen::Specimen;
use crate::machine::Program;
use crate::programs::loading::Loader;
use crate::programs::maze::Workshop;
use crate::programs::rom::Rom;
use crate::programs::{basic, battleship, title};

/// A program, and the key script that plays it.
pub(super) struct Act {
    pub(super) rom: Rom,
    pub(super) program: fn(u64) -> Box<dyn Program>,
}

const LISTING_KEYS: &str = include_str!("../../../roms/demos/listing.keys");

/// The tour.
pub(super) const ACTS: &[Act] = &[
    Act {
        rom: rom!(
            "demos",
            "loading",
            ".keys",
            "A title screen loads from tape"
        ),
        program: |_| Box::new(Loader::new(title::picture())),
    },
    Act {
        rom: rom!("demos", "mouse", ".keys", "Mazes made and solved, for ever"),
        program: |seed| Box::new(Workshop::built_in(seed)),
    },
    Act {
        rom: rom!("demos", "fleet", ".keys", "Two computer admirals fight"),
        program: battleship::admirals,
    },
    Act {
        rom: rom!("demos", "colours", ".keys", "The palette, FLASH and clash"),
        program: |_| Box::new(Colours::default()),
    },
    Act {
        rom: rom!("demos", "font", ".keys", "The letters and the tiles"),
        program: |_| Box::new(Specimen),
    },
];

/// The built-in listings that draw a picture.
pub(super) const LISTING_ACTS: &[Act] = &[
    Act {
        rom: Rom {
            name: "moire",
            about: "BASIC: lines undo each other",
            text: LISTING_KEYS,
        },
        program: |seed| basic::running(seed, include_str!("../../../roms/moire.bas")),
    },
    Act {
        rom: Rom {
            name: "tiles",
            about: "BASIC: two tiles and a coin",
            text: LISTING_KEYS,
        },
        program: |seed| basic::running(seed, include_str!("../../../roms/tiles.bas")),
    },
    Act {
        rom: Rom {
            name: "threads",
            about: "BASIC: threads make a heart",
            text: LISTING_KEYS,
        },
        program: |seed| basic::running(seed, include_str!("../../../roms/threads.bas")),
    },
];

pub(super) const RACE: Act = Act {
    rom: rom!("demos", "race", ".keys", "Two solvers race through a maze"),
    program: |seed| Box::new(Workshop::built_in(seed)),
};

/// Each act alone, with the tour after those that it plays.
pub(in crate::programs) const DEMOS: &[Rom] = &{
    let mut demos = [TOUR; ACTS.len() + 1 + LISTING_ACTS.len() + 1];
    demos[demos.len() - 1] = RACE.rom;
    let mut at = 0;
    while at < demos.len() - 1 {
        if at < ACTS.len() {
            demos[at] = Rom { ..ACTS[at].rom };
        } else if at > ACTS.len() {
            demos[at] = Rom {
                ..LISTING_ACTS[at - ACTS.len() - 1].rom
            };
        }
        at += 1;
    }
    demos
};

const TOUR: Rom = Rom {
    name: "tour",
    about: "All of them in turn",
    text: "",
};

/// The acts of one of the [`DEMOS`].
pub(super) fn named(demo: &Rom) -> &'static [Act] {
    let mut acts = ACTS.iter().chain(LISTING_ACTS).chain([&RACE]);
    let alone = acts.find(|act| act.rom.name == demo.name);
    alone.map_or(ACTS, std::slice::from_ref)
}
