//! The `xagua` command, run as a user runs it.

mod basic_files;
mod battleship;
mod computer;
mod contest;
mod maze;
#[cfg(unix)]
mod opening;
mod outputs;
mod run;
mod scen;
