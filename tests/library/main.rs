//! The library, through its public API.

mod basic;
mod battleship;
mod capture;
mod contest;
mod demos;
mod dice;
mod first_minutes;
mod hardening;
mod host;
mod layers;
mod load;
mod lost_work;
mod machine;
mod manual;
mod maze;
mod memory;
mod programs;
mod release;
mod screen;
mod screens;
mod script;
mod snapshot;
mod whole_computer;
