//! What a failure is likely to mean, above all where the cause cannot be seen.

use std::process::ExitStatus;

use super::case::Case;
use super::compare::{Comparison, lines};
use super::process::Ending;
use super::verdict::{Judged, Verdict};

/// Characters that look like a space, or like nothing.
const INVISIBLE: [(char, &str); 8] = [
    ('\u{feff}', "a byte order mark"),
    ('\u{a0}', "a no-break space"),
    ('\u{202f}', "a narrow no-break space"),
    ('\u{200b}', "a space of no width"),
    ('\u{ad}', "a soft hyphen"),
    ('\0', "a NUL character"),
    ('\t', "a tab"),
    ('\r', "a carriage return"),
];

const PAST_THE_END: &str = "The program read past the end of its input. Check how it finds the last case, and that it reads no more for a case than there is.";
const NOT_A_NUMBER: &str = "The program read a number where there is none, or one too large for its type. A line may hold several numbers, and reading a number leaves the rest of its line unread.";
const TOO_DEEP: &str = "The recursion went too deep for the stack. Give it a case that ends it, or use a loop with a stack or queue of your own.";
const OUT_OF_RANGE: &str = "The program used an index outside an array, a list or a string. The last is one less than the length. Check sizes against the statement's limits, and whether a line that was read is empty.";
const BY_ZERO: &str = "The program divided by zero, or took a remainder by it.";
const CONFINED: &str = "A judge gives a program no files, no network and no other programs: read standard input, and write standard output.";
const TOO_MUCH_MEMORY: &str = "The program took more memory than the limit. Look for an array that is far too large, a list that grows for ever, or a recursion that never ends.";

/// What a runtime says as it stops, and what that means here.
const LAST_WORDS: &[(&str, &str)] = &[
    ("NoSuchElementException", PAST_THE_END),
    ("EOFError", PAST_THE_END),
    ("StopIteration", PAST_THE_END),
    ("InputMismatchException", NOT_A_NUMBER),
    ("NumberFormatException", NOT_A_NUMBER),
    ("invalid literal for int()", NOT_A_NUMBER),
    ("ParseIntError", NOT_A_NUMBER),
    ("StackOverflowError", TOO_DEEP),
    ("RecursionError", TOO_DEEP),
    ("has overflowed its stack", TOO_DEEP),
    ("IndexOutOfBounds", OUT_OF_RANGE),
    ("IndexError", OUT_OF_RANGE),
    ("index out of bounds", OUT_OF_RANGE),
    ("std::out_of_range", OUT_OF_RANGE),
    (" by zero", BY_ZERO),
    (
        "NullPointerException",
        "The program used a null. `readLine()` gives one at the end of the input, `get()` does for a key that a map lacks, and a new array of objects is full of them.",
    ),
    (
        "ModuleNotFoundError",
        "A judge takes one file, and has only Python's own library.",
    ),
    (
        "FileNotFound",
        "A judge gives a program no files: read standard input.",
    ),
    ("Permission denied", CONFINED),
    ("Function not implemented", CONFINED),
];

pub(crate) fn is_invisible(c: char) -> bool {
    c.is_control() || INVISIBLE.iter().any(|(it, _)| *it == c) || c.is_whitespace() && c != ' '
}

pub(crate) fn clues(case: &Case, judged: &Judged) -> Vec<String> {
    let ending = match judged.run.ending {
        Ending::Exited(status) if !status.success() => {
            crash(status, &judged.run.errors).map(String::from)
        }
        Ending::OutOfTime | Ending::Stalled(_) => Some(slowness(case, judged)),
        Ending::OutOfMemory => Some(TOO_MUCH_MEMORY.to_owned()),
        _ => None,
    };
    ending.into_iter().chain(difference(case, judged)).collect()
}

