//! Drawing a maze. The path's cells, and nothing else on the board, have red paper.

use super::viewport::Viewport;
use crate::maze::{Heading, Maze, Moves, Pos};
use crate::screen::{Area, Attr, Color, Point, Screen};
use crate::shell;

const FLOOR: Attr = Attr::new(Color::Black, Color::White).bright();
pub(super) const BRICKS: Attr = Attr::new(Color::Blue, Color::Black).bright();
pub(super) const RING: Attr = Attr::new(Color::Blue, Color::Cyan);

/// What there is to see on a floor cell. A heading is the way it was entered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    Floor,
    /// Floor to draw on, whose cells can be told apart however small they are.
    Squared,
    Trail(Option<Heading>),
    DeadEnd,
    Frontier,
    /// The cell of the frontier whose turn it is.
    Next,
    Visited,
    Path(Option<Heading>),
}

impl Look {
    pub(super) fn attr(self) -> Attr {
        match self {
            Self::Floor | Self::Squared => FLOOR,
            Self::Trail(_) | Self::Visited => FLOOR.with_paper(Color::Yellow),
            Self::DeadEnd => Attr::new(Color::Black, Color::White),
            Self::Frontier => FLOOR.with_paper(Color::Green),
            Self::Next => FLOOR.with_paper(Color::Cyan),
            Self::Path(_) => FLOOR.with_paper(Color::Red),
        }
    }

    /// Its small glyph and its large sprite.
    pub(super) fn sign(self) -> Option<(char, &'static str)> {
        match self {
            Self::DeadEnd => Some(('×', "dead-end")),
            Self::Frontier | Self::Next => Some(('○', "frontier")),
            Self::Visited => Some(('∙', "visited")),
            Self::Floor | Self::Squared | Self::Trail(_) | Self::Path(_) => None,
        }
    }
}

/// What is written in a cell, in the place of its sign.
#[derive(Clone, Copy)]
pub(super) enum Label {
    Letter(char),
    Distance(u32),
}

/// The mouse, perhaps part of the way from its last cell.
#[derive(Clone, Copy)]
pub(super) struct Mouse {
    pub(super) at: Pos,
    /// The way it last moved.
    pub(super) heading: Heading,
    /// How many pixels it still has to go.
    pub(super) behind: i32,
}

impl Mouse {
    pub(super) fn resting(at: Pos) -> Self {
        Self {
            at,
            heading: Heading::East,
            behind: 0,
        }
    }
}

pub(super) struct Board<'a> {
    pub(super) maze: &'a Maze,
    pub(super) view: &'a Viewport,
    pub(super) mouse: Option<Mouse>,
}

