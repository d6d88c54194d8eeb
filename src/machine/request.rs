//! What a program asks of its host, and what the host answers.

use crate::input::DiskReply;

/// Something that only a host can do. All but `Remember` and `Warn` get one [`Answer`] each, in their order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// Write a file, whole or not at all. The answer is [`Answer::Saved`].
    Save {
        /// The file's name, with its folder if it has one.
        name: String,
        /// What it is to hold.
        bytes: Vec<u8>,
        /// Whether it may replace a file of that name.
        overwrite: bool,
    },
    /// Read a file. The answer is [`Answer::Loaded`].
    Load {
        /// The file's name, with its folder if it has one.
        name: String,
        /// A file of more bytes than this is refused, with [`DiskReply::TooLarge`].
        limit: usize,
    },
    /// Name what a folder holds. The answer is [`Answer::Listed`].
    List {
        /// The folder's name; `.` is the present one.
        folder: String,
    },
    /// Keep one value for the next run. It gets no answer.
    Remember {
        /// The value's name.
        key: String,
        /// The new value, or none if it is to be forgotten.
        value: Option<String>,
    },
    /// Tell whoever started the computer of some trouble, off the screen. It gets no answer.
    Warn {
        /// The trouble, in English.
        message: String,
    },
}

impl Request {
    /// Whether the program waits for an [`Answer`] to it.
    pub fn needs_answer(&self) -> bool {
        !matches!(self, Self::Remember { .. } | Self::Warn { .. })
    }
}

/// Tells one request of a machine from all its others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RequestId(pub(super) u64);

/// What came of a [`Request`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// The file is written.
    Saved,
    /// All that the file holds.
    Loaded(Vec<u8>),
    /// All that the folder holds.
    Listed(Vec<FolderEntry>),
    /// It could not be done, for this reason.
    Refused(DiskReply),
}

impl Answer {
    /// The answer without its contents, as an [`Event::Disk`](crate::Event::Disk) carries it.
    pub fn reply(&self) -> DiskReply {
        match self {
            Self::Saved => DiskReply::Saved,
            Self::Loaded(_) => DiskReply::Loaded,
            Self::Listed(_) => DiskReply::Listed,
            Self::Refused(reply) => *reply,
        }
    }
}

/// An answer with no contents.
impl From<DiskReply> for Answer {
    fn from(reply: DiskReply) -> Self {
        match reply {
            DiskReply::Saved => Self::Saved,
            DiskReply::Loaded => Self::Loaded(Vec::new()),
            DiskReply::Listed => Self::Listed(Vec::new()),
            refusal => Self::Refused(refusal),
        }
    }
}

/// A file or a folder, within a folder. Entries sort by name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FolderEntry {
    name: String,
    is_folder: bool,
}

impl FolderEntry {
    /// An entry of this name, which holds no `/`.
    pub fn new(name: impl Into<String>, is_folder: bool) -> Self {
        let name = name.into();
        Self { name, is_folder }
    }

    /// Its name, without that of the folder that it is in.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether it is a folder, or a link to one.
    pub fn is_folder(&self) -> bool {
        self.is_folder
    }
}
