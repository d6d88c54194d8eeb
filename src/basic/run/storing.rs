//! Fetching from variables, and storing in them.

use std::ops::Range;

use super::Interpreter;
use crate::basic::characters::Text;
use crate::basic::number::Number;
use crate::basic::operation::{Letter, Subscripts, Type};
use crate::basic::report::Report;
use crate::basic::variables::Array;
use crate::basic::{Outcome, timing};

/// Where the value that is being worked out is to go.
#[derive(Clone, Default)]
pub(super) struct Target {
    letter: Letter,
    /// None for a whole string, which takes the length of its new value.
    part: Option<Range<usize>>,
}

/// A slice's first character and its last, counted from 1. With no last, it runs to the end.
type Ends = (u16, Option<u16>);

impl Interpreter {
    #[inline(always)]
    pub(super) fn fetch_scalar(&mut self, slot: u16) -> Outcome<Number> {
        let scalar = self.variables.scalar(slot);
        let scalar = *scalar.ok_or(Report::VariableNotFound)?;
        self.spend(scalar.time_to_find());
        Ok(scalar.value)
    }

    #[inline(always)]
    pub(super) fn store_scalar(&mut self, slot: u16) -> Outcome {
        let value = self.number();
        let time = match self.variables.scalar(slot) {
            Some(scalar) => {
                scalar.value = value;
                scalar.time_to_find()
            }
            None => {
                self.check_room(6)?;
                self.variables.add_scalar(slot, value).time_to_find()
            }
        };
        self.spend(time);
        Ok(())
    }

    /// Takes an element's subscripts off the stack. Returns its place in its array, and its value.
    #[inline(always)]
    fn element(&mut self, letter: Letter, count: u8) -> Outcome<(usize, Number)> {
        let array = self.variables.array(letter)?;
        if array.dimensions.len() != usize::from(count) {
            return Err(Report::SubscriptWrong);
        }
        let first = self.numbers.len() - usize::from(count);
        let at = array.nth(&self.numbers[first..])?;
        let (value, time) = (array.items[at], array.time_to_find());
        self.numbers.truncate(first);
        self.spend(time);
        Ok((at, value))
    }

