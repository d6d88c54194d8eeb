//! From tokenised lines to operations.
//!
//! A mistake compiles to a stop at that very spot, since a Spectrum finds one in a loaded program
//! only when it gets there.

mod cursor;
mod expression;
mod printing;
mod statement;

use self::cursor::Cursor;
use super::operation::{Letter, Operation, Signature, Type};
use super::report::{Place, Report};
use super::timing;
use super::variables::Names;

/// Stands for the end of the program, among its statements.
const PAST_THE_END: Place = Place::start_of(Place::COMMAND - 1);

#[derive(Default)]
pub(super) struct Code {
    pub(super) operations: Vec<Operation>,
    pub(super) texts: Vec<Vec<u8>>,
    pub(super) statements: Vec<Statement>,
    pub(super) data: Vec<Datum>,
    pub(super) functions: Vec<Function>,
}

pub(super) struct Statement {
    pub(super) place: Place,
    pub(super) start: usize,
    /// The time that a Spectrum takes to find it from the top.
    pub(super) distance: u32,
}

pub(super) struct Datum {
    pub(super) line: u16,
    pub(super) start: usize,
    pub(super) kind: Type,
}

pub(super) struct Function {
    pub(super) name: (Letter, Type),
    pub(super) parameters: Vec<(Letter, Type)>,
    pub(super) signature: Signature,
    pub(super) start: usize,
    pub(super) distance: u32,
}

type Parsed<T = ()> = Result<T, Report>;

struct Compiler<'a> {
    code: &'a mut Code,
    names: &'a mut Names,
    text: Cursor<'a>,
    place: Place,
    /// Those of the function that is being defined.
    parameters: Vec<(Letter, Type)>,
    /// The operations that skip the rest of the line, whose end is not yet known.
    conditions: Vec<usize>,
    depth: usize,
}

/// Each line of a program: its number, and its text with the closing 13.
pub(crate) fn lines(mut program: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    std::iter::from_fn(move || {
        let (&[high @ ..0x40, low, a, b], rest) = program.split_first_chunk()? else {
            return None;
        };
        let (text, rest) = rest.split_at(usize::from(u16::from_le_bytes([a, b])).min(rest.len()));
        program = rest;
        Some((u16::from_be_bytes([high, low]), text))
    })
}

/// Where the first mistake in a line's text is, if it has one.
pub(crate) fn mistake_in(text: &[u8]) -> Option<usize> {
    Compiler::new(&mut Code::default(), &mut Names::default(), text).line(0, 0)
}

impl Code {
    /// `command` is the line that was typed to be run at once.
    pub(super) fn new(program: &[u8], command: &[u8], names: &mut Names) -> Self {
        let mut code = Self::default();
        let mut above = 0;
        for (number, text) in lines(program) {
            Compiler::new(&mut code, names, text).line(number, above);
            above += 1;
        }
        code.begin(PAST_THE_END, above * timing::LINE_PASSED);
        code.operations.push(Operation::Stop(Report::Ok));
        Compiler::new(&mut code, names, command).line(Place::COMMAND, 0);
        code.operations.push(Operation::Stop(Report::Ok));
        code
    }

    fn begin(&mut self, place: Place, distance: u32) {
        let start = self.operations.len();
        self.statements.push(Statement {
            place,
            start,
            distance,
        });
    }

    /// The first statement at or after a place; none after the command's last.
    pub(super) fn find(&self, place: Place) -> Option<&Statement> {
        self.statements
            .get(self.statements.partition_point(|it| it.place < place))
    }

    /// Adds an expression for `VAL` or `INPUT`, which may use the parameters of a function.
    pub(super) fn add_expression(
        &mut self,
        text: &[u8],
        kind: Type,
        function: Option<usize>,
        names: &mut Names,
    ) -> Parsed {
        let parameters = function.map(|at| self.functions[at].parameters.clone());
        let mut compiler = Compiler::new(self, names, text);
        compiler.parameters = parameters.unwrap_or_default();
        compiler.value(kind)?;
        compiler.emit(Operation::Yield(kind));
        compiler
            .text
            .is_at_end()
            .then_some(())
            .ok_or(Report::Nonsense)
    }
}

impl<'a> Compiler<'a> {
    fn new(code: &'a mut Code, names: &'a mut Names, text: &'a [u8]) -> Self {
        Self {
            code,
            names,
            text: Cursor::new(text),
            place: Place::default(),
            parameters: Vec::new(),
            conditions: Vec::new(),
            depth: 0,
        }
    }

    fn emit(&mut self, operation: Operation) {
        self.code.operations.push(operation);
    }

    /// Returns where its first mistake is.
    fn line(&mut self, number: u16, lines_above: u32) -> Option<usize> {
        let mut mistake = None;
        self.place = Place::start_of(number);
        loop {
            self.place = self.place.next();
            let (first, from) = (self.code.operations.len(), self.text.offset());
            self.code
                .begin(self.place, timing::distance(lines_above, from));
            self.emit(Operation::Stop(Report::Ok));
            let goes_on = self.statement().unwrap_or_else(|report| {
                mistake.get_or_insert(self.text.offset());
                self.emit(Operation::Stop(report));
                self.parameters.clear();
                self.text.skip_statement(from)
            });
            let reading = timing::reading(&self.code.operations[first + 1..], self.place);
            self.code.operations[first] = Operation::Statement(self.place, reading);
            if !goes_on {
                break;
            }
        }
        let end = self.code.operations.len() as u32;
        for &condition in &self.conditions {
            self.code.operations[condition] = Operation::SkipIfFalse(end);
        }
        mistake
    }
}
