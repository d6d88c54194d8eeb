//! The files that students and teachers hand to the judge.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use walkdir::WalkDir;

use crate::text;

/// Where `check` saves a failing case. It is no part of a problem or of a class's work.
pub(crate) const FAILURES: &str = "xagua-failures";
/// In mebibytes.
pub(crate) const LARGEST_SOURCE: u64 = 4;
/// In mebibytes, for an input and for an answer.
pub(crate) const LARGEST_CASE: u64 = 256;
/// So that a wrong folder, such as a whole disk, is soon refused.
pub(crate) const MOST_FILES: usize = 100_000;

/// The bytes of a file, or of standard input for `-`. UTF-16 becomes UTF-8.
pub(crate) fn read(path: &Path, mebibytes: u64) -> Result<Vec<u8>> {
    let name = path.display();
    let input: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).with_context(|| format!("cannot open {name}"))?)
    };
    text::read_bytes(text::decoded(input), mebibytes).with_context(|| format!("cannot read {name}"))
}

/// The text of a source. A letter that is not UTF-8 is replaced, which does a comment no harm.
pub(crate) fn source_text(path: &Path) -> Result<String> {
    let bytes = read(path, LARGEST_SOURCE)?;
    let text = with_line_feeds(&String::from_utf8_lossy(&bytes));
    // Windows lets an `#include` have backslashes.
    let portable = |line: &str| {
        let is_include = line.trim_start().starts_with("#include \"");
        if is_include {
            line.replace('\\', "/")
        } else {
            line.to_owned()
        }
    };
    Ok(text.split_inclusive('\n').map(portable).collect())
}

/// The text of an input or an answer, where a replaced letter would change a verdict.
pub(crate) fn case_text(path: &Path) -> Result<String> {
    let text = String::from_utf8(read(path, LARGEST_CASE)?);
    let text = text.map_err(|_| anyhow!("{} is not UTF-8; save it as UTF-8", path.display()))?;
    Ok(with_line_feeds(&text))
}

fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Writes a file, and makes the folders on its way.
pub(crate) fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    Ok(crate::host::write_file(path, |out| {
        out.write_all(bytes.as_ref())
    })?)
}

pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    (path.extension()).is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

/// Everything in a folder and below it, as paths from there, in the order that a person expects.
pub(crate) fn below(folder: &Path, follows_links: bool) -> Result<Vec<PathBuf>> {
    let name = folder.display();
    ensure!(folder.is_dir(), "{name} is not a folder");
    let walk = WalkDir::new(folder)
        .min_depth(1)
        .follow_links(follows_links);
    let mut paths = Vec::new();
    for entry in walk
        .into_iter()
        .filter_entry(|entry| !is_litter(entry.file_name()))
    {
        // A link to a lost `problem.pdf` is no matter, but one to a lost folder may be.
        let is_lost_file =
            |path: &&Path| path.is_symlink() && !path.exists() && path.extension().is_some();
        let path = match &entry {
            Ok(entry) => entry.path(),
            Err(error) => (error.path().filter(is_lost_file))
                .with_context(|| format!("cannot read {name}: {error}"))?,
        };
        ensure!(
            paths.len() < MOST_FILES,
            "{name} holds more than the limit, {MOST_FILES} files"
        );
        paths.push(path.strip_prefix(folder)?.to_owned());
    }
    paths.sort_by_cached_key(|path| order(path));
    Ok(paths)
}

pub(crate) fn order(path: &Path) -> (Vec<String>, PathBuf) {
    let key = |name: &OsStr| text::natural_order(&name.to_string_lossy());
    (path.iter().map(key).collect(), path.to_owned())
}

/// What tools leave behind.
pub(crate) fn is_litter(name: &OsStr) -> bool {
    const KNOWN: &str =
        "__MACOSX __pycache__ Thumbs.db desktop.ini venv site-packages node_modules CMakeFiles";
    name.as_encoded_bytes().starts_with(b".")
        || KNOWN.split(' ').chain([FAILURES]).any(|it| name == it)
}

/// A path within a folder, written alike on every system.
pub(crate) fn with_slashes(path: &Path) -> String {
    let parts: Vec<_> = path.iter().map(OsStr::to_string_lossy).collect();
    parts.join("/")
}