    #[inline(always)]
    pub(super) fn fetch_element(&mut self, letter: Letter, count: u8) -> Outcome {
        let (_, value) = self.element(letter, count)?;
        self.push(value);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn aim_at_element(&mut self, letter: Letter, count: u8) -> Outcome {
        let (at, _) = self.element(letter, count)?;
        let part = Some(at..at + 1);
        self.target = Target { letter, part };
        Ok(())
    }

    #[inline(always)]
    pub(super) fn store_element(&mut self) {
        let value = self.number();
        let array = &mut self.variables.arrays[usize::from(self.target.letter)];
        if let (Some(array), Some(part)) = (array, &self.target.part) {
            array.items[part.start] = value;
        }
    }

    /// Takes the ends of a slice, which may be one number, off the stack.
    fn ends(&mut self, subscripts: Subscripts) -> Outcome<Ends> {
        let Some((has_first, has_last)) = subscripts.range else {
            return self.number().to_u16().map(|at| (at, Some(at)));
        };
        let last = has_last.then(|| self.number().to_u16()).transpose()?;
        let first = has_first.then(|| self.number().to_u16()).transpose()?;
        Ok((first.unwrap_or(1), last))
    }

    /// Takes a string variable's subscripts off the stack, and returns the part that they name.
    /// All but the last dimension choose a row, and what is left slices it.
    fn text_part(&mut self, letter: Letter, subscripts: Subscripts) -> Outcome<Range<usize>> {
        let text = self.variables.text(letter)?;
        let leading = text.dimensions.len().saturating_sub(1);
        self.spend(text.time_to_find());
        let left = usize::from(subscripts.count).checked_sub(leading);
        let ends = match (left, subscripts.range) {
            (Some(0), None) => (1, None),
            (Some(0), Some(_)) | (Some(1), None) => self.ends(subscripts)?,
            _ => return Err(Report::SubscriptWrong),
        };
        let first = self.numbers.len() - leading;
        let row = self.variables.text(letter)?.row(&self.numbers[first..])?;
        self.numbers.truncate(first);
        sliced(row, ends)
    }

    pub(super) fn fetch_text(&mut self, letter: Letter, subscripts: Subscripts) -> Outcome {
        let part = self.text_part(letter, subscripts)?;
        self.push_text(self.variables.text(letter)?.items[part].to_vec())
    }

    pub(super) fn slice(&mut self, subscripts: Subscripts) -> Outcome {
        let (ends, text) = (self.ends(subscripts)?, self.text());
        self.push_text(text[sliced(0..text.len(), ends)?].to_vec())
    }

    pub(super) fn aim_at_text(&mut self, letter: Letter, subscripts: Subscripts) -> Outcome {
        let text = self.variables.text(letter);
        let is_fixed = text.is_ok_and(|it| !it.dimensions.is_empty());
        let part = if is_fixed || subscripts.count > 0 || subscripts.range.is_some() {
            Some(self.text_part(letter, subscripts)?)
        } else {
            None
        };
        self.target = Target { letter, part };
        Ok(())
    }

    pub(super) fn aim_at_slice(&mut self, subscripts: Subscripts) -> Outcome {
        let ends = self.ends(subscripts)?;
        self.target.part = Some(sliced(self.target.part.clone().unwrap_or_default(), ends)?);
        Ok(())
    }

    /// A part is filled out with spaces, or its value is cut to fit.
    pub(super) fn store_text(&mut self) -> Outcome {
        let (mut items, letter) = (self.text(), self.target.letter);
        let text = &mut self.variables.texts[usize::from(letter)];
        let (Some(text), Some(part)) = (text, self.target.part.clone()) else {
            return self.replace_text(letter, items);
        };
        items.resize(part.len(), b' '.into());
        text.items[part].copy_from_slice(&items);
        self.spend(items.len() as u32 * timing::BYTE_STORED);
        Ok(())
    }

    /// The new string goes after all the other variables, before the old one is taken out.
    fn replace_text(&mut self, letter: Letter, items: Text) -> Outcome {
        self.check_room(items.len() + 3)?;
        self.spend(self.variables.text(letter).map_or(0, Array::time_to_find));
        let (moved, length) = (self.variables.remove(letter, Type::Text), items.len());
        self.spend(timing::STRING_REPLACED + length as u32 * timing::BYTE_STORED);
        self.spend((moved + length) as u32 * timing::BYTE_MOVED);
        let text = Array::new(Vec::new(), items);
        self.variables.set_text(letter, text);
        Ok(())
    }

    pub(super) fn dim(&mut self, letter: Letter, kind: Type, count: u8) -> Outcome {
        let first = self.numbers.len() - usize::from(count);
        let sizes = self.numbers.drain(first..).map(Number::to_u16);
        let dimensions = sizes.collect::<Outcome<Vec<u16>>>()?;
        let moved = self.variables.remove(letter, kind);
        let sizes = dimensions.iter().map(|&it| usize::from(it));
        let length = sizes.fold(1, usize::saturating_mul);
        if length == 0 {
            return Err(Report::SubscriptWrong);
        }
        let bytes = length.saturating_mul(if kind == Type::Number { 5 } else { 1 });
        self.check_room(bytes)?;
        self.spend(moved as u32 * timing::BYTE_MOVED + bytes as u32 * timing::BYTE_STORED);
        let variables = &mut self.variables;
        match kind {
            Type::Text => {
                variables.set_text(letter, Array::new(dimensions, vec![b' '.into(); length]))
            }
            Type::Number => {
                variables.set_array(letter, Array::new(dimensions, vec![Number::ZERO; length]));
            }
        }
        Ok(())
    }
}

/// A slice that runs backwards is empty, wherever it lies.
fn sliced(whole: Range<usize>, (first, last): Ends) -> Outcome<Range<usize>> {
    match (usize::from(first), last.map_or(whole.len(), usize::from)) {
        (first, last) if first > last => Ok(whole.start..whole.start),
        (first, last) if first == 0 || last > whole.len() => Err(Report::SubscriptWrong),
        (first, last) => Ok(whole.start + first - 1..whole.start + last),
    }
}
