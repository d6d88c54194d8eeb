//! The Spectrum's five-byte numbers. Each has one of two forms: a short one for whole numbers of 16
//! bits and a sign, and a floating one with 32 bits of mantissa and 8 of exponent.
//!
//! The aim is the Spectrum's answer, not the best one, so arithmetic loses the bits that it loses.

mod decimal;
mod functions;
mod series;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;

use super::Outcome;
use super::report::Report;

/// A signed mantissa above an exponent byte. With an exponent of 0 it is the whole number itself.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Number(i64);

/// The exponent byte at which a mantissa counts ones.
const UNITS: i32 = 160;

impl Number {
    pub(crate) const ZERO: Self = Self::short(0);
    pub(crate) const ONE: Self = Self::short(1);
    pub(crate) const HALF: Self = Self::constant(0.5);
    /// -65536 as a sum of short numbers leaves it: a minus sign, and a size that has wrapped to 0.
    const WRAPPED: Self = Self::short(-0x1_0000);

    const fn short(whole: i64) -> Self {
        Self(whole << 8)
    }

    /// The nearest in floating form, for a value that is in range and not zero.
    const fn constant(value: f64) -> Self {
        let bits = value.abs().to_bits() + (1 << 20);
        let size = (bits >> 21 & 0x7FFF_FFFF | 0x8000_0000) as i64;
        let exponent = (bits >> 52) as i64 - 894;
        Self(if value < 0.0 { -size } else { size } << 8 | exponent)
    }

    /// The nearest to a value, in the short form if that holds it.
    pub(crate) fn nearest(value: f64) -> Outcome<Self> {
        match value.abs() {
            size if size < 65_536.0 && size.fract() == 0.0 => Ok(Self::short(value as i64)),
            size if size < power_of_two(-128) => Ok(Self::ZERO),
            size if size < power_of_two(127) - power_of_two(94) => Ok(Self::constant(value)),
            _ => Err(Report::NumberTooBig),
        }
    }

    pub(crate) fn from_bytes([exponent, a, b, c, d]: [u8; 5]) -> Self {
        if exponent == 0 {
            let low = i64::from(u16::from_le_bytes([b, c]));
            return Self::short(low - 0x1_0000 * i64::from(a != 0));
        }
        let size = i64::from(u32::from_be_bytes([a | 0x80, b, c, d]));
        Self(if a < 0x80 { size } else { -size } << 8 | i64::from(exponent))
    }

    pub(crate) fn to_bytes(self) -> [u8; 5] {
        if let Some(whole) = self.small() {
            let [low, high, sign, _] = whole.to_le_bytes();
            return [0, sign, low, high, 0];
        }
        let [a, b, c, d] = (self.mantissa().unsigned_abs() as u32).to_be_bytes();
        let sign = u8::from(self.is_negative()) << 7;
        [self.exponent() as u8, a & 0x7F | sign, b, c, d]
    }

    #[inline]
    pub(crate) fn value(self) -> f64 {
        match self.exponent() {
            0 => self.mantissa() as f64,
            exponent => self.mantissa() as f64 * power_of_two(exponent - UNITS),
        }
    }

    #[inline]
    pub(crate) fn is_true(self) -> bool {
        self.0 != 0
    }

    #[inline]
    pub(crate) fn is_negative(self) -> bool {
        self.0 < 0
    }

    /// The whole number that it is, if it is in the short form. A quotient never is, unless it is 0.
    #[inline]
    pub(crate) fn small(self) -> Option<i32> {
        (self.exponent() == 0).then_some(self.mantissa() as i32)
    }

    #[inline]
    const fn mantissa(self) -> i64 {
        self.0 >> 8
    }

    #[inline]
    const fn exponent(self) -> i32 {
        self.0 as u8 as i32
    }

    #[inline]
    fn both_short(self, other: Self) -> bool {
        (self.0 | other.0) as u8 == 0
    }

    #[inline]
    fn unwrapped(self) -> Self {
        if self.0 == Self::WRAPPED.0 {
            Self::ZERO
        } else {
            self
        }
    }

