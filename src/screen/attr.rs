//! Colours, and the attribute byte that gives a cell two of them.

use std::fmt;
use std::str::FromStr;

use crate::{Error, Result, text};

/// The Spectrum's eight colours, numbered as on its keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Color {
    Black,
    Blue,
    Red,
    Magenta,
    Green,
    Cyan,
    Yellow,
    White,
}

impl Color {
    /// All eight, from darkest to lightest.
    pub const ALL: [Self; 8] = [
        Self::Black,
        Self::Blue,
        Self::Red,
        Self::Magenta,
        Self::Green,
        Self::Cyan,
        Self::Yellow,
        Self::White,
    ];

    pub(crate) const fn name(self) -> &'static str {
        [
            "black", "blue", "red", "magenta", "green", "cyan", "yellow", "white",
        ][self as usize]
    }

    /// The colour as `0xRRGGBB` in Fuse's palette. Its number's bits are green, red and blue.
    pub const fn rgb(self, bright: bool) -> u32 {
        let number = self as u32;
        let channels = (number >> 1 & 1) << 16 | (number >> 2) << 8 | number & 1;
        channels * if bright { 0xFF } else { 0xC0 }
    }
}

/// Its name, in lower case.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Color {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        text::choose("colour", name.trim(), &Self::ALL, Self::name)
    }
}

/// A cell's colours: FLASH in bit 7, BRIGHT in bit 6, then three bits each of PAPER and INK.
///
/// ```
/// use xagua::{Attr, Color};
///
/// let alarm = Attr::new(Color::White, Color::Red).bright().flashing();
/// assert_eq!(alarm.byte(), 0b11_010_111);
/// assert_eq!(alarm.to_string(), "flashing bright white on red");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Attr(u8);

impl Attr {
    const BRIGHT: u8 = 0x40;
    const FLASH: u8 = 0x80;

    /// Ink on paper, neither bright nor flashing.
    pub const fn new(ink: Color, paper: Color) -> Self {
        Self((paper as u8) << 3 | ink as u8)
    }

    /// The attribute that this byte of screen memory stands for.
    pub const fn from_byte(byte: u8) -> Self {
        Self(byte)
    }

    /// The byte in screen memory.
    pub const fn byte(self) -> u8 {
        self.0
    }

    /// The same colours, both bright.
    #[must_use]
    pub const fn bright(self) -> Self {
        Self(self.0 | Self::BRIGHT)
    }

    /// The same colours, changing places every 16 ticks.
    #[must_use]
    pub const fn flashing(self) -> Self {
        Self(self.0 | Self::FLASH)
    }

    /// The same with another ink.
    #[must_use]
    pub const fn with_ink(self, ink: Color) -> Self {
        Self(self.0 & !0x07 | ink as u8)
    }

    /// The same with another paper.
    #[must_use]
    pub const fn with_paper(self, paper: Color) -> Self {
        Self(self.0 & !0x38 | (paper as u8) << 3)
    }

    /// The same with ink and paper exchanged.
    #[must_use]
    pub const fn inverse(self) -> Self {
        self.with_ink(self.paper()).with_paper(self.ink())
    }

    /// The colour of set pixels.
    pub const fn ink(self) -> Color {
        Color::ALL[self.0 as usize & 7]
    }

    /// The colour of clear pixels.
    pub const fn paper(self) -> Color {
        Color::ALL[self.0 as usize >> 3 & 7]
    }

    /// Whether BRIGHT is on.
    pub const fn is_bright(self) -> bool {
        self.0 & Self::BRIGHT != 0
    }

    /// Whether FLASH is on.
    pub const fn is_flashing(self) -> bool {
        self.0 & Self::FLASH != 0
    }
}

/// Black on white, as a Spectrum starts.
impl Default for Attr {
    fn default() -> Self {
        Self::new(Color::Black, Color::White)
    }
}

/// As in `yellow on blue`, after `flashing` and `bright` if they are on.
impl fmt::Display for Attr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let flashing = if self.is_flashing() { "flashing " } else { "" };
        let bright = if self.is_bright() { "bright " } else { "" };
        f.pad(&format!(
            "{flashing}{bright}{} on {}",
            self.ink(),
            self.paper()
        ))
    }
}

impl FromStr for Attr {
    type Err = Error;

    fn from_str(words: &str) -> Result<Self> {
        let malformed = || {
            let found = text::quoted(words);
            Error::new(format!(
                "expected colours such as `bright red on black`, found {found}"
            ))
        };
        let lower = words.to_ascii_lowercase();
        let [effects @ .., ink, "on", paper] = &lower.split_whitespace().collect::<Vec<_>>()[..]
        else {
            return Err(malformed());
        };
        let plain = Self::new(ink.parse()?, paper.parse()?);
        effects
            .iter()
            .try_fold(plain, |attr, &effect| match effect {
                "bright" => Ok(attr.bright()),
                "flashing" => Ok(attr.flashing()),
                _ => Err(malformed()),
            })
    }
}
