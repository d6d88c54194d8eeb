//! A window on a sea: where its cells are on the screen, and the drawing of them with their labels.
//!
//! Only the cells in the window are ever looked at, so a sea of any size draws in the same time.

use super::cell_art::{self, CellArt, Zoom};
use super::target::Target;
use super::waters::Waters;
use crate::battleship::{CellSet, CellState, Clues, Coord, Heading, HeatMap, SIDE};
use crate::input::Event;
use crate::screen::font::FONT;
use crate::screen::{Area, Attr, Cell, Color, Point, Screen};
use crate::shell::{self, Scroll, theme};

/// How near the cursor may come to the window's edge before it scrolls.
const SCROLL_MARGIN: usize = 2;
/// From the longest odds to the best.
const HEAT: [Attr; 6] = [
    Attr::new(Color::White, Color::Blue),
    Attr::new(Color::White, Color::Blue).bright(),
    Attr::new(Color::White, Color::Magenta),
    Attr::new(Color::White, Color::Red).bright(),
    Attr::new(Color::Black, Color::Yellow).bright(),
    Attr::new(Color::Black, Color::White).bright(),
];

/// Whether the ships that have not been hit are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ships {
    Hidden,
    Shown,
}

#[derive(Clone, Copy)]
pub(super) struct Board {
    /// The top left of the water. The letters are to its left, and the numbers above it.
    corner: Cell,
    zoom: Zoom,
    /// Tiny labels leave a gap between it and whatever is to its left.
    has_tiny_labels: bool,
    rows: usize,
    columns: usize,
    /// The cell of the sea at the top left.
    first: Coord,
}

impl Board {
    /// The sea that the player fires at, or places ships on.
    pub(super) const MAIN: Self = Self::new(Cell::new(1, 2), Zoom::Large, SIDE, SIDE);

    pub(super) const fn new(corner: Cell, zoom: Zoom, rows: usize, columns: usize) -> Self {
        Self {
            corner,
            zoom,
            has_tiny_labels: false,
            rows,
            columns,
            first: Coord::new(0, 0),
        }
    }

    /// The game's whole sea, at a character to a cell.
    pub(super) const fn small(column: i32, row: i32) -> Self {
        Self {
            has_tiny_labels: true,
            ..Self::new(Cell::new(column, row), Zoom::Small, SIDE, SIDE)
        }
    }

    /// A board in the middle of `room` that shows as much of this sea as it can, large if it fits.
    pub(super) fn within(room: Area, sea: &Waters) -> Self {
        let (width, height) = (room.width as usize, room.height as usize);
        let fits_large = 2 * sea.rows() <= height && 2 * sea.columns() <= width;
        let zoom = if fits_large { Zoom::Large } else { Zoom::Small };
        let (rows, columns) = (sea.rows().min(height), sea.columns().min(width));
        let margin = |room: usize, cells: usize| (room - cells * zoom as usize) as i32 / 2;
        Self::new(
            room.at(margin(width, columns), margin(height, rows)),
            zoom,
            rows,
            columns,
        )
    }

    /// Scrolls to show this cell: a little if it is near, and to centre it if it is far.
    pub(super) fn follow(&mut self, at: Coord, sea: &Waters) {
        let scrolled = |first: usize, shown: usize, at: usize, size: usize| {
            let first = if (first..first + shown).contains(&at) {
                (first.min(at.saturating_sub(SCROLL_MARGIN)))
                    .max((at + SCROLL_MARGIN + 1).saturating_sub(shown))
            } else {
                at.saturating_sub(shown / 2)
            };
            first.min(size - shown)
        };
        self.first = Coord::new(
            scrolled(self.first.row(), self.rows, at.row(), sea.rows()),
            scrolled(
                self.first.column(),
                self.columns,
                at.column(),
                sea.columns(),
            ),
        );
    }

    /// The cell of the sea that this event clicks, if it does.
    pub(super) fn clicked(&self, event: Event) -> Option<Coord> {
        let Event::Click(cell) = event else {
            return None;
        };
        self.under(cell)
    }

    /// The cell of the sea that is shown in this cell of the screen.
    pub(super) fn under(&self, cell: Cell) -> Option<Coord> {
        self.coords().find(|&at| self.area(at).contains(cell))
    }

