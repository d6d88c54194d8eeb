//! One problem, under its tabs: Read its page, Try an input, Watch that input being solved, and ask
//! for a Hint.

use super::navigation::{Tab, Turn};
use super::pictures;
use super::read_tab::ReadTab;
use super::tabs::{self, Tabs};
use super::titles;
use super::try_tab::TryTab;
use super::watch_tab::WatchTab;
use crate::contest::Problem;
use crate::shell::{self, Flow, Scroll, Text};
use crate::{Context, Event, Screen};

const READ: (Tab, Text) = (Tab::Read, Text("contest.tab.read"));
const TRY: (Tab, Text) = (Tab::Try, Text("contest.tab.try"));
const WATCH: (Tab, Text) = (Tab::Watch, Text("contest.tab.watch"));
const HINT: (Tab, Text) = (Tab::Hint, Text("contest.tab.hint"));

pub(super) struct ProblemScreen {
    problem: &'static Problem,
    picture: Option<pictures::Reader>,
    read_tab: ReadTab,
    try_tab: TryTab,
    hint_tab: ReadTab,
    shown: Shown,
}

/// The Watch tab alone starts afresh each time.
enum Shown {
    Read,
    Try,
    Watch(WatchTab),
    Hint,
}

impl ProblemScreen {
    pub(super) fn new(problem: &'static Problem) -> Self {
        Self {
            problem,
            picture: pictures::reader(problem),
            read_tab: ReadTab::page(problem),
            try_tab: TryTab::new(problem),
            hint_tab: ReadTab::hints(problem),
            shown: Shown::Read,
        }
    }

    pub(super) fn show(&mut self, tab: Tab) {
        self.try_tab.stop_editing();
        self.shown = match (tab, self.picture) {
            (Tab::Try, _) => Shown::Try,
            (Tab::Hint, _) => Shown::Hint,
            (Tab::Watch, Some(reader)) => {
                let (name, input) = (self.try_tab.input_name(), self.try_tab.input());
                let cases = self.problem.read_cases(input.as_bytes(), reader);
                Shown::Watch(WatchTab::new(name, cases))
            }
            _ => Shown::Read,
        };
    }

    fn tab(&self) -> Tab {
        match self.shown {
            Shown::Read => Tab::Read,
            Shown::Try => Tab::Try,
            Shown::Watch(_) => Tab::Watch,
            Shown::Hint => Tab::Hint,
        }
    }

    fn tabs(&self) -> Tabs<Tab> {
        Tabs(match (&self.shown, self.picture) {
            // The name of the case takes the rest of the row.
            (Shown::Watch(_), _) => &[READ, TRY, WATCH],
            (_, Some(_)) => &[READ, TRY, WATCH, HINT],
            (_, None) => &[READ, TRY, HINT],
        })
    }

    pub(super) fn event(&mut self, event: Event, cx: &mut Context) -> Flow {
        let flow = match (event, &mut self.shown) {
            (Event::Click(cell), _) if cell.row == tabs::ROW => {
                let tab = self.tabs().at(cell, cx.language());
                tab.map_or(Flow::Stay, |tab| Flow::Done(Turn::To(tab)))
            }
            (_, Shown::Read) => self.read_tab.event(event, cx),
            (_, Shown::Hint) => self.hint_tab.event(event, cx),
            (_, Shown::Try) => self.try_tab.event(event, cx),
            (_, Shown::Watch(watch_tab)) => watch_tab.event(event, cx),
        };
        self.try_tab.keep_inputs(cx);
        match flow {
            Flow::Stay => {}
            Flow::Back => return Flow::Back,
            Flow::Done(Turn::To(tab)) => self.show(tab),
            Flow::Done(Turn::NextInput) => {
                self.try_tab.next_input();
                self.show(Tab::Watch);
            }
        }
        Flow::Stay
    }

    pub(super) fn tick(&mut self, cx: &mut Context) {
        match (&mut self.shown, Scroll::of_wheel(cx)) {
            (Shown::Watch(watch_tab), _) => watch_tab.tick(cx),
            (Shown::Read, Some(scroll)) => self.read_tab.turn_wheel(scroll, cx),
            (Shown::Hint, Some(scroll)) => self.hint_tab.turn_wheel(scroll, cx),
            (Shown::Try, Some(scroll)) => self.try_tab.turn_wheel(scroll, cx),
            (_, None) => {}
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        matches!(&self.shown, Shown::Watch(watch_tab) if watch_tab.is_playing())
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        shell::page(screen, titles::title(self.problem));
        self.tabs().draw(screen, self.tab());
        match &self.shown {
            Shown::Read => self.read_tab.draw(screen),
            Shown::Hint => self.hint_tab.draw(screen),
            Shown::Try => self.try_tab.draw(screen),
            Shown::Watch(watch_tab) => watch_tab.draw(screen),
        }
    }
}
