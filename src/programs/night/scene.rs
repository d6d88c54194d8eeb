//! The maze by lantern light, with the mouse in the middle.
//!
//! Everything is ink on black, and the light is only the colour of that ink. So the maze can slide
//! a pixel at a time with no clash.

use crate::maze::Pos;
use crate::maze::run::{Cat, Phase, Run, Spot};
use crate::screen::{Area, Attr, Cell, Color, Point, Screen};

pub(super) const FIELD: Area = Area::new(0, 2, 32, 19);
/// The top left of the mouse.
const MIDDLE: Point = FIELD.at(15, 9).corner();
/// How far from the mouse, across and down, the cheese is still in view.
const FARTHEST: (i32, i32) = (4 * FIELD.width - 4, 4 * FIELD.height - 4);
const GLOOM: Attr = on_black(Color::Blue);

const fn on_black(ink: Color) -> Attr {
    Attr::new(ink, Color::Black)
}

/// The direction from the mouse to a pixel, along the axis on which it is farther.
pub(super) fn towards(point: Point) -> Option<(i32, i32)> {
    let (x, y) = (point.x - MIDDLE.x - 8, point.y - MIDDLE.y - 8);
    let change = if x.abs() > y.abs() {
        (x.signum(), 0)
    } else {
        (0, y.signum())
    };
    (FIELD.contains(point.cell()) && x.abs().max(y.abs()) > 8).then_some(change)
}

/// It spills over the field's edges, so it is drawn before what is around it.
pub(super) fn draw(screen: &mut Screen, run: &Run) {
    let (level, mouse) = (run.level(), run.mouse());
    let eye = mouse.spot();
    let place = |spot: Spot| MIDDLE.offset(spot.x - eye.x, spot.y - eye.y);
    let is_lit = |spot: Spot| spot.is_within(run.reach(), eye);

    for cell in FIELD.cells() {
        screen.set_attr(cell, light(cell, run));
    }
    let span = |middle: u32, most: u32, cells: u32| {
        middle.saturating_sub(most)..=(middle + most).min(cells + 1)
    };
    for row in span(mouse.cell.row, 6, level.maze.height()) {
        for column in span(mouse.cell.column, 9, level.maze.width()) {
            let pos = Pos::new(column, row);
            let sprite = match level.maze.is_wall(pos) {
                _ if !run.has_seen(pos) => continue,
                true => "wall",
                false if pos == level.maze.start() => "door",
                false if run.has_trodden(pos) => "visited",
                false => continue,
            };
            screen.stamp(place(Spot::of(pos)), sprite, false);
        }
    }
    for &crumb in run.crumbs().iter().filter(|&&crumb| run.has_seen(crumb)) {
        let corner = place(Spot::of(crumb)).offset(4, 4);
        figure(screen, corner, 8, ("crumb", false), Color::Cyan);
    }
    let cheese = place(Spot::of(level.cheese()));
    let (x, y) = (cheese.x - MIDDLE.x, cheese.y - MIDDLE.y);
    if x.abs() > FARTHEST.0 || y.abs() > FARTHEST.1 {
        point_to(screen, x, y);
    } else if !matches!(run.phase(), Phase::Won(_)) {
        figure(screen, cheese, 16, ("cheese", false), Color::Yellow);
    }
    for cat in run.cats() {
        let spot = cat.walker.spot();
        // The first cat is not in until it wakes.
        let is_out = cat.nap > 0 && spot == Spot::of(level.maze.start());
        if let Some(sprite) = cat_sprite(cat, is_lit(spot)).filter(|_| !is_out) {
            let sprite = (sprite, cat.walker.faces_west);
            figure(screen, place(spot), 16, sprite, Color::Green);
        }
    }
    if run.phase() != Phase::Caught {
        let is_striding = (eye.x + eye.y) / 4 % 2 == 1;
        let sprite = if is_striding { "mouse-stride" } else { "mouse" };
        figure(screen, MIDDLE, 16, (sprite, mouse.faces_west), Color::White);
    }
}

/// In the dark, a cat is its eyes, if they are open.
fn cat_sprite(cat: &Cat, is_lit: bool) -> Option<&'static str> {
    match (cat.nap, is_lit) {
        (0, true) => Some("cat"),
        (0, false) => Some("cat-eyes"),
        (_, true) => Some("cat-asleep"),
        (_, false) => None,
    }
}

fn light(cell: Cell, run: &Run) -> Attr {
    let (corner, middle) = (cell.corner().offset(-4, -4), MIDDLE);
    let squared = (corner.x - middle.x).pow(2) + (corner.y - middle.y).pow(2);
    match 100 * squared / run.reach().pow(2) {
        100.. => GLOOM,
        _ if run.phase() == Phase::OutOfTime => GLOOM,
        _ if matches!(run.phase(), Phase::Won(_)) => on_black(Color::Yellow).bright(),
        55.. => on_black(Color::Red).bright(),
        _ => on_black(Color::Yellow),
    }
}

/// A square sprite in a colour of its own, which the characters that its middle touches take.
fn figure(screen: &mut Screen, corner: Point, side: i32, sprite: (&str, bool), ink: Color) {
    screen.stamp(corner, sprite.0, sprite.1);
    let [first, last] = [2, side - 3].map(|inset| corner.offset(inset, inset).cell());
    let (columns, rows) = (last.column - first.column + 1, last.row - first.row + 1);
    let area = Area::new(first.column, first.row, columns, rows);
    screen.tint(area, on_black(ink).bright());
}

/// Cheese can be smelt: if it is off the field, a sign on the edge shows which way it lies.
fn point_to(screen: &mut Screen, x: i32, y: i32) {
    let (most_x, most_y) = FARTHEST;
    let is_aside = x.abs() * most_y > y.abs() * most_x;
    let (edge, arrow, inwards) = match (is_aside, x > 0, y > 0) {
        (true, true, _) => ((most_x, y * most_x / x), '▶', (-1, 0)),
        (true, false, _) => ((-most_x, y * most_x / -x), '◀', (1, 0)),
        (false, _, true) => ((x * most_y / y, most_y), '▼', (0, -1)),
        (false, _, false) => ((x * most_y / -y, -most_y), '▲', (0, 1)),
    };
    let cell = MIDDLE.offset(8 + edge.0, 8 + edge.1).cell();
    let attr = Attr::new(Color::Black, Color::Yellow).bright();
    screen.put(cell, arrow, attr);
    screen.put(cell.offset(inwards.0, inwards.1), '◭', attr);
}
