//! The file browser: a widget that a program owns, and tells how to open a file.

use super::folder::{Folder, Kind};
use super::preview::{Preview, Previewer};
use super::{path, recent};
use crate::Result;
use crate::input::{DiskReply, Event, Key};
use crate::machine::{Answer, Context, RequestId};
use crate::screen::{Area, Point, Screen};
use crate::shell::columns::{centered, fitted, paragraph};
use crate::shell::furniture::{Flow, page};
use crate::shell::keys::{Binding, Keymap};
use crate::shell::reasons::why;
use crate::shell::scroll::Scroll;
use crate::shell::theme;
use crate::sound::effect;
use crate::words::{Phrase, Text};

const LIST: Area = Area::new(0, 4, 20, 14);
const TROUBLE: Area = Area::new(0, 17, 32, 5);
const MOST_RECENT: usize = 5;
/// A recording has to hold whatever is loaded.
const LARGEST_FILE_MIB: usize = 16;

#[derive(Clone, Copy)]
enum Action {
    Move(isize),
    Scroll(Scroll),
    Open,
    Parent,
    Type(char),
    Erase,
    Back,
}

const KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("load.about"), &[]),
    Binding::vertical(Text("list.choose"), Action::Move),
    Binding::new(&[Key::Enter, Key::Right], Text("load.open"), Action::Open),
    Binding::new(&[Key::Left], Text("load.parent"), Action::Parent),
    Binding::back(Action::Back),
    Binding::each("A-Z", Text("load.find"), |key| match key {
        Key::Char(c) => Some(Action::Type(c)),
        _ => None,
    })
    .unlisted(),
    Binding::new(&[Key::Backspace], Text("prompt.erase"), Action::Erase).unlisted(),
    Binding::scrolling(Action::Scroll),
    Binding::mouse(Text("mouse.click"), Text("load.open")),
]);

/// A file that the player has chosen.
pub(crate) struct File {
    pub(crate) path: String,
    pub(crate) bytes: Vec<u8>,
}

pub(crate) struct Browser {
    /// The catalogue's name for the program that a file is for.
    program_for: fn(&[u8]) -> &'static str,
    /// They head the first folder only.
    recent: Vec<String>,
    folder: Folder,
    /// The folder or the file that the disk has been asked for.
    asked: Option<(RequestId, String)>,
    previewer: Previewer,
    trouble: Option<Phrase>,
    pointer: Option<Point>,
}

impl Browser {
    /// It lists the recent files of `program`, or with none those of all.
    pub(crate) fn new(
        program: Option<&str>,
        program_for: fn(&[u8]) -> &'static str,
        preview: Preview,
        cx: &mut Context,
    ) -> Self {
        let (here, recent) = (
            path::here(cx).to_owned(),
            recent::paths(cx, program, MOST_RECENT),
        );
        Self {
            program_for,
            folder: Folder::new(here.clone(), &recent, &[], LIST),
            recent,
            asked: Some((cx.request_list(&here), here)),
            previewer: Previewer::new(preview),
            trouble: None,
            pointer: cx.pointer().at(),
        }
    }

    /// It is done when `open` takes a file. If that refuses one, its error is shown in place.
    pub(crate) fn event<T>(
        &mut self,
        event: Event,
        cx: &mut Context,
        open: impl FnOnce(&File) -> Result<T>,
    ) -> Flow<T> {
        self.previewer.event(event, cx);
        let answered = |(request, _): &mut (RequestId, String)| cx.take_answer(*request);
        if let Some(answer) = self.asked.as_mut().and_then(answered) {
            let (_, path) = self.asked.take().unzip();
            return self.take(answer, path.unwrap_or_default(), cx, open);
        }
        if event == Event::Paste {
            self.folder
                .narrow(fitted(cx.pasted().lines().next().unwrap_or(""), 28));
        }
        let Some(action) = KEYS.action(event, cx).or_else(|| self.click(event)) else {
            return Flow::Stay;
        };
        self.trouble = None;
        let folder = &mut self.folder;
        let mut typed = folder.typed.clone();
        match action {
            Action::Move(1) if folder.scroller.selected() + 1 >= folder.len() => KEYS.focus(cx),
            Action::Move(rows) => {
                let row = folder.scroller.selected().saturating_add_signed(rows);
                folder.scroller.select(row);
            }
            Action::Scroll(by) => _ = folder.scroller.scroll(by),
            Action::Open => folder
                .choice()
                .into_iter()
                .for_each(|(kind, path)| self.ask(kind, path, cx)),
            Action::Type(c) => folder.narrow(fitted(&format!("{typed}{c}"), 28)),
            Action::Erase if typed.pop().is_some() => folder.narrow(typed),
            Action::Parent | Action::Erase => {
                self.ask(Kind::Parent, path::folder_of(&self.folder.path), cx)
            }
            Action::Back => return Flow::Back,
        }
        self.follow_selection();
        Flow::Stay
    }

