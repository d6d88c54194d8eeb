//! The disk as one test sees it. What the test saves stays in memory, so it destroys no file, meets
//! no other test, and passes the second time as it did the first.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::cli::console::in_real_folder;
use crate::{Answer, DiskReply, FolderEntry, Request};

#[derive(Default)]
pub(super) struct Disk(BTreeMap<PathBuf, Vec<u8>>);

impl Disk {
    pub(super) fn serve(&mut self, request: &Request) -> Option<Answer> {
        Some(match request {
            Request::Save {
                name,
                bytes,
                overwrite,
            } => match in_real_folder(name) {
                Some(path) if !overwrite && (path.exists() || self.0.contains_key(&path)) => {
                    DiskReply::Exists.into()
                }
                Some(path) => {
                    self.0.insert(path, bytes.clone());
                    Answer::Saved
                }
                None => DiskReply::NoFolder.into(),
            },
            Request::Load { name, limit } => {
                match in_real_folder(name).and_then(|it| self.0.get(&it)) {
                    Some(bytes) if bytes.len() > *limit => DiskReply::TooLarge.into(),
                    Some(bytes) => Answer::Loaded(bytes.clone()),
                    None => request.serve()?,
                }
            }
            Request::List { folder } => match request.serve()? {
                Answer::Listed(mut entries) => {
                    let folder = Path::new(folder).canonicalize().ok();
                    let saved = self.0.keys().filter(|it| it.parent() == folder.as_deref());
                    let names = saved.filter_map(|it| it.file_name()?.to_str());
                    entries.extend(names.map(|name| FolderEntry::new(name, false)));
                    entries.sort_unstable();
                    entries.dedup();
                    Answer::Listed(entries)
                }
                refusal => refusal,
            },
            Request::Remember { .. } | Request::Warn { .. } => return None,
        })
    }
}
