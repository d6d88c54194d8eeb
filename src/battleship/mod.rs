//! Battleship: the referee, and a computer opponent that hears only its verdicts.
//!
//! [`judge`] referees a game in the format of Jutge.org's problem P84528, and [`shoot`] offers the
//! opponent over a pair of streams. To play them against each other in code, use [`Sea`] and
//! [`Opponent`]. A sea holds [`Ship`]s of your own. A [`HouseSea`] holds a random fleet, under any
//! [`Rules`].

mod cell_set;
mod clues;
mod count_fleets;
mod eight_bytes;
mod fleet;
mod hard_aim;
mod house_sea;
mod judge;
mod judge_input;
mod opponent;
mod own_fleet;
mod replay;
mod rules;
mod sea;
mod sea_text;
mod shoot;
mod shot;

pub use house_sea::HouseSea;
pub use judge::judge;
pub use opponent::{Level, Opponent};
pub use own_fleet::{FleetError, Ship};
pub use rules::{HouseRule, Rules};
pub use sea::Sea;
pub use shoot::shoot;
pub use shot::{Coord, Verdict};

pub(crate) use cell_set::{CellSet, Heading, SIDE};
pub(crate) use clues::Clues;
pub(crate) use fleet::{Fleet, ship_at};
pub(crate) use hard_aim::{HeatMap, odds};
#[cfg(feature = "cli")]
pub(crate) use house_sea::trial_seed;
pub(crate) use replay::{Replay, Score};
pub(crate) use sea::CellState;
