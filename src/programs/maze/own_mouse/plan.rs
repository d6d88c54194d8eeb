//! The maze as a mouse knows it. A wall that it knows is a solid line, and any other is dotted.

use super::track::Seen;
use crate::maze::micromouse::Spot;
use crate::maze::{Heading, Maze, Pos};
use crate::screen::{Area, Attr, Color, Point, Screen};
use crate::shell::{self, TINY_WIDTH, theme};

/// A plan's side, in characters.
pub(super) const SIDE: i32 = 16;
/// A cell's side in pixels. Colours are exact from 8 up.
pub(super) const ZOOMS: [i32; 3] = [16, 8, 4];
const UNKNOWN: Attr = Attr::new(Color::Cyan, Color::Black);
const BEST_RUN: Attr = Attr::new(Color::White, Color::Red).bright();
const MOUSE: Attr = Attr::new(Color::Black, Color::Yellow).bright();
const GOAL: Attr = Attr::new(Color::Black, Color::Green).bright();

/// The largest that shows all of the maze.
pub(super) fn fitting_zoom(maze: &Maze) -> usize {
    let fits = |zoom: &i32| maze.width().max(maze.height()) as i32 * zoom <= SIDE * 8;
    ZOOMS.iter().position(fits).unwrap_or(ZOOMS.len() - 1)
}

pub(super) struct Plan<'a> {
    maze: &'a Maze,
    seen: &'a Seen,
    area: Area,
    zoom: i32,
    /// Where the maze's top left corner is, which may be off the area.
    corner: Point,
}

impl<'a> Plan<'a> {
    /// A maze that fits is centred, and any other follows the mouse.
    pub(super) fn new(maze: &'a Maze, seen: &'a Seen, area: Area, zoom: i32) -> Self {
        let shift = |cells: u32, mouse: i32| {
            let (spare, grain) = (SIDE * 8 - cells as i32 * zoom, zoom.max(8));
            if spare >= 0 {
                return spare / 2 / grain * grain;
            }
            (SIDE * 4 - mouse * zoom / 2)
                .clamp(spare, 0)
                .div_euclid(grain)
                * grain
        };
        let at = seen.mouse.at;
        let corner = area.at(0, 0).corner();
        Self {
            maze,
            seen,
            area,
            zoom,
            corner: corner.offset(shift(maze.width(), at.x), shift(maze.height(), at.y)),
        }
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        let rows = 1..=self.maze.height();
        let all = rows.flat_map(|row| (1..=self.maze.width()).map(move |it| Pos::new(it, row)));
        let cells = Vec::from_iter(all.filter(|&cell| self.shows(self.middle(cell))));
        cells
            .iter()
            .for_each(|&cell| self.tint(screen, cell, UNKNOWN));
        for &cell in &cells {
            if self.maze.is_wall(cell) {
                self.draw_block(screen, cell);
            } else {
                self.draw_floor(screen, cell);
            }
        }
        self.draw_best_run(screen);
        self.draw_mouse(screen);
    }

    fn point(&self, spot: Spot) -> Point {
        self.corner
            .offset(spot.x * self.zoom / 2, spot.y * self.zoom / 2)
    }

    fn middle(&self, cell: Pos) -> Point {
        self.point(Spot::centre(cell))
    }

    fn shows(&self, point: Point) -> bool {
        let first = self.area.at(0, 0).corner();
        let is_within = |offset: i32| (0..SIDE * 8).contains(&offset);
        is_within(point.x - first.x) && is_within(point.y - first.y)
    }

    fn top_left(&self, cell: Pos) -> Point {
        self.middle(cell).offset(-self.zoom / 2, -self.zoom / 2)
    }

    fn tint(&self, screen: &mut Screen, cell: Pos, attr: Attr) {
        if self.shows(self.middle(cell)) {
            let (first, side) = (self.top_left(cell).cell(), (self.zoom / 8).max(1));
            screen.tint(Area::new(first.column, first.row, side, side), attr);
        }
    }

    fn draw_block(&self, screen: &mut Screen, cell: Pos) {
        let (corner, is_known) = (self.top_left(cell), self.seen.chart.has_block(cell));
        let pixels = (0..self.zoom).flat_map(|y| (0..self.zoom).map(move |x| (x, y)));
        let inked = pixels.filter(|(x, y)| is_known || (x + y) % 2 == 0 && y % 2 == 0);
        inked.for_each(|(x, y)| screen.plot(corner.offset(x, y)));
        if is_known {
            self.tint(screen, cell, theme::TEXT);
        }
    }

