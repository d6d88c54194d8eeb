//! What each demo plays.

use super::colours::Colours;
use super::specimen::Specimen;
use crate::machine::Program;
use crate::programs::loading::Loader;
use crate::programs::maze::Workshop;
use crate::programs::rom::Rom;
use crate::programs::{basic, battleship, contest, title};
use crate::shell::Text;

type Start = fn(u64) -> Box<dyn Program>;

/// A program, and the key script that plays it.
pub(super) struct Act {
    pub(super) rom: Rom,
    /// Its name in the list, and the line about it.
    pub(super) words: (Text, Text),
    /// The corner of what the list shows of it, and the ticks that the list skips.
    pub(super) preview: ((i32, i32), u32),
    pub(super) program: Start,
    pub(super) visitor: Visitor,
    /// For each line of the script that has steps, the captions that take turns in a show.
    pub(super) captions: &'static [&'static [Text]],
}

/// What a visitor's key does.
#[derive(Clone, Copy)]
pub(super) enum Visitor {
    TakesOver,
    Starts(Start),
    /// There is nothing to play, so the key brings the next piece.
    Skips,
}

pub(super) const ACTS: &[Act] = &[
    LOADING, MOUSE, RACE, FLEET, CONTEST, BASIC, MOIRE, TILES, THREADS, COLOURS, FONT,
];

/// The show that needs no folder.
pub(super) const BEST: &[Act] = &[LOADING, MOUSE, FLEET, BASIC, RACE, COLOURS, CONTEST, MOIRE];

/// The tour, and then the acts.
pub(in crate::programs) const DEMOS: &[Rom] = &{
    const FIRST: Rom = Rom {
        name: "tour",
        about: "The best of them in turn, with captions",
        text: "",
    };
    let (mut roms, mut at) = ([FIRST; ACTS.len() + 1], 0);
    while at < ACTS.len() {
        roms[at + 1] = Rom { ..ACTS[at].rom };
        at += 1;
    }
    roms
};

pub(super) fn named(name: &str) -> Option<&'static Act> {
    ACTS.iter()
        .find(|act| act.rom.name.eq_ignore_ascii_case(name))
}

const LOADING: Act = Act {
    rom: rom!(
        "demos",
        "loading",
        ".keys",
        "A title screen loads from tape"
    ),
    words: (Text("demo.loading"), Text("demo.loading.about")),
    preview: ((4, 8), 200),
    program: |_| Box::new(Loader::new(title::picture(), None)),
    visitor: Visitor::Starts(workshop),
    captions: &[&[Text("tour.tape"), Text("tour.tape.order")]],
};

const MOUSE: Act = Act {
    rom: rom!("demos", "mouse", ".keys", "Mazes made and solved, for ever"),
    words: (Text("demo.mouse"), Text("demo.mouse.about")),
    preview: ((8, 3), 8),
    program: workshop,
    visitor: Visitor::TakesOver,
    captions: &[
        &[Text("tour.mouse"), Text("tour.mouse.back")],
        &[Text("tour.mouse.new")],
        &[Text("tour.bfs")],
        &[Text("tour.astar")],
        &[Text("tour.mouse.large")],
    ],
};

const RACE: Act = Act {
    rom: rom!("demos", "race", ".keys", "Two solvers race through a maze"),
    words: (Text("demo.race"), Text("demo.race.about")),
    preview: ((0, 2), 12),
    program: workshop,
    visitor: Visitor::TakesOver,
    captions: &[
        &[Text("tour.race"), Text("tour.race.rooms")],
        &[Text("tour.race.corridors")],
    ],
};

const FLEET: Act = Act {
    rom: rom!("demos", "fleet", ".keys", "Two computer admirals fight"),
    words: (Text("demo.fleet"), Text("demo.fleet.about")),
    preview: ((0, 5), 0),
    program: battleship::admirals,
    visitor: Visitor::Starts(battleship::lobby),
    captions: &[&[
        Text("tour.fleet"),
        Text("tour.fleet.hidden"),
        Text("tour.fleet.hit"),
        Text("tour.fleet.sunk"),
    ]],
};

const CONTEST: Act = Act {
    rom: rom!("demos", "contest", ".keys", "Contest problems, in pictures"),
    words: (Text("demo.contest"), Text("demo.contest.about")),
    preview: ((0, 3), 260),
    program: |_| contest::open(None).expect("no problem is looked for"),
    visitor: Visitor::TakesOver,
    captions: &[
        &[Text("tour.contest")],
        &[Text("tour.contest.cup")],
        &[Text("tour.contest.stars")],
        &[Text("tour.contest.robot")],
    ],
};

const BASIC: Act = Act {
    rom: rom!(
        "demos",
        "basic",
        ".keys",
        "A listing is shown, and then run"
    ),
    words: (Text("demo.listing"), Text("demo.listing.about")),
    preview: ((0, 1), 0),
    program: |seed| basic::listed(seed, THREADS_LISTING),
    visitor: Visitor::TakesOver,
    captions: &[
        &[Text("tour.basic")],
        &[Text("tour.basic.pins")],
        &[Text("tour.basic.lines")],
        &[Text("tour.basic.heart")],
    ],
};

const THREADS_LISTING: &str = include_str!("../../../roms/threads.bas");

const MOIRE: Act = Act {
    rom: listing("moire", "BASIC: lines undo each other"),
    words: (Text("demo.moire"), Text("demo.moire.about")),
    preview: ((8, 3), 400),
    program: |seed| basic::running(seed, include_str!("../../../roms/moire.bas")),
    visitor: Visitor::TakesOver,
    captions: &[&[Text("demo.moire.about")]],
};

const TILES: Act = Act {
    rom: listing("tiles", "BASIC: two tiles and a coin"),
    words: (Text("demo.tiles"), Text("demo.tiles.about")),
    preview: ((0, 0), 200),
    program: |seed| basic::running(seed, include_str!("../../../roms/tiles.bas")),
    visitor: Visitor::TakesOver,
    captions: &[&[Text("demo.tiles.about")]],
};

const THREADS: Act = Act {
    rom: listing("threads", "BASIC: threads make a heart"),
    words: (Text("demo.threads"), Text("demo.threads.about")),
    preview: ((8, 3), 500),
    program: |seed| basic::running(seed, THREADS_LISTING),
    visitor: Visitor::TakesOver,
    captions: &[&[Text("demo.threads.about")]],
};

const COLOURS: Act = Act {
    rom: rom!("demos", "colours", ".keys", "The palette, FLASH and clash"),
    words: (Text("demo.colours"), Text("demo.colours.about")),
    preview: ((0, 6), 0),
    program: |_| Box::new(Colours::default()),
    visitor: Visitor::Skips,
    captions: &[&[Text("tour.colours"), Text("tour.colours.two")]],
};

const FONT: Act = Act {
    rom: rom!("demos", "font", ".keys", "The letters and the tiles"),
    words: (Text("demo.font"), Text("demo.font.about")),
    preview: ((0, 4), 0),
    program: |_| Box::new(Specimen),
    visitor: Visitor::Skips,
    captions: &[&[Text("tour.font")]],
};

fn workshop(seed: u64) -> Box<dyn Program> {
    Box::new(Workshop::built_in(seed))
}

const fn listing(name: &'static str, about: &'static str) -> Rom {
    let text = include_str!("../../../roms/demos/listing.keys");
    Rom { name, about, text }
}
