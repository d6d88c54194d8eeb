//! Sheets of text art, the form of `font/` and of a user's own font.
//!
//! A sheet is made of bands: a `>` line of names, then their pictures side by side. A line that
//! starts with `;` is a comment.

use super::sprite::{Sprite, lines};
use crate::{Error, Result};

pub(super) struct Picture<'a> {
    pub(super) name: &'a str,
    /// The line that names it.
    pub(super) line: usize,
    pub(super) sprite: Sprite,
}

impl Picture<'_> {
    /// The character that the name stands for, if it is one character or `U+` and a number.
    pub(super) fn character(&self) -> Option<char> {
        match self.name.strip_prefix("U+") {
            Some(hex) => char::from_u32(u32::from_str_radix(hex, 16).ok()?),
            None => self.name.parse().ok(),
        }
    }
}

pub(super) fn read(sheet: &str) -> Result<Vec<Picture<'_>>> {
    let mut pictures = Vec::new();
    let mut lines = lines(sheet).peekable();
    while let Some((heading, line)) = lines.next() {
        let no_names = || Error::new("expected `>` and the names of the pictures").at_line(line);
        let names = heading.strip_prefix('>').ok_or_else(no_names)?;
        let names: Vec<&str> = names.split_whitespace().collect();
        let mut band = vec![Vec::new(); names.len()];
        while let Some((art, number)) = lines.next_if(|(art, _)| !art.starts_with('>')) {
            let (found, named) = (art.split_whitespace().count(), names.len());
            if found != named {
                let fault =
                    format!("it has rows for {found} pictures, and line {line} names {named}");
                return Err(Error::new(fault).at_line(number));
            }
            for (rows, row) in band.iter_mut().zip(art.split_whitespace()) {
                rows.push((row, number));
            }
        }
        for (name, rows) in names.into_iter().zip(band) {
            let placed = |error: Error| match error.line() {
                Some(_) => error,
                None => error.at_line(line),
            };
            let sprite = Sprite::from_rows(&rows).map_err(placed)?;
            pictures.push(Picture { name, line, sprite });
        }
    }
    Ok(pictures)
}
