//! What a program is compiled to. Operands wait on two stacks, one of numbers and one of strings.

use super::keyword::Keyword;
use super::number::Number;
use super::report::{Place, Report};

/// A letter of the alphabet, from 0.
pub(super) type Letter = u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Type {
    Number,
    Text,
}

/// A name of one letter, with its `$` if it has one.
pub(super) fn spelt(letter: Letter, kind: Type) -> String {
    let ending = if kind == Type::Text { "$" } else { "" };
    format!("{}{ending}", char::from(b'a' + letter))
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Operation {
    /// A statement begins, whose mere reading takes so many T-states. It counts its runs.
    Statement(Place, u32, u32),
    Stop(Report),
    /// The same, where the program's string with this number is the cause.
    Blame(Report, u32),
    /// Goes to the operation with this number.
    Skip(u32),
    SkipIfFalse(u32),
    /// These two hold their line if it is written out, and otherwise take it from the stack.
    GoTo(Option<u16>),
    GoSub(Option<u16>),
    Return,

    Number(Number),
    /// The string with this number among the program's.
    Text(u32),
    Scalar(u16),
    /// An element of an array, by so many subscripts.
    Element(Letter, u8),
    /// A string variable, or a part of one.
    TextVariable(Letter, Subscripts),
    /// Of the function that is being worked out: the so-manieth argument, which has this type.
    Argument(Type, u8),
    Slice(Subscripts),
    Arithmetic(Arithmetic),
    /// The same, where the second operand is written out.
    ByConstant(Arithmetic, Number),
    Compare(Type, Comparison),
    Concatenate,
    And(Type),
    Or,
    Negate,
    /// A keyword that takes its arguments from the stacks, and leaves a value.
    Function(Keyword),
    /// `STR$` or `SCREEN$`, above waiting values of these types, which it may spoil.
    Spoiling(Keyword, Signature),
    /// `USR "a"`.
    GraphicAddress,
    /// `INKEY$ #`.
    KeyFromStream,
    /// Gives the function of this name its so-manieth argument, which has the second type.
    Bind((Letter, Type), u8, Type),
    /// `FN`.
    Call(Letter, Type, Signature),
    /// `VAL` and `VAL$`.
    Evaluate(Type),
    /// Ends a function, an item of `DATA`, or an expression that was compiled as the program ran.
    Yield,

    /// These three find where a value is to go, before it is worked out.
    AimAtElement(Letter, u8),
    AimAtText(Letter, Subscripts),
    AimAtSlice(Subscripts),
    StoreScalar(u16),
    StoreElement,
    StoreText,
    Dim(Letter, Type, u8),
    For(Letter),
    Next(Letter),
    Read(Type),

    /// Chooses the stream whose number is on the stack.
    Stream,
    Print(Type),
    PrintCode(u8),
    /// A colour item, `AT` or `TAB`.
    Control(Keyword),
    /// Makes the temporary colours the lasting ones.
    KeepColours,
    /// Sets the temporary colours as they are for drawing.
    BeginDrawing,
    Arc,
    BeginInput,
    Input(InputKind),
    EndInput,
    /// A keyword that takes its arguments from the stacks, and leaves nothing.
    Command(Keyword),
    /// `SAVE`, `LOAD`, `MERGE` or `VERIFY`, with a name and so many numbers on the stacks.
    Transfer(Keyword, Contents, u8),
}

/// What stands in the brackets after a string: so many numbers, and perhaps a range after them.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Subscripts {
    pub(super) count: u8,
    /// Whether `TO` has a number before it, and one after it.
    pub(super) range: Option<(bool, bool)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
}

/// Whether it holds when the first is less, equal and greater.
pub(super) type Comparison = [bool; 3];

/// Some types, as of a function's arguments: a bit for each after a leading 1.
pub(super) type Signature = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum InputKind {
    Value(Type),
    Line,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Contents {
    Program,
    Code,
    Screen,
    Array(Letter, Type),
}
