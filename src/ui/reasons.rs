//! An engine's refusal, in the screen's own words.

use super::words::{Phrase, Text};
use crate::{Error, Reason};

/// One that has no words of its own here keeps the engine's English.
pub(crate) fn why(error: &Error) -> Phrase {
    match error.reason() {
        Some(Reason::NotASize) => Text("why.not-a-size").into(),
        Some(Reason::NoCells) => Text("why.no-cells").into(),
        Some(Reason::OutOfMemory) => Text("why.no-memory").into(),
        Some(&Reason::SideTooLong { limit }) => Text("why.too-long").with(limit),
        _ => error.to_string().into(),
    }
}
