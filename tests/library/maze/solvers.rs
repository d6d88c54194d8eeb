//! The solvers, against the article's own words and against a naive search.

use std::collections::{HashMap, HashSet};

use xagua::maze::{Algorithm, Maze, Moves, Pos, Search};

use super::cells;
use crate::dice::Dice;

const NORANTZA: [(i32, i32); 8] = [
    (-1, -1),
    (0, -1),
    (1, -1),
    (1, 0),
    (1, 1),
    (0, 1),
    (-1, 1),
    (-1, 0),
];

/// Up to 14x14, open or dense, with the start and up to three goals anywhere.
fn random_maze(seed: u64) -> Maze {
    let mut dice = Dice::new(seed);
    let mut below = |bound| dice.below(bound);
    let (width, height, density) = (2 + below(13), 1 + below(14), below(50));
    let mut signs: Vec<&str> = (0..width * height)
        .map(|_| if below(100) < density { "1" } else { "0" })
        .collect();
    let start = below(signs.len());
    for _ in 0..=below(3) {
        let goal = (start + 1 + below(signs.len() - 1)) % signs.len();
        signs[goal] = "G";
    }
    signs[start] = "S";
    signs
        .chunks(width)
        .map(|row| row.join(" ") + "\n")
        .collect::<String>()
        .parse()
        .unwrap()
}

/// Where a heading leads and at what cost, if the rule allows it.
fn step(maze: &Maze, rule: Moves, from: Pos, (columns, rows): (i32, i32)) -> Option<(Pos, f64)> {
    let to = Pos::new(
        from.column.wrapping_add_signed(columns),
        from.row.wrapping_add_signed(rows),
    );
    let cuts =
        maze.is_wall(Pos::new(to.column, from.row)) || maze.is_wall(Pos::new(from.column, to.row));
    match rule {
        _ if maze.is_wall(to) => None,
        _ if columns == 0 || rows == 0 => Some((to, 1.0)),
        Moves::Eight => Some((to, 1.0)),
        Moves::EightNoCut if !cuts => Some((to, 1.0)),
        Moves::Octile if !cuts => Some((to, 2_f64.sqrt())),
        _ => None,
    }
}

/// Relaxes every move until nothing improves.
fn least_cost(maze: &Maze, rule: Moves) -> Option<f64> {
    let mut costs = HashMap::from([(maze.start(), 0.0)]);
    let mut improved = true;
    while std::mem::take(&mut improved) {
        for from in cells(maze) {
            let Some(&so_far) = costs.get(&from) else {
                continue;
            };
            for (to, cost) in NORANTZA
                .into_iter()
                .filter_map(|heading| step(maze, rule, from, heading))
            {
                if costs
                    .get(&to)
                    .is_none_or(|&known| so_far + cost < known - 1e-9)
                {
                    costs.insert(to, so_far + cost);
                    improved = true;
                }
            }
        }
    }
    maze.goals()
        .iter()
        .filter_map(|goal| costs.get(goal).copied())
        .min_by(f64::total_cmp)
}

/// The article's walk, with its stack of cells and directions: the path, advances and retreats.
fn articles_walk(maze: &Maze, rule: Moves) -> (Option<Vec<Pos>>, u64, u64) {
    let (mut at, mut direction, mut advances, mut retreats) = (maze.start(), 0, 0, 0);
    let (mut marka, mut bidea) = (HashSet::from([at]), Vec::new());
    while !maze.goals().contains(&at) {
        if direction == 8 {
            let Some((cell, taken)) = bidea.pop() else {
                return (None, advances, retreats);
            };
            (at, direction, retreats) = (cell, taken + 1, retreats + 1);
        } else if let Some((to, _)) =
            step(maze, rule, at, NORANTZA[direction]).filter(|&(to, _)| marka.insert(to))
        {
            bidea.push((at, direction));
            (at, direction, advances) = (to, 0, advances + 1);
        } else {
            direction += 1;
        }
    }
    (
        Some(
            bidea
                .into_iter()
                .map(|(cell, _)| cell)
                .chain([at])
                .collect(),
        ),
        advances,
        retreats,
    )
}

fn each_case(mut check: impl FnMut(&Maze, Moves)) {
    for maze in (0..300).map(random_maze) {
        Moves::ALL.iter().for_each(|&rule| check(&maze, rule));
    }
}

#[test]
fn the_mouse_walks_exactly_as_the_article_says() {
    each_case(|maze, rule| {
        let search = Search::solve(maze, Algorithm::Mouse, rule);
        let path = search.path().map(|path| path.cells().collect());
        assert_eq!(
            (path, search.advances(), search.retreats()),
            articles_walk(maze, rule),
            "{rule:?} {maze:?}"
        );
    });
}

