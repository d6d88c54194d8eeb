//! A picture in full colour, and changing its size. A new pixel is the mean of what it covers.

use super::{BLACK, HEIGHT, WIDTH};
use crate::picture::Rgb;

/// A picture is reduced as it is read, but not to less than this on its shorter side.
const KEPT_SIDE: usize = 384;

pub(super) struct Bitmap {
    width: usize,
    pub(super) pixels: Vec<Rgb>,
}

impl Bitmap {
    fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// `change` is given each pixel, and a way to look at the one so far across and down from it.
    pub(super) fn map_around(
        &self,
        mut change: impl FnMut(Rgb, &dyn Fn(isize, isize) -> Rgb) -> Rgb,
    ) -> Self {
        let (width, height) = (self.width, self.height());
        let changed = |(at, &pixel): (usize, &Rgb)| {
            change(pixel, &|across, down| {
                let x = (at % width).saturating_add_signed(across).min(width - 1);
                let y = (at / width).saturating_add_signed(down).min(height - 1);
                self.pixels[y * width + x]
            })
        };
        let pixels = self.pixels.iter().enumerate().map(changed).collect();
        Self { width, pixels }
    }

    /// How many of its own pixels that is, when it is shown whole.
    pub(super) fn two_screen_pixels(&self) -> isize {
        (2 * self.width)
            .div_ceil(WIDTH)
            .max((2 * self.height()).div_ceil(HEIGHT)) as isize
    }

    /// The colour of most of its edge, as a logo or a cartoon has and a photograph has not.
    pub(super) fn ground(&self) -> Option<Rgb> {
        let rows = || self.pixels.chunks(self.width);
        let sides = rows().flat_map(|row| [row[0], row[self.width - 1]]);
        let ends = rows().take(1).chain(rows().next_back()).flatten().copied();
        let mut edge: Vec<Rgb> = sides.chain(ends).collect();
        edge.sort_unstable();
        let middle = edge[edge.len() / 2];
        let is_near = |pixel: &&Rgb| (0..3).all(|at| pixel[at].abs_diff(middle[at]) <= 8);
        (3 * edge.iter().filter(is_near).count() >= 2 * edge.len()).then_some(middle)
    }

    /// The size of the screen, with this picture in the middle of the `room` at its top. The
    /// margins are black, unless the original has a ground to go on with.
    pub(super) fn fitted(&self, room: [usize; 2], fills: bool, has_ground: bool) -> Self {
        let (size, ground) = (
            [self.width, self.height()],
            self.ground().filter(|_| has_ground),
        );
        let is_wider = size[0] * room[1] > size[1] * room[0];
        let axis = usize::from(is_wider == fills);
        let (mut scaled, mut starts) = ([0; 2], [0; 2]);
        for at in 0..2 {
            let length = (size[at] * room[axis] + size[axis] / 2) / size[axis];
            // Where the picture has an edge, a cell that it shared with the margin would clash.
            let step = if ground.is_none() && length >= 96 {
                8
            } else {
                1
            };
            scaled[at] = ((length + step / 2) / step * step).max(1);
            let spare = room[at] as i64 - scaled[at] as i64;
            // Heads are near the top, so less is cropped there.
            let parts = if at == 1 && spare < 0 { 4 } else { 2 };
            starts[at] = spare / parts / step as i64 * step as i64;
        }
        let covered = |at: usize, place: usize| {
            let place = usize::try_from(place as i64 - starts[at]).ok();
            let place = place.filter(|&it| it < scaled[at]);
            place.map_or(Vec::new(), |it| shares(it, scaled[at], size[at]))
        };
        let columns: Vec<_> = (0..WIDTH).map(|x| covered(0, x)).collect();
        let mut pixels = Vec::with_capacity(WIDTH * HEIGHT);
        for y in 0..HEIGHT {
            let rows = if y < room[1] {
                covered(1, y)
            } else {
                Vec::new()
            };
            pixels.extend(columns.iter().map(|columns| {
                let mean = self.mean(columns, &rows);
                mean.or(ground).unwrap_or(BLACK)
            }));
        }
        Self {
            width: WIDTH,
            pixels,
        }
    }

    fn mean(&self, columns: &[(usize, u64)], rows: &[(usize, u64)]) -> Option<Rgb> {
        let mut sum = Sum::default();
        for (y, down) in rows {
            for (x, across) in columns {
                sum.add(self.pixels[y * self.width + x], down * across);
            }
        }
        sum.mean()
    }
}

/// The old pixels under one of the new, each with how much of it is there.
fn shares(place: usize, new: usize, old: usize) -> Vec<(usize, u64)> {
    let [place, new, old] = [place, new, old].map(|it| it as u64);
    let (start, end) = (place * old, (place + 1) * old);
    let share = |at: u64| (at as usize, end.min((at + 1) * new) - start.max(at * new));
    (start / new..end.div_ceil(new)).map(share).collect()
}

#[derive(Clone, Copy, Default)]
struct Sum {
    channels: [u64; 3],
    weight: u64,
}

impl Sum {
    fn add(&mut self, pixel: Rgb, weight: u64) {
        (0..3).for_each(|at| self.channels[at] += u64::from(pixel[at]) * weight);
        self.weight += weight;
    }

    fn mean(self) -> Option<Rgb> {
        let mean = |sum: u64| ((sum + self.weight / 2) / self.weight) as u8;
        (self.weight > 0).then(|| self.channels.map(mean))
    }
}

/// Makes a [`Bitmap`] of rows as they come, so that a large picture is never held whole.
pub(super) struct Reducer {
    factor: usize,
    sums: Vec<Sum>,
    rows: usize,
    pixels: Vec<Rgb>,
}

impl Reducer {
    pub(super) fn new(shorter_side: usize) -> Self {
        Self {
            factor: (shorter_side / KEPT_SIDE).max(1),
            sums: Vec::new(),
            rows: 0,
            pixels: Vec::new(),
        }
    }

    pub(super) fn push(&mut self, row: &[Rgb]) {
        self.sums
            .resize(row.len().div_ceil(self.factor), Sum::default());
        for (sum, pixels) in self.sums.iter_mut().zip(row.chunks(self.factor)) {
            pixels.iter().for_each(|&pixel| sum.add(pixel, 1));
        }
        self.rows += 1;
        if self.rows.is_multiple_of(self.factor) {
            self.end_row();
        }
    }

    fn end_row(&mut self) {
        let sums = self.sums.iter_mut().map(std::mem::take);
        self.pixels.extend(sums.filter_map(Sum::mean));
    }

    pub(super) fn finish(mut self) -> Bitmap {
        self.end_row();
        Bitmap {
            width: self.sums.len(),
            pixels: self.pixels,
        }
    }
}
