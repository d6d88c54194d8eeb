//! Jumps and loops.

use super::Interpreter;
use crate::basic::number::Number;
use crate::basic::operation::{Letter, Operation};
use crate::basic::report::{Place, Report};
use crate::basic::variables::Loop;
use crate::basic::{Outcome, timing};

impl Interpreter {
    #[inline]
    pub(super) fn jump(&mut self, place: Place) {
        let landing = self.code.find(place);
        self.next = landing.start;
        self.spend(landing.distance.by_number);
    }

    pub(super) fn go_to(&mut self, line: u16) -> Outcome {
        const PAST_THE_LAST: u16 = 0xF000;
        if line >= PAST_THE_LAST {
            return Err(Report::IntegerOutOfRange);
        }
        self.jump(Place::start_of(line));
        Ok(())
    }

    pub(super) fn begin_loop(&mut self, counter: Letter) -> Outcome {
        let (step, (first, limit)) = (self.number(), self.pair());
        let body = self.place.next();
        let counts = Loop { limit, step, body };
        let variable = self.variables.set_loop(counter, first, counts);
        self.spend(variable.time_to_find());
        self.check_room(0)?;
        match counts.is_over_at(first)? {
            true => self.skip_loop(counter),
            false => Ok(()),
        }
    }

    /// Goes on after the first `NEXT` that names the counter.
    fn skip_loop(&mut self, counter: Letter) -> Outcome {
        let from = self.code.find(self.place).distance.by_search;
        let mut reached = self.place;
        loop {
            self.next += 1;
            match self.code.operations[self.next - 1] {
                Operation::Statement(place, _) => reached = place,
                Operation::Next(letter) if letter == counter => break,
                Operation::Stop(Report::Ok) => return Err(Report::ForWithoutNext),
                _ => {}
            }
        }
        let to = self.code.find(reached).distance.by_search;
        self.spend(to.saturating_sub(from));
        self.place = reached;
        Ok(())
    }

    #[inline]
    pub(super) fn repeat_loop(&mut self, counter: Letter) -> Outcome {
        let counter = self.variables.scalar(counter.into());
        let counter = counter.ok_or(Report::VariableNotFound)?;
        let counts = counter.counts.ok_or(Report::NextWithoutFor)?;
        counter.value = counter.value.add(counts.step)?;
        let (value, time) = (counter.value, counter.time_to_find());
        self.spend(time);
        self.pay_unless_whole([value, counts.limit], 2 * timing::FRACTION_ADDED);
        if !counts.is_over_at(value)? {
            self.jump(counts.body);
        }
        Ok(())
    }
}

impl Loop {
    #[inline]
    fn is_over_at(self, value: Number) -> Outcome<bool> {
        let order = match self.step.is_negative() {
            true => self.limit.compare(value)?,
            false => value.compare(self.limit)?,
        };
        Ok(order.is_gt())
    }
}