#[test]
fn every_path_is_legal_and_all_agree_on_whether_there_is_one() {
    each_case(|maze, rule| {
        let solvable = least_cost(maze, rule).is_some();
        for &algorithm in Algorithm::ALL {
            let search = Search::solve(maze, algorithm, rule);
            assert_eq!(
                search.path().is_some(),
                solvable,
                "{algorithm:?} {rule:?} {maze:?}"
            );
            let Some(path) = search.path() else { continue };
            let cells: Vec<Pos> = path.cells().collect();
            assert!(cells[0] == maze.start() && maze.goals().contains(&cells[path.moves()]));
            let cost = |pair: &[Pos]| {
                NORANTZA
                    .into_iter()
                    .filter_map(|heading| step(maze, rule, pair[0], heading))
                    .find(|&(to, _)| to == pair[1])
            };
            let total: f64 = cells
                .windows(2)
                .map(|pair| cost(pair).expect("a legal move").1)
                .sum();
            assert!((total - path.cost()).abs() < 1e-9);
        }
    });
}

#[test]
fn bfs_has_the_fewest_moves_and_astar_the_least_cost() {
    each_case(|maze, rule| {
        let unit_rule = if rule == Moves::Octile {
            Moves::EightNoCut
        } else {
            rule
        };
        let fewest = Search::solve(maze, Algorithm::Bfs, rule)
            .path()
            .map(|path| path.moves() as f64);
        assert_eq!(fewest, least_cost(maze, unit_rule), "{rule:?} {maze:?}");
        let cheapest = Search::solve(maze, Algorithm::AStar, rule)
            .path()
            .map_or(-1.0, |path| path.cost());
        assert!(
            (cheapest - least_cost(maze, rule).unwrap_or(-1.0)).abs() < 1e-6,
            "{rule:?} {maze:?}"
        );
    });
}

#[test]
fn stepping_gives_what_the_full_speed_run_gives() {
    each_case(|maze, rule| {
        for &algorithm in Algorithm::ALL {
            let (mut stepped, whole) = (
                Search::new(maze, algorithm, rule),
                Search::solve(maze, algorithm, rule),
            );
            while !stepped.is_finished() {
                stepped.step(1);
            }
            assert_eq!(
                (stepped.path(), stepped.visited()),
                (whole.path(), whole.visited())
            );
        }
    });
}

#[test]
fn a_saved_maze_reads_back_equal() {
    for mut maze in (0..1000).map(random_maze).chain([Maze::new(1, 3).unwrap()]) {
        assert_eq!(maze.to_string().parse::<Maze>().unwrap(), maze);
        maze.set_goal(maze.start()).unwrap();
        assert_eq!(maze.to_string().parse::<Maze>().unwrap(), maze);
    }
}

fn moves(maze: &Maze, algorithm: Algorithm, rule: Moves) -> Option<usize> {
    Search::solve(maze, algorithm, rule)
        .path()
        .map(|path| path.moves())
}

#[test]
fn a_maze_passable_only_diagonally() {
    let maze = "0 1 1\n1 0 1\n1 1 0".parse().unwrap();
    for &algorithm in Algorithm::ALL {
        let found: Vec<_> = Moves::ALL
            .iter()
            .map(|&rule| moves(&maze, algorithm, rule))
            .collect();
        assert_eq!(found, [None, Some(2), None, None]);
    }
}

#[test]
fn an_oblong_is_not_transposed() {
    let search = Search::solve(
        &"2 4\n0 0 0 0\n1 1 1 0".parse().unwrap(),
        Algorithm::Bfs,
        Moves::Four,
    );
    let path: Vec<String> = search
        .path()
        .unwrap()
        .cells()
        .map(|pos| pos.to_string())
        .collect();
    assert_eq!(path, ["1,1", "2,1", "3,1", "4,1", "4,2"]);
}

#[test]
fn an_open_room() {
    let room = Maze::new(8, 8).unwrap();
    let found: Vec<_> = Algorithm::ALL
        .iter()
        .map(|&algorithm| moves(&room, algorithm, Moves::Eight))
        .collect();
    assert_eq!(found, [Some(53), Some(7), Some(7)]);
    assert_eq!(
        Search::solve(
            &Maze::new(500, 300).unwrap(),
            Algorithm::AStar,
            Moves::Octile
        )
        .visited(),
        500
    );
}

#[test]
fn a_path_of_a_million_cells() {
    let (width, height) = (1500, 1401);
    let mut maze = Maze::new(width, height).unwrap();
    for pos in cells(&maze).filter(|pos| pos.row % 2 == 0) {
        let gap = if pos.row % 4 == 2 { width } else { 1 };
        maze.set_wall(pos, pos.column != gap).unwrap();
    }
    for &algorithm in Algorithm::ALL {
        assert_eq!(
            moves(&maze, algorithm, Moves::Four),
            Some(701 * 1500 + 700 - 1)
        );
    }
}
