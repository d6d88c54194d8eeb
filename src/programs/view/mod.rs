//! Showing a screen at once, or a tape's as it loads. The picture has the whole screen, so the keys
//! are named only in the window's title, and in a band that comes while the pointer moves or an arrow is on it.

mod files;
mod loading_screen;

use std::io::Read;
use std::mem;

pub(super) use self::files::{preview, recognises};
pub use self::loading_screen::{LoadingScreen, ScreenOptions};
use super::launch::Launch;
use super::loading::Loader;
use crate::basic::characters;
use crate::format::{Conversion, ScreenFile, png, tap};
use crate::input::{Event, Key};
use crate::machine::{Context, Program};
use crate::screen::{Frame, Point, Screen};
use crate::shell::load::{self, Browser, Load};
use crate::shell::{self, Binding, Flow, Keymap, Notice, Saving, Text};
use crate::tape::{self, Kind};
use crate::{Error, Result};

/// How long the band stays after the pointer stops.
const BAND_TICKS: u32 = 100;
/// How far into a tape its first file may reach, in bytes.
const LONGEST_LOADER: u64 = 64 << 10;

#[derive(Clone, Copy)]
enum Action {
    Leave,
    Load,
    Skip,
    Previous,
    Next,
    Shade,
    Crop,
    /// With the extension to suggest.
    Save(&'static str),
}

const ABOUT: Binding<Action> = Binding::about(Text("view.about"), &[]);
const LEAVE: Binding<Action> = Binding::back(Action::Leave);
const LOAD: Binding<Action> = Binding::menu(&[Key::Char('l')], Text("view.load"), Action::Load);
const SAVE: Binding<Action> = Binding::new(
    &[Key::Char('s'), Key::Save],
    Text("view.save"),
    Action::Save("tap"),
)
.help(Text("view.save.tap"));
const SAVE_SCR: Binding<Action> = Binding::menu(&[], Text("view.save.scr"), Action::Save("scr"));
const SAVE_PNG: Binding<Action> = Binding::menu(&[], Text("view.save.png"), Action::Save("png"));
const SKIP: Binding<Action> = Binding::any(Text("view.skip"), Action::Skip).unlisted();

const LOADING_KEYS: Keymap<Action> = Keymap(&[ABOUT, LEAVE, SKIP]);
const KEYS: Keymap<Action> = Keymap(&[ABOUT, SAVE, SAVE_SCR, SAVE_PNG, LEAVE, LOAD]);
const TAPE_KEYS: Keymap<Action> = Keymap(&[
    ABOUT,
    Binding::new(&[Key::Left], Text("view.previous"), Action::Previous),
    Binding::new(
        &[Key::Right, Key::Char(' ')],
        Text("view.next"),
        Action::Next,
    ),
    SAVE,
    SAVE_SCR,
    SAVE_PNG,
    LEAVE,
    LOAD,
]);
const PICTURE_KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("view.picture.about"), &[]),
    Binding::new(&[Key::Char('d')], Text("view.shade"), Action::Shade)
        .help(Text("view.shade.help")),
    Binding::new(&[Key::Char('z')], Text("view.crop"), Action::Crop).help(Text("view.crop.help")),
    SAVE,
    SAVE_SCR,
    SAVE_PNG,
    LEAVE,
    LOAD,
]);

pub(super) fn open(mut launch: Launch<'_>) -> Result<Box<dyn Program>> {
    let missing = || Error::new("view needs a FILE: a picture, a .scr, a tape or a snapshot");
    let mut input = launch.file.take().ok_or_else(missing)?;
    let mut head = Vec::new();
    input.by_ref().take(LONGEST_LOADER).read_to_end(&mut head)?;
    let file = ScreenFile::read(head.as_slice().chain(input))?;
    file.note.iter().for_each(|note| launch.tell(note));
    let (screen, name) = file.screen(0, Conversion::default());
    let first = tape::files(&head).next().and_then(Result::ok);
    let mut loader = Loader::new(screen, name).after(first.filter(|it| it.kind == Kind::Program));
    if !file.is_tape() {
        loader.skip();
    }
    Ok(Box::new(View {
        path: launch.path.or(launch.name),
        saving: None,
        news: None,
        file,
        index: 0,
        conversion: Conversion::default(),
        loader,
        pointer: None,
        band_ticks: 0,
    }))
}

struct View {
    path: Option<String>,
    saving: Option<Saving>,
    news: Option<Notice>,
    file: ScreenFile,
    index: usize,
    conversion: Conversion,
    loader: Loader,
    pointer: Option<Point>,
    band_ticks: u32,
}