    /// The mantissa and exponent of its floating form. Zero has 0 for both.
    #[inline(always)]
    fn parts(self) -> (i64, i32) {
        let mantissa = self.mantissa();
        if self.exponent() != 0 {
            return (mantissa, self.exponent());
        }
        // The size of `WRAPPED` is cut to 0 here.
        match mantissa.unsigned_abs() as u16 {
            0 => (0, 0),
            size => {
                let shift = u32::from(size).leading_zeros() as i32;
                (mantissa << shift, UNITS - shift)
            }
        }
    }

    /// From a mantissa's size, which nearly always has 32 bits.
    #[inline(always)]
    fn of_size(size: i64, is_negative: bool, exponent: i32) -> Outcome<Self> {
        let mantissa = if is_negative { -size } else { size };
        if size >> 31 == 1 && (1..=255).contains(&exponent) {
            return Ok(Self(mantissa << 8 | i64::from(exponent)));
        }
        Self::floating(mantissa, exponent)
    }

    /// From a mantissa of any length, whose bits past the first 32 are all 0.
    fn floating(mantissa: i64, exponent: i32) -> Outcome<Self> {
        let zeros = mantissa.unsigned_abs().leading_zeros();
        match exponent + 32 - zeros as i32 {
            _ if mantissa == 0 => Ok(Self::ZERO),
            exponent @ 1..=255 => {
                let size = (mantissa.unsigned_abs() << zeros >> 32) as i64;
                Ok(Self(
                    if mantissa < 0 { -size } else { size } << 8 | i64::from(exponent),
                ))
            }
            // Half of the least number is rounded up to it.
            0 => Ok(Self(mantissa.signum() << 39 | 1)),
            ..0 => Ok(Self::ZERO),
            _ => Err(Report::NumberTooBig),
        }
    }

    #[inline(always)]
    pub(crate) fn add(self, other: Self) -> Outcome<Self> {
        let whole = self.mantissa() + other.mantissa();
        if self.both_short(other) && (-0x1_0000..0x1_0000).contains(&whole) {
            return Ok(Self::short(whole));
        }
        self.add_floating(other)
    }

    /// The smaller is rounded to the larger's last place before they are added.
    #[inline(always)]
    fn add_floating(self, other: Self) -> Outcome<Self> {
        let ((a, m), (b, n)) = (self.parts(), other.parts());
        if m < n {
            return Self::of_sum(b + shifted(a, n - m), n);
        }
        Self::of_sum(a + shifted(b, m - n), m)
    }

    #[inline(always)]
    fn of_sum(sum: i64, exponent: i32) -> Outcome<Self> {
        if sum.unsigned_abs() >> 31 == 1 {
            return Ok(Self(sum << 8 | i64::from(exponent)));
        }
        if (-(1 << 32)..1 << 32).contains(&sum) {
            Self::floating(sum, exponent)
        } else {
            Self::floating(shifted(sum, 1), exponent + 1)
        }
    }

    #[inline(always)]
    pub(crate) fn subtract(self, other: Self) -> Outcome<Self> {
        self.add(other.negated())
    }

    #[inline(always)]
    pub(crate) fn multiply(self, other: Self) -> Outcome<Self> {
        if self.both_short(other) {
            let whole = self.unwrapped().mantissa() * other.unwrapped().mantissa();
            if whole.abs() < 0x1_0000 {
                return Ok(Self::short(whole));
            }
        }
        let ((a, m), (b, n)) = (self.parts(), other.parts());
        let product = a.unsigned_abs() * b.unsigned_abs();
        let dropped = 31 + (product >> 63) as i32;
        let size = shifted((product >> (dropped - 1)) as i64, 1);
        Self::of_size(size, a ^ b < 0, m + n + dropped - UNITS)
    }

    /// A quotient is rounded only if its first bit is 1. Otherwise the bit to round by is missing.
    #[inline(always)]
    pub(crate) fn divide(self, other: Self) -> Outcome<Self> {
        let ((a, m), (b, n)) = (self.parts(), other.parts());
        let quotient = (a.unsigned_abs() << 32).checked_div(b.unsigned_abs());
        let quotient = quotient.ok_or(Report::NumberTooBig)? as i64;
        let dropped = (quotient >> 32) as i32;
        let size = (quotient + i64::from(dropped)) >> dropped;
        Self::of_size(size, a ^ b < 0, m - n + dropped - 32 + UNITS)
    }

