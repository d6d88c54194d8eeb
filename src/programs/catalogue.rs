//! The one list of programs, from which the menu and the command line are both made.

use super::entry::{Entry, Takes};
use super::launch::Launch;
use super::night::NightRun;
use super::records::{self, Records};
use super::rom::Rom;
use super::{basic, battleship, contest, demos, maze, pictures, tape, view};
use crate::contest::Problem;
use crate::machine::{Context, Machine, Program};
use crate::maze::MazeFile;
use crate::screen::{Area, Screen};
use crate::shell::load::{self, Browser, File, Load, recent};
use crate::shell::menu::{Menu, Row, Start};
use crate::shell::{Exhibit, Phrase, Preview, Text, Unfinished};
use crate::{Error, Result, text};

/// The menu comes first, and lists the others in this order.
static CATALOGUE: &[Entry] = &[
    Entry::new("menu", "The start-up menu", Takes::Nothing, None),
    Entry::new(
        "maze",
        "Watch, edit and solve mazes; FILE is a maze, or a built-in maze's name",
        Takes::File,
        Some(maze::open),
    )
    .with_roms("Mazes", maze::MAZES)
    .knowing(|_| true, maze::preview)
    .keeping(&maze::WORK)
    .in_menu(
        Text("menu.maze"),
        || Text("menu.maze.about").into(),
        || Preview::new(maze::Workshop::built_in(0), r#"type "+" settle"#, (8, 3)),
    ),
    Entry::new(
        "night",
        "The night run: a maze by lantern light, against the clock",
        Takes::Nothing,
        Some(|launch| Ok(Box::new(NightRun::new(launch.seed)))),
    )
    .in_menu(
        Text("night.name"),
        || Text("menu.night.about").into(),
        || {
            Preview::new(
                NightRun::new(0),
                include_str!("../../roms/demos/night.keys"),
                (8, 4),
            )
            .after(2)
        },
    ),
    Entry::new(
        "battleship",
        "Battleship; FILE is an input for `battleship judge`, or a built-in fleet's name",
        Takes::File,
        Some(open_battleship),
    )
    .with_roms("Fleets", battleship::FLEETS)
    .knowing(
        |head| !MazeFile::is_ours(head) && battleship::recognises(head),
        battleship::preview,
    )
    .keeping(&battleship::WORK)
    .in_menu(
        Text("menu.battleship"),
        || Text("menu.battleship.about").into(),
        || {
            let lobby = open_battleship(Launch::new(0)).expect("the preview is tested");
            Preview::new(lobby, include_str!("../../roms/demos/shots.keys"), (1, 2)).after(2)
        },
    ),
    Entry::new(
        "view",
        "Shows a screen; FILE is any picture, a .scr, a tape or a snapshot",
        Takes::File,
        Some(view::open),
    )
    .knowing(view::recognises, view::preview),
    Entry::new(
        "basic",
        "Sinclair BASIC; FILE is a listing, a .tap or .tzx, or a built-in listing's name",
        Takes::File,
        Some(basic::open),
    )
    .with_roms("Listings", basic::LISTINGS)
    .knowing(basic::recognises, basic::preview)
    .keeping(&basic::WORK)
    .in_menu(
        Text("menu.basic"),
        || Text("menu.basic.about").into(),
        || {
            Preview::new(
                basic::running(0, include_str!("../../roms/glimpse.bas")),
                "settle",
                (0, 0),
            )
        },
    ),
    Entry::new(
        "contest",
        "The ProgramaMe practice manual; FILE is a problem's id",
        Takes::Name,
        Some(|launch| contest::open(launch.name.as_deref())),
    )
    .in_menu(
        Text("menu.contest"),
        || {
            let ours = Problem::all().iter().filter(|it| it.is_from_programame());
            Text("menu.contest.about").with(ours.count())
        },
        || {
            let manual = contest::open(Some("galactic-spiral")).expect("the preview is tested");
            Preview::new(manual, r#"type "w" settle"#, (2, 3)).after(1)
        },
    ),
    Entry::new(
        "demo",
        "The demos; FILE is a demo's name",
        Takes::Name,
        Some(|launch| demos::open(launch.seed, launch.name.as_deref())),
    )
    .with_roms("Demos", demos::DEMOS)
    .in_menu(
        Text("menu.demos"),
        || Text("menu.demos.about").into(),
        || {
            let loading = demos::open(0, Some("loading")).expect("the preview is tested");
            Preview::new(loading, "wait 420", (4, 8)).after(200)
        },
    )
    .endless(),
    Entry::new(
        "show",
        "Plays for ever, for visitors; FILE is a folder of listings, tapes, pictures and mazes",
        Takes::Name,
        Some(|launch| Ok(demos::show(launch.seed, launch.name, open_piece))),
    )
    .endless(),
    Entry::new(
        "tape",
        "Loads a tape, with its stripes and its title, and then runs it; FILE is a .tap or .tzx",
        Takes::File,
        Some(tape::open),
    )
    .knowing(tape::recognises, |bytes, screen, area| {
        view::preview(bytes, screen, area).or_else(|| basic::preview(bytes, screen, area))
    }),
];

/// Every program, in the order in which `xagua list` gives them.
pub fn catalogue() -> &'static [Entry] {
    CATALOGUE
}

/// The program that has this name on the command line, in any letter case.
///
/// ```
/// use xagua::programs::{self, Launch};
///
/// let maze = programs::named("maze")?;
/// let machine = maze.boot(Launch::new(0).name("mine").file("0 1\n0 0".as_bytes()))?;
/// assert!(machine.screen().shows("mine 2x2"));
/// # Ok::<(), xagua::Error>(())
/// ```
///
/// # Errors
///
/// If there is none. The error names them all.
pub fn named(name: &str) -> Result<&'static Entry> {
    text::choose("program", name, &Vec::from_iter(CATALOGUE), Entry::name)
}

