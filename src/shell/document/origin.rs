//! Where a piece of work came from.

use std::io::{self, Read};

use crate::machine::Context;
use crate::shell::load;

#[derive(Clone, Default)]
pub(crate) struct Origin {
    pub(super) name: String,
    pub(super) path: Option<String>,
    /// What that file held, if it is in the format that we write, and so may be written again.
    pub(super) fingerprint: Option<Fingerprint>,
    /// The key of the draft that it was taken from.
    pub(super) draft: Option<String>,
}

impl Origin {
    /// Something that has no file.
    pub(crate) fn named(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            ..Self::default()
        }
    }

    pub(crate) fn file(path: String, fingerprint: Option<Fingerprint>) -> Self {
        Self {
            name: load::file_name(&path).to_owned(),
            path: Some(path),
            fingerprint,
            draft: None,
        }
    }

    /// The same file, which no longer holds this work.
    #[must_use]
    pub(crate) fn detached(&self) -> Self {
        Self {
            fingerprint: None,
            ..self.clone()
        }
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn has_file(&self) -> bool {
        self.path.is_some()
    }

    /// That of its file, or else the working folder.
    pub(crate) fn folder(&self, cx: &Context) -> String {
        match &self.path {
            Some(path) => load::folder_of(&load::absolute(path, cx)),
            None => load::here(cx).to_owned(),
        }
    }
}

/// Enough to tell whether a file still holds the same bytes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Fingerprint {
    pub(super) length: usize,
    checksum: u32,
}

impl Fingerprint {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        let mut fingerprint = Self::default();
        fingerprint.add(bytes);
        fingerprint
    }

    /// Becomes that of whatever is read through the result.
    pub(crate) fn taking(&mut self, input: impl Read) -> impl Read {
        Taking(self, input)
    }

    /// For [`Work::version`](super::Work::version).
    pub(crate) fn number(self) -> u64 {
        (self.length as u64) << 32 | u64::from(self.checksum)
    }

    fn add(&mut self, bytes: &[u8]) {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.checksum);
        hasher.update(bytes);
        (self.length, self.checksum) = (self.length + bytes.len(), hasher.finalize());
    }
}

struct Taking<'a, R>(&'a mut Fingerprint, R);

impl<R: Read> Read for Taking<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1
            .read(buffer)
            .inspect(|&count| self.0.add(&buffer[..count]))
    }
}
