//! The crate's one error: a cause in plain words and, where there is one, a place in the input.

use std::{fmt, io};

use crate::text;

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, and where. Its text holds no control codes but line feeds, so it is safe to
/// print whatever the input was.
pub struct Error(Box<Details>);

struct Details {
    kind: ErrorKind,
    reason: Option<Reason>,
    /// What it is about, each followed by a colon.
    subject: String,
    message: String,
    line: Option<usize>,
    column: Option<usize>,
}

/// The broad class of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is malformed, or past a limit.
    Input,
    /// The input is fine, but the screen is not what a script or a golden snapshot expects.
    Mismatch,
    /// Reading or writing failed.
    Io(io::ErrorKind),
}

/// The cause of an [`Error`] as a value, so that a program can put it in its own words, or say how
/// to cure it. The library's messages know nothing of anyone's keys or flags.
///
/// ```
/// use xagua::Reason;
/// use xagua::maze::Maze;
///
/// let mut maze = Maze::new(8, 8)?;
/// let refusal = maze.set_wall(maze.start(), true).unwrap_err();
/// assert_eq!(refusal.reason(), Some(&Reason::WallOnEnd));
/// # Ok::<(), xagua::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// There is not enough memory.
    OutOfMemory,
    /// The input is longer than its limit.
    FileTooLarge {
        /// The limit, in MiB.
        megabytes: u64,
    },
    /// A side of a maze or a picture is longer than its limit.
    SideTooLong {
        /// The limit, in cells or pixels.
        limit: u32,
    },
    /// A side of a maze or a picture is 0.
    NoCells,
    /// A text is not a size such as `31x21`.
    NotASize,
    /// A position is outside the maze.
    OffBoard,
    /// A wall would stand on the start or on a goal.
    WallOnEnd,
    /// A maze of thin walls has no solid cells, so it can neither take one nor be inverted.
    ThinWalls,
    /// The start would be on a wall.
    StartOnWall,
    /// A goal would be on a wall.
    GoalOnWall,
    /// A file does not settle where its ends are.
    UnclearEnds,
    /// A text does not settle which of its characters are walls.
    UnclearWalls,
    /// A text does not settle which of its lines are the maze.
    UnclearRows,
    /// No maze was found in a file.
    NoMaze,
    /// A picture's file is damaged or cut short.
    DamagedPicture,
    /// A picture is in a format that is not read.
    OtherPictureFormat {
        /// Its name, such as `HEIC`.
        format: &'static str,
    },
    /// No Spectrum screen was found in a file.
    NoScreen,
    /// A file's screen needs other hardware than a plain Spectrum, or is kept in a way that is not read.
    OtherScreenFormat {
        /// Its name, such as `ULAplus`.
        format: &'static str,
    },
    /// An input for battleship's judge has a wrong size, row or shot.
    BadFleet,
    /// No problem of the manual has that name, or one near it.
    UnknownProblem,
    /// A file is no golden snapshot, or is one from a later release.
    NotAGolden,
}

impl Error {
    pub(crate) fn new(message: impl fmt::Display) -> Self {
        Self::of_kind(ErrorKind::Input, message)
    }

    pub(crate) fn mismatch(message: impl fmt::Display) -> Self {
        Self::of_kind(ErrorKind::Mismatch, message)
    }

    #[cold]
    pub(crate) fn of_kind(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self(Box::new(Details {
            kind,
            reason: None,
            message: text::printable(&message.to_string()),
            subject: String::new(),
            line: None,
            column: None,
        }))
    }

    pub(crate) fn because(mut self, reason: Reason) -> Self {
        self.0.reason = Some(reason);
        self
    }

    pub(crate) fn at_line(mut self, line: usize) -> Self {
        self.0.line = Some(line);
        self
    }

    pub(crate) fn at(mut self, line: usize, column: usize) -> Self {
        self.0.column = Some(column);
        self.at_line(line)
    }

    /// Puts the subject, usually a file's name, in front of the place and the cause.
    pub(crate) fn about(mut self, subject: impl fmt::Display) -> Self {
        self.0.subject = text::printable(&format!("{subject}: {}", self.0.subject));
        self
    }

    /// The broad class of this error.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Its cause, if that is one that a program might act on.
    pub fn reason(&self) -> Option<&Reason> {
        self.0.reason.as_ref()
    }

    /// The line of the input that is at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    #[cfg(feature = "cli")]
    pub(crate) fn column(&self) -> Option<usize> {
        self.0.column
    }

    /// Without its subject and its place.
    #[cfg(feature = "cli")]
    pub(crate) fn cause(&self) -> &str {
        &self.0.message
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.subject)?;
        match (self.0.line, self.0.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, _) => {}
        }
        f.write_str(&self.0.message)
    }
}

/// The same as `Display`, so that `unwrap` and `?` in a test print a report one can read.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::of_kind(ErrorKind::Io(error.kind()), error)
    }
}
