//! The Spectrum's five-byte numbers: a sign, 32 bits of mantissa, and 8 of exponent.
//!
//! An `f64` holds each of them exactly. Arithmetic is done on the mantissas, so as to lose the very
//! bits that a Spectrum loses; whole numbers, which lose none, take a short cut.

mod decimal;
mod functions;

use std::cmp::Ordering;

use super::Outcome;
use super::report::Report;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Number(f64);

impl Number {
    pub(crate) const ZERO: Self = Self(0.0);
    pub(crate) const ONE: Self = Self(1.0);

    /// The nearest to a value.
    pub(crate) fn nearest(value: f64) -> Outcome<Self> {
        if !value.is_finite() {
            return Err(Report::NumberTooBig);
        }
        let bits = value.to_bits() + (1 << 20);
        Self::checked(f64::from_bits(bits >> 21 << 21))
    }

    fn checked(value: f64) -> Outcome<Self> {
        match value.abs() {
            size if size >= power_of_two(127) => Err(Report::NumberTooBig),
            size if size < power_of_two(-128) => Ok(Self::ZERO),
            _ => Ok(Self(value)),
        }
    }

    pub(crate) fn from_bytes([exponent, a, b, c, d]: [u8; 5]) -> Self {
        if exponent == 0 {
            let whole = i32::from(u16::from_le_bytes([b, c]));
            return Self::from(whole - 0x1_0000 * i32::from(a != 0));
        }
        let size = f64::from(u32::from_be_bytes([a | 0x80, b, c, d]))
            * power_of_two(i32::from(exponent) - 160);
        Self(if a < 0x80 { size } else { -size })
    }

    pub(crate) fn to_bytes(self) -> [u8; 5] {
        if let Some(whole) = self.small() {
            let [low, high, sign, _] = whole.to_le_bytes();
            return [0, sign, low, high, 0];
        }
        let (mantissa, exponent) = self.parts();
        let [a, b, c, d] = (mantissa.unsigned_abs() as u32).to_be_bytes();
        [
            (exponent + 160) as u8,
            a & 0x7F | u8::from(mantissa < 0) << 7,
            b,
            c,
            d,
        ]
    }

    pub(crate) fn value(self) -> f64 {
        self.0
    }

    pub(crate) fn is_true(self) -> bool {
        self.0 != 0.0
    }

    /// The whole number that it is, if the Spectrum can keep it in its short form.
    #[inline]
    pub(crate) fn small(self) -> Option<i32> {
        let whole = self.0 as i32;
        (f64::from(whole) == self.0 && whole.unsigned_abs() < 0x1_0000).then_some(whole)
    }

    /// A mantissa of 32 bits with its sign, and the power of two that it counts. Not for zero.
    fn parts(self) -> (i64, i32) {
        let bits = self.0.to_bits();
        let mantissa = (bits >> 21 & 0x7FFF_FFFF | 0x8000_0000) as i64;
        let exponent = (bits >> 52 & 0x7FF) as i32 - 1054;
        (if self.0 < 0.0 { -mantissa } else { mantissa }, exponent)
    }

    fn from_parts(mantissa: i64, exponent: i32) -> Outcome<Self> {
        Self::checked(mantissa as f64 * power_of_two(exponent))
    }

    /// The smaller is rounded to the larger's last place before they are added.
    #[inline]
    pub(crate) fn add(self, other: Self) -> Outcome<Self> {
        if self.small().and(other.small()).is_some() || self.0 == 0.0 || other.0 == 0.0 {
            return Ok(Self(self.0 + other.0));
        }
        let (a, b) = (self.parts(), other.parts());
        let ((larger, exponent), (smaller, least)) = if a.1 < b.1 { (b, a) } else { (a, b) };
        let sum = larger
            + match exponent - least {
                0 => smaller,
                shift @ ..=32 => (smaller + (1 << (shift - 1))) >> shift,
                _ => 0,
            };
        match (-(1 << 32)..1 << 32).contains(&sum) {
            true => Self::from_parts(sum, exponent),
            false => Self::from_parts((sum + 1) >> 1, exponent + 1),
        }
    }

    #[inline]
    pub(crate) fn subtract(self, other: Self) -> Outcome<Self> {
        self.add(other.negated())
    }

    #[inline]
    pub(crate) fn multiply(self, other: Self) -> Outcome<Self> {
        if self.small().and(other.small()).is_some() || self.0 == 0.0 || other.0 == 0.0 {
            return Ok(Self(self.0 * other.0 + 0.0));
        }
        let ((a, m), (b, n)) = (self.parts(), other.parts());
        let product = a.unsigned_abs() * b.unsigned_abs();
        let dropped = 32 - product.leading_zeros() as i32;
        let rounded = ((product >> (dropped - 1)) + 1) >> 1;
        Self::from_parts(rounded as i64 * a.signum() * b.signum(), m + n + dropped)
    }

    /// A quotient is rounded only if its first bit is 1. Otherwise the bit to round by is missing.
    #[inline]
    pub(crate) fn divide(self, other: Self) -> Outcome<Self> {
        if other.0 == 0.0 {
            return Err(Report::NumberTooBig);
        } else if self.0 == 0.0 {
            return Ok(self);
        }
        let ((a, m), (b, n)) = (self.parts(), other.parts());
        let quotient = ((a.unsigned_abs() << 32) / b.unsigned_abs()) as i64;
        let (quotient, dropped) = if quotient >> 32 == 0 {
            (quotient, 0)
        } else {
            ((quotient + 1) >> 1, 1)
        };
        Self::from_parts(quotient * a.signum() * b.signum(), m - n - 32 + dropped)
    }

    /// Numbers are equal if their difference is zero, which it can be for neighbours.
    #[inline]
    pub(crate) fn compare(self, other: Self) -> Outcome<Ordering> {
        let difference = self.subtract(other)?.0;
        Ok(difference.partial_cmp(&0.0).unwrap_or(Ordering::Equal))
    }

    pub(crate) fn negated(self) -> Self {
        Self(0.0 - self.0)
    }

    pub(crate) fn abs(self) -> Self {
        Self(self.0.abs())
    }

    pub(crate) fn sign(self) -> Self {
        Self::from(i32::from(self.0 > 0.0) - i32::from(self.0 < 0.0))
    }

    pub(crate) fn floor(self) -> Self {
        Self(self.0.floor())
    }

    /// The nearest whole number, if its size is at most `most`.
    #[inline]
    pub(crate) fn rounded(self, most: u16) -> Outcome<i32> {
        let whole = self
            .small()
            .map_or_else(|| self.add(Self(0.5)).map(|sum| sum.0.floor() as i32), Ok)?;
        (whole.unsigned_abs() <= most.into())
            .then_some(whole)
            .ok_or(Report::IntegerOutOfRange)
    }

    #[inline]
    pub(crate) fn to_u16(self) -> Outcome<u16> {
        u16::try_from(self.rounded(u16::MAX)?).or(Err(Report::IntegerOutOfRange))
    }

    pub(crate) fn to_u8(self) -> Outcome<u8> {
        u8::try_from(self.rounded(255)?).or(Err(Report::IntegerOutOfRange))
    }
}

const fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

macro_rules! exactly {
    ($($source:ty),*) => {$(
        impl From<$source> for Number {
            fn from(value: $source) -> Self {
                Self(f64::from(value))
            }
        }
    )*};
}
exactly!(bool, u8, u16, i32);
