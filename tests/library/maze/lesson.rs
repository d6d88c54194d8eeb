//! What the workshop tells of a search, going back, and the view of a whole maze.

use xagua::maze::{Generator, Maze, Recipe};
use xagua::snapshot::assert_golden;
use xagua::{Area, Cell, Color};

use super::workshop::{built_in, played};

#[test]
fn each_table_looks_right() {
    for (name, maze, script) in [
        ("queue", "labirintoa", r#"type "h2ssssssssssssss""#),
        ("candidates", "rooms", r#"type "h3" wait 150"#),
        ("long-candidates", "rooms", r#"type "hmm3" wait 150"#),
        ("whole", "warren", r#"type "z" wait 200"#),
    ] {
        let machine = played(&built_in(maze), script);
        assert_golden(&machine, format!("tests/golden/maze/{name}.txt"));
    }
}

#[test]
fn each_step_is_put_into_words() {
    let fork: Maze = "0 0 0\n0 1 1\n0 0 0".parse().unwrap();
    played(
        &fork,
        r#"type "hmmmp" expect "The mouse is depth-first search"
        type "s" expect "First new way: → to 2,1"
        type "ss" expect "Dead end: back to 2,1"
        type "f" until "At the cheese, on 3,3"
        type "2s" expect "Took 1,1, queued 2 more" expect "Queue     2" expect "2,1      d1"
        type "sss" expect "Took 3,1: nothing new"
        type "3s" expect "Took 1,1, added 2 more" expect "a  1  3   4"
        type "4s" expect "a  1  0   1"
        type "5s" expect "a f 2.2" expect "g1     h2.2"
        type "f" until "Next is 3,3: the cheese""#,
    );
    played(
        &"0 1 0".parse().unwrap(),
        r#"until "the stack is empty" type "2" until "No cell is left to take""#,
    );
}

#[test]
fn undo_brings_back_each_screen_as_far_as_the_start() {
    for solver in '1'..='6' {
        let mut machine = played(&built_in("labirintoa"), &format!(r#"type "{solver}p""#));
        let mut screens = Vec::new();
        while !machine.is_busy() {
            screens.push(machine.screen().text());
            machine.run(r#"type "s""#).unwrap();
        }
        machine.run(r#"until "Cheese!""#).unwrap();
        // The mouse may face the other way, so pictures are left out.
        let words = |text: &str| text.replace(['░', '▒', '▓'], " ");
        for screen in screens.iter().rev().chain(&screens[..1]) {
            machine.run("backspace").unwrap();
            assert_eq!(words(&machine.screen().text()), words(screen));
        }
        machine.run(r#"type "p" until "Cheese!""#).unwrap();
    }
}

#[test]
fn going_back_in_a_large_maze_shares_its_work_among_ticks() {
    let mut machine = played(&Maze::new(600, 600).unwrap(), r#"type "4f" settle"#);
    machine
        .run(r#"type "u" expect "Going back" type "u" settle expect "Took""#)
        .unwrap();
    machine
        .run(r#"type "u" expect "Took" type "sss" until "A path of 599 moves""#)
        .unwrap();
}

#[test]
fn any_maze_is_seen_whole_with_its_path_unbroken() {
    for (width, height) in [(21, 5), (41, 41), (145, 145), (701, 333), (3, 2001)] {
        let recipe = Recipe::new(Generator::Prim, width, height);
        let machine = played(&recipe.generate(1).unwrap(), r#"type "h2zf" settle"#);
        let screen = machine.screen();
        let is_path =
            |&cell: &Cell| screen.attr(cell).ink() == Color::Red || screen.character(cell) == '☺';
        let mut left: Vec<Cell> = Area::new(0, 1, 20, 18).cells().filter(is_path).collect();
        let mut joined = vec![left.pop().unwrap()];
        let first = left[0];
        let gap = |a: Cell, b: Cell| (a.column - b.column).abs().max((a.row - b.row).abs());
        assert!(gap(first, joined[0]) >= 13, "{machine:?}");
        while let Some(cell) = joined.pop() {
            joined.extend(left.extract_if(.., |&mut other| gap(cell, other) == 1));
        }
        assert_eq!(left, [], "{width}x{height}");
    }
}

#[test]
fn a_look_around_or_a_click_on_the_map_changes_the_view() {
    let is_close = |script| played(&built_in("warren"), script).screen().shows("▤▤▤");
    assert!(!is_close("click 22 17") && !is_close(r#"type "za""#));
    assert!(is_close(r#"type "zz""#) && is_close(r#"type "z" down"#));
}

#[test]
fn the_count_of_visited_cells_is_that_of_the_yellow_ones() {
    for solver in '2'..='5' {
        let mut machine = played(
            &Maze::new(18, 18).unwrap(),
            &format!(r#"type "h{solver}0""#),
        );
        for _ in 0..12 {
            machine.run(r#"type "s""#).unwrap();
            let screen = machine.screen();
            let is_yellow = |&cell: &Cell| screen.attr(cell).paper() == Color::Yellow;
            // The cheese is yellow too.
            let yellow = Area::new(0, 1, 20, 19).cells().filter(is_yellow).count() - 1;
            assert!(
                screen.shows(&format!("Cells{yellow:6}")),
                "{yellow}: {machine:?}"
            );
        }
    }
}
