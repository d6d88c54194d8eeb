//! How two screens differ, in words.

use std::collections::BTreeSet;

use super::picture::Comparison;
use crate::format::png::Picture;
use crate::format::txt;
use crate::screen::{Area, Cell, Frame, Screen, Tile};

const CELLS_NAMED: usize = 24;
const CELLS_DRAWN: usize = 3;

pub(super) struct Difference {
    pub(super) report: String,
    pub(super) picture: Comparison,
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
        // The rows do not explain these, since they read the same.
        let letter =
            |screen: &Screen, at: Cell| screen.row_text(at.row).chars().nth(at.column as usize);
        let is_unexplained = |&&at: &&Cell| {
            expected.tile(at) != actual.tile(at) && letter(expected, at) == letter(actual, at)
        };
        for &cell in cells.iter().filter(is_unexplained).take(CELLS_DRAWN) {
            report += &pixels(cell, expected.tile(cell), actual.tile(cell));
        }
        let [expected, actual] = [expected, actual].map(|screen| Frame::of(screen, false));
        let picture = Comparison::new(expected.pixels().to_vec(), actual, cells);
        Some(Self { report, picture })
    }

    pub(super) fn of_pictures(golden: &Picture, screen: &Screen, flashed: bool) -> Option<Self> {
        let (actual, scale) = (Frame::of(screen, flashed), golden.scale);
        // At the frame's size, where any wrong pixel of a square stands for the whole square.
        let mut expected = actual.pixels().to_vec();
        for (y, line) in golden.pixels.chunks(Frame::WIDTH * scale).enumerate() {
            for (x, &pixel) in line.iter().enumerate() {
                let place = y / scale * Frame::WIDTH + x / scale;
                if pixel != actual.pixels()[place] {
                    expected[place] = pixel;
                }
            }
        }
        let mut cells: Vec<Cell> = (0..expected.len())
            .filter(|&place| expected[place] != actual.pixels()[place])
            .map(|place| Frame::cell_at(place % Frame::WIDTH, place / Frame::WIDTH))
            .collect();
        cells.sort();
        cells.dedup();
        let (cells, border): (Vec<Cell>, Vec<Cell>) = cells
            .into_iter()
            .partition(|&cell| Area::SCREEN.contains(cell));
        if cells.is_empty() && border.is_empty() {
            return None;
        }
        let mut report = summary(&cells, !border.is_empty());
        for row in cells.chunk_by(|a, b| a.row == b.row) {
            let text = screen.row_text(row[0].row);
            report += &format!(
                "\nrow {:<2} actual |{text}|\n{:15}{}",
                row[0].row,
                "",
                marks(row)
            );
        }
        for &cell in cells.iter().take(CELLS_DRAWN) {
            report += &within(cell, &expected, &actual, screen.tile(cell));
        }
        if expected.iter().any(|pixel| pixel >> 24 != 0) {
            report += "\nThe golden has transparent pixels, which match nothing.";
        }
        let picture = Comparison::new(expected, actual, cells);
        Some(Self { report, picture })
    }
}

fn summary(cells: &[Cell], border_differs: bool) -> String {
    let named = cells
        .iter()
        .take(CELLS_NAMED)
        .map(|cell| format!(" {cell}"));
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

/// A cell's pixels, side by side, with a mark on each line that differs.
fn pixels(cell: Cell, expected: Tile, actual: Tile) -> String {
    let art = |bits: u8| format!("{bits:08b}").replace('0', ".").replace('1', "#");
    let lines = expected.into_iter().zip(actual).map(|(expected, actual)| {
        let mark = if expected == actual { "" } else { "  <" };
        format!("\n  {}  {}{mark}", art(expected), art(actual))
    });
    format!(
        "\npixels of cell {cell}\n  expected  actual{}",
        String::from_iter(lines)
    )
}

/// How a cell of a picture differs: in its pixels, or else in a colour that the cell does not have.
fn within(cell: Cell, expected: &[u32], actual: &Frame, tile: Tile) -> String {
    let is_inside =
        |place: &usize| Frame::cell_at(place % Frame::WIDTH, place / Frame::WIDTH) == cell;
    let places = (0..expected.len()).filter(is_inside);
    let pairs: Vec<(u32, u32)> = places
        .map(|at| (expected[at], actual.pixels()[at]))
        .collect();
    let colours = BTreeSet::from_iter(pairs.iter().flat_map(|&(a, b)| [a, b]));
    let mut wanted = tile;
    for (nth, &(expected, found)) in pairs.iter().enumerate().filter(|(_, (a, b))| a != b) {
        if colours.len() > 2 || !pairs.iter().any(|(a, b)| a == b) {
            return format!("\ncell {cell} has the colour #{found:06X} for #{expected:06X}");
        }
        wanted[nth / 8] ^= 0x80 >> (nth % 8);
    }
    pixels(cell, wanted, tile)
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