    /// Scrolls down, or across once it can go no lower; and back in the same way. Returns the columns
    /// and rows by which the view has moved.
    pub(super) fn scroll(&mut self, by: Scroll, sea: &Waters) -> (i32, i32) {
        let shift = |first: usize, shown: usize, size: usize| {
            let cells = by.lines(shown as i32) as i32;
            cells.clamp(-(first as i32), (size - shown - first) as i32)
        };
        let step = match shift(self.first.row(), self.rows, sea.rows()) {
            0 => (shift(self.first.column(), self.columns, sea.columns()), 0),
            rows => (0, rows),
        };
        self.first = self.first.stepped(step).unwrap_or(self.first);
        step
    }

    fn coords(&self) -> impl Iterator<Item = Coord> + use<> {
        let columns = self.first.column()..self.first.column() + self.columns;
        let rows = self.first.row()..self.first.row() + self.rows;
        rows.flat_map(move |row| columns.clone().map(move |column| Coord::new(row, column)))
    }

    fn area(&self, at: Coord) -> Area {
        let side = self.zoom as i32;
        let across = (at.column() as i32 - self.first.column() as i32) * side;
        let down = (at.row() as i32 - self.first.row() as i32) * side;
        Area::new(
            self.corner.column + across,
            self.corner.row + down,
            side,
            side,
        )
    }

    pub(super) fn centre(&self, at: Coord) -> Point {
        let half = 4 * self.zoom as i32;
        self.area(at).at(0, 0).corner().offset(half, half)
    }

    /// A file's large sea has no grid, so that its cells can be read back as characters.
    fn paint(&self, screen: &mut Screen, at: Coord, art: CellArt) {
        let corner = self.area(at).at(0, 0);
        art.draw(screen, corner, self.zoom);
        if self.zoom == Zoom::Large || self.has_tiny_labels {
            art.draw_grid(screen, corner, self.zoom);
        }
    }

    /// Draws the labels, and water with nothing in it.
    pub(super) fn draw_empty(&self, screen: &mut Screen) {
        for at in self.coords() {
            self.paint(screen, at, CellArt::water(at));
        }
        self.draw_all_labels(screen);
    }

    fn draw_all_labels(&self, screen: &mut Screen) {
        let is_outer =
            |at: &Coord| at.row() == self.first.row() || at.column() == self.first.column();
        for at in self.coords().filter(is_outer) {
            self.draw_labels(screen, at, theme::TEXT);
        }
    }

    /// A column's label is its last digit; every tenth column has its whole number above that.
    fn draw_labels(&self, screen: &mut Screen, at: Coord, attr: Attr) {
        let cell = self.area(at).at(0, 0);
        let letter = Cell::new(self.corner.column - 1, cell.row);
        let digit = Cell::new(cell.column, self.corner.row - 1);
        let side = self.zoom as i32;
        let labels = [
            (Area::new(letter.column, letter.row, 1, side), at.letter()),
            (
                Area::new(digit.column, digit.row, side, 1),
                char::from(b'0' + (at.column() % 10) as u8),
            ),
        ];
        for (area, label) in labels {
            self.draw_label(screen, area, label, attr);
        }
        if at.column() > 0 && at.column().is_multiple_of(10) {
            let number = at.column().to_string();
            let column = digit.column.min(Screen::COLUMNS - shell::width(&number));
            screen.print((column, digit.row - 1), &number, theme::HEADING);
        }
    }

    /// In the middle of its area, but a tiny letter keeps close to the water.
    fn draw_label(&self, screen: &mut Screen, area: Area, label: char, attr: Attr) {
        screen.fill(area, attr);
        let corner = area.at(0, 0).corner();
        if self.has_tiny_labels {
            let left = if label.is_ascii_digit() { 3 } else { 4 };
            return screen.stamp(corner.offset(left, 2), &format!("tiny{label}"), false);
        }
        let corner = corner.offset(4 * area.width - 4, 4 * area.height - 4);
        for (line, y) in FONT.letters.glyph(label).into_iter().zip(0..) {
            for x in (0..8).filter(|x| line << x >= 0x80) {
                screen.plot(corner.offset(x, y));
            }
        }
    }

