//! The demos. Each is one of the real programs, on a machine of its own, played by a key script.

mod acts;
mod captions;
mod colours;
mod list;
mod show;
mod specimen;

pub(super) use self::acts::DEMOS;
use self::acts::Playlist;
use self::list::DemoList;
use self::show::Show;
use super::rom::Rom;
use crate::Result;
use crate::machine::Program;

/// The demo of this name, or the list of them.
pub(super) fn open(seed: u64, name: Option<&str>) -> Result<Box<dyn Program>> {
    Ok(match name {
        Some(name) => Box::new(Show::new(
            Playlist::named(Rom::named("demo", DEMOS, name)?),
            seed,
        )),
        None => Box::new(DemoList::new(seed)),
    })
}
