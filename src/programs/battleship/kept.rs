//! A game that was left unfinished, as its draft holds it.
//!
//! The text holds the fleets and the shots, and no seed, so a later release may aim otherwise and
//! still take it up. `docs/remembering.md` describes it.

use std::fmt;

use super::mode::Mode;
use crate::battleship::{Coord, Fleet, Rules, Sea, Ship};

const HEADING: &str = "xagua battleship 2";
/// It has no `placing`.
const FIRST_HEADING: &str = "xagua battleship 1";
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
    /// Until the firing starts: the fleets so far, of which the last may lack some ships.
    pub(super) placing: Vec<Fleet>,
}

/// How far a game that is not over has got.
pub(super) enum Standing<'a> {
    Placing(&'a Fleet),
    Firing(KeptGame),
    /// A sea from a file, and the count of the shots at it.
    File(&'a Sea, u64),
}

impl KeptGame {
    pub(super) fn new(rules: Rules, tally: Tally) -> Self {
        Self {
            rules,
            tally,
            turn: 0,
            has_shown_odds: false,
            fronts: Vec::new(),
            placing: Vec::new(),
        }
    }

    /// Before the first shot. Each fleet is the one at which that seat fires.
    pub(super) fn starting(
        rules: Rules,
        tally: Tally,
        fleets: impl IntoIterator<Item = Fleet>,
    ) -> Self {
        let front = |fleet| Front {
            fleet,
            shots: Vec::new(),
        };
        Self {
            fronts: fleets.into_iter().map(front).collect(),
            ..Self::new(rules, tally)
        }
    }

    /// `None` if it is damaged, or from a later release.
    pub(super) fn read(draft: &[u8]) -> Option<Self> {
        let text = str::from_utf8(draft)
            .ok()
            .filter(|it| it.len() <= LONGEST_TEXT)?;
        let mut lines = text
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty())
            .peekable();
        lines
            .next()
            .filter(|line| [HEADING, FIRST_HEADING].contains(line))?;
        let mut field =
            |name: &str| Some(lines.next_if(|it| it.starts_with(name))?[name.len()..].trim());
        let rules = field("rules")?.parse().ok()?;
        let (first, second) = field("wins")?.split_once(' ')?;
        let mut game = Self {
            turn: field("turn")?.parse::<usize>().ok()?.checked_sub(1)?,
            has_shown_odds: field("odds")? != "hidden",
            ..Self::new(rules, [first.parse().ok()?, second.parse().ok()?])
        };
        while let Some(ships) = field("placing") {
            game.placing.push(fleet(rules, ships)?);
        }
        while let Some(ships) = field("fleet") {
            game.fronts
                .push(Front::read(rules, ships, field("shots")?)?);
        }
        lines.next().is_none().then_some(game)
    }

    /// Whether a game of this mode can stand so.
    pub(super) fn is_of(&self, mode: Mode) -> bool {
        match (&self.placing[..], self.fronts.len()) {
            ([], fronts) => fronts == mode.shooters() && self.turn < fronts,
            ([_], 0) => mode != Mode::RoyAlone,
            ([first, _], 0) => mode == Mode::Pair && first.next_length().is_none(),
            _ => false,
        }
    }
}

/// The ships so far, if the rules allow them.
fn fleet(rules: Rules, ships: &str) -> Option<Fleet> {
    let mut fleet = Fleet::new(rules);
    for ship in ships.split_terminator(',') {
        let cells = ship.parse::<Ship>().ok()?.on_the_sea()?;
        fleet.place(cells).then_some(())?;
    }
    Some(fleet)
}

fn spelled(fleet: &Fleet) -> String {
    let ships = fleet
        .ships()
        .iter()
        .filter_map(|&ship| Ship::of_cells(ship));
    Vec::from_iter(ships.map(|ship| ship.to_string())).join(", ")
}

impl Front {
    /// A whole, legal fleet, which these shots leave afloat.
    fn read(rules: Rules, ships: &str, shots: &str) -> Option<Self> {
        let fleet = fleet(rules, ships)?;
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
        for fleet in &self.placing {
            writeln!(f, "placing {}", spelled(fleet))?;
        }
        for Front { fleet, shots } in &self.fronts {
            write!(f, "fleet {}\nshots", spelled(fleet))?;
            shots.iter().try_for_each(|shot| write!(f, " {shot}"))?;
            writeln!(f)?;
        }
        Ok(())
    }
}
