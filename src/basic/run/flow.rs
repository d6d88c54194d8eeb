//! Jumps and loops.

use super::Interpreter;
use crate::basic::number::Number;
use crate::basic::operation::{Letter, Operation};
use crate::basic::report::{Place, Report};
use crate::basic::variables::Loop;
use crate::basic::{Outcome, timing};

impl Interpreter {
    #[inline(always)]
    pub(super) fn jump(&mut self, place: Place) {
        let landing = self.code.find(place);
        self.next = landing.start;
        self.spend(landing.distance.by_number);
    }

    #[inline(always)]
    pub(super) fn go_to(&mut self, line: Option<u16>) -> Outcome {
        if let Some(line) = line {
            return self.go_to_line(line);
        }
        let line = self.number();
        self.pay_unless_whole([line; 2], timing::FRACTION_ROUNDED);
        self.go_to_line(line.to_u16()?)
    }

    #[inline(always)]
    pub(super) fn go_sub(&mut self, line: Option<u16>) -> Outcome {
        self.returns.push(self.place.next());
        // The line's number would be on a Spectrum's stack.
        self.check_room(line.map_or(0, |_| 5))?;
        self.go_to(line)
    }

    #[inline(always)]
    pub(super) fn go_back(&mut self) -> Outcome {
        let place = self.returns.pop().ok_or(Report::ReturnWithoutGoSub)?;
        // If the program ends there, its report names the GO SUB.
        self.place = place.previous();
        self.jump(place);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn go_to_line(&mut self, line: u16) -> Outcome {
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
        if counts.is_over_at(first)? {
            self.skip_loop(counter)
        } else {
            Ok(())
        }
    }

    /// Goes on after the first `NEXT` that names the counter.
    fn skip_loop(&mut self, counter: Letter) -> Outcome {
        let from = self.code.find(self.place).distance.by_search;
        let (mut reached, mut next) = (self.place, self.next);
        loop {
            next += 1;
            match self.code.operations[next - 1] {
                Operation::Statement(place, ..) => reached = place,
                Operation::Next(letter) if letter == counter => break,
                Operation::Stop(Report::Ok) => return Err(Report::ForWithoutNext),
                _ => {}
            }
        }
        let to = self.code.find(reached).distance.by_search;
        self.spend(to.saturating_sub(from));
        (self.place, self.next) = (reached, next);
        Ok(())
    }

    #[inline(always)]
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
    #[inline(always)]
    fn is_over_at(self, value: Number) -> Outcome<bool> {
        let order = if self.step.is_negative() {
            self.limit.compare(value)?
        } else {
            value.compare(self.limit)?
        };
        Ok(order.is_gt())
    }
}
