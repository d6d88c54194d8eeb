//! The file browser: a widget that a program owns, and tells how to open a file.

use super::folder::{Folder, Kind};
use super::preview::{Preview, Previewer};
use super::{path, recent};
use crate::Result;
use crate::input::{DiskReply, Event, Key};
use crate::machine::{Answer, Context, RequestId};
use crate::screen::{Area, Attr, Cell, Color, Point, Screen};
use crate::sound::effect;
use crate::ui::{self, Binding, Flow, Keymap, Phrase, Text, theme};

const LIST: Area = Area::new(0, 4, 19, 14);
const SCROLL_BAR: Area = Area::new(19, LIST.row, 1, LIST.height);
const TROUBLE: Area = Area::new(0, 17, 32, 5);
const ROWS: usize = LIST.height as usize;
const MOST_RECENT: usize = 5;
/// A recording has to hold whatever is loaded.
const LARGEST_FILE_MIB: usize = 16;

#[derive(Clone, Copy)]
enum Action {
    Move(isize),
    Scroll(isize),
    Open,
    Parent,
    Type(char),
    Erase,
    Back,
}

const KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("load.about"), &[]),
    Binding::each("↑↓", Text("list.choose"), |key| match key.arrow()? {
        (0, rows) => Some(Action::Move(rows as isize)),
        _ => None,
    }),
    Binding::new(&[Key::Enter, Key::Right], Text("load.open"), Action::Open),
    Binding::new(&[Key::Left], Text("load.parent"), Action::Parent),
    Binding::new(&[Key::Escape], Text("keys.back"), Action::Back),
    Binding::each("A-Z", Text("load.find"), |key| match key {
        Key::Char(c) => Some(Action::Type(c)),
        _ => None,
    })
    .unlisted(),
    Binding::new(&[Key::Backspace], Text("prompt.erase"), Action::Erase).unlisted(),
    Binding::new(
        &[Key::PageUp],
        Text("keys.page-up"),
        Action::Scroll(-(ROWS as isize)),
    )
    .unlisted(),
    Binding::new(
        &[Key::PageDown],
        Text("keys.page-down"),
        Action::Scroll(ROWS as isize),
    )
    .unlisted(),
    Binding::new(&[Key::Home], Text("keys.home"), Action::Move(isize::MIN)).unlisted(),
    Binding::new(&[Key::End], Text("keys.end"), Action::Move(isize::MAX)).unlisted(),
    Binding::mouse(Text("mouse.click"), Text("load.open")),
    Binding::mouse(Text("mouse.wheel"), Text("keys.scroll")),
]);

/// A file that the player has chosen.
pub(in crate::programs) struct File {
    pub(in crate::programs) path: String,
    pub(in crate::programs) bytes: Vec<u8>,
}

pub(in crate::programs) struct Browser {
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
    pub(in crate::programs) fn new(
        program: Option<&str>,
        program_for: fn(&[u8]) -> &'static str,
        preview: Preview,
        cx: &mut Context,
    ) -> Self {
        let (here, mut recent) = (path::here(cx).to_owned(), recent::paths(cx, program));
        recent.truncate(MOST_RECENT);
        Self {
            program_for,
            folder: Folder::new(here.clone(), &recent, &[], ROWS),
            recent,
            asked: Some((cx.request_list(&here), here)),
            previewer: Previewer::new(preview),
            trouble: None,
            pointer: cx.pointer().at(),
        }
    }

    /// It is done when `open` takes a file. If that refuses one, its error is shown in place.
    pub(in crate::programs) fn event<T>(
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
        let Some(action) = KEYS.action(event, cx).or_else(|| self.click(event)) else {
            return Flow::Stay;
        };
        self.trouble = None;
        let (folder, mut typed) = (&mut self.folder, String::new());
        typed.clone_from(&folder.typed);
        match action {
            Action::Move(rows) => folder.select(folder.selected.saturating_add_signed(rows)),
            Action::Scroll(rows) => folder.scroll(rows),
            Action::Open => folder
                .choice()
                .into_iter()
                .for_each(|(kind, path)| self.ask(kind, path, cx)),
            Action::Type(c) => folder.narrow(ui::fitted(&format!("{typed}{c}"), 28)),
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
        if SCROLL_BAR.contains(cell) {
            let is_above = cell.row < self.thumb().row;
            return Some(Action::Scroll(
                if is_above { -1 } else { 1 } * ROWS as isize,
            ));
        }
        self.folder.select(self.item_at(cell)?);
        Some(Action::Open)
    }

    fn item_at(&self, cell: Cell) -> Option<usize> {
        let at = LIST
            .contains(cell)
            .then(|| self.folder.top + (cell.row - LIST.row) as usize);
        at.filter(|&at| at < self.folder.len())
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
        let name = ui::fitted(path::file_name(&path), 20);
        let cause = match answer {
            Answer::Listed(entries) => {
                self.folder = Folder::new(path, &std::mem::take(&mut self.recent), &entries, ROWS);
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
                    Err(error) => ui::why(&error),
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
    pub(in crate::programs) fn tick(&mut self, cx: &mut Context) {
        let (at, wheel) = (cx.pointer().at(), cx.pointer().wheel());
        self.folder.scroll(3 * wheel as isize);
        let has_moved = std::mem::replace(&mut self.pointer, at) != at || wheel != 0;
        if let Some(item) = at
            .filter(|_| has_moved)
            .and_then(|at| self.item_at(at.cell()))
        {
            self.folder.select(item);
        }
        self.follow_selection();
        self.previewer.tick(cx);
    }

    pub(in crate::programs) fn is_busy(&self) -> bool {
        self.previewer.is_busy()
    }

    fn thumb(&self) -> Cell {
        let most = self.folder.len().saturating_sub(ROWS).max(1);
        SCROLL_BAR.at(0, (self.folder.top * (ROWS - 1) / most) as i32)
    }

    pub(in crate::programs) fn draw(&self, screen: &mut Screen) {
        let folder = &self.folder;
        ui::page(
            screen,
            format!("LOAD \"{}\"", path::shortened(&folder.typed, 17)),
        );
        screen.print((1, 2), &path::shortened(&folder.path, 30), theme::HEADING);
        for (at, row) in (folder.top..folder.len()).zip(0..LIST.height) {
            self.draw_item(
                screen,
                at,
                Area::new(LIST.column, LIST.row + row, LIST.width, 1),
            );
        }
        if folder.len() > ROWS {
            let track = theme::TEXT.with_ink(Color::Blue);
            SCROLL_BAR
                .cells()
                .for_each(|cell| screen.put(cell, '▒', track));
            screen.put(self.thumb(), '█', theme::HEADING);
        }
        self.previewer.draw(screen);
        let tip = match folder.len() {
            _ if self.asked.is_some() => Text("load.reading"),
            0 => Text("load.none"),
            _ => Text("load.tip"),
        };
        match &self.trouble {
            Some(trouble) => {
                const ALARM: Attr = Attr::new(Color::White, Color::Red).bright();
                screen.fill(TROUBLE, ALARM);
                ui::paragraph(screen, TROUBLE, trouble, ALARM);
            }
            None => ui::centered(screen, Area::new(0, 20, 32, 1), tip, theme::TEXT),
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
        let attr = if at == self.folder.selected {
            theme::SELECTED
        } else {
            attr
        };
        let name = ui::fitted(path::file_name(&item.name), row.width - 2);
        screen.fill(row, attr);
        screen.print(row.at(0, 0), &format!("{sign} {name}"), attr);
    }
}
