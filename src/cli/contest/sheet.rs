//! A class's marks, as a table for the terminal and as a CSV for a spreadsheet.

use std::io::{self, Write};

use textwrap::core::display_width;

use crate::cli::console;
use crate::judge::case::Case;
use crate::judge::marking::Outcome;
use crate::judge::verdict::Verdict;

/// In English, Spanish and Catalan, for a spreadsheet takes `Julio 2` and `mar-1` for dates.
const MONTHS: &str = "january february march april may june july august september october \
    november december enero febrero marzo abril mayo junio julio agosto septiembre octubre \
    noviembre diciembre gener febrer març maig juny juliol setembre novembre desembre";
const TRUTHS: [&str; 6] = ["true", "false", "verdadero", "falso", "cert", "fals"];

pub(super) struct Row {
    pub(super) student: String,
    pub(super) file: String,
    pub(super) outcome: Outcome,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(in crate::cli) enum Separator {
    #[value(alias = ",")]
    Comma = b',' as isize,
    #[value(alias = ";")]
    Semicolon = b';' as isize,
    Tab = b'\t' as isize,
}

pub(super) fn table(rows: &[Row], cases: usize, out: &mut dyn Write) -> io::Result<()> {
    // A student with one source needs no more than a name.
    let label = |row: &Row| match rows.iter().filter(|it| it.student == row.student).count() {
        1 => one_line(&row.student),
        _ => one_line(&row.file),
    };
    let labels: Vec<String> = rows.iter().map(label).collect();
    let width = labels
        .iter()
        .map(|it| display_width(it))
        .fold("STUDENT".len(), usize::max);
    let heading = format!("{:width$}  VERDICT   PASSED  SLOWEST  NOTE", "STUDENT");
    writeln!(out, "{}", console::paint(console::BOLD, &heading))?;
    for (Row { outcome, .. }, label) in rows.iter().zip(labels) {
        let gap = " ".repeat(width - display_width(&label));
        let (style, verdict) = match outcome.verdict {
            None => (console::YELLOW, "-".to_owned()),
            Some(verdict @ Verdict::Accepted) => (console::GREEN, verdict.to_string()),
            Some(verdict) => (console::RED, verdict.to_string()),
        };
        let verdict = console::paint(style, &format!("{verdict:7}"));
        let passed = format!("{}/{cases}", outcome.passed());
        let (seconds, note) = (outcome.slowest.as_secs_f64(), one_line(&outcome.note));
        let line = format!("{label}{gap}  {verdict}  {passed:>7}  {seconds:5.2} s  {note}");
        writeln!(out, "{}", line.trim_end())?;
    }
    let accepted = rows
        .iter()
        .filter(|row| row.outcome.verdict == Some(Verdict::Accepted));
    writeln!(
        out,
        "\n{} of {} solutions accepted",
        accepted.count(),
        rows.len()
    )
}

/// Every number is whole, since spreadsheets disagree on the decimal sign.
pub(super) fn csv(
    rows: &[Row],
    cases: &[Case],
    separator: Separator,
    out: &mut dyn Write,
) -> io::Result<()> {
    // Without the mark, Excel does not read UTF-8.
    write!(out, "\u{feff}")?;
    let mut csv = csv::WriterBuilder::new()
        .delimiter(separator as u8)
        .from_writer(out);
    let headings = [
        "student",
        "file",
        "verdict",
        "passed",
        "cases",
        "slowest_ms",
        "note",
    ];
    let names = cases.iter().map(|case| case.name.as_str());
    csv.write_record(headings.into_iter().chain(names).map(as_text))?;
    for Row {
        student,
        file,
        outcome,
    } in rows
    {
        let verdict =
            |verdict: Option<&Verdict>| verdict.map(Verdict::to_string).unwrap_or_default();
        // What was not judged has no mark, which is not the same as 0.
        let if_judged = |number: String| outcome.verdict.map(|_| number).unwrap_or_default();
        let summary = [
            as_text(student),
            as_text(file),
            verdict(outcome.verdict.as_ref()),
            if_judged(outcome.passed().to_string()),
            cases.len().to_string(),
            if_judged(outcome.slowest.as_millis().to_string()),
            as_text(&outcome.note),
        ];
        let each = (0..cases.len()).map(|case| verdict(outcome.verdicts.get(case)));
        csv.write_record(summary.into_iter().chain(each))?;
    }
    csv.flush()
}

pub(in crate::cli) fn one_line(text: &str) -> String {
    crate::text::printable(text).replace('\n', "\\n")
}

/// Puts an apostrophe before whatever a spreadsheet would take for a formula, a number, a date or
/// a truth. That holds after a comma or a semicolon too, where it may think that a cell starts.
pub(in crate::cli) fn as_text(text: &str) -> String {
    let text = one_line(text);
    let small = text.to_lowercase();
    let letters = small.replace(|c: char| !c.is_alphabetic(), "");
    let is_month = letters.len() >= 3 && MONTHS.split(' ').any(|it| it.starts_with(&letters));
    let is_misread = text.starts_with(|c: char| !c.is_alphabetic())
        || is_month && text.contains(|c: char| c.is_ascii_digit())
        || TRUTHS.contains(&small.as_str());
    let mut safe = String::from(if is_misread { "'" } else { "" });
    for c in text.chars() {
        if "=+-@".contains(c) && safe.trim_end_matches([' ', '"']).ends_with([',', ';']) {
            safe.push('\'');
        }
        safe.push(c);
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_text() {
        for name in [
            "=1+1", "+34", "-x", "@a", " =1", "007", "1-2", "1e5", "TRUE", "Julio 2",
        ] {
            assert_eq!(as_text(name), format!("'{name}"));
        }
        for name in [
            "",
            "Núria",
            "Julio",
            "student01",
            "Pérez-Gil, Ana",
            "Marcos 2",
        ] {
            assert_eq!(as_text(name), name);
        }
        assert_eq!(as_text("a;=1+1"), "a;'=1+1");
        assert_eq!(as_text("\t=1\n"), r"' =1\n");
    }
}
