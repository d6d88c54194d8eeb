//! The night run, played from its screen alone.

use std::collections::HashSet;
use std::fs;

use xagua::snapshot::assert_golden;
use xagua::{Language, Machine, Memory};

use crate::programs;

use super::workshop::{built_in, played};

const WAYS: [(&str, (i32, i32)); 4] = [
    ("right", (1, 0)),
    ("down", (0, 1)),
    ("left", (-1, 0)),
    ("up", (0, -1)),
];

fn started(script: &str) -> Machine {
    played(&built_in("labirintoa"), &format!(r#"type "t" {script}"#))
}

/// Whether there are no bricks beside the mouse, which is always in the middle.
fn is_open(machine: &Machine, (x, y): (i32, i32)) -> bool {
    !machine.screen().is_ink((122 + 16 * x, 90 + 16 * y))
}

/// Searches depth first, a tap at a time, and says whether it has found the cheese.
fn grope(machine: &mut Machine, at: (i32, i32), trodden: &mut HashSet<(i32, i32)>) -> bool {
    trodden.insert(at);
    (0..4).any(|way| {
        let ((key, change), (back, _)) = (WAYS[way], WAYS[(way + 2) % 4]);
        let next = (at.0 + change.0, at.1 + change.1);
        if trodden.contains(&next) || !is_open(machine, change) {
            return false;
        }
        machine.run(&format!("{key} wait 6")).unwrap();
        let is_found = machine.screen().shows("to spare") || grope(machine, next, trodden);
        if !is_found {
            machine.run(&format!("{back} wait 6")).unwrap();
        }
        is_found
    })
}

fn win_a_maze(machine: &mut Machine) {
    assert!(grope(machine, (0, 0), &mut HashSet::new()), "{machine:?}");
    machine.run("settle").unwrap();
}

fn an_open_way(machine: &Machine) -> &'static str {
    let mut ways = WAYS.into_iter();
    ways.find(|way| is_open(machine, way.1)).unwrap().0
}

fn runs(machine: &Machine) -> Vec<(&str, &str)> {
    let is_run = |(key, _): &(&str, &str)| key.starts_with("night-run");
    machine.remembered().filter(is_run).collect()
}

#[test]
fn the_menu_the_workshop_and_a_walks_score_all_lead_to_it_and_it_leads_back() {
    for (way_in, back) in [
        (r#"escape type "2""#, "Switch off"),
        (r#"type "t""#, "test 8x8"),
        (r#"type "wf" until "Night run" type "t""#, "Your moves"),
    ] {
        let script = format!(r#"{way_in} expect "Hold an arrow" escape escape until "{back}""#);
        assert_eq!(runs(&played(&built_in("labirintoa"), &script)), []);
    }
}

#[test]
fn a_run_is_played_lost_signed_and_begun_again() {
    let mut machine = started("");
    assert_golden(&machine, "tests/golden/maze/night-start.txt");
    win_a_maze(&mut machine);
    assert_eq!(runs(&machine).len(), 1, "it is kept before it is over");
    for lives in ["2 lives", "1 life", "0 lives"] {
        let key = an_open_way(&machine);
        let script = format!(r#"{key} until "Out of time! {lives} left" settle"#);
        machine.run(&script).unwrap();
    }
    machine
        .run(r#"space left expect "The best run yet!" type "nAne" enter"#)
        .unwrap();
    assert_golden(&machine, "tests/golden/maze/night-table.txt");
    let [(key, "Ane")] = runs(&machine)[..] else {
        panic!("{:?}", runs(&machine));
    };
    assert_eq!(key.split('.').nth(3), Some("2"));
    machine.run(r#"enter expect "☺☺☺ *""#).unwrap();
}

#[test]
fn a_held_key_runs_and_its_repeats_add_nothing() {
    let key = an_open_way(&started(""));
    let picture = |script: &str| started(script).screen().clone();
    let tapped = picture(&format!("{key} {key} wait 28"));
    assert!(tapped != picture(&format!("{key} wait 29")));
    assert!(tapped == picture(&format!("hold {key} wait 10 release {key} wait 20")));
    let repeats = format!("{key} ").repeat(10);
    assert!(tapped == picture(&format!("hold {key} {repeats} release {key} wait 20")));
}

#[test]
fn a_pause_or_the_help_stops_the_clock() {
    let key = an_open_way(&started(""));
    for stop in [r#"type "p""#, "help escape"] {
        let mut machine = started(&format!(r#"{key} {stop} expect "Paused""#));
        let before = machine.screen().clone();
        machine.run("wait 9000").unwrap();
        assert!(before == *machine.screen());
        machine.run(r#"space until "Out of time""#).unwrap();
    }
}

#[test]
fn stored_runs_open_whole_in_each_language() {
    let home = tempfile::tempdir().unwrap();
    for (&language, version) in Language::ALL.iter().zip([1, 2, 2]) {
        let sample = format!("tests/formats/night-run-{version}/memory.txt");
        fs::copy(sample, home.path().join("memory.txt")).unwrap();
        let mut machine = programs::boot(0, Some(programs::maze(0)));
        Memory::open(home.path()).restore(&mut machine);
        machine.set_language(language);
        let script = r#"type "t" escape expect "1 Ane            9   12480"
            expect "2                4    2310" expect "3 Núria          3     910""#;
        machine.run(script).unwrap();
    }
}

#[test]
fn the_table_keeps_the_best_eight_and_what_it_cannot_read() {
    for (others, is_placed) in [(1, true), (9000, false)] {
        let mut machine = programs::boot(0, Some(programs::maze(0)));
        for score in others..others + 8 {
            machine.set_remembered(&format!("night-run.1.{score}.1"), "Roy");
        }
        machine.set_remembered("night-run.1.what", "?");
        machine.run(r#"type "t""#).unwrap();
        win_a_maze(&mut machine);
        machine.run("escape").unwrap();
        assert_eq!(machine.screen().shows("best run"), is_placed);
        let lowest = format!("night-run.1.{others}.1");
        let runs = runs(&machine);
        assert_eq!(runs.len(), 9);
        assert_eq!(runs.contains(&(&lowest, "Roy")), !is_placed);
    }
}

#[test]
fn a_run_that_ties_with_another_has_a_place_of_its_own() {
    let finished = |others: &[(&str, &str)]| {
        let mut machine = played(&built_in("labirintoa"), "");
        others
            .iter()
            .for_each(|(key, name)| machine.set_remembered(key, name));
        machine.run(r#"type "t""#).unwrap();
        win_a_maze(&mut machine);
        machine.run("escape").unwrap();
        machine
    };
    let first = finished(&[]);
    assert_eq!(runs(&finished(&runs(&first))).len(), 2);
}

#[test]
fn the_arrows_and_enter_stop_the_clock_and_end_the_run() {
    let mut machine = started(r#"up down left right wait 9 enter expect "End the run""#);
    assert!(!machine.is_busy());
    machine.run(r#"enter expect-no "End the run""#).unwrap();
    assert!(machine.is_busy());
    machine
        .run(r#"enter down enter expect "The run ended""#)
        .unwrap();
}
