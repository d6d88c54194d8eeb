//! BASIC on the screen: a program that runs, and the prompt at which it is written.

mod command;
mod editor;
mod examples;
mod keywords;
mod line;
mod listing;
mod roms;
mod running;
mod session;
mod syntax;
mod transfer;
mod variables;
mod work;

pub(crate) use self::roms::LISTINGS;
use self::session::Session;
pub(super) use self::session::WORK;
use self::work::Opened;
use super::launch::Launch;
use crate::basic::listing::{listing_of, spell_line};
use crate::basic::{BasicFile, Keyword, lines};
use crate::format::ScreenFile;
use crate::machine::{Context, Program};
use crate::screen::{Area, Attr, Screen};
use crate::shell::load::Browser;
use crate::shell::{self, Origin, Phrase, Text};
use crate::tape::{self, Kind};
use crate::{Result, text};

const MOST_NOTES: usize = 5;

pub(super) fn open(mut launch: Launch<'_>) -> Result<Box<dyn Program>> {
    let Some(input) = launch.file.take() else {
        let mut session = Session::listed(launch.seed, Opened::empty(), Origin::default());
        session.owes_offer = launch.is_first;
        return Ok(Box::new(session));
    };
    let opened = Opened::read(&text::read_bytes(input, BasicFile::MEGABYTES)?)?;
    for mistake in opened.file.mistakes().iter().take(MOST_NOTES) {
        launch.tell(&mistake.to_string());
    }
    opened.file.notes().for_each(|note| launch.tell(&note));
    let origin = launch.origin("", opened.fingerprint);
    Ok(Box::new(Session::running(launch.seed, opened, origin)))
}

/// That of the foremost BASIC in a machine.
pub(crate) fn interpreter(machine: &crate::Machine) -> Option<&crate::basic::Interpreter> {
    machine.program::<Session>().map(|it| &it.basic)
}

/// Runs the file at this path each time that `changed` gives its bytes.
#[cfg(feature = "cli")]
pub(crate) fn watching(
    seed: u64,
    path: String,
    changed: impl FnMut() -> Option<Vec<u8>> + 'static,
) -> Box<dyn Program> {
    let mut session = Session::listed(seed, Opened::empty(), Origin::default());
    let changed = Box::new(changed);
    session.watch = Some(session::Watch {
        path,
        is_own_change: false,
        changed,
    });
    Box::new(session)
}

/// Runs a listing of our own at once.
pub(super) fn running(seed: u64, listing: &str) -> Box<dyn Program> {
    Box::new(Session::running(
        seed,
        Opened::built_in(listing),
        Origin::default(),
    ))
}

/// Shows a listing of our own at the prompt, where Enter runs it and Escape leads back.
pub(super) fn listed(seed: u64, listing: &str) -> Box<dyn Program> {
    Box::new(Session::listed(
        seed,
        Opened::built_in(listing),
        Origin::default(),
    ))
}

fn browser(cx: &mut Context) -> Box<Browser> {
    Box::new(Browser::new(Some("basic"), |_| "basic", preview, cx))
}

pub(super) fn recognises(head: &[u8]) -> bool {
    BasicFile::recognises(head) && !is_loading_screen(head)
}

/// Whether a tape has a screen, and no more BASIC than it takes to load.
fn is_loading_screen(tape: &[u8]) -> bool {
    let mut programs = tape::files(tape)
        .flatten()
        .filter(|it| it.kind == Kind::Program);
    tape::recognises(tape)
        && programs.all(|it| is_loader(&it.data))
        && ScreenFile::read(tape).is_ok()
}

/// Whether a program loads something or starts machine code, and does nothing of its own.
fn is_loader(program: &[u8]) -> bool {
    use Keyword as K;
    let listing = listing_of(program);
    let keywords: Vec<K> = syntax::keywords(&Vec::from_iter(listing.chars())).collect();
    // `USR "a"` is a graphic, and no machine code.
    let starts_code = listing.split("USR ").skip(1).any(|it| !it.starts_with('"'));
    let is_own = |it: &K| matches!(it, K::Let | K::If | K::For | K::Input | K::Plot | K::GoSub);
    (starts_code || keywords.contains(&K::Load)) && !keywords.iter().any(is_own)
}

/// The start of each of its first lines.
pub(super) fn preview(bytes: &[u8], screen: &mut Screen, area: Area) -> Option<Phrase> {
    let file = BasicFile::read(bytes).ok()?;
    screen.fill(area, Attr::default());
    for ((number, text), row) in lines(file.lines()).zip(0..area.height) {
        let line = shell::fitted(&format!("{number} {}", spell_line(text)), area.width);
        syntax::print(screen, area.at(0, row), &line, Attr::default());
    }
    Some(Text("basic.lines").with(lines(file.lines()).count()))
}
