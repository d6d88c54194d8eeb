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
