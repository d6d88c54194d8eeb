//! The window's title bar. News goes there, since the screen belongs to the program.

use super::desktop::TITLE;
use crate::machine::Machine;
use crate::ui::{Phrase, Text};

/// The program's name for its window, and the news in the machine's language.
pub(super) fn title(machine: &Machine, news: Option<&Phrase>) -> String {
    let name = machine.title().unwrap_or(TITLE);
    match news {
        Some(news) => format!("{name} - {}", news.words(machine.screen().language())),
        None => name.to_owned(),
    }
}

/// The disk's news comes in English. What it says of a picture has words of ours.
pub(super) fn disk_news(news: String) -> Phrase {
    let ours = [Text("window.picture-saved"), Text("window.picture-failed")];
    let worded = ours.into_iter().find_map(|text| {
        let opening = text.with("").words(Default::default());
        Some(text.with(news.strip_prefix(&opening)?))
    });
    worded.unwrap_or_else(|| news.into())
}
