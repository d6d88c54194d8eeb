//! Numbers from digits, and back.

use std::fmt;

use super::{Number, Outcome};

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
        let (ten, mut sum, mut unit) = (Self(10.0), Self::ZERO, Self::ONE);
        for digit in whole {
            sum = sum.multiply(ten)?.add(Self::from(digit - b'0'))?;
        }
        for digit in fraction {
            unit = unit.divide(ten)?;
            sum = sum.add(Self::from(digit - b'0').multiply(unit)?)?;
        }
        let (mut bits, mut power) = (exponent.unsigned_abs(), ten);
        while bits > 0 {
            if bits & 1 == 1 {
                sum = if exponent < 0 {
                    sum.divide(power)?
                } else {
                    sum.multiply(power)?
                };
            }
            bits >>= 1;
            if bits > 0 {
                power = power.multiply(power)?;
            }
        }
        Ok(sum)
    }
}

/// Eight digits at most, with an exponent outside 0.00001 to 99999999.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(whole) = self.small() {
            return write!(f, "{whole}");
        }
        let scientific = format!("{:.7e}", self.0.abs() * (1.0 + f64::EPSILON));
        let (digits, exponent) = scientific.split_once('e').unwrap_or_default();
        let (digits, exponent) = (
            digits.replace('.', ""),
            exponent.parse::<i32>().unwrap_or(0),
        );
        let digits = digits.trim_end_matches('0');
        let pointed = |whole: usize| match digits.split_at_checked(whole) {
            Some((whole, fraction)) if !fraction.is_empty() => format!("{whole}.{fraction}"),
            _ => format!("{digits:0<whole$}"),
        };
        f.write_str(if self.0 < 0.0 { "-" } else { "" })?;
        match exponent {
            0..8 => f.write_str(&pointed(exponent as usize + 1)),
            -1 => write!(f, "0.{digits}"),
            -5..-1 => write!(f, ".{}{digits}", "0".repeat((-1 - exponent) as usize)),
            _ => write!(f, "{}E{exponent:+}", pointed(1)),
        }
    }
}
