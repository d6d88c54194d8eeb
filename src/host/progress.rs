//! A line on standard error that says how far a slow film has come.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use crate::machine::TICKS_PER_SECOND;
use crate::text::printable;

/// A film that takes less time than this says nothing. A log gets a line this often.
const PATIENCE: Duration = Duration::from_secs(5);
/// A terminal has its one line written again this often.
const RENEWAL: Duration = Duration::from_millis(500);

pub(super) struct Progress {
    ticks: u32,
    due: Instant,
    is_line_open: bool,
}

impl Progress {
    pub(super) fn new() -> Self {
        let is_terminal = io::stderr().is_terminal();
        Self {
            ticks: 0,
            due: Instant::now() + if is_terminal { 2 * RENEWAL } else { PATIENCE },
            is_line_open: false,
        }
    }

    pub(super) fn tick(&mut self, film: &Path) {
        self.ticks += 1;
        if Instant::now() < self.due {
            return;
        }
        self.is_line_open = io::stderr().is_terminal();
        let (start, end, wait) = if self.is_line_open {
            ("\r", "", RENEWAL)
        } else {
            ("", "\n", PATIENCE)
        };
        self.due = Instant::now() + wait;
        let (name, seconds) = (
            printable(&film.to_string_lossy()),
            self.ticks / TICKS_PER_SECOND,
        );
        let length = format!("{}:{:02}", seconds / 60, seconds % 60);
        // The film matters more than the news of it.
        write!(io::stderr(), "{start}xagua: {name}: {length} filmed{end}").ok();
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.is_line_open {
            writeln!(io::stderr()).ok();
        }
    }
}