/// The program for a file, by its content. The first 64 KiB are enough to tell, but for a picture:
/// that is taken for a maze unless all of it is there to show otherwise.
pub fn for_file(head: &[u8]) -> &'static Entry {
    // The maze takes whatever no other program knows.
    let knows = |entry: &&Entry| entry.files.is_some_and(|(recognises, _)| recognises(head));
    CATALOGUE.iter().rfind(knows).unwrap_or(&CATALOGUE[0])
}

/// The menu's LOAD, which opens any file in its own program.
fn load_any(seed: u64, cx: &mut Context) -> Load {
    let preview: load::Preview =
        |bytes, screen, area| for_file(bytes).files?.1(bytes, screen, area);
    let browser = Browser::new(None, |bytes| for_file(bytes).name(), preview, cx);
    Load::new(browser, seed, |seed, File { path, bytes }| {
        let launch = Launch::new(seed).name(load::file_name(path)).path(path);
        let open = for_file(bytes).open.unwrap_or(maze::open);
        open(launch.file(&bytes[..]))
    })
}

fn open_piece(choice: demos::Choice<'_>, launch: Launch<'_>) -> Result<Box<dyn Program>> {
    match choice {
        demos::Choice::Named(program) => named(program)?.open(launch),
        demos::Choice::ForFile(bytes) => for_file(bytes).open(launch),
    }
}

impl Entry {
    /// Switches the computer on with this program running, over the menu.
    ///
    /// # Errors
    ///
    /// If the program cannot open what it was given.
    pub fn boot(&self, mut launch: Launch<'_>) -> Result<Machine> {
        launch.is_first = true;
        let (seed, name, path) = (launch.seed, self.name(), launch.path.clone());
        let program = self.open(launch)?;
        let mut machine = boot(seed, self.open.and(Some(program)));
        if let Some(path) = path {
            machine.at_first_tick(move |cx| recent::add(cx, name, &path));
        }
        Ok(machine)
    }

