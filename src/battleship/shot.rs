//! The two halves of a turn: where a shot goes, and what the referee answers.

use std::fmt;
use std::str::FromStr;

use crate::{Error, text};

/// A cell of a sea. It parses from, and prints as, what players call it: the row's letter and the
/// column's number, both counted from `a0` at the top left. Cells sort in reading order.
///
/// ```
/// use xagua::battleship::Coord;
///
/// assert_eq!(Coord::new(1, 12).to_string(), "b12");
/// assert_eq!("B12".parse::<Coord>()?, Coord::new(1, 12));
/// # Ok::<(), xagua::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Coord {
    row: u32,
    column: u32,
}

impl Coord {
    /// One row for each letter.
    pub(crate) const MAX_ROWS: usize = 26;
    pub(crate) const MAX_COLUMNS: usize = 2_000_000;

    /// The cell in this row and column, both counted from 0.
    ///
    /// # Panics
    /// If no sea has such a cell: the largest has 26 rows and 2,000,000 columns.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Self {
        assert!(row < Self::MAX_ROWS && column < Self::MAX_COLUMNS);
        Self {
            row: row as u32,
            column: column as u32,
        }
    }

    /// The row, counted from 0 at the top.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The column, counted from 0 at the left.
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// The cell so many columns to the right and rows down, if any sea has one there.
    pub(crate) fn stepped(self, (columns, rows): (i32, i32)) -> Option<Self> {
        let row = self.row.checked_add_signed(rows)? as usize;
        let column = self.column.checked_add_signed(columns)? as usize;
        (row < Self::MAX_ROWS && column < Self::MAX_COLUMNS).then(|| Self::new(row, column))
    }

    pub(crate) const fn letter(self) -> char {
        (b'a' + self.row as u8) as char
    }
}

impl fmt::Display for Coord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.column)
    }
}

impl FromStr for Coord {
    type Err = Error;

    fn from_str(call: &str) -> Result<Self, Error> {
        let fault = |cause: String| Error::new(format!("{} is {cause}", text::quoted(call)));
        let (letter, digits) = call.trim().split_at_checked(1).unwrap_or_default();
        let digits = digits.trim_start();
        let letter = letter.bytes().find(u8::is_ascii_alphabetic);
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let Some(letter) = letter.filter(|_| is_number) else {
            let cure = "write a row's letter and a column's number, such as b2";
            return Err(fault(format!("not a cell; {cure}")));
        };
        let row = usize::from(letter.to_ascii_lowercase() - b'a');
        match digits.parse() {
            Ok(column) if column < Self::MAX_COLUMNS => Ok(Self::new(row, column)),
            _ => Err(fault(format!(
                "off any sea; the last column is {}",
                Self::MAX_COLUMNS - 1
            ))),
        }
    }
}

/// The referee's answer to a shot. It parses from, and prints as, the Catalan word, and sorts by
/// the harm done.
///
/// ```
/// use xagua::battleship::Verdict;
///
/// assert_eq!("Tocat".parse::<Verdict>()?, Verdict::Hit);
/// assert_eq!(Verdict::Sunk.to_string(), "enfonsat");
/// # Ok::<(), xagua::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Verdict {
    /// `aigua`: open water, or a ship that has already sunk.
    Water,
    /// `tocat`: a ship that stays afloat.
    Hit,
    /// `enfonsat`: a ship's last intact cell.
    Sunk,
}

impl Verdict {
    pub(super) const ALL: [Self; 3] = [Self::Water, Self::Hit, Self::Sunk];

    pub(crate) const fn word(self) -> &'static str {
        match self {
            Self::Water => "aigua",
            Self::Hit => "tocat",
            Self::Sunk => "enfonsat",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}

impl FromStr for Verdict {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self, Error> {
        text::choose("answer", word, &Self::ALL, Self::word)
    }
}
