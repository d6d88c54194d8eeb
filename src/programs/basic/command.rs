//! What the player can ask for at the prompt, and the reading of a typed line.

use super::syntax::{self, Kind};
use crate::basic::listing::{LAST_LINE, tokenise_typed};
use crate::basic::{Keyword, characters};
use crate::programs::rom::Rom;
use crate::shell::{Phrase, Text};

#[derive(Clone)]
pub(super) enum Command {
    /// A line of the program. With no text, it is deleted.
    Store(u16, Vec<u8>),
    /// Statements to be run at once.
    Obey(Vec<u8>),
    Run,
    Renumber {
        first: u16,
        step: u16,
    },
    Undo,
    Examples,
    Output,
    Variables,
    Save,
    SaveAs,
    Browse,
    Open(&'static Rom),
    New,
    /// The running program has replaced the lines with others.
    Adopt,
    /// The running program has merged other lines over some of them.
    Overwrite,
    /// The file that is watched now holds these bytes.
    Reload(Vec<u8>),
    Leave,
}

impl Command {
    pub(super) const RENUMBER: Self = Self::Renumber {
        first: 10,
        step: 10,
    };

    pub(super) fn drops_program(&self) -> bool {
        matches!(
            self,
            Self::Browse
                | Self::Open(_)
                | Self::New
                | Self::Adopt
                | Self::Overwrite
                | Self::Reload(_)
                | Self::Leave
        )
    }
}

pub(super) struct Mistake {
    /// In characters, from 0.
    pub(super) at: usize,
    pub(super) cause: Phrase,
}

pub(super) fn read(line: &str, prefers_capitals: bool) -> Result<Command, Mistake> {
    const NEW: u8 = Keyword::New.code();
    const LOAD: u8 = Keyword::Load.code();
    if let Some(command) = renumbering(line) {
        return Ok(command);
    }
    let (number, text) =
        tokenise_typed(line, prefers_capitals).map_err(|it| match it.word_of_128k {
            Some(word) => Mistake {
                at: it.column - 1,
                cause: Text("basic.needs-128k").with(word),
            },
            None => mistake(line, it.column - 1),
        })?;
    Ok(match (number, &text[..]) {
        (Some(number), _) => Command::Store(number, text),
        (None, [NEW, _]) => Command::New,
        (None, [LOAD, b'"', b'"', _]) => Command::Browse,
        (None, _) => Command::Obey(text),
    })
}

/// `RENUMBER [FIRST[,STEP]]` or `RENUM`, which are the editor's and no part of BASIC.
fn renumbering(line: &str) -> Option<Command> {
    let line = line.to_ascii_lowercase();
    let rest = line
        .strip_prefix("renumber")
        .or(line.strip_prefix("renum"))?;
    let (first, step) = rest.split_once(',').unwrap_or((rest, ""));
    let number = |text: &str| match text.trim() {
        "" => Some(10),
        digits => digits.parse().ok(),
    };
    Some(Command::Renumber {
        first: number(first)?,
        step: number(step)?,
    })
}

/// Words the kinds of mistake that a newcomer makes most.
fn mistake(line: &str, at: usize) -> Mistake {
    let text: Vec<char> = line.trim_end().chars().collect();
    let start = text
        .iter()
        .take_while(|c| matches!(c, '0'..='9' | ' '))
        .count();
    let is_command = |kind: &Kind| matches!(kind, Kind::Keyword(it) if *it >= Keyword::DefFn);
    let cause = match text.get(at) {
        _ if at < start => Text("basic.bad-number").with(u32::from(LAST_LINE)),
        Some(&c) if characters::code_of(c).is_none() => Text("basic.no-such-letter").with(c),
        _ if at <= start + 1 && !syntax::kinds(&text).get(start).is_some_and(is_command) => {
            return Mistake {
                at: start,
                cause: Text("basic.no-keyword").into(),
            };
        }
        Some(_) => Text("basic.mistake").into(),
        None => Text("basic.unfinished").into(),
    };
    Mistake { at, cause }
}
