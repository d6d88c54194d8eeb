//! What the screens say. Code names a [`Text`], and its words stand in `roms/words/`:
//!
//! ```text
//! maze.found 26
//!   en Cheese! A path of {0} {0:move|moves}
//! ```
//!
//! After the name comes the text's room, not counting its values: columns, or `26x3` for columns and
//! rows. `{0}` is the first value, and `{0:one|many}` agrees with it. `\n` breaks a line.
//!
//! A [`Phrase`] is put into words only as it is drawn, so no program need know the language.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::language::Language;

const FILES: &[&str] = &[
    #[cfg(feature = "programs")]
    include_str!("../roms/words/computer.txt"),
    #[cfg(feature = "programs")]
    include_str!("../roms/words/maze.txt"),
    #[cfg(feature = "programs")]
    include_str!("../roms/words/asking.txt"),
    #[cfg(feature = "programs")]
    include_str!("../roms/words/battleship.txt"),
    #[cfg(feature = "programs")]
    include_str!("../roms/words/contest.txt"),
    #[cfg(feature = "programs")]
    include_str!("../roms/words/view.txt"),
    #[cfg(feature = "programs")]
    include_str!("../roms/words/players.txt"),
    include_str!("../roms/words/window.txt"),
    #[cfg(feature = "programs")]
    include_str!("../roms/words/basic.txt"),
    #[cfg(feature = "programs")]
    include_str!("../roms/words/tour.txt"),
];

/// Each text's wording in each language, by its name and the language's code.
static WORDINGS: LazyLock<HashMap<(&str, &str), &str>> = LazyLock::new(|| {
    let wordings = entries().map(|entry| ((entry.name, entry.language), entry.wording));
    wordings.collect()
});

struct Entry {
    name: &'static str,
    #[cfg_attr(not(test), expect(dead_code, reason = "it is there to be tested"))]
    room: &'static str,
    language: &'static str,
    wording: &'static str,
}

fn entries() -> impl Iterator<Item = Entry> {
    let lines = FILES.iter().flat_map(|file| file.lines());
    let mut heading = ("", "");
    lines.filter_map(move |line| {
        let (first, rest) = line.trim().split_once(' ')?;
        if !line.starts_with(' ') {
            heading = (first, rest);
            return None;
        }
        Some(Entry {
            name: heading.0,
            room: heading.1,
            language: first,
            wording: rest,
        })
    })
}

/// The name of a text in `roms/words/`. Write it as a literal, which is how the tests find it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Text(pub(crate) &'static str);

impl Text {
    pub(crate) fn with(self, value: impl Into<Phrase>) -> Phrase {
        Phrase::from(self).with(value)
    }

    pub(crate) fn wording(self, language: Language) -> &'static str {
        let wording = |language: Language| WORDINGS.get(&(self.0, language.code())).copied();
        wording(language)
            .or_else(|| wording(Language::English))
            .unwrap_or(self.0)
    }
}

/// Something to be shown: a text with its values, or what is the same in every language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Phrase {
    Worded(Text, Vec<Phrase>),
    Verbatim(String),
}

impl Phrase {
    /// Gives the text its next value.
    pub(crate) fn with(mut self, value: impl Into<Self>) -> Self {
        if let Self::Worded(_, values) = &mut self {
            values.push(value.into());
        }
        self
    }

    pub(crate) fn words(&self, language: Language) -> String {
        match self {
            Self::Verbatim(words) => words.clone(),
            Self::Worded(text, values) => {
                let values: Vec<String> = values.iter().map(|it| it.words(language)).collect();
                filled(text.wording(language), &values)
            }
        }
    }
}

