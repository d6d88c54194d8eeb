//! What the trials of mice and shooters share: running everyone, and the forms of the results.

use std::io::Write;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, bail, ensure};
use serde_json::Value;
use textwrap::core::display_width;

use super::console;
use super::contest::sheet::{Separator, as_text, one_line};
use crate::judge::marking::on_all_cores;
use crate::judge::players::roster::{Player, Roster};
use crate::judge::toolchain::Toolchain;

#[derive(clap::Args)]
pub(super) struct Options {
    /// Print a JSON object for each result, on a line of its own
    #[arg(long)]
    json: bool,
    /// Print a CSV for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// What separates the CSV's columns. With a semicolon, numbers have a decimal comma
    #[arg(long, default_value = "comma", requires = "csv")]
    separator: Separator,
    /// Run the programs with your own rights, even where they could be confined
    #[arg(long)]
    pub(super) unconfined: bool,
}

/// A result's fields, in their order.
pub(super) type Record = Vec<(&'static str, Value)>;

impl Options {
    pub(super) fn wants_table(&self) -> bool {
        !self.json && !self.csv
    }

    /// As JSON or as CSV.
    pub(super) fn print(&self, records: &[Record]) -> Result<()> {
        console::print(|out| {
            if self.csv {
                return self.write_csv(records, out);
            }
            for record in records {
                let fields = record
                    .iter()
                    .map(|(name, value)| format!("\"{name}\":{value}"));
                writeln!(out, "{{{}}}", Vec::from_iter(fields).join(","))?;
            }
            Ok(())
        })
    }

    fn write_csv(&self, records: &[Record], out: &mut dyn Write) -> std::io::Result<()> {
        // Without the mark, Excel does not read UTF-8.
        write!(out, "\u{feff}")?;
        let mut csv = (csv::WriterBuilder::new().delimiter(self.separator as u8)).from_writer(out);
        let has_commas = matches!(self.separator, Separator::Semicolon);
        let cell = |(_, value): &(&str, Value)| match value {
            Value::Null => String::new(),
            Value::String(text) => as_text(text),
            value if has_commas => value.to_string().replace('.', ","),
            value => value.to_string(),
        };
        csv.write_record(records.iter().take(1).flatten().map(|field| field.0))?;
        for record in records {
            csv.write_record(record.iter().map(cell))?;
        }
        csv.flush()
    }
}

/// To two decimals, and with none if it is whole.
pub(super) fn number(value: Option<f64>) -> Value {
    match value.map(|it| (it * 100.0).round() / 100.0) {
        Some(value) if value.fract() == 0.0 => (value as i64).into(),
        value => value.into(),
    }
}

/// The columns `texts` are set to the left, and the others to the right.
pub(super) fn table(heading: &[&str], rows: &[Vec<String>], texts: &[usize]) -> Result<()> {
    let heading = Vec::from_iter(heading.iter().map(|it| it.to_string()));
    let clean = |row: &Vec<String>| Vec::from_iter(row.iter().map(|it| one_line(it)));
    let rows = Vec::from_iter([&heading].into_iter().chain(rows).map(clean));
    let width = |column: usize| rows.iter().map(|row| display_width(&row[column])).max();
    let widths = Vec::from_iter((0..heading.len()).filter_map(width));
    let line = |row: &[String]| {
        let cells = row.iter().enumerate().map(|(column, cell)| {
            let gap = " ".repeat(widths[column] - display_width(cell));
            if texts.contains(&column) {
                format!("{cell}{gap}")
            } else {
                gap + cell
            }
        });
        Vec::from_iter(cells).join("  ").trim_end().to_owned()
    };
    console::print(|out| {
        writeln!(out, "{}", console::paint(console::BOLD, &line(&rows[0])))?;
        rows[1..]
            .iter()
            .try_for_each(|row| writeln!(out, "{}", line(row)))
    })
}

/// Does each job on some core, and tells of each as it ends. A job that fails is tried once more,
/// since the trouble may have been another program's doing.
pub(super) fn run_all<J: Sync, T: Send + Sync>(
    jobs: &[J],
    work: impl Fn(&J) -> Result<T> + Sync,
    name: impl Fn(&J) -> Option<String> + Sync,
) -> Vec<Result<T, String>> {
    let results = Vec::from_iter(jobs.iter().map(|_| OnceLock::new()));
    let done = AtomicUsize::new(0);
    on_all_cores(jobs, |number, job| {
        let result = work(job).or_else(|_| work(job));
        let _ = results[number].set(result.map_err(|error| format!("{error:#}")));
        let done = done.fetch_add(1, Ordering::Relaxed) + 1;
        if let Some(name) = name(job).filter(|_| jobs.len() > 1) {
            console::say(format_args!(
                "{done} of {}: {}",
                jobs.len(),
                one_line(&name)
            ));
        }
    });
    results
        .into_iter()
        .filter_map(OnceLock::into_inner)
        .collect()
}

/// Each entrant, compiled; or the trouble that this machine had with it.
pub(super) fn prepare(roster: &Roster) -> Vec<Result<Player, String>> {
    if !roster.left_out.is_empty() {
        let files = one_line(&roster.left_out.join(", "));
        console::say(format_args!("these files are not players: {files}"));
    }
    let count = roster.entrants.len();
    if count > 1 {
        console::say(format_args!(
            "preparing {count} programs; sources run {}",
            roster.runner.protection
        ));
    }
    run_all(&roster.entrants, |it| it.prepare(&roster.runner), |_| None)
}

/// A program may do as badly as it likes, but a trial that could not measure it has failed.
pub(super) fn check_measured<T>(results: &[Result<T, String>]) -> Result<()> {
    match results.iter().find_map(|it| it.as_ref().err()) {
        Some(trouble) => bail!("not everything was measured: {trouble}"),
        None => Ok(()),
    }
}

/// Writes a first program, in the language of the file's name, and says how to watch it.
pub(super) fn start(file: &Path, [python, java]: [&str; 2], command: &str) -> Result<()> {
    let name = file.display();
    let text = match Toolchain::of_source(file) {
        Some(Toolchain::Python) => python,
        Some(Toolchain::Java) => java,
        _ => bail!("{name}: a starter's name ends in .py or .java, as in Main.py"),
    };
    ensure!(
        file.symlink_metadata().is_err(),
        "{name} already exists, and would be lost; choose another name"
    );
    crate::host::write_file(file, |out| out.write_all(text.as_bytes()))?;
    let name = console::quoted(file);
    console::print(|out| writeln!(out, "Wrote {name}. Watch it: xagua {command} {name}"))
}
