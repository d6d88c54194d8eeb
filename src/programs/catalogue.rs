//! The one list of programs, from which the menu and the command line are both made.

use super::launch::{Launch, Open};
use super::load::{self, Browser, File, Load, Preview, recent};
use super::menu::{self, Item};
use super::rom::Rom;
use super::{basic, battleship, contest, demos, maze, view};
use crate::contest::Problem;
use crate::machine::{Context, Machine, Program};
use crate::ui::{Phrase, Text};
use crate::{Error, Result};

/// The menu comes first, and lists the others in this order.
static CATALOGUE: &[Entry] = &[
    Entry::new("menu", "The start-up menu", Takes::Nothing, None),
    Entry::new(
        "maze",
        "The mouse and its workshop; FILE is a maze, or a built-in maze's name",
        Takes::File,
        Some(maze::open),
    )
    .with_roms("Mazes", maze::MAZES)
    .knowing(|_| true, maze::preview)
    .in_menu(Text("menu.maze"), || Text("menu.maze.about").into()),
    Entry::new(
        "battleship",
        "Battleship; FILE is a judge input, or a built-in fleet's name",
        Takes::File,
        Some(open_battleship),
    )
    .with_roms("Fleets", battleship::FLEETS)
    .knowing(battleship::recognises, battleship::preview)
    .in_menu(Text("menu.battleship"), || {
        Text("menu.battleship.about").into()
    }),
    Entry::new(
        "contest",
        "The ProgramaMe practice manual; FILE is a problem's id",
        Takes::Name,
        Some(|launch| contest::open(launch.name.as_deref())),
    )
    .in_menu(Text("menu.contest"), || {
        let ours = Problem::all().iter().filter(|it| it.is_from_programame());
        Text("menu.contest.about").with(ours.count())
    }),
    Entry::new(
        "demo",
        "The demos; FILE is a demo's name",
        Takes::Name,
        Some(|launch| demos::open(launch.seed, launch.name.as_deref())),
    )
    .with_roms("Demos", demos::DEMOS)
    .in_menu(Text("menu.demos"), || Text("menu.demos.about").into())
    .endless(),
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
    .knowing(basic::recognises, basic::preview),
];

/// Every program, in the order in which `xagua list` gives them.
///
/// ```
/// use xagua::programs::{self, Launch};
///
/// let maze = programs::catalogue().iter().find(|entry| entry.name() == "maze").unwrap();
/// let machine = maze.boot(Launch::new(0).name("mine").file("0 1\n0 0".as_bytes()))?;
/// assert!(machine.screen().shows("mine 2x2"));
/// # Ok::<(), xagua::Error>(())
/// ```
pub fn catalogue() -> &'static [Entry] {
    CATALOGUE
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
    let preview: Preview = |bytes, screen, area| for_file(bytes).files?.1(bytes, screen, area);
    let browser = Browser::new(None, |bytes| for_file(bytes).name, preview, cx);
    Load::new(browser, seed, |seed, File { path, bytes }| {
        let launch = Launch::new(seed).name(load::file_name(path)).path(path);
        let open = for_file(bytes).open.unwrap_or(maze::open);
        open(launch.file(&bytes[..]))
    })
}

type Recognises = fn(&[u8]) -> bool;

/// A program in the [`catalogue`].
#[derive(Debug)]
pub struct Entry {
    name: &'static str,
    about: &'static str,
    takes: Takes,
    /// None for the menu, which is under every other program.
    open: Option<Open>,
    roms: (&'static str, &'static [Rom]),
    /// Its name in the menu, and the line about it.
    menu: Option<(Text, fn() -> Phrase)>,
    /// Whether a file with this head is its own, and a look into one that is.
    files: Option<(Recognises, Preview)>,
    is_endless: bool,
}

/// What a program can be opened on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Takes {
    /// Nothing at all.
    Nothing,
    /// The name of something that it has.
    Name,
    /// A file, or the name of one of its [`Rom`]s.
    File,
}

impl Entry {
    const fn new(
        name: &'static str,
        about: &'static str,
        takes: Takes,
        open: Option<Open>,
    ) -> Self {
        Self {
            name,
            about,
            takes,
            open,
            roms: ("", &[]),
            menu: None,
            files: None,
            is_endless: false,
        }
    }

    const fn with_roms(mut self, heading: &'static str, roms: &'static [Rom]) -> Self {
        self.roms = (heading, roms);
        self
    }

    const fn in_menu(mut self, name: Text, about: fn() -> Phrase) -> Self {
        self.menu = Some((name, about));
        self
    }

    const fn knowing(mut self, recognises: Recognises, preview: Preview) -> Self {
        self.files = Some((recognises, preview));
        self
    }

    const fn endless(mut self) -> Self {
        self.is_endless = true;
        self
    }

    /// Its name on the command line.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What it is, in a line of English.
    pub fn about(&self) -> &'static str {
        self.about
    }

    /// What it can be opened on.
    pub fn takes(&self) -> Takes {
        self.takes
    }

    /// What is built in for it.
    pub fn roms(&self) -> &'static [Rom] {
        self.roms.1
    }

    /// What those are, such as `Mazes`.
    pub fn roms_heading(&self) -> &'static str {
        self.roms.0
    }

    /// Whether it may run for ever without input, so that a script cannot wait for it to settle.
    pub fn is_endless(&self) -> bool {
        self.is_endless
    }

    /// Switches the computer on with this program running, over the menu.
    ///
    /// # Errors
    ///
    /// If the program cannot open what it was given.
    pub fn boot(&self, mut launch: Launch<'_>) -> Result<Machine> {
        launch.is_first = true;
        let (seed, name, path) = (launch.seed, self.name, launch.path.clone());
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
        if self.takes == Takes::Nothing && launch.name.is_some() {
            return Err(Error::new(format!("the {} opens no file", self.name)));
        }
        if let (Takes::File, Some(name), None) = (self.takes, &launch.name, &launch.file) {
            let rom = Rom::named("built-in file", self.roms(), name)?;
            launch = launch.name(rom.name()).file(rom.text().as_bytes());
            launch.rom = Some(rom);
        }
        match self.open {
            Some(open) => open(launch),
            None => Ok(Box::new(menu(launch.seed))),
        }
    }

    fn menu_item(&self) -> Option<Item> {
        let ((name, about), open) = self.menu.zip(self.open)?;
        Some(Item {
            name,
            about: about(),
            open: Some(open),
        })
    }
}

/// Switches the computer on at its menu, or with a program running from which Escape leads there.
pub fn boot(seed: u64, program: Option<Box<dyn Program>>) -> Machine {
    let mut machine = Machine::new(menu(seed));
    match program {
        Some(program) => machine.open(program),
        None => machine.at_first_tick(move |cx| maze::offer_unsaved(seed, cx)),
    }
    machine
}

fn menu(seed: u64) -> menu::Menu {
    let items = CATALOGUE.iter().filter_map(Entry::menu_item);
    menu::Menu::new(seed, items, load_any)
}

fn open_battleship(launch: Launch<'_>) -> Result<Box<dyn Program>> {
    match launch.file {
        Some(file) => battleship::replay(launch.seed, file),
        None => Ok(battleship::lobby(launch.seed)),
    }
}
