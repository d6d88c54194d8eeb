//! The library, through its public API.

mod basic;
mod battleship;
mod capture;
mod contest;
mod demos;
mod dice;
mod hardening;
mod host;
mod layers;
mod load;
mod machine;
mod maze;
mod memory;
mod release;
mod screen;
mod screens;
mod script;
mod snapshot;
mod whole_computer;
