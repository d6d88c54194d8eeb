//! What a user needs to write a solver, a view or an editor of their own.

use std::collections::{BTreeMap, BTreeSet, HashSet, VecDeque};

use xagua::maze::{Algorithm, Generator, Mark, Maze, Moves, Pos, Recipe, Search};
use xagua::{Reason, Result};

use crate::programs;

use super::cells;

const OFF_BOARD: [Pos; 4] = [
    Pos::new(0, 0),
    Pos::new(100, 1),
    Pos::new(1, 100),
    Pos::new(u32::MAX, u32::MAX),
];

fn fewest_moves(maze: &Maze, moves: Moves) -> Option<usize> {
    let mut distances = BTreeMap::from([(maze.start(), 0)]);
    let mut queue = VecDeque::from([maze.start()]);
    while let Some(pos) = queue.pop_front() {
        let distance = distances[&pos];
        if maze.is_goal(pos) {
            return Some(distance);
        }
        for next in maze.neighbours(pos, moves) {
            distances.entry(next).or_insert_with(|| {
                queue.push_back(next);
                distance + 1
            });
        }
    }
    None
}

fn built_in() -> impl Iterator<Item = Maze> {
    let roms = programs::mazes().iter();
    roms.map(|rom| rom.text().parse().unwrap())
}

#[test]
fn a_search_written_on_neighbours_agrees_with_ours() {
    assert!(built_in().any(|maze| maze.has_thin_walls()));
    let recipe = Recipe::new(Generator::Scatter, 15, 11);
    let scattered = (0..20).map(|seed| recipe.generate(seed).unwrap());
    for maze in built_in().chain(scattered) {
        for &moves in Moves::ALL {
            let search = Search::solve(&maze, Algorithm::Bfs, moves);
            let ours = search.path().map(|path| path.moves());
            assert_eq!(fewest_moves(&maze, moves), ours, "{moves} {maze:?}");
            for wall in cells(&maze).chain(OFF_BOARD).filter(|&at| maze.is_wall(at)) {
                assert_eq!(maze.neighbours(wall, moves).count(), 0);
            }
        }
    }
}

#[test]
fn a_search_marks_each_cell_that_it_comes_to_and_no_wall() {
    for maze in built_in() {
        for &algorithm in Algorithm::ALL {
            let mut search = Search::new(&maze, algorithm, maze.rule());
            assert_eq!(search.position(), maze.start());
            while !search.is_finished() {
                search.step(1);
                assert_ne!(search.mark(search.position()), Mark::Unseen, "{algorithm}");
            }
            assert_eq!(maze.is_goal(search.position()), search.path().is_some());
            for wall in cells(&maze).chain(OFF_BOARD).filter(|&at| maze.is_wall(at)) {
                assert_eq!(search.mark(wall), Mark::Unseen, "{algorithm} {wall}");
            }
        }
    }
}

#[test]
fn choices_read_back_what_they_write() -> Result<()> {
    for &algorithm in Algorithm::ALL {
        assert_eq!(algorithm.to_string().parse::<Algorithm>()?, algorithm);
    }
    for &generator in Generator::ALL {
        assert_eq!(generator.to_string().parse::<Generator>()?, generator);
    }
    for &moves in Moves::ALL {
        assert_eq!(moves.to_string().parse::<Moves>()?, moves);
    }
    assert_eq!(format!("{:>5}", Algorithm::Bfs), "  bfs");
    Ok(())
}

#[test]
fn positions_sort_in_reading_order_and_mazes_are_keys() -> Result<()> {
    let maze = Maze::new(3, 2)?;
    assert!(
        BTreeSet::from_iter(cells(&maze))
            .into_iter()
            .eq(cells(&maze))
    );
    let mazes = HashSet::from([maze.to_string().parse()?, maze, Maze::new(2, 3)?]);
    assert_eq!(mazes.len(), 2);
    Ok(())
}

#[test]
fn a_refused_edit_gives_its_reason() -> Result<()> {
    fn reason<T: std::fmt::Debug>(result: Result<T>) -> Reason {
        result.unwrap_err().reason().unwrap().clone()
    }
    let mut maze: Maze = "0 1\n0 0".parse()?;
    let mut thin = built_in().find(Maze::has_thin_walls).unwrap();
    let wall = Pos::new(2, 1);
    assert_eq!(reason(maze.set_start(wall)), Reason::StartOnWall);
    assert_eq!(reason(maze.set_goal(wall)), Reason::GoalOnWall);
    assert_eq!(reason(maze.set_goal(Pos::new(3, 1))), Reason::OffBoard);
    assert_eq!(reason(maze.set_wall(maze.start(), true)), Reason::WallOnEnd);
    assert_eq!(reason(thin.set_wall(wall, true)), Reason::ThinWalls);
    let limit = Maze::LONGEST_SIDE;
    assert_eq!(
        reason(Maze::new(1, limit + 1)),
        Reason::SideTooLong { limit }
    );
    Ok(())
}
