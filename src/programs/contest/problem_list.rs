//! The list of problems: grouped by contest, and filtered by difficulty.

use super::tabs::Tabs;
use super::text_view::{self, Scroll};
use super::{difficulty, pictures, progress};
use crate::contest::terms::translated;
use crate::contest::{Difficulty, Page, Problem};
use crate::ui::{self, Binding, Flow, Keymap, Text, theme};
use crate::{Area, Attr, Cell, Color, Context, Event, Key, Screen};

const FILTERS: Tabs<Option<Difficulty>> = Tabs(&[
    (None, Text("contest.filter.all")),
    (Some(Difficulty::Easy), Text("contest.filter.easy")),
    (Some(Difficulty::Medium), Text("contest.filter.medium")),
    (Some(Difficulty::Hard), Text("contest.filter.hard")),
]);
const LIST: Area = Area::new(0, 2, Screen::COLUMNS, 16);
const CARD: Area = Area::new(0, 18, Screen::COLUMNS, 4);
const NUMBER_COLUMN: i32 = 22;
const PICTURE_COLUMN: i32 = 26;
const PIPS_COLUMN: i32 = 28;

#[derive(Clone, Copy)]
enum Action {
    /// So many problems down, going round.
    Pick(isize),
    /// So many filters to the right, going round.
    Level(isize),
    Scroll(Scroll),
    NextContest,
    Open,
    Back,
}

const KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("contest.list.about"), &[]),
    Binding::each("↑↓", Text("contest.keys.pick"), |key| {
        match key.arrow()? {
            (0, rows) => Some(Action::Pick(rows as isize)),
            _ => None,
        }
    })
    .help(Text("contest.help.pick")),
    Binding::each("←→", Text("contest.keys.level"), |key| {
        match key.arrow()? {
            (columns, 0) => Some(Action::Level(columns as isize)),
            _ => None,
        }
    })
    .help(Text("contest.help.level")),
    Binding::new(
        &[Key::Enter, Key::Char(' ')],
        Text("contest.keys.open"),
        Action::Open,
    ),
    Binding::new(
        &[Key::Tab],
        Text("contest.keys.next-contest"),
        Action::NextContest,
    ),
    Binding::new(&[Key::Escape], Text("keys.menu"), Action::Back),
    Binding::new(
        &[Key::PageUp],
        Text("keys.page-up"),
        Action::Scroll(Scroll::Pages(-1)),
    )
    .unlisted(),
    Binding::new(
        &[Key::PageDown],
        Text("keys.page-down"),
        Action::Scroll(Scroll::Pages(1)),
    )
    .unlisted(),
    Binding::new(
        &[Key::Home],
        Text("keys.home"),
        Action::Scroll(Scroll::TO_TOP),
    )
    .unlisted(),
    Binding::new(
        &[Key::End],
        Text("keys.end"),
        Action::Scroll(Scroll::TO_BOTTOM),
    )
    .unlisted(),
    Binding::mouse(Text("mouse.click"), Text("contest.help.click-list")),
    Binding::mouse(Text("mouse.wheel"), Text("keys.scroll")),
]);

pub(super) struct ProblemList {
    filter: Option<Difficulty>,
    /// The problems that pass the filter.
    shown: Vec<&'static Problem>,
    selected: &'static Problem,
    top: usize,
    opened: Vec<&'static Problem>,
}

#[derive(PartialEq)]
enum Row {
    Contest(&'static str),
    Problem(&'static Problem),
}

impl ProblemList {
    pub(super) fn new(selected: Option<&'static Problem>) -> Self {
        let mut list = Self {
            filter: None,
            shown: Vec::new(),
            selected: selected.unwrap_or(&Problem::all()[0]),
            top: 0,
            opened: Vec::new(),
        };
        list.filter(None);
        list
    }

    /// Marks the problems that have been opened, and selects the last of them.
    pub(super) fn catch_up(&mut self, cx: &Context) {
        self.opened = progress::opened(cx);
        if let Some(last) = progress::last(cx) {
            self.select(last);
        }
    }

    pub(super) fn tick(&mut self, cx: &Context) {
        if let Some(scroll) = Scroll::of_wheel(cx) {
            self.scroll(scroll);
        }
    }

    pub(super) fn event(&mut self, event: Event, cx: &mut Context) -> Flow<&'static Problem> {
        let (place, count) = (self.place(), self.shown.len());
        match (KEYS.action(event, cx), event) {
            (Some(Action::Pick(rows)), _) => {
                self.select(self.shown[(place + count).wrapping_add_signed(rows) % count])
            }
            (Some(Action::Level(places)), _) => self.filter(FILTERS.beside(self.filter, places)),
            (Some(Action::Scroll(scroll)), _) => self.scroll(scroll),
            (Some(Action::NextContest), _) => {
                let mut later = self.shown[place..].iter();
                let next = later.find(|problem| problem.contest() != self.selected.contest());
                self.select(next.unwrap_or(&self.shown[0]));
            }
            (Some(Action::Open), _) => return Flow::Done(self.selected),
            (Some(Action::Back), _) => return Flow::Back,
            (None, Event::Click(cell)) => return self.click(cell, cx),
            (None, _) => {}
        }
        Flow::Stay
    }

    fn click(&mut self, cell: Cell, cx: &Context) -> Flow<&'static Problem> {
        if let Some(filter) = FILTERS.at(cell, cx.language()) {
            self.filter(filter);
        } else if LIST.contains(cell) {
            let offset = (cell.row - LIST.row) as usize;
            if cell.column == LIST.width - 1 {
                let place = offset * (self.shown.len() - 1) / (LIST.height - 1) as usize;
                self.select(self.shown[place]);
            } else if let Some(&Row::Problem(problem)) = self.rows().get(self.top + offset) {
                self.select(problem);
                return Flow::Done(problem);
            }
        }
        Flow::Stay
    }

