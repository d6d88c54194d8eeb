//! Powers, logarithms and angles, from series of our own: a platform's differ in their last bits.

use std::f64::consts::{FRAC_PI_2, LN_2, PI, TAU};

use super::{Number, Outcome, Report, power_of_two};

impl Number {
    pub(crate) fn pi() -> Self {
        Self::nearest(PI).unwrap_or_default()
    }

    pub(crate) fn sin(self) -> Outcome<Self> {
        Self::nearest(sine(self.0))
    }

    pub(crate) fn cos(self) -> Outcome<Self> {
        Self::nearest(sine(self.0 + FRAC_PI_2))
    }

    pub(crate) fn tan(self) -> Outcome<Self> {
        self.sin()?.divide(self.cos()?)
    }

    pub(crate) fn atn(self) -> Outcome<Self> {
        // Two halvings bring any angle to where the series is quick.
        let halved = |x: f64| x / (1.0 + (1.0 + x * x).sqrt());
        let x = halved(halved(self.0));
        Self::nearest(4.0 * odd_series(x, -x * x))
    }

    pub(crate) fn asn(self) -> Outcome<Self> {
        let cosine = Self::ONE.subtract(self.multiply(self)?)?.sqr()?;
        let half = self.divide(cosine.add(Self::ONE)?)?.atn()?;
        half.add(half)
    }

    pub(crate) fn acs(self) -> Outcome<Self> {
        Self::nearest(FRAC_PI_2)?.subtract(self.asn()?)
    }

    pub(crate) fn ln(self) -> Outcome<Self> {
        if self.0 <= 0.0 {
            return Err(Report::InvalidArgument);
        }
        let exponent = self.parts().1 + 31;
        let mantissa = self.0 * power_of_two(-exponent);
        let x = (mantissa - 1.0) / (mantissa + 1.0);
        Self::nearest(2.0 * odd_series(x, x * x) + f64::from(exponent) * LN_2)
    }

    pub(crate) fn exp(self) -> Outcome<Self> {
        let twos = (self.0 / LN_2).floor().clamp(-200.0, 200.0);
        let x = (self.0 - twos * LN_2).clamp(0.0, 1.0);
        let sum = (1..20)
            .rev()
            .fold(1.0, |sum, n| 1.0 + sum * x / f64::from(n));
        Self::nearest(sum * power_of_two(twos as i32))
    }

    pub(crate) fn sqr(self) -> Outcome<Self> {
        self.power(Self(0.5))
    }

    pub(crate) fn power(self, exponent: Self) -> Outcome<Self> {
        match self.0 {
            0.0 if exponent.0 < 0.0 => Err(Report::NumberTooBig),
            0.0 => Ok(Self::from(exponent.0 == 0.0)),
            _ => self.ln()?.multiply(exponent)?.exp(),
        }
    }
}

fn sine(angle: f64) -> f64 {
    let x = angle - (angle / TAU).round() * TAU;
    x * (1..20).rev().fold(1.0, |sum, n| {
        1.0 - sum * x * x / f64::from(2 * n * (2 * n + 1))
    })
}

/// x + x·ratio/3 + x·ratio²/5 + ...
fn odd_series(x: f64, ratio: f64) -> f64 {
    x * (0..30)
        .rev()
        .fold(0.0, |sum, n| 1.0 / f64::from(2 * n + 1) + sum * ratio)
}
