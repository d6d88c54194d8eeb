//! The rules, played by bots.

use super::*;
use crate::maze::{FLOOR, Maze};

fn at_level(number: u32, seed: u64) -> Run {
    let mut run = Run::new(seed);
    run.level = Level::new(number, &mut run.rng);
    run.seen.clear();
    run.line_up();
    run
}

/// Plays until the maze ends. The bot is asked whenever the mouse is free to move.
fn play(run: &mut Run, mut bot: impl FnMut(&mut Run) -> Option<Heading>) -> Phase {
    loop {
        let wish = run.mouse.is_still().then(|| bot(run)).flatten();
        if run.tick(wish.as_slice()) == Some(Happening::Ended) {
            return run.phase;
        }
    }
}

/// It knows the maze, and loses so many ticks after its first move.
fn knowing(run: &Run, mut dawdling: u32) -> impl FnMut(&mut Run) -> Option<Heading> + use<> {
    let scent = Distances::new(&run.level.maze, run.level.cheese());
    move |run| {
        if run.phase == Phase::Running && dawdling > 0 {
            dawdling -= 1;
            return None;
        }
        scent.nearer(run.mouse.cell)
    }
}

/// It knows only what the lantern has shown and where the cheese is, stops to think at every other
/// room, and burns a flare when a cat is upon it.
fn groping() -> impl FnMut(&mut Run) -> Option<Heading> {
    let mut asked = 0;
    move |run| {
        let spot = run.mouse.spot();
        let is_upon_it = |cat: &Cat| cat.nap == 0 && cat.walker.spot().is_within(32, spot);
        if run.cats.iter().any(is_upon_it) {
            run.flare();
        }
        asked += 1;
        if asked % 16 >= 4 {
            return None;
        }
        let mut hoped: Maze = run.level.maze.clone();
        let is_pillar = |pos: Pos| (pos.column | pos.row).is_multiple_of(2);
        for pos in hoped.positions() {
            if !run.has_seen(pos) && !is_pillar(pos) {
                hoped.set(pos, FLOOR);
            }
        }
        Distances::new(&hoped, run.level.cheese()).nearer(run.mouse.cell)
    }
}

#[test]
fn every_level_can_be_won_with_time_to_dawdle_and_no_flare() {
    let early = (1..=12).flat_map(|number| (0..25).map(move |seed| (number, seed)));
    for (number, seed) in early.chain((13..=40).map(|number| (number, number.into()))) {
        let mut run = at_level(number, seed);
        let bot = knowing(&run, 3 * SECOND);
        let end = play(&mut run, bot);
        assert!(matches!(end, Phase::Won(_)), "{number}, {seed}: {end:?}");
        assert!(run.seconds_left() >= 8);
    }
}

#[test]
fn the_lantern_is_enough_to_go_far_but_not_for_ever() {
    let reached = |seed| {
        let mut run = Run::new(seed);
        while run.level.number < 30 && {
            play(&mut run, groping());
            run.go_on()
        } {}
        run.level.number
    };
    let levels = Vec::from_iter((0..3).map(reached));
    assert!(levels.iter().all(|it| (5..30).contains(it)), "{levels:?}");
}

#[test]
fn each_maze_is_larger_and_the_cheese_scores_by_level_and_time() {
    let (mut run, mut cells, mut score) = (Run::new(1), 0, 0);
    for number in 1..=6 {
        let maze = &run.level.maze;
        assert!(std::mem::replace(&mut cells, maze.cells.len()) < cells);
        assert_eq!(run.cats.len() as u64, number / 3);
        let bot = knowing(&run, 0);
        play(&mut run, bot);
        score += 100 * number + 10 * u64::from(run.seconds_left());
        assert_eq!((run.score, run.lives), (score, 3));
        assert!(run.go_on());
    }
}

#[test]
fn the_clock_waits_for_a_move_and_then_takes_three_lives() {
    let mut run = Run::new(2);
    (0..9999).for_each(|_| assert_eq!(run.tick(&[]), None));
    for lives in [2, 1, 0] {
        assert_eq!((run.phase, run.ticks_left), (Phase::Ready, run.level.ticks));
        let bot = knowing(&run, u32::MAX);
        assert_eq!((play(&mut run, bot), run.lives), (Phase::OutOfTime, lives));
        assert_eq!(run.go_on(), lives > 0);
    }
}

#[test]
fn a_cat_catches_a_mouse_that_waits_and_a_flare_puts_that_off() {
    let caught_after = |has_flare: bool| {
        let mut run = at_level(3, 5);
        let mut bot = knowing(&run, u32::MAX);
        let end = play(&mut run, |run| {
            if has_flare && run.cats[0].nap == 0 {
                run.flare();
            }
            bot(run)
        });
        assert_eq!((end, run.flares), (Phase::Caught, u32::from(!has_flare)));
        run.level.ticks - run.ticks_left
    };
    assert_eq!(caught_after(true), caught_after(false) + DAZZLE_TICKS);
}

fn in_maze(text: &str) -> Run {
    let mut run = Run::new(0);
    (run.level.maze, run.level.crumbs) = (text.parse().unwrap(), Vec::new());
    run.line_up();
    run
}

fn after(run: &mut Run, moves: u32, held: &[Heading]) -> Pos {
    (0..moves * MOUSE_PACE).for_each(|_| _ = run.tick(held));
    run.mouse.cell
}

#[test]
fn a_tap_is_one_move_a_held_key_runs_and_a_near_turning_is_taken() {
    use Heading::{East, South};
    const FORK: &str = "0 0 0 0 0\n1 1 0 1 1\n1 1 0 1 1\n1 1 0 0 0";
    let mut run = in_maze(FORK);
    run.tap(South);
    assert_eq!(after(&mut run, 3, &[]), Pos::new(1, 1));
    run.tap(East);
    assert_eq!(after(&mut run, 3, &[]), Pos::new(2, 1));
    assert_eq!(after(&mut run, 2, &[East]), Pos::new(4, 1));
    run.tap(South);
    assert_eq!(after(&mut run, 5, &[]), Pos::new(3, 2));
    assert_eq!(after(&mut in_maze(FORK), 4, &[South, East]), Pos::new(3, 3));
}

#[test]
fn a_crumb_gives_points_and_time_once() {
    let mut run = in_maze("0 0 0 0");
    run.level.crumbs.push(Pos::new(2, 1));
    after(&mut run, 1, &[Heading::East]);
    after(&mut run, 1, &[]);
    let ticks = run.level.ticks + CRUMB_TICKS - 2 * MOUSE_PACE;
    assert_eq!((run.score, run.ticks_left), (CRUMB_POINTS, ticks));
}
