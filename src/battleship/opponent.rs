//! The computer player. It has [`Clues`] and never sees a [`Sea`](super::Sea), so it cannot peek.

use std::fmt;
use std::str::FromStr;

use super::cell_set::CellSet;
use super::clues::Clues;
use super::count_fleets::{self, Effort};
use super::{Coord, Rules, Ship, Verdict, hard_aim};
use crate::rng::Rng;
use crate::{Error, Result, text};

/// How often, in a hundred shots, the easy opponent remembers to finish a ship that it has hit.
const EASY_ATTENTION: usize = 50;

/// How well an [`Opponent`] plays; a weaker level is less. It parses from, and prints as, its name
/// in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// Fires at random, and only now and then comes back to a ship that it has hit.
    Easy,
    /// Hunts on a checkerboard, follows a line of hits, and skips the water around wrecks.
    Normal,
    /// Weighs the whole fleets that fit the verdicts so far.
    Hard,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        text::choose("level", name, Self::ALL, Self::name)
    }
}

/// The computer's side of one game on the 10 x 10 sea.
///
/// It is told the verdicts and nothing else. Its work is counted and not timed, so the same seed and
/// verdicts give the same shots everywhere.
///
/// ```
/// use xagua::battleship::{HouseSea, Level, Opponent, Rules};
///
/// let mut sea = HouseSea::random(Rules::CLASSIC, 1);
/// let mut opponent = Opponent::new(Level::Hard, 2);
/// while let Some(shot) = opponent.shot() {
///     opponent.hear(sea.fire(shot))?;
/// }
/// assert_eq!(sea.afloat(), 0);
/// # Ok::<(), xagua::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Opponent {
    level: Level,
    clues: Clues,
    rng: Rng,
    shot: Option<Coord>,
}

impl Opponent {
    /// An opponent with its first shot ready.
    pub fn new(level: Level, seed: u64) -> Self {
        Self::with_rules(level, Rules::CLASSIC, seed)
    }

    /// An opponent for a game under house rules, such as a [`HouseSea`](super::HouseSea) referees.
    pub fn with_rules(level: Level, rules: Rules, seed: u64) -> Self {
        Self::knowing(level, Clues::new(rules), seed)
    }

    /// An opponent that takes over in mid-game. Some fleet fits the clues.
    pub(crate) fn knowing(level: Level, clues: Clues, seed: u64) -> Self {
        let mut opponent = Self {
            level,
            clues,
            rng: Rng::new(seed),
            shot: None,
        };
        opponent.shot = opponent.aim();
        opponent
    }

    /// The shot that awaits a verdict, or `None` once the whole fleet is sunk.
    pub fn shot(&self) -> Option<Coord> {
        self.shot
    }

    /// Takes the verdict on [`shot`](Self::shot), and aims the next.
    ///
    /// # Errors
    /// If no legal fleet could have given this verdict after the earlier ones, or if the game is
    /// over. Nothing changes then, so the right verdict may still be given. Where ships may touch,
    /// a sinking that could be any of several ships needs [`hear_sunk`](Self::hear_sunk).
    pub fn hear(&mut self, verdict: Verdict) -> Result<()> {
        let is_in_doubt = |shot| verdict == Verdict::Sunk && self.clues.sinkable(shot).len() > 1;
        if let Some(shot) = self.shot.filter(|&shot| is_in_doubt(shot)) {
            return Err(Error::new(format!(
                "several ships could have sunk at {shot}; say which one did"
            )));
        }
        self.learn(verdict, |clues, shot| clues.note(shot, verdict))
    }

    /// Takes the news that [`shot`](Self::shot) sank this ship, and aims the next.
    ///
    /// # Errors
    /// As for [`hear`](Self::hear).
    pub fn hear_sunk(&mut self, ship: Ship) -> Result<()> {
        self.learn(format_args!("{} {ship}", Verdict::Sunk), |clues, shot| {
            (ship.on_the_sea()).is_some_and(|wreck| clues.note_wreck(shot, wreck))
        })
    }

    fn learn(
        &mut self,
        answer: impl fmt::Display,
        note: impl Fn(&mut Clues, Coord) -> bool,
    ) -> Result<()> {
        let Some(shot) = self.shot else {
            return Err(Error::new("the whole fleet is already sunk"));
        };
        let mut clues = self.clues.clone();
        if !(note(&mut clues, shot) && count_fleets::any_fleet_fits(&clues)) {
            let fleet = clues.rules.describe_fleet();
            return Err(Error::new(format!(
                "no fleet answers `{answer}` at {shot} after the earlier answers; {fleet}"
            )));
        }
        self.clues = clues;
        self.shot = self.aim();
        Ok(())
    }

    fn aim(&mut self) -> Option<Coord> {
        let (clues, rng) = (&self.clues, &mut self.rng);
        if clues.afloat.is_empty() {
            return None;
        }
        let targets = match self.level {
            Level::Easy if !clues.hits.is_empty() && rng.chance(EASY_ATTENTION) => {
                first_with_cells([clues.leads(), clues.beside_hits()])
            }
            Level::Easy => !clues.fired(),
            Level::Normal => hunter_targets(clues, rng),
            Level::Hard => hard_aim::targets(clues, rng),
        };
        rng.pick(&Vec::from_iter(targets.cells()))
    }
}

/// The leads, or else one colour of the checkerboard, less the cells where no ship can be. Ships
/// that touch can outlast the leads, and those of one cell the checkerboard.
fn hunter_targets(clues: &Clues, rng: &mut Rng) -> CellSet {
    let is_dark = |cell: &Coord| (cell.row() + cell.column()).is_multiple_of(2);
    let wishes = if clues.hits.is_empty() {
        [
            clues.unknown().cells().filter(is_dark).collect(),
            clues.unknown(),
        ]
    } else {
        [clues.leads(), clues.beside_hits()]
    };
    first_with_cells(wishes.into_iter().map(|wanted| {
        let positions = count_fleets::positions(clues, wanted, Effort::quick(0), rng);
        (positions.iter()).fold(CellSet::NONE, |all, position| {
            all | (position.ship & wanted)
        })
    }))
}

fn first_with_cells(sets: impl IntoIterator<Item = CellSet>) -> CellSet {
    (sets.into_iter().find(|set| !set.is_empty())).unwrap_or_default()
}
