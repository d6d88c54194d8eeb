//! The picture in a window of any size. minifb's own scaling makes uneven pixels and misplaces
//! the pointer, so we enlarge by a whole factor, and map clicks back through the same numbers.

use crate::input::Pointer;
use crate::screen::{Frame, Point};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) width: usize,
    pub(super) height: usize,
}

impl Layout {
    pub(super) fn new((width, height): (usize, usize)) -> Self {
        Self {
            width: width.max(1),
            height: height.max(1),
        }
    }

    /// The picture's coordinate for one of the window's. Past the picture it is that of the
    /// nearest edge, which is how the border comes to fill the rest.
    fn source(self, at: usize, window: usize, picture: usize) -> usize {
        let factor = (self.width / Frame::WIDTH)
            .min(self.height / Frame::HEIGHT)
            .max(1);
        let margin = (window as isize - (picture * factor) as isize) / 2;
        (at.saturating_add_signed(-margin) / factor).min(picture - 1)
    }

    fn x(self, x: usize) -> usize {
        self.source(x, self.width, Frame::WIDTH)
    }

    fn y(self, y: usize) -> usize {
        self.source(y, self.height, Frame::HEIGHT)
    }

    /// Replaces `pixels` with the whole window's.
    pub(super) fn enlarge(self, frame: &Frame, pixels: &mut Vec<u32>) {
        let columns: Vec<usize> = (0..self.width).map(|x| self.x(x)).collect();
        pixels.clear();
        for y in 0..self.height {
            if y > 0 && self.y(y) == self.y(y - 1) {
                pixels.extend_from_within(pixels.len() - self.width..);
            } else {
                let line = &frame.pixels()[self.y(y) * Frame::WIDTH..][..Frame::WIDTH];
                pixels.extend(columns.iter().map(|&x| line[x]));
            }
        }
    }

    /// The pixel of the screen, or of its border, under the pointer.
    pub(super) fn point_at(self, (x, y): (f32, f32)) -> Option<Point> {
        let in_window =
            (0.0..self.width as f32).contains(&x) && (0.0..self.height as f32).contains(&y);
        let (corner, _) = Pointer::CORNERS;
        in_window.then(|| corner.offset(self.x(x as usize) as i32, self.y(y as usize) as i32))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screen::{Attr, Cell, Color, Screen};

    #[test]
    fn a_cell_is_square_and_is_clicked_where_it_is_drawn() {
        let mut screen = Screen::new();
        screen.set_attr((17, 11), Attr::new(Color::Black, Color::Red));
        let mut frame = Frame::new();
        frame.paint(&screen, false);
        for (size, factor) in [
            ((960, 720), 3),
            ((1100, 750), 3),
            ((641, 999), 2),
            ((200, 101), 1),
        ] {
            let (layout, mut pixels) = (Layout::new(size), Vec::new());
            layout.enlarge(&frame, &mut pixels);
            assert_eq!(pixels.len(), size.0 * size.1);
            for (place, &pixel) in pixels.iter().enumerate() {
                let at = layout.point_at(((place % size.0) as f32, (place / size.0) as f32));
                let color = if at.map(Point::cell) == Some(Cell::new(17, 11)) {
                    Color::Red
                } else {
                    Color::White
                };
                assert_eq!(pixel, color.rgb(false));
            }
            let red = pixels
                .iter()
                .filter(|&&pixel| pixel == Color::Red.rgb(false));
            assert_eq!(red.count(), 64 * factor * factor);
        }
    }
}
