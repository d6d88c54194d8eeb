//! `contest list` and `contest show`: the manual, laid out for a terminal.

use std::io::{self, Write};

use textwrap::{Options, WordSplitter};
use xagua::Language;
use xagua::contest::Problem;

use super::Style;

const PAGE_WIDTH: usize = 78;
const MARGIN: &str = "  ";

pub(super) fn list(language: Language, out: &mut dyn Write) -> io::Result<()> {
    let row = |id: &str, number: &str, difficulty: &str, contest: &str, title: &str| {
        format!("{id:21} {number:5}  {difficulty:10}  {contest:18} {title}")
    };
    let heading = row("ID", "JUDGE", "DIFFICULTY", "CONTEST", "TITLE");
    writeln!(out, "{}", Style::Bold.paint(&heading))?;
    for problem in Problem::all() {
        let number = problem.number().map_or("-".to_owned(), |n| n.to_string());
        let page = problem.page(language);
        let row = row(
            problem.id(),
            &number,
            page.difficulty(),
            page.contest(),
            page.title(),
        );
        writeln!(out, "{row}")?;
    }
    Ok(())
}

pub(super) fn show(problem: &Problem, language: Language, out: &mut dyn Write) -> io::Result<()> {
    let page = problem.page(language);
    let (id, title) = (problem.id(), page.title());
    writeln!(out, "{}", Style::Bold.paint(&format!("{id}: {title}")))?;
    writeln!(out, "{}", page.byline())?;
    for section in page.sections() {
        writeln!(out, "\n{}", Style::Bold.paint(section.heading()))?;
        for line in section.text().lines() {
            match section.is_verbatim() {
                true => writeln!(out, "{MARGIN}{line}")?,
                false => paragraph(line, out)?,
            }
        }
    }
    writeln!(
        out,
        "\nJudge your program: xagua contest check {id} -- ./a.out"
    )
}

/// Wraps a paragraph. An item of a list hangs from its hyphen.
fn paragraph(text: &str, out: &mut dyn Write) -> io::Result<()> {
    let hang = format!("{MARGIN}{}", if text.starts_with("- ") { "  " } else { "" });
    let options = Options::new(PAGE_WIDTH)
        .initial_indent(MARGIN)
        .subsequent_indent(&hang)
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false);
    writeln!(out, "{}", textwrap::fill(text, options).trim_end())
}
