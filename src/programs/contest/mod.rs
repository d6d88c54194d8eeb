//! The practice manual on the screen: a list of problems, and a screen for the one that is open.
//!
//! That screen is kept once it has been opened, so going back to the list loses nothing that was typed.

mod complaint;
mod difficulty;
mod editor;
mod navigation;
mod pictures;
mod problem_list;
mod problem_screen;
mod progress;
mod read_tab;
mod tabs;
mod text_view;
mod titles;
mod try_tab;
mod watch_tab;

use std::collections::BTreeMap;
use std::mem;

use navigation::Tab;
use problem_list::ProblemList;
use problem_screen::ProblemScreen;

use crate::contest::Problem;
use crate::shell::Flow;
use crate::{Context, Event, Program, Result, Screen};

/// The manual, on the page of this problem if one is named.
pub(super) fn open(problem: Option<&str>) -> Result<Box<dyn Program>> {
    let problem = problem.map(Problem::find).transpose()?;
    Ok(Box::new(Manual::new(problem)))
}

struct Manual {
    list: ProblemList,
    opened: BTreeMap<&'static str, ProblemScreen>,
    /// The id of the problem whose screen is showing.
    open: Option<&'static str>,
    has_started: bool,
}

impl Manual {
    fn new(problem: Option<&'static Problem>) -> Self {
        let mut manual = Self {
            list: ProblemList::new(problem),
            opened: BTreeMap::new(),
            open: None,
            has_started: false,
        };
        if let Some(problem) = problem {
            manual.open(problem);
        }
        manual
    }

    fn open(&mut self, problem: &'static Problem) {
        let shown = self.opened.entry(problem.id());
        shown
            .or_insert_with(|| ProblemScreen::new(problem))
            .show(Tab::Read);
        self.open = Some(problem.id());
    }

    /// The memory is out of reach until the first event or tick.
    fn start(&mut self, cx: &mut Context) {
        if mem::replace(&mut self.has_started, true) {
            return;
        }
        if let Some(id) = self.open {
            progress::note(id, cx);
        }
        self.list.catch_up(cx);
    }

    fn shown(&self) -> Option<&ProblemScreen> {
        self.opened.get(self.open?)
    }

    fn shown_mut(&mut self) -> Option<&mut ProblemScreen> {
        self.opened.get_mut(self.open?)
    }
}

impl Program for Manual {
    fn event(&mut self, event: Event, cx: &mut Context) {
        self.start(cx);
        if let Some(shown) = self.shown_mut() {
            if shown.event(event, cx) == Flow::Back {
                self.open = None;
            }
            return;
        }
        match self.list.event(event, cx) {
            Flow::Stay => {}
            Flow::Back => cx.close(),
            Flow::Done(problem) => {
                progress::note(problem.id(), cx);
                self.list.catch_up(cx);
                self.open(problem);
            }
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.start(cx);
        match self.shown_mut() {
            Some(shown) => shown.tick(cx),
            None => self.list.tick(cx),
        }
    }

    fn is_busy(&self) -> bool {
        self.shown().is_some_and(ProblemScreen::is_busy)
    }

    fn draw(&self, screen: &mut Screen) {
        match self.shown() {
            Some(shown) => shown.draw(screen),
            None => self.list.draw(screen),
        }
    }
}
