//! How the workshop keeps a player's work: loading, saving, and what it remembers unsaved.

use std::fs;
use std::path::Path;

use xagua::programs::{self, Launch};
use xagua::snapshot::assert_golden;
use xagua::{Machine, maze::Maze};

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
    let is_draft = |(key, _): &(&str, &str)| key.starts_with("unsaved-maze.");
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
fn a_file_is_loaded_by_key_or_by_click_and_saved_beside_itself() {
    for load in [r#"type "l""#, "click 24 1", r#"type "el""#] {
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
        assert_eq!(fs::read_to_string(&saved).unwrap(), "0 0\n1 0\n");
        let recent = format!("recent.{}", saved.display());
        assert!(machine.remembered().any(|(key, _)| key == recent));
    }
}

#[test]
fn with_no_folder_from_the_host_a_maze_is_saved_where_the_run_started() {
    let launch = Launch::new(0).file(&b"0 0"[..]).path("/far/away.txt");
    run(
        booted("maze", launch),
        r#"type "ew" expect "the current one" expect "maze.txt""#,
    );
}

#[test]
fn changes_outlive_a_load_that_is_called_off() {
    let script = format!(
        r#"{WALL} escape type "l" expect "Drop" type "y" expect "LOAD" escape expect "mine* 3x1""#
    );
    assert_eq!(drafts(&run(corridor(0), &script)).len(), 1);
}

#[test]
fn the_question_about_changes_saves_them_and_goes_on() {
    for answer in [r#"type "w""#, "save", "click 10 15"] {
        let folder = tempfile::tempdir().unwrap();
        let script = format!(r#"{WALL} escape escape {answer} enter expect "Switch off""#);
        let machine = run(within(folder.path(), corridor(0)), &script);
        assert_eq!(
            fs::read_to_string(folder.path().join("maze.txt")).unwrap(),
            "0 1 0\n"
        );
        assert_eq!(drafts(&machine), []);
    }
    run(
        corridor(0),
        &format!(r#"{WALL} escape escape save enter disk full enter expect "mine* 3x1""#),
    );
}

#[test]
fn a_saved_maze_is_the_players_own_and_keeps_its_place_in_the_round() {
    let script = format!(
        r#"{WALL} save enter disk saved escape type "n" expect "no-path" type "nnnnnn" expect "maze.txt←labirintoa 8x8""#
    );
    run(booted("maze", Launch::new(0)), &script);
}

#[test]
fn a_script_still_finds_the_title_that_a_maze_had_before_it_was_saved() {
    for name in ["", "-with-a-name-longer-than-the-bar"] {
        let save = format!(r#"type "w{name}" enter disk saved"#);
        let script = format!(
            r#"{WALL} expect "labirintoa* 8x8" {save} expect "labirintoa 8x8"
            space expect "labirintoa* 8x8" {save} expect "labirintoa 8x8""#
        );
        run(booted("maze", Launch::new(0)), &script);
    }
}

#[test]
fn an_unsaved_maze_comes_back_by_the_mouse_alone() {
    let killed = run(corridor(0), WALL);
    for program in ["menu", "maze"] {
        let offered = after(&[&killed], program);
        assert_golden(&offered, "tests/golden/maze/offer.txt");
        let back = run(offered, r#"click 15 10 expect "mine* 3x1""#);
        let ([(key, value)], [(old_key, old_value)]) = (&drafts(&back)[..], &drafts(&killed)[..])
        else {
            panic!("{:?}", drafts(&back));
        };
        assert!(key != old_key && value == old_value);
        let script = r#"enter until "No hi ha camí!!" escape type "y" expect "Switch off""#;
        assert_eq!(drafts(&run(back, script)), []);
    }
}

#[test]
fn a_draft_is_forgotten_only_once_it_is_saved_undone_or_dropped() {
    for end in [
        "undo",
        "save enter disk saved",
        r#"escape type "ny""#,
        r#"escape escape type "y""#,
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
        (r#"type "dn" escape"#, 1),
        (r#"type "dy""#, 0),
    ] {
        let script = format!(r#"{answer} expect "labirintoa" {WALL} undo escape escape"#);
        assert_eq!(drafts(&run(after(&[&killed], "maze"), &script)).len(), left);
    }
}

#[test]
fn two_copies_keep_a_draft_each() {
    let [one, other] = [1, 2].map(|seed| run(corridor(seed), WALL));
    let script = r#"type "dy" expect "left this maze" escape expect "Switch off""#;
    assert_eq!(
        drafts(&run(after(&[&one, &other], "menu"), script)).len(),
        1
    );
}

#[test]
fn a_large_maze_is_remembered_soon_and_a_huge_one_says_that_it_is_not() {
    let machine = run(corridor(0), r#"type "ez500x500" enter right space"#);
    assert!(!machine.is_busy());
    let machine = run(machine, "wait 25");
    assert!(drafts(&machine)[0].1.contains("\n0 1 0"));
    run(machine, r#"type "z1025x1024" enter expect "Too large""#);
}

#[test]
fn a_stored_draft_opens_whole_and_a_later_version_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.txt");
    let stored = fs::read_to_string("tests/formats/unsaved-maze-1.keys").unwrap();
    let script = format!(
        r#"{stored} remembered "unsaved-maze.0" "2%0Anew%0A%0A0 0" wait 1 enter expect "cave.txt* 3x2" save type {path:?} enter"#
    );
    let machine = run(booted("menu", Launch::new(0)), &script);
    let maze: Maze = fs::read_to_string(path).unwrap().parse().unwrap();
    assert_eq!(maze, "0 1 0\n0 0 0".parse().unwrap());
    assert_eq!(drafts(&machine), [("unsaved-maze.0", "2\nnew\n\n0 0")]);
}
