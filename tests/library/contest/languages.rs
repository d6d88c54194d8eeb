//! The manual in each language.

use xagua::contest::Problem;
use xagua::{Language, Machine, Screen};

use crate::programs;

const TRANSLATED: [Language; 2] = [Language::Catalan, Language::Spanish];

#[track_caller]
fn run(language: Language, id: Option<&str>, script: &str) -> Machine {
    let mut machine = programs::boot(0, Some(programs::contest(id).unwrap()));
    machine.set_language(language);
    machine.run(script).unwrap();
    machine
}

/// What a translation must keep: numbers, without their thousands marks, and words in capitals.
fn facts(text: &str) -> Vec<String> {
    let text = text.replace([',', '.'], "");
    let numbers = text.split(|c: char| !c.is_ascii_digit());
    let words = text.split(|c: char| !c.is_alphabetic());
    let literals =
        words.filter(|word| word.len() > 1 && word.bytes().all(|c| c.is_ascii_uppercase()));
    let facts = numbers.filter(|number| !number.is_empty()).chain(literals);
    facts.map(String::from).collect()
}

#[test]
fn a_translation_has_the_same_sections_numbers_and_outputs() {
    for problem in Problem::all() {
        for language in TRANSLATED {
            let page = problem.page(language);
            assert!(
                page.summary().ends_with('.')
                    && page.summary() != problem.page(Language::English).summary()
            );
            let (english, sections) = (problem.page(Language::English).sections(), page.sections());
            assert_eq!(english.len(), sections.len());
            for (english, section) in english.iter().zip(sections) {
                let place = format!("{problem} {language} {}", english.heading());
                let (before, after) = (english.text(), section.text());
                assert_eq!(before == after, english.is_verbatim(), "{place}");
                assert_eq!(facts(before), facts(after), "{place}");
                assert_eq!(before.lines().count(), after.lines().count(), "{place}");
                let is_shared = ["Idea", "Original"].contains(&english.heading());
                assert_eq!(english.heading() == section.heading(), is_shared, "{place}");
            }
        }
    }
}

#[test]
fn the_font_has_every_letter_of_the_manual() {
    let mut text = include_str!("../../../roms/contest/terms.txt").to_owned();
    text += &text.to_uppercase();
    for problem in Problem::all() {
        for page in TRANSLATED.map(|language| problem.page(language)) {
            text.extend([page.title(), page.summary()]);
            for section in page.sections() {
                text += &(section.heading().to_uppercase() + section.text());
            }
        }
    }
    let letters = std::collections::BTreeSet::from_iter(text.chars());
    for letter in letters.into_iter().filter(|c| !c.is_whitespace()) {
        let mut screen = Screen::default();
        screen.put((0, 0), letter, xagua::Attr::default());
        assert!(screen.shows(&letter.to_string()), "{letter}");
    }
}

#[test]
fn the_list_shows_each_title_and_summary_whole() {
    for &language in Language::ALL {
        let mut machine = run(language, None, "");
        for problem in Problem::all() {
            let (page, text) = (problem.page(language), machine.screen().text());
            let card = text
                .lines()
                .skip(20)
                .take(2)
                .flat_map(str::split_whitespace);
            assert_eq!(card.collect::<Vec<_>>().join(" "), page.summary());
            assert!(!text.contains('…'), "{text}");
            machine.run("down").unwrap();
        }
    }
}

#[test]
fn a_bad_input_is_explained_in_the_players_language() {
    for (id, input, catalan, spanish) in [
        (
            "beaks-and-legs",
            "1 x",
            "ànecs (entre 0 i",
            "patos (entre 0 y",
        ),
        (
            "group-stage",
            "2 1 2 2",
            "hi ha 2 dues vegades",
            "hay 2 dos veces",
        ),
        (
            "knockout-stage",
            "2 A B 1 1",
            "hi ha un empat",
            "hay un empate",
        ),
        (
            "magic-squares",
            "2",
            "l'entrada s'acaba",
            "la entrada se acaba",
        ),
    ] {
        for (language, words) in TRANSLATED.into_iter().zip([catalan, spanish]) {
            let text = run(language, Some(id), &format!(r#"type "t{input}""#))
                .screen()
                .text();
            let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
            assert!(text.contains(words), "{text}");
        }
    }
}
