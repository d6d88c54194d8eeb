//! How the workshop keeps a player's work: loading, saving, and what it remembers unsaved.

use std::fs;
use std::path::Path;

use xagua::programs::{self, Launch};
use xagua::snapshot::assert_golden;
use xagua::{Driver, Key, Machine, maze::Maze};

use super::workshop::plain;
use crate::programs::choose;

const WALL: &str = r#"type "e" right space"#;

fn booted(program: &str, launch: Launch<'_>) -> Machine {
    let entry = programs::catalogue().iter().find(|it| it.name() == program);
    entry.unwrap().boot(launch).unwrap()
}

fn run(mut machine: Machine, script: &str) -> Machine {
    machine.run(script).unwrap();
    machine
}

fn corridor(seed: u64) -> Machine {
    booted("maze", Launch::new(seed).name("mine").file(&b"0 0 0"[..]))
}

fn within(folder: &Path, mut machine: Machine) -> Machine {
    machine.set_remembered("here", folder.to_str().unwrap());
    machine
}

fn drafts(machine: &Machine) -> Vec<(&str, &str)> {
    let is_draft = |(key, _): &(&str, &str)| key.starts_with("unsaved");
    machine.remembered().filter(is_draft).collect()
}

/// The next start, after these runs were cut short.
fn after(runs: &[&Machine], program: &str) -> Machine {
    let mut machine = booted(program, Launch::new(0));
    for (key, value) in runs.iter().flat_map(|run| run.remembered()) {
        machine.set_remembered(key, value);
    }
    run(machine, "wait 1")
}

#[test]
fn a_file_is_loaded_and_saved_beside_itself() {
    for load in [r#"type "l""#, r#"tab type "l""#, r#"type "el""#] {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("caves");
        fs::create_dir(&folder).unwrap();
        fs::write(folder.join("deep.map"), "0 0\n0 0").unwrap();
        let shown = format!("{}caves", std::path::MAIN_SEPARATOR);
        let script = format!(
            r#"{load} type "caves" enter type "deep" enter expect "deep.map 2x2"
            {WALL} save expect {shown:?} expect "deep.txt" enter expect "deep.txt 2x2"
            undo down left space save expect "Saved deep.txt""#
        );
        let machine = run(within(home.path(), corridor(0)), &script);
        let saved = folder.join("deep.txt");
        assert_eq!(plain(&saved), "0 0\n1 0\n");
        let recent = format!("recent.{}", saved.display());
        assert!(machine.remembered().any(|(key, _)| key == recent));
    }
}

#[test]
fn changes_outlive_a_load_that_is_called_off() {
    let script = format!(
        r#"{WALL} escape type "l" expect "Drop" type "d" expect "LOAD" escape expect "mine* 3x1""#
    );
    assert_eq!(drafts(&run(corridor(0), &script)).len(), 1);
}

