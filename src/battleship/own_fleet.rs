//! A sea made from ships that the caller places, and the reasons for refusing them.

use std::fmt;
use std::str::FromStr;

use super::cell_set::{CellSet, Heading};
use super::fleet::ship_at;
use super::rules::CLASSIC_FLEET;
use super::{Coord, Sea};
use crate::{Error, text};

/// A straight ship, for [`Sea::with_ships`]. It parses from, and prints as, its first cell, its
/// heading and its length.
///
/// ```
/// use xagua::battleship::{Coord, Ship};
///
/// assert_eq!("b2 down 3".parse::<Ship>()?, Ship::down(Coord::new(1, 2), 3));
/// # Ok::<(), xagua::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Ship {
    stern: Coord,
    heading: Heading,
    length: usize,
}

impl Ship {
    /// A ship of `length` cells that starts at `first` and runs to the right.
    pub const fn across(first: Coord, length: usize) -> Self {
        Self::new(first, Heading::Across, length)
    }

    /// A ship of `length` cells that starts at `first` and runs downwards.
    pub const fn down(first: Coord, length: usize) -> Self {
        Self::new(first, Heading::Down, length)
    }

    const fn new(stern: Coord, heading: Heading, length: usize) -> Self {
        Self {
            stern,
            heading,
            length,
        }
    }

    /// Its cells in reading order, as far as the largest sea reaches.
    pub fn cells(self) -> impl Iterator<Item = Coord> {
        let step = match self.heading {
            Heading::Across => (1, 0),
            Heading::Down => (0, 1),
        };
        std::iter::successors(Some(self.stern), move |at| at.stepped(step)).take(self.length)
    }

    /// The ship that covers these cells, which lie in a line.
    pub(crate) fn of_cells(ship: CellSet) -> Option<Self> {
        Some(Self::new(ship.cells().next()?, ship.heading(), ship.len()))
    }

    /// Its cells, if it has any and all of them are on the game's sea.
    pub(crate) fn on_the_sea(self) -> Option<CellSet> {
        (self.length > 0 && self.cells().all(Coord::is_on_the_sea))
            .then(|| ship_at(self.stern, self.length, self.heading))
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!(
            "{} {} {}",
            self.stern,
            self.heading.name(),
            self.length
        ))
    }
}

impl FromStr for Ship {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self, Error> {
        let not_a_ship = || {
            let typed = text::quoted(typed);
            Error::new(format!(
                "{typed} is not a ship; write its first cell, heading and length, such as b2 down 3"
            ))
        };
        let [stern, heading, length] = Vec::from_iter(typed.split_whitespace().take(4))[..] else {
            return Err(not_a_ship());
        };
        Ok(Self::new(
            stern.parse()?,
            text::choose("heading", heading, &Heading::BOTH, Heading::name)?,
            length.parse().map_err(|_| not_a_ship())?,
        ))
    }
}

/// Why [`Sea::with_ships`] refuses a fleet. `?` turns it into the crate's [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FleetError {
    /// The fleet has no ship of this one's length, or has them all already.
    Extra(Ship),
    /// Some of this ship lies beyond `j9`.
    OffTheSea(Ship),
    /// These two overlap or touch, if only at a corner. The earlier one comes first.
    Touching(Ship, Ship),
    /// A ship of this length is lacking; the longest, if several are.
    Missing(usize),
}

impl fmt::Display for FleetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const FLEET: &str = "a fleet has ships of 5, 4, 3, 3 and 2 cells";
        match self {
            Self::Extra(ship) => write!(f, "the ship `{ship}` is one too many; {FLEET}"),
            Self::OffTheSea(ship) => {
                write!(
                    f,
                    "the ship `{ship}` is off the sea, which runs from a0 to j9"
                )
            }
            Self::Touching(first, second) => write!(
                f,
                "the ships `{first}` and `{second}` touch; they may not, even at a corner"
            ),
            Self::Missing(length) => write!(f, "a ship of {length} cells is missing; {FLEET}"),
        }
    }
}

impl std::error::Error for FleetError {}

impl From<FleetError> for Error {
    fn from(cause: FleetError) -> Self {
        Self::new(cause)
    }
}

impl Sea {
    /// The game's 10 x 10 sea with ships of one's own, of 5, 4, 3, 3 and 2 cells in any order. An
    /// [`Opponent`](super::Opponent) can play against it. For another size or fleet, parse a `Sea`.
    ///
    /// ```
    /// use xagua::battleship::{FleetError, Level, Opponent, Sea, Ship};
    ///
    /// let ships = [
    ///     Ship::across("a0".parse()?, 5),
    ///     Ship::down("c9".parse()?, 4),
    ///     Ship::across("e2".parse()?, 3),
    ///     Ship::down("h0".parse()?, 3),
    ///     Ship::across("j7".parse()?, 2),
    /// ];
    /// assert_eq!(Sea::with_ships(&ships[..4]), Err(FleetError::Missing(2)));
    ///
    /// let (mut sea, mut opponent) = (Sea::with_ships(&ships)?, Opponent::new(Level::Normal, 1));
    /// while let Some(shot) = opponent.shot() {
    ///     opponent.hear(sea.fire(shot))?;
    /// }
    /// assert_eq!(sea.afloat(), 0);
    /// # Ok::<(), xagua::Error>(())
    /// ```
    ///
    /// # Errors
    /// The fault of the first ship that has one. A ship is `Missing` only if all the others are
    /// fine, so a fleet can be checked while it is being placed.
    pub fn with_ships(ships: &[Ship]) -> Result<Self, FleetError> {
        let mut missing = CLASSIC_FLEET.to_vec();
        let mut placed: Vec<(Ship, CellSet)> = Vec::new();
        for &ship in ships {
            let slot = missing.iter().position(|&length| length == ship.length);
            missing.remove(slot.ok_or(FleetError::Extra(ship))?);
            let cells = ship.on_the_sea().ok_or(FleetError::OffTheSea(ship))?;
            if let Some(&(other, _)) = placed.iter().find(|(_, other)| other.meets(cells.grown())) {
                return Err(FleetError::Touching(other, ship));
            }
            placed.push((ship, cells));
        }
        match missing.first() {
            Some(&length) => Err(FleetError::Missing(length)),
            None => Ok(Self::of_cells(
                placed.iter().flat_map(|(_, cells)| cells.cells()).collect(),
            )),
        }
    }
}
