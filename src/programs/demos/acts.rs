//! What each demo plays.

use super::colours::Colours;
use super::specimen::Specimen;
use crate::machine::Program;
use crate::programs::loading::Loader;
use crate::programs::maze::Workshop;
use crate::programs::rom::Rom;
use crate::programs::{battleship, title};
use crate::ui::Text;

/// A program, and the key script that plays it.
pub(super) struct Act {
    pub(super) rom: Rom,
    pub(super) name: Text,
    pub(super) about: Text,
    pub(super) program: fn(u64) -> Box<dyn Program>,
}

pub(super) const ACTS: &[Act] = &[
    Act {
        rom: rom!(
            "demos",
            "loading",
            ".keys",
            "A title screen loads from tape"
        ),
        name: Text("demo.loading"),
        about: Text("demo.loading.about"),
        program: |_| Box::new(Loader::new(title::picture())),
    },
    Act {
        rom: rom!("demos", "mouse", ".keys", "Mazes made and solved, for ever"),
        name: Text("demo.mouse"),
        about: Text("demo.mouse.about"),
        program: |seed| Box::new(Workshop::built_in(seed)),
    },
    Act {
        rom: rom!("demos", "fleet", ".keys", "Two computer admirals fight"),
        name: Text("demo.fleet"),
        about: Text("demo.fleet.about"),
        program: battleship::admirals,
    },
    Act {
        rom: rom!("demos", "colours", ".keys", "The palette, FLASH and clash"),
        name: Text("demo.colours"),
        about: Text("demo.colours.about"),
        program: |_| Box::new(Colours::default()),
    },
    Act {
        rom: rom!("demos", "font", ".keys", "The letters and the tiles"),
        name: Text("demo.font"),
        about: Text("demo.font.about"),
        program: |_| Box::new(Specimen),
    },
];

/// Each act alone, and then the tour.
pub(in crate::programs) const DEMOS: &[Rom] = &{
    let mut demos = [TOUR; ACTS.len() + 1];
    let mut at = 0;
    while at < ACTS.len() {
        demos[at] = Rom { ..ACTS[at].rom };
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
    let alone = ACTS.iter().find(|act| act.rom.name == demo.name);
    alone.map_or(ACTS, std::slice::from_ref)
}
