//! The built-in cases: their answers, their marks, and the wrong programs that they catch.

use std::collections::BTreeSet;

use xagua::contest::{Case, Problem};

use super::{cases, stored_cases};

fn cases_of(id: &str) -> &'static [Case] {
    cases(Problem::find(id).unwrap())
}

fn case(id: &str, name: &str) -> &'static Case {
    let mut cases = cases_of(id).iter();
    cases.find(|case| case.name() == name).expect(name)
}

#[test]
fn every_stored_case_is_solved_byte_for_byte() {
    for problem in Problem::all() {
        assert!(stored_cases(problem).count() >= 3, "{problem}");
        for case in stored_cases(problem) {
            let output = problem.solve(case.input()).unwrap();
            assert_eq!(output, case.expected(), "{problem} {}", case.name());
        }
    }
}

/// The solvers give the generated cases' answers. These follow from how the inputs are built.
#[test]
fn the_solvers_are_right_at_full_size() {
    let host = format!("EMPATE\n{}", "Republic-of-aoup\n".repeat(39));
    let windows = "400000 799997 200000\n600000 799997 100000\n0 799997 400000\n---\n";
    let instant = "90 90 400000\n90 90 400000\n---\n";
    let company = "POSIBLE\nIMPOSIBLE\n".repeat(5_000);
    for (id, name, answer) in [
        ("group-stage", "limit-level-leaders", "EMPATE\n"),
        ("group-stage", "limit-difference", "1 2\n"),
        ("world-cup-host", "large-many-bids", host.as_str()),
        ("match-events", "large-wide-windows", windows),
        ("match-events", "large-one-instant", instant),
        (
            "temperature-extremes",
            "large-far-apart",
            &"-50 300 199999\n".repeat(2),
        ),
        (
            "temperature-extremes",
            "large-many-pairs",
            &"-50 300 3\n".repeat(4),
        ),
        (
            "worthy-sequence",
            "large-long-sequences",
            "INCORRECTA\nCORRECTA\nINCORRECTA\n",
        ),
        ("circuit-components", "large-many-parts", "80000 80000\n"),
        ("circuit-components", "large-deep-fill", "1 1\n"),
        ("software-projects", "large-company", &company),
        ("magic-squares", "large-esoteric", "ESOTERICO\nESOTERICO\n"),
        ("magic-squares", "large-longest-side", "DIABOLICO\n"),
        ("magic-squares", "large-overflow", "ESOTERICO\n"),
    ] {
        assert_eq!(case(id, name).expected(), answer, "{name}");
    }
}

#[test]
fn the_referee_agrees_with_the_battleship_judge() {
    for case in cases_of("P84528") {
        let mut output = Vec::new();
        xagua::battleship::judge(case.input().as_bytes(), &mut output).unwrap();
        assert!(output == case.expected().as_bytes(), "{}", case.name());
    }
}

#[test]
fn the_large_cases_come_last_and_name_their_trap() {
    for problem in Problem::all() {
        let (cases, mut names) = (cases(problem), BTreeSet::new());
        assert!(cases.is_sorted_by_key(|case| case.trap().is_some()));
        for case in cases {
            let (name, trap) = (case.name(), case.trap());
            assert!(names.insert(name), "{problem} has {name} twice");
            assert_eq!(name.starts_with("large-"), trap.is_some(), "{name}");
            assert!(trap.is_some() || case.input().len() < 200_000, "{name}");
            assert!(trap.is_none_or(|trap| trap.ends_with('.')), "{name}");
        }
    }
}

#[test]
fn only_a_case_beyond_the_real_judge_is_stricter() {
    assert!(case("101", "large-overflow").is_stricter());
    assert!(case("101", "cells-out-of-range").is_stricter());
    assert!(!case("101", "large-longest-side").is_stricter());
}

#[test]
fn the_cases_are_the_same_each_time() {
    let problem = Problem::find("group-stage").unwrap();
    assert!(problem.cases().eq(cases(problem).iter().cloned()));
}

/// A case that always has the same answer would let a guess through.
#[test]
fn each_verdict_is_common_among_the_random_cases() {
    for (id, verdicts) in [
        ("world-cup-host", "EMPATE"),
        ("group-stage", "EMPATE"),
        ("hangman", "SALVADO AHORCADO COLGANDO"),
        ("worthy-sequence", "CORRECTA INCORRECTA"),
        ("balanced-binary", "EQUILIBRADA ERROR"),
        ("unique-code", "-1"),
        ("software-projects", "POSIBLE IMPOSIBLE"),
        ("treasure-hunt", "TESORO IMPOSIBLE"),
        ("magic-squares", "ESOTERICO DIABOLICO NO"),
    ] {
        let random = cases_of(id)
            .iter()
            .filter(|it| it.name().starts_with("random-"));
        let answers = Vec::from_iter(random.flat_map(|case| case.expected().lines()));
        for verdict in verdicts.split(' ') {
            let percent = 100 * answers.iter().filter(|&&it| it == verdict).count() / answers.len();
            assert!((10..=75).contains(&percent), "{id}: {verdict} {percent}%");
        }
    }
}

/// Each row has the first answer of a short case, which a program with one small mistake gets wrong.
#[test]
fn the_cases_catch_the_known_mistakes() {
    for (id, name, right) in [
        ("match-events", "last-window", "10 11 2"),
        ("match-events", "one-instant", "5 5 3"),
        ("group-stage", "tie-at-the-cut", "EMPATE"),
        ("group-stage", "one-team", "1"),
        ("group-stage", "difference-before-goals", "1"),
        ("group-stage", "a-draw-is-a-point", "1"),
        ("magic-squares", "main-diagonal", "NO"),
        ("magic-squares", "only-rows-fail", "NO"),
        ("magic-squares", "only-columns-fail", "NO"),
        ("balanced-binary", "one-end-differs", "ERROR"),
    ] {
        let case = case(id, name);
        assert_eq!(case.expected().lines().next(), Some(right), "{name}");
    }
}

/// A solution with three loops, of which one passes over one index.
#[test]
fn a_hangman_that_skips_any_place_of_any_loop_is_caught() {
    let play = |word: &str, guesses: &str, skipped: (&str, usize)| {
        let over = |name: &'static str, text: &str| -> Vec<(usize, u8)> {
            let kept = text
                .bytes()
                .enumerate()
                .filter(|(at, _)| (name, *at) != skipped);
            kept.collect()
        };
        let mut hidden = BTreeSet::from_iter(over("word", word).into_iter().map(|it| it.1));
        let mut misses = 0;
        for (at, guess) in over("guesses", guesses) {
            let is_repeat = over("earlier", &guesses[..at])
                .iter()
                .any(|it| it.1 == guess);
            misses += usize::from(!is_repeat && !hidden.remove(&guess));
            match misses {
                7 => return "AHORCADO",
                _ if hidden.is_empty() => return "SALVADO",
                _ => {}
            }
        }
        "COLGANDO"
    };
    let case = case("hangman", "every-place");
    let lines = Vec::from_iter(case.input().lines());
    let passes = |skipped| {
        let answers = lines.chunks_exact(2).map(|it| play(it[0], it[1], skipped));
        answers.eq(case.expected().lines())
    };
    assert!(passes(("none", 0)));
    for name in ["word", "guesses", "earlier"] {
        assert_eq!(
            Vec::from_iter((0..30).filter(|&at| passes((name, at)))),
            [0; 0],
            "{name}"
        );
    }
}
