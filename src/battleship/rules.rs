//! The house rules: ways in which a game may differ from the classic one.

use std::fmt;
use std::str::FromStr;

use super::CellSet;
use crate::{Error, Result, text};

/// The classic fleet's lengths, in the order in which the ships are placed.
pub(super) const CLASSIC_FLEET: &[usize] = &[5, 4, 3, 3, 2];
const SCHOOL_FLEET: &[usize] = &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1];
pub(super) const MOST_SHIPS: usize = SCHOOL_FLEET.len();

/// One departure from the classic game. It parses from, and prints as, its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum HouseRule {
    /// The fleet of Spanish schools: ships of 4, 3, 3, 2, 2, 2, 1, 1, 1 and 1 cells.
    School,
    /// Ships may touch. The hits no longer tell which ship has sunk, so its wreck is shown.
    Touching,
    /// Whoever hits or sinks a ship fires again.
    Again,
}

impl HouseRule {
    /// Every house rule.
    pub const ALL: &[Self] = &[Self::School, Self::Touching, Self::Again];

    fn name(self) -> &'static str {
        match self {
            Self::School => "school",
            Self::Touching => "touching",
            Self::Again => "again",
        }
    }
}

impl fmt::Display for HouseRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for HouseRule {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        text::choose("house rule", name, Self::ALL, Self::name)
    }
}

/// The house rules in force. They parse from, and print as, their names between commas, or
/// `classic` for none.
///
/// ```
/// use xagua::battleship::{HouseRule, Rules};
///
/// let rules = Rules::CLASSIC.with(HouseRule::Again).with(HouseRule::School);
/// assert_eq!(rules, "school,again".parse()?);
/// assert_eq!(rules.lengths().len(), 10);
/// # Ok::<(), xagua::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules(u8);

impl Rules {
    /// Ships of 5, 4, 3, 3 and 2 cells that never touch, and one shot each in turn.
    pub const CLASSIC: Self = Self(0);

    /// These rules and one more.
    #[must_use]
    pub const fn with(self, rule: HouseRule) -> Self {
        Self(self.0 | 1 << rule as u8)
    }

    /// These rules less one.
    #[must_use]
    pub const fn without(self, rule: HouseRule) -> Self {
        Self(self.0 & !(1 << rule as u8))
    }

    /// Whether this rule is in force.
    pub const fn has(self, rule: HouseRule) -> bool {
        self.0 >> rule as u8 & 1 == 1
    }

    /// The lengths of a fleet's ships, longest first.
    pub const fn lengths(self) -> &'static [usize] {
        if self.has(HouseRule::School) {
            SCHOOL_FLEET
        } else {
            CLASSIC_FLEET
        }
    }

    pub(crate) fn in_force(self) -> impl Iterator<Item = HouseRule> {
        (HouseRule::ALL.iter().copied()).filter(move |&rule| self.has(rule))
    }

    /// The rules that bear on one sea and its shooter, whoever fires next.
    pub(crate) fn of_one_sea(self) -> Self {
        self.without(HouseRule::Again)
    }

    /// The cells that these ships keep every other ship out of.
    #[inline(always)]
    pub(super) fn berth(self, ships: CellSet) -> CellSet {
        if self.has(HouseRule::Touching) {
            ships
        } else {
            ships.grown()
        }
    }

    /// What a fleet is, for a message.
    pub(super) fn describe_fleet(self) -> String {
        let mut lengths = Vec::from_iter(self.lengths().iter().map(usize::to_string));
        let last = lengths.pop().unwrap_or_default();
        let apart = if self.has(HouseRule::Touching) {
            "never overlap"
        } else {
            "never touch, even at a corner"
        };
        let lengths = lengths.join(", ");
        format!("the ships are straight, {lengths} and {last} cells long, and {apart}")
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::CLASSIC => f.pad("classic"),
            _ => f.pad(&Vec::from_iter(self.in_force().map(HouseRule::name)).join(",")),
        }
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(names: &str) -> Result<Self> {
        let names = names.split([',', ';', '+', ' ']);
        names
            .filter(|name| !name.is_empty() && !name.eq_ignore_ascii_case("classic"))
            .try_fold(Self::CLASSIC, |rules, name| Ok(rules.with(name.parse()?)))
    }
}
