//! The files that students and teachers hand to the judge.

use std::ffi::OsStr;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use encoding_rs::{UTF_8, WINDOWS_1252};
use walkdir::WalkDir;

use crate::cli::console::Input;

/// Where `check` saves a failing case. It is no part of a problem or of a class's work.
pub(super) const FAILURES: &str = "xagua-failures";
/// In mebibytes.
pub(super) const LARGEST_SOURCE: u64 = 4;
/// In mebibytes, for an input and for an answer.
pub(super) const LARGEST_CASE: u64 = 256;
/// So that a wrong folder, such as a whole disk, is soon refused.
const MOST_FILES: usize = 100_000;

/// The bytes of a file, or of standard input for `-`.
pub(super) fn read(path: &Path, mebibytes: u64) -> Result<Vec<u8>> {
    let (limit, Input { name, reader, .. }) = (mebibytes << 20, Input::open(Some(path))?);
    let too_long = || format!("{name} is longer than the limit, {mebibytes} MiB");
    ensure!(size(path) <= limit, too_long());
    let mut bytes = Vec::new();
    let read = reader.take(limit + 1).read_to_end(&mut bytes);
    let length = read.with_context(|| format!("cannot read {name}"))?;
    ensure!(length as u64 <= limit, too_long());
    Ok(bytes)
}

fn size(path: &Path) -> u64 {
    path.metadata().map_or(0, |file| file.len())
}

/// The text of a file, with plain line feeds. Eclipse on Windows saves in that system's Latin-1,
/// where a replaced letter would spoil a name such as `año`.
pub(super) fn text(bytes: &[u8]) -> String {
    let encoding = str::from_utf8(bytes).map_or(WINDOWS_1252, |_| UTF_8);
    let (text, ..) = encoding.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    (path.extension()).is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

/// Everything in a folder and below it, as paths from there, in the order that a person expects.
pub(super) fn below(folder: &Path) -> Result<Vec<PathBuf>> {
    let name = folder.display();
    ensure!(folder.is_dir(), "{name} is not a folder");
    let walk = WalkDir::new(folder).min_depth(1).into_iter();
    let mut paths = Vec::new();
    for entry in walk.filter_entry(|entry| !is_litter(entry.file_name())) {
        let entry = entry.with_context(|| format!("cannot read {name}"))?;
        ensure!(
            paths.len() < MOST_FILES,
            "{name} holds more than the limit, {MOST_FILES} files"
        );
        paths.push(entry.path().strip_prefix(folder)?.to_owned());
    }
    paths.sort_by_cached_key(|path| {
        let parts: Vec<String> = path.iter().map(natural_order).collect();
        (parts, path.clone())
    });
    Ok(paths)
}

/// What tools leave behind.
fn is_litter(name: &OsStr) -> bool {
    let known = [
        FAILURES,
        "__MACOSX",
        "__pycache__",
        "Thumbs.db",
        "desktop.ini",
    ];
    name.as_encoded_bytes().starts_with(b".") || known.iter().any(|it| name == *it)
}

/// A key by which 2 comes before 10, and `ana` before `Bruno`.
fn natural_order(name: &OsStr) -> String {
    let letters: Vec<char> = name.to_string_lossy().to_lowercase().chars().collect();
    let runs = letters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    runs.map(|run| match run[0].is_ascii_digit() {
        true => format!("{:0>20}", String::from_iter(run)),
        false => String::from_iter(run),
    })
    .collect()
}

/// A path within a folder, written alike on every system.
pub(super) fn with_slashes(path: &Path) -> String {
    let parts: Vec<_> = path.iter().map(OsStr::to_string_lossy).collect();
    parts.join("/")
}
