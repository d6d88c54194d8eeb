//! A screen as text that reads well in a diff, and loses nothing.
//!
//! ```text
//! xagua snapshot 1
//! border white
//!
//!  0 |Bon dia!                        | YYYYYYYYkkk... BBBBBBBBwww...
//! ...
//! flash 0,0 1,0
//! tile 3c42818181423c00 5,9 6,9
//! ```
//!
//! Each row has its text, its inks and its papers; capitals are BRIGHT. `flash` lists the cells
//! that flash, and `tile` gives the pixels of cells that hold no character of the built-in font.
//! So a letter in a user's font is in its row, to be read, and in a `tile`, to be compared.

use std::collections::BTreeMap;

use crate::screen::font::FONT;
use crate::screen::{Area, Attr, Cell, Color, Frame, Screen};
use crate::text::quoted;
use crate::{Error, Reason, Result};

const SIGNATURE: &str = "xagua snapshot";
const VERSION: &str = "1";
/// In the order of the colours' numbers; `k` is black.
const LETTERS: &str = "kbrmgcyw";
const CELLS_PER_LINE: usize = 14;
const COLUMNS: usize = Screen::COLUMNS as usize;

pub(crate) fn write(screen: &Screen) -> String {
    let mut out = format!("{SIGNATURE} {VERSION}\nborder {}\n\n", border(screen));
    out += &format!("#   {:34}{:33}paper\n", "text", "ink");
    for number in 0..Screen::ROWS {
        let (text, inks, papers) = (
            screen.row_text(number),
            inks(screen, number),
            papers(screen, number),
        );
        out += &format!("{number:2} |{text}| {inks} {papers}\n");
    }

    let mut lists: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for cell in Area::SCREEN.cells() {
        let mut list = |heading| lists.entry(heading).or_default().push(cell.to_string());
        if screen.attr(cell).is_flashing() {
            list("flash".to_owned());
        }
        if FONT.letters.glyph(screen.character(cell)) != screen.tile(cell) {
            list(format!(
                "tile {:016x}",
                u64::from_be_bytes(screen.tile(cell))
            ));
        }
    }
    if !lists.is_empty() {
        out.push('\n');
    }
    for (heading, cells) in lists {
        out.extend(
            cells
                .chunks(CELLS_PER_LINE)
                .map(|cells| format!("{heading} {}\n", cells.join(" "))),
        );
    }
    out
}

/// One colour, or for stripes each colour with its number of scan lines: `red*8 cyan*7 ...`.
pub(crate) fn border(screen: &Screen) -> String {
    let stripes = screen
        .border()
        .chunk_by(|a, b| a == b)
        .map(|stripe| match stripe.len() {
            Frame::HEIGHT => stripe[0].name().to_owned(),
            lines => format!("{}*{lines}", stripe[0].name()),
        });
    stripes.collect::<Vec<String>>().join(" ")
}

pub(crate) fn inks(screen: &Screen, row: i32) -> String {
    letters(screen, row, Attr::ink)
}

pub(crate) fn papers(screen: &Screen, row: i32) -> String {
    letters(screen, row, Attr::paper)
}

fn letters(screen: &Screen, row: i32, color: fn(Attr) -> Color) -> String {
    let letter = |attr: Attr| {
        let letter = char::from(LETTERS.as_bytes()[color(attr) as usize]);
        if attr.is_bright() {
            letter.to_ascii_uppercase()
        } else {
            letter
        }
    };
    (0..Screen::COLUMNS)
        .map(|column| letter(screen.attr((column, row))))
        .collect()
}

