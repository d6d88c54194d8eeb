//! Cut, garbled, absurd and endless input gets an error with a line, and never a panic.

use std::io::{self, Read};

use xagua::ErrorKind;
use xagua::contest::Problem;

use super::{Dice, stored_cases};

/// The input's error, if it has one, after checking that it is fit to show.
fn refusal(problem: &Problem, input: impl Read) -> Option<xagua::Error> {
    let error = problem.answers(input).find_map(Result::err)?;
    assert_eq!(error.kind(), ErrorKind::Input);
    assert!(error.line().is_some(), "{problem:?}: {error}");
    assert!(error.to_string().contains("expected"), "{error}");
    Some(error)
}

#[test]
fn input_cut_anywhere_is_answered_or_refused() {
    for problem in Problem::all() {
        let mut refused = 0;
        for case in stored_cases(problem) {
            let bytes = case.input().as_bytes();
            let cuts = (0..bytes.len()).map(|end| &bytes[..end]);
            refused += cuts.filter_map(|cut| refusal(problem, cut)).count();
        }
        // Every start of a list of numbers is a list of numbers.
        assert_eq!(refused == 0, problem.id() == "property-of-nine");
    }
}

#[test]
fn garbled_input_is_answered_or_refused() {
    const JUNK: [&[u8]; 14] = [
        b"",
        b" ",
        b"\n",
        b"-",
        b"0",
        b"1",
        b"7",
        b".",
        b"\x1b",
        b"\xff",
        b"\xc3\xb1",
        b" 2000 ",
        b" 9223372036854775807 ",
        b" -9223372036854775808 ",
    ];
    let mut dice = Dice::new(5);
    for problem in Problem::all() {
        let mut refused = 0;
        for case in stored_cases(problem) {
            for _ in 0..300 {
                let mut bytes = case.input().as_bytes().to_vec();
                for _ in 0..=dice.below(3) {
                    let start = dice.below(bytes.len() + 1);
                    let end = bytes.len().min(start + dice.below(3));
                    bytes.splice(start..end, JUNK[dice.below(JUNK.len())].to_vec());
                }
                refused += usize::from(refusal(problem, &bytes[..]).is_some());
                let mut output = problem.answers(&bytes[..]).flatten();
                assert!(!output.any(|answer| answer.contains('\x1b')));
            }
        }
        assert!(refused > 0, "{problem:?} refuses nothing");
    }
}

#[test]
fn an_error_names_the_line_and_what_was_expected() {
    for (id, input, line, words) in [
        ("beaks-and-legs", "", 1, "number of cases"),
        ("beaks-and-legs", "2\n4\n", 3, "but the input ends"),
        ("beaks-and-legs", "1\r\n\r\nfour", 3, "found `four`"),
        ("world-cup-host", "99999999999", 1, "(1 to 1048576)"),
        ("world-cup-host", "1\nPe\x1b[2Jru", 2, "a control code"),
        ("world-cup-places", "1\n5 1 1 1 1 1 1", 2, "a quota"),
        ("piano-day", "1\n1999\u{a0}2000", 2, "a no-break space"),
        ("ticket-check", "1\n123", 2, "digits"),
        ("match-events", "1\n5 Gol\n1\n2", 4, "(1 to 1)"),
        ("group-stage", "2 3", 1, "teams that qualify"),
        ("group-stage", "2 1\n2 2 0 0", 2, "found 2 twice"),
        ("knockout-stage", "3 A B C", 1, "a power of two"),
        ("knockout-stage", "2\nA B\n1 1\n0", 3, "a draw"),
        ("piano-day", "1\n2000 1999", 2, "the last year (2000 to"),
        ("hangman", "sol\nsol\nluna\n", 4, "a line of guesses"),
        ("galactic-spiral", "2\n1 1\n1 1", 1, "an odd number"),
        ("worthy-sequence", "1\n2\n1 0", 3, "other than 0"),
        ("balanced-binary", "1\n0120", 2, "0 and 1"),
        ("rigged-feedback", "1\n1 0 0 0 0\n4", 3, "(1 to 3)"),
        ("tic-tac-toe-forever", "1\n---\n-0-\n---", 3, "`-0-`"),
        ("unique-code", "1\n1.5 Ada", 2, "a whole number"),
        ("circuit-components", "2 2\nRR\nR", 3, "a row of 2"),
        ("software-projects", "1\nAda COBOL\n", 2, "`COBOL`"),
        ("treasure-hunt", "5 2\n1 3", 2, "the robot's y (1 to 2)"),
        ("treasure-hunt", "2 2 1 1 2 2 1\n2 2", 2, "the treasure's"),
        ("P84528", "27 3", 1, "(1 to 26)"),
        ("P84528", "2 3\n...\n.V", 3, "a row of 3"),
        ("P84528", "2 2\nVV\nV.", 3, "straight ships"),
        ("P84528", "1 3\n.V.\na1\nb1", 4, "a shot from a0 to a2"),
        ("magic-squares", "1000000", 1, "(1 to 2048)"),
    ] {
        let error = refusal(Problem::find(id).unwrap(), input.as_bytes()).expect(input);
        assert_eq!(error.line(), Some(line), "{id}: {error}");
        assert!(error.to_string().contains(words), "{id}: {error}");
    }
}

#[test]
fn an_endless_word_line_or_gap_is_refused() {
    for (id, start, byte) in [
        ("magic-squares", "", b'\0'),
        ("magic-squares", "2 ", b'\n'),
        ("match-events", "1\n0 ", b'a'),
        ("hangman", "sol\n", b'z'),
    ] {
        let endless = start.as_bytes().chain(io::repeat(byte));
        let error = refusal(Problem::find(id).unwrap(), endless).unwrap();
        assert!(error.to_string().contains("16 MiB"), "{error}");
    }
}
