//! From tokenised lines to operations.
//!
//! A mistake compiles to a stop at that very spot, since a Spectrum finds one in a loaded program
//! only when it gets there.

mod cursor;
mod expression;
mod mentions;
mod printing;
mod statement;

use std::mem;

use self::cursor::Cursor;
pub(super) use self::mentions::Mention;
#[cfg(feature = "cli")]
pub(super) use self::mentions::mentions_in;
use super::characters::{Text, text_of};
use super::keyword::of_128k;
use super::number::Number;
use super::operation::{Letter, Operation, Signature, Type};
use super::report::{Place, Report};
use super::timing;
use super::variables::Names;

const PAST_THE_END: Place = Place::start_of(Place::COMMAND - 1);
const PAST_THE_COMMAND: Place = Place::start_of(Place::COMMAND + 1);

#[derive(Clone, Default)]
pub(super) struct Code {
    /// The lines that it was made from.
    pub(super) program: Vec<u8>,
    pub(super) operations: Vec<Operation>,
    pub(super) texts: Vec<Text>,
    /// In the order of their places.
    landings: Vec<Landing>,
    /// For each number up to one past the last line's, how many landings lie before it.
    line_starts: Vec<u32>,
    pub(super) data: Vec<Datum>,
    pub(super) functions: Vec<Function>,
}

/// Where a jump can land: at the start of a statement, or at the end of a line.
#[derive(Clone, Copy, Default)]
pub(super) struct Landing {
    pub(super) place: Place,
    pub(super) start: usize,
    pub(super) distance: Distance,
}

/// How long a Spectrum takes to reach a spot from the top of the program.
#[derive(Clone, Copy, Default)]
pub(super) struct Distance {
    /// Hopping from line to line, as `GO TO` does.
    pub(super) by_number: u32,
    /// Looking through every statement, as it does for `DATA`, `DEF FN` and `NEXT`.
    pub(super) by_search: u32,
}

/// An expression that is called into, and the time that it takes.
#[derive(Clone, Copy, Default)]
pub(super) struct Routine {
    pub(super) start: usize,
    pub(super) time: u32,
}

#[derive(Clone)]
pub(super) struct Datum {
    pub(super) line: u16,
    pub(super) runs: u32,
    /// Its type and its expression, unless it has a mistake.
    pub(super) value: Option<(Type, Routine)>,
    pub(super) distance: Distance,
}

#[derive(Clone)]
pub(super) struct Function {
    pub(super) line: u16,
    pub(super) runs: u32,
    pub(super) name: (Letter, Type),
    pub(super) parameters: Vec<(Letter, Type)>,
    /// A Spectrum keeps them in the definition, so a call within a call overwrites the outer one's.
    pub(super) arguments: Vec<(Number, Text)>,
    pub(super) signature: Signature,
    pub(super) body: Routine,
    pub(super) distance: Distance,
}

type Parsed<T = ()> = Result<T, Report>;

struct Compiler<'a> {
    code: &'a mut Code,
    names: &'a mut Names,
    text: Cursor<'a>,
    place: Place,
    distance: Distance,
    /// What the statement takes, as far as it has been read.
    time: u32,
    /// An expression that is compiled as the program runs adds no names, or they would pile up.
    adds_names: bool,
    /// Those of the function that is being defined.
    parameters: Vec<(Letter, Type)>,
    /// The operations that skip the rest of the line, whose end is not yet known.
    conditions: Vec<usize>,
    /// How many expressions the present one lies within.
    depth: usize,
    /// The types of the values that would now lie on a Spectrum's one stack, the oldest first.
    waiting: Vec<Type>,
    /// Each with its offset in the line. They are kept only for a check.
    mentions: Option<Vec<(usize, Mention)>>,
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
    Compiler::new(&mut Code::default(), &mut Names::default(), text)
        .line(0, &mut Distance::default())
}

/// Whether a text is one expression, whose value is a number.
pub(super) fn is_number(text: &[u8]) -> bool {
    let added = Code::default().add_expression(text, Type::Number, None, &mut Names::default());
    added.is_ok()
}

impl Code {
    /// `command` is the line that was typed to be run at once.
    pub(super) fn new(program: &[u8], command: &[u8], names: &mut Names) -> Self {
        let mut code = Self {
            program: program.to_vec(),
            ..Self::default()
        };
        let (mut distance, mut highest) = (Distance::default(), None);
        for (number, text) in lines(program) {
            let reachable = code.landings.len();
            Compiler::new(&mut code, names, text).line(number, &mut distance);
            // A search stops at the first number that is high enough, so a line that has been
            // poked out of order runs only in its turn.
            if Some(number) <= highest {
                code.landings.truncate(reachable);
            }
            highest = highest.max(Some(number));
            let numbers = code.line_starts.len().max(usize::from(number) + 1);
            code.line_starts.resize(numbers, reachable as u32);
        }
        code.line_starts.push(code.landings.len() as u32);
        code.end(PAST_THE_END, distance);
        Compiler::new(&mut code, names, command).line(Place::COMMAND, &mut Distance::default());
        code.end(PAST_THE_COMMAND, Distance::default());
        code
    }