    fn click(&mut self, event: Event) -> Option<Action> {
        let Event::Click(cell) = event else {
            return None;
        };
        self.folder.scroller.click(cell).map(|_| Action::Open)
    }

    fn ask(&mut self, kind: Kind, path: String, cx: &mut Context) {
        let request = match kind {
            Kind::Parent | Kind::Folder => cx.request_list(&path),
            Kind::Recent | Kind::File => cx.request_load(&path, LARGEST_FILE_MIB << 20),
        };
        self.asked = Some((request, path));
    }

    fn take<T>(
        &mut self,
        answer: Answer,
        path: String,
        cx: &mut Context,
        open: impl FnOnce(&File) -> Result<T>,
    ) -> Flow<T> {
        let name = fitted(path::file_name(&path), 20);
        let cause = match answer {
            Answer::Listed(entries) => {
                self.folder = Folder::new(path, &std::mem::take(&mut self.recent), &entries, LIST);
                self.follow_selection();
                return Flow::Stay;
            }
            Answer::Loaded(bytes) => {
                let file = File { path, bytes };
                match open(&file) {
                    Ok(opened) => {
                        recent::add(cx, (self.program_for)(&file.bytes), &file.path);
                        return Flow::Done(opened);
                    }
                    Err(error) => why(&error),
                }
            }
            Answer::Refused(DiskReply::NoFile | DiskReply::NoFolder) => {
                recent::remove(cx, &path);
                Text("load.gone").into()
            }
            Answer::Refused(DiskReply::Denied) => Text("load.denied").into(),
            Answer::Refused(DiskReply::TooLarge) => Text("load.too-large").with(LARGEST_FILE_MIB),
            _ => Text("load.failed").into(),
        };
        self.trouble = Some(Text("load.trouble").with(name).with(cause));
        cx.play(effect::REFUSAL);
        Flow::Stay
    }

    fn follow_selection(&mut self) {
        let is_file = |(kind, _): &(Kind, String)| matches!(kind, Kind::Recent | Kind::File);
        let file = self.folder.choice().filter(is_file);
        self.previewer.show(file.map(|(_, path)| path));
    }

    /// The selection follows the pointer and the wheel.
    pub(crate) fn tick(&mut self, cx: &mut Context) {
        let (at, scroller) = (cx.pointer().at(), &mut self.folder.scroller);
        let has_moved =
            (std::mem::replace(&mut self.pointer, at) != at) | scroller.follow_wheel(cx);
        if let Some(row) = at
            .filter(|_| has_moved)
            .and_then(|at| scroller.row_at(at.cell()))
        {
            scroller.select(row);
        }
        self.follow_selection();
        self.previewer.tick(cx);
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.previewer.is_busy()
    }

    pub(crate) fn draw(&self, screen: &mut Screen) {
        let folder = &self.folder;
        page(
            screen,
            format!("LOAD \"{}\"", path::shortened(&folder.typed, 17)),
        );
        screen.print((1, 2), &path::shortened(&folder.path, 30), theme::HEADING);
        for (at, line) in folder.scroller.lines() {
            self.draw_item(screen, at, line);
        }
        folder.scroller.draw_bar(screen, theme::HEADING);
        self.previewer.draw(screen);
        let tip = match folder.len() {
            _ if self.asked.is_some() => Text("load.reading"),
            0 => Text("load.none"),
            _ => Text("load.tip"),
        };
        match &self.trouble {
            Some(trouble) => {
                screen.fill(TROUBLE, theme::ALARM);
                paragraph(screen, TROUBLE, trouble, theme::ALARM);
            }
            None => centered(screen, Area::new(0, 20, 32, 1), tip, theme::TEXT),
        }
        KEYS.draw(screen);
    }

    fn draw_item(&self, screen: &mut Screen, at: usize, row: Area) {
        let Some(item) = self.folder.item(at) else {
            return;
        };
        let (sign, attr) = match item.kind {
            Kind::Recent => ('●', theme::GOOD),
            Kind::Parent => ('↑', theme::ACCENT),
            Kind::Folder => ('▶', theme::ACCENT),
            Kind::File => (' ', theme::STRONG),
        };
        let attr = if at == self.folder.scroller.selected() {
            theme::SELECTED
        } else {
            attr
        };
        let name = fitted(path::file_name(&item.name), row.width - 3);
        screen.add_target(path::file_name(&item.name), row);
        screen.fill(row, attr);
        screen.print(row.at(0, 0), &format!("{sign} {name}"), attr);
    }
}
