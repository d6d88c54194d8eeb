//! A whole listing, which reads back to the bytes that it was written from.

use super::headers::{self, spell_string};
use super::tokenise::Dialect;
use super::{LAST_LINE, spell};
use crate::basic::characters::END_OF_LINE;
use crate::basic::compile::{lines, mistake_in};
use crate::basic::file::{BasicFile, push_line};
use crate::basic::stored::Stored;

impl BasicFile {
    /// A listing that reads back to the same bytes, with the name, start line and variables.
    pub fn to_listing(&self) -> String {
        write(self)
    }
}

/// The lines alone, as a listing that reads back to the same bytes.
pub(crate) fn listing_of(program: &[u8]) -> String {
    let lines = program.to_vec();
    BasicFile {
        lines,
        ..BasicFile::default()
    }
    .to_listing()
}

fn write(file: &BasicFile) -> String {
    let (whole, more_lines) = whole_lines(&file.lines);
    let spelt = |rounds_as_typed| {
        let dialect = Dialect {
            rounds_as_typed,
            ..Dialect::default()
        };
        let spell = |&(number, text)| format!("{number:4} {}\n", spell::exactly(text, dialect));
        whole.iter().map(spell).collect::<String>()
    };
    let (nearest, as_typed) = (spelt(false), spelt(true));
    let is_as_typed = as_typed.len() < nearest.len();
    let is_regular = whole.is_sorted_by(|a, b| a.0 < b.0)
        && whole.iter().all(|&(number, text)| {
            number <= LAST_LINE && text.len() > 1 && mistake_in(text).is_none()
        });

    let mut first = vec![headers::OURS, headers::VERSION];
    first.extend(is_as_typed.then_some(headers::AS_TYPED));
    first.extend((!is_regular).then_some(headers::AS_LISTED));
    let mut rows = vec![first.join(" ")];
    rows.extend(file.name.map(|name| {
        let length = name
            .iter()
            .rposition(|&it| it != b' ')
            .map_or(0, |at| at + 1);
        format!("#program {}", spell_string(&name[..length]))
    }));
    rows.extend(file.start_line.map(|line| format!("Auto {line}")));
    let mut more_variables = &file.variables[..];
    while let Some(text) = take_variable(&mut more_variables) {
        rows.push(format!("Var {text}"));
    }
    for (header, bytes) in [("MoreVars", more_variables), ("MoreLines", more_lines)] {
        rows.extend((!bytes.is_empty()).then(|| format!("{header} {}", spell_string(bytes))));
    }
    rows.push(if is_as_typed { as_typed } else { nearest });
    rows.join("\n")
}

/// The lines that end as they should, and whatever follows them.
fn whole_lines(program: &[u8]) -> (Vec<(u16, &[u8])>, &[u8]) {
    let (mut whole, mut rest) = (Vec::new(), program);
    for (number, text) in lines(program).take_while(|(_, text)| text.ends_with(&[END_OF_LINE])) {
        let mut bytes = Vec::new();
        push_line(&mut bytes, number, text);
        let Some(after) = rest.strip_prefix(&bytes[..]) else {
            break;
        };
        whole.push((number, text));
        rest = after;
    }
    (whole, rest)
}

/// Takes the first variable, if a `Var` can say it exactly.
fn take_variable(bytes: &mut &[u8]) -> Option<String> {
    let text = headers::spell_variable(&Stored::take(&mut { *bytes })?);
    *bytes = bytes.strip_prefix(&headers::variable(&text)?.to_bytes()[..])?;
    Some(text)
}
