//! A program as a piece of work: out of a file, and back into one.

use crate::basic::BasicFile;
use crate::basic::listing::Source;
use crate::shell::{Fingerprint, Work};
use crate::{Result, tape};

/// A file that has been read.
pub(super) struct Opened {
    pub(super) file: BasicFile,
    pub(super) source: Source,
    /// Only a listing has one: saving over a tape would destroy it.
    pub(super) fingerprint: Option<Fingerprint>,
}

impl Opened {
    pub(super) fn read(bytes: &[u8]) -> Result<Self> {
        let file = BasicFile::read(bytes)?;
        Ok(Self {
            source: Source::new(&file, bytes),
            fingerprint: (!tape::recognises(bytes)).then(|| Fingerprint::of(bytes)),
            file,
        })
    }

    pub(super) fn built_in(listing: &str) -> Self {
        Self::read(listing.as_bytes()).expect("our own listings are tested")
    }

    pub(super) fn empty() -> Self {
        Self {
            file: BasicFile::default(),
            source: Source::of_program(&[]),
            fingerprint: None,
        }
    }
}

impl Work for Source {
    fn version(&self) -> Option<u64> {
        (!self.program().is_empty()).then(|| Fingerprint::of(self.text()).number())
    }

    fn to_bytes(&self) -> Result<Vec<u8>> {
        Ok(self.text().to_vec())
    }
}
