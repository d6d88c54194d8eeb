//! `contest list`, `show` and `primer`: the manual, laid out for a terminal.

use std::io::{self, Write};

use crate::Language;
use crate::cli::console;
use crate::contest::Problem;
use textwrap::{Options, WordSplitter};

const PAGE_WIDTH: usize = 78;
const MARGIN: &str = "  ";
const PRIMER: [&str; Language::ALL.len()] = [
    include_str!("../../../roms/primer/en.txt"),
    include_str!("../../../roms/primer/ca.txt"),
    include_str!("../../../roms/primer/es.txt"),
];

pub(super) fn list(language: Language, solved: &[&Problem], out: &mut dyn Write) -> io::Result<()> {
    let row = |id: &str, number: &str, difficulty: &str, contest: &str, title: &str| {
        format!("{id:21} {number:6} {difficulty:10}  {contest:18} {title}")
    };
    let heading = row("ID", "JUDGE", "DIFFICULTY", "CONTEST", "TITLE");
    writeln!(out, "{}", console::paint(console::BOLD, &heading))?;
    for problem in Problem::all() {
        let number = problem.code().unwrap_or_else(|| "-".to_owned());
        let page = problem.page(language);
        let row = row(
            problem.id(),
            &number,
            page.difficulty(),
            page.contest(),
            page.title(),
        );
        if solved.contains(&problem) {
            writeln!(out, "{row}  {}", console::paint(console::GREEN, "✓"))?
        } else {
            writeln!(out, "{row}")?
        }
    }
    Ok(())
}

pub(super) fn show(
    problem: &Problem,
    language: Language,
    with_hints: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    let page = problem.page(language);
    let (id, title) = (problem.id(), page.title());
    writeln!(
        out,
        "{}",
        console::paint(console::BOLD, &format!("{id}: {title}"))
    )?;
    writeln!(out, "{}", page.byline())?;
    let sections = page.sections().into_iter();
    for section in sections.filter(|section| with_hints || !section.is_hint()) {
        writeln!(
            out,
            "\n{}",
            console::paint(console::BOLD, section.heading())
        )?;
        for line in section.text().lines() {
            if section.is_verbatim() {
                writeln!(out, "{MARGIN}{line}")?
            } else {
                paragraph(line, out)?
            }
        }
    }
    writeln!(
        out,
        "\nStart your program: xagua contest start {id} Main.java"
    )?;
    writeln!(
        out,
        "Judge your program: xagua contest check {id} Main.java"
    )
}

/// The primer's file is already laid out, but for its `[Headings]`.
pub(super) fn primer(language: Language, out: &mut dyn Write) -> io::Result<()> {
    for line in PRIMER[language as usize].lines() {
        match line.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
            Some(heading) => writeln!(out, "{}", console::paint(console::BOLD, heading))?,
            None => writeln!(out, "{}", format!("{MARGIN}{line}").trim_end())?,
        }
    }
    Ok(())
}

/// Wraps a paragraph. An item of a list hangs from its hyphen.
pub(super) fn paragraph(text: &str, out: &mut dyn Write) -> io::Result<()> {
    let hang = format!("{MARGIN}{}", if text.starts_with("- ") { "  " } else { "" });
    let options = Options::new(PAGE_WIDTH)
        .initial_indent(MARGIN)
        .subsequent_indent(&hang)
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false);
    writeln!(out, "{}", textwrap::fill(text, options).trim_end())
}
