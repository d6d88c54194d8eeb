//! One mouse's lines as they have come from the device, played up to some step.

use crate::machine::Context;
use crate::machine::device::{Order, Report};
use crate::maze::Maze;
use crate::maze::micromouse::{Chart, Command, Simulator};
use crate::programs::logbook::Logbook;
use crate::screen::Attr;
use crate::shell::theme;

enum Item {
    Command(Command),
    Log(Box<str>, Attr),
    Reset,
}

/// What the program is doing, which may be some steps ahead of the screen.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum State {
    Starting,
    Running,
    /// For the reset button.
    Waiting,
    Ended,
    Failed,
}

pub(super) struct Track {
    /// Which of the device's programs it is.
    pub(super) player: usize,
    pub(super) state: State,
    items: Vec<Item>,
    /// How many of them are steps.
    pub(super) steps: u64,
    unanswered: u32,
    pub(super) seen: Seen,
}

/// The run as far as it has been played.
pub(super) struct Seen {
    items: usize,
    pub(super) mouse: Simulator,
    pub(super) chart: Chart,
    pub(super) log: Logbook,
    /// The step in which it first came to a goal.
    pub(super) arrived_at: Option<u64>,
}

impl Seen {
    fn new(maze: &Maze) -> Self {
        Self {
            items: 0,
            mouse: Simulator::new(maze),
            chart: Chart::default(),
            log: Logbook::default(),
            arrived_at: None,
        }
    }
}

impl Track {
    pub(super) fn new(player: usize, maze: &Maze) -> Self {
        Self {
            player,
            state: State::Starting,
            items: Vec::new(),
            steps: 0,
            unanswered: 0,
            seen: Seen::new(maze),
        }
    }

    /// Whether more steps will come with no key pressed.
    pub(super) fn is_alive(&self) -> bool {
        matches!(self.state, State::Starting | State::Running)
    }

    /// Asks for whatever it lacks of so many steps.
    pub(super) fn ask(&mut self, port: usize, steps: u64, cx: &mut Context) {
        if self.is_alive() && self.unanswered == 0 && self.steps < steps {
            self.unanswered += 1;
            cx.wire.order(port, Order::Go(steps - self.steps));
        }
    }

    pub(super) fn press_reset(&mut self, port: usize, cx: &mut Context) {
        if matches!(self.state, State::Running | State::Waiting) {
            (self.state, self.unanswered) = (State::Running, self.unanswered + 1);
            cx.wire.order(port, Order::Reset);
        }
    }

    pub(super) fn hear(&mut self, report: Report) {
        self.unanswered = self.unanswered.saturating_sub(report.is_final().into());
        self.state = match report {
            Report::Ended => State::Ended,
            Report::Failed(_) => State::Failed,
            Report::Waiting => State::Waiting,
            _ => State::Running,
        };
        match report {
            Report::Said(lines) => lines.lines().for_each(|line| self.add(line)),
            Report::Logged(lines) => self.items.push(Item::Log(lines.into(), theme::TEXT)),
            Report::Failed(why) => self.items.push(Item::Log(why.into(), theme::ACCENT)),
            Report::Reset => self.items.push(Item::Reset),
            Report::Ready | Report::Waiting | Report::Ended => {}
        }
    }

    /// A line that is no command was probably meant for the log.
    fn add(&mut self, line: &str) {
        let command = Command::parse(line);
        self.steps += u64::from(command.is_step());
        self.items.push(match command {
            Command::Unknown => Item::Log(format!("? {line}").into(), theme::HEADING),
            command => Item::Command(command),
        });
    }

    /// Plays so many steps, and whatever the mouse then does before its next.
    pub(super) fn play_to(&mut self, steps: u64, maze: &Maze) {
        if self.seen.mouse.steps > steps {
            self.seen = Seen::new(maze);
        }
        let seen = &mut self.seen;
        for item in &self.items[seen.items..] {
            match item {
                Item::Command(command) if command.is_step() && seen.mouse.steps == steps => break,
                Item::Command(command) => {
                    seen.mouse.obey(command, maze);
                    seen.chart.note(command, &seen.mouse, maze);
                    seen.arrived_at =
                        (seen.arrived_at).or(seen.mouse.arrival.map(|_| seen.mouse.steps));
                }
                Item::Log(lines, attr) => seen.log.add(lines, *attr),
                Item::Reset => seen.mouse.is_reset_pressed = true,
            }
            seen.items += 1;
        }
    }
}
