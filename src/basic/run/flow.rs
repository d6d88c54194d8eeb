//! Jumps, loops, and calls into functions, `DATA` and `VAL`.

use super::Interpreter;
use crate::basic::number::Number;
use crate::basic::operation::{Letter, Operation, Signature, Type};
use crate::basic::report::{Place, Report};
use crate::basic::variables::Loop;
use crate::basic::{Outcome, timing};

/// An expression that is being worked out for another.
#[derive(Clone, Copy, Default)]
pub(super) struct Call {
    back: usize,
    /// The function whose parameters it may use, and where its arguments lie on the two stacks.
    function: Option<usize>,
    arguments: (usize, usize),
    /// How high the stacks are to be under its value.
    floor: (usize, usize),
    /// How long the code and its strings were before, if it was compiled just for this.
    shorter: Option<(usize, usize)>,
}

impl Interpreter {
    #[inline]
    pub(super) fn jump(&mut self, place: Place) {
        let found = self.code.find(place).map(|it| (it.start, it.distance));
        let (start, distance) = found.unwrap_or((self.code.operations.len() - 1, 0));
        self.next = start;
        self.spend(distance);
    }

    pub(super) fn go_to(&mut self, line: u16) -> Outcome {
        const PAST_THE_LAST: u16 = 0xF000;
        if line >= PAST_THE_LAST {
            return Err(Report::IntegerOutOfRange);
        }
        self.jump(Place::start_of(line));
        Ok(())
    }

    pub(super) fn restore(&mut self, line: u16) {
        self.next_datum = self.code.data.partition_point(|datum| datum.line < line);
    }

    pub(super) fn begin_loop(&mut self, letter: Letter) -> Outcome {
        let (step, (first, limit)) = (self.number(), self.pair());
        let counts = Loop {
            limit,
            step,
            body: self.place.next(),
        };
        self.variables.set_loop(letter, first, counts);
        self.check_room(0)?;
        if is_past(first, counts)? {
            let is_end = |it: &Operation| matches!(*it, Operation::Next(own) if own == letter);
            let in_this_part = self.code.operations[self.next..]
                .iter()
                .take_while(|it| !matches!(it, Operation::Stop(Report::Ok)));
            let passed = in_this_part
                .into_iter()
                .position(is_end)
                .ok_or(Report::ForWithoutNext)?;
            self.next += passed + 1;
            self.spend(passed as u32 * timing::LINE_PASSED);
        }
        Ok(())
    }

    #[inline]
    pub(super) fn repeat_loop(&mut self, letter: Letter) -> Outcome {
        let counter = self
            .variables
            .scalar(letter.into())
            .ok_or(Report::VariableNotFound)?;
        let (counts, depth) = (counter.counts.ok_or(Report::NextWithoutFor)?, counter.depth);
        counter.value = counter.value.add(counts.step)?;
        if !is_past(counter.value, counts)? {
            self.jump(counts.body);
        }
        self.spend(depth * timing::VARIABLE_PASSED);
        Ok(())
    }

    fn enter(&mut self, start: usize, call: Call) -> Outcome {
        self.calls.push(Call {
            back: self.next,
            ..call
        });
        self.next = start;
        self.spend(timing::calling(&self.code.operations[start..]));
        self.check_room(self.texts.iter().map(Vec::len).sum::<usize>() / 8)
    }

    fn heights(&self) -> (usize, usize) {
        (self.numbers.len(), self.texts.len())
    }

    pub(super) fn read(&mut self, kind: Type) -> Outcome {
        let datum = self
            .code
            .data
            .get(self.next_datum)
            .ok_or(Report::OutOfData)?;
        if datum.kind != kind {
            return Err(Report::Nonsense);
        }
        self.next_datum += 1;
        self.enter(
            datum.start,
            Call {
                floor: self.heights(),
                ..Call::default()
            },
        )
    }

    pub(super) fn call(&mut self, name: (Letter, Type), signature: Signature) -> Outcome {
        let at = self
            .code
            .functions
            .iter()
            .position(|it| it.name == name)
            .ok_or(Report::FnWithoutDef)?;
        let function = &self.code.functions[at];
        if function.signature != signature {
            return Err(Report::ParameterError);
        }
        let (texts, start, distance) = (
            signature.count_ones() as usize - 1,
            function.start,
            function.distance,
        );
        let floor = (
            self.numbers.len() + texts - function.parameters.len(),
            self.texts.len() - texts,
        );
        self.spend(distance);
        self.enter(
            start,
            Call {
                function: Some(at),
                arguments: floor,
                floor,
                ..Call::default()
            },
        )
    }

    pub(super) fn evaluate(&mut self, text: &[u8], kind: Type) -> Outcome {
        let outer = self.calls.last().copied().unwrap_or_default();
        let shorter = (self.code.operations.len(), self.code.texts.len());
        self.spend(text.len() as u32 * timing::DIGIT_READ);
        let compiled =
            self.code
                .add_expression(text, kind, outer.function, &mut self.variables.names);
        let compiled = compiled.and_then(|()| {
            self.check_room(self.code.operations.len().saturating_sub(self.own_length()))
        });
        if compiled.is_err() {
            self.shorten(shorter);
        }
        compiled?;
        self.enter(
            shorter.0,
            Call {
                floor: self.heights(),
                shorter: Some(shorter),
                ..outer
            },
        )
    }

    /// The code's length without what has been added to it as it ran.
    fn own_length(&self) -> usize {
        let first = self.calls.iter().find_map(|call| call.shorter);
        first.map_or(self.code.operations.len(), |(length, _)| length)
    }

    fn shorten(&mut self, (operations, texts): (usize, usize)) {
        self.code.operations.truncate(operations);
        self.code.texts.truncate(texts);
    }

    pub(super) fn fetch_argument(&mut self, kind: Type, nth: u8) {
        let (numbers, texts) = self.calls.last().map_or((0, 0), |call| call.arguments);
        match kind {
            Type::Number => self.push(self.numbers[numbers + usize::from(nth)]),
            Type::Text => self
                .texts
                .push(self.texts[texts + usize::from(nth)].clone()),
        }
    }

    pub(super) fn yield_value(&mut self, kind: Type) {
        let Call {
            back,
            floor,
            shorter,
            ..
        } = self.calls.pop().unwrap_or_default();
        let kept = |own: Type| usize::from(kind == own);
        self.numbers
            .drain(floor.0..self.numbers.len() - kept(Type::Number));
        self.texts
            .drain(floor.1..self.texts.len() - kept(Type::Text));
        shorter
            .into_iter()
            .for_each(|lengths| self.shorten(lengths));
        self.next = back;
    }
}

#[inline]
fn is_past(value: Number, Loop { limit, step, .. }: Loop) -> Outcome<bool> {
    let (low, high) = if step.value() < 0.0 {
        (limit, value)
    } else {
        (value, limit)
    };
    Ok(low.compare(high)?.is_gt())
}
