//! BASIC on the screen: a program that runs, and the prompt at which it is written.

mod command;
mod editor;
mod keywords;
mod line;
mod listing;
mod options;
mod roms;
mod running;
mod saving;
mod session;
mod syntax;
mod transfer;
mod work;

pub(super) use self::roms::LISTINGS;
use self::session::Session;
use super::launch::Launch;
use super::load::Browser;
use crate::Result;
use crate::basic::listing::spell_line;
use crate::basic::{BasicFile, Keyword, characters, editing, lines};
use crate::format::ScreenFile;
use crate::machine::{Context, Program};
use crate::screen::{Area, Attr, Screen};
use crate::tape::{self, Kind};
use crate::ui::{self, Phrase, Text};

const MOST_NOTES: usize = 5;

pub(super) fn open(mut launch: Launch<'_>) -> Result<Box<dyn Program>> {
    let Some(file) = launch.file.map(BasicFile::read).transpose()? else {
        return Ok(prompt(launch.seed));
    };
    if let Some(note) = &mut launch.note {
        file.mistakes()
            .iter()
            .take(MOST_NOTES)
            .for_each(|it| note(&it.to_string()));
    }
    Ok(Box::new(Session::running(
        launch.seed,
        &file,
        launch.path.or(launch.name),
    )))
}

pub(super) fn prompt(seed: u64) -> Box<dyn Program> {
    Box::new(Session::empty(seed))
}

/// Runs a listing of our own at once.
pub(super) fn running(seed: u64, listing: &str) -> Box<dyn Program> {
    Box::new(Session::running(seed, &built_in(listing), None))
}

/// Shows a listing of our own at the prompt, where Enter runs it and Escape leads back.
pub(super) fn listed(seed: u64, listing: &str) -> Box<dyn Program> {
    Box::new(Session::listed(seed, &built_in(listing), None))
}

fn built_in(listing: &str) -> BasicFile {
    BasicFile::read(listing.as_bytes()).expect("our own listings are tested")
}

fn letter(code: u8) -> char {
    characters::character_of(code).unwrap_or(' ')
}

fn browser(cx: &mut Context) -> Box<Browser> {
    Box::new(Browser::new(Some("basic"), |_| "basic", preview, cx))
}

pub(super) fn recognises(head: &[u8]) -> bool {
    BasicFile::recognises(head) && !is_loading_screen(head)
}

/// Whether a tape has a screen, and no more BASIC than it takes to load.
fn is_loading_screen(tape: &[u8]) -> bool {
    use Keyword as K;
    let files: Vec<tape::File> = tape::files(tape).map_while(Result::ok).collect();
    let does_more = |file: &tape::File| {
        let text: Vec<char> = editing::listing_of(&file.data).chars().collect();
        syntax::keywords(&text)
            .any(|it| matches!(it, K::Let | K::If | K::For | K::Input | K::Plot | K::GoSub))
    };
    let mut programs = files.iter().filter(|file| file.kind == Kind::Program);
    tape::recognises(tape) && !programs.any(does_more) && ScreenFile::read(tape).is_ok()
}

/// The start of each of its first lines.
pub(super) fn preview(bytes: &[u8], screen: &mut Screen, area: Area) -> Option<Phrase> {
    let file = BasicFile::read(bytes).ok()?;
    screen.fill(area, Attr::default());
    for ((number, text), row) in lines(file.lines()).zip(0..area.height) {
        let line = ui::fitted(&format!("{number} {}", spell_line(text)), area.width);
        syntax::print(screen, area.at(0, row), &line, Attr::default());
    }
    Some(Text("basic.lines").with(lines(file.lines()).count()))
}
