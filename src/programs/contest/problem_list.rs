//! The list of problems: grouped by contest, and filtered by difficulty.

use super::tabs::Tabs;
use super::text_view::{self, Scroll};
use super::{difficulty, pictures, progress};
use crate::contest::terms::translated;
use crate::contest::{Difficulty, Page, Problem};
use crate::ui::{self, Binding, Flow, Keymap, Text, theme};
use crate::{Area, Attr, Cell, Color, Context, Event, Key, Screen};

const FILTERS: Tabs<Filter> = Tabs(&[
    (Filter::All, Text("contest.filter.all")),
    (Filter::Only(Difficulty::Easy), Text("contest.filter.easy")),
    (
        Filter::Only(Difficulty::Medium),
        Text("contest.filter.medium"),
    ),
    (Filter::Only(Difficulty::Hard), Text("contest.filter.hard")),
    (Filter::More, Text("contest.filter.more")),
]);
/// Key scripts count on the arrows going round at this problem, and on the scroll bar ending there.
/// So the ones after it have a tab of their own.
const LAST_BEFORE_MORE: &str = "magic-squares";
const LIST: Area = Area::new(0, 2, Screen::COLUMNS, 16);
const CARD: Area = Area::new(0, 18, Screen::COLUMNS, 4);
const NUMBER_COLUMN: i32 = 22;
const PICTURE_COLUMN: i32 = 26;
const PIPS_COLUMN: i32 = 28;

#[derive(Clone, Copy, PartialEq)]
enum Filter {
    All,
    Only(Difficulty),
    More,
}

impl Filter {
    fn problems(self) -> Vec<&'static Problem> {
        let all = Problem::all();
        let last = all.iter().position(|it| it.id() == LAST_BEFORE_MORE);
        let (first, more) = all.split_at(last.map_or(0, |last| last + 1));
        match self {
            Self::All => first.iter().collect(),
            Self::Only(level) => first.iter().filter(|it| it.difficulty() == level).collect(),
            Self::More => more.iter().collect(),
        }
    }
}

#[derive(Clone, Copy)]
enum Action {
    /// So many problems down, going round.
    Pick(isize),
    /// So many filters to the right, going round.
    Level(isize),
    Scroll(Scroll),
    NextContest,
    More,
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
        &[Key::Char('m'), Key::Char('+')],
        Text("contest.help.more"),
        Action::More,
    )
    .unlisted(),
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
    filter: Filter,
    /// The problems that pass the filter.
    shown: Vec<&'static Problem>,
    selected: &'static Problem,
    top: usize,
    opened: Vec<&'static Problem>,
    solved: Vec<&'static Problem>,
}

#[derive(PartialEq)]
enum Row {
    Contest(&'static str),
    Problem(&'static Problem),
}

impl ProblemList {
    pub(super) fn new(selected: Option<&'static Problem>) -> Self {
        let mut list = Self {
            filter: Filter::All,
            shown: Vec::new(),
            selected: &Problem::all()[0],
            top: 0,
            opened: Vec::new(),
            solved: Vec::new(),
        };
        list.filter(Filter::All);
        list.reveal(selected.unwrap_or(list.selected));
        list
    }

    /// Marks the problems that have been opened or solved, and selects the last to be opened.
    pub(super) fn catch_up(&mut self, cx: &Context) {
        self.opened = progress::opened(cx);
        self.solved = progress::solved(cx);
        if let Some(last) = progress::last(cx) {
            self.reveal(last);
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
            (Some(Action::Level(places)), _) => {
                // The arrows lead out of the last tab, but go round without it.
                let next = FILTERS.beside(self.filter, places);
                self.filter(match next {
                    Filter::More => FILTERS.beside(next, places),
                    _ => next,
                });
            }
            (Some(Action::More), _) => self.filter(Filter::More),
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

    fn filter(&mut self, filter: Filter) {
        self.shown = filter.problems();
        (self.filter, self.top) = (filter, 0);
        self.select(self.shown[self.place()]);
    }

    /// Selects a problem, and turns to its tab if need be.
    fn reveal(&mut self, problem: &'static Problem) {
        for filter in [Filter::All, Filter::More] {
            if !self.shown.contains(&problem) {
                self.filter(filter);
            }
        }
        self.select(problem);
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

    fn mark(&self, problem: &Problem) -> Option<(char, Color)> {
        match self.solved.contains(&problem) {
            true => Some(('✓', Color::Green)),
            false => (self.opened.contains(&problem)).then_some(('·', Color::Cyan)),
        }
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
                    self.mark(problem),
                ),
            }
        }
        text_view::scroll_bar(screen, LIST, self.top, rows.len());
        draw_card(screen, self.selected.page(screen.language()));
        KEYS.draw(screen);
    }
}

fn draw_row(
    screen: &mut Screen,
    line: Area,
    problem: &Problem,
    selected: bool,
    mark: Option<(char, Color)>,
) {
    let ink = |color| match selected {
        true => theme::SELECTED,
        false => theme::STRONG.with_ink(color),
    };
    screen.fill(line, ink(Color::White));
    if let Some((mark, color)) = mark {
        screen.put(line.at(0, 0), mark, ink(color));
    }
    screen.print(line.at(1, 0), problem.id(), ink(Color::White));
    if let Some(code) = problem.code() {
        let attr = if selected {
            theme::SELECTED
        } else {
            theme::TEXT
        };
        let column = NUMBER_COLUMN.min(PIPS_COLUMN - 1 - ui::width(&code));
        screen.print(line.at(column, 0), &code, attr);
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
