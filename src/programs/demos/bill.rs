//! The order of a show: the names of a folder's files, or the lines of its `show.txt`.

use super::acts::{self, Act};
use crate::machine::TICKS_PER_SECOND;
use crate::screen::Screen;
use crate::{Error, Result, shell, text};

pub(super) const FILE: &str = "show.txt";
pub(super) const LARGEST_MIB: u64 = 1;
const HEADING: &str = "# xagua show ";
const VERSION: &str = "1";
const LONGEST_SECONDS: f64 = 86_400.0;
pub(super) const MOST_CAPTION_LINES: usize = 3;
/// Each with its seconds.
const UNITS: [(&str, f64); 2] = [
    ("s sec secs second seconds seg segons segundos", 1.0),
    ("min mins minute minutes minut minuts minuto minutos", 60.0),
];

#[derive(Clone)]
pub(super) enum Piece {
    Act(&'static Act),
    /// A program, and something that is built in for it.
    BuiltIn(String, Option<String>),
    File(String),
}

/// A piece's turn.
#[derive(Clone)]
pub(super) struct Slot {
    pub(super) piece: Piece,
    pub(super) ticks: Option<u64>,
    pub(super) caption: String,
}

impl From<Piece> for Slot {
    fn from(piece: Piece) -> Self {
        Self {
            piece,
            ticks: None,
            caption: String::new(),
        }
    }
}

/// Every file, as people would sort them: in either case, and with 2 before 10.
pub(super) fn of_files(mut files: Vec<String>) -> Vec<Slot> {
    files.sort_by_cached_key(|name| text::natural_order(name));
    files
        .into_iter()
        .map(|name| Piece::File(name).into())
        .collect()
}

/// A slot, a mistake or both for each line. `is_built_in` knows a program, with or without a name.
pub(super) fn read(
    bytes: &[u8],
    files: &[String],
    is_built_in: impl Fn(&str, Option<&str>) -> bool,
) -> Result<Vec<Result<Slot>>> {
    let source = text::composed(&text::read_text(bytes, LARGEST_MIB)?).replace("\r\n", "\n");
    let lines = source
        .split(['\n', '\r'])
        .map(|line| line.trim_matches(is_separator));
    let version = lines.clone().find_map(|line| line.strip_prefix(HEADING));
    if let Some(version) = version.filter(|&it| it != VERSION) {
        return Err(Error::new(format!(
            "it is of version {version}, and this xagua reads version {VERSION}"
        )));
    }
    let lines = (lines.zip(1..)).filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
    let mut all = Vec::new();
    for (line, number) in lines {
        let slot = slot(line, files, &is_built_in);
        let flaw = slot.as_ref().ok().and_then(|it| flaw_in(&it.caption));
        all.extend(
            [slot]
                .into_iter()
                .chain(flaw.map(Err))
                .map(|it| it.map_err(|it| it.at_line(number))),
        );
    }
    Ok(all)
}

fn slot(
    line: &str,
    files: &[String],
    is_built_in: &impl Fn(&str, Option<&str>) -> bool,
) -> Result<Slot> {
    let found = file(line, files).or_else(|| built_in(line, is_built_in));
    let (piece, rest) = found.ok_or_else(|| {
        let line = text::quoted(line);
        Error::new(format!(
            "{line} names no file of this folder and nothing built in"
        ))
    })?;
    let (seconds, caption) = duration(rest).map_or((None, rest), |(it, after)| (Some(it), after));
    if let Some(seconds) = seconds.filter(|it| !(1.0..=LONGEST_SECONDS).contains(it)) {
        return Err(Error::new(format!(
            "a piece lasts 1 to {LONGEST_SECONDS} seconds, and not {seconds}"
        )));
    }
    let caption = caption.trim_start_matches(is_separator);
    let unquoted = caption
        .strip_prefix('"')
        .and_then(|it| it.strip_suffix('"'));
    Ok(Slot {
        piece,
        ticks: seconds.map(|it| (it * f64::from(TICKS_PER_SECOND)) as u64),
        caption: unquoted.unwrap_or(caption).to_owned(),
    })
}

fn flaw_in(caption: &str) -> Option<Error> {
    let is_long = shell::wrap(caption, Screen::COLUMNS).len() > MOST_CAPTION_LINES;
    let cut = || {
        Error::new(format!(
            "the caption is cut after {MOST_CAPTION_LINES} rows"
        ))
    };
    (caption
        .contains(char::REPLACEMENT_CHARACTER)
        .then(text::not_utf8))
    .or(is_long.then(cut))
}

/// The seconds that a text starts with, such as `8`, `8.5s`, `1:30` or `2 min`, and what follows.
fn duration(text: &str) -> Option<(f64, &str)> {
    // A spreadsheet quotes every field. After a space, quotes hold a caption.
    if let Some(field) = text
        .strip_prefix([',', ';'])
        .and_then(|it| it.strip_prefix('"'))
    {
        let (inside, rest) = field.split_once('"')?;
        return duration(inside)
            .filter(|it| it.1.is_empty())
            .map(|it| (it.0, rest));
    }
    // Among semicolons, a comma is a decimal point.
    let points = if text.starts_with(';') { ".,:" } else { ".:" };
    let text = text.trim_start_matches(is_separator);
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || points.contains(c));
    let number = text[..text.len() - rest.len()].replace(',', ".");
    let (minutes, seconds) = number.split_once(':').unwrap_or(("0", &number));
    let seconds = minutes.parse::<f64>().ok()? * 60.0 + seconds.parse::<f64>().ok()?;

