//! Rectangles and circles, drawn row by row so that only the rows on the screen cost anything.

use super::{Point, Screen};

impl Screen {
    /// Draws a rectangle's outline in ink, between opposite corners, both included.
    pub fn rectangle(&mut self, from: impl Into<Point>, to: impl Into<Point>) {
        let (from, to) = (from.into(), to.into());
        for corner in [Point::new(from.x, to.y), Point::new(to.x, from.y)] {
            self.line(from, corner);
            self.line(corner, to);
        }
    }

    /// Fills a rectangle with ink, between opposite corners, both included.
    pub fn fill_rectangle(&mut self, from: impl Into<Point>, to: impl Into<Point>) {
        let (from, to) = (from.into(), to.into());
        for y in from.y.min(to.y).max(0)..=from.y.max(to.y).min(Self::HEIGHT - 1) {
            self.span(y, from.x.min(to.x).into(), from.x.max(to.x).into());
        }
    }

    /// Draws a circle's outline in ink. A radius of 0 is one pixel, and a negative one is nothing.
    pub fn circle(&mut self, centre: impl Into<Point>, radius: i32) {
        let centre = centre.into();
        let x = i64::from(centre.x);
        for (y, distance) in rows(centre, radius) {
            // The outline is what the next row out does not cover, and at least a pixel.
            let outer = reach(radius, distance);
            let inner = (reach(radius, distance + 1) + 1).min(outer);
            self.span(y, x - outer, x - inner);
            self.span(y, x + inner, x + outer);
        }
    }

    /// Fills a [circle](Self::circle) with ink, its outline included.
    pub fn fill_circle(&mut self, centre: impl Into<Point>, radius: i32) {
        let centre = centre.into();
        let x = i64::from(centre.x);
        for (y, distance) in rows(centre, radius) {
            let reach = reach(radius, distance);
            self.span(y, x - reach, x + reach);
        }
    }

    fn span(&mut self, y: i32, left: i64, right: i64) {
        for x in left.max(0)..=right.min((Self::WIDTH - 1).into()) {
            self.plot((x as i32, y));
        }
    }
}

/// A circle's rows on the screen, each with its distance from the centre.
fn rows(centre: Point, radius: i32) -> impl Iterator<Item = (i32, i64)> {
    (0..Screen::HEIGHT)
        .map(move |y| (y, i64::from(y.abs_diff(centre.y))))
        .filter(move |&(_, distance)| distance <= radius.into())
}

/// How far a circle reaches to each side at this distance from its centre, or -1 past its end.
/// The edge is half a pixel beyond the radius, which keeps small circles round.
fn reach(radius: i32, distance: i64) -> i64 {
    let radius = i64::from(radius);
    let square = radius * (radius + 1) - distance * distance;
    square.checked_isqrt().unwrap_or(-1)
}
