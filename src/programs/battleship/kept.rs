//! A game that was left unfinished, as the computer remembers it. Each kind of game keeps its latest.
//!
//! The text holds the fleets and the shots, and no seed, so a later release may aim otherwise and
//! still take it up. `docs/battleship.md` describes it.

use std::fmt;

use super::mode::Mode;
use crate::battleship::{Coord, Fleet, Rules, Ship};
use crate::machine::Context;

const HEADING: &str = "xagua battleship 1";
/// Far more than anyone fires in a game.
const LONGEST_TEXT: usize = 1 << 20;

/// The games that each seat has won at this sitting.
pub(super) type Tally = [u32; 2];

/// The fleet at which one seat fires, and its shots so far.
pub(super) struct Front {
    pub(super) fleet: Fleet,
    pub(super) shots: Vec<Coord>,
}

pub(super) struct KeptGame {
    pub(super) rules: Rules,
    pub(super) tally: Tally,
    /// The seat that fires next, from 0.
    pub(super) turn: usize,
    pub(super) has_shown_odds: bool,
    /// One for each seat that fires.
    pub(super) fronts: Vec<Front>,
}

fn key(mode: Mode) -> String {
    format!("battleship.game.{}", mode.name())
}

pub(super) fn exists(mode: Mode, cx: &Context) -> bool {
    cx.recall(&key(mode)).is_some()
}

pub(super) fn forget(mode: Mode, cx: &mut Context) {
    cx.forget(&key(mode));
}

impl KeptGame {
    pub(super) fn remember(&self, mode: Mode, cx: &mut Context) {
        cx.remember(&key(mode), &self.to_string());
    }

    /// `None` if there is none, or it is damaged, or from a later release.
    pub(super) fn recall(mode: Mode, cx: &Context) -> Option<Self> {
        let text = cx.recall(&key(mode))?;
        Self::read(text, mode.shooters())
    }

    fn read(text: &str, shooters: usize) -> Option<Self> {
        let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        if text.len() > LONGEST_TEXT || lines.next()? != HEADING {
            return None;
        }
        let mut field = |name: &str| Some(lines.next()?.strip_prefix(name)?.trim());
        let rules = field("rules")?.parse().ok()?;
        let (first, second) = field("wins")?.split_once(' ')?;
        let game = Self {
            rules,
            tally: [first.parse().ok()?, second.parse().ok()?],
            turn: field("turn")?.parse::<usize>().ok()?.checked_sub(1)?,
            has_shown_odds: field("odds")? != "hidden",
            fronts: (0..shooters)
                .map(|_| Front::read(rules, field("fleet")?, field("shots")?))
                .collect::<Option<_>>()?,
        };
        (game.turn < shooters && lines.next().is_none()).then_some(game)
    }
}

impl Front {
    /// A whole, legal fleet, which these shots leave afloat.
    fn read(rules: Rules, ships: &str, shots: &str) -> Option<Self> {
        let mut fleet = Fleet::new(rules);
        for ship in ships.split(',') {
            let cells = ship.parse::<Ship>().ok()?.on_the_sea()?;
            fleet.place(cells).then_some(())?;
        }
        let is_on_the_sea = |at: &Coord| at.is_on_the_sea();
        let shots = (shots.split_whitespace()).map(|call| call.parse().ok().filter(is_on_the_sea));
        let shots: Vec<Coord> = shots.collect::<Option<_>>()?;
        let intact = fleet.cells() - shots.iter().copied().collect();
        (fleet.next_length().is_none() && !intact.is_empty()).then_some(Self { fleet, shots })
    }
}

impl fmt::Display for KeptGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let odds = if self.has_shown_odds {
            "shown"
        } else {
            "hidden"
        };
        let [first, second] = self.tally;
        writeln!(f, "{HEADING}\nrules {}\nwins {first} {second}", self.rules)?;
        writeln!(f, "turn {}\nodds {odds}", self.turn + 1)?;
        for Front { fleet, shots } in &self.fronts {
            let ships = fleet
                .ships()
                .iter()
                .filter_map(|&ship| Ship::of_cells(ship));
            let ships = Vec::from_iter(ships.map(|ship| ship.to_string()));
            write!(f, "fleet {}\nshots", ships.join(", "))?;
            shots.iter().try_for_each(|shot| write!(f, " {shot}"))?;
            writeln!(f)?;
        }
        Ok(())
    }
}
