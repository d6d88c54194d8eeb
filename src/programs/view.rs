//! Showing a `.scr` at once, or the screen on a `.tap` as it loads. The picture has the whole
//! screen, so this program alone names no keys: Escape leaves, and any other skips the loading.

use std::io::Read;

use super::launch::Launch;
use super::load::{Browser, Load};
use super::loading::Loader;
use crate::format::tap;
use crate::input::{Event, Key};
use crate::machine::{Context, Program};
use crate::maze::MazeFile;
use crate::screen::{Area, Color, Screen};
use crate::tape;
use crate::ui::{Binding, Keymap, Phrase, Text};
use crate::{Error, Result, text};

/// Far more than both sides of any cassette.
const LARGEST_FILE_MIB: u64 = 16;

#[derive(Clone, Copy)]
enum Action {
    Leave,
    Load,
    Skip,
}

const KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("view.about"), &[]),
    Binding::new(&[Key::Escape], Text("keys.menu"), Action::Leave).unlisted(),
    Binding::new(&[Key::Char('l')], Text("view.load"), Action::Load).unlisted(),
    Binding::any(Text("view.skip"), Action::Skip).unlisted(),
]);

pub(super) fn open(launch: Launch<'_>) -> Result<Box<dyn Program>> {
    let missing = || Error::new("view needs a FILE: a .scr, or a .tap that holds a screen");
    Ok(Box::new(View::read(launch.file.ok_or_else(missing)?)?))
}

/// A maze may be 6912 bytes long too.
pub(super) fn recognises(head: &[u8]) -> bool {
    let is_text = head.contains(&b'\n') && !head.contains(&0) && str::from_utf8(head).is_ok();
    let is_screen = head.len() == Screen::BYTES && !is_text && !MazeFile::is_picture(head);
    is_screen || tape::recognises(head)
}

/// Every third pixel, in the colours of every third cell.
pub(super) fn preview(bytes: &[u8], screen: &mut Screen, area: Area) -> Option<Phrase> {
    let (mut whole, mut loader) = (Screen::new(), View::read(bytes).ok()?.0);
    loader.skip();
    loader.draw(&mut whole);
    let small = Area::new(area.column, area.row + 1, area.width, 8);
    for cell in small.cells() {
        let (column, row) = (cell.column - small.column, cell.row - small.row);
        screen.set_attr(cell, whole.attr((3 * column + 2, 3 * row + 1)));
        for (x, y) in (0..64).map(|pixel| (pixel % 8, pixel / 8)) {
            if whole.is_ink((3 * (8 * column + x) + 9, 3 * (8 * row + y) + 1)) {
                screen.plot(cell.corner().offset(x, y));
            }
        }
    }
    Some("SCREEN$".into())
}

struct View(Loader);

impl View {
    fn read(input: impl Read) -> Result<Self> {
        let bytes = text::read_bytes(input, LARGEST_FILE_MIB)?;
        let loader = match bytes.as_slice().try_into() {
            Ok(memory) => Loader::loaded(framed(Screen::from_bytes(memory))),
            Err(_) if tape::recognises(&bytes) => Loader::new(framed(tap::find_screen(&bytes)?)),
            Err(_) => {
                let size = bytes.len();
                return Err(Error::new(format!(
                    "it is {size} bytes long, but a .scr is 6912, and it does not start like a .tap"
                )));
            }
        };
        Ok(Self(loader))
    }
}

/// Neither format holds a border, so it takes the commonest paper along the picture's edge.
fn framed(mut screen: Screen) -> Screen {
    let inside = Area::new(1, 1, Screen::COLUMNS - 2, Screen::ROWS - 2);
    let edge = || Area::SCREEN.cells().filter(|&cell| !inside.contains(cell));
    let share = |color: &Color| {
        edge()
            .filter(|&cell| screen.attr(cell).paper() == *color)
            .count()
    };
    let commonest = Color::ALL
        .into_iter()
        .max_by_key(share)
        .unwrap_or(Color::White);
    screen.set_border(commonest);
    screen
}

impl Program for View {
    fn event(&mut self, event: Event, cx: &mut Context) {
        match KEYS.action(event, cx) {
            Some(Action::Leave) => cx.close(),
            Some(Action::Load) if !self.0.is_busy() => {
                let browser = Browser::new(Some("view"), |_| "view", preview, cx);
                cx.open(Load::new(browser, 0, |_, file| {
                    open(Launch::default().file(&file.bytes[..]))
                }));
            }
            Some(Action::Load | Action::Skip) => self.0.skip(),
            None => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.0.tick(cx);
    }

    fn is_busy(&self) -> bool {
        self.0.is_busy()
    }

    fn draw(&self, screen: &mut Screen) {
        self.0.draw(screen);
    }
}
