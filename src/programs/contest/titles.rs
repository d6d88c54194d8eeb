//! Each problem's title in the list, which is short, and in the screen's language.

use crate::contest::Problem;
use crate::shell::{Phrase, Text};

const TITLES: &[Text] = &[
    Text("contest.title.world-cup-host"),
    Text("contest.title.world-cup-places"),
    Text("contest.title.ticket-check"),
    Text("contest.title.match-events"),
    Text("contest.title.group-stage"),
    Text("contest.title.knockout-stage"),
    Text("contest.title.beaks-and-legs"),
    Text("contest.title.piano-day"),
    Text("contest.title.hangman"),
    Text("contest.title.temperature-extremes"),
    Text("contest.title.galactic-spiral"),
    Text("contest.title.acronyms"),
    Text("contest.title.property-of-nine"),
    Text("contest.title.worthy-sequence"),
    Text("contest.title.balanced-binary"),
    Text("contest.title.rigged-feedback"),
    Text("contest.title.tic-tac-toe-forever"),
    Text("contest.title.unique-code"),
    Text("contest.title.circuit-components"),
    Text("contest.title.software-projects"),
    Text("contest.title.treasure-hunt"),
    Text("contest.title.magic-squares"),
    Text("contest.title.battleship-referee"),
];

/// One that has none here goes by its id.
pub(super) fn title(problem: &Problem) -> Phrase {
    let is_its = |title: &&Text| title.0.strip_prefix("contest.title.") == Some(problem.id());
    TITLES
        .iter()
        .find(is_its)
        .map_or(problem.id().into(), |&title| title.into())
}
