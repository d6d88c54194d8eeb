//! Sinclair BASIC, as a 48K Spectrum runs it, with no ROM and no Z80.
//!
//! A program is kept as the Spectrum keeps it, in 64K of memory that also holds the screen. It is
//! compiled to operations for a stack machine, which can stop between any two of them. Each costs
//! about the time that it takes on a Spectrum, and a frame runs as many as fit in it.

pub(crate) mod characters;
#[cfg(feature = "cli")]
mod check;
mod compile;
mod display;
pub(crate) mod editing;
mod file;
mod keyboard;
mod keyword;
pub(crate) mod listing;
mod memory;
mod number;
mod operation;
mod origin;
mod plus3dos;
mod read;
mod report;
mod run;
mod stored;
mod timing;
mod variables;

pub(crate) use compile::lines;
pub use file::BasicFile;
pub(crate) use keyword::Keyword;
pub(crate) use run::{Ending, Interpreter, Replaced, State, Wanted};

/// What stops a program, as a result.
type Outcome<T = ()> = Result<T, report::Report>;
