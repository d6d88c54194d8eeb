//! The prompt: typing, mending, listing and renumbering.

use xagua::{Color, Language, Machine, snapshot};

use crate::programs;

pub(super) fn play(machine: &mut Machine, script: &str) {
    machine.run(script).unwrap();
}

/// Types each line, with Enter after it.
pub(super) fn enter(machine: &mut Machine, lines: &str) {
    for line in lines.lines() {
        let line = line.replace('\\', r"\\").replace('"', r#"\""#);
        play(machine, &format!(r#"type "{line}" enter settle"#));
    }
}

pub(super) fn typed(lines: &str) -> Machine {
    let mut machine = programs::boot(0, Some(programs::basic(0)));
    enter(&mut machine, lines);
    machine
}

fn listing(machine: &Machine) -> Vec<String> {
    let text = machine.screen().text();
    let rows = text
        .lines()
        .skip(1)
        .take(19)
        .map(|row| row.trim().to_owned());
    rows.filter(|row| !row.is_empty()).collect()
}

fn golden(machine: &Machine, name: &str) {
    snapshot::assert_golden(machine, format!("tests/golden/basic/{name}.txt"));
}

#[test]
fn the_menu_opens_it_by_key_or_click_on_a_hint_that_works() {
    let mut machine = programs::boot(0, None);
    play(&mut machine, r#"type "b" expect "Try typing" escape"#);
    programs::choose(&mut machine, "BASIC");
    golden(&machine, "welcome");
    let text = machine.screen().text();
    for row in text.lines().skip(8).take(4) {
        let line: String = row.chars().skip(4).take(24).collect();
        play(&mut machine, &format!(r#"type "{}" enter"#, line.trim()));
    }
    play(
        &mut machine,
        r#"wait 500 escape expect "BREAK into program""#,
    );
}

#[test]
fn lines_are_sorted_replaced_and_deleted() {
    let mut machine = typed("20 goto 10\n10 Print \"a\"\n30 rem gone\n20 go sub 10\n30");
    assert_eq!(listing(&machine), ["10 PRINT \"a\"", "20>GO SUB 10"]);
    play(&mut machine, "up up backspace backspace");
    assert_eq!(listing(&machine), ["20>GO SUB 10"]);
    play(&mut machine, "undo undo");
    assert_eq!(listing(&machine).len(), 3);
}

#[test]
fn an_old_line_is_edited_by_keys_or_clicks() {
    let mut machine = typed("10 print 1\n20 print 2");
    play(
        &mut machine,
        r#"up enter type "0" enter click 9 1 click 9 1 click 9 21 type "7" enter"#,
    );
    assert_eq!(listing(&machine), ["10>PRINT 71", "20 PRINT 20"]);
}

#[test]
fn a_long_listing_scrolls() {
    let lines: String = (1..=60).map(|line| format!("{line} cls\n")).collect();
    let mut machine = typed(&lines);
    play(
        &mut machine,
        r#"expect "60>CLS" home expect " 1>CLS" wheel 2 wait 1"#,
    );
    assert!(listing(&machine)[0].starts_with("7>CLS"));
    play(
        &mut machine,
        r#"page-down expect "25>CLS" end expect "60>CLS""#,
    );
}

#[test]
fn a_mistake_stays_with_its_place_marked() {
    let mut machine =
        typed("10 rem a mouse\n20 for i=1 to 8: print \"squeak\";i: next i\n30 print 1+*2");
    golden(&machine, "mistake");
    assert_eq!(machine.screen().attr((11, 21)).paper(), Color::Red);
    play(&mut machine, r#"type "3" enter expect "30>PRINT 1+3*2""#);
    for (line, cause) in [
        ("a=1", "Start with a keyword"),
        ("10 pritn 1", "Start with a keyword"),
        ("10 print (1", "Something is missing"),
        ("play \"abc\"", "PLAY is a word of the 128K"),
        ("10000 cls", "Lines go from 1 to 9999"),
        ("print \"ö\"", "A Spectrum has no"),
    ] {
        let machine = typed(line);
        assert!(
            machine.screen().shows(cause) && machine.screen().shows(&line.replace('ö', "�")),
            "{machine:?}"
        );
    }
}

#[test]
fn commands_run_at_once_and_come_back_from_the_history() {
    let mut machine = typed("let a=6\nprint a*7");
    golden(&machine, "command");
    play(
        &mut machine,
        r#"up up expect "let a=6" backspace type "2" enter settle"#,
    );
    play(&mut machine, r#"type "p" up enter settle expect "14""#);
}

#[test]
fn the_cursor_waits_on_the_line_that_stopped() {
    let mut machine = typed("10 print z\n20 cls");
    play(
        &mut machine,
        r#"enter settle expect "2 Variable not found, 10:1" enter expect "10>""#,
    );
}

#[test]
fn renumbering_moves_every_kind_of_target() {
    let mut machine = typed(
        "1 go to 4: go sub 3\n3 restore 1: run 5: run\n5 list 3: go to 999\n\
         7 save \"a\" line 7\n8 input line a$\n9 rem go to 1\nrenumber 100,5",
    );
    let expected = [
        "100>GO TO 110: GO SUB 105",
        "105 RESTORE 100: RUN 110: RUN",
        "110 LIST 105: GO TO 999",
        "115 SAVE \"a\" LINE 115",
        "120 INPUT LINE a$",
        "125 REM go to 1",
    ];
    assert_eq!(listing(&machine), expected);
    play(&mut machine, r#"expect "Renumbered, with""#);
    enter(&mut machine, "renum 9990");
    assert_eq!(listing(&machine), expected);
}

#[test]
fn renumbering_keeps_what_it_does_and_names_computed_targets() {
    let mut machine = typed("1 go to 3\n2 go to 1+a\n3 print \"here\": go to 4");
    play(&mut machine, "tab");
    programs::choose(&mut machine, "renumber");
    play(&mut machine, r#"expect "computed" expect "in: 20""#);
    play(&mut machine, r#"enter settle expect "here" expect "0 OK""#);
}

#[test]
fn the_options_offer_the_built_in_listings() {
    let mut machine = typed("");
    play(&mut machine, "tab");
    golden(&machine, "options");
    programs::choose(&mut machine, "examples");
    play(
        &mut machine,
        r#"expect "laberint" enter expect "10>REM" escape expect "Switch off""#,
    );
}

#[test]
fn the_help_lists_keywords_in_every_language() {
    for &language in Language::ALL {
        let mut machine = typed("");
        machine.set_language(language);
        play(&mut machine, "help");
        let has_example = (0..20).any(|_| {
            play(&mut machine, "right");
            machine.screen().shows("CIRCLE 128,88,50")
        });
        assert!(has_example, "{language:?}");
    }
}

#[test]
fn a_paste_is_typed_line_by_line_and_delete_erases_forwards() {
    let mut machine = typed("");
    play(
        &mut machine,
        r#"version 3 paste "10 print 1%0D%0A20 cls" settle paste "20 print 23" settle left left delete enter"#,
    );
    assert_eq!(listing(&machine), ["10 PRINT 1", "20>PRINT 3"]);
}

#[test]
fn down_leads_from_a_line_that_is_being_edited_to_the_buttons() {
    let mut machine = typed("10 print 1");
    play(
        &mut machine,
        r#"right down right enter expect "new program""#,
    );
}

#[test]
fn a_key_that_is_held_as_a_game_ends_stays_out_of_the_prompt() {
    let mut machine = typed("10 pause 0\nrun");
    play(
        &mut machine,
        r#"hold "p" type "p" wait 5 type "ppp" release "p" wait 2"#,
    );
    assert!(machine.screen().shows("0 OK"), "{machine:?}");
    play(&mut machine, r#"type "print 6*7" enter settle expect "42""#);
}

#[test]
fn a_mistake_under_a_programs_screen_is_explained() {
    assert!(
        typed("print 1\nprint (1")
            .screen()
            .shows("Something is missing")
    );
}
