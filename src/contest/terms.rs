//! The short phrases that the pages and the solvers share. Code names one by its English, and
//! `roms/contest/terms.txt` has a row for it, with a column for each language.

use crate::Language;

const TERMS: &str = include_str!("../../roms/contest/terms.txt");

fn rows() -> impl Iterator<Item = Vec<&'static str>> {
    let rows = TERMS.lines().filter(|line| line.contains(" | "));
    rows.map(|row| row.split(" | ").collect())
}

pub(crate) fn translated(term: &'static str, language: Language) -> &'static str {
    let row = rows().find(|row| row[0] == term);
    row.map_or(term, |row| row[language as usize])
}

/// The translation, with a value in the place of each `{}`.
pub(super) fn filled(term: &'static str, values: &[&str], language: Language) -> String {
    let pieces = translated(term, language).split("{}");
    let pairs = pieces.zip(values.iter().chain(&[""]));
    pairs.flat_map(|(piece, value)| [piece, value]).collect()
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;

    #[test]
    fn each_term_is_in_each_language_with_the_same_values() {
        for row in rows() {
            let values: Vec<usize> = row.iter().map(|it| it.matches("{}").count()).collect();
            assert_eq!(values, [values[0]; Language::ALL.len()], "{row:?}");
        }
    }

    /// Every phrase in a solver is a term: what they print has no two words in small letters.
    #[test]
    fn whatever_a_solver_may_ask_for_is_a_term() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/contest");
        let solvers = folder.join("solvers").read_dir().unwrap();
        let files = solvers.map(|file| file.unwrap().path());
        let is_word = |word: &&str| word.starts_with(char::is_lowercase) && *word != "x";
        let mut count = 0;
        for file in files.chain(["scan.rs", "framing.rs"].map(|name| folder.join(name))) {
            let source = fs::read_to_string(file).unwrap();
            let code = source.lines().filter(|line| !line.contains("//"));
            for literal in code.flat_map(|line| line.split('"').skip(1).step_by(2)) {
                if literal.split(' ').filter(is_word).count() > 1 {
                    assert!(rows().any(|row| row[0] == literal), "{literal}");
                    count += 1;
                }
            }
        }
        assert!(count > 50, "{count}");
    }
}
