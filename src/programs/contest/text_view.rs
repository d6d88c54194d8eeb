//! Text that is wrapped once and then scrolls, with a bar at its right edge to show where it is.

use crate::ui::{self, theme};
use crate::{Area, Attr, Event, Key, Screen};

pub(super) struct TextView {
    area: Area,
    lines: Vec<Line>,
    top: usize,
}

struct Line {
    text: String,
    attr: Attr,
    is_heading: bool,
}

impl TextView {
    pub(super) fn new(area: Area) -> Self {
        Self {
            area,
            lines: Vec::new(),
            top: 0,
        }
    }

    /// The columns between the margin on the left and the scroll bar.
    fn width(&self) -> i32 {
        self.area.width - 2
    }

    fn push(&mut self, text: String, attr: Attr, is_heading: bool) {
        self.lines.push(Line {
            text,
            attr,
            is_heading,
        });
    }

    pub(super) fn add_blank(&mut self) {
        self.push(String::new(), theme::TEXT, false);
    }

    pub(super) fn add_heading(&mut self, text: &str, attr: Attr) {
        self.push(text.to_owned(), attr, true);
    }

    /// Adds paragraphs. One that starts with `- ` hangs from a bullet.
    pub(super) fn add_prose(&mut self, text: &str, attr: Attr) {
        for paragraph in text.lines() {
            match paragraph.strip_prefix("- ") {
                Some(item) => self.add_hanging(item, ["· ", "  "], attr),
                None if paragraph.is_empty() => self.add_blank(),
                None => self.add_hanging(paragraph, ["", ""], attr),
            }
        }
    }

    /// Adds lines as they are. One that is too long goes on after an ellipsis.
    pub(super) fn add_verbatim(&mut self, text: &str, attr: Attr) {
        for line in text.lines() {
            match ui::width(line) <= self.width() {
                true => self.push(line.to_owned(), attr, false),
                false => self.add_hanging(line, ["", "…"], attr),
            }
        }
    }

    fn add_hanging(&mut self, text: &str, [first, others]: [&str; 2], attr: Attr) {
        let lines = ui::wrap(text, self.width() - ui::width(others));
        for (index, line) in lines.iter().enumerate() {
            let lead = if index == 0 { first } else { others };
            self.push(format!("{lead}{line}"), attr, false);
        }
    }

    /// Up and down move by a line; left, right and space by a page; a click on the bar jumps.
    pub(super) fn event(&mut self, event: Event) {
        let (area, height) = (self.area, self.area.height as usize);
        let last = self.lines.len().saturating_sub(height);
        let top = match event {
            Event::Key(Key::Up) => self.top.saturating_sub(1),
            Event::Key(Key::Down) => self.top + 1,
            Event::Key(Key::Left) => self.top.saturating_sub(height - 1),
            Event::Key(Key::Right | Key::Char(' ')) => self.top + height - 1,
            Event::Click(cell) if area.contains(cell) && cell.column == area.width - 1 => {
                (cell.row - area.row) as usize * last / (height - 1)
            }
            _ => self.top,
        };
        self.top = top.min(last);
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        for (line, row) in self.lines.iter().skip(self.top).zip(0..self.area.height) {
            let area = Area::new(0, self.area.row + row, self.area.width - 1, 1);
            match line.is_heading {
                true => heading(screen, area, &line.text, line.attr),
                false => _ = screen.print(area.at(1, 0), &line.text, line.attr),
            }
        }
        scroll_bar(screen, self.area, self.top, self.lines.len());
    }
}

/// A name in capitals, with a rule to the end of the line.
pub(super) fn heading(screen: &mut Screen, line: Area, text: &str, attr: Attr) {
    screen.print(line.at(0, 0), &"─".repeat(line.width as usize), attr);
    screen.print(line.at(1, 0), &format!("{} ", text.to_uppercase()), attr);
}

/// Takes the last column of an area that shows some of `total` rows, unless it shows them all.
pub(super) fn scroll_bar(screen: &mut Screen, area: Area, top: usize, total: usize) {
    let height = area.height as usize;
    if total <= height {
        return;
    }
    let size = (height * height / total).max(1);
    let start = (top * (height - size)).div_ceil(total - height);
    for row in 0..height {
        let is_thumb = (start..start + size).contains(&row);
        let cell = area.at(area.width - 1, row as i32);
        screen.put(cell, if is_thumb { '▐' } else { '▕' }, theme::TEXT);
    }
}
