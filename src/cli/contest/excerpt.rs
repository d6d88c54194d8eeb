//! A screenful of what a program read, wrote or said, in a form that cannot steer the terminal.

use std::cell::Cell;
use std::io::{self, Read, Write};

use crate::contest::Problem;

use crate::judge::case::Case;
use crate::judge::clues::is_invisible;
use crate::judge::verdict::Judged;

const SHOWN_LINES: usize = 12;
const COMPILER_LINES: usize = 40;
/// Enough for the whole of an interpreter's complaint.
const SHOWN_COLUMNS: usize = 200;
/// How many lines above a wrong one are shown with it.
const LINES_BEFORE: usize = 3;

struct Excerpt<'a> {
    title: &'a str,
    text: &'a str,
    first: usize,
    lines: usize,
    /// The line that gets an arrow.
    marked: Option<usize>,
    /// In a message a tab is layout. In an output it may be the mistake, and is spelled out.
    is_message: bool,
}

/// The input, both outputs and standard error, each around where the run went wrong.
pub(super) fn run(
    problem: Option<&Problem>,
    case: &Case,
    judged: &Judged,
    out: &mut dyn Write,
) -> io::Result<()> {
    let wrong = judged.wrong_line;
    let start = problem
        .zip(wrong)
        .and_then(|(problem, line)| start_of_case(problem, &case.input, line));
    // The first lines are shown anyway, and need no arrow.
    let start = start.filter(|line| *line > SHOWN_LINES);
    Excerpt::new("Input", &case.input)
        .around(start)
        .write(out)?;
    Excerpt::new("Expected output", &case.expected)
        .around(wrong)
        .write(out)?;
    Excerpt::new("Your output", &judged.output)
        .around(wrong)
        .write(out)?;
    let errors = &judged.run.errors;
    if errors.trim().is_empty() {
        return Ok(());
    }
    // Java gives the cause of a crash above its stack trace. Others give it last.
    let trace = errors
        .lines()
        .position(|line| line.contains("Exception in thread"));
    let last = errors.lines().count().saturating_sub(SHOWN_LINES);
    let excerpt = Excerpt {
        first: last.min(trace.unwrap_or(last)) + 1,
        is_message: true,
        ..Excerpt::new("Your standard error", errors)
    };
    excerpt.write(out)
}

pub(super) fn compiler(words: &str, out: &mut dyn Write) -> io::Result<()> {
    let excerpt = Excerpt {
        lines: COMPILER_LINES,
        is_message: true,
        ..Excerpt::new("The compiler says", words)
    };
    excerpt.write(out)
}

/// The line of the input that starts the case which this line of the output answers. The solver
/// finds it, by being given a line at a time.
fn start_of_case(problem: &Problem, input: &str, output_line: usize) -> Option<usize> {
    let given = Cell::new(0);
    let reader = LineByLine {
        rest: input.as_bytes(),
        given: &given,
    };
    let (mut start, mut answered) = (1, 0);
    for answer in problem.answers(reader) {
        answered += answer.ok()?.lines().count();
        if answered >= output_line {
            return Some(start);
        }
        start = given.get() + 1;
    }
    None
}

struct LineByLine<'a> {
    rest: &'a [u8],
    given: &'a Cell<usize>,
}

impl Read for LineByLine<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let end = (self.rest.iter().take(buffer.len())).position(|byte| *byte == b'\n');
        self.given
            .set(self.given.get() + usize::from(end.is_some()));
        let length = end.map_or(buffer.len(), |end| end + 1);
        self.rest.read(&mut buffer[..length])
    }
}

impl<'a> Excerpt<'a> {
    fn new(title: &'a str, text: &'a str) -> Self {
        Self {
            title,
            text,
            first: 1,
            lines: SHOWN_LINES,
            marked: None,
            is_message: false,
        }
    }

    fn around(self, marked: Option<usize>) -> Self {
        let far = marked.filter(|line| *line > self.lines);
        let first = far.map_or(1, |line| line - LINES_BEFORE);
        Self {
            first,
            marked,
            ..self
        }
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "\n{}:", self.title)?;
        if self.text.is_empty() {
            return writeln!(out, "  (nothing)");
        }
        if self.first > 1 {
            writeln!(out, "  (from line {})", self.first)?;
        }
        let mut lines = self.text.lines().zip(1..).skip(self.first - 1);
        for (line, number) in lines.by_ref().take(self.lines) {
            write!(
                out,
                "{} ",
                if self.marked == Some(number) {
                    '>'
                } else {
                    ' '
                }
            )?;
            let mut line = line.chars();
            for c in line.by_ref().take(SHOWN_COLUMNS) {
                if is_invisible(c) && !(self.is_message && c == '\t') {
                    write!(out, "{}", c.escape_default())?
                } else {
                    write!(out, "{c}")?
                }
            }
            writeln!(out, "{}", line.next().map_or("", |_| "..."))?;
        }
        match lines.count() {
            0 => Ok(()),
            1 => writeln!(out, "  (1 more line)"),
            more => writeln!(out, "  ({more} more lines)"),
        }
    }
}
