//! One operation.

use super::Interpreter;
use crate::basic::number::Number;
use crate::basic::operation::{Arithmetic, Operation as O, Type};
use crate::basic::report::Report;
use crate::basic::{Outcome, timing};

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

    pub(super) fn text(&mut self) -> Vec<u8> {
        self.texts.pop().unwrap_or_default()
    }

    #[inline]
    pub(super) fn push(&mut self, number: impl Into<Number>) {
        self.numbers.push(number.into());
    }

    #[inline]
    pub(super) fn step(&mut self) -> Outcome {
        let operation = self.code.operations[self.next];
        self.next += 1;
        match operation {
            O::Statement(place, _) if self.is_stale => {
                self.compile();
                self.jump(place);
            }
            O::Statement(place, time) => {
                self.place = place;
                self.spend(time);
            }
            O::Stop(report) => return Err(report),
            O::Skip(to) => self.next = to as usize,
            O::SkipIfFalse(to) => {
                if !self.number().is_true() {
                    self.next = to as usize;
                }
            }

            O::Number(number) => self.push(number),
            O::Text(at) => self.texts.push(self.code.texts[at as usize].clone()),
            O::Scalar(slot) => self.fetch_scalar(slot)?,
            O::Element(letter, count) => self.fetch_element(letter, count)?,
            O::TextVariable(letter, subscripts) => self.fetch_text(letter, subscripts)?,
            O::Argument(kind, nth) => self.fetch_argument(kind, nth),
            O::Slice(subscripts) => self.slice(subscripts)?,
            O::Arithmetic(operator) => self.arithmetic(operator)?,
            O::Compare(kind, holds) => {
                let order = match kind {
                    Type::Number => self.pair_compared()?,
                    Type::Text => self.text().cmp(&self.text()).reverse(),
                };
                self.push(holds[(order as i8 + 1) as usize]);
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
            O::Function(keyword) => self.function(keyword)?,
            O::GraphicAddress => self.graphic_address()?,
            O::KeyFromStream => self.key_from_stream()?,
            O::Call(letter, kind, signature) => self.call((letter, kind), signature)?,
            O::Evaluate(kind) => {
                let text = self.text();
                self.evaluate(&text, kind)?;
            }
            O::Yield(kind) => self.yield_value(kind),

            O::AimAtElement(letter, count) => self.aim_at_element(letter, count)?,
            O::AimAtText(letter, subscripts) => self.aim_at_text(letter, subscripts)?,
            O::AimAtSlice(subscripts) => self.aim_at_slice(subscripts)?,
            O::StoreScalar(slot) => self.store_scalar(slot)?,
            O::StoreElement => self.store_element(),
            O::StoreText => self.store_text()?,
            O::Dim(letter, kind, count) => self.dim(letter, kind, count)?,
            O::For(letter) => self.begin_loop(letter)?,
            O::Next(letter) => self.repeat_loop(letter)?,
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
            O::Control(keyword) => self.print_control(keyword)?,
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
            O::Command(keyword) => self.command(keyword)?,
            O::Transfer(..) => return Err(Report::TapeError),
        }
        Ok(())
    }

    #[inline]
    fn pair_compared(&mut self) -> Outcome<std::cmp::Ordering> {
        let (first, second) = self.pair();
        first.compare(second)
    }

    #[inline]
    fn arithmetic(&mut self, operator: Arithmetic) -> Outcome {
        let (first, second) = self.pair();
        let result = match operator {
            Arithmetic::Add => first.add(second),
            Arithmetic::Subtract => first.subtract(second),
            Arithmetic::Multiply => first.multiply(second),
            Arithmetic::Divide => first.divide(second),
            Arithmetic::Power => first.power(second),
        }?;
        self.spend(timing::FRACTION * u32::from(result.small().is_none()));
        self.push(result);
        Ok(())
    }

    fn concatenate(&mut self) -> Outcome {
        let (second, mut text) = (self.text(), self.text());
        text.extend(second);
        self.spend(text.len() as u32 * timing::BYTE_COPIED);
        self.check_room(text.len())?;
        self.texts.push(text);
        Ok(())
    }

    fn and(&mut self, kind: Type) {
        match (self.number().is_true(), kind) {
            (true, _) => {}
            (false, Type::Number) => self
                .numbers
                .last_mut()
                .into_iter()
                .for_each(|it| *it = Number::ZERO),
            (false, Type::Text) => self.texts.last_mut().into_iter().for_each(Vec::clear),
        }
    }
}
