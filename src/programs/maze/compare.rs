//! The solvers run in turn on one maze, a tick's worth at a time, and their results.

use super::panel::{NO_MEMORY, brief, rule_name, solver_name};
use super::playback::steps_per_tick;
use crate::Result;
use crate::input::Key;
use crate::maze::{Algorithm, Maze, Moves, NO_PATH, Search};
use crate::screen::{Attr, Color, Screen};
use crate::shell::{self, Binding, Flow, Keymap, Phrase, Text, theme};

/// The comparison is to be run again, under the next move rule.
#[derive(Clone, Copy)]
pub(super) struct NextRule;

pub(super) const KEYS: Keymap<Flow<NextRule>> = Keymap(&[
    Binding::about(Text("maze.compare.about"), &[]),
    Binding::new(
        &[Key::Char('m')],
        Text("maze.rule.short"),
        Flow::Done(NextRule),
    ),
    Binding::back(Flow::Back),
    Binding::any(Text("keys.back"), Flow::Back).unlisted(),
]);

#[derive(Clone, Copy)]
pub(super) struct Outcome {
    algorithm: Algorithm,
    /// The path's moves and its cost, if there is one.
    pub(super) path: Option<(u64, f64)>,
    pub(super) visited: u64,
    pub(super) steps: u64,
}

pub(super) struct Comparison {
    solvers: &'static [Algorithm],
    moves: Moves,
    outcomes: Vec<Outcome>,
    running: Option<Box<Search>>,
    starved: bool,
}

impl Comparison {
    pub(super) fn new(moves: Moves) -> Self {
        Self::among(Algorithm::ALL, moves)
    }

    pub(super) fn among(solvers: &'static [Algorithm], moves: Moves) -> Self {
        Self {
            solvers,
            moves,
            outcomes: Vec::new(),
            running: None,
            starved: false,
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        !self.starved && self.outcomes.len() < self.solvers.len()
    }

    pub(super) fn outcome(&self, algorithm: Algorithm) -> Option<Outcome> {
        self.outcomes
            .iter()
            .copied()
            .find(|it| it.algorithm == algorithm)
    }

    pub(super) fn tick(&mut self, maze: &Maze) {
        if self.is_busy() {
            self.starved = self.search_on(maze).is_err();
        }
    }

    fn search_on(&mut self, maze: &Maze) -> Result<()> {
        let algorithm = self.solvers[self.outcomes.len()];
        let mut search = match self.running.take() {
            Some(search) => search,
            None => Box::new(Search::try_new(maze, algorithm, self.moves)?),
        };
        search.try_step(steps_per_tick(algorithm))?;
        if search.is_finished() {
            self.outcomes.push(Outcome {
                algorithm,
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
        let rule = shell::say(screen, rule_name(self.moves)).to_lowercase();
        let table = shell::dialog(screen, Text("maze.compare.title").with(rule), 10, &KEYS);
        let mut row = |line: i32, cells: [Phrase; 4], attr: Attr| {
            let [name, moves, cost, visited] = cells.map(|cell| shell::say(screen, cell));
            let rest = (13 - shell::width(&name)) as usize;
            let text = format!("{name}{moves:>rest$}{cost:>6}{visited:>7}");
            screen.print(table.at(0, line), &text, attr);
        };
        let (moves, cost, visited) = (
            Text("maze.compare.path"),
            Text("maze.cost"),
            Text("maze.cells"),
        );
        let blue = theme::PANEL.with_ink(Color::Blue);
        row(
            1,
            ["".into(), moves.into(), cost.into(), visited.into()],
            blue,
        );
        for (&algorithm, line) in self.solvers.iter().zip(2..) {
            let [moves, cost, visited] = self.figures(algorithm).map(Phrase::from);
            row(
                line,
                [solver_name(algorithm), moves, cost, visited],
                theme::PANEL,
            );
        }
        shell::print(
            screen,
            table.at(0, 9),
            self.moral().unwrap_or_default(),
            blue,
        );
    }

    /// A solver's moves, their cost, and the cells that it visited.
    fn figures(&self, algorithm: Algorithm) -> [String; 3] {
        let Some(Outcome { path, visited, .. }) = self.outcome(algorithm) else {
            return ["…"; 3].map(String::from);
        };
        let [moves, cost] = match path {
            None => ["-"; 2].map(String::from),
            Some((moves, cost)) if self.moves == Moves::Octile && cost < 1000.0 => {
                [brief(moves), format!("{cost:.1}")]
            }
            Some((moves, cost)) => [brief(moves), brief(cost as u64)],
        };
        [moves, cost, brief(visited)]
    }

    fn moral(&self) -> Option<Phrase> {
        if self.starved {
            return Some(NO_MEMORY.into());
        }
        let Some((mouse, _)) = self.outcome(Algorithm::Mouse)?.path else {
            return Some(NO_PATH.into());
        };
        let (fewest, _) = self.outcome(Algorithm::Bfs)?.path?;
        Some(match mouse - fewest {
            0 => Text("maze.no-waste").into(),
            wasted => Text("maze.waste").with(brief(wasted)),
        })
    }
}
