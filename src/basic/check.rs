//! What can be found wrong with a program without running it.

use std::collections::BTreeSet;

use super::compile::{Mention, lines, mentions_in, mistake_in};
use super::file::BasicFile;
use super::stored::{Stored, Value};
use crate::{Error, text};

impl BasicFile {
    /// Its mistakes, its repeated line numbers, its jumps past the last line, and the first use of
    /// each variable or function that nothing sets, in the order of the file.
    pub(crate) fn into_faults(mut self) -> Vec<Error> {
        let mut faults = std::mem::take(&mut self.mistakes);
        if faults.is_empty() {
            // A tape's lines have not been checked.
            faults.extend(lines(&self.lines).filter_map(|(number, text)| {
                Some(self.fault(number, mistake_in(text)?, "nonsense in BASIC".into()))
            }));
        }
        faults.append(&mut self.repeats);
        faults.extend(self.loose_ends());
        faults.sort_by_key(|it| (it.line(), it.column()));
        faults
    }

    /// The line of its file on which a line of the program starts.
    pub(crate) fn line_in_file(&self, number: u16) -> Option<usize> {
        self.origins.get(&number).map(|it| it.line())
    }

    fn loose_ends(&self) -> Vec<Error> {
        let mentions = lines(&self.lines).flat_map(|(number, text)| {
            (mentions_in(text).into_iter()).map(move |(offset, it)| (number, offset, it))
        });
        let mentions: Vec<(u16, usize, Mention)> = mentions.collect();
        let mut made: BTreeSet<String> = Stored::all(&self.variables).map(spelt).collect();
        for (.., mention) in &mentions {
            match mention {
                Mention::Makes(name) => _ = made.insert(name.clone()),
                Mention::Merges => return Vec::new(),
                _ => {}
            }
        }
        let last = lines(&self.lines).map(|it| it.0).max().unwrap_or(0);
        let mut named = BTreeSet::new();
        let loose = mentions.iter().filter_map(|(number, offset, mention)| {
            let cause = match mention {
                Mention::JumpsTo(line) if *line > last => {
                    format!("line {line} is past the last one, {last}, so the program ends here")
                }
                Mention::Needs(name) if !made.contains(name) && named.insert(name) => {
                    never_made(name, &made)
                }
                _ => return None,
            };
            Some(self.fault(*number, *offset, cause))
        });
        let start = self.start_line.filter(|&it| it > last).map(|line| {
            Error::new(format!(
                "its start line, {line}, is past the last one, {last}"
            ))
        });
        loose.chain(start).collect()
    }

    fn fault(&self, number: u16, offset: usize, cause: String) -> Error {
        match self.origins.get(&number) {
            Some(origin) => origin.error(offset, cause),
            None => Error::new(format!("BASIC line {number}: {cause}")),
        }
    }
}

fn never_made(name: &str, made: &BTreeSet<String>) -> String {
    const LONG: usize = 4;
    /// So that a program with thousands of names is not slow to check.
    const MOST_COMPARED: usize = 200;
    let quoted = text::quoted(name);
    if name.starts_with("FN ") {
        return format!("{quoted} has no DEF FN");
    } else if name.ends_with(')') {
        return format!("{quoted} has no DIM");
    }
    let others = made
        .iter()
        .map(String::as_str)
        .filter(|it| it.len() >= LONG);
    match text::nearest(name, others.take(MOST_COMPARED)).filter(|_| name.len() >= LONG) {
        Some(other) => format!("{quoted} is never set; did you mean `{other}`?"),
        None => format!("{quoted} is never set"),
    }
}

/// As a [`Mention`] spells it.
fn spelt(Stored { name, value }: Stored) -> String {
    let ending = match value {
        Value::Numbers(..) => "()",
        Value::Characters(..) => "$",
        _ => "",
    };
    format!("{}{ending}", String::from_utf8_lossy(&name))
}
