//! Scrolling, for every list and page: what is asked for, and which rows are then in view.

use crate::input::Key;
use crate::machine::Context;
use crate::screen::{Area, Attr, Cell, Screen};

const LINES_A_NOTCH: isize = 3;

/// How far to scroll; down is positive.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scroll {
    Lines(isize),
    Pages(isize),
    Top,
    Bottom,
}

impl Scroll {
    pub(crate) fn of_key(key: Key) -> Option<Self> {
        Some(match key {
            Key::PageUp => Self::Pages(-1),
            Key::PageDown => Self::Pages(1),
            Key::Home => Self::Top,
            Key::End => Self::Bottom,
            _ => return None,
        })
    }

    /// What the wheel asks for in this tick.
    pub(crate) fn of_wheel(cx: &Context) -> Option<Self> {
        let notches = cx.pointer().wheel() as isize;
        (notches != 0).then_some(Self::Lines(notches * LINES_A_NOTCH))
    }

    /// In a view of this height. A page keeps one line of the page before.
    pub(crate) fn lines(self, height: i32) -> isize {
        const FAR: isize = i32::MAX as isize / 2;
        match self {
            Self::Lines(lines) => lines,
            Self::Pages(pages) => pages * (height as isize - 1).max(1),
            Self::Top => -FAR,
            Self::Bottom => FAR,
        }
    }
}

/// Rows that are seen through an area, one of which is selected. While they do not all fit, the
/// area's last column is a scroll bar.
#[derive(Clone, Copy)]
pub(crate) struct Scroller {
    area: Area,
    count: usize,
    top: usize,
    selected: usize,
}

impl Scroller {
    pub(crate) const fn new(area: Area, count: usize) -> Self {
        Self {
            area,
            count,
            top: 0,
            selected: 0,
        }
    }

    /// The same view in another area, or of other rows.
    #[must_use]
    pub(crate) fn refitted(self, area: Area, count: usize) -> Self {
        let mut scroller = Self {
            area,
            count,
            ..self
        };
        scroller.top = self.top.min(scroller.last_top());
        scroller.selected = self.selected.min(count.saturating_sub(1));
        scroller
    }

    pub(crate) fn area(&self) -> Area {
        self.area
    }

    pub(crate) fn selected(&self) -> usize {
        self.selected
    }

    fn height(&self) -> usize {
        self.area.height as usize
    }

    fn last_top(&self) -> usize {
        self.count.saturating_sub(self.height())
    }

    /// Selects this row or else the last, and scrolls as little as will show it.
    pub(crate) fn select(&mut self, row: usize) {
        self.selected = row.min(self.count.saturating_sub(1));
        let least = (self.selected + 1).saturating_sub(self.height());
        self.top = self.top.clamp(least, self.selected);
    }

    /// Selects so many rows further down. After the last comes the first.
    pub(crate) fn go_round(&mut self, rows: isize) {
        let row = self.selected as isize + rows;
        self.select(row.rem_euclid(self.count.max(1) as isize) as usize);
    }

    /// Moves the view and the selection, each as far as it can go. Says whether the view moved.
    pub(crate) fn scroll(&mut self, by: Scroll) -> bool {
        let (lines, before) = (by.lines(self.area.height), self.top);
        self.top = before.saturating_add_signed(lines).min(self.last_top());
        let selected = self
            .selected
            .saturating_add_signed(lines)
            .min(self.count.saturating_sub(1));
        self.selected = selected.clamp(self.top, self.top + self.height() - 1);
        self.top != before
    }

    /// Says whether the wheel has turned.
    pub(crate) fn follow_wheel(&mut self, cx: &Context) -> bool {
        Scroll::of_wheel(cx).map(|by| self.scroll(by)).is_some()
    }

    /// Each row in view, with its line of the screen.
    pub(crate) fn lines(&self) -> impl Iterator<Item = (usize, Area)> + use<> {
        let area = self.area;
        let line = move |down: i32| Area::new(area.column, area.row + down, area.width, 1);
        (self.top..self.count).zip((0..area.height).map(line))
    }

    pub(crate) fn row_at(&self, cell: Cell) -> Option<usize> {
        let mut lines = self.lines().filter(|_| !self.is_on_bar(cell));
        lines.find_map(|(row, line)| line.contains(cell).then_some(row))
    }

    /// Selects the row that is clicked, and returns it. A click on the bar jumps there.
    pub(crate) fn click(&mut self, cell: Cell) -> Option<usize> {
        if self.is_on_bar(cell) {
            let down = (cell.row - self.area.row) as usize;
            let top = down * self.last_top() / (self.height() - 1).max(1);
            self.scroll(Scroll::Lines(top as isize - self.top as isize));
        }
        self.row_at(cell).inspect(|&row| self.select(row))
    }

    fn is_on_bar(&self, cell: Cell) -> bool {
        let last_column = self.area.column + self.area.width - 1;
        self.last_top() > 0 && self.area.contains(cell) && cell.column == last_column
    }

    pub(crate) fn draw_bar(&self, screen: &mut Screen, attr: Attr) {
        if self.last_top() == 0 {
            return;
        }
        let size = (self.height() * self.height() / self.count).max(1);
        let start = (self.top * (self.height() - size)).div_ceil(self.last_top());
        for down in 0..self.height() {
            let is_thumb = (start..start + size).contains(&down);
            let cell = self.area.at(self.area.width - 1, down as i32);
            screen.put(cell, if is_thumb { '▐' } else { '▕' }, attr);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_selection_stays_in_view() {
        let mut scroller = Scroller::new(Area::new(0, 5, 10, 4), 10);
        let view = |it: &Scroller| (it.lines().next().unwrap().0, it.selected());
        scroller.go_round(-1);
        assert_eq!(view(&scroller), (6, 9));
        assert!(!scroller.scroll(Scroll::Lines(1)));
        scroller.scroll(Scroll::Pages(-1));
        assert_eq!(view(&scroller), (3, 6));
        assert_eq!(scroller.click(Cell::new(9, 5)), None);
        assert_eq!(view(&scroller), (0, 3));
        assert_eq!(scroller.click(Cell::new(2, 6)), Some(1));
    }
}
