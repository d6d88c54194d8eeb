//! An input with its right output, from the manual or from a folder.

use super::compare::Comparison;
use crate::contest;

pub(crate) struct Case {
    pub(crate) name: String,
    pub(crate) input: String,
    pub(crate) expected: String,
    /// The real judge accepts programs that fail it.
    pub(crate) is_stricter: bool,
    /// What makes a program slow on it.
    pub(crate) trap: Option<String>,
    pub(crate) comparison: Comparison,
}

impl Case {
    /// Too small to be slow.
    pub(crate) fn is_small(&self) -> bool {
        self.input.len() <= 2_000 && self.trap.is_none()
    }

    pub(crate) fn built_in(case: &contest::Case, comparison: Comparison) -> Self {
        Self {
            name: case.name().to_owned(),
            input: case.input().to_owned(),
            expected: case.expected().to_owned(),
            is_stricter: case.is_stricter(),
            trap: case.trap().map(str::to_owned),
            comparison,
        }
    }
}
