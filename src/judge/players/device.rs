//! Mice and shooters as a device of the host. Each has a thread, so none can hold up the window.
//!
//! A mouse is answered here, at its own pace, a few moves ahead of the screen. The screen gets only
//! its lines, from which the same simulator makes the same run.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use anyhow::Result;

use super::mouse::Run;
use super::roster::{Entrant, Player};
use super::shooter::Gunner;
use super::speaker::Farewell;
use crate::judge::runner::{Protection, Runner};
use crate::machine::device::{Device, Order, PORTS, Report};
use crate::maze::Maze;
use crate::maze::micromouse::Method;

pub(crate) struct Players {
    ports: [Option<Port>; PORTS],
    words: Vec<PathBuf>,
    /// For mice. Shooters have none.
    maze: Option<Maze>,
    runner: Arc<Runner>,
    /// With no window, each tick waits for the programs, so that their speed changes no screen.
    waits: bool,
}

struct Port {
    orders: Sender<Order>,
    reports: Receiver<Report>,
    unanswered: usize,
    cancel: Arc<AtomicBool>,
}

/// The other end of a port.
struct Worker {
    orders: Receiver<Order>,
    reports: Sender<Report>,
    cancel: Arc<AtomicBool>,
}

impl Players {
    pub(crate) fn new(words: Vec<PathBuf>, maze: Option<Maze>, waits: bool) -> Result<Self> {
        for word in &words {
            Entrant::of(word, rivals(maze.as_ref()))?;
        }
        Ok(Self {
            ports: Default::default(),
            words,
            maze,
            runner: Arc::new(Runner::new(Protection::best(false), &[])?),
            waits,
        })
    }

    fn start(&self, word: PathBuf) -> Port {
        let ((orders, heard), (told, reports)) = (mpsc::channel(), mpsc::channel());
        let cancel = Arc::new(AtomicBool::new(false));
        let worker = Worker {
            orders: heard,
            reports: told,
            cancel: Arc::clone(&cancel),
        };
        let (maze, runner) = (self.maze.clone(), Arc::clone(&self.runner));
        thread::spawn(move || {
            let fault = worker.serve(&word, maze.as_ref(), &runner);
            let fault = fault.unwrap_or_else(|error| Some(format!("{error:#}")));
            worker.tell(fault.map_or(Report::Ended, Report::Failed));
        });
        Port {
            orders,
            reports,
            unanswered: 0,
            cancel,
        }
    }
}

fn rivals(maze: Option<&Maze>) -> &'static [Method] {
    maze.map_or(&[], |_| &Method::ALL)
}

impl Device for Players {
    fn obey(&mut self, port: usize, order: Order) {
        match (order, &mut self.ports[port]) {
            (Order::Start(which), _) => {
                self.ports[port] = Some(self.start(self.words[which].clone()))
            }
            (Order::Stop, port) => *port = None,
            (order, Some(port)) => {
                port.unanswered += usize::from(matches!(order, Order::Go(_) | Order::Reset));
                port.orders.send(order).ok();
            }
            (_, None) => {}
        }
    }

    fn reports(&mut self) -> Vec<(usize, Report)> {
        let mut all = Vec::new();
        for (number, port) in self.ports.iter_mut().enumerate() {
            while let Some(report) = port.as_mut().and_then(|it| it.report(self.waits)) {
                all.push((number, report));
            }
        }
        all
    }
}

impl Port {
    fn report(&mut self, waits: bool) -> Option<Report> {
        let report = if waits {
            (self.unanswered > 0).then(|| self.reports.recv().ok())??
        } else {
            self.reports.try_recv().ok()?
        };
        self.unanswered = self.unanswered.saturating_sub(report.is_final().into());
        Some(report)
    }
}

impl Drop for Port {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}

impl Worker {
    /// Nobody may be listening any longer.
    fn tell(&self, report: Report) {
        if !matches!(&report, Report::Said(text) | Report::Logged(text) if text.is_empty()) {
            self.reports.send(report).ok();
        }
    }

    /// Plays to the end, and gives the program's fault if it has one. Its files are read anew.
    fn serve(&self, word: &Path, maze: Option<&Maze>, runner: &Runner) -> Result<Option<String>> {
        let cancel = Some(Arc::clone(&self.cancel));
        let farewell = match (Entrant::of(word, rivals(maze))?.prepare(runner)?, maze) {
            (Player::Unfit(why, words), _) => Some(Farewell::of(why, words)),
            (player, Some(maze)) => self.lead(Run::start(&player, maze, cancel, runner)?)?,
            (player, None) => self.referee(Gunner::start(&player, 1, cancel, runner)?)?,
        };
        Ok(farewell.and_then(|it| {
            self.tell(Report::Logged(it.log));
            it.fault
        }))
    }

    fn lead(&self, mut run: Run) -> Result<Option<Farewell>> {
        for order in &self.orders {
            let Order::Go(steps) = order else {
                run.simulator.is_reset_pressed = true;
                self.tell(Report::Reset);
                continue;
            };
            let (last, mut said) = (run.simulator.steps + steps, String::new());
            while run.simulator.steps < last && !run.simulator.awaits_reset() {
                let Some((line, command)) = run.hear() else {
                    self.tell(Report::Said(said));
                    return run.farewell().map(Some);
                };
                said.extend([&line, "\n"]);
                // The mouse is waiting for its reply, so its log is the same on every run.
                if command.is_step() {
                    self.tell(Report::Logged(run.speaker.take_log()));
                    self.tell(Report::Said(std::mem::take(&mut said)));
                }
                run.answer(&command);
            }
            self.tell(Report::Said(said));
            if run.simulator.awaits_reset() {
                self.tell(Report::Logged(run.speaker.take_log()));
                self.tell(Report::Waiting);
            } else {
                self.tell(Report::Ready);
            }
        }
        Ok(None)
    }

    fn referee(&self, mut gunner: Gunner) -> Result<Option<Farewell>> {
        for order in &self.orders {
            if let Order::Say(verdict) = order {
                gunner.speaker.say(verdict);
                continue;
            }
            match gunner.shot() {
                Some(Ok(at)) => {
                    self.tell(Report::Logged(gunner.speaker.take_log()));
                    self.tell(Report::Said(at.to_string()));
                    self.tell(Report::Ready);
                }
                Some(Err(fault)) => {
                    return Ok(Some(Farewell::of(fault, gunner.speaker.take_log())));
                }
                None => return gunner.speaker.farewell().map(Some),
            }
        }
        Ok(None)
    }
}
