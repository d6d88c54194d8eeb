//! A show as it runs: its pieces in turn, round and round. A folder is read again on every lap, and
//! only the piece on the screen is held in memory.

use std::collections::{BTreeSet, VecDeque};
use std::mem;

use super::acts::Act;
use super::bill::{self, MOST_CAPTION_LINES, Piece, Slot};
use super::stage::{Stage, Turn};
use crate::input::{DiskReply, Event};
use crate::machine::{Answer, Context, Program, RequestId};
use crate::programs::launch::Launch;
use crate::rng::Rng;
use crate::screen::{Area, Attr, Color, Screen};
use crate::shell::{self, BAND, Binding, Keymap, Text, load, theme};
use crate::{Error, Result};

const LARGEST_FILE_MIB: usize = 32;
const CAPTION: Attr = Attr::new(Color::Black, Color::Yellow).bright();
/// How long a show with nothing in it waits before it looks again.
const EMPTY_TICKS: u64 = 250;

/// How a program is chosen.
pub(in crate::programs) enum Choice<'a> {
    Named(&'a str),
    ForFile(&'a [u8]),
}

pub(in crate::programs) type Opener = fn(Choice<'_>, Launch<'_>) -> Result<Box<dyn Program>>;

/// Who it is for, which decides the way out.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Manner {
    /// One act with no captions, until any key.
    Demo,
    /// Escape leaves, while no visitor is playing.
    Tour,
    /// No key leaves.
    Locked,
}

#[derive(Clone, Copy)]
enum Action {
    Leave,
    HandOver,
}

const DEMO_KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("demo.running.about"), &[]),
    Binding::any(Text("demo.leave"), Action::Leave),
]);
const ABOUT: Binding<Action> = Binding::about(Text("show.about"), &[]);
const PLAY: Binding<Action> = Binding::any(Text("show.play"), Action::HandOver);
const NEXT: Binding<Action> = Binding::any(Text("show.next"), Action::HandOver);
const BACK: Binding<Action> = Binding::back(Action::Leave);

pub(super) enum Source {
    Acts(&'static [Act]),
    Folder(String, Opener),
}

/// What the disk has been asked for.
enum Wanted {
    Folder,
    /// With the folder's files.
    Bill(Vec<String>),
    File(String, Slot),
}

pub(super) struct Show {
    source: Source,
    manner: Manner,
    rng: Rng,
    /// The rest of this lap.
    slots: VecDeque<Slot>,
    /// Whether any piece has played to its end in this lap.
    has_played: bool,
    /// It stays on the screen until the next is ready.
    stage: Stage,
    /// Its piece's name, and its caption.
    playing: Option<(String, String)>,
    wanted: Option<(RequestId, Wanted)>,
    /// Each trouble is told once, and not on every lap.
    told: BTreeSet<String>,
}

/// A black screen, with or without the news that there is nothing to show.
struct Blank(Option<Text>);

impl Program for Blank {
    fn draw(&self, screen: &mut Screen) {
        screen.clear(theme::TEXT);
        let middle = Area::new(0, 11, Screen::COLUMNS, 1);
        (self.0.into_iter()).for_each(|text| shell::centered(screen, middle, text, theme::HEADING));
    }
}

impl Show {
    pub(super) fn new(source: Source, manner: Manner, seed: u64) -> Self {
        Self {
            source,
            manner,
            rng: Rng::new(seed),
            slots: VecDeque::new(),
            has_played: true,
            stage: Stage::new(Blank(None), None),
            playing: None,
            wanted: None,
            told: BTreeSet::new(),
        }
    }

    fn keys(&self) -> &'static Keymap<Action> {
        match (self.manner, self.stage.is_playable()) {
            (Manner::Demo, _) => &DEMO_KEYS,
            (Manner::Tour, true) => &Keymap(&[ABOUT, BACK, PLAY]),
            (Manner::Tour, false) => &Keymap(&[ABOUT, BACK, NEXT]),
            (Manner::Locked, true) => &Keymap(&[ABOUT, PLAY]),
            (Manner::Locked, false) => &Keymap(&[ABOUT, NEXT]),
        }
    }

    fn path(&self, name: &str) -> String {
        match &self.source {
            Source::Folder(folder, _) => load::joined(folder, name),
            Source::Acts(_) => name.to_owned(),
        }
    }

