//! Expressions that are worked out for others: `FN`, `READ` and `VAL`. They go on a stack of our
//! own, so that one that never ends can be interrupted, and in the end runs out of memory.

use super::Interpreter;
use crate::basic::compile::Routine;
use crate::basic::listing::{spell_line, tokenise_expression};
use crate::basic::operation::{Letter, Operation, Signature, Type};
use crate::basic::report::{Place, Report};
use crate::basic::{Outcome, timing};

/// The bytes that a call takes on a Spectrum's stack.
const CALL_SIZE: usize = 20;

#[derive(Clone, Copy, Default)]
pub(super) struct Call {
    back: usize,
    /// The function whose parameters it may use.
    function: Option<usize>,
    /// How many operations and strings the code had, if it has been added to just for this.
    code_before: Option<(usize, usize)>,
    /// The bytes that it takes, with all the calls under it.
    pub(super) room: usize,
}

#[derive(Clone, Default)]
pub(super) struct DataPointer {
    pub(super) next: usize,
    /// How far down the program the search for `DATA` has come, as a time.
    searched: u32,
}

impl Interpreter {
    pub(super) fn restore(&mut self, line: u16) {
        let distance = self.code.find(Place::start_of(line)).distance;
        self.spend(distance.by_number);
        self.data = DataPointer {
            next: self.code.data.partition_point(|datum| datum.line < line),
            searched: distance.by_search,
        };
    }

    pub(super) fn read(&mut self, kind: Type) -> Outcome {
        let DataPointer { next, searched } = self.data;
        let datum = self.code.data.get_mut(next).ok_or(Report::OutOfData)?;
        datum.runs = datum.runs.saturating_add(1);
        let value = datum.value.filter(|&(own, _)| own == kind);
        let (_, routine) = value.ok_or(Report::Nonsense)?;
        self.data = DataPointer {
            next: next + 1,
            searched: datum.distance.by_search,
        };
        self.spend(self.data.searched.saturating_sub(searched));
        self.enter(routine, self.plain_call())
    }

    /// An argument that has no place is dropped, and the call reports it.
    pub(super) fn bind(&mut self, name: (Letter, Type), nth: u8, kind: Type) {
        let value = match kind {
            Type::Number => (self.number(), Vec::new()),
            Type::Text => (Default::default(), self.text()),
        };
        let function = self.code.functions.iter_mut().find(|it| it.name == name);
        if let Some(argument) = function.and_then(|it| it.arguments.get_mut(usize::from(nth))) {
            *argument = value;
        }
    }

    pub(super) fn call(&mut self, name: (Letter, Type), signature: Signature) -> Outcome {
        let mut functions = self.code.functions.iter_mut().enumerate();
        let found = functions.find(|(_, it)| it.name == name);
        let (at, function) = found.ok_or(Report::FnWithoutDef)?;
        if function.signature != signature {
            return Err(Report::ParameterError);
        }
        function.runs = function.runs.saturating_add(1);
        let (body, search) = (function.body, function.distance.by_search);
        let mut call = self.plain_call();
        call.function = Some(at);
        self.spend(search);
        self.enter(body, call)
    }

    /// Compiles a text on to the end of the code, and calls it.
    pub(super) fn evaluate(&mut self, text: &[u8], kind: Type) -> Outcome {
        let outer = self.calls.last().copied().unwrap_or_default();
        let before = (self.code.operations.len(), self.code.texts.len());
        let mut call = self.plain_call();
        call.function = outer.function;
        call.code_before = Some(before);
        call.room += text.len();
        self.spend(timing::checking(text));
        let add = |it: &mut Self, text: &[u8]| {
            it.shorten_code(before);
            let names = &mut it.variables.names;
            it.code.add_expression(text, kind, outer.function, names)
        };
        let mut added = add(self, text);
        // There is no key for a keyword here, so one that is spelt out must do.
        let is_unknown = |it: &Operation| matches!(it, Operation::Blame(..));
        if (added.is_err() || self.code.operations[before.0..].iter().any(is_unknown))
            && let Ok(tokenised) = tokenise_expression(&spell_line(text))
        {
            added = add(self, &tokenised);
        }
        let routine = added.inspect_err(|_| self.shorten_code(before))?;
        self.enter(routine, call)
    }

    /// A call from here, into no function.
    fn plain_call(&self) -> Call {
        Call {
            back: self.next,
            room: self.calls.last().map_or(0, |outer| outer.room) + CALL_SIZE,
            ..Call::default()
        }
    }

    fn enter(&mut self, routine: Routine, call: Call) -> Outcome {
        self.calls.push(call);
        self.next = routine.start;
        self.spend(routine.time);
        self.check_room(0)
    }

    fn shorten_code(&mut self, (operations, texts): (usize, usize)) {
        self.code.operations.truncate(operations);
        self.code.texts.truncate(texts);
    }

    pub(super) fn fetch_argument(&mut self, kind: Type, nth: u8) -> Outcome {
        let function = self.calls.last().and_then(|call| call.function);
        let function = &self.code.functions[function.ok_or(Report::Nonsense)?];
        let (number, text) = &function.arguments[usize::from(nth)];
        match kind {
            Type::Number => self.push(*number),
            Type::Text => self.push_text(text.clone())?,
        }
        Ok(())
    }

    pub(super) fn leave_call(&mut self) {
        let call = self.calls.pop().unwrap_or_default();
        if let Some(before) = call.code_before {
            self.shorten_code(before);
        }
        self.next = call.back;
    }
}