pub(crate) fn slowness(case: &Case, judged: &Judged) -> String {
    match (judged.run.ending, &case.trap) {
        (Ending::Stalled(_), None) => "The clock stopped the program before its CPU time ran out. Does it sleep, or wait for a key, a window or another program?".to_owned(),
        (_, Some(trap)) => format!("The trap in {}: {}", case.name, trap.trim()),
        _ if case.is_small() => format!("The input of {} is small, so look for a loop that never ends, such as one that misses the end of the input, or that counts up to a large number in it.", case.name),
        _ => format!("The input of {} is large, so the method or the reading may be too slow.", case.name),
    }
}

fn crash(status: ExitStatus, errors: &str) -> Option<&'static str> {
    if let Some((_, clue)) = LAST_WORDS.iter().find(|(words, _)| errors.contains(words)) {
        return Some(clue);
    }
    Some(match fault(status)? {
        "SIGSEGV" | "SIGBUS" => {
            "A segmentation fault (SIGSEGV): the program touched memory that is not its own. Look for an index outside an array, a null pointer, a huge local array, or recursion that is too deep."
        }
        "SIGFPE" => {
            "An arithmetic fault (SIGFPE): despite the name, it is nearly always a whole number's division, or remainder, by zero."
        }
        "SIGABRT" => {
            "The program aborted (SIGABRT): an assertion failed, an exception was not caught, or a write outside an array damaged its memory."
        }
        "SIGILL" | "SIGTRAP" => {
            "The program reached code that the compiler took to be unreachable. Look for a function that ends without its return, or a division by zero."
        }
        "SIGKILL" => {
            "The system killed the program (SIGKILL), most likely for taking too much memory."
        }
        _ => return None,
    })
}

/// The signal that ended a program. A shell tells of its child's by adding 128.
#[cfg(unix)]
pub(super) fn fault(status: ExitStatus) -> Option<&'static str> {
    use std::os::unix::process::ExitStatusExt;
    let signal = status.signal().or(status.code().map(|code| code - 128))?;
    Some(nix::sys::signal::Signal::try_from(signal).ok()?.as_str())
}

/// The signal that Unix has for the exception that ended a program.
#[cfg(windows)]
pub(super) fn fault(status: ExitStatus) -> Option<&'static str> {
    use windows_sys::Win32::Foundation as nt;
    match status.code()? {
        nt::STATUS_ACCESS_VIOLATION | nt::STATUS_STACK_OVERFLOW => Some("SIGSEGV"),
        nt::STATUS_INTEGER_DIVIDE_BY_ZERO => Some("SIGFPE"),
        nt::STATUS_STACK_BUFFER_OVERRUN | nt::STATUS_HEAP_CORRUPTION => Some("SIGABRT"),
        nt::STATUS_ILLEGAL_INSTRUCTION => Some("SIGILL"),
        _ => None,
    }
}

/// What sets the output apart from the right one.
fn difference(case: &Case, judged: &Judged) -> Option<String> {
    const AT_THE_END: &str = "Does it answer the terminator, or go round once more at the end of the input? Test that a read has worked before you use it.";
    if let Comparison::Validator(_) = case.comparison {
        return (judged.verdict == Verdict::WrongAnswer).then(|| format!("The problem's own validator decides, and the expected output may be one of many: {}", judged.reason));
    }
    let Some(number) = judged.wrong_line else {
        return Some("Every answer is right, but a program also has to stop after the last case, with status 0.".to_owned());
    };
    if judged.verdict == Verdict::PresentationError {
        return Some(spacing(number, &case.expected, &judged.output));
    }
    let line = |text| lines(text).nth(number - 1);
    let written = lines(&judged.output).count();
    let has_ended = judged.verdict == Verdict::WrongAnswer;
    Some(match (line(&case.expected), line(&judged.output)) {
        _ if judged.run.output.starts_with(b"\xff\xfe") || judged.run.output.starts_with(b"\xfe\xff") => {
            "The output is in the wrong encoding: UTF-16, where the judge reads UTF-8.".to_owned()
        }
        (None, Some(given)) if given.contains(is_invisible) => invisible(number, "", given)?,
        (None, _) if written == number => format!("Every answer is right, but then comes one line too many. {AT_THE_END}"),
        (None, _) => format!("Every answer is right, but then the program writes more. {AT_THE_END}"),
        (_, None) if !has_ended => return None,
        (_, None) if written == 0 => "The program wrote nothing. Does it read standard input, write standard output, and flush that before it ends?".to_owned(),
        (_, None) => "The output is right so far, but ends too soon. Does the program read every case?".to_owned(),
        // The last line of a program that was stopped may be cut short.
        _ if !has_ended && written == number => return None,
        (Some(wanted), Some(given)) => invisible(number, wanted, given)
            .or_else(|| likeness(wanted, given).map(|clue| format!("Line {number} {clue}")))?,
    })
}

