//! Reading a zip that a stranger made. Files are unpacked under numbers and not under their names,
//! so none can land outside its folder.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, BufReader, Read};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use zip::ZipArchive;

use super::files::{self, MOST_FILES};
use super::source::File;
use super::toolchain::Toolchain;

/// How many folders deep a file may lie.
const DEEPEST: usize = 32;

/// How much more may be unpacked, from a zip and from those inside it.
pub(super) struct Allowance {
    mebibytes: u64,
    bytes: u64,
    files: usize,
}

impl Allowance {
    pub(super) fn of(mebibytes: u64) -> Self {
        Self {
            mebibytes,
            bytes: mebibytes << 20,
            files: MOST_FILES,
        }
    }
}

/// Everything in a zip. Only sources and zips are unpacked: the rest have a name, but no file.
pub(super) fn unpack(zip: &Path, folder: &TempDir, allowance: &mut Allowance) -> Result<Vec<File>> {
    let mut archive = ZipArchive::new(BufReader::new(fs::File::open(zip)?))?;
    allowance.files = (allowance.files.checked_sub(archive.len()))
        .with_context(|| format!("it holds more than the limit, {MOST_FILES} files"))?;
    let (mut all, mut littered) = (Vec::new(), BTreeSet::new());
    for number in 0..archive.len() {
        let mut entry = archive.by_index(number)?;
        let name = PathBuf::from(entry.name()?.replace('\\', "/"));
        let parts = name.components().filter(|it| *it != Component::CurDir);
        ensure!(
            parts.clone().all(|it| matches!(it, Component::Normal(_))),
            "it holds a path that leaves its folder, {}",
            name.display()
        );
        let name: PathBuf = parts.collect();
        ensure!(
            name.iter().count() <= DEEPEST,
            "its folders go deeper than the limit, {DEEPEST}"
        );
        let clean: PathBuf = name.iter().take_while(|it| !files::is_litter(it)).collect();
        if clean != name || name == Path::new("") {
            // A student whose files are all litter must still be seen.
            littered.extend(Some(clean).filter(|it| it != Path::new("")));
            continue;
        }
        let place = folder.path().join(number.to_string());
        let is_needed =
            files::has_extension(&name, "zip") || Toolchain::ALL.iter().any(|it| it.may_use(&name));
        if entry.is_dir() {
            fs::create_dir(&place)?;
        } else if is_needed && entry.is_file() {
            // The size that a zip states may be a lie.
            let mut bytes = entry.by_ref().take(allowance.bytes + 1);
            let size = io::copy(&mut bytes, &mut fs::File::create_new(&place)?)?;
            allowance.bytes = (allowance.bytes.checked_sub(size)).with_context(|| {
                format!(
                    "it unpacks to more than the limit, {} MiB",
                    allowance.mebibytes
                )
            })?;
        }
        all.push(File { name, place });
    }
    let place = || folder.path().to_owned();
    all.extend(littered.into_iter().map(|name| File {
        name,
        place: place(),
    }));
    all.sort_by_cached_key(|it| files::order(&it.name));
    Ok(all)
}
