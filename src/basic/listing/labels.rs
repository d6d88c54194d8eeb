//! Listings with labels in place of line numbers, in zmakebas's notation. `@name:` at the start of
//! a row names the next line, and `@name` stands for that line's number.

use std::collections::BTreeMap;

/// The lines are numbered as zmakebas numbers them.
const FIRST_LINE: u16 = 10;
const STEP: u16 = 2;
const LONGEST_NAME: usize = 64;

#[derive(Default)]
pub(super) struct Labels(pub(super) BTreeMap<String, u16>);

/// The label that a text starts by defining, and where that ends.
pub(super) fn defined_in(text: &str) -> Option<(&str, usize)> {
    let (name, rest) = text.trim_start().strip_prefix('@')?.split_once(':')?;
    let is_name = (1..=LONGEST_NAME).contains(&name.len()) && !name.contains(char::is_whitespace);
    is_name.then_some((name, text.len() - rest.len()))
}

/// Where a row's labels end.
pub(super) fn head_of(text: &str) -> usize {
    let mut head = 0;
    while let Some((_, end)) = defined_in(&text[head..]) {
        head += end;
    }
    text.len() - text[head..].trim_start().len()
}

/// The number that a line gets if it has none of its own.
pub(super) fn implied(previous: Option<u16>) -> u16 {
    previous.map_or(FIRST_LINE, |it| (it / STEP + 1) * STEP)
}

impl Labels {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The number of the longest label that a text starts with, and the length with its `@`.
    pub(super) fn find(&self, text: &str) -> Option<(u16, usize)> {
        let rest = text.strip_prefix('@')?;
        (1..=LONGEST_NAME).rev().find_map(|length| {
            let (name, after) = rest.split_at_checked(length)?;
            let is_whole = !after.starts_with(|c: char| c.is_alphanumeric() || c == '_');
            Some((*self.0.get(name).filter(|_| is_whole)?, length + 1))
        })
    }

    /// A line as we spell it, with labels for the numbers that it jumps to.
    pub(super) fn put_into(&self, spelt: &str) -> String {
        let labelled = |statement: &str| {
            let (start, number) = statement.rsplit_once(' ')?;
            let number: u16 = number.parse().ok()?;
            let jumps = ["GO TO", "GO SUB", "RESTORE", "RUN"]
                .iter()
                .any(|it| start.ends_with(it));
            let (name, _) = self.0.iter().find(|it| jumps && *it.1 == number)?;
            Some(format!("{start} @{name}"))
        };
        let spelt = spelt.replace('@', "\\@");
        let mut quotes = 0;
        let statements = spelt.split(':').map(|statement| {
            quotes += statement.matches('"').count();
            let labelled = labelled(statement).filter(|_| quotes % 2 == 0);
            labelled.unwrap_or_else(|| statement.to_owned())
        });
        statements.collect::<Vec<String>>().join(":")
    }
}
