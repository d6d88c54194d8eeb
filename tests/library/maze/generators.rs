//! The generators, at every small size.

use xagua::maze::{Algorithm, Generator, Maze, Moves, Pos, Recipe, Search};

use super::cells;

fn is_solvable(maze: &Maze, moves: Moves) -> bool {
    Search::solve(maze, Algorithm::Bfs, moves).path().is_some()
}

/// The pairs of neighbouring floor cells beyond those that a tree would have.
fn loops(maze: &Maze) -> isize {
    let floor = || cells(maze).filter(|&pos| !maze.is_wall(pos));
    let neighbours = floor().flat_map(|pos| {
        [
            Pos::new(pos.column + 1, pos.row),
            Pos::new(pos.column, pos.row + 1),
        ]
    });
    neighbours.filter(|&pos| !maze.is_wall(pos)).count() as isize + 1 - floor().count() as isize
}

#[test]
fn every_size_is_exact_and_solvable_unless_blocked() {
    for &generator in Generator::ALL {
        for size in cells(&Maze::new(11, 11).unwrap()) {
            let (recipe, seed) = (
                Recipe::new(generator, size.column, size.row),
                u64::from(size.column * size.row),
            );
            let maze = recipe.generate(seed).unwrap();
            assert_eq!(
                (maze.width(), maze.height(), maze.goals()),
                (size.column, size.row, &[size][..])
            );
            assert!(is_solvable(&maze, Moves::Four), "{generator:?} {maze:?}");
            match recipe.blocked(true).generate(seed) {
                Ok(blocked) => assert!(!is_solvable(&blocked, Moves::Eight)),
                Err(_) => assert!(size.column < 3 && size.row < 3),
            }
        }
    }
}

#[test]
fn the_tree_generators_make_perfect_mazes_until_loops_are_asked_for() {
    for generator in [Generator::Backtracker, Generator::Prim, Generator::Wilson] {
        for size in cells(&Maze::new(10, 10).unwrap()) {
            let mut maze = Recipe::new(generator, size.column, size.row)
                .generate(3)
                .unwrap();
            assert_eq!(loops(&maze), 0, "{generator:?} {maze:?}");
            for pos in cells(&maze) {
                assert!(maze.set_goal(pos).is_err() || is_solvable(&maze, Moves::Four));
            }
        }
        assert!(
            loops(
                &Recipe::new(generator, 21, 21)
                    .loops(20)
                    .generate(3)
                    .unwrap()
            ) > 5
        );
    }
}

#[test]
fn wilson_makes_every_maze_equally_often() {
    let mut counts = std::collections::HashMap::new();
    for seed in 0..150_000 {
        *counts
            .entry(
                Recipe::new(Generator::Wilson, 5, 3)
                    .generate(seed)
                    .unwrap()
                    .to_string(),
            )
            .or_insert(0) += 1;
    }
    assert_eq!(
        counts.len(),
        15,
        "a grid of 3x2 rooms has 15 spanning trees"
    );
    assert!(
        counts.values().all(|count| (9700..10_300).contains(count)),
        "{counts:?}"
    );
}

/// A seed's maze is promised for good, so these files are never renewed.
#[test]
fn a_seed_gives_the_maze_that_it_always_gave() {
    for &generator in Generator::ALL {
        let stored =
            std::fs::read_to_string(format!("tests/formats/{}-seed-1986.txt", generator.name()))
                .unwrap();
        let recipe = Recipe::new(generator, 12, 7).loops(10);
        assert_eq!(recipe.generate(1986).unwrap(), stored.parse().unwrap());
        assert_ne!(recipe.generate(1987).unwrap(), stored.parse().unwrap());
    }
}
