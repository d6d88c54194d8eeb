//! What is wrong with an input, in the screen's own words.

use crate::Language;
use crate::contest::fault::{Fault, Found};
use crate::contest::terms::translated;
use crate::shell::{self, Phrase, Text};

pub(super) fn complaint(fault: &Fault, language: Language) -> Phrase {
    let (line, wanted, found) = match fault {
        Fault::Unexpected {
            line,
            wanted,
            found,
        } => (*line, wanted.words(language), found),
        Fault::Other(error) => return shell::why(error),
    };
    let instead = Text("contest.fault.found").with(&wanted);
    let cause = match found {
        Found::Word(word) => instead.with(crate::text::printable(word)),
        Found::Thing(term) => instead.with(translated(term, language)),
        Found::Twice(number) => instead.with(Text("contest.fault.twice").with(*number)),
        Found::End => Text("contest.fault.end").with(wanted),
        Found::Unsaid => Text("contest.fault.wanted").with(wanted),
    };
    Text("why.line").with(line).with(cause)
}
