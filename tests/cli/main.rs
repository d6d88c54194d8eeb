//! The `xagua` command, run as a user runs it.

mod basic_files;
mod battleship;
mod computer;
mod contest;
mod contest_check;
mod contest_class;
mod maze;
mod opening;
#[cfg(unix)]
mod outputs;
mod run;
mod scen;
mod screen;
