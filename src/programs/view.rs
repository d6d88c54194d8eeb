//! Showing a `.scr` at once, or the screen on a `.tap` as it loads. The picture has the whole
//! screen, so this program alone names no keys: Escape leaves, and any other skips the loading.

use std::io::Read;

use super::launch::Launch;
use super::loader::Loader;
use crate::format::tap;
use crate::input::{Event, Key};
use crate::machine::{Context, Program};
use crate::screen::{Area, Color, Screen};
use crate::ui::{Binding, Keymap, Text};
use crate::{Error, Result, text};

/// Far more than both sides of any cassette.
const LARGEST_FILE_MIB: u64 = 16;

#[derive(Clone, Copy)]
enum Action {
    Leave,
    Skip,
}

const KEYS: Keymap<Action> = Keymap(&[
    Binding::new(&[Key::Escape], Text("keys.menu"), Action::Leave).unlisted(),
    Binding::any(Text("view.skip"), Action::Skip).unlisted(),
]);

pub(super) fn open(launch: Launch<'_>) -> Result<Box<dyn Program>> {
    let missing = || Error::new("view needs a FILE: a .scr, or a .tap that holds a screen");
    Ok(Box::new(View::read(launch.file.ok_or_else(missing)?)?))
}

struct View(Loader);

impl View {
    fn read(input: impl Read) -> Result<Self> {
        let bytes = text::read_bytes(input, LARGEST_FILE_MIB)?;
        let loader = match bytes.as_slice().try_into() {
            Ok(memory) => Loader::loaded(framed(Screen::from_bytes(memory))),
            Err(_) if tap::looks_like_tape(&bytes) => {
                Loader::new(framed(tap::find_screen(&bytes)?))
            }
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
            Some(Action::Skip) => self.0.skip(),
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
