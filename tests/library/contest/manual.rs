//! The table, the pages, and how input is read and output compared.

use std::io::Read;

use xagua::Language::English;
use xagua::contest::Problem;

use super::{solve, stored_cases};

#[test]
fn every_page_has_all_its_parts() {
    let parts = [
        "Task",
        "Input",
        "Output",
        "Example input",
        "Example output",
        "Idea",
        "Traps",
        "Original",
    ];
    for problem in Problem::all() {
        let mut sections = problem.page(English).sections();
        sections.retain(|section| section.heading() != "Note");
        let headings: Vec<_> = sections.iter().map(|section| section.heading()).collect();
        assert_eq!(headings, parts, "{problem:?}");
        assert_eq!(
            problem.solve(sections[3].text()).unwrap(),
            sections[4].text()
        );
        assert!(sections[7].text().starts_with("https://"));
        assert!(
            problem.page(English).summary().ends_with('.'),
            "{problem:?}"
        );
    }
}

#[test]
fn a_page_says_where_the_statement_is_in_doubt() {
    for (id, doubt) in [
        ("hangman", "inferred"),
        ("temperature-extremes", "inferred"),
        ("worthy-sequence", "ambiguous"),
        ("software-projects", "ambiguous"),
        ("treasure-hunt", "ambiguous"),
    ] {
        let sections = Problem::find(id).unwrap().page(English).sections();
        let note = sections.iter().find(|section| section.heading() == "Note");
        assert!(note.unwrap().text().contains(doubt), "{id}");
    }
}

#[test]
fn a_problem_is_found_by_id_or_number() {
    for problem in Problem::all() {
        assert_eq!(
            Problem::find(&problem.id().to_uppercase()).unwrap(),
            problem
        );
    }
    for (code, id) in [("712", "match-events"), ("p84528_ca", "battleship-referee")] {
        assert_eq!(Problem::find(code).unwrap().id(), id);
    }
    let error = |name| Problem::find(name).unwrap_err().to_string();
    assert!(error("magic-sqares").contains("did you mean `magic-squares`?"));
    assert!(error("spiral").contains("did you mean `galactic-spiral`?"));
    let unknown = Problem::find("999").unwrap_err();
    assert_eq!(unknown.reason(), Some(&xagua::Reason::UnknownProblem));
}

#[test]
fn a_problem_is_found_by_its_title_however_it_is_typed() {
    for problem in Problem::all() {
        for &language in xagua::Language::ALL {
            let title = problem.page(language).title();
            assert_eq!(Problem::find(title).unwrap(), problem);
        }
    }
    for typed in [
        "CÓDIGO ÚNICO",
        " codigo  unico",
        "codigo-unico",
        "Co\u{301}digo u\u{301}nico",
    ] {
        assert_eq!(Problem::find(typed).unwrap().id(), "unique-code");
    }
    for (part, id) in [
        ("verdugo", "hangman"),
        ("Diabólicos", "magic-squares"),
        ("fase de grupo", "group-stage"),
    ] {
        let error = Problem::find(part).unwrap_err().to_string();
        assert!(error.ends_with(&format!("did you mean `{id}`?")), "{error}");
    }
    assert!(Problem::find("").is_err() && Problem::find("¿?").is_err());
}

#[test]
fn input_is_read_however_it_was_saved() {
    for problem in Problem::all() {
        for case in stored_cases(problem) {
            let input = case.input();
            let utf16 = "\u{feff}".encode_utf16().chain(input.encode_utf16());
            for saved in [
                input.replace('\n', "\r\n").into_bytes(),
                input.replace('\n', "\r").into_bytes(),
                input.replace('\n', " \t\n").into_bytes(),
                input.replace('\n', "\n  ").into_bytes(),
                input.replace(' ', "\t ").into_bytes(),
                input.trim_end().into(),
                format!("\u{feff}\n{input}\n\n").into_bytes(),
                utf16.flat_map(u16::to_le_bytes).collect(),
            ] {
                let output: xagua::Result<String> = problem.answers(&saved[..]).collect();
                assert_eq!(output.unwrap(), case.expected(), "{problem:?} {saved:?}");
            }
        }
    }
}

#[test]
fn a_number_is_the_same_wherever_a_read_cuts_it() {
    let input = "4\n-17 +5 -0 -1234567890123456789\n2 007 123456789012345678\n0\n";
    let problem = Problem::find("temperature-extremes").unwrap();
    for cut in 0..input.len() {
        let (early, late) = input.as_bytes().split_at(cut);
        let output: xagua::Result<String> = problem.answers(early.chain(late)).collect();
        assert_eq!(
            output.unwrap(),
            "-1234567890123456789 5 2\n7 123456789012345678 1\n"
        );
    }
}

#[test]
fn the_last_terminator_may_be_missing_and_what_follows_it_is_ignored() {
    for (id, input, terminator, output) in [
        ("world-cup-host", "1 Peru\n", "0", "Peru\n"),
        ("knockout-stage", "2 A B 1 0\n", "0", "A\n"),
        ("hangman", "a\na\n", ".", "SALVADO\n"),
        ("temperature-extremes", "2 0 0\n", "0", "0 0 0\n"),
        ("galactic-spiral", "1 0\n", "0", "0\n"),
        ("property-of-nine", "5\n", "0", "5 - 5 = 0 = 0 x 9\n"),
        ("magic-squares", "2 0 0 0 0\n", "0", "DIABOLICO\n"),
    ] {
        assert_eq!(solve(id, input), output);
        assert_eq!(solve(id, &format!("{input}{terminator}\nnotes")), output);
    }
}

#[test]
fn input_beyond_the_statement_is_answered_where_it_has_an_answer() {
    let (least, most) = (i64::MIN, i64::MAX);
    let codes = format!("2\n{most} Ada\n{least} Íñigo");
    let square = format!("2 {most} {most} {most} {most}");
    for (id, input, output) in [
        ("beaks-and-legs", "2 0 5000000", "0 0\n5000000 10000000\n"),
        ("piano-day", "1 1 4", "3 1\n"),
        ("ticket-check", "1 0038", "36\n"),
        ("hangman", "sol\n\nniño\nnoiñ\n.", "COLGANDO\nSALVADO\n"),
        ("hangman", "Sol\nsol\n.", "COLGANDO\n"),
        ("acronyms", "2\n  Dos   Espacios\n\nni una", "DE\n\n"),
        ("balanced-binary", "2 01 1", "EQUILIBRADA\nERROR\n"),
        ("knockout-stage", "1 Solo 0", "Solo\n"),
        ("match-events", "2\n9\n4 Gol 2\n1\n2", "4 9 2\n---\n"),
        ("tic-tac-toe-forever", "1 --- --- ---", "IMPOSIBLE\n"),
        (
            "treasure-hunt",
            "1 1 1 1 1 1 0\n3 1 1 1 3 1 1 2 1",
            "TESORO\nIMPOSIBLE\n",
        ),
        ("unique-code", &codes, "Íñigo\n"),
        ("magic-squares", &square, "DIABOLICO\n"),
    ] {
        assert_eq!(solve(id, input), output, "{id}");
    }
}
