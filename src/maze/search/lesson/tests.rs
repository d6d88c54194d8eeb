//! What a lesson says is checked against the whole board, and against searches of its own.

use super::*;
use crate::maze::{Generator, Recipe};

fn lesson(maze: &Maze, algorithm: Algorithm, moves: Moves) -> Lesson {
    Lesson::new(Search::new(maze, algorithm, moves))
}

/// Small mazes, one with no path, under each rule.
fn cases() -> impl Iterator<Item = (Maze, Moves)> {
    (0..4).flat_map(|seed| {
        let recipe = Recipe::new(Generator::Scatter, 13, 11).loops(40);
        let maze = recipe.blocked(seed == 0).generate(seed).unwrap();
        Moves::ALL.iter().map(move |&moves| (maze.clone(), moves))
    })
}

fn marked(lesson: &Lesson, maze: &Maze, mark: Mark) -> Vec<Pos> {
    let cells = maze.positions();
    Vec::from_iter(cells.filter(|&pos| lesson.search.mark(pos) == mark))
}

fn best_path(maze: &Maze, to: Pos, algorithm: Algorithm, moves: Moves) -> crate::maze::Path {
    let mut maze = maze.clone();
    maze.set_goal(to).unwrap();
    let search = Search::solve(&maze, algorithm, moves);
    search.path().unwrap().clone()
}

#[test]
fn the_candidates_are_the_frontier_in_order_and_each_deed_is_what_became_of_them() {
    use Algorithm::{AStar, Bfs, Dijkstra, Greedy};
    let mut all_cheapened = 0;
    for ((maze, moves), algorithm) in
        cases().flat_map(|case| [Bfs, AStar, Dijkstra, Greedy].map(|it| (case.clone(), it)))
    {
        let mut lesson = lesson(&maze, algorithm, moves);
        while !lesson.search.is_finished() {
            let (before, first_few) = (lesson.candidates(usize::MAX), lesson.candidates(3));
            let mut cells = Vec::from_iter(before.iter().map(|it| it.cell));
            cells.sort();
            assert_eq!(cells, marked(&lesson, &maze, Mark::Open));
            assert!(before.is_sorted_by(|a, b| a.f <= b.f + 1e-6), "{before:?}");
            assert_eq!(first_few, before[..before.len().min(3)]);
            if algorithm != Greedy {
                let best = best_path(&maze, before[0].cell, algorithm, moves);
                let least = [best.cost(), best.moves() as f64][usize::from(algorithm == Bfs)];
                assert!((before[0].g - least).abs() < 1e-6);
            }

            lesson.step(1).unwrap();
            let after = lesson.candidates(usize::MAX);
            let old = |new: &Candidate| before.iter().find(|old| old.cell == new.cell);
            let is_cheaper = |new: &&Candidate| old(new).is_some_and(|old| new.g < old.g);
            let cheapened = after.iter().filter(is_cheaper).count() as u32;
            let expected = match after.first() {
                None => Deed::GaveUp,
                Some(next) if maze.is_goal(next.cell) => Deed::Arrived,
                Some(_) => Deed::Took {
                    cell: before[0].cell,
                    added: after.iter().filter(|new| old(new).is_none()).count() as u32,
                    cheapened,
                },
            };
            assert_eq!(lesson.deed(), expected, "{algorithm} {moves}");
            assert_eq!(lesson.queued(), after.len() * usize::from(algorithm == Bfs));
            all_cheapened += cheapened;
        }
    }
    assert!(all_cheapened > 0);
}

#[test]
fn distances_are_the_fewest_moves_however_long_the_way() {
    let recipe = Recipe::new(Generator::Backtracker, 61, 61).loops(1);
    let maze = recipe.generate(1).unwrap();
    let mut lesson = lesson(&maze, Algorithm::Bfs, Moves::Four);
    lesson.step(u64::MAX).unwrap();
    for cell in marked(&lesson, &maze, Mark::Closed).into_iter().step_by(17) {
        let fewest = best_path(&maze, cell, Algorithm::AStar, Moves::Four).moves();
        assert_eq!(lesson.distance(cell), Some(fewest as u32));
    }
    assert!(!lesson.milestones.borrow().is_empty());
}

#[test]
fn going_back_shows_each_step_again_down_to_the_start() {
    let state = |lesson: &Lesson, maze: &Maze| {
        let marks = [Mark::Open, Mark::Closed].map(|mark| marked(lesson, maze, mark));
        let at = lesson.search.position();
        (at, lesson.deed(), lesson.candidates(5), marks)
    };
    for (maze, moves) in cases().take(8) {
        for &algorithm in Algorithm::ALL {
            let mut lesson = lesson(&maze, algorithm, moves);
            let mut states = Vec::new();
            while !lesson.search.is_finished() {
                states.push(state(&lesson, &maze));
                lesson.step(1).unwrap();
            }
            while let Some(earlier) = states.pop() {
                lesson.go_back_to(lesson.steps() - 1, &maze);
                lesson.replay(u64::MAX).unwrap();
                assert_eq!(state(&lesson, &maze), earlier, "{algorithm} {moves}");
            }
            assert_eq!(lesson.steps(), 0);
        }
    }
}

#[test]
fn a_long_replay_comes_in_parts_and_the_next_is_short() {
    let maze = Maze::new(200, 200).unwrap();
    let [mut back, mut forward] = [(); 2].map(|()| lesson(&maze, Algorithm::Bfs, Moves::Four));
    back.step(30_000).unwrap();
    let mut parts = |step: u64| {
        back.go_back_to(step, &maze);
        let replays = std::iter::from_fn(|| back.is_replaying().then(|| back.replay(1000)));
        replays.count()
    };
    assert_eq!([parts(29_999), parts(29_998)], [26, 1]);
    forward.step(29_998).unwrap();
    assert_eq!(back.deed(), forward.deed());
    assert_eq!(back.candidates(9), forward.candidates(9));
}
