use super::*;
use crate::Rng;
use crate::maze::{Algorithm, Moves, Search};

const THIN: &str = "\
o---o---o---o
|         G |
o   o---o   o
|       |   |
o   o   o   o
| S |       |
o---o---o---o
";

/// Each line is a command and, after `>`, its reply.
#[track_caller]
fn talk(maze: &str, dialogue: &str) -> Simulator {
    let maze: Maze = maze.parse().unwrap();
    let mut simulator = Simulator::new(&maze);
    for line in dialogue.split(';').map(str::trim) {
        let (command, expected) = line.split_once(" > ").unwrap_or((line, ""));
        let reply = simulator.obey(&Command::parse(command), &maze);
        assert_eq!(reply.unwrap_or_default(), expected, "{command}");
    }
    simulator
}

#[test]
fn sensors_have_a_range_in_half_steps() {
    talk(
        THIN,
        "mazeWidth > 3; wallFront > false; wallRight > true; wallBack > true; wallFront 4 > false;
        wallFront 5 > true; wallFrontRight > true; wallFront x > false; wallFront 1 2; dance",
    );
}

#[test]
fn a_crash_stops_at_the_wall_and_costs_the_whole_way() {
    let mouse = talk(
        THIN,
        "moveForward 0 > crash; moveForward 5 > crash; moveForward > crash;
        getStat total-distance > 10; getStat total-effective-distance > 6;
        getStat best-run-turns > -1; getStat score > 2000; getStat nothing",
    );
    assert_eq!((mouse.mileage.moves, mouse.crashes), (2.0, 3));
}

#[test]
fn a_diagonal_goes_from_side_to_side() {
    let mouse = talk(
        THIN,
        "moveForwardHalf > ack; wallLeft > true; turnRight45 > ack; wallFront > false;
        wallFront 2 > true; moveForwardHalf > ack; turnRight > ack; moveForwardHalf 2 > ack;
        turnLeft > ack; moveForwardHalf > ack; moveForwardHalf > crash",
    );
    assert_eq!((mouse.at, mouse.mileage.turns), (Spot { x: 5, y: 4 }, 2.5));
}

#[test]
fn the_score_is_the_best_run_and_a_tenth_of_all() {
    let run = "moveForward 2 > ack; turnRight > ack; moveForward 2 > ack";
    let again = "ackReset > ack; wasReset > false";
    let mouse = talk(THIN, &format!("{run}; getStat score > 7.7; {again}; {run}"));
    assert_eq!((mouse.score(), mouse.score_at_best), (Some(9.9), Some(7.7)));
    assert_eq!(
        mouse.arrival.map(|it| (it.moves, it.turns)),
        Some((4.0, 1.0))
    );
    assert_eq!(mouse.best_run.len(), 9);
}

#[test]
fn our_mice_find_a_way_whenever_there_is_one() {
    let mut rng = Rng::new(1);
    for round in 0..300 {
        let mut maze = Maze::new(9, 7).unwrap();
        for cell in maze.positions().filter(|_| rng.chance(35)) {
            maze.set_wall(cell, true).ok();
        }
        maze.set_rule(Moves::ALL[round % 3]);
        let has_way = Search::solve(&maze, Algorithm::Bfs, maze.rule())
            .path()
            .is_some();
        for method in Method::ALL {
            let (mut rival, mut mouse) = (Rival::new(method, &maze), Simulator::new(&maze));
            while let Some(line) = rival.line().filter(|_| mouse.limit().is_none()) {
                if let Some(reply) = mouse.obey(&Command::parse(&line), &maze) {
                    rival.hear(&reply);
                }
            }
            let outcome = (mouse.arrival.is_some(), mouse.crashes, mouse.limit());
            assert_eq!(outcome, (has_way, 0, None), "{method:?} in {maze}");
        }
    }
}

#[test]
fn garbled_lines_never_take_a_mouse_out_of_the_maze() {
    let words = "moveForward moveForwardHalf turnLeft45 turnRight wallBackLeft setWall setText \
        moveForwardHalf moveForwardHalf turnLeft45 turnLeft45 \
        clearWall setColor getStat ackReset 0 1 2 -1 2147483647 -2147483648 n w G é score";
    let (words, mut rng) = (Vec::from_iter(words.split(' ')), Rng::new(2));
    for maze in [THIN, "0 0 0\n1 S 1\n0 1 G"] {
        let maze: Maze = maze.parse().unwrap();
        let (mut mouse, mut chart) = (Simulator::new(&maze), Chart::default());
        for _ in 0..50_000 {
            let line = Vec::from_iter((0..rng.below(5)).filter_map(|_| rng.pick(&words)));
            let command = Command::parse(&line.join(" "));
            mouse.obey(&command, &maze);
            chart.note(&command, &mouse, &maze);
            assert!(mouse.at.cell().is_none_or(|cell| !maze.is_wall(cell)));
        }
        assert!(mouse.mileage.moves > 100.0);
    }
}
