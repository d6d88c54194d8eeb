//! A program's requests, carried out on the real disk.

use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use super::write_pending;
use crate::input::DiskReply;
use crate::machine::{Answer, FolderEntry, Request};
use crate::text;

impl Request {
    /// Carries it out on the real disk, and waits for that. A folder is listed in order of name.
    /// A request to remember has no answer, and is left to a [`Memory`](crate::Memory). A warning
    /// goes to standard error.
    pub fn serve(&self) -> Option<Answer> {
        Some(match self {
            Self::Save {
                name,
                bytes,
                overwrite,
            } => answer(save(name.as_ref(), bytes, *overwrite), DiskReply::NoFolder),
            Self::Load { name, limit } => answer(load(name, *limit), DiskReply::NoFile),
            Self::List { folder } => answer(list(folder), DiskReply::NoFolder),
            Self::Remember { .. } => return None,
            Self::Warn { message } => {
                writeln!(io::stderr(), "xagua: {}", text::printable(message)).ok();
                return None;
            }
        })
    }
}

fn answer(done: io::Result<Answer>, if_missing: DiskReply) -> Answer {
    done.unwrap_or_else(|error| {
        Answer::Refused(match error.kind() {
            ErrorKind::AlreadyExists => DiskReply::Exists,
            ErrorKind::NotFound | ErrorKind::NotADirectory => if_missing,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => DiskReply::Denied,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => DiskReply::Full,
            _ => DiskReply::Failed,
        })
    })
}

fn save(path: &Path, bytes: &[u8], overwrite: bool) -> io::Result<Answer> {
    if path.is_file() && !overwrite {
        return Err(ErrorKind::AlreadyExists.into());
    }
    let pending = write_pending(path, |out| out.write_all(bytes))?;
    pending.commit(overwrite).map(|()| Answer::Saved)
}

fn load(name: &str, limit: usize) -> io::Result<Answer> {
    let found = fs::metadata(name)?;
    // A pipe or a device may never end, and would hold up every later request.
    if !found.is_file() {
        return Ok(DiskReply::NoFile.into());
    }
    if found.len() > limit as u64 {
        return Ok(DiskReply::TooLarge.into());
    }
    // It may grow while it is read.
    Ok(match text::read_at_most(File::open(name)?, limit as u64)? {
        Some(bytes) => Answer::Loaded(bytes),
        None => DiskReply::TooLarge.into(),
    })
}

fn list(folder: &str) -> io::Result<Answer> {
    let entries = fs::read_dir(folder)?.map(|entry| entry.map(describe));
    let mut entries = entries.collect::<io::Result<Vec<FolderEntry>>>()?;
    entries.sort_unstable();
    Ok(Answer::Listed(entries))
}

/// The folder itself tells an entry's type. Only a link costs another look at the disk.
fn describe(entry: DirEntry) -> FolderEntry {
    let leads_to_folder =
        |kind: fs::FileType| kind.is_dir() || kind.is_symlink() && entry.path().is_dir();
    let is_folder = entry.file_type().is_ok_and(leads_to_folder);
    FolderEntry::new(entry.file_name().to_string_lossy(), is_folder)
}
