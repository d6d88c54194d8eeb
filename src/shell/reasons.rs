//! An engine's refusal, or the disk's, in the screen's own words.

use crate::words::{Phrase, Text};
use crate::{Error, Language, Reason};

impl Error {
    /// The cause as the computer's own screens would put it, or in English if they have no words.
    ///
    /// ```
    /// let refusal = xagua::maze::Maze::new(0, 0).unwrap_err();
    /// let words = refusal.in_language(xagua::Language::Spanish);
    /// assert_eq!(words, "un laberinto necesita al menos una casilla");
    /// ```
    pub fn in_language(&self, language: Language) -> String {
        why(self).words(language)
    }
}

/// One that has no words of its own here keeps the engine's English.
pub(crate) fn why(error: &Error) -> Phrase {
    let cause = match error.reason() {
        Some(Reason::BadFleet) => Text("why.fleet").into(),
        Some(Reason::NoMaze) => Text("why.no-maze").into(),
        Some(Reason::NoScreen) => Text("why.no-screen").into(),
        Some(&Reason::OtherScreenFormat { format }) => Text("why.other-screen").with(format),
        Some(Reason::DamagedPicture) => Text("why.damaged").into(),
        Some(&Reason::OtherPictureFormat { format }) => Text("why.other-picture").with(format),
        Some(Reason::UnclearWalls) => Text("why.walls").into(),
        Some(Reason::UnclearRows) => Text("why.rows").into(),
        Some(Reason::UnclearEnds | Reason::StartOnWall | Reason::GoalOnWall) => {
            Text("why.ends").into()
        }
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
