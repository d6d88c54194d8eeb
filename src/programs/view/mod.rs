//! Showing a screen at once, or a tape's as it loads. The picture has the whole screen, so the keys
//! are named only in the window's title, and in a band that comes while the pointer moves.

mod files;
mod loading_screen;

pub(super) use self::files::{preview, recognises};
pub use self::loading_screen::{LoadingScreen, ScreenOptions};
use super::launch::Launch;
use super::load::{self, Browser, Load};
use super::loading::Loader;
use crate::format::{Conversion, ScreenFile};
use crate::input::{Event, Key};
use crate::machine::{Context, Program};
use crate::screen::{Point, Screen};
use crate::ui::{Binding, Keymap, Text};
use crate::{Error, Result};

/// How long the band stays after the pointer stops.
const BAND_TICKS: u32 = 100;

#[derive(Clone, Copy)]
enum Action {
    Leave,
    Load,
    Skip,
    Previous,
    Next,
    Shade,
    Crop,
}

const ABOUT: Binding<Action> = Binding::about(Text("view.about"), &[]);
const LEAVE: Binding<Action> =
    Binding::new(&[Key::Escape], Text("keys.menu"), Action::Leave).unlisted();
const LOAD: Binding<Action> =
    Binding::new(&[Key::Char('l')], Text("view.load"), Action::Load).unlisted();
const SKIP: Binding<Action> = Binding::any(Text("view.skip"), Action::Skip).unlisted();

const KEYS: Keymap<Action> = Keymap(&[ABOUT, LEAVE, LOAD, SKIP]);
const TAPE_KEYS: Keymap<Action> = Keymap(&[
    ABOUT,
    Binding::new(&[Key::Left], Text("view.previous"), Action::Previous),
    Binding::new(
        &[Key::Right, Key::Char(' ')],
        Text("view.next"),
        Action::Next,
    ),
    LEAVE,
    LOAD,
    SKIP,
]);
const PICTURE_KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("view.picture.about"), &[]),
    Binding::new(&[Key::Char('d')], Text("view.shade"), Action::Shade)
        .help(Text("view.shade.help")),
    Binding::new(&[Key::Char('z')], Text("view.crop"), Action::Crop).help(Text("view.crop.help")),
    LEAVE,
    LOAD,
]);

pub(super) fn open(launch: Launch<'_>) -> Result<Box<dyn Program>> {
    let missing = || Error::new("view needs a FILE: a picture, a .scr, a tape or a snapshot");
    let file = ScreenFile::read(launch.file.ok_or_else(missing)?)?;
    if let Some((note, mut tell)) = file.note.as_ref().zip(launch.note) {
        tell(note);
    }
    let (screen, name) = file.screen(0, Conversion::default());
    let mut loader = Loader::new(screen, name);
    if !file.is_tape() {
        loader.skip();
    }
    Ok(Box::new(View {
        name: launch.name,
        file,
        index: 0,
        conversion: Conversion::default(),
        loader,
        pointer: None,
        band_ticks: 0,
    }))
}

struct View {
    name: Option<String>,
    file: ScreenFile,
    index: usize,
    conversion: Conversion,
    loader: Loader,
    pointer: Option<Point>,
    band_ticks: u32,
}

impl View {
    /// Its keys, if there is anything to choose.
    fn choices(&self) -> Option<&'static Keymap<Action>> {
        match self.file.original() {
            Some(_) => Some(&PICTURE_KEYS),
            None => (self.file.count() > 1).then_some(&TAPE_KEYS),
        }
    }

    fn set_title(&self, cx: &mut Context) {
        let state = match (self.file.original(), self.file.count()) {
            (Some(_), _) if self.conversion.is_flat => Text("view.title.flat").into(),
            (Some(_), _) => Text("view.title.dithered").into(),
            (None, 1) => return,
            (None, count) => Text("view.title.tape").with(self.index + 1).with(count),
        };
        let name = self.name.as_deref().unwrap_or("xagua");
        cx.set_title(&format!("{name}: {}", state.words(cx.language())));
    }
}

impl Program for View {
    fn event(&mut self, event: Event, cx: &mut Context) {
        let Some(action) = self.choices().unwrap_or(&KEYS).action(event, cx) else {
            return;
        };
        if let Event::Key(_) = event {
            self.band_ticks = 0;
        }
        let count = self.file.count();
        match action {
            Action::Leave => return cx.close(),
            Action::Skip => return self.loader.skip(),
            _ if self.loader.is_busy() => return self.loader.skip(),
            Action::Load => {
                let browser = Browser::new(Some("view"), |_| "view", preview, cx);
                return cx.open(Load::new(browser, 0, |_, file| {
                    let launch = Launch::default().name(load::file_name(&file.path));
                    open(launch.file(&file.bytes[..]))
                }));
            }
            Action::Previous => self.index = (self.index + count - 1) % count,
            Action::Next => self.index = (self.index + 1) % count,
            Action::Shade => self.conversion.is_flat ^= true,
            Action::Crop => self.conversion.fills ^= true,
        }
        let (screen, name) = self.file.screen(self.index, self.conversion);
        self.loader = Loader::new(screen, name);
        self.loader.skip();
    }

    fn tick(&mut self, cx: &mut Context) {
        self.loader.tick(cx);
        self.set_title(cx);
        let at = cx.pointer().at();
        let has_moved = std::mem::replace(&mut self.pointer, at) != at;
        self.band_ticks = match has_moved && self.choices().is_some() {
            true => BAND_TICKS,
            false => self.band_ticks.saturating_sub(1),
        };
    }

    fn is_busy(&self) -> bool {
        self.loader.is_busy() || self.band_ticks > 0
    }

    fn draw(&self, screen: &mut Screen) {
        let language = screen.language();
        self.loader.draw(screen);
        screen.set_language(language);
        if let Some(keys) = self.choices().filter(|_| self.band_ticks > 0) {
            keys.draw(screen);
        }
    }
}
