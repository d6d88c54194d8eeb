//! BASIC, as a player meets it.

mod keeping;
mod pace;
mod prompt;
mod runaways;
mod running;
