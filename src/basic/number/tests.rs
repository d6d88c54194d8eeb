//! Every expected value is a simulated Spectrum's.

use super::*;

fn read(text: &str) -> Outcome<Number> {
    Number::read(text.as_bytes()).unwrap().0
}

fn number(text: &str) -> Number {
    read(text).unwrap()
}

fn printed(result: Outcome<Number>) -> String {
    result.unwrap().to_string()
}

#[test]
fn a_half_that_is_read_is_not_quite_a_half() {
    let (read, divided) = (number(".5"), Number::ONE.divide(2.into()).unwrap());
    assert_eq!(read.to_bytes(), [0x7F, 0x7F, 0xFF, 0xFF, 0xFF]);
    let (less, equal) = ([true, false, false], [false, true, false]);
    assert_eq!(read.stands(equal, divided), Ok(true));
    assert_eq!(divided.stands(equal, read), Ok(false));
    assert_eq!(read.stands(less, divided), Ok(true));
}

#[test]
fn whole_numbers_are_short_until_they_overflow_or_are_divided() {
    assert_eq!(Number::from(-2).to_bytes(), [0, 0xFF, 0xFE, 0xFF, 0]);
    let sum = Number::from(65_535).add(Number::ONE).unwrap();
    assert_eq!(sum.to_bytes(), [0x91, 0, 0, 0, 0]);
    let quotient = Number::from(6).divide(2.into()).unwrap();
    assert_eq!(quotient.to_bytes(), [0x82, 0x40, 0, 0, 0]);
    assert_eq!(quotient.floor().small(), Some(3));
}

#[test]
fn minus_65536_goes_wrong_as_on_a_spectrum() {
    assert_eq!(
        printed(Number::from(-65_535).subtract(Number::ONE)),
        "-1E-38"
    );
    assert_eq!(printed(Number::from(-256).multiply(256.into())), "-65536");
    assert_eq!(Number::from(-65_536).floor().to_string(), "-1");
}

#[test]
fn too_large_is_a_report_and_too_small_is_zero() {
    let (large, small) = (number("1e38"), number("1e-38"));
    assert_eq!(large.add(large), Err(Report::NumberTooBig));
    assert_eq!(large.divide(Number::ZERO), Err(Report::NumberTooBig));
    assert_eq!(small.multiply(small), Ok(Number::ZERO));
    assert_eq!(read("1e39"), Err(Report::NumberTooBig));
    assert_eq!(read("1e-64"), Err(Report::NumberTooBig));
    assert_eq!(Number::from(89).exp(), Err(Report::NumberTooBig));
    assert_eq!(Number::from(-90).exp(), Ok(Number::ZERO));
}

#[test]
fn eight_digits_are_printed() {
    for (typed, shown) in [
        (".1", "0.1"),
        (".01", ".01"),
        (".00001", ".00001"),
        (".000001", "1E-6"),
        ("99999999", "99999999"),
        ("99999999.5", "1E+8"),
        ("123456785", "1.2345679E+8"),
        ("4294967296", "4.2949673E+9"),
    ] {
        assert_eq!(printed(read(typed)), shown);
    }
}

#[test]
fn every_size_can_be_printed() {
    for exponent in 1..=255 {
        for [a, rest] in [[0, 0], [0x7F, 0xFF]] {
            let number = Number::from_bytes([exponent, a, rest, rest, rest]);
            let shown: f64 = number.to_string().parse().unwrap();
            assert!((shown / number.value() - 1.0).abs() < 1e-7, "{number:?}");
        }
    }
}

#[test]
fn functions_have_the_spectrums_last_bit() {
    let n = |whole: i32| Number::from(whole);
    assert_eq!(n(2).power(n(3)), Ok(n(8)));
    assert_eq!(printed(n(25).sqr().unwrap().subtract(n(5))), "1.8626451E-9");
    assert_eq!(Number::pi().sin(), Ok(Number::ZERO));
    let logarithm = Number::from_bytes([0x81, 0x44, 0x0A, 0x99, 0xDE]).ln();
    assert_eq!(
        logarithm.unwrap().to_bytes(),
        [0x7F, 0x5A, 0x43, 0x6C, 0x68]
    );
    assert_eq!(printed(n(1).exp()), "2.7182818");
    assert_eq!(printed(n(10).ln()), "2.3025851");
    assert_eq!(printed(n(1).tan()), "1.5574077");
    assert_eq!(printed(Number::HALF.asn()), "0.52359878");
    assert_eq!(printed(Number::HALF.acs()), "1.0471976");
}

#[test]
fn functions_refuse_what_has_no_answer() {
    let minus_two = Number::from(-2);
    for result in [
        Number::ZERO.ln(),
        minus_two.sqr(),
        minus_two.asn(),
        minus_two.power(2.into()),
    ] {
        assert_eq!(result, Err(Report::InvalidArgument));
    }
    assert_eq!(Number::ZERO.power(minus_two), Err(Report::NumberTooBig));
}
