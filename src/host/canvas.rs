//! The window's pixels. Little of a picture changes from one frame to the next, so only the cells
//! that did are enlarged again, and only they need go to the display.

use std::ops::Range;

use super::layout::{Layout, Size};
use super::television::{dimmed, scanline, softened};
use crate::screen::Frame;

const CELL: usize = 8;

/// A rectangle of pixels.
pub(super) struct Patch {
    pub(super) columns: Range<usize>,
    pub(super) rows: Range<usize>,
}

pub(super) struct Canvas {
    layout: Layout,
    pixels: Vec<u32>,
    /// The 320x240 that the pixels show. A new canvas is black.
    small: Vec<u32>,
    is_television: bool,
    changes: Vec<Patch>,
}

impl Canvas {
    pub(super) fn new(size: Size) -> Self {
        let layout = Layout::new(size);
        let (width, height) = layout.size();
        Self {
            layout,
            pixels: vec![0; width * height],
            small: vec![0; Frame::WIDTH * Frame::HEIGHT],
            is_television: false,
            changes: Vec::new(),
        }
    }

    pub(super) fn layout(&self) -> Layout {
        self.layout
    }

    pub(super) fn size(&self) -> Size {
        self.layout.size()
    }

    pub(super) fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    pub(super) fn whole(&self) -> Patch {
        let (width, height) = self.size();
        let (columns, rows) = (0..width, 0..height);
        Patch { columns, rows }
    }

    /// What the last `paint` changed.
    pub(super) fn changes(&self) -> &[Patch] {
        &self.changes
    }

    /// Brings the pixels up to date with the window's size and look, and with the frame if that
    /// `is_new`.
    pub(super) fn paint(&mut self, size: Size, is_television: bool, frame: &Frame, is_new: bool) {
        self.changes.clear();
        let starts_over = (Layout::new(size), is_television) != (self.layout, self.is_television);
        if starts_over {
            *self = Self {
                is_television,
                ..Self::new(size)
            };
        }
        if is_new || starts_over {
            let soft = is_television.then(|| softened(frame));
            let small = soft.as_deref().unwrap_or(frame.pixels());
            for patch in differences(&self.small, small) {
                self.enlarge(small, patch);
            }
            self.small.copy_from_slice(small);
        }
        if starts_over {
            self.changes = vec![self.whole()];
        }
    }

    fn enlarge(&mut self, small: &[u32], source: Patch) {
        let (Layout { across, down }, (width, _)) = (self.layout, self.size());
        let columns = across.span(source.columns.clone());
        let rows = down.span(source.rows.clone());
        for y in source.rows {
            let lines = down.span(y..y + 1);
            let Some(first) = lines.clone().next().map(|line| line * width) else {
                continue;
            };
            let mut x = source.columns.start;
            let line = &small[y * Frame::WIDTH..][source.columns.clone()];
            for run in line.chunk_by(u32::eq) {
                self.pixels[first..][across.span(x..x + run.len())].fill(run[0]);
                x += run.len();
            }
            // The first line is copied to the others, so it is dimmed last.
            for line in lines.rev() {
                let (drawn, start) = (first + columns.start..first + columns.end, line * width);
                self.pixels.copy_within(drawn, start + columns.start);
                if self.is_television {
                    let light = scanline(down.place_in_pixel(line), down.factor);
                    let pixels = self.pixels[start..][columns.clone()].iter_mut();
                    pixels.for_each(|pixel| *pixel = dimmed(*pixel, light));
                }
            }
        }
        if !columns.is_empty() && !rows.is_empty() {
            self.changes.push(Patch { columns, rows });
        }
    }
}

/// Each run of cells in a row that are not the same in both.
fn differences(old: &[u32], new: &[u32]) -> Vec<Patch> {
    let mut patches = Vec::new();
    for top in (0..Frame::HEIGHT).step_by(CELL) {
        let mut differs = [false; Frame::WIDTH / CELL];
        for y in top..top + CELL {
            let [old, new] = [old, new].map(|it| &it[y * Frame::WIDTH..][..Frame::WIDTH]);
            if old != new {
                let cells = old.chunks_exact(CELL).zip(new.chunks_exact(CELL));
                for (differs, (old, new)) in differs.iter_mut().zip(cells) {
                    *differs |= old != new;
                }
            }
        }
        let mut left = 0;
        for run in differs.chunk_by(bool::eq) {
            let (columns, rows) = (left..left + run.len() * CELL, top..top + CELL);
            left = columns.end;
            patches.extend(run[0].then_some(Patch { columns, rows }));
        }
    }
    patches
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screen::{Attr, Cell, Color, Point, Screen};

    #[test]
    fn the_television_look_is_the_same_as_in_a_film() {
        let mut screen = Screen::new();
        let mut canvas = Canvas::new((960, 720));
        let mut television = crate::host::Television::new(3).unwrap();
        for text in ["glow", "bleed"] {
            screen.print((3, 3), text, Attr::new(Color::Yellow, Color::Blue));
            let frame = Frame::of(&screen, false);
            canvas.paint((960, 720), true, &frame, true);
            assert!(canvas.pixels() == television.show(&frame));
        }
    }

    #[test]
    fn a_cell_is_square_is_clicked_where_it_is_drawn_and_is_all_that_changes() {
        let mut screen = Screen::new();
        let blank = Frame::of(&screen, false);
        screen.set_attr((17, 11), Attr::new(Color::Black, Color::Red));
        let marked = Frame::of(&screen, false);
        let mut canvas = Canvas::new((1, 1));
        for (size, factor) in [
            ((960, 720), 3),
            ((1366, 700), 3),
            ((641, 999), 2),
            ((200, 101), 1),
        ] {
            canvas.paint(size, false, &blank, false);
            canvas.paint(size, false, &marked, true);
            assert_eq!(canvas.pixels().len(), size.0 * size.1);
            for (place, &pixel) in canvas.pixels().iter().enumerate() {
                let at = ((place % size.0) as i32, (place / size.0) as i32);
                let cell = canvas.layout().point_at(at).map(Point::cell);
                let is_marked = cell == Some(Cell::new(17, 11));
                let color = if is_marked { Color::Red } else { Color::White };
                assert_eq!(pixel, color.rgb(false));
            }
            let changes = canvas.changes().iter();
            let sides: Vec<_> = changes
                .map(|it| (it.columns.len(), it.rows.len()))
                .collect();
            assert_eq!(sides, [(8 * factor, 8 * factor)]);
        }
    }
}
