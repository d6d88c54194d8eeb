//! A numbered menu in the manner of the 128K Spectrum's, worked by arrows, digits or clicks.

use super::{outline, theme, title_bar};
use crate::input::{Event, Key};
use crate::screen::{Area, Cell, Screen};

/// A title bar over up to nine entries, with a blank row below them.
pub(crate) struct List {
    title: &'static str,
    entries: Vec<String>,
    area: Area,
    selected: usize,
}

impl List {
    /// It is two rows taller than it has entries.
    pub(crate) fn new<T: Into<String>>(
        title: &'static str,
        corner: Cell,
        width: i32,
        entries: impl IntoIterator<Item = T>,
    ) -> Self {
        let entries: Vec<String> = entries.into_iter().map(Into::into).collect();
        let area = Area::new(corner.column, corner.row, width, entries.len() as i32 + 2);
        Self {
            title,
            entries,
            area,
            selected: 0,
        }
    }

    pub(crate) fn selected(&self) -> usize {
        self.selected
    }

    pub(crate) fn rename(&mut self, entry: usize, name: String) {
        self.entries[entry] = name;
    }

    /// Returns the entry that this event chooses, if it chooses one.
    pub(crate) fn event(&mut self, event: Event) -> Option<usize> {
        let count = self.entries.len();
        let chosen = match event {
            Event::Key(key @ (Key::Up | Key::Down | Key::Tab)) => {
                self.selected =
                    (self.selected + if key == Key::Up { count - 1 } else { 1 }) % count;
                return None;
            }
            Event::Key(Key::Enter | Key::Char(' ')) => self.selected,
            Event::Key(Key::Char(digit @ '1'..='9')) => digit as usize - '1' as usize,
            Event::Click(cell) => (0..count).find(|&entry| self.row(entry).contains(cell))?,
            _ => return None,
        };
        (chosen < count).then(|| {
            self.selected = chosen;
            chosen
        })
    }

    fn row(&self, entry: usize) -> Area {
        Area::new(
            self.area.column,
            self.area.row + 1 + entry as i32,
            self.area.width,
            1,
        )
    }

    pub(crate) fn draw(&self, screen: &mut Screen) {
        screen.fill(self.area, theme::PANEL);
        for (entry, name) in self.entries.iter().enumerate() {
            let attr = if entry == self.selected {
                theme::SELECTED
            } else {
                theme::PANEL
            };
            screen.fill(self.row(entry), attr);
            screen.print(
                self.row(entry).at(1, 0),
                &format!("{} {name}", entry + 1),
                attr,
            );
        }
        outline(screen, self.area);
        title_bar(
            screen,
            Area {
                height: 1,
                ..self.area
            },
            self.title,
        );
    }
}