    pub(super) fn draw(&self, screen: &mut Screen, target: &Target, ships: Ships) {
        self.draw_all_labels(screen);
        for at in self.coords() {
            let blast = target.blast.as_ref();
            let impact = blast
                .filter(|blast| blast.shot.at == at)
                .and_then(CellArt::impact);
            let art = impact.unwrap_or_else(|| match target.sea.state(at) {
                CellState::Intact if ships == Ships::Shown => ship_part(&target.sea, at),
                CellState::Water if target.is_ruled_out(at) => CellArt::RULED_OUT,
                CellState::Water | CellState::Intact => CellArt::water(at),
                CellState::Miss => CellArt::MISS,
                CellState::Hit => CellArt::flames(target.clock()),
                CellState::Sunk => match blast.filter(|blast| blast.wreck.contains(&at)) {
                    Some(blast) => ship_part(&target.sea, at).sinking(blast),
                    None => ship_part(&target.sea, at).wrecked(),
                },
            });
            self.paint(screen, at, art);
        }
    }

    pub(super) fn draw_ship(&self, screen: &mut Screen, ship: CellSet, attr: Attr) {
        for (astern, at) in ship.cells().enumerate() {
            let part = CellArt::ship(astern, ship.len() - 1 - astern, ship.heading());
            self.paint(screen, at, part.colored(attr));
        }
    }

    /// Covers each unknown cell with its chance of a hit, as a colour and as a percentage.
    pub(super) fn draw_odds(&self, screen: &mut Screen, clues: &Clues, odds: &HeatMap) {
        /// The last colour covers a tenth of the range that the others do.
        const SHADES: f64 = HEAT.len() as f64 - 0.9;
        let peak = odds.peak(clues.unknown());
        let floor = (clues.unknown().cells().map(|at| odds[at])).fold(peak, f64::min);
        for at in clues.unknown().cells() {
            // Only the very best cells get the last colour; where all are alike, none does.
            let heat = (odds[at] - floor) / (peak - floor) * SHADES;
            screen.fill(self.area(at), HEAT[heat as usize]);
            let top = self.area(at).at(0, 0).corner().offset(8, 6);
            shell::tiny(screen, top, &format!("{:.0}", 100.0 * odds[at]));
        }
    }

    /// Lights a cell's letter and number.
    pub(super) fn mark_labels(&self, screen: &mut Screen, at: Coord) {
        self.draw_labels(screen, at, theme::ACCENT.inverse());
    }

    /// Puts the sights on a cell. One that shows something keeps its picture, in a frame.
    pub(super) fn draw_sights(&self, screen: &mut Screen, at: Coord) {
        self.mark_labels(screen, at);
        let area = self.area(at);
        let (corner, attr) = (area.at(0, 0), screen.attr(area.at(0, 0)));
        if attr == cell_art::WATER {
            return CellArt::SIGHTS.draw(screen, corner, self.zoom);
        }
        shell::outline(screen, area);
        if attr.paper() == Color::Blue {
            screen.tint(area, attr.with_ink(Color::Yellow));
        }
    }
}

/// The picture of the part of a ship that is in this cell.
fn ship_part(sea: &Waters, at: Coord) -> CellArt {
    let cells = |step| sea.ship_beyond(at, step).take(3).count();
    match (cells((0, -1)), cells((0, 1))) {
        (0, 0) => CellArt::ship(cells((-1, 0)), cells((1, 0)), Heading::Across),
        (above, below) => CellArt::ship(above, below, Heading::Down),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_view_edges_after_a_near_cell_jumps_to_a_far_one_and_stays_on_the_sea() {
        let sea = Waters::File(format!("1 100 {}", ".".repeat(100)).parse().unwrap());
        let mut board = Board::within(Area::new(0, 0, 20, 1), &sea);
        for (column, first) in [(17, 0), (18, 1), (60, 50), (51, 49), (99, 80), (0, 0)] {
            board.follow(Coord::new(0, column), &sea);
            let clicked = board.clicked(Event::Click(Cell::new(0, 0)));
            assert_eq!(clicked, Some(Coord::new(0, first)), "following {column}");
        }
    }
}
