//! Numbers from digits, and back.

use std::f64::consts::LOG10_2;
use std::fmt;

use super::{Number, Outcome, UNITS, shifted};

const TEN: Number = Number::short(10);
const LEAST_OF_EIGHT: i64 = 10_000_000;

impl Number {
    /// Reads digits, a point and an exponent a digit at a time, as a Spectrum does, and returns how
    /// many bytes they were. None if there is no number here.
    pub(crate) fn read(text: &[u8]) -> Option<(Outcome<Self>, usize)> {
        let digits = |from: usize| {
            let rest = text.get(from..).unwrap_or_default();
            &rest[..rest.iter().take_while(|byte| byte.is_ascii_digit()).count()]
        };
        let whole = digits(0);
        let has_point = text.get(whole.len()) == Some(&b'.');
        let fraction = if has_point {
            digits(whole.len() + 1)
        } else {
            &[]
        };
        let (mut length, mut exponent) = (whole.len() + usize::from(has_point) + fraction.len(), 0);
        if let Some(b'e' | b'E') = text.get(length) {
            let sign = text
                .get(length + 1)
                .filter(|sign| matches!(sign, b'+' | b'-'));
            let power = Some(digits(length + 1 + usize::from(sign.is_some())))
                .filter(|it| !it.is_empty())?;
            let size = power.iter().fold(0, |size, digit| {
                (size * 10 + i32::from(digit - b'0')).min(999)
            });
            exponent = if sign == Some(&b'-') { -size } else { size };
            length += 1 + usize::from(sign.is_some()) + power.len();
        }
        (whole.len() + fraction.len() > 0)
            .then(|| (Self::of_digits(whole, fraction, exponent), length))
    }

    fn of_digits(whole: &[u8], fraction: &[u8], exponent: i32) -> Outcome<Self> {
        let (mut sum, mut unit) = (Self::ZERO, Self::ONE);
        for digit in whole {
            sum = sum.multiply(TEN)?.add(Self::from(digit - b'0'))?;
        }
        for digit in fraction {
            unit = unit.divide(TEN)?;
            sum = sum.add(Self::from(digit - b'0').multiply(unit)?)?;
        }
        sum.times_ten_to(exponent)
    }

    /// By 10, 100, 10000 and so on in turn, each with its rounding.
    fn times_ten_to(mut self, exponent: i32) -> Outcome<Self> {
        let (mut bits, mut power) = (exponent.unsigned_abs(), TEN);
        while bits > 0 {
            if bits & 1 == 1 {
                self = if exponent < 0 {
                    self.divide(power)?
                } else {
                    self.multiply(power)?
                };
            }
            bits >>= 1;
            if bits > 0 {
                power = power.multiply(power)?;
            }
        }
        Ok(self)
    }

    /// How many bits stand before its point, or less how many zeros after it.
    fn whole_bits(self) -> i32 {
        self.parts().1 + 32 - UNITS
    }

    /// The eight digits of a positive number, and the power of ten that the first one counts.
    ///
    /// What is very large, or below 1, is first scaled in five bytes, so the last digit is not
    /// always the nearest.
    fn digits(self) -> Outcome<(i64, i32)> {
        let tens = |bits: i32| (f64::from(bits) * LOG10_2).floor() as i32;
        let (scaled, scale) = match self.whole_bits() {
            bits @ 28.. => {
                let scale = tens(bits) - 7;
                let (digits, first) = self.floor().times_ten_to(-scale)?.digits()?;
                return Ok((digits, first + scale));
            }
            bits @ ..=0 => {
                let scale = tens(bits + 2).abs();
                (self.times_ten_to(scale)?, scale)
            }
            _ => (self, 0),
        };
        // From here on it has 32 bits after the point.
        let mut fixed = match scaled.whole_bits() {
            bits @ 0.. => scaled.parts().0 << bits,
            bits => shifted(scaled.parts().0, -bits),
        };
        let mut first = 7 - scale;
        if fixed >> 32 >= 10 * LEAST_OF_EIGHT {
            (fixed, first) = (fixed / 10, first + 1);
        }
        while fixed >> 32 < LEAST_OF_EIGHT {
            (fixed, first) = (fixed * 10, first - 1);
        }
        let digits = shifted(fixed, 32);
        Ok((digits, first + i32::from(digits == 10 * LEAST_OF_EIGHT)))
    }
}

/// Eight digits at most, with an exponent outside 0.00001 to 99999999.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.small() {
            Some(-0x1_0000) => return f.write_str("-1E-38"),
            Some(whole) => return write!(f, "{whole}"),
            None => {}
        }
        let (digits, exponent) = self.abs().digits().or(Err(fmt::Error))?;
        let digits = digits.to_string();
        let digits = digits.trim_end_matches('0');
        let pointed = |whole: usize| match digits.split_at_checked(whole) {
            Some((whole, fraction)) if !fraction.is_empty() => format!("{whole}.{fraction}"),
            _ => format!("{digits:0<whole$}"),
        };
        f.write_str(if self.is_negative() { "-" } else { "" })?;
        match exponent {
            0..8 => f.write_str(&pointed(exponent as usize + 1)),
            -1 => write!(f, "0.{digits}"),
            -5..-1 => write!(f, ".{}{digits}", "0".repeat((-1 - exponent) as usize)),
            _ => write!(f, "{}E{exponent:+}", pointed(1)),
        }
    }
}
