//! What is wrong with an input, as a value. The library words it in English, and the screen in the
//! player's language.

use std::fmt::{self, Display};

use super::terms;
use crate::{Error, Language};

pub(crate) type Result<T> = std::result::Result<T, Box<Fault>>;

#[derive(Debug)]
pub(crate) enum Fault {
    Unexpected {
        line: usize,
        wanted: Wanted,
        found: Found,
    },
    /// The input could not be read, or the case does not fit in memory.
    Other(Error),
}

/// What should have come next. Each has a term of `roms/contest/terms.txt`.
#[derive(Debug)]
pub(crate) enum Wanted {
    Thing(&'static str),
    /// The value goes in the term's `{}`.
    With(&'static str, String),
    Between(&'static str, [String; 2]),
    Integer(&'static str),
}

/// What came instead.
#[derive(Debug)]
pub(crate) enum Found {
    /// It is quoted already.
    Word(String),
    /// A term, such as `a draw`.
    Thing(&'static str),
    Twice(usize),
    End,
    /// Saying what was wanted says it all.
    Unsaid,
}

impl Fault {
    pub(crate) fn line(&self) -> Option<usize> {
        match self {
            Self::Unexpected { line, .. } => Some(*line),
            Self::Other(error) => error.line(),
        }
    }
}

impl Wanted {
    pub(crate) fn words(&self, language: Language) -> String {
        let said = |term, values: &[&str]| terms::filled(term, values, language);
        match self {
            Self::Thing(term) => said(term, &[]),
            Self::With(term, value) => said(term, &[value]),
            Self::Between(term, [least, most]) => {
                said("{} ({} to {})", &[&said(term, &[]), least, most])
            }
            Self::Integer(term) => said("{} (a whole number of 64 bits)", &[&said(term, &[])]),
        }
    }
}

impl From<&'static str> for Wanted {
    fn from(term: &'static str) -> Self {
        Self::Thing(term)
    }
}

impl<T: Display> From<(&'static str, T)> for Wanted {
    fn from((term, value): (&'static str, T)) -> Self {
        Self::With(term, value.to_string())
    }
}

/// The end of the sentence that says what was expected.
impl Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word(word) => write!(f, ", found {word}"),
            Self::Thing(term) => write!(f, ", found {term}"),
            Self::Twice(number) => write!(f, ", found {number} twice"),
            Self::End => f.write_str(", but the input ends"),
            Self::Unsaid => Ok(()),
        }
    }
}

impl From<Error> for Box<Fault> {
    fn from(error: Error) -> Self {
        Self::new(Fault::Other(error))
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Unexpected {
                line,
                wanted,
                found,
            } => {
                let wanted = wanted.words(Language::English);
                Self::new(format_args!("expected {wanted}{found}")).at_line(line)
            }
            Fault::Other(error) => error,
        }
    }
}
