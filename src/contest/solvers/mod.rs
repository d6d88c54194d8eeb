//! One file a problem. Each `solve` reads one case and returns its answer.
//!
//! The bounds here are far wider than the statements': input is refused only when it has no
//! answer, or would take memory or time out of all proportion. A problem that has a picture on the
//! screen also hands out the steps to its answer.

pub(super) mod acronyms;
pub(super) mod balanced_binary;
pub(super) mod battleship_referee;
pub(super) mod beaks_and_legs;
pub(crate) mod circuit_components;
pub(crate) mod galactic_spiral;
pub(super) mod group_stage;
pub(crate) mod hangman;
pub(crate) mod knockout_stage;
pub(crate) mod magic_squares;
pub(super) mod match_events;
pub(super) mod piano_day;
pub(super) mod property_of_nine;
pub(super) mod rigged_feedback;
pub(super) mod software_projects;
pub(crate) mod temperature_extremes;
pub(crate) mod tic_tac_toe_forever;
pub(super) mod ticket_check;
pub(crate) mod treasure_hunt;
pub(super) mod unique_code;
pub(super) mod world_cup_host;
pub(super) mod world_cup_places;
pub(super) mod worthy_sequence;

/// The most numbers in one list.
const MOST_NUMBERS: usize = 4_000_000;
/// The most names in one list.
const MOST_NAMES: usize = 1 << 20;
/// The most rows, or columns, in a grid.
const LONGEST_SIDE: usize = 2_048;
/// The largest count of anything else. Millions of these add up within 64 bits.
const LARGEST: i64 = 1_000_000_000_000;
