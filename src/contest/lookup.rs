//! Finds a problem by whatever a student may call it.

use super::Problem;
use crate::{Error, Language, Reason, Result, text};

pub(super) fn find(name: &str) -> Result<&'static Problem> {
    let typed = plain(name);
    let is_named = |problem: &&Problem| {
        problem.id.eq_ignore_ascii_case(name)
            || problem.origin.is_called(name)
            || titles(problem).any(|title| title == typed)
    };
    Problem::all().iter().find(is_named).ok_or_else(|| {
        let unknown = format!("there is no problem {}", text::quoted(name));
        match nearest(&typed) {
            Some(problem) => Error::new(format!("{unknown}; did you mean `{problem}`?")),
            None => Error::new(unknown).because(Reason::UnknownProblem),
        }
    })
}

/// Of equally near names, an id goes before a title.
fn nearest(typed: &str) -> Option<&'static Problem> {
    let problems = Problem::all().iter();
    let mut names = Vec::from_iter(problems.clone().map(|it| (it.id.to_owned(), it)));
    names.extend(problems.flat_map(|it| titles(it).map(move |title| (title, it))));
    let nearest = text::nearest(typed, names.iter().map(|(name, _)| name.as_str()))?;
    Some(names.iter().find(|(name, _)| name == nearest)?.1)
}

fn titles(problem: &Problem) -> impl Iterator<Item = String> {
    let pages = Language::ALL.iter().map(|&language| problem.page(language));
    pages.map(|page| plain(page.title()))
}

/// Written as an id is: small letters, with no accents or punctuation, and hyphens between words.
fn plain(title: &str) -> String {
    let letter = |c| match c {
        'á' | 'à' => Some('a'),
        'é' | 'è' => Some('e'),
        'í' | 'ï' => Some('i'),
        'ó' | 'ò' => Some('o'),
        'ú' | 'ü' => Some('u'),
        '-' | '_' => Some(' '),
        _ => (c.is_alphanumeric() || c.is_whitespace()).then_some(c),
    };
    let letters: String = title.to_lowercase().chars().filter_map(letter).collect();
    Vec::from_iter(letters.split_whitespace()).join("-")
}
