//! The reports with which a program stops.

use std::fmt;

/// In the order of their codes, `0` to `R`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Report {
    Ok,
    NextWithoutFor,
    VariableNotFound,
    SubscriptWrong,
    OutOfMemory,
    OutOfScreen,
    NumberTooBig,
    ReturnWithoutGoSub,
    #[expect(dead_code, reason = "it holds its code's place")]
    EndOfFile,
    Stop,
    InvalidArgument,
    IntegerOutOfRange,
    Nonsense,
    BreakRepeats,
    OutOfData,
    InvalidFileName,
    #[expect(dead_code, reason = "it holds its code's place")]
    NoRoomForLine,
    StopInInput,
    ForWithoutNext,
    InvalidDevice,
    InvalidColour,
    Break,
    RamtopNoGood,
    StatementLost,
    InvalidStream,
    FnWithoutDef,
    ParameterError,
    TapeError,
    /// Ours: `USR` has been given an address, and there is no processor to run it.
    MachineCode,
}

const WORDS: [&str; 29] = [
    "OK",
    "NEXT without FOR",
    "Variable not found",
    "Subscript wrong",
    "Out of memory",
    "Out of screen",
    "Number too big",
    "RETURN without GOSUB",
    "End of file",
    "STOP statement",
    "Invalid argument",
    "Integer out of range",
    "Nonsense in BASIC",
    "BREAK - CONT repeats",
    "Out of DATA",
    "Invalid file name",
    "No room for line",
    "STOP in INPUT",
    "FOR without NEXT",
    "Invalid I/O device",
    "Invalid colour",
    "BREAK into program",
    "RAMTOP no good",
    "Statement lost",
    "Invalid stream",
    "FN without DEF",
    "Parameter error",
    "Tape loading error",
    "No machine code",
];

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let code = char::from_digit(*self as u32, 36).unwrap_or('?');
        write!(f, "{} {}", code.to_ascii_uppercase(), WORDS[*self as usize])
    }
}

/// A statement's line, and its number in that line from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    pub(crate) line: u16,
    pub(crate) statement: u8,
}

impl Place {
    /// The line of a command that was typed to be run at once.
    pub(super) const COMMAND: u16 = 0xFFFE;

    pub(super) const fn start_of(line: u16) -> Self {
        Self { line, statement: 0 }
    }

    pub(super) const fn previous(self) -> Self {
        Self {
            statement: self.statement.saturating_sub(1),
            ..self
        }
    }

    pub(super) const fn next(self) -> Self {
        Self {
            statement: self.statement.saturating_add(1),
            ..self
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = if self.line == Self::COMMAND {
            0
        } else {
            self.line
        };
        write!(f, "{line}:{}", self.statement)
    }
}
