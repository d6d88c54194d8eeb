//! The judge: it compiles and runs other people's programs, and says what they came to. It prints
//! nothing, and leaves that to the command.

pub(crate) mod files;

// Running a program, whatever it is for.
pub(crate) mod compile;
mod installation;
mod java;
pub(crate) mod process;
pub(crate) mod runner;
pub(crate) mod solution;
pub(crate) mod source;
pub(crate) mod toolchain;

// A problem and its verdicts.
pub(crate) mod case;
pub(crate) mod clues;
mod compare;
pub(crate) mod export;
mod folder;
pub(crate) mod judging;
mod package;
mod students;
pub(crate) mod task;
mod validator;
pub(crate) mod verdict;

// A class.
mod archive;
pub(crate) mod class;
pub(crate) mod marking;

// Mice and shooters.
pub(crate) mod players;
