//! A tape as people remember it: the wait, and then the program.

use super::basic;
use super::launch::Launch;
use super::loading::Loader;
use crate::basic::BasicFile;
use crate::basic::listing::listing_of;
use crate::format::{Conversion, ScreenFile};
use crate::input::Event;
use crate::machine::{Context, Program};
use crate::screen::{BITMAP_BYTES, Screen};
use crate::shell::{Binding, Keymap, Text};
use crate::tape::{self, File};
use crate::{Error, Result, text};

/// A loader, a title, a program and its graphics. Any more are loaded with no wait.
const MOST_FILES_SHOWN: usize = 4;
/// How long BASIC may take to get as far as the title.
const CATCHING_UP_TICKS: u32 = 25;

#[derive(Clone, Copy)]
enum Action {
    Leave,
    Skip,
}

const KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("tape.about"), &[]),
    Binding::back(Action::Leave),
    Binding::any(Text("view.skip"), Action::Skip),
]);

/// A tape that only loads a screen, or machine code after it, is the viewer's.
pub(super) fn recognises(head: &[u8]) -> bool {
    tape::recognises(head) && basic::recognises(head)
}

pub(super) fn open(mut launch: Launch<'_>) -> Result<Box<dyn Program>> {
    let missing = || Error::new("tape needs a FILE: a .tap or a .tzx");
    let bytes = text::read_bytes(
        launch.file.take().ok_or_else(missing)?,
        BasicFile::MEGABYTES,
    )?;
    if !tape::recognises(&bytes) {
        return Err(Error::new("it is no .tap or .tzx"));
    }
    let mut files: Vec<File> = tape::files(&bytes)
        .flatten()
        .take(MOST_FILES_SHOWN)
        .collect();
    if files
        .first()
        .is_some_and(|it| !listing_of(&it.data).contains("LOAD "))
    {
        files.truncate(1);
    }
    let title = ScreenFile::read(&bytes[..]).map(|it| it.screen(0, Conversion::default()).0);
    let loader = Loader::of_files(files, title.unwrap_or_default());
    Ok(Box::new(Playing {
        catching_up: loader.title().map_or(0, |_| CATCHING_UP_TICKS),
        loader,
        program: Some(basic::open(launch.file(std::io::Cursor::new(bytes)))?),
    }))
}

struct Playing {
    loader: Loader,
    /// It reads the same tape again, at once. That is kept out of sight, or the title would blink.
    program: Option<Box<dyn Program>>,
    catching_up: u32,
}

impl Program for Playing {
    fn event(&mut self, event: Event, cx: &mut Context) {
        match KEYS.action(event, cx) {
            Some(Action::Leave) => cx.close(),
            Some(Action::Skip) => self.loader.skip(),
            None => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.loader.is_busy() {
            return self.loader.tick(cx);
        }
        let Some(mut program) = self.program.take() else {
            return;
        };
        if let Some(title) = self.loader.title().filter(|_| self.catching_up > 0) {
            let mut screen = Screen::new();
            program.tick(cx);
            program.draw(&mut screen);
            if program.is_busy() && screen.bytes()[..BITMAP_BYTES] != title.bytes()[..BITMAP_BYTES]
            {
                self.catching_up -= 1;
                return self.program = Some(program);
            }
        }
        cx.close();
        cx.open(program);
    }

    fn is_busy(&self) -> bool {
        true
    }

    fn draw(&self, screen: &mut Screen) {
        self.loader.draw(screen);
    }
}
