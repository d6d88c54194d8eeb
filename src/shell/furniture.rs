//! What gives every screen the same look, and the way in which each ends.

use super::columns::{fitted, say};
use super::theme;
use crate::screen::{Area, Attr, Cell, Color, Screen};
use crate::words::Phrase;

/// What a widget or a sub-screen answers to an event. It is the one way in which either ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub(crate) enum Flow<T = ()> {
    Stay,
    /// The player left it with no result.
    Back,
    Done(T),
}

impl<T> Flow<T> {
    pub(crate) fn map<U>(self, change: impl FnOnce(T) -> U) -> Flow<U> {
        match self {
            Self::Stay => Flow::Stay,
            Self::Back => Flow::Back,
            Self::Done(result) => Flow::Done(change(result)),
        }
    }
}

/// Starts a program's screen: black, under a title bar on row 0, with 25 columns for the title.
pub(crate) fn page(screen: &mut Screen, title: impl Into<Phrase>) {
    screen.clear(theme::TEXT);
    // The last of the stripes' columns is blank, and the button for help may have it.
    let bar = Area::new(0, 0, Screen::COLUMNS - 1, 1);
    title_bar(screen, bar, title);
}

/// A black bar that ends in the Spectrum's four slanting stripes, which take its last 6 columns.
pub(crate) fn title_bar(screen: &mut Screen, bar: Area, title: impl Into<Phrase>) {
    const STRIPES: [Color; 6] = [
        Color::Black,
        Color::Red,
        Color::Yellow,
        Color::Green,
        Color::Cyan,
        Color::Black,
    ];
    let room = bar.width - STRIPES.len() as i32;
    screen.fill(bar, theme::STRONG);
    let title = fitted(&say(screen, title), room);
    screen.print(bar.at(0, 0), &title, theme::STRONG);
    for (pair, column) in STRIPES.windows(2).zip(room..) {
        screen.put(bar.at(column, 0), '◢', Attr::new(pair[1], pair[0]).bright());
    }
}

/// Puts the screen in the shade, so that whatever is drawn over it stands out.
pub(crate) fn dim(screen: &mut Screen) {
    const SHADE: Attr = Attr::new(Color::Blue, Color::Black);
    screen.clear_targets();
    for cell in Area::new(0, 1, Screen::COLUMNS, Screen::ROWS - 1).cells() {
        let attr = screen.attr(cell);
        let is_dark_on_light = attr.paper() as u8 > attr.ink() as u8;
        screen.set_attr(
            cell,
            if is_dark_on_light {
                SHADE.inverse()
            } else {
                SHADE
            },
        );
    }
}

/// A line along the outermost pixels of an area, in the ink that those cells have.
pub(crate) fn outline(screen: &mut Screen, area: Area) {
    let first = area.at(0, 0).corner();
    let last = area.at(area.width, area.height).corner().offset(-1, -1);
    screen.line(first, (last.x, first.y));
    screen.line(first, (first.x, last.y));
    screen.line(last, (last.x, first.y));
    screen.line(last, (first.x, last.y));
}

/// Blanks an area, and rules a box through its outer cells.
pub(crate) fn boxed(screen: &mut Screen, area: Area, attr: Attr) {
    let last: Cell = area.at(area.width - 1, area.height - 1);
    let third = |at: i32, first: i32, last: i32| usize::from(at > first) + usize::from(at == last);
    for cell in area.cells() {
        let pieces = [['┌', '─', '┐'], ['│', ' ', '│'], ['└', '─', '┘']];
        let piece = pieces[third(cell.row, area.row, last.row)]
            [third(cell.column, area.column, last.column)];
        screen.put(cell, piece, attr);
    }
}
