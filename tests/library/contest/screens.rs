//! The manual on the screen, driven by keys and clicks.

use xagua::contest::Problem;
use xagua::{Area, Cell, Color, Machine, snapshot};

use crate::programs;

use super::stored_cases;

const PICTURED: [&str; 8] = [
    "circuit-components",
    "galactic-spiral",
    "hangman",
    "knockout-stage",
    "magic-squares",
    "temperature-extremes",
    "tic-tac-toe-forever",
    "treasure-hunt",
];

#[track_caller]
fn run(id: Option<&str>, script: &str) -> Machine {
    let mut machine = programs::boot(0, Some(programs::contest(id).unwrap()));
    machine.run(script).unwrap();
    machine
}

/// Pastes a new input on the Try tab, and turns to its picture.
fn watch(id: &str, input: &str) -> Machine {
    let input = input.replace('\n', "%0A");
    let mut machine = run(Some(id), &format!(r#"version 3 type "t" paste "{input}""#));
    programs::choose(&mut machine, "Watch");
    machine
}

#[track_caller]
fn assert_golden(machine: &Machine, name: &str) {
    snapshot::assert_golden(machine, format!("tests/golden/contest/{name}"));
}

#[test]
fn the_list_a_page_and_a_faulty_input_look_right() {
    assert_golden(&run(None, "down down down"), "list.txt");
    assert_golden(&run(Some("712"), "settle"), "page.txt");
    let typing = r#"type "t2" enter type "1990 2000" enter type "19x""#;
    assert_golden(&run(Some("piano-day"), typing), "bad-input.txt");
}

#[test]
fn each_picture_ends_as_it_should() {
    for id in PICTURED {
        assert_golden(&run(Some(id), r#"type "w" settle"#), &format!("{id}.png"));
    }
}

#[test]
fn the_list_filters_by_difficulty_and_jumps_by_contest() {
    let hard = run(None, "left");
    assert_eq!(hard.screen().text().matches("●●●").count(), 5);
    assert!(!hard.screen().shows("○"));
    run(None, r#"type "nn" expect "galactic-spiral ·""#);
    run(None, r#"up expect "battleship-referee""#);
    run(
        None,
        r#"click 21 1 click 5 3 expect "Eventos de los" expect "TASK""#,
    );
}

#[test]
fn every_page_scrolls_to_its_end_in_glyphs_that_the_font_has() {
    for problem in Problem::all() {
        let mut machine = run(Some(problem.id()), r#"expect "TASK""#);
        for _ in 0..10 {
            assert!(!machine.screen().shows("\u{fffd}"), "{problem:?}");
            machine.run("space").unwrap();
        }
        machine
            .run(r#"expect "./a.out" click 31 2 expect "TASK""#)
            .unwrap();
    }
}

#[test]
fn the_idea_and_the_traps_show_only_when_asked_for() {
    for problem in Problem::all() {
        let mut machine = run(Some(problem.id()), "");
        for step in ["space"; 10]
            .into_iter()
            .chain([r#"type "t""#, r#"type "h""#])
        {
            machine.run(step).unwrap();
            let screen = machine.screen();
            assert!(!screen.shows("IDEA") && !screen.shows("TRAPS"), "{problem}");
        }
        programs::choose(&mut machine, "Hint");
        assert!(machine.screen().shows("IDEA"));
        for _ in 0..4 {
            assert!(!machine.screen().shows("\u{fffd}"), "{problem}");
            machine.run("space").unwrap();
        }
        machine.run(r#"escape enter home expect "TASK""#).unwrap();
    }
    run(
        Some("hangman"),
        r#"click 20 1 expect "IDEA" type "r" expect "TASK""#,
    );
    assert_golden(&run(Some("piano-day"), "click 13 1"), "hint.txt");
}

#[test]
fn the_output_follows_each_edit() {
    let script = r#"
        type "t1" enter type "45" expect "45 90"
        left type "0" expect "405 810"
        backspace backspace expect "5 10"
        backspace expect "BAD INPUT" expect "input ends"
        enter expect "5 10"
        up right backspace type "2" down right enter type "7" expect "7 14"
        click 3 4 type "1" expect "15 30"
    "#;
    run(Some("beaks-and-legs"), script);
}

#[test]
fn an_edit_spoils_no_case_and_survives_a_visit_to_the_list() {
    let script = r#"
        enter enter down type "9" expect "YOUR INPUT" expect "93 186"
        escape escape expect "ProgramaMe manual"
        enter enter expect "93 186"
        right expect "EXAMPLE" expect "3 6"
    "#;
    assert!(!run(Some("beaks-and-legs"), script).screen().shows("93"));
}

#[test]
fn escape_leads_back_to_the_menu_from_anywhere() {
    for script in ["", "enter", "enter enter escape", r#"type "w" wait 60"#] {
        run(
            Some("hangman"),
            &format!(r#"{script} escape escape expect "Switch off""#),
        );
    }
}

#[test]
fn a_picture_pauses_and_steps_both_ways() {
    let mut machine = run(Some("galactic-spiral"), r#"type "w" space"#);
    assert!(!machine.is_busy());
    let script = r#"
        right right right expect "Right: 16 + 6 = 22"
        left wait 200 expect "Up: 9 + 7 = 16"
        space until "Output: 88"
        up expect "Each arm"
    "#;
    machine.run(script).unwrap();
}

#[test]
fn the_click_that_paused_a_picture_plays_it_again() {
    let mut machine = run(Some("galactic-spiral"), r#"type "w" click 10 22"#);
    assert!(!machine.is_busy());
    machine.run("click 10 22").unwrap();
    assert!(machine.is_busy());
}

#[test]
fn every_stored_case_plays_to_its_own_answer() {
    for id in PICTURED {
        let mut machine = run(Some(id), r#"type "w""#);
        for case in stored_cases(Problem::find(id).unwrap()) {
            for answer in case.expected().lines() {
                let script = format!(r#"settle expect " {answer} " type "n""#);
                machine.run(&script).unwrap();
            }
        }
        assert!(machine.screen().shows("example"), "{id}");
    }
}

#[test]
fn only_the_path_to_the_treasure_has_red_paper() {
    let red_cells = |input| {
        let mut machine = watch("treasure-hunt", input);
        machine.run("settle").unwrap();
        let is_red = |&cell: &Cell| machine.screen().attr(cell).paper() == Color::Red;
        Area::new(0, 1, 32, 23).cells().filter(is_red).count()
    };
    assert_eq!(red_cells("20 20 1 1 20 20 1 2 2"), 39);
    assert_eq!(red_cells("20 20 1 1 20 20 2 1 2 2 1"), 0);
}

#[test]
fn a_case_that_cannot_be_drawn_says_why() {
    for (id, input, words) in [
        ("treasure-hunt", "99 99 1 1 9 9 0", ["too large", "TESORO"]),
        ("magic-squares", "3 1 2", ["line 2", "expected a cell"]),
        ("hangman", ".", ["no case", "Press T"]),
    ] {
        let machine = watch(id, input);
        assert!(
            words.iter().all(|w| machine.screen().shows(w)),
            "{machine:?}"
        );
    }
}

#[test]
fn pictures_draw_every_step_of_an_extreme_case() {
    let (least, most) = (i64::MIN, i64::MAX);
    let cup = format!("64 {}{}", "Nombre ".repeat(64), "999 0 ".repeat(63));
    for (id, input, answer) in [
        (
            "temperature-extremes",
            format!("2 {least} {most}"),
            "-92233",
        ),
        (
            "temperature-extremes",
            format!("300 9 {}0", "5 ".repeat(298)),
            "0 9 299",
        ),
        (
            "magic-squares",
            format!("2 {least} {least} {least} {least}"),
            "DIABOLICO",
        ),
        ("magic-squares", "1 1".to_owned(), "ESOTERICO"),
        (
            "galactic-spiral",
            format!("17 {}", "100000 ".repeat(289)),
            "15300000",
        ),
        ("knockout-stage", cup, "Output: Nombre"),
        ("hangman", "sol\n".to_owned(), "COLGANDO"),
        (
            "hangman",
            format!("{}\n{}", "ñ".repeat(32), "ab".repeat(99)),
            "COLGANDO",
        ),
        (
            "tic-tac-toe-forever",
            "1 XXX XXX XXX".to_owned(),
            "IMPOSIBLE",
        ),
        (
            "circuit-components",
            format!("16 32 {}", format!("{} ", "RC".repeat(16)).repeat(16)),
            "16 16",
        ),
        ("treasure-hunt", "1 1 1 1 1 1 0".to_owned(), "TESORO"),
    ] {
        let mut machine = watch(id, &input);
        let played = machine.run(&format!(r#"until "{answer}""#));
        played.unwrap_or_else(|error| panic!("{id}: {error}"));
    }
}

#[test]
fn the_wheel_and_the_paging_keys_scroll_the_list_and_a_page() {
    let text = |id, script| run(id, script).screen().text();
    for id in [None, Some("magic-squares")] {
        let (top, bottom) = (text(id, ""), text(id, "end"));
        assert!(bottom.contains(id.map_or("battleship-referee", |_| "./a.out")));
        assert_eq!(text(id, "wheel 99 wait 1"), bottom);
        assert_ne!(text(id, "page-down"), top);
        for back in [
            "end home",
            "page-down page-up",
            "wheel 2 wait 1 wheel -2 wait 1 home",
        ] {
            assert_eq!(text(id, back), top, "{back}");
        }
    }
}

#[test]
fn the_try_tab_scrolls_the_half_that_is_pointed_at() {
    let lines: String = (101..=130)
        .map(|n| format!(r#"enter type "{n}" "#))
        .collect();
    let typed = format!(r#"type "t30" {lines}"#);
    for (script, shown, hidden) in [
        ("point 99 40 wheel -99 wait 1", "2▕101", "31▕130"),
        (
            r#"point 99 40 wheel -99 wait 1 home type "9""#,
            "31▕9130",
            "2▕101",
        ),
        (
            r#"page-up page-up page-up down end type "9""#,
            "1019 2038",
            "31▕130",
        ),
        ("click 31 3", "2▕101", "31▕130"),
        ("point 99 150 wheel 99 wait 1", "130 260", "101 202"),
        ("escape end", "130 260", "101 202"),
        ("escape page-down", "113 226", "106 212"),
    ] {
        let machine = run(Some("beaks-and-legs"), &format!("{typed} {script}"));
        let screen = machine.screen();
        assert!(
            screen.shows(shown) && !screen.shows(hidden),
            "{script}: {machine:?}"
        );
    }
}

#[test]
fn the_next_run_marks_what_was_opened_and_returns_to_the_last() {
    let first = run(Some("hangman"), "escape up enter");
    let mut next = run(None, "");
    for (key, value) in first.remembered() {
        next.set_remembered(key, value);
    }
    let script =
        r#"wait 1 expect "·World Piano" expect " Beaks" expect "piano-day ·" expect "·Hangman""#;
    next.run(script).unwrap();
}

#[test]
fn only_a_solved_problem_is_ticked() {
    let mut machine = programs::boot(0, Some(programs::contest(None).unwrap()));
    machine.set_remembered("contest.solved.ticket-check", "yes");
    let script = r#"enter escape expect "·The World Cup" expect "✓Checking the""#;
    machine.run(script).unwrap();
}

#[test]
fn coming_back_from_the_menu_finds_the_list_where_it_was() {
    let script = r#"wait 1 escape escape type "5" wait 1 expect "hangman · 678""#;
    run(Some("hangman"), script);
}

#[test]
fn an_input_of_ones_own_is_there_on_the_next_visit() {
    let script = r#"type "t1" enter type "45" escape escape escape type "5" wait 1 enter enter left expect "45 90""#;
    let machine = run(Some("beaks-and-legs"), script);
    assert_eq!(
        machine
            .remembered()
            .filter(|it| it.0.starts_with("contest.input"))
            .count(),
        1
    );
}
