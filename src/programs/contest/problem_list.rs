//! The list of problems: grouped by contest, and filtered by difficulty.

use super::tabs::Tabs;
use super::{difficulty, pictures, progress, text_view, titles};
use crate::contest::terms::translated;
use crate::contest::{Difficulty, Problem};
use crate::shell::{self, Binding, Flow, Keymap, Scroll, Scroller, Text, theme};
use crate::{Area, Attr, Cell, Color, Context, Event, Key, Screen};

const FILTERS: Tabs<Filter> = Tabs(&[
    (Filter::All, Text("contest.filter.all")),
    (Filter::Only(Difficulty::Easy), Text("contest.filter.easy")),
    (
        Filter::Only(Difficulty::Medium),
        Text("contest.filter.medium"),
    ),
    (Filter::Only(Difficulty::Hard), Text("contest.filter.hard")),
]);
const LIST: Area = Area::new(0, 2, Screen::COLUMNS, 17);
const CARD: Area = Area::new(0, 19, Screen::COLUMNS, 3);
const PICTURE_COLUMN: i32 = 26;
const PIPS_COLUMN: i32 = 28;

#[derive(Clone, Copy, PartialEq)]
enum Filter {
    All,
    Only(Difficulty),
}

impl Filter {
    fn problems(self) -> Vec<&'static Problem> {
        let passes = |it: &&Problem| self == Self::All || self == Self::Only(it.difficulty());
        Problem::all().iter().filter(passes).collect()
    }
}

#[derive(Clone, Copy)]
enum Action {
    /// So many problems down.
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
    Binding::vertical(Text("contest.keys.pick"), Action::Pick).help(Text("contest.help.pick")),
    Binding::horizontal(Text("contest.keys.level"), Action::Level).help(Text("contest.help.level")),
    Binding::new(
        &[Key::Enter, Key::Char(' ')],
        Text("contest.keys.open"),
        Action::Open,
    ),
    Binding::new(
        &[Key::Char('n')],
        Text("contest.keys.next-contest"),
        Action::NextContest,
    )
    .unlisted(),
    Binding::back(Action::Back),
    Binding::scrolling(Action::Scroll),
    Binding::mouse(Text("mouse.click"), Text("contest.help.click-list")),
]);

pub(super) struct ProblemList {
    filter: Filter,
    /// The problems that pass the filter.
    shown: Vec<&'static Problem>,
    selected: &'static Problem,
    scroller: Scroller,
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
            scroller: Scroller::new(LIST, 0),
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
            (Some(Action::Pick(1)), _) if place + 1 == count => KEYS.focus(cx),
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
            let row = self.scroller.click(cell);
            self.follow_scroller();
            if row.is_some_and(|row| self.rows()[row] == Row::Problem(self.selected)) {
                return Flow::Done(self.selected);
            }
        }
        Flow::Stay
    }

    fn scroll(&mut self, by: Scroll) {
        self.scroller.scroll(by);
        self.follow_scroller();
    }

    /// A contest's name cannot be selected, so its first problem is.
    fn follow_scroller(&mut self) {
        let rows = self.rows().into_iter().skip(self.scroller.selected());
        let mut problems = rows.filter_map(|row| match row {
            Row::Problem(problem) => Some(problem),
            Row::Contest(_) => None,
        });
        self.select(problems.next().unwrap_or(self.selected));
    }

    /// Where the selected problem is among those shown, or else the first place.
    fn place(&self) -> usize {
        let place = self.shown.iter().position(|&shown| shown == self.selected);
        place.unwrap_or(0)
    }

    fn filter(&mut self, filter: Filter) {
        self.shown = filter.problems();
        (self.filter, self.scroller) = (filter, Scroller::new(LIST, self.rows().len()));
        self.select(self.shown[self.place()]);
    }

    /// Selects a problem, and turns to its tab if need be.
    fn reveal(&mut self, problem: &'static Problem) {
        if !self.shown.contains(&problem) {
            self.filter(Filter::All);
        }
        self.select(problem);
    }

    fn select(&mut self, problem: &'static Problem) {
        self.selected = problem;
        let rows = self.rows();
        let row = rows.iter().position(|row| *row == Row::Problem(problem));
        let row = row.unwrap_or(0);
        // The row above stays in view as well, since it may be the contest's name.
        self.scroller.select(row.saturating_sub(1));
        self.scroller.select(row);
    }

    fn mark(&self, problem: &Problem) -> Option<(char, Color)> {
        if self.solved.contains(&problem) {
            Some(('✓', Color::Green))
        } else {
            (self.opened.contains(&problem)).then_some(('·', Color::Cyan))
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
        shell::page(screen, Text("contest.title"));
        FILTERS.draw(screen, self.filter);
        let rows = self.rows();
        for (row, line) in self.scroller.lines() {
            let line = Area {
                width: line.width - 1,
                ..line
            };
            match rows[row] {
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
        self.scroller.draw_bar(screen, theme::TEXT);
        draw_card(screen, self.selected);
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
    let ink = |color| {
        if selected {
            theme::SELECTED
        } else {
            theme::STRONG.with_ink(color)
        }
    };
    screen.fill(line, ink(Color::White));
    if let Some((mark, color)) = mark {
        screen.put(line.at(0, 0), mark, ink(color));
    }
    let title = shell::say(screen, titles::title(problem));
    screen.print(line.at(1, 0), &title, ink(Color::White));
    screen.add_target(&title, line);
    if pictures::reader(problem).is_some() {
        screen.put(line.at(PICTURE_COLUMN, 0), '▶', ink(Color::Magenta));
    }
    let level = difficulty::look(problem.difficulty());
    screen.print(line.at(PIPS_COLUMN, 0), level.pips, ink(level.color));
}

/// The task in a few words, and the names that the command line and the real judge know it by.
fn draw_card(screen: &mut Screen, problem: &'static Problem) {
    const NAMES: Attr = theme::PANEL.with_ink(Color::Blue);
    screen.fill(CARD, theme::PANEL);
    let summary = shell::wrap(problem.page(screen.language()).summary(), CARD.width);
    for (line, row) in summary.iter().zip(CARD.row + 1..) {
        shell::centered(screen, Area { row, ..CARD }, line, theme::PANEL);
    }
    let code = problem
        .code()
        .map(|code| format!(" · {code}"))
        .unwrap_or_default();
    shell::centered(screen, CARD, format!("{problem}{code}"), NAMES);
}