fn filled(wording: &str, values: &[String]) -> String {
    let wording = wording.replace("\\n", "\n");
    let mut pieces = wording.split(['{', '}']);
    let mut words = pieces.next().unwrap_or_default().to_owned();
    while let (Some(slot), Some(after)) = (pieces.next(), pieces.next()) {
        let (number, forms) = slot.split_once(':').unwrap_or((slot, ""));
        let value = number.parse().ok().and_then(|at: usize| values.get(at));
        let value = value.map_or("", String::as_str);
        words += match forms.split_once('|') {
            Some((one, _)) if value == "1" => one,
            Some((_, many)) => many,
            None => value,
        };
        words += after;
    }
    words
}

impl Default for Phrase {
    fn default() -> Self {
        Self::Verbatim(String::new())
    }
}

impl From<Text> for Phrase {
    fn from(text: Text) -> Self {
        Self::Worded(text, Vec::new())
    }
}

impl From<&Self> for Phrase {
    fn from(phrase: &Self) -> Self {
        phrase.clone()
    }
}

macro_rules! verbatim {
    ($($source:ty),*) => {$(
        impl From<$source> for Phrase {
            fn from(value: $source) -> Self {
                Self::Verbatim(value.to_string())
            }
        }
    )*};
}
verbatim!(&str, String, &String, char, u8, u32, u64, usize, i32, i64);

#[cfg(all(test, feature = "programs"))]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use super::*;
    use crate::screen::font::FONT;

    #[test]
    fn values_go_anywhere_and_plurals_agree() {
        let fill =
            |count: &str| filled("{1}: {0} {0:move|moves}\\n!", &[count.into(), "{0}".into()]);
        assert_eq!(
            [fill("1"), fill("0")],
            ["{0}: 1 move\n!", "{0}: 0 moves\n!"]
        );
    }

    #[test]
    fn each_wording_fits_its_room_and_the_font() {
        let mut faults = Vec::new();
        for Entry {
            name,
            room,
            language,
            wording,
        } in entries()
        {
            let (columns, rows) = room.split_once('x').unwrap_or((room, "1"));
            let words = filled(wording, &[]);
            let lines = crate::shell::wrap(&words, columns.parse().unwrap());
            let is_drawn = |c: char| c == '\n' || FONT.repertoire().any(|known| known == c);
            if lines.len() > rows.parse().unwrap() || !words.chars().all(is_drawn) {
                faults.push(format!("{name} {room}, {language}: {words}"));
            }
        }
        assert!(faults.is_empty(), "{faults:#?}");
    }

    #[test]
    fn each_text_is_in_each_language_with_the_same_values() {
        let values = |wording: &str| [0, 1, 2, 3, 4].map(|n| wording.contains(&format!("{{{n}}}")));
        let is_faulty = |entry: &Entry| {
            let wording = |language: &Language| WORDINGS.get(&(entry.name, language.code()));
            let mut all = Language::ALL.iter().map(wording);
            all.any(|it| it.is_none_or(|it| values(it) != values(entry.wording)))
        };
        let faults: BTreeSet<&str> = entries().filter(is_faulty).map(|it| it.name).collect();
        assert!(faults.is_empty(), "{faults:#?}");
    }

    fn named_in(path: &Path, names: &mut BTreeSet<String>) {
        if path.is_dir() {
            let files = path.read_dir().unwrap();
            return files.for_each(|file| named_in(&file.unwrap().path(), names));
        }
        let source = std::fs::read_to_string(path)
            .unwrap()
            .replace(char::is_whitespace, "");
        let uses = source.split(concat!("Text", "(\"")).skip(1);
        names.extend(uses.filter_map(|rest| Some(rest.split_once('"')?.0.to_owned())));
    }

    #[test]
    fn the_code_and_the_files_name_the_same_texts_once() {
        let mut used = BTreeSet::new();
        named_in(
            &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"),
            &mut used,
        );
        let written: BTreeSet<String> = entries().map(|entry| entry.name.to_owned()).collect();
        let odd: Vec<_> = used.symmetric_difference(&written).collect();
        assert!(odd.is_empty(), "unused, or not written: {odd:#?}");
        assert_eq!(WORDINGS.len(), entries().count());
    }
}
