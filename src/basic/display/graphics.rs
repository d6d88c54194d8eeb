//! `PLOT`, `DRAW` and `CIRCLE`, on the 256x176 pixels above the lower screen. Each returns its time.

use super::colours::{INVERSE, OVER};
use super::pixels;
use crate::basic::memory::{COORDS, Memory, P_FLAG};
use crate::basic::number::Number;
use crate::basic::report::Report;
use crate::basic::{Outcome, timing};

const TOP: i32 = 175;

/// A pixel's column, row and line, and its bit.
fn locate(x: i32, y: i32) -> Outcome<(u8, u8, u8, u8)> {
    let (x, y) = u8::try_from(x)
        .ok()
        .zip(u8::try_from(TOP - y).ok().filter(|_| y >= 0))
        .ok_or(Report::IntegerOutOfRange)?;
    Ok((x / 8, y / 8, y % 8, 0x80 >> (x % 8)))
}

impl Memory {
    pub(in crate::basic) fn point(&self, x: i32, y: i32) -> Outcome<bool> {
        let (column, row, line, bit) = locate(x, y)?;
        Ok(self[pixels(column, row, line)] & bit != 0)
    }

    pub(in crate::basic) fn plot(&mut self, x: i32, y: i32) -> Outcome<u32> {
        let (column, row, line, bit) = locate(x, y)?;
        let (address, flags) = (pixels(column, row, line), self[P_FLAG]);
        self[address] &= if flags & OVER == 0 { !bit } else { 0xFF };
        self[address] ^= if flags & INVERSE == 0 { bit } else { 0 };
        self.colour_cell(column, row);
        (self[COORDS], self[COORDS + 1]) = (x as u8, y as u8);
        Ok(timing::PIXEL)
    }

    fn pen(&self) -> (i32, i32) {
        (self[COORDS].into(), self[COORDS + 1].into())
    }

    pub(in crate::basic) fn draw(&mut self, across: Number, up: Number) -> Outcome<u32> {
        let (across, up) = (across.rounded(255)?, up.rounded(255)?);
        let (long, short) = (across.abs().max(up.abs()), across.abs().min(up.abs()));
        let straight = if across.abs() >= up.abs() {
            (across.signum(), 0)
        } else {
            (0, up.signum())
        };
        let mut error = long / 2;
        for _ in 0..long {
            error += short;
            let step = if error >= long {
                (across.signum(), up.signum())
            } else {
                straight
            };
            error %= long;
            self.plot(self.pen().0 + step.0, self.pen().1 + step.1)?;
        }
        Ok(long as u32 * timing::PIXEL)
    }

    fn draw_to(&mut self, (x, y): Pair) -> Outcome<u32> {
        let (from_x, from_y) = self.pen();
        self.draw(x.subtract(from_x.into())?, y.subtract(from_y.into())?)
    }

    /// An arc too small or too flat to have chords is a line.
    pub(in crate::basic) fn arc(
        &mut self,
        across: Number,
        up: Number,
        angle: Number,
    ) -> Outcome<u32> {
        let half_sine = angle.multiply(Number::HALF)?.sin()?;
        if !half_sine.is_true() {
            return self.draw(across, up);
        }
        let diameter = blocks((across, up))?.divide(half_sine)?.abs();
        if diameter.is_below_one() {
            return self.draw(across, up);
        }
        let chords = Chords::new(angle, diameter)?;
        // The first chord is the whole line, shortened and swung outwards.
        let scale = chords.half_sine.divide(half_sine)?;
        let swing = angle.subtract(chords.turn)?.multiply(Number::HALF)?;
        let shortened = (up.multiply(scale)?, across.multiply(scale)?);
        let (y, x) = turned(shortened, swing.sin()?, swing.cos()?)?;
        if blocks((x, y))?.is_below_one() {
            return self.draw(across, up);
        }
        let from = (self.pen().0.into(), self.pen().1.into());
        self.polygon(from, (x, y), &chords, moved(from, (across, up))?)
    }

    /// A circle starts at the foot of its right side. One too small to have sides is a dot.
    pub(in crate::basic) fn circle(
        &mut self,
        x: Number,
        y: Number,
        radius: Number,
    ) -> Outcome<u32> {
        let radius = radius.abs();
        if !radius.is_below_one() {
            let chords = Chords::new(Number::pi().doubled()?, radius)?;
            let half = radius.multiply(chords.half_sine)?;
            if half.value() >= 0.5 {
                let from = (x.add(radius)?, y.subtract(half)?);
                self.write(COORDS, &[from.0.to_u8()?, from.1.to_u8()?]);
                return self.polygon(from, (Number::ZERO, half.doubled()?), &chords, from);
            }
        }
        self.plot(x.rounded(255)?.abs(), y.rounded(255)?.abs())
    }

    /// The corners are kept unrounded, and the last side goes to the end, wherever they have led.
    fn polygon(
        &mut self,
        mut at: Pair,
        mut side: Pair,
        chords: &Chords,
        end: Pair,
    ) -> Outcome<u32> {
        let sine = chords.turn.sin()?;
        let cosine = chords.half_sine.spread_square()?.negated();
        let mut time = u32::from(chords.count) * timing::CHORD;
        for _ in 1..chords.count {
            at = moved(at, side)?;
            time += self.draw_to(at)?;
            side = turned(side, sine, cosine)?;
        }
        Ok(time + self.draw_to(end)?)
    }
}

/// Across and up. Curves are worked out in five bytes, whose roundings decide pixels.
type Pair = (Number, Number);

/// The straight pieces that a curve is drawn as, each the last one turned a little.
struct Chords {
    count: u8,
    turn: Number,
    /// The sine of half the turn.
    half_sine: Number,
}

impl Chords {
    /// More for a larger curve, in fours, up to 252. So a huge angle makes a star.
    fn new(angle: Number, size: Number) -> Outcome<Self> {
        let wanted = angle.divide(Number::from(2).divide(size.sqr()?)?)?.abs();
        let count = (wanted.to_u8().unwrap_or(u8::MAX) & !3).min(248) + 4;
        let turn = angle.divide(count.into())?;
        let half_sine = turn.multiply(Number::HALF)?.sin()?;
        Ok(Self {
            count,
            turn,
            half_sine,
        })
    }
}

/// A length as one walks it in a town: across, then up.
fn blocks((x, y): Pair) -> Outcome<Number> {
    x.abs().add(y.abs())
}

fn moved((x, y): Pair, (across, up): Pair) -> Outcome<Pair> {
    Ok((x.add(across)?, y.add(up)?))
}

fn turned((x, y): Pair, sine: Number, cosine: Number) -> Outcome<Pair> {
    Ok((
        x.multiply(cosine)?.subtract(y.multiply(sine)?)?,
        x.multiply(sine)?.add(y.multiply(cosine)?)?,
    ))
}
