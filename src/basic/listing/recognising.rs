//! Telling a listing from other text, even one with mistakes.

use super::rows::rows;
use super::tokenise::is_statement;
use super::{LAST_LINE, headers, labels, line_number, tokenise_line};
use crate::basic::keyword::Keyword;
use crate::basic::origin::Row;
use crate::text;

const ROWS_READ: usize = 20;

/// Whether a text that starts like this is a listing. A maze's title or legend must not pass for one.
pub(in crate::basic) fn recognises(head: &str) -> bool {
    let mut rows = rows(head);
    rows.truncate(ROWS_READ);
    let are_most = |count: usize| 2 * count > rows.len();
    let worded: Vec<&str> = rows.iter().filter_map(after_number).collect();
    let bare = rows.iter().map(|row| row.text.as_str());
    let bare: Vec<&str> = bare.filter(|it| is_statement(it)).collect();
    rows.iter().any(is_sure)
        || are_most(worded.len()) && worded.iter().any(|it| resembles_statement(it))
        || are_most(bare.len()) && (bare.len() > 2 || bare.iter().any(|it| has_signs(it)))
}

/// Whether these rows are to be numbered by us, since they have labels or no numbers.
pub(super) fn is_labelled(rows: &[Row]) -> bool {
    let mut first = rows
        .iter()
        .filter(|row| !headers::is_header(&row.text))
        .take(ROWS_READ);
    let is_numbered = |row: &Row| {
        row.text
            .trim_start()
            .starts_with(|c: char| c.is_ascii_digit())
    };
    rows.iter()
        .any(|row| labels::defined_in(&row.text).is_some())
        || !rows.iter().any(is_numbered) && first.any(|row| is_statement(&row.text))
}

/// Whether what follows a row's first word shows that word to be a damaged number, as in `l0 LET a=1`.
pub(super) fn is_misnumbered(rest: &str) -> bool {
    has_signs(rest) && is_statement(rest)
}

/// A header, a label, or a numbered line that makes sense.
fn is_sure(row: &Row) -> bool {
    let is_word = |name: &str| name.starts_with(char::is_alphabetic);
    row.text.starts_with(headers::OURS)
        || row.text.starts_with("Var ") && row.text.contains(": ")
        || labels::defined_in(&row.text).is_some_and(|(name, _)| is_word(name))
        || matches!(tokenise_line(&row.text), Ok((Some(_), bytes)) if bytes[0] > 127)
}

/// What follows a row's number, if that starts with a letter.
fn after_number(row: &Row) -> Option<&str> {
    let (number, from) = line_number(&row.text, LAST_LINE).ok()?;
    let rest = row.text[from..].trim_start();
    number.and(Some(rest).filter(|it| it.starts_with(char::is_alphabetic)))
}

fn has_signs(text: &str) -> bool {
    text.contains(['"', '“', '='])
}

fn resembles_statement(text: &str) -> bool {
    let word = text.split(|c: char| !c.is_alphabetic()).next();
    let commands = Keyword::ALL.iter().filter(|&&it| it >= Keyword::DefFn);
    let commands: Vec<String> = commands.map(|it| it.spelling().to_lowercase()).collect();
    let nearest = |word| text::nearest(word, commands.iter().map(String::as_str));
    has_signs(text) || word.filter(|it| it.len() > 1).and_then(nearest).is_some()
}
