//! Our solvers beside the `pathfinding` crate's, on the same mazes. The peer gets a flat array
//! with a ring of walls, and successor functions that allocate nothing.

use std::time::Duration;

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use pathfinding::prelude::{astar, bfs, dfs};
use xagua::maze::{Algorithm, Generator, Maze, Moves, Pos, Recipe, Search};

const FOUR: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
const EIGHT: [(i32, i32); 8] = [
    (-1, -1),
    (0, -1),
    (1, -1),
    (1, 0),
    (1, 1),
    (0, 1),
    (-1, 1),
    (-1, 0),
];
const STRAIGHT: u64 = 1 << 28;
const DIAGONAL: u64 = (STRAIGHT as f64 * std::f64::consts::SQRT_2) as u64;

struct Flat {
    open: Vec<bool>,
    stride: u32,
    start: u32,
    goal: u32,
}

impl Flat {
    fn new(maze: &Maze) -> Self {
        let stride = maze.width() + 2;
        let cells = 0..stride * (maze.height() + 2);
        Self {
            open: cells
                .map(|at| !maze.is_wall(Pos::new(at % stride, at / stride)))
                .collect(),
            stride,
            start: stride + 1,
            goal: maze.height() * stride + maze.width(),
        }
    }

    fn beside(&self, at: u32, (columns, rows): (i32, i32)) -> Option<u32> {
        let next = at.wrapping_add_signed(rows * self.stride as i32 + columns);
        self.open[next as usize].then_some(next)
    }

    fn neighbours<const N: usize>(
        &self,
        at: u32,
        headings: [(i32, i32); N],
    ) -> impl Iterator<Item = u32> {
        headings
            .into_iter()
            .filter_map(move |heading| self.beside(at, heading))
    }

    /// How many columns and rows are left to the goal.
    fn gaps(&self, at: u32) -> (u64, u64) {
        let (across, down) = (
            self.goal % self.stride - at % self.stride,
            self.goal / self.stride - at / self.stride,
        );
        (across.into(), down.into())
    }

    /// The moves in the peer's path, under a rule by which every move costs 1.
    fn solve<const N: usize>(&self, algorithm: Algorithm, headings: [(i32, i32); N]) -> usize {
        let arrived = |at: &u32| *at == self.goal;
        let onward = |&at: &u32| self.neighbours(at, headings);
        let estimate = |&at: &u32| match self.gaps(at) {
            (across, down) if N == 4 => (across + down) as u32,
            (across, down) => across.max(down) as u32,
        };
        let path = match algorithm {
            Algorithm::Mouse => dfs(self.start, onward, arrived),
            Algorithm::Bfs => bfs(&self.start, onward, arrived),
            _ => astar(
                &self.start,
                |at| onward(at).map(|next| (next, 1)),
                estimate,
                arrived,
            )
            .map(|(path, _)| path),
        };
        path.expect("a generated maze has a path").len() - 1
    }

    fn solve_octile(&self) -> usize {
        let onward = |&at: &u32| {
            EIGHT.into_iter().filter_map(move |(columns, rows)| {
                let next = self.beside(at, (columns, rows))?;
                if columns == 0 || rows == 0 {
                    Some((next, STRAIGHT))
                } else {
                    self.beside(at, (columns, 0))
                        .and(self.beside(at, (0, rows)))
                        .map(|_| (next, DIAGONAL))
                }
            })
        };
        let estimate = |&at: &u32| {
            let (across, down) = self.gaps(at);
            across.min(down) * DIAGONAL + across.abs_diff(down) * STRAIGHT
        };
        let (path, _) = astar(&self.start, onward, estimate, |&at| at == self.goal)
            .expect("a generated maze has a path");
        path.len() - 1
    }
}

fn race(c: &mut Criterion, name: &str, maze: &Maze, algorithm: Algorithm, moves: Moves) {
    let flat = Flat::new(maze);
    let ours = || {
        Search::solve(maze, algorithm, moves)
            .path()
            .map(|path| path.moves())
    };
    let theirs = || match moves {
        Moves::Four => flat.solve(algorithm, FOUR),
        Moves::Eight => flat.solve(algorithm, EIGHT),
        _ => flat.solve_octile(),
    };
    let mut group = c.benchmark_group(format!("{name} {} {}", algorithm.name(), moves.name()));
    group.sampling_mode(SamplingMode::Flat);
    group.bench_function("xagua", |b| b.iter(ours));
    group.bench_function("pathfinding", |b| {
        let mut moves = 0;
        b.iter(|| moves = theirs());
        assert_eq!(Some(moves), ours(), "both must do the same work");
    });
}

fn solvers(c: &mut Criterion) {
    for side in [1025, 4097] {
        let make = |recipe: Recipe| recipe.generate(1).expect("the size is legal");
        let perfect = make(Recipe::new(Generator::Backtracker, side, side));
        for algorithm in [Algorithm::Mouse, Algorithm::Bfs, Algorithm::AStar] {
            for moves in [Moves::Four, Moves::Eight] {
                race(c, &format!("perfect {side}"), &perfect, algorithm, moves);
            }
        }
        // About one cell in ten is an obstacle.
        let open = make(Recipe::new(Generator::Scatter, side, side).loops(75));
        race(
            c,
            &format!("open {side}"),
            &open,
            Algorithm::AStar,
            Moves::Octile,
        );
    }
}

/// The whole command beside `wc -w` on the same file, by the CPU time of each.
#[cfg(all(unix, feature = "cli"))]
fn command(c: &mut Criterion) {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;
    use std::process::{Command, Stdio};

    let used = || {
        let usage = getrusage(UsageWho::RUSAGE_CHILDREN).expect("the system counts CPU time");
        Duration::from_micros((usage.user_time() + usage.system_time()).num_microseconds() as u64)
    };
    let maze = Recipe::new(Generator::Backtracker, 4097, 4097).generate(1);
    let maze = maze.expect("the size is legal");
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let (plain, own) = (folder.path().join("plain"), folder.path().join("own"));
    std::fs::write(&plain, maze.to_string()).expect("there is room on the disk");
    std::fs::write(&own, maze.to_file().expect("there is memory")).expect("there is room");

    let xagua = env!("CARGO_BIN_EXE_xagua");
    let solve = ["maze", "solve", "--algorithm", "bfs", "--json"];
    let mut group = c.benchmark_group("command 4097");
    group.sampling_mode(SamplingMode::Flat);
    for (name, program, args, file) in [
        ("xagua", xagua, &solve[..], &plain),
        ("xagua, own format", xagua, &solve, &own),
        ("wc", "wc", &["-w"], &plain),
    ] {
        let mut command = Command::new(program);
        command
            .args(args)
            .arg(file)
            .env("LC_ALL", "C")
            .stdout(Stdio::null());
        group.bench_function(name, |b| {
            b.iter_custom(|runs| {
                let before = used();
                (0..runs).for_each(|_| assert!(command.status().is_ok_and(|it| it.success())));
                used() - before
            });
        });
    }
}

#[cfg(not(all(unix, feature = "cli")))]
fn command(_: &mut Criterion) {}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(3));
    targets = solvers, command
}
criterion_main!(benches);
