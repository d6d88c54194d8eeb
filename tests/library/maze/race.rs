//! Two solvers side by side.

use xagua::maze::{Algorithm, Maze, Search};
use xagua::snapshot::assert_golden;

use super::workshop::{built_in, played};

/// The numbers on a row of the screen.
fn numbers(machine: &xagua::Machine, row: usize) -> Vec<u64> {
    let text = machine.screen().text();
    let words = text.lines().nth(row).unwrap().split_whitespace();
    words.filter_map(|word| word.parse().ok()).collect()
}

#[test]
fn a_race_looks_right_up_close_and_from_afar() {
    for (name, maze, script) in [
        ("race", "rooms", r#"type "2v" wait 450"#),
        ("race-whole", "warren", r#"type "vf" settle"#),
    ] {
        let machine = played(&built_in(maze), script);
        assert_golden(&machine, format!("tests/golden/maze/{name}.txt"));
    }
}

#[test]
fn every_pair_gets_the_steps_paths_and_winner_that_each_has_alone() {
    const NAMES: [&str; 6] = ["Mouse", "BFS", "A*", "Dijkstra", "Greedy", "JPS"];
    let maze = built_in("rooms");
    let alone = |at: usize| {
        let search = Search::solve(&maze, Algorithm::ALL[at], maze.rule());
        let moves = search.path().unwrap().moves() as u64;
        (search.advances() + search.retreats(), moves)
    };
    for (left, right) in (0..6).flat_map(|left| (0..6).map(move |right| (left, right))) {
        let keys = "1".repeat(left) + &"2".repeat(right + 5);
        let machine = played(&maze, &format!(r#"type "v{keys}f" settle"#));
        let (first, second) = (alone(left), alone(right));
        assert_eq!(numbers(&machine, 19), [first.0, second.0]);
        assert_eq!(numbers(&machine, 20), [first.1, second.1]);
        let [winner, loser] = if first.0 < second.0 {
            [left, right]
        } else {
            [right, left]
        };
        let verdict = match alone(winner).1 > alone(loser).1 {
            _ if first.0 == second.0 => "A dead heat!".to_owned(),
            true => format!("{} wins, by a longer path", NAMES[winner]),
            false => format!("{} wins!", NAMES[winner]),
        };
        assert!(machine.screen().shows(&verdict), "{verdict}: {machine:?}");
    }
}

#[test]
fn going_back_waits_for_the_slower_and_takes_the_win_away() {
    let mut machine = played(&Maze::new(4, 4).unwrap(), r#"type "2vf" settle"#);
    assert_eq!(numbers(&machine, 19), [12, 3]);
    machine.run(r#"type "uuuuuuuu" expect "A* wins""#).unwrap();
    assert_eq!(numbers(&machine, 19), [4, 3]);
    machine.run(r#"type "uu" expect "Paused""#).unwrap();
    assert_eq!(numbers(&machine, 19), [2, 2]);
}

#[test]
fn nobody_wins_without_a_path() {
    played(
        &built_in("no-path"),
        r#"type "vf" until "No hi ha camí!!" escape expect "test""#,
    );
}
