//! The column beside the board, and the line under it.

use super::minimap::{self, Sketch};
use super::viewport::Viewport;
use crate::maze::{Algorithm, Heading, Maze, Moves};
use crate::screen::{Area, Attr, Screen};
use crate::shell::{self, Phrase, Text, theme};

/// Room for 20x20 cells, and for 8x8 large ones inside their ring.
pub(super) const BOARD: Area = Area::new(0, 1, 20, 20);
pub(super) const PANEL: Area = Area::new(21, 1, 11, 20);
const STATUS: Area = Area::new(0, 21, 32, 1);
pub(super) const ARROWS: [char; 8] = ['↖', '↑', '↗', '→', '↘', '↓', '↙', '←'];

pub(super) const NO_MEMORY: Text = Text("maze.no-memory");

pub(super) fn status(screen: &mut Screen, text: impl Into<Phrase>, attr: Attr) {
    screen.fill(STATUS, attr);
    shell::centered(screen, STATUS, text, attr);
}

pub(super) fn solver_name(algorithm: Algorithm) -> Phrase {
    match algorithm {
        Algorithm::Mouse => Text("maze.mouse").into(),
        Algorithm::Bfs => "BFS".into(),
        Algorithm::AStar => "A*".into(),
        Algorithm::Dijkstra => "Dijkstra".into(),
        Algorithm::Greedy => Text("maze.greedy").into(),
        Algorithm::Jps => "JPS".into(),
    }
}

pub(super) fn rule_name(moves: Moves) -> Text {
    match moves {
        Moves::Four => Text("maze.rule.4"),
        Moves::Eight => Text("maze.rule.8"),
        Moves::EightNoCut => Text("maze.rule.8-no-cut"),
        Moves::Octile => Text("maze.rule.octile"),
    }
}

/// A count in five characters at most.
pub(super) fn brief(count: u64) -> String {
    shell::brief(count, 5)
}

/// A cost in so many characters at most, with its tenths if it has any and they fit.
pub(super) fn measure(cost: f64, columns: i32) -> String {
    let tenths = format!("{cost:.1}");
    if shell::width(&tenths) <= columns && !tenths.ends_with(".0") {
        tenths
    } else {
        shell::brief(cost.round() as u64, columns)
    }
}

/// Writes down the panel, a line at a time.
pub(super) struct Panel<'a> {
    screen: &'a mut Screen,
    area: Area,
    pub(super) row: i32,
}

impl<'a> Panel<'a> {
    pub(super) fn new(screen: &'a mut Screen) -> Self {
        Self {
            row: 1,
            ..Self::within(screen, PANEL)
        }
    }

    /// One that is as wide as the board's, somewhere else.
    pub(super) fn within(screen: &'a mut Screen, area: Area) -> Self {
        Self {
            screen,
            area,
            row: 0,
        }
    }

    pub(super) fn line(&mut self, text: impl Into<Phrase>, attr: Attr) {
        for line in shell::say(self.screen, text).split('\n') {
            let line = shell::fitted(line, PANEL.width);
            self.screen.print(self.area.at(0, self.row), &line, attr);
            self.row += 1;
        }
    }

    pub(super) fn gap(&mut self) {
        self.row += 1;
    }

    pub(super) fn heading(&mut self, text: impl Into<Phrase>) {
        self.line(text, theme::HEADING);
    }

    /// A label, with its value at the right.
    pub(super) fn figure(&mut self, label: impl Into<Phrase>, value: &str, attr: Attr) {
        self.line(label, attr);
        self.screen.print(
            self.area
                .at(PANEL.width - shell::width(value), self.row - 1),
            value,
            attr.bright(),
        );
    }

    pub(super) fn count(&mut self, label: impl Into<Phrase>, count: u64) {
        self.figure(label, &brief(count), theme::TEXT);
    }

    /// A line that opens with a sign, such as a colour of the board.
    pub(super) fn signed(&mut self, sign: char, attr: Attr, text: impl Into<Phrase>) {
        self.line(
            format!("  {}", shell::say(self.screen, text)),
            theme::STRONG,
        );
        self.screen.put(self.area.at(0, self.row - 1), sign, attr);
    }

    /// The eight headings around the mouse, each with a label and in colours of its own.
    pub(super) fn compass(&mut self, point: impl Fn(usize) -> (char, Attr)) {
        for (number, heading) in Heading::ALL.into_iter().enumerate() {
            let ((columns, rows), (label, attr)) = (heading.change(), point(number));
            let at = self.area.at(4 + 4 * columns, self.row + 1 + rows);
            self.screen
                .print(at, &format!("{label}{}", ARROWS[number]), attr);
        }
        self.screen.fill(
            Area::new(self.area.column + 4, self.area.row + self.row + 1, 2, 1),
            theme::STRONG,
        );
        self.screen.stamp(
            self.area.at(4, self.row + 1).corner().offset(4, 0),
            "☺",
            false,
        );
        self.row += 3;
    }

    /// If the maze scrolls: a map of it, and what the arrows do.
    pub(super) fn map(&mut self, maze: &Maze, view: &Viewport, sketch: &Sketch, arrows: Text) {
        if !view.scrolls() {
            return;
        }
        let corner = self.area.at(0, self.area.height - minimap::ROWS);
        sketch.draw(self.screen, corner, maze, view);
        if self.screen.names_keys() {
            self.screen.print(
                corner.offset(minimap::COLUMNS + 1, 0),
                "←↑↓→",
                theme::ACCENT,
            );
            shell::print(
                self.screen,
                corner.offset(minimap::COLUMNS + 1, 1),
                arrows,
                theme::TEXT,
            );
        }
    }
}
