//! The solvers, against the article's own words and against a naive search.

use std::collections::{HashMap, HashSet};

use xagua::maze::{Algorithm, Maze, Moves, Pos, Search, Searcher};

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
    random_maze_within(seed, 14, 50)
}

fn random_maze_within(seed: u64, side: usize, density: usize) -> Maze {
    let mut dice = Dice::new(seed);
    let mut below = |bound| dice.below(bound);
    let (width, height, density) = (2 + below(side - 1), 1 + below(side), below(density));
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
fn bfs_has_the_fewest_moves_and_three_others_the_least_cost() {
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
        let least = least_cost(maze, rule).unwrap_or(-1.0);
        for algorithm in [Algorithm::AStar, Algorithm::Dijkstra, Algorithm::Jps] {
            let cost = cost(&Search::solve(maze, algorithm, rule));
            assert!(
                (cost - least).abs() < 1e-6,
                "{algorithm:?} {rule:?} {maze:?}"
            );
        }
    });
}

/// -1 if there is no path.
fn cost(search: &Search) -> f64 {
    search.path().map_or(-1.0, |path| path.cost())
}

/// These are wider than the words that a jump reads, and taller than the rows that it pauses at.
#[test]
fn jumps_across_large_mazes_cost_what_dijkstra_finds() {
    for seed in 0..200 {
        let maze = random_maze_within(seed, 200, [1, 3, 15, 45][seed as usize % 4]);
        for &rule in Moves::ALL {
            let [least, jumped] = [Algorithm::Dijkstra, Algorithm::Jps]
                .map(|algorithm| cost(&Search::solve(&maze, algorithm, rule)));
            assert!((least - jumped).abs() < 1e-6, "seed {seed}, {rule:?}");
        }
    }
}

/// A micromouse text, and the same walls as blocks, in which every path is twice as long.
fn thin_walls_and_blocks(seed: u64) -> (Maze, Maze) {
    let mut dice = Dice::new(seed);
    let longest = dice.pick(&[8, 8, 80]);
    let (width, height) = (2 + dice.below(longest), 2 + dice.below(longest));
    let (density, start) = (dice.below(55), dice.below(width * height));
    let goals = [(); 2].map(|()| dice.below(width * height - 1));
    let goals = goals.map(|goal| (start + 1 + goal) % (width * height));
    let (mut thin, mut blocks) = (String::new(), String::new());
    for row in 0..=2 * height {
        for column in 0..=2 * width {
            let is_edge = row % (2 * height) == 0 || column % (2 * width) == 0;
            let is_wall = is_edge || dice.below(100) < density;
            let cell = row / 2 * width + column / 2;
            let (drawn, block) = match (row % 2, column % 2) {
                (0, 0) => ("o", '#'),
                (0, _) if is_wall => ("---", '#'),
                (_, 0) if is_wall => ("|", '#'),
                (_, 0) => (" ", '.'),
                (1, _) if cell == start => (" S ", 'S'),
                (1, _) if goals.contains(&cell) => (" G ", 'G'),
                _ => ("   ", '.'),
            };
            thin.push_str(drawn);
            blocks.push(block);
        }
        thin.push('\n');
        blocks.push('\n');
    }
    (thin.parse().unwrap(), blocks.parse().unwrap())
}

#[test]
fn no_solver_passes_a_thin_wall_or_misses_a_way_round() {
    for (thin, blocks) in (0..300).map(thin_walls_and_blocks) {
        let fewest = moves(&blocks, Algorithm::Bfs, Moves::Four).map(|moves| moves / 2);
        for &algorithm in Algorithm::ALL {
            let search = Search::solve(&thin, algorithm, Moves::Octile);
            assert_eq!(
                search.path().is_some(),
                fewest.is_some(),
                "{algorithm:?} {thin:?}"
            );
            let cells: Vec<Pos> = search.path().iter().flat_map(|path| path.cells()).collect();
            for pair in cells.windows(2) {
                let between = Pos::new(pair[0].column + pair[1].column, pair[0].row + pair[1].row);
                assert!(!blocks.is_wall(between), "{algorithm:?} {thin:?}");
            }
            if ![Algorithm::Mouse, Algorithm::Greedy].contains(&algorithm) {
                assert_eq!(cells.len().checked_sub(1), fewest, "{algorithm:?} {thin:?}");
            }
        }
    }
}

#[test]
fn a_searcher_answers_as_a_new_search_would_whatever_it_was_asked_before() {
    for seed in 0..40 {
        let maze = random_maze_within(seed, 70, 40);
        let floor: Vec<Pos> = cells(&maze).filter(|&pos| !maze.is_wall(pos)).collect();
        let (mut dice, rule) = (Dice::new(seed), Moves::ALL[seed as usize % 4]);
        for &algorithm in Algorithm::ALL {
            let mut searcher = Searcher::new(&maze, algorithm, rule).unwrap();
            for round in 0..9 {
                let mut asked = maze.clone();
                asked.set_start(dice.pick(&floor)).unwrap();
                if round % 3 != 2 {
                    asked.set_goal(dice.pick(&floor)).unwrap();
                }
                let new = Search::solve(&asked, algorithm, rule);
                let again = searcher.solve_any(asked.start(), asked.goals()).unwrap();
                assert_eq!(
                    (again.path(), again.visited()),
                    (new.path(), new.visited()),
                    "seed {seed}, {algorithm:?}"
                );
            }
        }
    }
}

#[test]
fn a_searcher_refuses_bad_ends_and_goes_on() {
    let maze = "0 1 0\n0 0 0".parse().unwrap();
    let mut searcher = Searcher::new(&maze, Algorithm::Jps, Moves::Four).unwrap();
    let [left, wall, right, outside] = [1, 2, 3, 4].map(|column| Pos::new(column, 1));
    let mut refusal =
        |start, goals: &[Pos]| searcher.solve_any(start, goals).unwrap_err().to_string();
    assert_eq!(refusal(wall, &[left]), "the start 2,1 is a wall");
    assert!(refusal(left, &[right, outside]).starts_with("the goal 4,1 is off the board"));
    assert_eq!(refusal(left, &[]), "a search needs at least one goal");
    assert_eq!(cost(searcher.solve(left, right).unwrap()), 4.0);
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
    assert_eq!(found, [53, 7, 7, 7, 7, 7].map(Some));
    let visited = |algorithm| Search::solve(&room, algorithm, Moves::Octile).visited();
    assert_eq!(
        [Algorithm::Dijkstra, Algorithm::Greedy, Algorithm::Jps].map(visited),
        [64, 8, 2]
    );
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
