//! A shell in the air.

use crate::screen::{Area, Color, Point, Screen};

/// How far along its way a shell is.
#[derive(Clone, Copy)]
pub(super) struct Flight {
    pub(super) age: u32,
    pub(super) ticks: u32,
}

impl Flight {
    /// Where the shell is, on an arc that rises so many pixels over the straight line.
    pub(super) fn along(self, from: Point, to: Point, height: i32) -> Point {
        let (age, ticks) = (self.age as i32, self.ticks as i32);
        let lift = 4 * height * age * (ticks - age) / (ticks * ticks);
        from.offset(
            (to.x - from.x) * age / ticks,
            (to.y - from.y) * age / ticks - lift,
        )
    }

    /// Draws it over the boards, largest where it is highest, with a trail. It stays under `ceiling`.
    pub(super) fn draw_from_above(self, screen: &mut Screen, from: Point, to: Point, ceiling: i32) {
        const ARC_HEIGHT: i32 = 28;
        const TRAIL: u32 = 3;
        for behind in (0..=TRAIL.min(2 * self.age)).rev() {
            let then = Self {
                age: 2 * self.age - behind,
                ticks: 2 * self.ticks,
            };
            let height = -then.along(Point::new(0, 0), Point::new(0, 0), ARC_HEIGHT).y;
            let radius = if behind == 0 { 2 + height / 8 } else { 1 };
            let Point { x, y } = then.along(from, to, ARC_HEIGHT);
            draw_ball(screen, Point::new(x, y.max(ceiling + radius)), radius);
        }
    }
}

fn draw_ball(screen: &mut Screen, centre: Point, radius: i32) {
    let [first, last] = [-radius, radius].map(|reach| centre.offset(reach, reach).cell());
    let (width, height) = (last.column - first.column + 1, last.row - first.row + 1);
    for cell in Area::new(first.column, first.row, width, height).cells() {
        let attr = screen.attr(cell);
        if attr.paper() == Color::Blue {
            screen.set_tile(cell, screen.tile(cell), attr.with_ink(Color::Yellow));
        }
    }
    screen.fill_circle(centre, radius);
}