    fn add_landing(&mut self, place: Place, distance: Distance) {
        let start = self.operations.len();
        self.landings.push(Landing {
            place,
            start,
            distance,
        });
    }

    fn end(&mut self, place: Place, distance: Distance) {
        self.add_landing(place, distance);
        self.operations.push(Operation::Stop(Report::Ok));
    }

    /// The first landing at or after a place.
    #[inline(always)]
    pub(super) fn find(&self, place: Place) -> &Landing {
        if let Some(&first) = self.line_starts.get(usize::from(place.line)) {
            let at = first as usize + usize::from(place.statement.saturating_sub(1));
            match self.landings.get(at) {
                Some(it) if it.place == place || place.statement == 0 => return it,
                _ => {}
            }
        }
        self.search(place)
    }

    /// For the command's places, and for statements that are not there.
    #[cold]
    fn search(&self, place: Place) -> &Landing {
        let before = self.landings.partition_point(|it| it.place < place);
        &self.landings[before.min(self.landings.len() - 1)]
    }

    /// Adds an expression for `VAL` or `INPUT`, which may use the parameters of a function.
    pub(super) fn add_expression(
        &mut self,
        text: &[u8],
        kind: Type,
        function: Option<usize>,
        names: &mut Names,
    ) -> Parsed<Routine> {
        let parameters = function.map(|at| self.functions[at].parameters.clone());
        let mut compiler = Compiler {
            parameters: parameters.unwrap_or_default(),
            adds_names: false,
            ..Compiler::new(self, names, text)
        };
        let (found, routine) = compiler.routine()?;
        require(found == kind && compiler.text.is_at_end())?;
        Ok(routine)
    }
}

fn require(is_sense: bool) -> Parsed {
    is_sense.then_some(()).ok_or(Report::Nonsense)
}

impl<'a> Compiler<'a> {
    fn new(code: &'a mut Code, names: &'a mut Names, text: &'a [u8]) -> Self {
        Self {
            code,
            names,
            text: Cursor::new(text),
            place: Place::default(),
            distance: Distance::default(),
            time: 0,
            adds_names: true,
            parameters: Vec::new(),
            conditions: Vec::new(),
            depth: 0,
            waiting: Vec::new(),
            mentions: None,
        }
    }

    fn emit(&mut self, operation: Operation) {
        self.spend(timing::of(operation));
        self.code.operations.push(operation);
    }

    fn emit_blame(&mut self, report: Report, cause: &[u8]) {
        self.emit(Operation::Blame(report, self.code.texts.len() as u32));
        self.code.texts.push(text_of(cause));
    }

    fn spend(&mut self, time: u32) {
        self.time = self.time.saturating_add(time);
    }

    /// The number that the next operation will have.
    fn here(&self) -> usize {
        self.code.operations.len()
    }

    /// Moves `distance` on to the next line. Returns where this one's first mistake is.
    fn line(&mut self, number: u16, distance: &mut Distance) -> Option<usize> {
        (self.place, self.distance) = (Place::start_of(number).next(), *distance);
        self.time = timing::LINE;
        let (mut mistake, mut goes_on) = (None, true);
        while goes_on {
            goes_on = self.timed_statement(&mut mistake);
            self.place = self.place.next();
        }
        self.code.add_landing(self.place, self.distance);
        let end = self.here() as u32;
        for &condition in &self.conditions {
            self.code.operations[condition] = Operation::SkipIfFalse(end);
        }
        distance.by_number += timing::LINE_PASSED;
        distance.by_search = self.distance.by_search + timing::LINE_PASSED;
        mistake
    }

    /// A statement, after the operation that announces it. Returns whether another follows.
    fn timed_statement(&mut self, first_mistake: &mut Option<usize>) -> bool {
        let (first, from) = (self.here(), self.text.offset());
        self.code.add_landing(self.place, self.distance);
        self.emit(Operation::Statement(self.place, 0, 0));
        let goes_on = self.statement().unwrap_or_else(|report| {
            first_mistake.get_or_insert(self.text.offset());
            match of_128k(self.text.rest()) {
                Some(word) => self.emit_blame(report, format!("{word}: 128K").as_bytes()),
                None => self.emit(Operation::Stop(report)),
            }
            self.parameters.clear();
            self.text.skip_statement(from)
        });
        let (passing, end) = (timing::passing(self.text.since(from)), self.here() as u32);
        if let Some(Operation::Skip(to)) = self.code.operations.get_mut(first + 1) {
            (*to, self.time) = (end, passing);
        }
        self.spend(timing::STATEMENT);
        self.code.operations[first] =
            Operation::Statement(self.place, mem::take(&mut self.time), 0);
        self.distance.by_number += passing;
        self.distance.by_search += passing;
        goes_on
    }

    /// An expression that is only ever called into.
    fn routine(&mut self) -> Parsed<(Type, Routine)> {
        let start = self.here();
        self.time = 0;
        let kind = self.expression()?;
        self.emit(Operation::Yield);
        let time = self.time;
        Ok((kind, Routine { start, time }))
    }
}
