//! `circuit-components`: the board floods one component at a time, each in a new colour.

use super::shapes::{Grid, bright};
use super::{CANVAS, Notice, Picture};
use crate::Color::{self, Black, Blue, Cyan, Green, Magenta, Red, White, Yellow};
use crate::contest::Scanner;
use crate::contest::fault::Result;
use crate::contest::solvers::circuit_components::{Circuit, Part};
use crate::shell::{Phrase, Text, theme};
use crate::{Area, Attr, Screen};

const BOARD: Area = Area::new(0, CANVAS.row, CANVAS.width, CANVAS.height - 2);
const COUNTERS: Area = Area::new(0, BOARD.row + BOARD.height, CANVAS.width, 2);
const RESIN: Attr = Attr::new(Black, Green);
/// The two kinds have no colour in common, since they are the ones that can touch.
const WARM: [(Color, Color); 3] = [(Black, Yellow), (White, Red), (White, Magenta)];
const COOL: [(Color, Color); 3] = [(Black, Cyan), (White, Blue), (Black, White)];

struct Flood {
    circuit: Circuit,
    grid: Grid,
    cells: Vec<FloodedCell>,
}

/// One cell being reached.
struct FloodedCell {
    cell: usize,
    part: Part,
    /// Which of its kind the component is, from 1.
    number: usize,
}

pub(super) fn read(input: &mut Scanner) -> Result<Box<dyn Picture>> {
    let circuit = Circuit::read(input)?;
    let rows = circuit.cells.len() / circuit.columns;
    let Some(grid) = Grid::fit(BOARD, circuit.columns, rows, 2) else {
        return Ok(Notice::too_large(
            Text("contest.circuit.too-large"),
            circuit.answer(),
        ));
    };
    let (mut cells, mut counts) = (Vec::new(), [0; 2]);
    for component in circuit.components() {
        let part = component.part;
        counts[part as usize] += 1;
        let number = counts[part as usize];
        cells.extend(
            component
                .cells
                .iter()
                .map(|&cell| FloodedCell { cell, part, number }),
        );
    }
    Ok(Box::new(Flood {
        circuit,
        grid,
        cells,
    }))
}

fn large_sprite(part: Part) -> &'static str {
    match part {
        Part::Resistor => "resistor",
        Part::Capacitor => "capacitor",
    }
}

fn palette(part: Part) -> [(Color, Color); 3] {
    if part == Part::Resistor { WARM } else { COOL }
}

impl Picture for Flood {
    fn last_step(&self) -> usize {
        self.cells.len() + 1
    }

    fn pace(&self) -> usize {
        8
    }

    fn draw(&self, step: usize, screen: &mut Screen) {
        screen.fill(BOARD, RESIN);
        for (index, cell) in self.circuit.cells.iter().enumerate() {
            let sprite = match (cell, self.grid.size) {
                (None, 1) => "·",
                (Some(Part::Resistor), 1) => "R",
                (Some(Part::Capacitor), 1) => "C",
                (None, _) => "pad",
                (Some(part), _) => large_sprite(*part),
            };
            let attr = if cell.is_some() {
                Attr::new(White, Black)
            } else {
                RESIN
            };
            screen.sprite(self.grid.square(index).at(0, 0), sprite, attr);
        }
        let flooded = &self.cells[..step.min(self.cells.len())];
        for cell in flooded {
            let colors = palette(cell.part);
            let (ink, paper) = colors[(cell.number - 1) % colors.len()];
            screen.tint(self.grid.square(cell.cell), bright(ink, paper));
        }
        for (part, column) in [(Part::Resistor, 0), (Part::Capacitor, COUNTERS.width / 2)] {
            let latest = flooded.iter().rfind(|cell| cell.part == part);
            let count = latest.map_or(0, |cell| cell.number);
            let attr = theme::STRONG.with_ink(palette(part)[0].1);
            screen.sprite(COUNTERS.at(column + 4, 0), large_sprite(part), attr);
            screen.print_large(COUNTERS.at(column + 7, 0), &format!("×{count}"), 2, attr);
        }
    }

    fn caption(&self, step: usize) -> Phrase {
        let Some(index) = step.checked_sub(1) else {
            return Text("contest.circuit.scan").into();
        };
        match self.cells.get(index) {
            Some(cell) => match cell.part {
                Part::Resistor => Text("contest.circuit.resistor").with(cell.number),
                Part::Capacitor => Text("contest.circuit.capacitor").with(cell.number),
            },
            None => Text("contest.circuit.done").into(),
        }
    }

    fn answer(&self) -> Option<String> {
        Some(self.circuit.answer())
    }
}
