//! The languages that the computer's screens are written in.

use std::fmt;
use std::str::FromStr;

use crate::{Error, Result, text};

/// A language for the screen. It is written and read as its code: `en`, `ca` or `es`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Language {
    #[default]
    English,
    Catalan,
    Spanish,
}

impl Language {
    /// Every language.
    pub const ALL: &[Self] = &[Self::English, Self::Catalan, Self::Spanish];

    /// Its two letters in ISO 639.
    pub const fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Catalan => "ca",
            Self::Spanish => "es",
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(code: &str) -> Result<Self> {
        text::choose("language", code, Self::ALL, Self::code)
    }
}
