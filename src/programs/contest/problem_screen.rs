//! One problem, under three tabs: Read its page, Try an input, and Watch that input being solved.

use super::text_view::TextView;
use super::try_tab::TryTab;
use super::watch_tab::WatchTab;
use super::{Flow, pictures, problem_list, tabs};
use crate::contest::Problem;
use crate::ui::{self, Hint, hints, theme};
use crate::{Area, Context, Event, Key, Screen};

const TAB_NAMES: [&str; 3] = ["Read", "Try", "Watch"];
const PAGE: Area = Area::new(0, 2, Screen::COLUMNS, 20);
const READING_KEYS: &[Hint] = &[
    Hint::new("↑↓", "line"),
    Hint::new("←→", "page"),
    Hint::new("Space", "more"),
    Hint::new("T", "try it"),
    Hint::new("W", "watch"),
    Hint::new("Esc", "list"),
];
const READING_KEYS_WITHOUT_PICTURE: &[Hint] = &[
    Hint::new("↑↓", "line"),
    Hint::new("←→", "page"),
    Hint::new("Space", "more"),
    Hint::new("T", "try it"),
    Hint::new("Esc", "list"),
];

pub(super) struct ProblemScreen {
    problem: &'static Problem,
    picture: Option<pictures::Reader>,
    page: TextView,
    try_tab: TryTab,
    tab: Tab,
}

enum Tab {
    Read,
    Try,
    Watch(WatchTab),
}

impl Tab {
    const READ: usize = 0;
    const TRY: usize = 1;
    const WATCH: usize = 2;

    fn index(&self) -> usize {
        match self {
            Self::Read => Self::READ,
            Self::Try => Self::TRY,
            Self::Watch(_) => Self::WATCH,
        }
    }
}

impl ProblemScreen {
    pub(super) fn new(problem: &'static Problem) -> Self {
        Self {
            problem,
            picture: pictures::reader(problem),
            page: page(problem),
            try_tab: TryTab::new(problem),
            tab: Tab::Read,
        }
    }

    pub(super) fn show_page(&mut self) {
        self.show(Tab::READ);
    }

    fn show(&mut self, tab: usize) {
        self.try_tab.stop_editing();
        self.tab = match (tab, self.picture) {
            (Tab::TRY, _) => Tab::Try,
            (Tab::WATCH, Some(reader)) => {
                let (name, input) = (self.try_tab.input_name(), self.try_tab.input());
                let cases = self.problem.read_cases(input.as_bytes(), reader);
                Tab::Watch(WatchTab::new(name, cases))
            }
            _ => Tab::Read,
        };
    }

    fn tab_names(&self) -> &'static [&'static str] {
        match self.picture {
            Some(_) => &TAB_NAMES,
            None => &TAB_NAMES[..Tab::WATCH],
        }
    }

    fn keys(&self) -> &'static [Hint] {
        match &self.tab {
            Tab::Read if self.picture.is_some() => READING_KEYS,
            Tab::Read => READING_KEYS_WITHOUT_PICTURE,
            Tab::Try => self.try_tab.keys(),
            Tab::Watch(watch_tab) => watch_tab.keys(),
        }
    }

    pub(super) fn event(&mut self, event: Event, cx: &mut Context) -> Flow {
        let event = hints::translate(event, self.keys());
        let editing = self.try_tab.is_editing();
        match event {
            Event::Key(Key::Escape) if editing => self.try_tab.stop_editing(),
            Event::Key(Key::Escape) => return Flow::Leave,
            Event::Key(Key::Tab) => self.show((self.tab.index() + 1) % self.tab_names().len()),
            Event::Key(Key::Char('r' | 'R')) if !editing => self.show(Tab::READ),
            Event::Key(Key::Char('t' | 'T')) if !editing => self.show(Tab::TRY),
            Event::Key(Key::Char('w' | 'W')) if !editing && self.picture.is_some() => {
                self.show(Tab::WATCH);
            }
            Event::Click(cell) if cell.row == tabs::ROW => {
                if let Some(tab) = tabs::clicked(self.tab_names(), cell) {
                    self.show(tab);
                }
            }
            _ => match &mut self.tab {
                Tab::Read => self.page.event(event),
                Tab::Try => self.try_tab.event(event),
                Tab::Watch(watch_tab) => {
                    if watch_tab.event(event, cx) == Flow::Leave {
                        self.try_tab.next_input();
                        self.show(Tab::WATCH);
                    }
                }
            },
        }
        Flow::Stay
    }

    pub(super) fn tick(&mut self, cx: &mut Context) {
        if let Tab::Watch(watch_tab) = &mut self.tab {
            watch_tab.tick(cx);
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        matches!(&self.tab, Tab::Watch(watch_tab) if watch_tab.is_playing())
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        ui::page(screen, self.problem.id());
        tabs::draw(screen, self.tab_names(), self.tab.index());
        match &self.tab {
            Tab::Read => self.page.draw(screen),
            Tab::Try => self.try_tab.draw(screen),
            Tab::Watch(watch_tab) => watch_tab.draw(screen),
        }
        hints::draw(screen, self.keys());
    }
}

fn page(problem: &Problem) -> TextView {
    let mut page = TextView::new(PAGE);
    page.add_blank();
    page.add_prose(problem.title(), theme::ACCENT);
    match problem.number() {
        Some(number) => page.add_prose(
            &format!("{} · no. {number}", problem.contest()),
            theme::TEXT,
        ),
        None => page.add_prose(problem.contest(), theme::TEXT),
    }
    let (pips, color) = problem_list::pips(problem.difficulty());
    let difficulty = format!("{pips} {}", problem.difficulty());
    page.add_prose(&difficulty, theme::STRONG.with_ink(color));
    for section in problem.sections() {
        page.add_blank();
        page.add_heading(section.heading(), theme::HEADING);
        match section.is_verbatim() {
            true => page.add_verbatim(section.text(), theme::GOOD),
            false => page.add_prose(section.text(), theme::STRONG),
        }
    }
    page.add_blank();
    page.add_heading("Judge your program", theme::HEADING);
    let command = format!("xagua contest check {} -- ./a.out", problem.id());
    page.add_verbatim(&command, theme::GOOD);
    page.add_blank();
    page
}
