//! The loop that carries operations out, and those that only work the two stacks.

use super::{Interpreter, State};
use crate::basic::characters::{Text, in_line};
use crate::basic::number::Number;
use crate::basic::operation::{Arithmetic, Comparison, Operation as O, Type};
use crate::basic::report::Report;
use crate::basic::{Outcome, timing};

/// The bytes of strings that may wait on the stack. A Spectrum would hold only their addresses.
const MOST_STACKED: usize = 1 << 20;

impl Interpreter {
    /// The compiler has seen to it that every operand is there.
    #[inline]
    pub(super) fn number(&mut self) -> Number {
        self.numbers.pop().unwrap_or_default()
    }

    /// The last two numbers, in the order in which they were written.
    #[inline]
    pub(super) fn pair(&mut self) -> (Number, Number) {
        let second = self.number();
        (self.number(), second)
    }

    pub(super) fn text(&mut self) -> Text {
        self.texts.pop().unwrap_or_default()
    }

    #[inline]
    pub(super) fn push(&mut self, number: impl Into<Number>) {
        self.numbers.push(number.into());
    }

    /// For a string that may be long. Copies of short ones are bounded by the stack's height.
    pub(super) fn push_text(&mut self, text: Text) -> Outcome {
        const SHORT: usize = 64;
        if text.len() > SHORT {
            let work = text.len() / timing::BYTES_FETCHED_A_T_STATE + self.texts.len();
            self.spend(work as u32);
            if self.texts.iter().map(Vec::len).sum::<usize>() > MOST_STACKED {
                return Err(Report::OutOfMemory);
            }
        }
        self.texts.push(text);
        Ok(())
    }

    /// Runs until the time is spent, or the program has to wait. The operations that sums and loops
    /// are made of stand here, since a call for each would cost as much as they do.
    pub(super) fn use_up_time(&mut self) -> Outcome {
        // A copy, which can stay in a register. Each operation would otherwise wait for the last's.
        let mut next = self.next;
        while self.time > 0 {
            if let O::Statement(place, time, ref mut runs) = self.code.operations[next]
                && !(self.is_stale | self.is_breaking)
            {
                *runs += u32::from(*runs < u32::MAX);
                (self.place, next) = (place, next + 1);
                self.spend(time);
                if self.time <= 0 {
                    break;
                }
            }
            let operation = &self.code.operations[next];
            next += 1;
            self.next = next;
            match *operation {
                O::SkipIfFalse(to) => {
                    if !self.number().is_true() {
                        next = to as usize;
                    }
                }
                O::Number(number) => self.push(number),
                O::Scalar(slot) => {
                    let mut value = self.fetch_scalar(slot)?;
                    while let O::ByConstant(operator, second) = self.code.operations[next]
                        && self.time > 0
                    {
                        next += 1;
                        self.next = next;
                        value = self.arithmetic(value, operator, second)?;
                    }
                    self.push(value);
                }
                O::Element(letter, count) => self.fetch_element(letter, count)?,
                O::Arithmetic(operator) => {
                    let (first, second) = self.pair();
                    let value = self.arithmetic(first, operator, second)?;
                    self.push(value);
                }
                O::ByConstant(operator, second) => {
                    let first = self.number();
                    let value = self.arithmetic(first, operator, second)?;
                    self.push(value);
                }
                O::Compare(Type::Number, holds) => self.compare_numbers(holds)?,
                O::AimAtElement(letter, count) => self.aim_at_element(letter, count)?,
                O::StoreScalar(slot) => self.store_scalar(slot)?,
                O::StoreElement => self.store_element(),
                O::Next(letter) => next = self.repeat_loop(letter).map(|()| self.next)?,
                O::GoTo(line) => next = self.go_to(line).map(|()| self.next)?,
                O::GoSub(line) => next = self.go_sub(line).map(|()| self.next)?,
                O::Return => next = self.go_back().map(|()| self.next)?,
                _ => {
                    self.step()?;
                    next = self.next;
                    if self.state != State::Running {
                        break;
                    }
                }
            }
        }
        self.next = next;
        Ok(())
    }

