//! Telling the lines around a maze from its rows: titles, rules, comments and size headers.

use super::MOVES_LINE;
use crate::maze::Moves;

/// Whether a line has a word in it. A run of marks, such as `SG` or `xxxx`, has too few different
/// letters to be one.
pub(super) fn has_word(line: &str) -> bool {
    line.split(|c: char| !c.is_alphabetic() || matches!(c, 'Ø' | 'ø'))
        .any(|run| {
            let mut letters: Vec<char> = run.chars().collect();
            letters.sort_unstable();
            letters.dedup();
            letters.len() >= 3
        })
}

/// A line that only sets others off: an underline, a code fence, or the rule in a Markdown table.
pub(super) fn is_rule(line: &str) -> bool {
    let has_stroke = ["---", "===", "```", "###", "***"]
        .iter()
        .any(|stroke| line.contains(stroke));
    line.starts_with("```")
        || has_stroke && line.chars().all(|c| "-=#*|:+ ".contains(c)) && !line.contains("# ")
}

/// A line without its comment.
pub(super) fn uncommented(line: &str) -> &str {
    let line = line.split("//").next().unwrap_or(line).trim();
    // A `#` may also be a mark, or open a spreadsheet's `#DIV/0!`.
    let is_comment = |rest: &&str| has_word(rest) && !rest[1..].starts_with(char::is_uppercase);
    let comment = line.find('#').map(|at| &line[at..]).filter(is_comment);
    line[..line.len() - comment.map_or(0, str::len)].trim_end()
}

/// Whether a line speaks of the start or the goal.
pub(super) fn names_an_end(line: &str) -> bool {
    const WORDS: [&str; 7] = ["start", "goal", "end", "exit", "entry", "finish", "target"];
    line.split(|c: char| !c.is_alphabetic())
        .any(|word| WORDS.iter().any(|end| end.eq_ignore_ascii_case(word)))
}

/// The numbers on a line that has a few, and nothing else: `8 12`, `8,12`, `8x12`.
pub(super) fn numbers_in(line: &str) -> Option<Vec<usize>> {
    const MOST: usize = 4;
    let parts = line
        .split(|c: char| c.is_whitespace() || ",;xX×\"".contains(c))
        .filter(|part| !part.is_empty());
    let number = |part: &str| {
        part.parse()
            .ok()
            .filter(|_| part == "0" || !part.starts_with('0'))
    };
    let numbers: Vec<usize> = parts.take(MOST + 1).map(number).collect::<Option<_>>()?;
    (1..=MOST).contains(&numbers.len()).then_some(numbers)
}

/// The rule that a saved maze states.
pub(super) fn stated_moves(line: &str) -> Option<Moves> {
    line.to_lowercase()
        .strip_prefix(MOVES_LINE)?
        .trim()
        .parse()
        .ok()
}
