//! Powers, logarithms and angles. Each brings its argument into the range of a series.
//!
//! Every step is taken in five bytes, and their order matters: it decides the last bit, and with
//! it whether `2^3=8`.

use std::f64::consts::{FRAC_PI_2, LN_2, LOG2_E, PI, TAU};

use super::{Number, Outcome, Report, UNITS, series};

const RIGHT_ANGLE: Number = Number::constant(FRAC_PI_2);

impl Number {
    pub(crate) fn pi() -> Self {
        Self::constant(PI)
    }

    pub(crate) fn doubled(self) -> Outcome<Self> {
        self.add(self)
    }

    /// 2x² - 1, which spreads the square of -1..1 over -1..1.
    pub(crate) fn spread_square(self) -> Outcome<Self> {
        self.multiply(self)?.doubled()?.subtract(Self::ONE)
    }

    pub(crate) fn is_below_one(self) -> bool {
        self.abs().value() < 1.0
    }

    /// The angle from -1 to 1 right angles that has the same sine, and whether it faces backwards.
    fn folded(self) -> Outcome<(Self, bool)> {
        let turns = self.multiply(Self::constant(1.0 / TAU))?;
        let part = turns.subtract(turns.add(Self::HALF)?.floor())?;
        let angle = part.doubled()?.doubled()?;
        let excess = angle.abs().subtract(Self::ONE)?;
        if excess.value() <= 0.0 {
            return Ok((angle, false));
        }
        let short = excess.subtract(Self::ONE)?;
        Ok((short.negated_if(!angle.is_negative()), true))
    }

    fn negated_if(self, condition: bool) -> Self {
        if condition { self.negated() } else { self }
    }

    fn sine_of_right_angles(self) -> Outcome<Self> {
        self.multiply(series::sum(&series::SINE, self.spread_square()?)?)
    }

    pub(crate) fn sin(self) -> Outcome<Self> {
        self.folded()?.0.sine_of_right_angles()
    }

    pub(crate) fn cos(self) -> Outcome<Self> {
        let (angle, backwards) = self.folded()?;
        let complement = angle.abs().subtract(Self::ONE)?;
        complement.negated_if(!backwards).sine_of_right_angles()
    }

    pub(crate) fn tan(self) -> Outcome<Self> {
        self.sin()?.divide(self.cos()?)
    }

    pub(crate) fn atn(self) -> Outcome<Self> {
        let (from, slope) = if self.is_below_one() {
            (Self::ZERO, self)
        } else {
            let upright = RIGHT_ANGLE.negated_if(self.is_negative());
            (upright, Self::short(-1).divide(self)?)
        };
        let ratio = series::sum(&series::ARCTANGENT, slope.spread_square()?)?;
        from.add(slope.multiply(ratio)?)
    }

    /// By the tangent of half the angle.
    pub(crate) fn asn(self) -> Outcome<Self> {
        let cosine = self.multiply(self)?.subtract(Self::ONE)?.negated().sqr()?;
        self.divide(cosine.add(Self::ONE)?)?.atn()?.doubled()
    }

    pub(crate) fn acs(self) -> Outcome<Self> {
        Ok(self.asn()?.subtract(RIGHT_ANGLE)?.negated())
    }

    /// The number is taken as a power of two times a factor from 0.8 to 1.6.
    pub(crate) fn ln(self) -> Outcome<Self> {
        if self.value() <= 0.0 {
            return Err(Report::InvalidArgument);
        }
        let (mantissa, exponent) = self.parts();
        let (mut factor, mut twos) = (Self::floating(mantissa, UNITS - 32)?, exponent + 32 - UNITS);
        if factor.compare(Self::constant(0.8))?.is_le() {
            (factor, twos) = (factor.doubled()?, twos - 1);
        }
        let excess = factor.subtract(Self::HALF)?.subtract(Self::HALF)?;
        let spread = excess.multiply(Self::constant(2.5))?.subtract(Self::HALF)?;
        let rest = excess.multiply(series::sum(&series::LOGARITHM, spread)?)?;
        Self::from(twos).multiply(Self::constant(LN_2))?.add(rest)
    }

    pub(crate) fn exp(self) -> Outcome<Self> {
        let twos = self.multiply(Self::constant(LOG2_E))?;
        let whole = twos.floor();
        let spread = twos.subtract(whole)?.doubled()?.subtract(Self::ONE)?;
        let (mantissa, exponent) = series::sum(&series::POWER_OF_TWO, spread)?.parts();
        match exponent + whole.value().clamp(-256.0, 256.0) as i32 {
            ..=0 => Ok(Self::ZERO),
            exponent => Self::floating(mantissa, exponent),
        }
    }

    pub(crate) fn sqr(self) -> Outcome<Self> {
        self.power(Self::HALF)
    }

    pub(crate) fn power(self, exponent: Self) -> Outcome<Self> {
        if self.is_true() {
            self.ln()?.multiply(exponent)?.exp()
        } else if exponent.is_negative() {
            Err(Report::NumberTooBig)
        } else {
            Ok(Self::from(!exponent.is_true()))
        }
    }
}
