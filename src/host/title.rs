//! The window's title bar. News goes there, since the screen belongs to the program.

use super::desktop::TITLE;
use crate::machine::Machine;
use crate::words::Phrase;

/// The program's name for its window, and the news in the machine's language.
pub(super) fn title(machine: &Machine, news: Option<&Phrase>) -> String {
    let name = machine.title().unwrap_or(TITLE);
    match news {
        Some(news) => format!("{name} - {}", news.words(machine.screen().language())),
        None => name.to_owned(),
    }
}
