//! BASIC, as a player meets it.

mod built_in;
mod files;
mod keeping;
mod listings;
mod pace;
mod prompt;
mod runaways;
mod running;
mod statements;
