//! How often each line ran over all the tests, in LCOV's format.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, Write};
use std::path::Path;

use super::case::Outcome;
use crate::text::printable;

/// By listing, and by line of its file.
pub(super) struct Coverage<'a>(BTreeMap<&'a Path, BTreeMap<usize, u64>>);

impl<'a> Coverage<'a> {
    pub(super) fn of(outcomes: &'a [Outcome]) -> Self {
        let mut listings = BTreeMap::<&Path, BTreeMap<usize, u64>>::new();
        for (path, lines) in outcomes.iter().filter_map(|it| it.coverage.as_ref()) {
            let totals = listings.entry(path).or_default();
            for (&line, runs) in lines {
                *totals.entry(line).or_default() += runs;
            }
        }
        Self(listings)
    }

    pub(super) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        for (path, lines) in &self.0 {
            let path = printable(&path.to_string_lossy()).replace('\n', " ");
            writeln!(out, "TN:\nSF:{path}")?;
            for (line, runs) in lines {
                writeln!(out, "DA:{line},{runs}")?;
            }
            writeln!(out, "LF:{}\nLH:{}\nend_of_record", lines.len(), hit(lines))?;
        }
        Ok(())
    }
}

fn hit(lines: &BTreeMap<usize, u64>) -> usize {
    lines.values().filter(|&&runs| runs > 0).count()
}

/// A line for each listing.
impl fmt::Display for Coverage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.0.iter().map(|(path, lines)| {
            format!(
                "{}: {} of {} lines ran",
                path.display(),
                hit(lines),
                lines.len()
            )
        });
        match rows.collect::<Vec<String>>().join("\n") {
            rows if rows.is_empty() => {
                f.write_str("no test runs a listing's file, so there is no coverage")
            }
            rows => f.write_str(&rows),
        }
    }
}
