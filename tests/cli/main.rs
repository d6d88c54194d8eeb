//! The `xagua` command, run as a user runs it.

mod battleship;
mod contest;
mod run;
