//! The three solvers run in turn on one maze, a tick's worth at a time, and their results.

use super::panel::{NO_MEMORY, brief, rule_name, solver_name};
use super::playback::steps_per_tick;
use crate::Result;
use crate::maze::{Algorithm, Maze, Moves, NO_PATH, Search};
use crate::screen::{Color, Screen};
use crate::ui::{self, Hint, theme};

pub(super) const KEYS: &[Hint] = &[Hint::new("M", "move rule"), Hint::new("Esc", "back")];

/// The solvers that are compared, and that `A` goes round.
pub(super) const RIVALS: &[Algorithm] = &[Algorithm::Mouse, Algorithm::Bfs, Algorithm::AStar];

#[derive(Clone, Copy)]
pub(super) struct Outcome {
    /// The path's moves and its cost, if there is one.
    pub(super) path: Option<(u64, f64)>,
    pub(super) visited: u64,
    pub(super) steps: u64,
}

pub(super) struct Comparison {
    moves: Moves,
    /// In the order of [`RIVALS`].
    outcomes: Vec<Outcome>,
    running: Option<Box<Search>>,
    starved: bool,
}

impl Comparison {
    pub(super) fn new(moves: Moves) -> Self {
        Self {
            moves,
            outcomes: Vec::new(),
            running: None,
            starved: false,
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        !self.starved && self.outcomes.len() < RIVALS.len()
    }

    pub(super) fn outcome(&self, algorithm: Algorithm) -> Option<Outcome> {
        self.outcomes.get(algorithm as usize).copied()
    }

    pub(super) fn tick(&mut self, maze: &Maze) {
        if self.is_busy() {
            self.starved = self.search_on(maze).is_err();
        }
    }

    fn search_on(&mut self, maze: &Maze) -> Result<()> {
        let algorithm = RIVALS[self.outcomes.len()];
        let mut search = match self.running.take() {
            Some(search) => search,
            None => Box::new(Search::try_new(maze, algorithm, self.moves)?),
        };
        search.try_step(steps_per_tick(algorithm))?;
        if search.is_finished() {
            self.outcomes.push(Outcome {
                path: search.path().map(|path| (path.moves() as u64, path.cost())),
                visited: search.visited(),
                steps: search.advances() + search.retreats(),
            });
        } else {
            self.running = Some(search);
        }
        Ok(())
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        let table = ui::old::dialog(
            screen,
            &format!("This maze, {}", rule_name(self.moves).to_lowercase()),
            7,
            KEYS,
        );
        let row = |name: &str, [moves, cost, visited]: [&str; 3]| {
            format!("{name:5}{moves:>6}{cost:>6}{visited:>9}")
        };
        screen.print(
            table.at(0, 1),
            &row("", ["Moves", "Cost", "Visited"]),
            theme::PANEL.with_ink(Color::Blue),
        );
        for (&algorithm, line) in RIVALS.iter().zip(2..) {
            let text = match self.outcome(algorithm) {
                None => row(solver_name(algorithm), ["…"; 3]),
                Some(Outcome {
                    path: None,
                    visited,
                    ..
                }) => row(solver_name(algorithm), ["-", "-", &brief(visited)]),
                Some(Outcome {
                    path: Some((moves, cost)),
                    visited,
                    ..
                }) => {
                    let is_exact = self.moves != Moves::Octile || cost >= 1000.0;
                    let cost = if is_exact {
                        brief(cost as u64)
                    } else {
                        format!("{cost:.1}")
                    };
                    row(
                        solver_name(algorithm),
                        [&brief(moves), &cost, &brief(visited)],
                    )
                }
            };
            screen.print(table.at(0, line), &text, theme::PANEL);
        }
        let moral = match (self.outcome(Algorithm::Mouse), self.outcome(Algorithm::Bfs)) {
            _ if self.starved => NO_MEMORY.to_owned(),
            (Some(Outcome { path: None, .. }), _) => NO_PATH.to_owned(),
            (
                Some(Outcome {
                    path: Some((mouse, _)),
                    ..
                }),
                Some(Outcome {
                    path: Some((fewest, _)),
                    ..
                }),
            ) => match mouse - fewest {
                0 => "The mouse wastes no move.".to_owned(),
                wasted => format!("Moves wasted: {}", brief(wasted)),
            },
            _ => String::new(),
        };
        screen.print(table.at(0, 6), &moral, theme::PANEL.with_ink(Color::Blue));
    }
}
