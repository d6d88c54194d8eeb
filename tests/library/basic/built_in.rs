//! The built-in listings.

use crate::programs::{self, Launch};
use xagua::maze::{Algorithm, Maze, Moves, Search};
use xagua::{Area, Color, Machine, snapshot};

fn started(name: &str, seed: u64) -> Machine {
    let basic = programs::catalogue().iter().find(|it| it.name() == "basic");
    basic.unwrap().boot(Launch::new(seed).name(name)).unwrap()
}

#[test]
fn the_pictures_come_out() {
    for name in ["moire", "tiles", "threads"] {
        let mut machine = started(name, 1);
        machine.run(r#"settle expect "0 OK""#).unwrap();
        snapshot::assert_golden(&machine, format!("tests/golden/basic/{name}.txt"));
    }
}

#[test]
fn roy_sinks_five_ships_of_seventeen_cells() {
    let (mut machine, mut verdicts) = (started("barcos", 7), Vec::new());
    machine.run(r#"settle type "z9" enter settle"#).unwrap();
    for cell in 0..100 {
        let shot = format!("{}{}", char::from(b'A' + cell / 10), cell % 10);
        machine
            .run(&format!(r#"type "{shot}" enter settle"#))
            .unwrap();
        verdicts.extend(
            ["aigua", "tocat", "enfonsat"]
                .into_iter()
                .find(|it| machine.screen().shows(it)),
        );
        if machine.screen().shows("All sunk") {
            break;
        }
    }
    let count = |verdict| verdicts.iter().filter(|&&it| it == verdict).count();
    assert_eq!((count("tocat"), count("enfonsat")), (12, 5));
    assert!(
        machine
            .screen()
            .shows(&format!("in {} shots", verdicts.len()))
    );
}

#[test]
fn one_key_of_the_workshop_runs_the_listing_on_the_maze_in_view() {
    let maze: Maze = "0 1 0\n0 0 0\n1 1 0".parse().unwrap();
    let moves = Search::solve(&maze, Algorithm::Mouse, Moves::Four)
        .path()
        .unwrap()
        .moves();
    let mut machine = Machine::new(programs::maze_with(
        0,
        "bend",
        maze,
        Algorithm::Mouse,
        Moves::Four,
    ));
    machine
        .run(&format!(
            r#"type "b" expect "LABERINT" enter settle expect "Moves: {moves}""#
        ))
        .unwrap();
    let is_red = |&cell: &xagua::Cell| machine.screen().attr(cell).paper() == Color::Red;
    assert_eq!(Area::SCREEN.cells().filter(is_red).count(), 4 * (moves + 1));

    let large = Maze::new(31, 5).unwrap();
    let mut machine = Machine::new(programs::maze_with(
        0,
        "wide",
        large,
        Algorithm::Mouse,
        Moves::Four,
    ));
    machine.run(r#"type "b" expect "up to 30x20""#).unwrap();
}