/// Both lines, with their white space spelled out.
fn spacing(number: usize, expected: &str, output: &str) -> String {
    let line = |text| {
        str::split_inclusive(text, '\n')
            .nth(number - 1)
            .unwrap_or_default()
    };
    let (wanted, given) = (line(expected), line(output));
    let same = wanted
        .chars()
        .zip(given.chars())
        .take_while(|(a, b)| a == b)
        .count();
    let shown =
        |line: &str| match String::from_iter(line.chars().skip(same.saturating_sub(20)).take(30)) {
            part if part.is_empty() => "nothing".to_owned(),
            part => format!(
                "`{}`",
                part.replace(' ', "·")
                    .replace('\t', "\\t")
                    .replace('\r', "\\r")
                    .replace('\n', "\\n")
            ),
        };
    let cause = invisible(number, wanted, given).filter(|_| given.contains(['\t', '\r']));
    format!(
        "The answers are right, but not how they are written. Line {number} should have {}, and has {}, where · is a space and \\n ends a line. {}",
        shown(wanted),
        shown(given),
        cause.unwrap_or_default()
    )
}

fn invisible(number: usize, wanted: &str, given: &str) -> Option<String> {
    let stranger = given
        .chars()
        .find(|c| is_invisible(*c) && !wanted.contains(*c))?;
    let known = INVISIBLE.iter().find(|(it, _)| *it == stranger);
    let name = known.map_or("a character", |(_, name)| name);
    let code = u32::from(stranger);
    Some(format!(
        "Line {number} holds {name} (U+{code:04X}), which cannot be seen on a screen."
    ))
}

/// How a wrong line is nearly the right one.
fn likeness(wanted: &str, given: &str) -> Option<&'static str> {
    let unspaced = |text: &str| text.split_whitespace().collect::<String>();
    let is_prompt = |text: &str| text.contains(char::is_alphabetic) && text.contains([':', '?']);
    Some(if given.contains(char::REPLACEMENT_CHARACTER) {
        "is in the wrong encoding: it is not UTF-8. An accented letter may have been written in Latin-1."
    } else if !wanted.is_ascii() && encoding_rs::WINDOWS_1252.decode(wanted.as_bytes()).0 == given {
        "is in the wrong encoding: UTF-8 was read as Latin-1, and encoded again."
    } else if !wanted.is_ascii() && wanted.replace(|c: char| !c.is_ascii(), "?") == given {
        "is in the wrong encoding: it has ? for the letters that the encoding lacks."
    } else if wanted.is_ascii() && !given.is_ascii() {
        "has an accent, or another character beyond ASCII. The right line has none."
    } else if given.is_empty() {
        "is empty, and an empty line counts."
    } else if unspaced(wanted) == unspaced(given) {
        "differs only in its spaces."
    } else if wanted.to_lowercase() == given.to_lowercase() {
        "differs only in capitals and small letters."
    } else if is_prompt(given) && !is_prompt(wanted) {
        "looks like a prompt or a label. A judge wants the answers and nothing else."
    } else {
        return None;
    })
}
