//! A row of tabs under the title bar.

use crate::ui::{self, theme};
use crate::{Area, Cell, Screen};

pub(super) const ROW: i32 = 1;

fn areas(names: &[&str]) -> impl Iterator<Item = Area> {
    names.iter().scan(0, |column, name| {
        let area = Area::new(*column, ROW, ui::width(name) + 2, 1);
        *column += area.width;
        Some(area)
    })
}

pub(super) fn draw(screen: &mut Screen, names: &[&str], chosen: usize) {
    screen.fill(Area::new(0, ROW, Screen::COLUMNS, 1), theme::HINT);
    for (tab, (name, area)) in names.iter().zip(areas(names)).enumerate() {
        let attr = if tab == chosen {
            theme::PANEL
        } else {
            theme::HINT
        };
        screen.fill(area, attr);
        ui::centered(screen, area, *name, attr);
    }
}

pub(super) fn clicked(names: &[&str], cell: Cell) -> Option<usize> {
    areas(names).position(|area| area.contains(cell))
}
