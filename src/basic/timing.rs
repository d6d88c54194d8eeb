//! How long things take on a Spectrum, in T-states, of which a second has 3,500,000.

use super::keyword::Keyword as K;
use super::operation::{Arithmetic, Operation};
use super::report::Place;

pub(super) const SECOND: u32 = 3_500_000;
/// Less the time that the interrupt takes.
pub(super) const FRAME: i64 = 68_900;
pub(super) const LINE_PASSED: u32 = 330;
const BYTE_PASSED: u32 = 110;
pub(super) const STATEMENT_SEARCHED: u32 = 1_500;
pub(super) const VARIABLE_PASSED: u32 = 260;
pub(super) const BYTE_COPIED: u32 = 42;
pub(super) const CHARACTER: u32 = 1_700;
pub(super) const SCROLL: u32 = 170_000;
pub(super) const PIXEL: u32 = 650;
pub(super) const CHORD: u32 = 75_000;
pub(super) const DIGIT_READ: u32 = 5_000;
/// What arithmetic costs more when its numbers are not whole.
pub(super) const FRACTION: u32 = 1_500;
pub(super) const FRACTION_PRINTED: u32 = 50_000;

/// The time to find a statement so many bytes into its line.
pub(super) fn distance(lines_above: u32, bytes: usize) -> u32 {
    lines_above * LINE_PASSED + bytes as u32 * BYTE_PASSED
}

/// What a statement costs whatever its values are. Expressions have no branches, so it is the sum.
pub(super) fn reading(operations: &[Operation], place: Place) -> u32 {
    let executed = operations
        .iter()
        .take_while(|it| !matches!(it, Operation::Skip(_)));
    let own = executed.map(cost).fold(0, u32::saturating_add);
    own.saturating_add(if place.statement == 1 { 1_500 } else { 1_100 })
}

/// The same for an expression that is called into.
pub(super) fn calling(operations: &[Operation]) -> u32 {
    let executed = operations
        .iter()
        .take_while(|it| !matches!(it, Operation::Yield(_)));
    executed.map(cost).fold(0, u32::saturating_add)
}

fn cost(operation: &Operation) -> u32 {
    use Operation as O;
    match *operation {
        O::Number(_) | O::Text(_) => 1_100,
        O::Scalar(_) | O::Argument(..) => 1_600,
        O::Element(_, count) | O::AimAtElement(_, count) => 1_800 + 1_800 * u32::from(count),
        O::TextVariable(_, at) | O::AimAtText(_, at) | O::Slice(at) => {
            1_800 + 1_800 * u32::from(at.count)
        }
        O::Arithmetic(Arithmetic::Power) | O::Function(K::Sqr) => 390_000,
        O::Arithmetic(Arithmetic::Divide) => 7_000,
        O::Arithmetic(Arithmetic::Multiply) => 2_000,
        O::Compare(..) => 2_000,
        O::Function(K::Sin | K::Cos | K::Exp) => 155_000,
        O::Function(K::Ln | K::Atn) => 230_000,
        O::Function(K::Tan) => 310_000,
        O::Function(K::Asn | K::Acs) => 640_000,
        O::Function(K::Rnd) => 45_000,
        O::Function(K::Str) | O::Print(super::operation::Type::Number) => 20_000,
        O::Function(K::Screen) => 12_000,
        O::Function(K::Int) => 3_500,
        O::Next(_) => 11_000,
        O::Command(K::Cls | K::Clear | K::Run) => 190_000,
        O::BeginInput | O::EndInput => 25_000,
        O::Control(_) | O::Call(..) | O::Read(_) | O::Evaluate(_) => 2_500,
        O::Skip(_) | O::SkipIfFalse(_) | O::Stop(_) | O::Statement(..) | O::Yield(_) => 0,
        _ => 1_200,
    }
}
