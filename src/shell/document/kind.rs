//! What the shell knows of one program's work.

use super::draft::Draft;
use crate::Result;
use crate::machine::{Context, Program};
use crate::shell::load::Preview;
use crate::words::Phrase;

#[derive(Debug)]
pub(crate) struct Kind {
    /// The catalogue's name for the program.
    pub(crate) program: &'static str,
    /// The name that is suggested for a new file. Work with none is only ever kept as a draft.
    pub(crate) file_name: Option<&'static str>,
    /// A draft's row in a list, from its name.
    pub(crate) title: fn(&str) -> Phrase,
    pub(crate) preview: Preview,
    /// Opens the program on a draft, with a seed.
    pub(crate) resume: fn(&Draft, u64, &Context) -> Result<Box<dyn Program>>,
}

impl Kind {
    /// A name with our own extension, so that a picture or a tape is never suggested for a text.
    pub(super) fn name_like(&self, name: Option<&str>) -> String {
        let usual = self.file_name.unwrap_or_default();
        let name = name.unwrap_or(usual);
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        format!("{stem}.{}", usual.rsplit('.').next().unwrap_or_default())
    }
}
