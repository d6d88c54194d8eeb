//! How long things take on a Spectrum, in T-states, of which a second has 3,500,000.
//!
//! Each figure is the difference between two small programs on a simulated 48K, and so includes
//! its share of interrupts and of waiting for the screen. What the text alone decides is added up
//! by the compiler, and paid as a statement begins; the rest is paid as it happens.

use super::keyword::Keyword as K;
use super::operation::{Arithmetic, Operation, Subscripts, Type};

pub(super) const SECOND: u32 = 3_500_000;
pub(super) const FRAME: i64 = 69_888;

// Reading the text.
pub(super) const LINE: u32 = 380;
pub(super) const STATEMENT: u32 = 950;
pub(super) const EXPRESSION: u32 = 1_400;
/// Each of a name's after the first.
pub(super) const LETTER: u32 = 400;
pub(super) const BYTE_QUOTED: u32 = 125;

// Searching, which always starts at the top.
pub(super) const LINE_PASSED: u32 = 255;
pub(super) const VARIABLE_PASSED: u32 = 285;
const BYTE_PASSED: u32 = 140;

// Strings and arrays.
pub(super) const BYTE_MOVED: u32 = 28;
pub(super) const BYTE_STORED: u32 = 49;
pub(super) const STRING_REPLACED: u32 = 3_600;

// The screen.
pub(super) const CHARACTER: u32 = 1_660;
pub(super) const SCROLL: u32 = 194_000;
pub(super) const PIXEL: u32 = 685;
pub(super) const CHORD: u32 = 80_000;

// What a number costs more when it is not a small whole one.
pub(super) const FRACTION_ADDED: u32 = 1_500;
pub(super) const FRACTION_MULTIPLIED: u32 = 4_200;
pub(super) const FRACTION_ROUNDED: u32 = 7_000;
pub(super) const FRACTION_PRINTED: u32 = 18_000;

// These two are free on a Spectrum. They have a price so that a frame holds a bounded amount of
// our own work.
pub(super) const BYTE_COMPILED: u32 = 2;
pub(super) const BYTES_FETCHED_A_T_STATE: usize = 8;

/// Looking through some of a line for the end of a statement. Hidden numbers are stepped over.
pub(super) fn passing(text: &[u8]) -> u32 {
    let numbers = text.iter().filter(|&&byte| byte == 14).count();
    text.len().saturating_sub(5 * numbers) as u32 * BYTE_PASSED
}

/// What passing a variable takes more if its name is long, or begins as the wanted one does.
pub(super) fn telling_apart(passed: &[u8], wanted: &[u8]) -> u32 {
    let alike = passed.iter().zip(wanted).take_while(|(a, b)| a == b);
    match passed.len() {
        1 => 0,
        length => 40 * (length as u32 - 1) + 130 * alike.count() as u32,
    }
}

/// What `VAL` takes to check a text and to work out its numbers, before it finds the value.
pub(super) fn checking(text: &[u8]) -> u32 {
    let byte = |byte: &u8| match byte {
        b'0'..=b'9' => 7_800,
        b'.' => 28_000,
        _ => 1_000,
    };
    text.iter().map(byte).sum::<u32>() + 2_000
}

/// What an operation costs whatever its values are.
pub(super) fn of(operation: Operation) -> u32 {
    use Operation as O;
    match operation {
        O::Statement(..) | O::Stop(_) | O::Blame(..) | O::Skip(_) | O::Yield => 0,
        O::Bind(..) | O::PrintCode(_) | O::KeepColours | O::BeginDrawing => 0,
        O::Print(Type::Text) | O::Control(_) => 300,
        O::Stream | O::Read(_) => 600,
        O::Number(_) | O::Text(_) => 900,
        O::Return => 1_100,
        O::SkipIfFalse(_) => 1_600,
        O::Scalar(_) | O::Argument(..) | O::Call(..) => 1_850,
        O::GoTo(_) | O::GoSub(_) => 2_200,
        O::Negate => 2_500,
        O::And(_) | O::Or | O::GraphicAddress | O::KeyFromStream => 2_900,
        O::StoreScalar(_) | O::StoreElement => 3_200,
        O::Compare(..) => 3_800,
        O::Concatenate => 5_200,
        O::StoreText => 5_800,
        O::Evaluate(_) => 7_500,
        O::Dim(..) => 10_000,
        O::Next(_) => 11_300,
        O::For(_) => 16_000,
        O::BeginInput | O::EndInput | O::Input(_) | O::Transfer(..) => 20_000,
        O::Print(Type::Number) => 25_000,
        O::Arc => 1_130_000,

        O::Element(_, count) => 3_000 + 3_300 * u32::from(count),
        O::AimAtElement(_, count) => 1_250 + 3_300 * u32::from(count),
        O::TextVariable(_, subscripts) => 2_550 + slicing(subscripts),
        O::AimAtText(_, subscripts) | O::AimAtSlice(subscripts) | O::Slice(subscripts) => {
            slicing(subscripts)
        }
        O::ByConstant(operator, number) => of(O::Number(number)) + of(O::Arithmetic(operator)),
        O::Arithmetic(Arithmetic::Add) => 2_400,
        O::Arithmetic(Arithmetic::Subtract) => 2_950,
        O::Arithmetic(Arithmetic::Multiply) => 3_750,
        O::Arithmetic(Arithmetic::Divide) => 10_000,
        O::Arithmetic(Arithmetic::Power) => 390_000,
        O::Function(keyword) | O::Spoiling(keyword, _) => function(keyword),
        O::Command(keyword) => command(keyword),
    }
}

fn slicing(Subscripts { count, range }: Subscripts) -> u32 {
    3_400 * u32::from(count) + range.map_or(0, |_| 5_200)
}

fn function(keyword: K) -> u32 {
    match keyword {
        K::Pi => 3_400,
        K::Int | K::Peek | K::In => 4_500,
        K::Point | K::Attr => 5_200,
        K::Chr => 7_100,
        K::Screen => 12_000,
        K::Str => 36_000,
        K::Rnd => 48_200,
        K::Sin | K::Cos | K::Exp => 152_000,
        K::Atn => 220_000,
        K::Ln => 238_000,
        K::Tan => 311_000,
        K::Sqr => 388_000,
        K::Asn | K::Acs => 630_000,
        _ => 2_550,
    }
}

fn command(keyword: K) -> u32 {
    match keyword {
        K::Poke | K::Out => 3_950,
        K::Plot | K::Draw => 4_400,
        K::Beep => 52_000,
        K::Cls | K::Clear | K::Run => 211_000,
        K::Circle => 660_000,
        _ => 2_200,
    }
}