    // A unit is in small letters, unlike the start of a caption.
    let (name, after) = word(rest);
    match UNITS
        .iter()
        .find(|(names, _)| names.split(' ').any(|it| it == name))
    {
        Some((_, scale)) => Some((seconds * scale, after)),
        None => rest
            .chars()
            .next()
            .is_none_or(is_separator)
            .then_some((seconds, rest)),
    }
}

/// The longest name that starts the line, so that one with spaces needs no quotes.
fn file<'a>(line: &'a str, files: &'a [String]) -> Option<(Piece, &'a str)> {
    let line = line.trim_start_matches('"').trim_start_matches("./");
    let after = |name: &'a String| {
        let spelt = text::composed(name);
        let (start, rest) = line.split_at_checked(spelt.len())?;
        let ends_there = rest
            .chars()
            .next()
            .is_none_or(|c| c == '"' || is_separator(c));
        (ends_there && start.to_lowercase() == spelt.to_lowercase()).then_some((name, rest))
    };
    let fitting = files.iter().filter_map(after);
    let (name, rest) = fitting.min_by_key(|&(name, rest)| (rest.len(), !line.starts_with(name)))?;
    Some((
        Piece::File(name.clone()),
        rest.strip_prefix('"').unwrap_or(rest),
    ))
}

fn built_in<'a>(
    line: &'a str,
    is_built_in: &impl Fn(&str, Option<&str>) -> bool,
) -> Option<(Piece, &'a str)> {
    let (program, rest) = word(line);
    let (name, after) = word(rest);
    let is_name = name.starts_with(char::is_alphabetic);
    let whole = |name: Option<&str>| Piece::BuiltIn(program.to_owned(), name.map(str::to_owned));
    // One word with prose after it is more likely a title, such as `Night of the mice`.
    let is_alone = rest.is_empty() || name.starts_with('"') || duration(rest).is_some();
    match acts::named(name).filter(|_| program.eq_ignore_ascii_case("demo")) {
        Some(act) => Some((Piece::Act(act), after)),
        None if is_name && is_built_in(program, Some(name)) => Some((whole(Some(name)), after)),
        None if !is_alone => None,
        None if is_built_in(program, None) => Some((whole(None), rest)),
        None => Some((Piece::Act(acts::named(program)?), rest)),
    }
}

/// The first word, and what follows it.
fn word(line: &str) -> (&str, &str) {
    let line = line.trim_start_matches(is_separator);
    line.split_once(is_separator).unwrap_or((line, ""))
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_read_as_people_write_it_or_is_named() {
        let long = format!("a.bas {}", "word ".repeat(30));
        for (line, wanted) in [
            (r#""a.bas","5","Hello""#, "250 Hello"),
            ("a.bas;8,5;Hello", "425 Hello"),
            ("a.bas,8,5 cats", "400 5 cats"),
            ("a.bas 2 min", "6000 "),
            ("a.bas 5 seconds Hello", "250 Hello"),
            ("a.bas 5 Minute Maze", "250 Minute Maze"),
            ("a.bas 5 S'ha acabat", "250 S'ha acabat"),
            (r#"a.bas "3 lives, no mercy""#, "0 3 lives, no mercy"),
            ("a.bas 1:30 Hello", "4500 Hello"),
            (r#"a.bas 9 "Hello""#, "450 Hello"),
            ("a.bas 3D maze", "0 3D maze"),
            ("CAMÍ.bas 5 Cafe\u{301}", "250 Café"),
            ("night 5 Run", "250 Run"),
            ("Night of the mice", "names no file"),
            ("a.bas 5 Caf\u{FFFD}", "not UTF-8"),
            (&long, "cut after 3 rows"),
        ] {
            let is_built_in = |it: &str, name: Option<&str>| it.ends_with("ight") && name.is_none();
            let files = ["a.bas", "cami\u{301}.bas"].map(String::from);
            let all = read(line.as_bytes(), &files, is_built_in).unwrap();
            match all.last().unwrap() {
                Ok(it) => assert_eq!(format!("{} {}", it.ticks.unwrap_or(0), it.caption), wanted),
                Err(error) => assert!(error.to_string().contains(wanted), "{line}: {error}"),
            }
        }
    }
}