pub(crate) fn read(source: &str) -> Result<Screen> {
    let source = source.replace("\r\n", "\n");
    let lines = source.split(['\n', '\r']).map(str::trim).zip(1..);
    let mut lines = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
    match lines
        .next()
        .and_then(|(line, _)| line.strip_prefix(SIGNATURE))
        .map(str::trim)
    {
        Some(VERSION) => {}
        Some(other) => {
            return Err(Error::new(format!(
                "snapshot format {} needs a newer xagua",
                quoted(other)
            ))
            .because(Reason::NotAGolden));
        }
        None => {
            return Err(
                Error::new(format!("it does not start with `{SIGNATURE} {VERSION}`"))
                    .because(Reason::NotAGolden),
            );
        }
    }
    let (mut screen, mut rows) = (Screen::new(), 0);
    for (line, number) in lines {
        read_line(line, &mut screen, &mut rows).map_err(|error| error.at_line(number))?;
    }
    match rows {
        Screen::ROWS => Ok(screen),
        _ => Err(Error::new(format!("it has {rows} of the screen's 24 rows"))),
    }
}

fn read_line(line: &str, screen: &mut Screen, rows: &mut i32) -> Result<()> {
    let mut words = line.split_whitespace();
    match words.next().unwrap_or_default() {
        "border" => read_border(words, screen),
        "flash" => words.try_for_each(|word| {
            read_cell(word).map(|cell| screen.set_attr(cell, screen.attr(cell).flashing()))
        }),
        "tile" => {
            let pixels = words
                .next()
                .and_then(|hex| u64::from_str_radix(hex, 16).ok());
            let tile = pixels
                .ok_or_else(|| Error::new("a tile is 16 hexadecimal digits"))?
                .to_be_bytes();
            words.try_for_each(|word| {
                read_cell(word).map(|cell| screen.set_tile(cell, tile, screen.attr(cell)))
            })
        }
        number if number.parse() == Ok(*rows) => {
            read_row(line, *rows, screen).ok_or_else(|| {
                Error::new("a row is |32 characters|, then 32 inks and 32 papers from `kbrmgcyw`, in the same letter case")
            })?;
            *rows += 1;
            Ok(())
        }
        other => Err(Error::new(format!(
            "expected row {rows}, `border`, `flash` or `tile`, found {}",
            quoted(other)
        ))),
    }
}

fn read_row(line: &str, row: i32, screen: &mut Screen) -> Option<()> {
    let (text, colors) = line.split_once('|')?.1.rsplit_once('|')?;
    let (inks, papers) = colors.trim().split_once(char::is_whitespace)?;
    let [text, inks, papers] =
        [text, inks, papers.trim()].map(|part| part.chars().collect::<Vec<char>>());
    if [&text, &inks, &papers]
        .iter()
        .any(|part| part.len() != COLUMNS)
    {
        return None;
    }
    let color = |letter: char| Some(Color::ALL[LETTERS.find(letter.to_ascii_lowercase())?]);
    for column in 0..COLUMNS {
        let attr = Attr::new(color(inks[column])?, color(papers[column])?);
        let attr = match (inks[column].is_uppercase(), papers[column].is_uppercase()) {
            (true, true) => attr.bright(),
            (false, false) => attr,
            _ => return None,
        };
        screen.put((column as i32, row), text[column], attr);
    }
    Some(())
}

fn read_border<'a>(stripes: impl Iterator<Item = &'a str>, screen: &mut Screen) -> Result<()> {
    let uneven = || Error::new("the border's stripes must add up to 240 scan lines");
    let mut lines: Vec<Color> = Vec::new();
    for stripe in stripes {
        let (name, count) = match stripe.split_once('*') {
            Some((name, count)) => (name, count.parse().map_err(|_| uneven())?),
            None => (stripe, Frame::HEIGHT),
        };
        if count > Frame::HEIGHT - lines.len() {
            return Err(uneven());
        }
        lines.resize(lines.len() + count, name.parse()?);
    }
    if lines.len() != Frame::HEIGHT {
        return Err(uneven());
    }
    screen.stripe_border(|line| lines[line]);
    Ok(())
}

fn read_cell(word: &str) -> Result<Cell> {
    let cell = word
        .parse()
        .ok()
        .filter(|&cell| Area::SCREEN.contains(cell));
    cell.ok_or_else(|| {
        Error::new(format!(
            "expected a cell from 0,0 to 31,23, found {}",
            quoted(word)
        ))
    })
}
