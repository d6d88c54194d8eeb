//! The Spectrum's character codes, and the Unicode characters that stand for them.

use crate::{Error, Result, tape, text};

pub(super) const END_OF_LINE: u8 = 13;
/// After a number's digits: the five bytes that follow are its value.
pub(super) const NUMBER: u8 = 14;
pub(super) const FIRST_BLOCK: u8 = 128;
pub(super) const FIRST_GRAPHIC: u8 = 144;

/// From code 128, which is blank and so has no character of its own.
const BLOCKS: [char; 16] = [
    ' ', '▝', '▘', '▀', '▗', '▐', '▚', '▜', '▖', '▞', '▌', '▛', '▄', '▟', '▙', '█',
];

/// Our font's letters that a Spectrum lacks: an accent, those that have it, and their plain forms.
const ACCENTED: [(u8, &str, &[u8]); 6] = [
    (b'/', "áéíóúÁÉÍÓÚ", b"aeiouAEIOU"),
    (b'\\', "àèòÀÈÒ", b"aeoAEO"),
    (b':', "ïüÏÜ", b"iuIU"),
    (b'~', "ñÑ", b"nN"),
    (b',', "çÇ", b"cC"),
    (b'^', "¡¿·", b"!?."),
];
const BACKSPACE: u8 = 8;

/// One character of a string. A Spectrum has only the code, and so has whatever needs a byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Character {
    pub(crate) code: u8,
    accent: u8,
}

pub(super) type Text = Vec<Character>;

impl From<u8> for Character {
    fn from(code: u8) -> Self {
        Self { code, accent: 0 }
    }
}

impl Character {
    pub(crate) fn of(character: char) -> Option<Self> {
        code_of(character).map(Self::from).or_else(|| {
            let mut all = Self::all_accented();
            all.find_map(|(it, letter)| (letter == character).then_some(it))
        })
    }

    fn all_accented() -> impl Iterator<Item = (Self, char)> {
        ACCENTED.iter().flat_map(|&(accent, letters, codes)| {
            let characters = codes.iter().map(move |&code| Self { code, accent });
            characters.zip(letters.chars())
        })
    }

    /// The letter that it is, if it has an accent.
    #[inline]
    pub(super) fn accented(self) -> Option<char> {
        if self.accent == 0 {
            return None;
        }
        Self::all_accented().find_map(|(it, letter)| (it == self).then_some(letter))
    }

    pub(super) fn in_capitals(self) -> Self {
        let code = self.code.to_ascii_uppercase();
        Self { code, ..self }
    }

    /// How a program's line holds it. An accent is written as on a typewriter, with a backspace
    /// before its letter, so that a Spectrum shows the plain letter.
    pub(super) fn in_line(self) -> Vec<u8> {
        match self.accent {
            0 => vec![self.code],
            accent => vec![accent, BACKSPACE, self.code],
        }
    }

    /// Takes the first character of some of a line.
    pub(super) fn take(bytes: &mut &[u8]) -> Option<Self> {
        if let [accent, BACKSPACE, code, rest @ ..] = *bytes
            && let (accent, code) = (*accent, *code)
            && (Self { code, accent }).accented().is_some()
        {
            *bytes = rest;
            return Some(Self { code, accent });
        }
        bytes.split_off_first().map(|&code| code.into())
    }
}

/// The characters in some of a line.
pub(super) fn text_in(mut bytes: &[u8]) -> Text {
    std::iter::from_fn(|| Character::take(&mut bytes)).collect()
}

/// The other way round.
pub(super) fn in_line(text: &[Character]) -> Vec<u8> {
    text.iter().flat_map(|it| it.in_line()).collect()
}

/// A character for each code.
pub(super) fn text_of(codes: &[u8]) -> Text {
    codes.iter().map(|&code| code.into()).collect()
}

pub(super) fn codes_of(text: &[Character]) -> Vec<u8> {
    text.iter().map(|it| it.code).collect()
}

/// The code of a character that a Spectrum has. Its `£` is where ASCII has the backtick.
pub(crate) fn code_of(character: char) -> Option<u8> {
    match character {
        ' '..='~' => Some(character as u8),
        '£' => Some(b'`'),
        '↑' => Some(b'^'),
        '©' => Some(127),
        _ => (BLOCKS.iter().zip(FIRST_BLOCK..))
            .find_map(|(&it, code)| (it == character).then_some(code)),
    }
}

/// None for a control code, the blank block, a user's graphic and a keyword.
pub(crate) fn character_of(code: u8) -> Option<char> {
    match code {
        b'`' => Some('£'),
        b' '..=b'~' => Some(code.into()),
        127 => Some('©'),
        129..FIRST_GRAPHIC => Some(BLOCKS[usize::from(code - FIRST_BLOCK)]),
        _ => None,
    }
}

pub(crate) fn name_on_tape(name: &str) -> Result<tape::Name> {
    let codes: Option<Vec<u8>> = name.chars().map(code_of).collect();
    let codes = codes.filter(|it| (1..=size_of::<tape::Name>()).contains(&it.len()));
    codes.map(|it| tape::name(&it)).ok_or_else(|| {
        let name = text::quoted(name);
        Error::new(format!(
            "{name} cannot be a name on tape: that is 1 to 10 of a Spectrum's characters"
        ))
    })
}

pub(crate) fn spelled_name(name: tape::Name) -> String {
    let name = name.map(|code| character_of(code).unwrap_or('?'));
    String::from_iter(name).trim_end().into()
}