    /// Moves the view and the selection together, each as far as it can go.
    fn scroll(&mut self, scroll: Scroll) {
        let lines = scroll.lines(LIST);
        let last_top = self.rows().len().saturating_sub(LIST.height as usize);
        self.top = self.top.saturating_add_signed(lines).min(last_top);
        let place = self.place().saturating_add_signed(lines);
        self.select(self.shown[place.min(self.shown.len() - 1)]);
    }

    /// Where the selected problem is among those shown, or else the first place.
    fn place(&self) -> usize {
        let place = self.shown.iter().position(|&shown| shown == self.selected);
        place.unwrap_or(0)
    }

    fn filter(&mut self, filter: Option<Difficulty>) {
        let passes = |problem: &&Problem| filter.is_none_or(|level| level == problem.difficulty());
        self.shown = Problem::all().iter().filter(passes).collect();
        (self.filter, self.top) = (filter, 0);
        self.select(self.shown[self.place()]);
    }

    fn select(&mut self, problem: &'static Problem) {
        self.selected = problem;
        let rows = self.rows();
        let row = rows.iter().position(|row| *row == Row::Problem(problem));
        let row = row.unwrap_or(0);
        // The row above stays in view as well, since it may be the contest's name.
        let lowest = (row + 1).saturating_sub(LIST.height as usize);
        self.top = self.top.clamp(lowest, row.saturating_sub(1));
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        for problems in self.shown.chunk_by(|a, b| a.contest() == b.contest()) {
            rows.push(Row::Contest(problems[0].contest()));
            rows.extend(problems.iter().copied().map(Row::Problem));
        }
        rows
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        ui::page(screen, Text("contest.title"));
        FILTERS.draw(screen, self.filter);
        let rows = self.rows();
        for (row, offset) in rows.iter().skip(self.top).zip(0..LIST.height) {
            let line = Area::new(0, LIST.row + offset, LIST.width - 1, 1);
            match *row {
                Row::Contest(name) => {
                    let name = translated(name, screen.language());
                    text_view::heading(screen, line, name, theme::HEADING);
                }
                Row::Problem(problem) => draw_row(
                    screen,
                    line,
                    problem,
                    problem == self.selected,
                    self.opened.contains(&problem),
                ),
            }
        }
        text_view::scroll_bar(screen, LIST, self.top, rows.len());
        draw_card(screen, self.selected.page(screen.language()));
        KEYS.draw(screen);
    }
}

fn draw_row(screen: &mut Screen, line: Area, problem: &Problem, selected: bool, opened: bool) {
    let ink = |color| match selected {
        true => theme::SELECTED,
        false => theme::STRONG.with_ink(color),
    };
    screen.fill(line, ink(Color::White));
    if opened {
        screen.put(line.at(0, 0), '✓', ink(Color::Green));
    }
    screen.print(line.at(1, 0), problem.id(), ink(Color::White));
    if let Some(number) = problem.number() {
        let attr = if selected {
            theme::SELECTED
        } else {
            theme::TEXT
        };
        screen.print(line.at(NUMBER_COLUMN, 0), &number.to_string(), attr);
    }
    if pictures::reader(problem).is_some() {
        screen.put(line.at(PICTURE_COLUMN, 0), '▶', ink(Color::Magenta));
    }
    let level = difficulty::look(problem.difficulty());
    screen.print(line.at(PIPS_COLUMN, 0), level.pips, ink(level.color));
}

fn draw_card(screen: &mut Screen, page: Page) {
    const TITLE: Attr = theme::PANEL.with_ink(Color::Blue);
    screen.fill(CARD, theme::PANEL);
    let title = ui::wrap(page.title(), CARD.width);
    let summary = ui::wrap(page.summary(), CARD.width);
    let lines = title.iter().map(|line| (line, TITLE));
    let lines = lines.chain(summary.iter().map(|line| (line, theme::PANEL)));
    let first = (CARD.height - (title.len() + summary.len()) as i32) / 2;
    for ((line, attr), row) in lines.zip(CARD.row + first..) {
        ui::centered(screen, Area { row, ..CARD }, line, attr);
    }
}
