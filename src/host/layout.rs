//! The picture in a window of any size. minifb's own scaling makes uneven pixels and misplaces
//! the pointer, so we enlarge by a whole factor, and map clicks back through the same numbers.

use std::ops::Range;

use crate::input::Pointer;
use crate::screen::{Frame, Point, Screen};

/// A width and a height, in the desktop's pixels.
pub(super) type Size = (usize, usize);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) across: Axis,
    pub(super) down: Axis,
}

impl Layout {
    /// The screen is as large as fits, and the border has what is left. But the screen does not grow
    /// until the window has outgrown a whole picture, so 320x240 times any number shows just that.
    pub(super) fn new((width, height): Size) -> Self {
        let fits =
            (width / (Screen::COLUMNS as usize * 8)).min(height / (Screen::ROWS as usize * 8));
        let covers = (width.div_ceil(Frame::WIDTH)).max(height.div_ceil(Frame::HEIGHT));
        let axis = |window: usize, picture| Axis {
            window: window.max(1),
            picture,
            factor: fits.min(covers).max(1),
        };
        Self {
            across: axis(width, Frame::WIDTH),
            down: axis(height, Frame::HEIGHT),
        }
    }

    pub(super) fn size(self) -> Size {
        (self.across.window, self.down.window)
    }

    /// The pixel of the screen, or of its border, under the pointer.
    pub(super) fn point_at(self, (x, y): (i32, i32)) -> Option<Point> {
        let (corner, _) = Pointer::CORNERS;
        Some(corner.offset(self.across.source(x)?, self.down.source(y)?))
    }
}

/// The picture lies in the middle, and its outermost pixels stretch to fill the rest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Axis {
    window: usize,
    picture: usize,
    pub(super) factor: usize,
}

impl Axis {
    fn margin(self) -> isize {
        (self.window as isize - (self.picture * self.factor) as isize) / 2
    }

    /// The picture's coordinate for one of the window's.
    fn source(self, at: i32) -> Option<i32> {
        let at = usize::try_from(at).ok().filter(|&at| at < self.window)?;
        let source = at.saturating_add_signed(-self.margin()) / self.factor;
        Some(source.min(self.picture - 1) as i32)
    }

    /// Which of the `factor` pixels that show one of the picture's this is.
    pub(super) fn place_in_pixel(self, at: usize) -> usize {
        (at as isize - self.margin()).rem_euclid(self.factor as isize) as usize
    }

    /// The window's pixels that show these of the picture's.
    pub(super) fn span(self, source: Range<usize>) -> Range<usize> {
        let edge = |at: usize| match at {
            0 => 0,
            _ if at == self.picture => self.window,
            _ => ((at * self.factor).saturating_add_signed(self.margin())).min(self.window),
        };
        edge(source.start)..edge(source.end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_border_gives_way_but_a_whole_picture_stays_whole() {
        let factor = |size| Layout::new(size).across.factor;
        let sizes = [(1366, 700), (1920, 1080), (768, 576), (767, 576), (0, 0)];
        assert_eq!(sizes.map(factor), [3, 5, 3, 2, 1]);
        assert!((1..=12).all(|scale| factor((320 * scale, 240 * scale)) == scale));
    }
}