    /// The sign of the difference. That can be zero for neighbours, and one way round only.
    #[inline(always)]
    pub(crate) fn compare(self, other: Self) -> Outcome<Ordering> {
        if self.both_short(other) && other.0 != Self::WRAPPED.0 {
            return Ok(self.0.cmp(&other.0));
        }
        self.compare_floating(other)
    }

    fn compare_floating(self, other: Self) -> Outcome<Ordering> {
        Ok(self.subtract(other)?.0.cmp(&0))
    }

    /// Whether a comparison holds, given its truth for less, equal and greater. For `<` and `>=` the
    /// difference is taken the other way round.
    #[inline]
    pub(crate) fn stands(self, holds: [bool; 3], other: Self) -> Outcome<bool> {
        let order = if holds[1] == holds[2] {
            other.compare(self)?.reverse()
        } else {
            self.compare(other)?
        };
        Ok(holds[(order as i8 + 1) as usize])
    }

    #[inline]
    pub(crate) fn negated(self) -> Self {
        Self(-self.unwrapped().mantissa() << 8 | self.0 & 0xFF)
    }

    pub(crate) fn abs(self) -> Self {
        if self.is_negative() {
            self.negated()
        } else {
            self
        }
    }

    pub(crate) fn sign(self) -> Self {
        Self::short(self.0.signum())
    }

    /// Without its fraction, and in the short form if it fits.
    fn truncated(self) -> Self {
        match self.value() {
            _ if self.exponent() >= UNITS => self,
            value if value > -65_537.0 && value < 65_536.0 => Self::short(value as i64),
            value => Self::constant(value as i64 as f64),
        }
    }

    #[inline]
    pub(crate) fn floor(self) -> Self {
        let whole = self.truncated();
        if self.is_negative() && self.subtract(whole).is_ok_and(Self::is_true) {
            whole.subtract(Self::ONE).unwrap_or(whole)
        } else {
            whole
        }
    }

    /// The nearest whole number, if its size is at most `most`.
    #[inline]
    pub(crate) fn rounded(self, most: u16) -> Outcome<i32> {
        let whole = match self.exponent() {
            0 => self,
            _ => self.add(Self::HALF)?.floor(),
        };
        whole
            .small()
            .filter(|whole| whole.unsigned_abs() <= most.into())
            .ok_or(Report::IntegerOutOfRange)
    }

    #[inline(always)]
    pub(crate) fn to_u16(self) -> Outcome<u16> {
        let whole = self.mantissa() as u16;
        if self.0 == Self::from(whole).0 {
            return Ok(whole);
        }
        u16::try_from(self.rounded(u16::MAX)?).or(Err(Report::IntegerOutOfRange))
    }

    pub(crate) fn to_u8(self) -> Outcome<u8> {
        u8::try_from(self.rounded(255)?).or(Err(Report::IntegerOutOfRange))
    }
}

/// Less its last bits, with a half rounded upwards whatever the sign.
#[inline]
const fn shifted(mantissa: i64, bits: i32) -> i64 {
    match bits {
        ..=32 => ((mantissa << 1 >> bits) + 1) >> 1,
        _ => 0,
    }
}

const fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

/// The same value, in either form. BASIC's `=` is [`Number::compare`].
impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.value() == other.value()
    }
}

impl From<i32> for Number {
    fn from(whole: i32) -> Self {
        match whole.unsigned_abs() {
            ..0x1_0000 => Self::short(whole.into()),
            _ => Self::constant(whole.into()),
        }
    }
}

macro_rules! always_short {
    ($($source:ty),*) => {$(
        impl From<$source> for Number {
            fn from(whole: $source) -> Self {
                Self::short(whole.into())
            }
        }
    )*};
}
always_short!(bool, u8, u16);