    /// Carries out the operation that has just been passed, if it is any other.
    #[inline(never)]
    fn step(&mut self) -> Outcome {
        match self.code.operations[self.next - 1] {
            O::Statement(place, ..) if self.is_breaking => {
                self.continue_at(place);
                return Err(Report::Break);
            }
            // The one before it was empty.
            O::Statement(..) if !self.is_stale => self.next -= 1,
            O::Statement(place, ..) => {
                self.compile();
                self.spend(self.program_length as u32 * timing::BYTE_COMPILED);
                self.jump(place);
            }
            O::Stop(report) | O::Blame(report, _) => return Err(report),
            O::Skip(to) => self.next = to as usize,

            O::Text(at) => self.push_text(self.code.texts[at as usize].clone())?,
            O::TextVariable(letter, subscripts) => self.fetch_text(letter, subscripts)?,
            O::Argument(kind, nth) => self.fetch_argument(kind, nth)?,
            O::Slice(subscripts) => self.slice(subscripts)?,
            O::Compare(Type::Text, holds) => {
                let (second, first) = (self.text(), self.text());
                self.push(holds[(first.cmp(&second) as i8 + 1) as usize]);
            }
            O::Concatenate => self.concatenate()?,
            O::And(kind) => self.and(kind),
            O::Or => {
                let (first, second) = self.pair();
                self.push(if second.is_true() { Number::ONE } else { first });
            }
            O::Negate => {
                let number = self.number();
                self.push(number.negated());
            }
            O::Function(keyword) => {
                self.note_operands();
                self.function(keyword)?;
            }
            O::Spoiling(keyword, waiting) => self.spoiling(keyword, waiting)?,
            O::GraphicAddress => self.graphic_address()?,
            O::KeyFromStream => self.key_from_stream()?,
            O::Bind(name, nth, kind) => self.bind(name, nth, kind),
            O::Call(letter, kind, signature) => self.call((letter, kind), signature)?,
            O::Evaluate(kind) => {
                let text = in_line(&self.text());
                self.evaluate(&text, kind)?;
            }
            O::Yield => self.leave_call(),

            O::AimAtText(letter, subscripts) => self.aim_at_text(letter, subscripts)?,
            O::AimAtSlice(subscripts) => self.aim_at_slice(subscripts)?,
            O::StoreText => self.store_text()?,
            O::Dim(letter, kind, count) => self.dim(letter, kind, count)?,
            O::For(letter) => self.begin_loop(letter)?,
            O::Read(kind) => self.read(kind)?,

            O::Stream => self.open_stream()?,
            O::Print(Type::Number) => {
                let digits = self.digits();
                self.print(&digits)?;
            }
            O::Print(Type::Text) => {
                let text = self.text();
                self.print(&text)?;
            }
            O::PrintCode(code) => self.print(&[code])?,
            O::Control(keyword) => {
                self.note_operands();
                self.pay_for_rounding();
                self.print_control(keyword)?;
            }
            O::KeepColours => self.memory.keep_colours(),
            O::BeginDrawing => self.begin_drawing(),
            O::Arc => {
                let (angle, (across, up)) = (self.number(), self.pair());
                self.memory
                    .arc(across, up, angle)
                    .map(|time| self.spend(time))?;
            }
            O::BeginInput => self.printer.clear_lower_screen(&mut self.memory),
            O::Input(kind) => self.begin_input(kind)?,
            O::EndInput => self.end_input(),
            O::Command(keyword) => {
                self.note_operands();
                self.pay_for_rounding();
                self.command(keyword)?;
            }
            O::Transfer(verb, contents, count) => self.transfer(verb, contents, count)?,
            other => unreachable!("{other:?} is the loop's own"),
        }
        Ok(())
    }

    /// Between expressions, the stack holds nothing but a command's own numbers.
    #[inline]
    fn pay_for_rounding(&mut self) {
        let fractions = self.numbers.iter().filter(|it| it.small().is_none());
        self.spend(fractions.count() as u32 * timing::FRACTION_ROUNDED);
    }

    /// Whole numbers take a short cut, on a Spectrum too.
    #[inline]
    pub(super) fn pay_unless_whole(&mut self, numbers: [Number; 2], time: u32) {
        if numbers.iter().any(|it| it.small().is_none()) {
            self.spend(time);
        }
    }

    #[inline(always)]
    fn compare_numbers(&mut self, holds: Comparison) -> Outcome {
        let (first, second) = self.pair();
        self.pay_unless_whole([first, second], timing::FRACTION_ADDED);
        self.push(first.stands(holds, second)?);
        Ok(())
    }

    #[inline(always)]
    fn arithmetic(
        &mut self,
        first: Number,
        operator: Arithmetic,
        second: Number,
    ) -> Outcome<Number> {
        let (result, long_way) = match operator {
            Arithmetic::Add => (first.add(second)?, timing::FRACTION_ADDED),
            Arithmetic::Subtract => (first.subtract(second)?, timing::FRACTION_ADDED),
            Arithmetic::Multiply => (first.multiply(second)?, timing::FRACTION_MULTIPLIED),
            Arithmetic::Divide => (first.divide(second)?, 0),
            Arithmetic::Power => (first.power(second)?, 0),
        };
        self.pay_unless_whole([first, result], long_way);
        Ok(result)
    }

    fn concatenate(&mut self) -> Outcome {
        let (second, mut text) = (self.text(), self.text());
        text.extend(second);
        self.spend(text.len() as u32 * timing::BYTE_MOVED);
        self.check_room(text.len())?;
        self.push_text(text)
    }

    /// A false second operand makes the first 0, or empty.
    fn and(&mut self, kind: Type) {
        match kind {
            _ if self.number().is_true() => {}
            Type::Number => {
                self.number();
                self.push(Number::ZERO);
            }
            Type::Text => {
                self.text();
                self.texts.push(Vec::new());
            }
        }
    }
}
