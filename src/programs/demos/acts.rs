//! What each demo plays.

use super::captions::{self, Captions};
use super::colours::Colours;
use super::specimen::Specimen;
use crate::machine::Program;
use crate::programs::loading::Loader;
use crate::programs::maze::Workshop;
use crate::programs::rom::Rom;
use crate::programs::{basic, battleship, contest, title};

/// A program, and the key script that plays it.
pub(super) struct Act {
    pub(super) rom: Rom,
    pub(super) program: fn(u64) -> Box<dyn Program>,
    /// In the tour: one for each line of the script that has steps.
    pub(super) captions: &'static [Captions],
}

/// Acts that play in turn.
#[derive(Clone, Copy)]
pub(super) struct Playlist {
    pub(super) acts: &'static [Act],
    pub(super) has_captions: bool,
}

impl Playlist {
    pub(super) const fn plain(acts: &'static [Act]) -> Self {
        Self {
            acts,
            has_captions: false,
        }
    }

    /// That of one of the [`DEMOS`].
    pub(super) fn named(demo: &Rom) -> Self {
        let mut acts = TOUR.acts.iter().chain(LISTINGS.acts);
        let alone = acts.find(|act| act.rom.name == demo.name);
        alone.map_or(TOUR, |act| Self::plain(std::slice::from_ref(act)))
    }
}

/// Recordings count on the ticks at which its acts start, so a new one goes last.
pub(super) const TOUR: Playlist = Playlist {
    acts: &[LOADING, MOUSE, FLEET, COLOURS, FONT, RACE, CONTEST, BASIC],
    has_captions: true,
};

/// The built-in listings that draw a picture.
pub(super) const LISTINGS: Playlist = Playlist::plain(&[MOIRE, TILES, THREADS]);

pub(in crate::programs) const DEMOS: &[Rom] = &[
    LOADING.rom,
    MOUSE.rom,
    FLEET.rom,
    COLOURS.rom,
    FONT.rom,
    Rom {
        name: "tour",
        about: "All of them in turn",
        text: "",
    },
    MOIRE.rom,
    TILES.rom,
    THREADS.rom,
    RACE.rom,
    CONTEST.rom,
    BASIC.rom,
];

pub(super) const LOADING: Act = Act {
    rom: rom!(
        "demos",
        "loading",
        ".keys",
        "A title screen loads from tape"
    ),
    program: |_| Box::new(Loader::new(title::picture(), None)),
    captions: captions::LOADING,
};

pub(super) const MOUSE: Act = Act {
    rom: rom!("demos", "mouse", ".keys", "Mazes made and solved, for ever"),
    program: |seed| Box::new(Workshop::built_in(seed)),
    captions: captions::MOUSE,
};

pub(super) const FLEET: Act = Act {
    rom: rom!("demos", "fleet", ".keys", "Two computer admirals fight"),
    program: battleship::admirals,
    captions: captions::FLEET,
};

pub(super) const COLOURS: Act = Act {
    rom: rom!("demos", "colours", ".keys", "The palette, FLASH and clash"),
    program: |_| Box::new(Colours::default()),
    captions: captions::COLOURS,
};

pub(super) const FONT: Act = Act {
    rom: rom!("demos", "font", ".keys", "The letters and the tiles"),
    program: |_| Box::new(Specimen),
    captions: captions::FONT,
};

const RACE: Act = Act {
    rom: rom!("demos", "race", ".keys", "Two solvers race through a maze"),
    program: |seed| Box::new(Workshop::built_in(seed)),
    captions: captions::RACE,
};

const CONTEST: Act = Act {
    rom: rom!("demos", "contest", ".keys", "Contest problems, in pictures"),
    program: |_| contest::open(None).expect("no problem is looked for"),
    captions: captions::CONTEST,
};

const BASIC: Act = Act {
    rom: rom!(
        "demos",
        "basic",
        ".keys",
        "A listing is shown, and then run"
    ),
    program: |seed| basic::listed(seed, THREADS_LISTING),
    captions: captions::BASIC,
};

const THREADS_LISTING: &str = include_str!("../../../roms/threads.bas");

const MOIRE: Act = listing("moire", "BASIC: lines undo each other", |seed| {
    basic::running(seed, include_str!("../../../roms/moire.bas"))
});
const TILES: Act = listing("tiles", "BASIC: two tiles and a coin", |seed| {
    basic::running(seed, include_str!("../../../roms/tiles.bas"))
});
const THREADS: Act = listing("threads", "BASIC: threads make a heart", |seed| {
    basic::running(seed, THREADS_LISTING)
});

const fn listing(
    name: &'static str,
    about: &'static str,
    program: fn(u64) -> Box<dyn Program>,
) -> Act {
    let text = include_str!("../../../roms/demos/listing.keys");
    Act {
        rom: Rom { name, about, text },
        program,
        captions: &[],
    }
}