#[test]
fn the_question_about_changes_saves_them_and_goes_on() {
    for answer in [r#"type "w""#, "enter"] {
        let folder = tempfile::tempdir().unwrap();
        let script = format!(r#"{WALL} escape escape {answer} enter expect "Switch off""#);
        let machine = run(within(folder.path(), corridor(0)), &script);
        assert_eq!(plain(&folder.path().join("maze.txt")), "0 1 0\n");
        assert_eq!(drafts(&machine), []);
    }
    run(
        corridor(0),
        &format!(r#"{WALL} escape escape enter enter disk full enter escape expect "mine* 3x1""#),
    );
}

#[test]
fn a_saved_maze_is_the_players_own_and_keeps_its_place_in_the_round() {
    let script = format!(
        r#"{WALL} save enter disk saved escape type "n" expect "no-path" type "nnnnnn" expect "maze.txt 8x8""#
    );
    run(booted("maze", Launch::new(0)), &script);
}

#[test]
fn an_unsaved_maze_comes_back_by_the_mouse_alone() {
    let killed = run(corridor(0), WALL);
    for program in ["menu", "maze"] {
        let mut offered = run(after(&[&killed], program), "wait 99");
        choose(
            &mut offered,
            if program == "menu" {
                "Unfinished"
            } else {
                "Show me"
            },
        );
        assert_golden(&offered, "tests/golden/maze/offer.txt");
        choose(&mut offered, "mine");
        let back = run(offered, r#"wait 1 expect "mine* 3x1""#);
        let ([(key, value)], [(old_key, old_value)]) = (&drafts(&back)[..], &drafts(&killed)[..])
        else {
            panic!("{:?}", drafts(&back));
        };
        assert!(key != old_key && value == old_value);
        let script =
            r#"type "f" until "No hi ha camí!!" escape type "d" escape expect "Switch off""#;
        assert_eq!(drafts(&run(back, script)), []);
    }
}

#[test]
fn a_draft_is_forgotten_only_once_it_is_saved_undone_or_dropped() {
    for end in [
        "undo",
        "save enter disk saved",
        r#"escape type "nd""#,
        r#"escape escape type "d""#,
    ] {
        assert_eq!(
            drafts(&run(corridor(0), &format!("{WALL} {end}"))),
            [],
            "{end}"
        );
    }
    let killed = run(corridor(0), WALL);
    for (answer, left) in [
        ("escape", 1),
        (r#"type "ydn" escape"#, 1),
        (r#"type "ydy" escape"#, 0),
    ] {
        let script = format!(r#"{answer} expect "labirintoa" {WALL} undo escape escape"#);
        assert_eq!(drafts(&run(after(&[&killed], "maze"), &script)).len(), left);
    }
}

#[test]
fn a_large_maze_is_remembered_soon_and_at_once_on_switching_off() {
    let machine = run(corridor(0), r#"type "ez1100x1100" enter right space"#);
    assert!(!machine.is_busy());
    let is_kept = |machine: &Machine| {
        let draft = drafts(machine)[0].1.as_bytes();
        draft.ends_with(&machine.work().unwrap().1)
    };
    let machine = run(machine, "wait 50");
    assert!(is_kept(&machine));
    let machine = run(machine, "right space right space off");
    assert!(machine.is_halted() && is_kept(&machine));
}

#[test]
fn switching_off_asks_if_the_draft_cannot_be_kept() {
    let mut driver = Driver::new(run(corridor(0), WALL));
    driver.set_forgetful(true);
    driver.send(Key::Off);
    driver.tick();
    assert!(!driver.machine().is_halted() && driver.machine().screen().shows("Save it"));
}

#[test]
fn a_recording_holds_nothing_that_the_run_did_not_read() {
    let mut machine = booted("maze", Launch::new(0));
    machine.set_remembered("unsaved.basic.1@1", "2\ndiary\n\n10 REM secret");
    machine.set_remembered("recent./home/secret.txt", "1 maze");
    machine.set_remembered("battleship.name.1", "secret");
    let mut driver = Driver::new(machine).record("");
    driver.send(Key::Char('e'));
    (0..9).for_each(|_| driver.tick());
    let script = driver.recording().unwrap();
    assert!(
        script.contains(r#"type "e""#) && !script.contains("secret"),
        "{script}"
    );
}

#[test]
fn a_stored_draft_opens_whole_and_a_later_version_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.txt");
    let stored = fs::read_to_string("tests/formats/unsaved-maze-1.keys").unwrap();
    let script = format!(
        r#"{stored} remembered "unsaved-maze.0" "3%0Anew%0A%0A0 0" type "82" expect "cave.txt* 3x2" save type {path:?} enter"#
    );
    let machine = run(booted("menu", Launch::new(0)), &script);
    let maze: Maze = fs::read_to_string(path).unwrap().parse().unwrap();
    assert_eq!(maze, "0 1 0\n0 0 0".parse().unwrap());
    assert_eq!(drafts(&machine), [("unsaved-maze.0", "3\nnew\n\n0 0")]);
}
