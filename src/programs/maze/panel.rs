//! The column beside the board, and the line under it.

use super::board::Look;
use super::minimap::{self, Sketch};
use super::playback::Playback;
use super::viewport::Viewport;
use crate::maze::{Algorithm, Heading, Maze, Moves};
use crate::screen::{Area, Attr, Color, Screen};
use crate::ui::{self, Phrase, Text, theme};

/// Room for 18x18 cells, and for 8x8 large ones inside their ring.
pub(super) const BOARD: Area = Area::new(0, 1, 20, 19);
const PANEL: Area = Area::new(21, 1, 11, 19);
const STATUS: Area = Area::new(0, 20, 32, 1);
const ARROWS: [char; 8] = ['↖', '↑', '↗', '→', '↘', '↓', '↙', '←'];

pub(super) const NO_MEMORY: Text = Text("maze.no-memory");

/// The lines that load a file, and change the solver and the move rule, when clicked.
pub(super) const LOAD_LINE: Area = Area::new(PANEL.column, PANEL.row, PANEL.width, 1);
pub(super) const SOLVER_LINE: Area = Area::new(PANEL.column, PANEL.row + 1, PANEL.width, 1);
pub(super) const RULE_LINE: Area = Area::new(PANEL.column, PANEL.row + 2, PANEL.width, 1);

pub(super) fn status(screen: &mut Screen, text: impl Into<Phrase>, attr: Attr) {
    screen.fill(STATUS, attr);
    ui::centered(screen, STATUS, text, attr);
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
    ui::brief(count, 5)
}

/// Writes down the panel, a line at a time.
pub(super) struct Panel<'a> {
    screen: &'a mut Screen,
    area: Area,
    row: i32,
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
        for line in ui::say(self.screen, text).split('\n') {
            let line = ui::fitted(line, PANEL.width);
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
            self.area.at(PANEL.width - ui::width(value), self.row - 1),
            value,
            attr.bright(),
        );
    }

    pub(super) fn count(&mut self, label: impl Into<Phrase>, count: u64) {
        self.figure(label, &brief(count), theme::TEXT);
    }

    /// A line that opens with a sign, such as the key that changes it.
    pub(super) fn signed(&mut self, sign: char, attr: Attr, text: impl Into<Phrase>) {
        self.line(format!("  {}", ui::say(self.screen, text)), theme::STRONG);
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
        if view.scrolls() {
            let corner = self.area.at(0, PANEL.height - minimap::ROWS);
            sketch.draw(self.screen, corner, maze, view);
            self.screen.print(
                corner.offset(minimap::COLUMNS + 1, 1),
                "←↑↓→",
                theme::ACCENT,
            );
            ui::print(
                self.screen,
                corner.offset(minimap::COLUMNS + 1, 2),
                arrows,
                theme::TEXT,
            );
        }
    }
}

/// What the article teaches, or for the other solvers a key to the colours.
pub(super) fn draw_search(screen: &mut Screen, maze: &Maze, playback: &Playback) {
    let search = &playback.search;
    let mut panel = Panel::within(screen, PANEL);
    panel.signed('L', theme::HINT_KEY, Text("maze.load"));
    panel.signed('A', theme::HINT_KEY, solver_name(search.algorithm()));
    panel.signed('M', theme::HINT_KEY, rule_name(search.rule()));
    panel.gap();
    if search.algorithm() == Algorithm::Mouse {
        headings(&mut panel, playback);
        panel.gap();
        // A maze that scrolls needs room for its map.
        stack(
            &mut panel,
            playback,
            if playback.view.scrolls() { 2 } else { 5 },
        );
        panel.gap();
        panel.count(Text("maze.ahead"), search.advances());
        panel.count(Text("maze.back"), search.retreats());
    } else {
        let motto = match search.algorithm() {
            Algorithm::Bfs => Text("maze.motto.bfs"),
            Algorithm::Dijkstra => Text("maze.motto.dijkstra"),
            Algorithm::Greedy => Text("maze.motto.greedy"),
            Algorithm::Jps => Text("maze.motto.jps"),
            Algorithm::Mouse | Algorithm::AStar => Text("maze.motto.astar"),
        };
        panel.heading(motto);
        panel.gap();
        for (look, name) in [
            (Look::Frontier, Text("maze.look.frontier")),
            (Look::Visited, Text("maze.look.visited")),
            (Look::Path(None), Text("maze.look.path")),
        ] {
            panel.signed(
                look.sign().map_or(' ', |(glyph, _)| glyph),
                look.attr(),
                name,
            );
            panel.gap();
        }
        panel.count(Text("maze.cells"), search.visited());
    }
    panel.map(maze, &playback.view, &playback.sketch, Text("maze.look"));
}

/// NORANTZA: the heading that the mouse is trying, and those that it has tried.
pub(super) fn headings(panel: &mut Panel<'_>, playback: &Playback) {
    panel.heading("NORANTZA");
    panel.compass(|number| {
        let attr = match playback.trying() {
            _ if !playback.tries(number) => theme::TEXT.with_ink(Color::Blue),
            Some(trying) if number == trying => theme::ACCENT.inverse(),
            Some(trying) if number < trying => theme::TEXT.with_ink(Color::Magenta),
            _ => theme::TEXT,
        };
        (char::from(b'1' + number as u8), attr)
    });
}

/// The top of BIDEA: each cell behind the mouse, with the heading taken from it.
pub(super) fn stack(panel: &mut Panel<'_>, playback: &Playback, rows: i32) {
    let stack = playback.search.stack();
    panel.figure("BIDEA", &brief(stack.len() as u64), theme::HEADING);
    let end = panel.row + rows;
    let mut at = playback.search.position();
    for (depth, &heading) in stack.iter().rev().take(rows as usize).enumerate() {
        at = at.step(heading.opposite());
        let (cell, arrow) = (at.to_string(), ARROWS[heading as usize]);
        // Straight after a long position, the heading's number would read as part of it.
        let taken = match ui::width(&cell) + 3 > PANEL.width {
            true => arrow.to_string(),
            false => format!("{}{arrow}", heading as usize + 1),
        };
        let attr = if depth == 0 {
            theme::ACCENT
        } else {
            theme::TEXT
        };
        panel.figure(ui::fitted(&cell, PANEL.width - 1), &taken, attr);
    }
    panel.row = end;
}