    /// A cell draws its north and west walls, and the others only at the maze's edge.
    fn draw_floor(&self, screen: &mut Screen, cell: Pos) {
        let (maze, chart, last) = (self.maze, &self.seen.chart, self.zoom - 1);
        let sides = [
            (Heading::North, (0, 0), (1, 0)),
            (Heading::West, (0, 0), (0, 1)),
            (Heading::South, (0, last), (1, 0)),
            (Heading::East, (last, 0), (0, 1)),
        ];
        let mut knows_one = false;
        for (side, (x, y), (across, down)) in sides {
            let is_edge = !maze.contains(cell.step(side));
            if is_edge || maze.has_thin_walls() && (x, y) == (0, 0) {
                let is_known = chart.has_wall(cell, side);
                let is_there = is_edge || maze.is_fenced(cell, side);
                let inked =
                    (0..self.zoom).filter(|it| is_known || *it == 0 || is_there && it % 2 == 0);
                let first = self.top_left(cell).offset(x, y);
                inked.for_each(|it| screen.plot(first.offset(it * across, it * down)));
                knows_one |= is_known;
            }
        }
        let own = chart.colors.get(&cell).map(|&letter| color(letter));
        let goal = maze.is_goal(cell).then_some(GOAL);
        if let Some(attr) = goal.or(own).or(knows_one.then_some(theme::STRONG)) {
            self.tint(screen, cell, attr);
        }
        let is_free = self.seen.mouse.at.cell() != Some(cell);
        match chart.texts.get(&cell).map(|it| it.trim()) {
            Some(text) if is_free && !text.is_empty() => self.draw_text(screen, cell, text),
            _ if is_free && goal.is_some() && self.zoom == 16 => {
                screen.stamp(self.top_left(cell), "cheese", false);
            }
            _ => {}
        }
    }

    /// A number is shown only if all of it stays clear of the walls. A large cell has room for two
    /// letters too.
    fn draw_text(&self, screen: &mut Screen, cell: Pos, text: &str) {
        let (middle, room) = (self.middle(cell), (self.zoom - 4) / TINY_WIDTH);
        if text.bytes().all(|it| it.is_ascii_digit()) {
            if shell::width(text) <= room {
                shell::tiny(screen, middle.offset(1, -2), text);
            }
        } else if self.zoom == 16 && text.len() <= 2 {
            let at = middle.cell().offset(1 - shell::width(text), 0);
            for (letter, column) in text.chars().zip(0..) {
                let at = at.offset(column, 0);
                let (walls, attr) = (screen.tile(at), screen.attr(at));
                screen.put(at, letter, attr);
                let mut both = screen.tile(at);
                both.iter_mut()
                    .zip(walls)
                    .for_each(|(row, wall)| *row |= wall);
                screen.set_tile(at, both, attr);
            }
        }
    }

    fn draw_best_run(&self, screen: &mut Screen) {
        let run = &self.seen.mouse.best_run;
        let cells = run.iter().filter_map(|spot| spot.cell());
        cells.for_each(|cell| self.tint(screen, cell, BEST_RUN));
        // Four of the smallest cells share a colour, and blocks may be passed at their corners.
        if self.zoom < 8 || !self.maze.has_thin_walls() {
            for pair in run.windows(2) {
                let (from, to) = (self.point(pair[0]), self.point(pair[1]));
                if self.shows(from) && self.shows(to) {
                    screen.line(from, to);
                }
            }
        }
    }

    /// An arrowhead.
    fn draw_mouse(&self, screen: &mut Screen) {
        let mouse = &self.seen.mouse;
        let (middle, (x, y)) = (self.point(mouse.at), mouse.heading.change());
        let reach = (self.zoom / 4).max(1);
        let tip = middle.offset(x * reach, y * reach);
        let tail = if mouse.heading.is_diagonal() {
            0
        } else {
            reach
        };
        for across in -reach..=reach {
            screen.line(
                tip,
                middle.offset(-x * tail - y * across, -y * tail + x * across),
            );
        }
        screen.line(tip, middle.offset(-x * reach, -y * reach));
        mouse
            .at
            .cell()
            .into_iter()
            .for_each(|cell| self.tint(screen, cell, MOUSE));
    }
}

/// The nearest of the Spectrum's colours to one of mms's, whose capitals are dark. Bright red is
/// kept for the best run.
fn color(letter: char) -> Attr {
    let (ink, paper) = match letter.to_ascii_lowercase() {
        'b' => (Color::White, Color::Blue),
        'r' => (Color::White, Color::Red),
        'v' => (Color::White, Color::Magenta),
        'g' => (Color::Black, Color::Green),
        'c' => (Color::Black, Color::Cyan),
        'y' | 'o' => (Color::Black, Color::Yellow),
        'w' | 'a' => (Color::Black, Color::White),
        _ => return theme::STRONG,
    };
    let attr = Attr::new(ink, paper);
    if "bcw".contains(letter) {
        attr.bright()
    } else {
        attr
    }
}
