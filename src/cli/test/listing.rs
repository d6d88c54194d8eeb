//! The BASIC program that a test starts: where its lines stand in its file, and how often they ran.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};

use crate::basic::listing::spell_line;
use crate::basic::{BasicFile, lines};
use crate::judge::files::has_extension;
use crate::programs::interpreter;
use crate::{Machine, text};

pub(super) struct Listing {
    pub(super) path: PathBuf,
    pub(super) file: BasicFile,
    pub(super) runs: BTreeMap<usize, u64>,
}

impl Listing {
    pub(super) fn read(path: &Path) -> Option<Self> {
        let input = File::open(Some(path).filter(|it| it.is_file())?).ok()?;
        let bytes = text::read_bytes(input, BasicFile::MEGABYTES).ok()?;
        let is_named_so = has_extension(path, "bas");
        let file = BasicFile::read(&bytes[..]).ok();
        let file = file.filter(|_| is_named_so || BasicFile::recognises(&bytes))?;
        // Tests in several folders reach one listing by several paths.
        let (whole, here) = (
            path.canonicalize().ok()?,
            Path::new(".").canonicalize().ok()?,
        );
        let path = whole.strip_prefix(here).unwrap_or(&whole).to_owned();
        Some(Self {
            path,
            file,
            runs: BTreeMap::new(),
        })
    }

    pub(super) fn count(&mut self, machine: &Machine) {
        for (line, runs) in interpreter(machine)
            .iter()
            .flat_map(|it| it.coverage(&self.file))
        {
            let most = self.runs.entry(line).or_default();
            *most = runs.max(*most);
        }
    }

    /// A line of the program after its place in the file, on a line of its own.
    pub(super) fn quote(&self, number: u16) -> String {
        let Some((_, text)) = lines(self.file.lines()).find(|it| it.0 == number) else {
            return String::new();
        };
        let place = self
            .file
            .line_in_file(number)
            .map_or(String::new(), |it| format!(":{it}"));
        format!(
            "\n{}{place}: {number} {}",
            self.path.display(),
            spell_line(text)
        )
    }
}
