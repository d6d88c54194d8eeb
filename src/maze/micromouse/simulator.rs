//! The mouse's body: it carries out commands, answers them, and keeps the counts.

use std::borrow::Cow;
use std::fmt;

use super::command::Command;
use super::spot::Spot;
use super::stats::Stats;
use crate::maze::{Heading, Maze, Pos};

/// The limits are for each cell, and no lower than in a maze of 16x16.
const FEWEST_CELLS: u64 = 256;
const STEPS_A_CELL: u64 = 100;
const IDLE_LINES_A_CELL: u64 = 400;
const LINES_A_CELL: u64 = 10_000;
/// A mouse that asks `wasReset` so often, and nothing else, is waiting for it.
const LONGEST_VIGIL: u32 = 50;

/// Why a mouse is not listened to any longer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Limit {
    Steps(u64),
    Lines(u64),
    IdleLines(u64),
}

/// How far a mouse has gone, in cells and in quarter turns.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Mileage {
    pub(crate) moves: f64,
    pub(crate) turns: f64,
}

pub(crate) struct Simulator {
    pub(crate) at: Spot,
    pub(crate) heading: Heading,
    pub(crate) is_reset_pressed: bool,
    pub(crate) mileage: Mileage,
    /// As it stood when the mouse first came to a goal.
    pub(crate) arrival: Option<Mileage>,
    pub(crate) crashes: u64,
    /// How many moves and turns it has tried.
    pub(crate) steps: u64,
    /// The spots of its best run.
    pub(crate) best_run: Vec<Spot>,
    /// The score as it stood at the end of that run.
    pub(crate) score_at_best: Option<f64>,
    /// Where the last command met a wall, and facing which way.
    pub(super) met: Option<(Spot, Heading)>,
    run: Vec<Spot>,
    stats: Stats,
    cells: u64,
    lines: u64,
    idle_lines: u64,
    vigil: u32,
}

impl Simulator {
    pub(crate) fn new(maze: &Maze) -> Self {
        Self {
            at: Spot::centre(maze.start()),
            heading: Heading::North,
            is_reset_pressed: false,
            mileage: Mileage::default(),
            arrival: maze.is_goal(maze.start()).then(Mileage::default),
            crashes: 0,
            steps: 0,
            best_run: Vec::new(),
            score_at_best: None,
            met: None,
            run: Vec::new(),
            stats: Stats::default(),
            cells: u64::from(maze.width() * maze.height()).max(FEWEST_CELLS),
            lines: 0,
            idle_lines: 0,
            vigil: 0,
        }
    }

    /// Carries a command out, and gives its reply if it has one.
    pub(crate) fn obey(&mut self, command: &Command, maze: &Maze) -> Option<Cow<'static, str>> {
        self.count(command);
        let truth = |is_so: bool| if is_so { "true" } else { "false" };
        let reply = match *command {
            Command::Width => return Some(maze.width().to_string().into()),
            Command::Height => return Some(maze.height().to_string().into()),
            Command::Stat(ref name) => return Some(self.stats.named(name)?.to_string().into()),
            Command::Sense { angle, range } => {
                self.look(self.heading.turned(angle), range.max(1), maze);
                truth(self.met.is_some())
            }
            Command::Forward(half_steps) => self.forward(half_steps, maze),
            Command::Turn(angle) => {
                self.heading = self.heading.turned(angle);
                self.mileage.turns += f64::from(angle.abs()) / 2.0;
                self.stats.add_turn();
                self.stop(maze);
                "ack"
            }
            Command::WasReset => truth(self.is_reset_pressed),
            Command::AckReset => {
                (self.at, self.heading) = (Spot::centre(maze.start()), Heading::North);
                self.is_reset_pressed = false;
                self.stats.reset();
                "ack"
            }
            _ => return None,
        };
        Some(reply.into())
    }

    /// By mms's formula, once the mouse has stopped on a goal.
    pub(crate) fn score(&self) -> Option<f64> {
        self.stats.score()
    }

    /// The limit that it has come to.
    pub(crate) fn limit(&self) -> Option<Limit> {
        let limits = [
            (self.steps, STEPS_A_CELL, Limit::Steps as fn(u64) -> Limit),
            (self.idle_lines, IDLE_LINES_A_CELL, Limit::IdleLines),
            (self.lines, LINES_A_CELL, Limit::Lines),
        ];
        let mut reached = limits.into_iter().filter(|it| it.0 >= it.1 * self.cells);
        reached.next().map(|(count, _, limit)| limit(count))
    }

    pub(crate) fn awaits_reset(&self) -> bool {
        self.vigil >= LONGEST_VIGIL && !self.is_reset_pressed
    }

    fn count(&mut self, command: &Command) {
        self.met = None;
        self.lines += 1;
        self.idle_lines += 1;
        if command.is_step() {
            (self.steps, self.idle_lines) = (self.steps + 1, 0);
        }
        let is_polling = *command == Command::WasReset;
        self.vigil = if is_polling { self.vigil + 1 } else { 0 };
    }

    /// How many half steps are free that way, of so many.
    fn look(&mut self, heading: Heading, range: i32, maze: &Maze) -> i32 {
        let mut spot = self.at;
        for free in 0..range {
            if spot.is_barred(heading, maze) {
                self.met = Some((spot, heading));
                return free;
            }
            spot = spot.step(heading);
        }
        range
    }

    /// A mouse goes as far as it can, and mms charges it for as far as it asked.
    fn forward(&mut self, half_steps: i32, maze: &Maze) -> &'static str {
        let free = self.look(self.heading, half_steps.max(0), maze);
        if free > 0 {
            if self.at.cell() == Some(maze.start()) {
                self.stats.start_run();
                self.run = vec![self.at];
            }
            self.stats.add_distance(half_steps);
            for left in (0..free).rev() {
                self.at = self.at.step(self.heading);
                self.mileage.moves += 0.5;
                self.run.extend(self.stats.is_running.then_some(self.at));
                if (self.at.is_centre() || left == 0) && self.goal(maze).is_some() {
                    self.arrival.get_or_insert(self.mileage);
                }
            }
            self.stop(maze);
        }
        let has_crashed = free == 0 || free < half_steps;
        self.crashes += u64::from(has_crashed);
        if has_crashed { "crash" } else { "ack" }
    }

    fn goal(&self, maze: &Maze) -> Option<Pos> {
        self.at.cell().filter(|&cell| maze.is_goal(cell))
    }

    /// Only where a movement ends can a run end.
    fn stop(&mut self, maze: &Maze) {
        if self.goal(maze).is_some() {
            if self.stats.finish_run() {
                self.best_run = std::mem::take(&mut self.run);
                self.score_at_best = self.score();
            }
        } else if self.at.cell() == Some(maze.start()) {
            self.stats.is_running = false;
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Steps(count) => write!(f, "stopped after {count} moves and turns"),
            Self::Lines(count) => write!(f, "stopped after {count} commands"),
            Self::IdleLines(count) => write!(f, "stopped after {count} lines with no move"),
        }
    }
}
