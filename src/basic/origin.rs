//! Where in its listing each line of a program stood.

use std::fmt::Display;
use std::ops::Range;

use crate::Error;

/// A line of BASIC, which backslashes may have spread over several lines of the file.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) text: String,
    pub(super) first_line: usize,
    /// How many characters come before each further line.
    pub(super) joints: Vec<usize>,
}

impl Row {
    /// The lines of the file that it takes, from 0.
    pub(super) fn span(&self) -> Range<usize> {
        self.first_line - 1..self.first_line + self.joints.len()
    }

    /// The column counts the row's characters, from 1.
    pub(super) fn error_at(&self, column: usize, cause: impl Display) -> Error {
        let passed = self.joints.partition_point(|&it| it < column);
        let before = self.joints[..passed].last().unwrap_or(&0);
        Error::new(cause).at(self.first_line + passed, column - before)
    }
}

/// Where in its file a line of the program stands.
#[derive(Debug)]
pub(super) struct Origin {
    pub(super) row: Row,
    /// For each of the line's bytes, where in the row it came from.
    pub(super) sources: Vec<usize>,
}

impl Origin {
    pub(super) fn line(&self) -> usize {
        self.row.first_line
    }

    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    pub(super) fn error(&self, offset: usize, cause: String) -> Error {
        let at = self.sources.get(offset).copied().unwrap_or_default();
        self.row
            .error_at(self.row.text[..at].chars().count() + 1, cause)
    }
}
