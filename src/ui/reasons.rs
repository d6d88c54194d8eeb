//! An engine's refusal, in the screen's own words.

use super::words::{Phrase, Text};
use crate::{Error, Reason};

/// One that has no words of its own here keeps the engine's English.
pub(crate) fn why(error: &Error) -> Phrase {
    let cause = match error.reason() {
        Some(Reason::BadFleet) => Text("why.fleet").into(),
        Some(Reason::NoMaze) => Text("why.no-maze").into(),
        Some(Reason::DamagedPicture) => Text("why.damaged").into(),
        Some(Reason::UnclearWalls { .. }) => Text("why.walls").into(),
        Some(
            Reason::UnclearEnds
            | Reason::SeveralStarts
            | Reason::StartOnWall
            | Reason::GoalOnWall
            | Reason::EndsOnWalls { .. }
            | Reason::EndsShutOff,
        ) => Text("why.ends").into(),
        Some(Reason::NotASize) => Text("why.not-a-size").into(),
        Some(Reason::NoCells) => Text("why.no-cells").into(),
        Some(Reason::OutOfMemory) => Text("why.no-memory").into(),
        Some(&Reason::SideTooLong { limit }) => Text("why.too-long").with(limit),
        _ => return error.to_string().into(),
    };
    match error.line() {
        Some(line) => Text("why.line").with(line).with(cause),
        None => cause,
    }
}
