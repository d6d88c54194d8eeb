//! A row of tabs under the title bar, each with a value and a name.

use crate::language::Language;
use crate::shell::{self, Text, theme};
use crate::{Area, Cell, Screen};

pub(super) const ROW: i32 = 1;

#[derive(Clone, Copy)]
pub(super) struct Tabs<T: 'static>(pub(super) &'static [(T, Text)]);

impl<T: Copy + PartialEq> Tabs<T> {
    /// The tab so many places to the right, going round.
    pub(super) fn beside(self, tab: T, places: isize) -> T {
        let place = self.0.iter().position(|&(other, _)| other == tab);
        let place = place.unwrap_or(0) as isize + places;
        self.0[place.rem_euclid(self.0.len() as isize) as usize].0
    }

    pub(super) fn at(self, cell: Cell, language: Language) -> Option<T> {
        let mut layout = self.layout(language);
        layout.find_map(|(tab, _, area)| area.contains(cell).then_some(tab))
    }

    pub(super) fn draw(self, screen: &mut Screen, chosen: T) {
        screen.fill(Area::new(0, ROW, Screen::COLUMNS, 1), theme::HINT);
        for (tab, name, area) in self.layout(screen.language()) {
            let attr = if tab == chosen {
                theme::PANEL
            } else {
                theme::HINT
            };
            screen.fill(area, attr);
            shell::centered(screen, area, name, attr);
            if tab != chosen {
                screen.add_target(name.wording(screen.language()), area);
            }
        }
    }

    fn layout(self, language: Language) -> impl Iterator<Item = (T, Text, Area)> {
        self.0.iter().scan(0, move |column, &(tab, name)| {
            let area = Area::new(*column, ROW, shell::width(name.wording(language)) + 2, 1);
            *column += area.width;
            Some((tab, name, area))
        })
    }
}
