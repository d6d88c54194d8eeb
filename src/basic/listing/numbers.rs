//! Numbers in a listing, and the five bytes that they stand for.

use super::escapes;
use crate::basic::number::Number;

/// The number that a text starts with, and its length. It has no value if it is too big.
pub(super) fn decimal(text: &str, rounds_as_typed: bool) -> Option<(Option<Number>, usize)> {
    // An `e` that no exponent follows is not the number's.
    let plain = || {
        text.bytes()
            .take_while(|it| it.is_ascii_digit() || *it == b'.')
            .take(999)
            .count()
    };
    let (typed, length) =
        Number::read(text.as_bytes()).or_else(|| Number::read(&text.as_bytes()[..plain()]))?;
    let nearest = || Number::nearest(text[..length].parse().ok()?).ok();
    Some((
        if rounds_as_typed {
            typed.ok()
        } else {
            nearest()
        },
        length,
    ))
}

/// What follows `BIN`: binary digits, perhaps none, or zmakebas's `0x` and hexadecimal ones.
pub(super) fn binary(text: &str) -> (Option<Number>, usize) {
    let (start, radix) = if text.starts_with("0x") || text.starts_with("0X") {
        (2, 16)
    } else {
        (0, 2)
    };
    let digits = text[start..].chars().map_while(|c| c.to_digit(radix));
    let (value, length) = digits.fold((0.0, start), |(value, length), digit| {
        (value * f64::from(radix) + f64::from(digit), length + 1)
    });
    (Number::nearest(value).ok(), length)
}

/// The value of the `\{=VALUE}` that a text starts with, and its length.
pub(super) fn hidden(text: &str) -> Option<([u8; 5], usize)> {
    let inside = escapes::braced(text.strip_prefix('\\')?)?;
    Some((exact(inside.strip_prefix('=')?)?, inside.len() + 3))
}

/// A decimal, or `0x` and the five bytes themselves.
pub(super) fn exact(text: &str) -> Option<[u8; 5]> {
    match text.strip_prefix("0x") {
        Some(digits) if digits.len() == 10 => {
            let bytes = u64::from_str_radix(digits, 16).ok()?.to_be_bytes();
            bytes.last_chunk().copied()
        }
        _ => {
            let value = text.parse().ok().filter(|it: &f64| it.is_finite())?;
            Number::nearest(value).ok().map(Number::to_bytes)
        }
    }
}

/// The shortest text that [`exact`] reads as these bytes.
pub(super) fn spell_exact(bytes: [u8; 5]) -> String {
    let value = Number::from_bytes(bytes).value();
    let rounded = (0..12).filter_map(|digits| format!("{value:.digits$e}").parse::<f64>().ok());
    let mut decimals = rounded.map(|it| it.to_string());
    let found = decimals.find(|text| exact(text) == Some(bytes));
    found.unwrap_or_else(|| (bytes.iter()).fold("0x".into(), |text, it| format!("{text}{it:02X}")))
}
