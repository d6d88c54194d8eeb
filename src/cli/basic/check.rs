//! `xagua basic check`.

use std::path::PathBuf;

use anyhow::Result;

use crate::basic::BasicFile;
use crate::cli::Answer;
use crate::cli::console::{self, Input};
use crate::text::printable;
use crate::{Error, ErrorKind, programs};

#[derive(clap::Args)]
pub(in crate::cli) struct Check {
    /// Listings or tapes, a built-in one's name, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Check {
    pub(super) fn run(self) -> Result<Answer> {
        let mut answer = Answer::Yes;
        for path in &self.files {
            let input = Input::open_or_built_in(Some(path), programs::LISTINGS)?;
            let faults = match BasicFile::read(input.reader) {
                Ok(file) => {
                    super::tell_notes(&input.name, &file);
                    file.into_faults()
                }
                Err(error) if error.kind() == ErrorKind::Input && error.line().is_some() => {
                    vec![error]
                }
                Err(error) => return Err(error.about(input.name).into()),
            };
            console::print_if_read(|out| {
                let mut lines = faults.iter().map(|it| located(&input.name, it));
                lines.try_for_each(|line| writeln!(out, "{line}"))
            })?;
            if !faults.is_empty() {
                answer = Answer::No;
            }
        }
        Ok(answer)
    }
}

/// A fault as compilers write it, so that an editor can go there.
pub(in crate::cli) fn located(file: &str, fault: &Error) -> String {
    let column = fault.column().unwrap_or(1);
    let place = (fault.line()).map_or(String::new(), |line| format!(":{line}:{column}"));
    format!("{}{place}: {}", printable(file), fault.cause())
}
