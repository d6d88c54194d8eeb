//! A tiny ZX Spectrum-style home computer.

pub mod battleship;
pub mod contest;
mod error;
mod rng;
mod text;

pub use error::{Error, ErrorKind, Result};
