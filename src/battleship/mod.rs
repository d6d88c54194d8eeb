//! Battleship: the referee, and a computer opponent that hears only its verdicts.
//!
//! [`judge`] referees a game in the format of Jutge.org's problem P84528, and [`shoot`] offers the
//! opponent over a pair of streams. To play them against each other in code, use [`Sea`] and
//! [`Opponent`].

mod admiral;
mod census;
mod chart;
mod fleet;
mod judge;
mod lanes;
mod opponent;
mod reader;
mod replay;
mod sea;
mod shoot;
mod shot;
mod squares;

pub use judge::judge;
pub use opponent::{Level, Opponent};
pub use sea::Sea;
pub use shoot::shoot;
pub use shot::{Coord, Verdict};

pub(crate) use admiral::{Map, odds};
pub(crate) use chart::Chart;
pub(crate) use fleet::{Fleet, LENGTHS, ship_at};
pub(crate) use replay::{Replay, Score};
pub(crate) use sea::Spot;
pub(crate) use squares::{Heading, SIDE, Squares};
