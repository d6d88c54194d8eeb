//! The maze program, by key script.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use xagua::maze::{Algorithm, Generator, Maze, Moves, Pos, Recipe, Search};
use xagua::snapshot::assert_golden;
use xagua::{Area, Cell, Color, Machine};

use crate::programs;

pub(super) fn played(maze: &Maze, script: &str) -> Machine {
    let program = programs::maze_with(0, "test", maze.clone(), Algorithm::Mouse, maze.rule());
    let mut machine = programs::boot(0, Some(program));
    machine.run(script).unwrap();
    machine
}

pub(super) fn built_in(name: &str) -> Maze {
    programs::mazes()
        .iter()
        .find(|rom| rom.name() == name)
        .unwrap()
        .text()
        .parse()
        .unwrap()
}

/// The maze that the editor writes after these keys.
pub(super) fn edited(maze: &str, script: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved.txt");
    played(
        &maze.parse().unwrap(),
        &format!(r#"type "e" {script} type "w" type {path:?} enter expect "Saved""#),
    );
    plain(&path)
}

/// A saved maze, as rows of 0 and 1.
pub(super) fn plain(path: &Path) -> String {
    let maze: Maze = fs::read_to_string(path).unwrap().parse().unwrap();
    maze.to_string()
}

#[test]
fn each_screen_looks_right() {
    let screens = [
        ("searching", "labirintoa", "wait 150"),
        ("tables", "labirintoa", r#"type "h" wait 150"#),
        ("menu", "labirintoa", "tab"),
        ("found", "labirintoa", "settle"),
        ("no-path", "no-path", r#"until "No hi ha camí!!""#),
        ("whole-18x18", "spiral", "settle"),
        ("bfs", "rooms", r#"type "a" wait 400"#),
        ("thin-walls", "micromouse", r#"type "aa" settle"#),
        ("scrolled", "warren", r#"type "f" settle up up left"#),
        ("compare", "rooms", r#"type "mmc" settle"#),
        ("generate", "labirintoa", r#"type "g56""#),
        ("walk", "labirintoa", r#"type "wdxw""#),
        (
            "score",
            "diagonal",
            r#"type "wcecc" type "zzzcd" type "f" settle"#,
        ),
        ("editor", "labirintoa", r#"type "e" right down space"#),
        ("large-editor", "warren", r#"type "ec" page-down"#),
        ("save-as", "labirintoa", r#"type "ew""#),
        (
            "drop-changes",
            "labirintoa",
            r#"type "e" right space escape escape"#,
        ),
    ];
    for (name, maze, script) in screens {
        assert_golden(
            &played(&built_in(maze), script),
            format!("tests/golden/maze/{name}.txt"),
        );
    }
}

#[test]
fn the_path_and_nothing_else_on_the_board_is_red() {
    for (width, height, zoom) in [(8, 8, 2), (3, 7, 2), (9, 9, 1), (18, 18, 1), (20, 18, 1)] {
        let maze = Recipe::new(Generator::Scatter, width, height)
            .generate(2)
            .unwrap();
        let (left, top) = (
            (20 - width as i32 * zoom) / 2,
            2 + (18 - height as i32 * zoom) / 2,
        );
        let characters = |pos: Pos| {
            Area::new(
                left + (pos.column as i32 - 1) * zoom,
                top + (pos.row as i32 - 1) * zoom,
                zoom,
                zoom,
            )
            .cells()
        };
        for (presses, &algorithm) in Algorithm::ALL[..3].iter().enumerate() {
            let machine = played(&maze, &format!(r#"type "h{}" settle"#, "a".repeat(presses)));
            let is_red = |&cell: &Cell| machine.screen().attr(cell).paper() == Color::Red;
            let red: HashSet<Cell> = Area::new(0, 1, 20, 19).cells().filter(is_red).collect();
            let search = Search::solve(&maze, algorithm, Moves::Eight);
            assert_eq!(
                red,
                search
                    .path()
                    .unwrap()
                    .cells()
                    .flat_map(characters)
                    .collect()
            );
        }
    }
}

#[test]
fn pause_step_speed_finish_and_restart() {
    let maze = built_in("labirintoa");
    played(
        &maze,
        r#"wait 50 type "0" wait 100 expect "at step 0" type "sss" settle expect "at step 3" type "r" expect "at step 0""#,
    );
    for keys in [r#"type "r""#, r#"type "v" escape"#] {
        played(
            &maze,
            &format!(r#"type "---" {keys} expect "1 step a second""#),
        );
    }
    let ticks = |keys: &str| played(&maze, &format!(r#"type "{keys}" until "Cheese!""#)).ticks();
    assert!(
        ticks("f") < 30
            && ticks("f") < ticks("+")
            && ticks("+") < ticks("")
            && ticks("") < ticks("-")
    );
}

#[test]
fn next_goes_round_the_built_in_mazes() {
    let mut machine = programs::boot(0, Some(programs::maze(0)));
    for rom in programs::mazes()
        .iter()
        .cycle()
        .take(programs::mazes().len() + 1)
    {
        machine
            .run(&format!(r#"expect "{}" type "f" settle"#, rom.name()))
            .unwrap();
        assert_eq!(
            machine.screen().shows("No hi ha camí!!"),
            rom.name() == "no-path"
        );
        machine.run(r#"type "n""#).unwrap();
    }
}

#[test]
fn next_comes_back_to_the_players_own_maze() {
    let round = "n".repeat(programs::mazes().len());
    played(
        &"0 0 0".parse().unwrap(),
        &format!(
            r#"type "e" right space escape type "nd{round}" expect "test 3x1" until "Cheese!""#
        ),
    );
}

#[test]
fn the_players_own_maze_comes_back_as_last_saved() {
    let round = "n".repeat(programs::mazes().len());
    let wall_and_save = r#"type "e" right space type "w" enter disk saved"#;
    for dropped in ["space", r#"type "c""#] {
        played(
            &"0 0 0".parse().unwrap(),
            &format!(
                r#"{wall_and_save} {dropped} escape type "nd{round}" expect "maze.txt 3x1" until "No hi ha camí!!""#
            ),
        );
    }
}

#[test]
fn the_slowest_maze_of_any_size_ends_within_a_minute() {
    for side in [8, 13, 37, 300, 1200] {
        // The mouse has to enter and leave every cell before it can give up.
        let mut maze = Maze::new(side, side).unwrap();
        for (column, row) in [(side - 1, side), (side - 1, side - 1), (side, side - 1)] {
            maze.set_wall(Pos::new(column, row), true).unwrap();
        }
        assert!(played(&maze, "settle").ticks() <= 3000, "{side}");
        assert!(played(&maze, r#"type "f" until "No hi ha camí!!""#).ticks() < 10);
    }
}

#[test]
fn walking_is_scored() {
    let maze = "0 0 0\n0 0 0\n1 0 0".parse().unwrap();
    played(
        &maze,
        r#"type "wcc" until "Perfect" expect "Shortest path            2""#,
    );
    played(
        &maze,
        r#"type "w" up expect "Bump" down down right type "3" until "You beat the mouse!""#,
    );
    played(
        &maze,
        r#"type "wdadadadacc" until "The mouse was quicker" type "r" expect "Moves     0""#,
    );
    played(&maze, r#"type "w" click 12 13 click 12 13 until "Perfect""#);
    played(
        &maze,
        r#"type "mmmwc" expect "no diagonals" type "f" until "There was a way!""#,
    );
}

#[test]
fn a_walk_with_no_diagonal_is_scored_against_the_shortest_of_its_kind() {
    let maze = Maze::new(3, 3).unwrap();
    let is_perfect = |keys: &str| {
        let machine = played(&maze, &format!(r#"type "w" {keys} until "Your moves""#));
        machine.screen().shows("Perfect")
    };
    assert!(is_perfect(
        r#"right down down right until "With no diagonals        4" expect "path            2""#
    ));
    assert!(!is_perfect("right left right down down right"));
    assert!(!is_perfect(r#"right type "z" type "c" right"#));
}

#[test]
fn a_walker_whom_the_arrows_take_no_further_is_shown_a_diagonal() {
    let bump = |keys: &str| {
        let script = format!(r#"type "w" {keys} expect "That is a wall""#);
        played(&built_in("labirintoa"), &script).screen().clone()
    };
    assert!(!bump("right right").shows("try"));
    assert!(bump("right down down right down down").shows("try "));
}

#[test]
fn the_editor_builds_moves_resizes_and_undoes() {
    let room = "0 0 0\n0 0 0\n";
    assert_eq!(
        edited(room, "right space click 7 11 space space"),
        "0 1 0\n1 0 0\n"
    );
    assert_eq!(
        edited(
            room,
            r#"space expect "cannot be a wall" down type "s" right up type "g""#
        ),
        "0 G 0\nS 0 0\n"
    );
    assert_eq!(
        edited(room, r#"right space type "z4x3" enter"#),
        "0 1 0 0\n0 0 0 0\n0 0 0 0\n"
    );
    assert_eq!(
        edited("0 0 S\n1 0 G\nG 1 0", r#"type "z2x3" enter"#),
        "S 0\n1 0\nG 1\n"
    );
    assert_eq!(
        edited(room, r#"type "z99999x2" enter expect "16384" enter"#),
        room
    );
    assert_eq!(
        edited(
            room,
            r#"right space down type "gz2x5" enter type "cuuuuu" expect "Nothing to undo""#
        ),
        room
    );

    let thin = "o---o---o\n| S     |\no   o   o\n|     G |\no---o---o\n";
    assert_eq!(
        edited(thin, "space space space"),
        "o---o---o\n| S |   |\no---o   o\n|     G |\no---o---o\n"
    );
    assert_eq!(edited(thin, r#"space type "c""#), thin);
    assert_eq!(edited(thin, r#"space type "z1x2" enter type "uu""#), thin);
}

#[test]
fn an_edit_is_solved_at_once() {
    let machine = played(
        &"0 0 0".parse().unwrap(),
        r#"type "e" right space type "f" until "No hi ha camí!!""#,
    );
    assert!(machine.ticks() < 8);
}

#[test]
fn overwriting_asks_first() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("taken.txt");
    fs::write(&path, "precious").unwrap();
    let mut machine = played(
        &"0 0".parse().unwrap(),
        &format!(r#"type "ew" type {path:?} enter expect "Overwrite" enter expect "Save as""#),
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    machine.run(r#"enter type "y" expect "Saved""#).unwrap();
    assert_eq!(plain(&path), "0 0\n");
}

#[test]
fn changes_outlive_a_failed_save_and_are_dropped_only_on_a_yes() {
    let maze = "0 0 0".parse().unwrap();
    played(
        &maze,
        r#"type "e" right space type "wno/such/folder.txt" enter expect "no such" enter escape expect "Not saved""#,
    );
    for leave in ["escape", r#"type "n""#, r#"type "g1""#] {
        let script = format!(
            r#"type "e" right space type "w" enter disk full enter escape escape {leave} expect "Drop" type "n" until "No hi ha camí!!" {leave} type "d""#
        );
        assert!(!played(&maze, &script).screen().shows("3x1"));
    }
    played(
        &maze,
        r#"type "e" right space type "w" enter disk saved escape escape expect "Switch off""#,
    );
}

#[test]
fn the_solver_key_goes_round_all_six() {
    let mut machine = played(&Maze::new(12, 5).unwrap(), "");
    for name in ["BFS", "A*", "Dijkstra", "Greedy", "JPS", "Mouse"] {
        let script = format!(r#"type "a" expect "{name}:" type "f" until "A path of""#);
        machine.run(&script).unwrap();
    }
}

#[test]
fn a_maze_named_as_a_built_in_one_is_still_the_players_own() {
    let maze = "0 1 0\n0 0 0".parse().unwrap();
    let program = programs::maze_with(0, "rooms", maze, Algorithm::Mouse, Moves::Eight);
    let mut machine = programs::boot(0, Some(program));
    machine
        .run(r#"type "n" expect "labirintoa" type "nnnnnnn" expect "rooms 3x2""#)
        .unwrap();
}
