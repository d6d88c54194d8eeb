//! The demos and the show. Each piece is one of the real programs, on a machine of its own, and a
//! demo is played by a key script.

mod acts;
mod bill;
mod colours;
mod list;
mod show;
mod specimen;
mod stage;

pub(super) use self::acts::DEMOS;
use self::list::DemoList;
pub(super) use self::show::Choice;
use self::show::{Manner, Opener, Show, Source};
use super::rom::Rom;
use crate::Result;
use crate::machine::Program;

/// The demo of this name, or the list of them.
pub(super) fn open(seed: u64, name: Option<&str>) -> Result<Box<dyn Program>> {
    let Some(name) = name else {
        return Ok(Box::new(DemoList::new(seed)));
    };
    let (acts, manner) = match acts::named(Rom::named("demo", DEMOS, name)?.name) {
        Some(act) => (std::slice::from_ref(act), Manner::Demo),
        None => (acts::BEST, Manner::Tour),
    };
    Ok(Box::new(Show::new(Source::Acts(acts), manner, seed)))
}

/// A show that no key leaves: of a folder, or else of our own best pieces.
pub(super) fn show(seed: u64, folder: Option<String>, open: Opener) -> Box<dyn Program> {
    let source = folder.map_or(Source::Acts(acts::BEST), |it| Source::Folder(it, open));
    Box::new(Show::new(source, Manner::Locked, seed))
}
