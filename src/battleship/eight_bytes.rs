//! Text handled eight bytes at a time, side by side in one `u64`; the first byte is the lowest.
//!
//! A loop over a number's digits ends at a length that the processor cannot guess, and each wrong
//! guess costs the judge about as much as the rest of the shot. These functions have no loops.

pub(super) const WORD_BYTES: usize = 8;

const fn in_each_byte(byte: u8) -> u64 {
    u64::from_le_bytes([byte; WORD_BYTES])
}

/// The value of the decimal digits that `text` starts with, and how many there are.
#[inline]
pub(super) fn read_number(text: [u8; WORD_BYTES]) -> (usize, usize) {
    let values = u64::from_le_bytes(text) ^ in_each_byte(b'0');
    let over_nine = (values | values.wrapping_add(in_each_byte(0x80 - 10))) & in_each_byte(0x80);
    let count = over_nine.trailing_zeros() / 8;
    // With zeros shifted in front, neighbours merge into numbers of two, four and eight digits.
    let ones = values.unbounded_shl(64 - 8 * count);
    let twos = (ones * 10 + (ones >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos * 100 + (twos >> 16)) & 0x0000_ffff_0000_ffff;
    let eight = (fours.wrapping_mul(10_000) + (fours >> 32)) & 0xffff_ffff;
    (eight as usize, count as usize)
}

/// The decimal digits of a number below 100,000,000, and how many there are.
#[inline]
pub(super) fn write_number(number: usize) -> ([u8; WORD_BYTES], usize) {
    let number = number as u32;
    let fours = u64::from(number / 10_000) | u64::from(number % 10_000) << 32;
    // In this range, x * 10,486 >> 20 is x / 100, and x * 103 >> 10 is x / 10.
    let hundreds = ((fours * 10_486) >> 20) & 0x0000_007f_0000_007f;
    let twos = hundreds | (fours - hundreds * 100) << 16;
    let tens = ((twos * 103) >> 10) & 0x000f_000f_000f_000f;
    let ones = tens | (twos - tens * 10) << 8;
    let zeros = (ones.trailing_zeros() as usize / 8).min(WORD_BYTES - 1);
    let text = (ones | in_each_byte(b'0')) >> (8 * zeros);
    (text.to_le_bytes(), WORD_BYTES - zeros)
}

/// A bit for each `V` or `v`, if all the other bytes are dots.
#[inline]
pub(super) fn read_cells(text: [u8; WORD_BYTES]) -> Option<u8> {
    /// Multiplying by this gathers the lowest bit of each byte in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let text = u64::from_le_bytes(text);
    // In ASCII, bit 6 is set in a letter and clear in a dot, and bit 5 makes a letter lower case.
    let ships = text >> 6 & in_each_byte(1);
    let expected = in_each_byte(b'.') ^ (ships * u64::from(b'.' ^ b'v'));
    (text | ships << 5 == expected).then_some((ships.wrapping_mul(GATHER) >> 56) as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_agree_with_the_standard_library() {
        for number in (0..20_000).chain((0..100_000_000).step_by(9_973)) {
            let expected = number.to_string();
            let (text, count) = write_number(number);
            assert_eq!(&text[..count], expected.as_bytes());
            let padded = format!("{expected} 1234567").into_bytes();
            assert_eq!(read_number(*padded.first_chunk().unwrap()), (number, count));
        }
        assert_eq!(read_number(*b"99999999"), (99_999_999, 8));
    }

    #[test]
    fn only_the_right_bytes_pass_for_digits_and_cells() {
        for byte in 0..=u8::MAX {
            let (_, count) = read_number([b'4', byte, b'2', 0, 0, 0, 0, 0]);
            assert_eq!(count, if byte.is_ascii_digit() { 3 } else { 1 });
            let expected = match byte {
                b'.' => Some(0b1000_0001),
                b'V' | b'v' => Some(0b1000_0101),
                _ => None,
            };
            let text = [b'V', b'.', byte, b'.', b'.', b'.', b'.', b'v'];
            assert_eq!(read_cells(text), expected);
        }
    }
}
