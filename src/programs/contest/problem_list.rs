//! The list of problems: grouped by contest, and filtered by difficulty.

use super::{pictures, tabs, text_view};
use crate::contest::{Difficulty, Problem};
use crate::ui::{self, Hint, hints, theme};
use crate::{Area, Attr, Color, Context, Event, Key, Screen};

const FILTER_NAMES: [&str; 4] = ["All", "Easy", "Medium", "Hard"];
const FILTERS: [Option<Difficulty>; 4] = [
    None,
    Some(Difficulty::Easy),
    Some(Difficulty::Medium),
    Some(Difficulty::Hard),
];
const LIST: Area = Area::new(0, 2, Screen::COLUMNS, 16);
const CARD: Area = Area::new(0, 18, Screen::COLUMNS, 4);
const NUMBER_COLUMN: i32 = 22;
const PICTURE_COLUMN: i32 = 26;
const PIPS_COLUMN: i32 = 28;
const KEYS: &[Hint] = &[
    Hint::new("↑↓", "pick"),
    Hint::new("←→", "level"),
    Hint::new("Enter", "open"),
    Hint::new("Tab", "next contest"),
    Hint::new("Esc", "menu"),
];

pub(super) struct ProblemList {
    filter: usize,
    /// The problems that pass the filter.
    shown: Vec<&'static Problem>,
    selected: usize,
    top: usize,
}

#[derive(PartialEq)]
enum Row {
    Contest(&'static str),
    /// An index into the problems shown.
    Problem(usize),
}

impl ProblemList {
    pub(super) fn new(selected: Option<&Problem>) -> Self {
        let mut list = Self {
            filter: 0,
            shown: Vec::new(),
            selected: 0,
            top: 0,
        };
        list.filter(0, selected);
        list
    }

    /// Returns the problem that this event opens, if it opens one.
    pub(super) fn event(&mut self, event: Event, cx: &mut Context) -> Option<&'static Problem> {
        let (count, current) = (self.shown.len(), self.shown[self.selected]);
        let turned = |step: usize| (self.filter + step) % FILTERS.len();
        match hints::translate(event, KEYS) {
            Event::Key(Key::Up) => self.select((self.selected + count - 1) % count),
            Event::Key(Key::Down) => self.select((self.selected + 1) % count),
            Event::Key(Key::Left) => self.filter(turned(FILTERS.len() - 1), Some(current)),
            Event::Key(Key::Right) => self.filter(turned(1), Some(current)),
            Event::Key(Key::Tab) => {
                let is_other = |&index: &usize| self.shown[index].contest() != current.contest();
                self.select((self.selected..count).find(is_other).unwrap_or(0));
            }
            Event::Key(Key::Enter | Key::Char(' ')) => return Some(current),
            Event::Key(Key::Escape) => cx.close(),
            Event::Click(cell) if LIST.contains(cell) => {
                let (rows, offset) = (self.rows(), (cell.row - LIST.row) as usize);
                if cell.column == LIST.width - 1 {
                    self.select(offset * (count - 1) / (LIST.height - 1) as usize);
                } else if let Some(&Row::Problem(index)) = rows.get(self.top + offset) {
                    self.select(index);
                    return Some(self.shown[index]);
                }
            }
            Event::Click(cell) => self.filter(tabs::clicked(&FILTER_NAMES, cell)?, Some(current)),
            _ => {}
        }
        None
    }

    /// Changes the filter, and stays on the problem to `keep` if it is still shown.
    fn filter(&mut self, filter: usize, keep: Option<&Problem>) {
        let passes = |problem: &&Problem| FILTERS[filter].is_none_or(|d| d == problem.difficulty());
        self.shown = Problem::all().iter().filter(passes).collect();
        (self.filter, self.top) = (filter, 0);
        let is_kept = |problem: &&Problem| Some(problem.id()) == keep.map(Problem::id);
        self.select(self.shown.iter().position(is_kept).unwrap_or(0));
    }

    fn select(&mut self, index: usize) {
        self.selected = index;
        let rows = self.rows();
        let row = rows.iter().position(|row| *row == Row::Problem(index));
        let row = row.unwrap_or(0);
        // The row above stays in view as well, since it may be the contest's name.
        let lowest = (row + 1).saturating_sub(LIST.height as usize);
        self.top = self.top.clamp(lowest, row.saturating_sub(1));
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        for (index, problem) in self.shown.iter().enumerate() {
            if index == 0 || self.shown[index - 1].contest() != problem.contest() {
                rows.push(Row::Contest(problem.contest()));
            }
            rows.push(Row::Problem(index));
        }
        rows
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        ui::page(screen, "ProgramaMe manual");
        tabs::draw(screen, &FILTER_NAMES, self.filter);
        let rows = self.rows();
        for (row, offset) in rows.iter().skip(self.top).zip(0..LIST.height) {
            let line = Area::new(0, LIST.row + offset, LIST.width - 1, 1);
            match *row {
                Row::Contest(name) => text_view::heading(screen, line, name, theme::HEADING),
                Row::Problem(i) => draw_row(screen, line, self.shown[i], i == self.selected),
            }
        }
        text_view::scroll_bar(screen, LIST, self.top, rows.len());
        draw_card(screen, self.shown[self.selected]);
        hints::draw(screen, KEYS);
    }
}

fn draw_row(screen: &mut Screen, line: Area, problem: &Problem, selected: bool) {
    let ink = |color| match selected {
        true => theme::SELECTED,
        false => theme::STRONG.with_ink(color),
    };
    screen.fill(line, ink(Color::White));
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
    let (pips, color) = pips(problem.difficulty());
    screen.print(line.at(PIPS_COLUMN, 0), pips, ink(color));
}

pub(super) fn pips(difficulty: Difficulty) -> (&'static str, Color) {
    match difficulty {
        Difficulty::Easy => ("●○○", Color::Green),
        Difficulty::Medium => ("●●○", Color::Yellow),
        Difficulty::Hard => ("●●●", Color::Red),
    }
}

fn draw_card(screen: &mut Screen, problem: &Problem) {
    const TITLE: Attr = theme::PANEL.with_ink(Color::Blue);
    screen.fill(CARD, theme::PANEL);
    let title = ui::wrap(problem.title(), CARD.width);
    let summary = ui::wrap(problem.summary(), CARD.width);
    let lines = title.iter().map(|line| (line, TITLE));
    let lines = lines.chain(summary.iter().map(|line| (line, theme::PANEL)));
    let first = (CARD.height - (title.len() + summary.len()) as i32) / 2;
    for ((line, attr), row) in lines.zip(CARD.row + first..) {
        ui::centered(screen, Area { row, ..CARD }, line, attr);
    }
}
