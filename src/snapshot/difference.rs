//! How two screens differ, in words and as a picture.

use crate::format::png::Picture;
use crate::format::txt;
use crate::machine::Machine;
use crate::screen::{Area, Cell, Color, Frame, Screen};

const CELLS_NAMED: usize = 24;

pub(super) struct Difference {
    pub(super) report: String,
    /// The actual picture in blue and black. A cell that differs turns red, and its wrong pixels
    /// yellow or magenta.
    pub(super) picture: Frame,
}

impl Difference {
    pub(super) fn of_screens(expected: &Screen, actual: &Screen) -> Option<Self> {
        if expected == actual {
            return None;
        }
        let differs = |&cell: &Cell| {
            (expected.tile(cell), expected.attr(cell)) != (actual.tile(cell), actual.attr(cell))
        };
        let cells: Vec<Cell> = Area::SCREEN.cells().filter(differs).collect();
        let mut report = summary(&cells, expected.border() != actual.border());
        if expected.border() != actual.border() {
            report += &format!(
                "\nborder expected {}\n       actual   {}",
                txt::border(expected),
                txt::border(actual)
            );
        }
        for row in cells.chunk_by(|a, b| a.row == b.row) {
            report += &format!("\nrow {}", row[0].row);
            report += &aspects(expected, actual, row);
        }
        let [expected, actual] = [expected, actual].map(|screen| {
            let mut frame = Frame::new();
            frame.paint(screen, false);
            frame
        });
        let wrong: Vec<bool> = expected
            .pixels()
            .iter()
            .zip(actual.pixels())
            .map(|(a, b)| a != b)
            .collect();
        let picture = highlighted(actual, &wrong, &cells);
        Some(Self { report, picture })
    }

    pub(super) fn of_pictures(expected: &Picture, machine: &Machine) -> Option<Self> {
        let (actual, scale) = (machine.frame(), expected.scale);
        let mut wrong = vec![false; actual.pixels().len()];
        for (y, line) in expected.pixels.chunks(Frame::WIDTH * scale).enumerate() {
            for (x, &pixel) in line.iter().enumerate() {
                let place = y / scale * Frame::WIDTH + x / scale;
                wrong[place] |= pixel != actual.pixels()[place];
            }
        }
        let mut cells: Vec<Cell> = (0..wrong.len())
            .filter(|&place| wrong[place])
            .map(cell_of)
            .collect();
        cells.sort_by_key(|cell| (cell.row, cell.column));
        cells.dedup();
        let (cells, border): (Vec<Cell>, Vec<Cell>) = cells
            .into_iter()
            .partition(|&cell| Area::SCREEN.contains(cell));
        if cells.is_empty() && border.is_empty() {
            return None;
        }
        let mut report = summary(&cells, !border.is_empty());
        for row in cells.chunk_by(|a, b| a.row == b.row) {
            let text = machine.screen().row_text(row[0].row);
            report += &format!(
                "\nrow {:<2} actual |{text}|\n{:15}{}",
                row[0].row,
                "",
                marks(row)
            );
        }
        let picture = highlighted(actual, &wrong, &cells);
        Some(Self { report, picture })
    }
}

fn summary(cells: &[Cell], border_differs: bool) -> String {
    let named = cells
        .iter()
        .take(CELLS_NAMED)
        .map(|cell| format!(" {},{}", cell.column, cell.row));
    let mut named: String = named.collect();
    if cells.len() > CELLS_NAMED {
        named += " ...";
    }
    let border = if border_differs {
        "the border and "
    } else {
        ""
    };
    match cells.len() {
        0 => "the screen differs in the border".to_owned(),
        1 => format!("the screen differs in {border}1 cell (column,row):{named}"),
        count => format!("the screen differs in {border}{count} cells (column,row):{named}"),
    }
}

/// A row's text, and each aspect of its colours that differs, expected over actual.
fn aspects(expected: &Screen, actual: &Screen, cells: &[Cell]) -> String {
    type Aspect = fn(&Screen, i32) -> String;
    let aspects: [(&str, Aspect); 4] = [
        ("text", Screen::row_text),
        ("ink", txt::inks),
        ("paper", txt::papers),
        ("flash", flashes),
    ];
    let mut lines = String::new();
    for (name, aspect) in aspects {
        let (expected, actual) = (aspect(expected, cells[0].row), aspect(actual, cells[0].row));
        if name == "text" || expected != actual {
            lines += &format!("\n  {name:5} expected |{expected}|\n        actual   |{actual}|");
        }
    }
    lines + &format!("\n{:18}{}", "", marks(cells))
}

fn flashes(screen: &Screen, row: i32) -> String {
    let mark = |column| {
        if screen.attr((column, row)).is_flashing() {
            '*'
        } else {
            '.'
        }
    };
    (0..Screen::COLUMNS).map(mark).collect()
}

/// A caret under each of one row's cells.
fn marks(cells: &[Cell]) -> String {
    cells.iter().fold(String::new(), |marks, cell| {
        format!("{marks:0$}^", cell.column as usize)
    })
}

fn cell_of(place: usize) -> Cell {
    Frame::cell_at(place % Frame::WIDTH, place / Frame::WIDTH)
}

fn highlighted(mut frame: Frame, wrong: &[bool], cells: &[Cell]) -> Frame {
    const GREEN_CHANNEL: u32 = 0x00_FF_00;
    for (place, pixel) in frame.pixels_mut().iter_mut().enumerate() {
        // The four lighter colours are those with green in them.
        let light = *pixel & GREEN_CHANNEL != 0;
        *pixel = match (wrong[place], cells.contains(&cell_of(place))) {
            (true, _) if light => Color::Yellow.rgb(true),
            (true, _) => Color::Magenta.rgb(true),
            (false, true) => Color::Red.rgb(light),
            (false, false) if light => Color::Blue.rgb(false),
            (false, false) => Color::Black.rgb(false),
        };
    }
    frame
}
