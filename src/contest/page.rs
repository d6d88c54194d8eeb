//! A problem's file in `roms/contest`: a one-line summary, then blocks under `[Headings]`.
//!
//! A `[case NAME]` block and the `[answer]` after it make a case. Every other block is prose for
//! the manual. The first case is also the manual's example, so the example is always tested.
//!
//! A translation has the summary and the prose alone, under the same English headings, and a
//! `[Title]` unless the original one serves.

use super::terms::translated;
use super::{Case, Problem};
use crate::Language;

/// The sections that give the solution away.
const HINTS: [&str; 2] = ["Idea", "Traps"];
/// What ends the heading of a case that asks for more than the real judge does.
const STRICTER: &str = ", stricter";

/// A part of a problem's page in the manual.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Section {
    heading: &'static str,
    text: String,
    verbatim: bool,
    hint: bool,
}

impl Section {
    /// A word or two, such as `Traps`.
    pub fn heading(&self) -> &'static str {
        self.heading
    }

    /// The text. Unless it is verbatim, each line is a paragraph to be wrapped, and one that
    /// starts with `- ` is an item of a list.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether this is an input, an output or a link, whose lines have to stay as they are.
    pub fn is_verbatim(&self) -> bool {
        self.verbatim
    }

    /// Whether this gives the solution away, as the idea and the traps do.
    ///
    /// ```
    /// let mut sections = xagua::contest::Problem::find("hangman")?.page(xagua::Language::English).sections();
    /// sections.retain(|section| !section.is_hint());
    /// assert!(sections.iter().all(|section| section.heading() != "Traps"));
    /// # Ok::<(), xagua::Error>(())
    /// ```
    pub fn is_hint(&self) -> bool {
        self.hint
    }

    fn verbatim(heading: &'static str, text: String) -> Self {
        Self {
            heading,
            text,
            verbatim: true,
            hint: false,
        }
    }
}

/// What the manual says of a problem, in one language. The Catalan and the Spanish are a model's
/// translations of the English.
///
/// ```
/// use xagua::Language;
/// use xagua::contest::Problem;
///
/// let page = Problem::find("hangman")?.page(Language::Catalan);
/// assert_eq!(page.title(), "El botxí");
/// assert_eq!(page.sections()[0].heading(), "Tasca");
/// # Ok::<(), xagua::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page<'a> {
    problem: &'a Problem,
    language: Language,
}

impl<'a> Page<'a> {
    pub(super) fn new(problem: &'a Problem, language: Language) -> Self {
        Self { problem, language }
    }

    /// The title. An English page keeps the original one.
    pub fn title(self) -> &'static str {
        self.block("Title").map_or(self.problem.title, str::trim)
    }

    /// The task in a few words.
    pub fn summary(self) -> &'static str {
        self.file().lines().next().unwrap_or_default()
    }

    /// The name of the contest that set it.
    pub(crate) fn contest(self) -> &'static str {
        translated(self.problem.contest, self.language)
    }

    /// How hard it is, in a word.
    pub(crate) fn difficulty(self) -> &'static str {
        translated(self.problem.difficulty.name(), self.language)
    }

    /// The contest, the difficulty and any number on the judge, in a line.
    #[cfg(feature = "cli")]
    pub(crate) fn byline(self) -> String {
        let line = format!("{}, {}", self.contest(), self.difficulty());
        match self.problem.code() {
            Some(number) => super::terms::filled(
                "{}, number {} on the judge",
                &[&line, &number],
                self.language,
            ),
            None => line,
        }
    }

    /// The task, the formats, an example, the idea, the traps, and where the original is.
    pub fn sections(self) -> Vec<Section> {
        let mut sections = Vec::new();
        for (heading, body) in blocks(english(self.problem)) {
            match heading {
                "case example" => sections.push(Section::verbatim("Example input", lines(body))),
                "answer" if sections.last().is_some_and(Section::is_verbatim) => {
                    sections.push(Section::verbatim("Example output", lines(body)));
                }
                _ if heading.starts_with("case ") => break,
                _ => sections.push(Section {
                    heading,
                    text: paragraphs(self.block(heading).unwrap_or(body)),
                    verbatim: false,
                    hint: HINTS.contains(&heading),
                }),
            }
        }
        let link = self.problem.origin.link() + "\n";
        sections.push(Section::verbatim("Original", link));
        for section in &mut sections {
            section.heading = translated(section.heading, self.language);
        }
        sections
    }

    fn file(self) -> &'static str {
        self.problem.files[self.language as usize]
    }

    fn block(self, name: &str) -> Option<&'static str> {
        blocks(self.file()).find_map(|(heading, body)| (heading == name).then_some(body))
    }
}

/// The file that has the cases, and the order of the sections.
fn english(problem: &Problem) -> &'static str {
    problem.files[Language::English as usize]
}

pub(super) fn cases(problem: &Problem) -> impl Iterator<Item = Case> + use<> {
    let answers = blocks(english(problem)).skip(1);
    blocks(english(problem))
        .zip(answers)
        .filter_map(|((heading, input), (_, expected))| {
            let name = heading.strip_prefix("case ")?;
            Some(Case {
                name: name.trim_end_matches(STRICTER),
                stricter: name.ends_with(STRICTER),
                trap: None,
                input: lines(input),
                expected: lines(expected),
            })
        })
}

/// Each heading, with the text under it.
fn blocks(page: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let blocks = page.split("\n[").skip(1);
    blocks.filter_map(|block| block.split_once(']'))
}

/// Ends every line with a line feed, however the file was checked out.
fn lines(body: &str) -> String {
    body.trim().lines().flat_map(|line| [line, "\n"]).collect()
}

/// Joins the lines of each paragraph, and of each item of a list.
fn paragraphs(body: &str) -> String {
    let mut text = String::new();
    let mut after_blank = false;
    for line in body.trim().lines() {
        if !text.is_empty() {
            let breaks = line.is_empty() || after_blank || line.starts_with("- ");
            text.push(if breaks { '\n' } else { ' ' });
        }
        text.push_str(line.trim());
        after_blank = line.is_empty();
    }
    text + "\n"
}