    /// The program alone, for a machine that is already on to [open](Machine::open).
    ///
    /// ```
    /// use xagua::programs::{self, Launch};
    ///
    /// let (mut machine, file) = (programs::boot(0, None), "10 PRINT 6*7".as_bytes());
    /// machine.open(programs::for_file(file).open(Launch::new(0).file(file))?);
    /// machine.run(r#"until "42""#)?;
    /// # Ok::<(), xagua::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the program cannot open what it was given.
    pub fn open(&self, mut launch: Launch<'_>) -> Result<Box<dyn Program>> {
        if self.takes() == Takes::Nothing && launch.name.is_some() {
            return Err(Error::new(format!("the {} opens no file", self.name())));
        }
        if let (Takes::File, Some(name), None) = (self.takes(), &launch.name, &launch.file) {
            let rom = Rom::named("built-in file", self.roms(), name)?;
            launch = launch.name(rom.name()).file(rom.text().as_bytes());
            launch.rom = Some(rom);
        }
        match self.open {
            Some(open) => open(launch),
            None => Ok(Box::new(menu(launch.seed, false))),
        }
    }

    fn menu_row(&self) -> Option<Row> {
        let ((name, about, preview), open) = self.menu.zip(self.open)?;
        let start: Start = Box::new(move |seed, cx| {
            open(Launch::new(seed))
                .into_iter()
                .for_each(|it| cx.open(it))
        });
        let letter = (self.name() == "basic").then_some('b');
        Some((letter, row(name, about(), start, move |_| preview())))
    }
}

/// Switches the computer on at its menu, or with a program running from which Escape leads there.
pub fn boot(seed: u64, program: Option<Box<dyn Program>>) -> Machine {
    let mut machine = Machine::new(menu(seed, program.is_none()));
    program
        .into_iter()
        .for_each(|program| machine.open(program));
    machine
}

/// The programs, and then the computer's own pages.
fn menu(seed: u64, wakes: bool) -> Menu {
    let load: Start = Box::new(|seed, cx| {
        let load = load_any(seed, cx);
        cx.open(load);
    });
    let unfinished: Start = Box::new(|seed, cx| {
        let kinds = CATALOGUE.iter().filter_map(|entry| entry.work);
        cx.open(Unfinished::new(kinds.collect(), seed, cx));
    });
    let records: Start = Box::new(|_, cx| cx.open(Records::new(cx)));
    let off: Start = Box::new(|_, cx| cx.switch_off());
    let still = |picture: fn(&mut Screen, Area)| move |_: &Context| Preview::still(picture);
    let own = [
        (
            Some('l'),
            row(
                Text("menu.load"),
                Text("menu.load.about"),
                load,
                still(pictures::cassette),
            ),
        ),
        (
            None,
            row(
                Text("unfinished.name"),
                Text("menu.unfinished.about"),
                unfinished,
                still(pictures::loose_ends),
            ),
        ),
        (
            None,
            row(
                Text("menu.records"),
                Text("menu.records.about"),
                records,
                records::preview,
            ),
        ),
        (
            None,
            row(
                Text("menu.off"),
                Text("menu.off.about"),
                off,
                still(pictures::sleeping_cat),
            ),
        ),
    ];
    let programs = CATALOGUE.iter().filter_map(Entry::menu_row);
    Menu::new(seed, programs.chain(own).collect(), wakes)
}

fn row(
    name: Text,
    about: impl Into<Phrase>,
    start: Start,
    preview: impl Fn(&Context) -> Preview + 'static,
) -> Exhibit<Start> {
    Exhibit {
        value: start,
        name: name.into(),
        about: about.into(),
        preview: Box::new(preview),
    }
}

fn open_battleship(launch: Launch<'_>) -> Result<Box<dyn Program>> {
    match launch.file {
        Some(file) => battleship::replay(launch.seed, file),
        None => Ok(battleship::lobby(launch.seed)),
    }
}
