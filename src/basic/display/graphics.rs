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
        self.write(COORDS, &[x as u8, y as u8]);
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

    fn draw_to(&mut self, x: f64, y: f64) -> Outcome<u32> {
        let (from_x, from_y) = self.pen();
        self.draw(
            Number::nearest(x - f64::from(from_x))?,
            Number::nearest(y - f64::from(from_y))?,
        )
    }

    /// An arc is drawn as chords, each the last one turned a little.
    pub(in crate::basic) fn arc(
        &mut self,
        across: Number,
        up: Number,
        angle: Number,
    ) -> Outcome<u32> {
        let (x, y, half_sine) = (across.value(), up.value(), sine(angle.value() / 2.0)?);
        let diameter = (x.abs() + y.abs()) / half_sine.abs();
        if half_sine == 0.0 || diameter < 1.0 {
            return self.draw(across, up);
        }
        let count = chords(angle.value(), diameter);
        let turn = angle.value() / f64::from(count);
        let scale = sine(turn / 2.0)? / half_sine;
        let first = turned((x * scale, y * scale), (turn - angle.value()) / 2.0)?;
        let from = (f64::from(self.pen().0), f64::from(self.pen().1));
        self.polygon(from, first, turn, count, (from.0 + x, from.1 + y))
    }

    pub(in crate::basic) fn circle(
        &mut self,
        x: Number,
        y: Number,
        radius: Number,
    ) -> Outcome<u32> {
        let (radius, whole_turn) = (radius.value().abs(), 2.0 * Number::pi().value());
        let count = chords(whole_turn, radius);
        let turn = whole_turn / f64::from(count);
        let half = radius * sine(turn / 2.0)?;
        if radius < 1.0 || half < 0.5 {
            return self.plot(x.rounded(255)?.abs(), y.rounded(255)?.abs());
        }
        let from = (x.value() + radius, y.value() - half);
        self.write(
            COORDS,
            &[
                Number::nearest(from.0)?.to_u8()?,
                Number::nearest(from.1)?.to_u8()?,
            ],
        );
        self.polygon(from, (0.0, 2.0 * half), turn, count, from)
    }

    fn polygon(
        &mut self,
        mut at: (f64, f64),
        mut side: (f64, f64),
        turn: f64,
        count: u8,
        end: (f64, f64),
    ) -> Outcome<u32> {
        let mut time = u32::from(count) * timing::CHORD;
        for _ in 1..count {
            at = (at.0 + side.0, at.1 + side.1);
            time += self.draw_to(at.0, at.1)?;
            side = turned(side, turn)?;
        }
        Ok(time + self.draw_to(end.0, end.1)?)
    }
}

/// More for a larger curve, in fours.
fn chords(angle: f64, size: f64) -> u8 {
    let wanted = (angle.abs() * size.sqrt() / 2.0 + 0.5) as u8;
    (wanted & !3).saturating_add(4).min(252)
}

fn sine(angle: f64) -> Outcome<f64> {
    Ok(Number::nearest(angle)?.sin()?.value())
}

fn turned((x, y): (f64, f64), angle: f64) -> Outcome<(f64, f64)> {
    let (sine, cosine) = (sine(angle)?, Number::nearest(angle)?.cos()?.value());
    Ok((x * cosine - y * sine, x * sine + y * cosine))
}