    fn open(&self, which: Choice<'_>, launch: Launch<'_>) -> Result<Box<dyn Program>> {
        match self.source {
            Source::Folder(_, open) => open(which, launch),
            Source::Acts(_) => Err(Error::new("only a folder names programs")),
        }
    }

    fn open_built_in(
        &self,
        program: &str,
        name: Option<&str>,
        seed: u64,
    ) -> Result<Box<dyn Program>> {
        self.open(
            Choice::Named(program),
            name.into_iter().fold(Launch::new(seed), Launch::name),
        )
    }

    fn tell(&mut self, trouble: String, cx: &mut Context) {
        /// Bounds the memory, should a program fail in ever new ways.
        const MOST_TOLD: usize = 1000;
        if self.told.len() < MOST_TOLD && self.told.insert(trouble.clone()) {
            cx.warn(trouble);
        }
    }

    fn skip(&mut self, name: &str, cause: impl std::fmt::Display, cx: &mut Context) {
        self.tell(format!("{name} is skipped: {cause}"), cx);
    }

    fn start(&mut self, name: String, slot: Slot, stage: Stage) {
        (self.stage, self.playing) = (stage, Some((name, slot.caption)));
    }

    /// Takes a step towards the next piece.
    fn move_on(&mut self, cx: &mut Context) {
        let Some(slot) = self.slots.pop_front() else {
            return self.start_lap(cx);
        };
        let seed = self.rng.seed();
        match slot.piece.clone() {
            Piece::Act(act) => {
                let stage = Stage::of_act(act, seed, slot.ticks);
                self.start(act.rom.name.to_owned(), slot, stage);
            }
            Piece::BuiltIn(program, name) => {
                match self.open_built_in(&program, name.as_deref(), seed) {
                    Ok(opened) => {
                        let stage = Stage::new(opened, slot.ticks);
                        self.start(program, slot, stage);
                    }
                    Err(error) => self.skip(&program, error, cx),
                }
            }
            Piece::File(name) => {
                let request = cx.request_load(&self.path(&name), LARGEST_FILE_MIB << 20);
                self.wanted = Some((request, Wanted::File(name, slot)));
            }
        }
    }

    fn start_lap(&mut self, cx: &mut Context) {
        match &self.source {
            Source::Acts(acts) => self
                .slots
                .extend(acts.iter().map(|it| Slot::from(Piece::Act(it)))),
            Source::Folder(folder, _) if mem::take(&mut self.has_played) => {
                self.wanted = Some((cx.request_list(folder), Wanted::Folder));
            }
            Source::Folder(folder, _) => {
                self.stage = Stage::new(Blank(Some(Text("show.empty"))), Some(EMPTY_TICKS));
                self.playing = Some(Default::default());
                self.tell(format!("{folder} has nothing to show"), cx);
            }
        }
    }

    fn take_answer(&mut self, wanted: Wanted, answer: Answer, cx: &mut Context) {
        match (wanted, answer) {
            (Wanted::Folder, Answer::Listed(entries)) => {
                let shown = entries
                    .iter()
                    .filter(|it| !it.is_folder() && !it.name().starts_with('.'));
                let (bills, files): (Vec<String>, Vec<String>) = (shown
                    .map(|it| it.name().to_owned()))
                .partition(|name| name.eq_ignore_ascii_case(bill::FILE));
                match bills.first() {
                    Some(name) => {
                        let limit = (bill::LARGEST_MIB << 20) as usize;
                        let request = cx.request_load(&self.path(name), limit);
                        self.wanted = Some((request, Wanted::Bill(files)));
                    }
                    None => self.slots = bill::of_files(files).into(),
                }
            }
            (Wanted::Folder, refusal) => self.skip(&self.path(""), cause(&refusal), cx),
            (Wanted::Bill(files), answer) => self.take_bill(files, answer, cx),
            (Wanted::File(name, slot), answer) => self.take_file(&name, slot, answer, cx),
        }
    }

    /// With no bill that can be read, the files play as if there were none.
    fn take_bill(&mut self, files: Vec<String>, answer: Answer, cx: &mut Context) {
        let path = self.path(bill::FILE);
        let is_built_in =
            |program: &str, name: Option<&str>| self.open_built_in(program, name, 0).is_ok();
        let read = loaded(answer).and_then(|bytes| bill::read(&bytes, &files, is_built_in));
        for line in read.unwrap_or_else(|error| vec![Err(error)]) {
            match line {
                Ok(slot) => self.slots.push_back(slot),
                Err(error) => self.tell(format!("{path}: {error}"), cx),
            }
        }
        if self.slots.is_empty() {
            self.slots = bill::of_files(files).into();
        }
    }