impl View {
    fn keys(&self) -> &'static Keymap<Action> {
        match self.file.original() {
            _ if self.loader.is_busy() => &LOADING_KEYS,
            Some(_) => &PICTURE_KEYS,
            None if self.file.count() > 1 => &TAPE_KEYS,
            None => &KEYS,
        }
    }

    /// Beside the file that is shown and named after it, but never that file itself.
    fn suggested_path(&self, extension: &str) -> String {
        let path = self.path.as_deref().unwrap_or("screen");
        let (stem, own) = split_name(path);
        let mark = if own.eq_ignore_ascii_case(extension) {
            "-screen"
        } else {
            ""
        };
        load::joined(&load::folder_of(path), &format!("{stem}{mark}.{extension}"))
    }

    fn set_title(&self, cx: &mut Context) {
        let state = match (self.file.original(), self.file.count()) {
            (Some(_), _) if self.conversion.is_flat => Text("view.title.flat").into(),
            (Some(_), _) => Text("view.title.dithered").into(),
            (None, 1) => return,
            (None, count) => Text("view.title.tape").with(self.index + 1).with(count),
        };
        let name = self.path.as_deref().map_or("xagua", load::file_name);
        cx.set_title(&format!("{name}: {}", state.words(cx.language())));
    }
}

impl Program for View {
    fn event(&mut self, event: Event, cx: &mut Context) {
        if let Some(news) = &mut self.news {
            return if news.event(event, cx) != Flow::Stay {
                self.news = None
            };
        }
        if let Some(saving) = &mut self.saving {
            let shown = || self.file.screen(self.index, self.conversion);
            match saving.event(
                event,
                |path| as_file(path, shown()).map_err(|it| shell::why(&it)),
                cx,
            ) {
                Flow::Stay => return,
                Flow::Back => {}
                Flow::Done((path, _)) => {
                    let name = shell::fitted(load::file_name(&path), 52);
                    self.news = Some(Notice(Text("view.saved").with(name)));
                }
            }
            return self.saving = None;
        }
        if let Event::Click(_) = event
            && !self.loader.is_busy()
            && mem::replace(&mut self.band_ticks, BAND_TICKS) == 0
        {
            // A button that cannot be seen is not pressed.
            return;
        }
        let Some(action) = self.keys().action(event, cx) else {
            return;
        };
        if let Event::Key(_) = event {
            self.band_ticks = 0;
        }
        let count = self.file.count();
        match action {
            Action::Leave => return cx.close(),
            Action::Skip => return self.loader.skip(),
            Action::Save(extension) => {
                return self.saving = Some(Saving::asking(self.suggested_path(extension)));
            }
            Action::Load => {
                let browser = Browser::new(Some("view"), |_| "view", preview, cx);
                return cx.open(Load::new(browser, 0, |_, file| {
                    let launch = Launch::default().path(&file.path);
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
        let has_moved = mem::replace(&mut self.pointer, at) != at;
        self.band_ticks = if has_moved && at.is_some() {
            BAND_TICKS
        } else {
            self.band_ticks.saturating_sub(1)
        };
    }

    fn is_busy(&self) -> bool {
        self.loader.is_busy() || self.band_ticks > 0
    }

    fn draw(&self, screen: &mut Screen) {
        let (language, focus) = (screen.language(), screen.focus);
        let has_band = !screen.is_photograph && (self.band_ticks > 0 || focus.is_some());
        self.loader.draw(screen);
        screen.set_language(language);
        screen.focus = focus;
        match (&self.saving, &self.news) {
            (Some(saving), _) => saving.draw(screen),
            (_, Some(news)) => news.draw(screen),
            _ if has_band && !self.loader.is_busy() => self.keys().draw_buttons(screen),
            _ => {}
        }
    }
}

/// A file's name up to its extension, and that extension.
fn split_name(path: &str) -> (&str, &str) {
    let name = load::file_name(path);
    name.rsplit_once('.').unwrap_or((name, ""))
}

/// The screen in the format that the path's extension asks for.
fn as_file(path: &str, (screen, name): (Screen, Option<tape::Name>)) -> Result<Vec<u8>> {
    const PNG_SCALE: usize = 3;
    let (stem, extension) = split_name(path);
    let of_file = characters::name_on_tape(&String::from_iter(stem.chars().take(10)));
    let on_tape = || tap::showing(name.or(of_file.ok()).unwrap_or(tap::UNNAMED), &screen);
    Ok(match extension.to_ascii_lowercase().as_str() {
        "tap" => on_tape(),
        "tzx" => tape::to_tzx(&on_tape()),
        "scr" => screen.bytes().to_vec(),
        "png" => {
            let mut bytes = Vec::new();
            png::write(&mut bytes, &Frame::of(&screen, false), PNG_SCALE)?;
            bytes
        }
        _ => return Err(Error::new("use .tap, .tzx, .scr or .png")),
    })
}
