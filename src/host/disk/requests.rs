//! A program's requests, carried out on the real disk.

use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use super::{PendingFile, write_pending};
use crate::input::DiskReply;
use crate::machine::{Answer, FolderEntry, Request};

impl Request {
    /// Carries it out on the real disk, and waits for that. A folder is listed in order of name.
    /// A request to remember has no answer, and is left to a [`Memory`](crate::Memory).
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

pub(super) fn save(path: &Path, bytes: &[u8], overwrite: bool) -> io::Result<Answer> {
    if path.is_file() && !overwrite {
        return Err(ErrorKind::AlreadyExists.into());
    }
    let pending = write_pending(path, |out| out.write_all(bytes))?;
    let commit = if overwrite {
        PendingFile::replace
    } else {
        PendingFile::add
    };
    commit(pending).map(|()| Answer::Saved)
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
    // The file may grow while it is read.
    let mut bytes = Vec::with_capacity(found.len() as usize);
    let most = (limit as u64).saturating_add(1);
    File::open(name)?.take(most).read_to_end(&mut bytes)?;
    Ok(match bytes.len() > limit {
        true => DiskReply::TooLarge.into(),
        false => Answer::Loaded(bytes),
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
