//! BASIC, as a player meets it.

mod keeping;
mod prompt;
mod running;