impl Board<'_> {
    pub(super) fn draw(&self, screen: &mut Screen, look: impl Fn(Pos) -> Look) {
        self.draw_labelled(screen, look, |_| None);
    }

    pub(super) fn draw_labelled(
        &self,
        screen: &mut Screen,
        look: impl Fn(Pos) -> Look,
        label: impl Fn(Pos) -> Option<Label>,
    ) {
        let (maze, view) = (self.maze, self.view);
        if view.has_ring {
            let board = view.board;
            let ring = Area::new(
                board.column - 1,
                board.row - 1,
                board.width + 2,
                board.height + 2,
            );
            ring.cells().for_each(|cell| screen.put(cell, '▤', RING));
        }
        for pos in view.visible() {
            if maze.is_wall(pos) {
                self.tile(screen, pos, ('▤', "wall"), BRICKS)
            } else {
                self.floor(screen, pos, look(pos), label(pos))
            }
        }
        if view.zoom == 2 && maze.rule() == Moves::Eight {
            let walls = view.visible().filter(|&pos| maze.is_wall(pos));
            walls.for_each(|pos| self.cut_corners(screen, pos));
        }
        for pos in view.visible().filter(|&pos| !maze.is_wall(pos)) {
            if maze.has_thin_walls() {
                self.fences(screen, pos);
            } else if let Look::Trail(Some(heading)) | Look::Path(Some(heading)) = look(pos) {
                // Distances tell the order by themselves.
                if label(pos).is_none() {
                    self.thread(screen, pos.step(heading.opposite()), pos);
                }
            }
        }
        if let Some(mouse) = self
            .mouse
            .filter(|mouse| view.zoom == 2 && view.shows(mouse.at))
        {
            let (columns, rows) = mouse.heading.change();
            let corner = view.area_of(mouse.at).at(0, 0).corner();
            let sprite = if mouse.behind / 4 % 2 == 1 {
                "mouse-stride"
            } else {
                "mouse"
            };
            screen.stamp(
                corner.offset(-columns * mouse.behind, -rows * mouse.behind),
                sprite,
                columns < 0,
            );
        }
    }

    fn tile(&self, screen: &mut Screen, pos: Pos, (glyph, sprite): (char, &str), attr: Attr) {
        let corner = self.view.area_of(pos).at(0, 0);
        match self.view.zoom {
            1 => screen.put(corner, glyph, attr),
            _ => screen.sprite(corner, sprite, attr),
        }
    }

    /// Where the mouse can slip between two walls, their corners give way to a tunnel.
    fn cut_corners(&self, screen: &mut Screen, wall: Pos) {
        for heading in Heading::ALL.into_iter().filter(|it| it.is_diagonal()) {
            let (columns, rows) = heading.change();
            let is_free =
                |change| Heading::of(change).is_some_and(|it| !self.maze.is_wall(wall.step(it)));
            if is_free((columns, 0)) && is_free((0, rows)) {
                let cell = self.view.area_of(wall).at(columns.max(0), rows.max(0));
                let line = |down: usize| {
                    let cut = if rows < 0 { 7 - down } else { down };
                    if columns < 0 {
                        0xFF >> cut
                    } else {
                        0xFF << cut
                    }
                };
                screen.set_tile(cell, std::array::from_fn(line), FLOOR.with_ink(Color::Blue));
            }
        }
    }

    fn floor(&self, screen: &mut Screen, pos: Pos, look: Look, label: Option<Label>) {
        let label = label.filter(|&label| self.has_room(label, look));
        let (area, large) = (self.view.area_of(pos), self.view.zoom == 2);
        let is_bare_goal = matches!(look, Look::Floor | Look::Squared) && self.maze.is_goal(pos);
        let attr = if is_bare_goal {
            FLOOR.with_paper(Color::Yellow)
        } else {
            look.attr()
        };
        // White shows best on red, but thin walls share the ink, and look best black.
        let is_lit =
            matches!(look, Look::Path(_)) && (!self.maze.has_thin_walls() || self.has_mouse(pos));
        let attr = if is_lit {
            attr.with_ink(Color::White)
        } else {
            attr
        };
        screen.fill(area, attr);
        if self.has_mouse(pos) {
            if !large {
                screen.put(area.at(0, 0), '☺', attr);
            }
        } else if let (Some(label), None) = (label, self.end_sign(pos)) {
            self.write(screen, pos, label, attr);
        } else if let Some(sign) = self.end_sign(pos).or(look.sign()) {
            self.tile(screen, pos, sign, attr);
        }
        if look == Look::Squared
            && (large || self.end_sign(pos).is_none())
            && !self.maze.has_thin_walls()
        {
            let (corner, far) = (area.at(0, 0).corner(), 8 * self.view.zoom - 1);
            screen.line(corner, corner.offset(far, 0));
            screen.line(corner, corner.offset(0, far));
            if self.end_sign(pos).is_none() {
                screen.tint(area, attr.with_ink(Color::Cyan));
            }
        }
    }

    /// A cell has room for two digits. A bar under them stands for the hundreds.
    fn write(&self, screen: &mut Screen, pos: Pos, label: Label, attr: Attr) {
        let text = match label {
            Label::Letter(letter) => letter.to_string(),
            Label::Distance(moves @ ..100) => moves.to_string(),
            Label::Distance(moves) => format!("{:02}", moves % 100),
        };
        let (centre, width) = (self.view.centre_of(pos), shell::width(&text));
        if self.view.zoom == 2 {
            for (c, place) in text.chars().zip(0..) {
                let corner = centre.offset(8 * place - 4 * width, -4);
                screen.stamp(corner, &c.to_string(), false);
            }
        } else if let Label::Distance(moves) = label {
            // With no grid between them, it takes a chequer to keep the numbers apart.
            let is_dull = (pos.column + pos.row) % 2 == 1;
            let dull = Attr::new(attr.ink(), attr.paper());
            screen.set_attr(centre.cell(), if is_dull { dull } else { attr });
            shell::tiny(screen, centre.offset(2 - width, -3), &text);
            if moves >= 100 {
                screen.line(centre.offset(-2, 3), centre.offset(0, 3));
            }
        } else {
            screen.print(centre.cell(), &text, attr);
        }
    }

    /// Whether a label can be read here. Two digits would hide a small cell's thin walls, which is
    /// worth it only on the frontier.
    fn has_room(&self, label: Label, look: Look) -> bool {
        let is_cramped = self.view.zoom == 1 && self.maze.has_thin_walls();
        let is_wide = matches!(label, Label::Distance(10..));
        !(is_cramped && is_wide) || matches!(look, Look::Frontier | Look::Next)
    }

    fn has_mouse(&self, pos: Pos) -> bool {
        self.mouse.is_some_and(|mouse| mouse.at == pos)
    }

    fn end_sign(&self, pos: Pos) -> Option<(char, &'static str)> {
        if self.maze.is_goal(pos) {
            Some(('◭', "cheese"))
        } else {
            (pos == self.maze.start()).then_some(('⌂', "door"))
        }
    }

    /// Joins two cells' centres, which shows the order of a path that touches itself. It stops at
    /// the edge of a cell that has a picture in it.
    fn thread(&self, screen: &mut Screen, from: Pos, to: Pos) {
        let (a, b) = (self.view.centre_of(from), self.view.centre_of(to));
        let edge = Point::new(i32::midpoint(a.x, b.x), i32::midpoint(a.y, b.y));
        for (pos, centre) in [(from, a), (to, b)] {
            if self.view.shows(pos) && !self.has_mouse(pos) && self.end_sign(pos).is_none() {
                // The edge belongs to the cell to its right or below, so the other stops short of it.
                let end = edge.offset(-i32::from(edge.x > centre.x), -i32::from(edge.y > centre.y));
                screen.line(centre, end);
                if self.view.zoom == 2 {
                    // A large thread is two pixels thick.
                    let (x, y) = if edge.x == centre.x { (1, 0) } else { (0, 1) };
                    let end = if end.offset(x, y).cell() == end.cell() {
                        end.offset(x, y)
                    } else {
                        end
                    };
                    screen.line(centre.offset(x, y), end);
                }
            }
        }
    }

    /// Each cell draws its own side of a thin wall, so that a wall is two pixels thick.
    fn fences(&self, screen: &mut Screen, pos: Pos) {
        let corner = self.view.area_of(pos).at(0, 0).corner();
        let far = 8 * self.view.zoom - 1;
        let sides = [
            (Heading::North, (0, 0), (far, 0)),
            (Heading::East, (far, 0), (far, far)),
            (Heading::South, (0, far), (far, far)),
            (Heading::West, (0, 0), (0, far)),
        ];
        for (side, from, to) in sides {
            let (from, to) = (corner.offset(from.0, from.1), corner.offset(to.0, to.1));
            if self.maze.is_fenced(pos, side) || self.maze.is_wall(pos.step(side)) {
                screen.line(from, to);
            }
            screen.plot(from);
            screen.plot(to);
        }
    }
}
