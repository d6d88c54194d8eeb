//! The library, through its public API.

mod battleship;
mod contest;
