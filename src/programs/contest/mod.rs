//! The practice manual on the screen: a list of problems, and a desk for the one that is open.
//!
//! A desk is kept once it has been opened, so going back to the list loses nothing that was typed.

mod browser;
mod desk;
mod editor;
mod pictures;
mod player;
mod tabs;
mod text_view;
mod trial;

use std::collections::BTreeMap;

use browser::Browser;
use desk::Desk;

use crate::contest::Problem;
use crate::{Context, Event, Program, Result, Screen};

/// The manual, on the page of this problem if one is named.
pub(super) fn open(problem: Option<&str>) -> Result<Box<dyn Program>> {
    let problem = problem.map(Problem::find).transpose()?;
    Ok(Box::new(Manual::new(problem)))
}

/// What an event asks of whoever owns the part that took it.
#[derive(PartialEq)]
enum Flow {
    Stay,
    Leave,
}

struct Manual {
    browser: Browser,
    desks: BTreeMap<&'static str, Desk>,
    /// The id of the problem whose desk is showing.
    open: Option<&'static str>,
}

impl Manual {
    fn new(problem: Option<&'static Problem>) -> Self {
        let mut manual = Self {
            browser: Browser::new(problem),
            desks: BTreeMap::new(),
            open: None,
        };
        if let Some(problem) = problem {
            manual.open(problem);
        }
        manual
    }

    fn open(&mut self, problem: &'static Problem) {
        let desk = self.desks.entry(problem.id());
        desk.or_insert_with(|| Desk::new(problem)).show_page();
        self.open = Some(problem.id());
    }

    fn desk(&self) -> Option<&Desk> {
        self.desks.get(self.open?)
    }

    fn desk_mut(&mut self) -> Option<&mut Desk> {
        self.desks.get_mut(self.open?)
    }
}

impl Program for Manual {
    fn event(&mut self, event: Event, cx: &mut Context) {
        if let Some(desk) = self.desk_mut() {
            if desk.event(event, cx) == Flow::Leave {
                self.open = None;
            }
        } else if let Some(problem) = self.browser.event(event, cx) {
            self.open(problem);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(desk) = self.desk_mut() {
            desk.tick(cx);
        }
    }

    fn is_busy(&self) -> bool {
        self.desk().is_some_and(Desk::is_busy)
    }

    fn draw(&self, screen: &mut Screen) {
        match self.desk() {
            Some(desk) => desk.draw(screen),
            None => self.browser.draw(screen),
        }
    }
}
