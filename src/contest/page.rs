//! A problem's file in `roms/contest`: a one-line summary, then blocks under `[Headings]`.
//!
//! A `[case NAME]` block and the `[answer]` after it make a case. Every other block is prose for
//! the manual. The first case is also the manual's example, so the example is always tested.

use super::{Case, Problem};

const JUDGE: &str = "https://aceptaelreto.com/problem/statement.php?id=";
/// Where the statements that are on no judge can be read.
const ARCHIVE: &str = "https://github.com/blackcub3s/ProgramaMe";

/// A part of a problem's page in the manual.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Section {
    heading: &'static str,
    text: String,
    verbatim: bool,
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

    fn verbatim(heading: &'static str, text: String) -> Self {
        Self {
            heading,
            text,
            verbatim: true,
        }
    }
}

pub(super) fn summary(problem: &Problem) -> &'static str {
    problem.page.lines().next().unwrap_or_default()
}

pub(super) fn sections(problem: &Problem) -> Vec<Section> {
    let mut sections = Vec::new();
    for (heading, body) in blocks(problem.page) {
        match heading {
            "case example" => sections.push(Section::verbatim("Example input", lines(body))),
            "answer" if sections.last().is_some_and(Section::is_verbatim) => {
                sections.push(Section::verbatim("Example output", lines(body)));
            }
            _ if heading.starts_with("case ") => break,
            _ => sections.push(Section {
                heading,
                text: paragraphs(body),
                verbatim: false,
            }),
        }
    }
    let link = match problem.number {
        Some(number) => format!("{JUDGE}{number}\n"),
        None => format!("{ARCHIVE}\n"),
    };
    sections.push(Section::verbatim("Original", link));
    sections
}

pub(super) fn cases(problem: &Problem) -> impl Iterator<Item = Case> + use<> {
    let answers = blocks(problem.page).skip(1);
    blocks(problem.page)
        .zip(answers)
        .filter_map(|((heading, input), (_, expected))| {
            Some(Case {
                name: heading.strip_prefix("case ")?,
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