    fn take_file(&mut self, name: &str, slot: Slot, answer: Answer, cx: &mut Context) {
        let (path, seed, mut notes) = (self.path(name), self.rng.seed(), Vec::new());
        let opened = loaded(answer).and_then(|bytes| {
            let launch = Launch::new(seed).name(name).file(&bytes[..]);
            self.open(
                Choice::ForFile(&bytes),
                launch.noting(|note| notes.push(format!("{path}: note: {note}"))),
            )
        });
        notes.into_iter().for_each(|note| self.tell(note, cx));
        match opened {
            Ok(program) => {
                let stage = Stage::new(program, slot.ticks);
                self.start(path, slot, stage);
            }
            Err(error) => self.skip(&path, error, cx),
        }
    }
}

fn loaded(answer: Answer) -> Result<Vec<u8>> {
    match answer {
        Answer::Loaded(bytes) => Ok(bytes),
        refusal => Err(Error::new(cause(&refusal))),
    }
}

fn cause(refusal: &Answer) -> &'static str {
    match refusal.reply() {
        DiskReply::NoFile => "there is no such file",
        DiskReply::NoFolder => "there is no such folder",
        DiskReply::Denied => "permission is denied",
        DiskReply::TooLarge => "it is past the limit: 1 MiB for show.txt, and 32 MiB for a piece",
        _ => "the disk failed",
    }
}

impl Program for Show {
    fn event(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Disk(_) => {
                let answer = self.wanted.as_ref().and_then(|it| cx.take_answer(it.0));
                if let Some(answer) = answer
                    && let Some((_, wanted)) = self.wanted.take()
                {
                    self.take_answer(wanted, answer, cx);
                }
            }
            Event::Key(_) | Event::Click(_) => {
                // A page of help over a locked show would stay there for ever.
                let action = if self.manner == Manner::Locked || self.stage.has_visitor() {
                    Some(Action::HandOver)
                } else {
                    self.keys().action(event, cx)
                };
                match action {
                    Some(Action::Leave) => cx.close(),
                    Some(Action::HandOver) if self.playing.is_some() => {
                        self.stage.event(event, self.rng.seed(), cx);
                    }
                    Some(Action::HandOver) | None => {}
                }
            }
            // The clipboard is the owner's.
            Event::Paste => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        while self.wanted.is_none() {
            let Some(playing) = self.playing.take() else {
                self.move_on(cx);
                continue;
            };
            match self.stage.tick(cx) {
                Turn::GoesOn => return self.playing = Some(playing),
                Turn::Over => self.has_played = true,
                Turn::Failed(cause) => return self.skip(&playing.0, cause, cx),
            }
        }
    }

    fn is_busy(&self) -> bool {
        true
    }

    fn draw(&self, screen: &mut Screen) {
        self.stage.draw(screen);
        if self.stage.has_visitor() {
            return;
        }
        let mut foot = Screen::ROWS;
        if self.stage.wants_band() {
            self.keys().draw_buttons(screen);
            foot = BAND.row;
        }
        match (&self.playing, self.stage.caption()) {
            (Some((_, own)), _) if !own.is_empty() => draw_caption(screen, own, foot, 1),
            (_, Some(ours)) if self.manner != Manner::Demo => {
                draw_caption(screen, &shell::say(screen, ours), Screen::ROWS, BAND.height);
            }
            _ => {}
        }
    }
}

/// It ends above the row `foot`, and takes at least so many rows.
fn draw_caption(screen: &mut Screen, caption: &str, foot: i32, rows: i32) {
    let lines = shell::wrap(caption, Screen::COLUMNS);
    let rows = rows.max(lines.len().min(MOST_CAPTION_LINES) as i32);
    let area = Area::new(0, foot - rows, Screen::COLUMNS, rows);
    screen.fill(area, CAPTION);
    for (line, row) in lines.iter().zip(area.row..foot) {
        shell::centered(screen, Area { row, ..area }, line, CAPTION);
    }
}
