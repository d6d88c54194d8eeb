//! The computer player. It has [`Clues`] and never sees a [`Sea`](super::Sea), so it cannot peek.

use std::fmt;
use std::str::FromStr;

use super::cell_set::CellSet;
use super::clues::Clues;
use super::{Coord, Verdict, count_fleets, hard_aim};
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

/// The computer's side of one game on the 10 x 10 sea of [`Sea::random`](super::Sea::random).
///
/// It is told the verdicts and nothing else. Its work is counted and not timed, so the same seed and
/// verdicts give the same shots everywhere.
///
/// ```
/// use xagua::battleship::{Level, Opponent, Sea};
///
/// let (mut sea, mut opponent) = (Sea::random(1), Opponent::new(Level::Hard, 2));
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
        let mut opponent = Self {
            level,
            clues: Clues::default(),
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
    /// over. Nothing changes then, so the right verdict may still be given.
    pub fn hear(&mut self, verdict: Verdict) -> Result<()> {
        let Some(shot) = self.shot else {
            return Err(Error::new("the whole fleet is already sunk"));
        };
        let mut clues = self.clues.clone();
        if !(clues.note(shot, verdict) && count_fleets::any_fleet_fits(&clues)) {
            return Err(Error::new(format!(
                "no fleet answers `{verdict}` at {shot} after the earlier answers; the ships are \
                 straight, 5, 4, 3, 3 and 2 cells long, and never touch, even at a corner"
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
            Level::Easy if !clues.hits.is_empty() && rng.chance(EASY_ATTENTION) => clues.leads(),
            Level::Easy => !clues.fired(),
            Level::Normal => hunter_targets(clues, rng),
            Level::Hard => hard_aim::targets(clues, rng),
        };
        rng.pick(&Vec::from_iter(targets.cells()))
    }
}

/// The leads, or else one colour of the checkerboard, less the cells where no ship can be.
fn hunter_targets(clues: &Clues, rng: &mut Rng) -> CellSet {
    let wanted = match clues.hits.is_empty() {
        true => CellSet::from_iter(
            (clues.unknown().cells()).filter(|cell| (cell.row() + cell.column()) % 2 == 0),
        ),
        false => clues.leads(),
    };
    let positions = count_fleets::positions(clues, wanted, 0, rng);
    (positions.iter()).fold(CellSet::NONE, |all, position| {
        all | (position.ship & wanted)
    })
}
