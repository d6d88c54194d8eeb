//! Fetching from variables, and storing in them.

use std::ops::Range;

use super::Interpreter;
use crate::basic::number::Number;
use crate::basic::operation::{Letter, Subscripts, Type};
use crate::basic::report::Report;
use crate::basic::variables::Array;
use crate::basic::{Outcome, timing};

/// Where the value that is being worked out is to go.
#[derive(Default)]
pub(super) struct Target {
    letter: usize,
    /// None for a whole string, which takes the length of its new value.
    part: Option<Range<usize>>,
}

impl Interpreter {
    #[inline]
    pub(super) fn fetch_scalar(&mut self, slot: u16) -> Outcome {
        let scalar = *self
            .variables
            .scalar(slot)
            .ok_or(Report::VariableNotFound)?;
        self.spend(scalar.depth * timing::VARIABLE_PASSED);
        self.push(scalar.value);
        Ok(())
    }

    #[inline]
    pub(super) fn store_scalar(&mut self, slot: u16) -> Outcome {
        let value = self.number();
        let Some(scalar) = self.variables.scalar(slot) else {
            self.check_room(6)?;
            self.variables.add_scalar(slot, value);
            return Ok(());
        };
        scalar.value = value;
        self.time -= i64::from(scalar.depth * timing::VARIABLE_PASSED);
        Ok(())
    }

    /// Takes an element's subscripts off the stack, and returns its place in its array.
    #[inline]
    fn element(&mut self, letter: Letter, count: u8) -> Outcome<(usize, Number)> {
        let array = self.variables.arrays[usize::from(letter)]
            .as_ref()
            .ok_or(Report::VariableNotFound)?;
        if array.dimensions.len() != usize::from(count) {
            return Err(Report::SubscriptWrong);
        }
        let first = self.numbers.len() - usize::from(count);
        let at = array.part(&self.numbers[first..])?.start;
        self.numbers.truncate(first);
        self.time -= i64::from(array.depth * timing::VARIABLE_PASSED);
        Ok((at, array.items[at]))
    }

    pub(super) fn fetch_element(&mut self, letter: Letter, count: u8) -> Outcome {
        self.element(letter, count)
            .map(|(_, value)| self.push(value))
    }

    pub(super) fn aim_at_element(&mut self, letter: Letter, count: u8) -> Outcome {
        let (at, _) = self.element(letter, count)?;
        self.target = Target {
            letter: letter.into(),
            part: Some(at..at + 1),
        };
        Ok(())
    }

    pub(super) fn store_element(&mut self) {
        let value = self.number();
        if let (Some(array), Some(part)) = (
            &mut self.variables.arrays[self.target.letter],
            &self.target.part,
        ) {
            array.items[part.start] = value;
        }
    }

    /// Takes a range's ends off the stack.
    fn range(&mut self, (has_first, has_last): (bool, bool)) -> Outcome<(u16, Option<u16>)> {
        let last = has_last.then(|| self.number().to_u16()).transpose()?;
        let first = has_first.then(|| self.number().to_u16()).transpose()?;
        Ok((first.unwrap_or(1), last))
    }

    /// Takes the ends of a slice, which may be one number, off the stack.
    fn ends(&mut self, subscripts: Subscripts) -> Outcome<(u16, Option<u16>)> {
        match subscripts.range {
            Some(range) => self.range(range),
            None => self.number().to_u16().map(|at| (at, Some(at))),
        }
    }

    /// Takes a string variable's subscripts off the stack, and returns the part that they name.
    fn text_part(&mut self, letter: Letter, subscripts: Subscripts) -> Outcome<Range<usize>> {
        let text = self.variables.texts[usize::from(letter)]
            .as_ref()
            .ok_or(Report::VariableNotFound)?;
        let (leading, depth) = (text.dimensions.len().saturating_sub(1), text.depth);
        let ends = match (
            usize::from(subscripts.count).checked_sub(leading),
            subscripts.range,
        ) {
            (Some(0), None) => (1, None),
            (Some(0), Some(_)) | (Some(1), None) => self.ends(subscripts)?,
            _ => return Err(Report::SubscriptWrong),
        };
        self.spend(depth * timing::VARIABLE_PASSED);
        let first = self.numbers.len() - leading;
        let text = self.variables.texts[usize::from(letter)]
            .as_ref()
            .ok_or(Report::VariableNotFound)?;
        let row = text.part(&self.numbers[first..])?;
        self.numbers.truncate(first);
        sliced(row, ends)
    }

    pub(super) fn fetch_text(&mut self, letter: Letter, subscripts: Subscripts) -> Outcome {
        let part = self.text_part(letter, subscripts)?;
        let text = self.variables.texts[usize::from(letter)].iter();
        self.texts
            .extend(text.map(|text| text.items[part.clone()].to_vec()));
        Ok(())
    }

    pub(super) fn slice(&mut self, subscripts: Subscripts) -> Outcome {
        let (ends, text) = (self.ends(subscripts)?, self.text());
        self.texts.push(text[sliced(0..text.len(), ends)?].to_vec());
        Ok(())
    }

    pub(super) fn aim_at_text(&mut self, letter: Letter, subscripts: Subscripts) -> Outcome {
        let is_fixed = self.variables.texts[usize::from(letter)]
            .as_ref()
            .is_some_and(|it| !it.dimensions.is_empty());
        let is_part = is_fixed || subscripts.count > 0 || subscripts.range.is_some();
        let part = is_part
            .then(|| self.text_part(letter, subscripts))
            .transpose()?;
        self.target = Target {
            letter: letter.into(),
            part,
        };
        Ok(())
    }

    pub(super) fn aim_at_slice(&mut self, subscripts: Subscripts) -> Outcome {
        let ends = self.ends(subscripts)?;
        self.target.part = Some(sliced(self.target.part.clone().unwrap_or_default(), ends)?);
        Ok(())
    }

    /// A part is filled out with spaces, or its value is cut to fit.
    pub(super) fn store_text(&mut self) -> Outcome {
        let mut items = self.text();
        self.spend(items.len() as u32 * timing::BYTE_COPIED);
        if let (Some(text), Some(part)) = (
            &mut self.variables.texts[self.target.letter],
            self.target.part.clone(),
        ) {
            items.resize(part.len(), b' ');
            text.items[part].copy_from_slice(&items);
            return Ok(());
        }
        self.check_room(items.len() + 3)?;
        self.variables.set_text(
            self.target.letter as Letter,
            Array {
                items,
                ..Array::default()
            },
        );
        Ok(())
    }

    pub(super) fn dim(&mut self, letter: Letter, kind: Type, count: u8) -> Outcome {
        let sizes = self
            .numbers
            .split_off(self.numbers.len() - usize::from(count));
        let dimensions = sizes
            .into_iter()
            .map(Number::to_u16)
            .collect::<Outcome<Vec<u16>>>()?;
        self.variables.remove(letter, kind);
        let length = dimensions
            .iter()
            .fold(1_usize, |length, &it| length.saturating_mul(it.into()));
        if length == 0 {
            return Err(Report::SubscriptWrong);
        }
        let bytes = length.saturating_mul(if kind == Type::Number { 5 } else { 1 });
        self.check_room(bytes)?;
        self.spend(bytes as u32 * timing::BYTE_COPIED / 2);
        match kind {
            Type::Number => self.variables.set_array(
                letter,
                Array {
                    dimensions,
                    items: vec![Number::ZERO; length],
                    depth: 0,
                },
            ),
            Type::Text => self.variables.set_text(
                letter,
                Array {
                    dimensions,
                    items: vec![b' '; length],
                    depth: 0,
                },
            ),
        }
        Ok(())
    }
}

/// The characters from `first` to `last`, counted from 1. A slice that runs backwards is empty.
fn sliced(whole: Range<usize>, (first, last): (u16, Option<u16>)) -> Outcome<Range<usize>> {
    match (usize::from(first), last.map_or(whole.len(), usize::from)) {
        (first, last) if first > last => Ok(whole.start..whole.start),
        (first, last) if first == 0 || last > whole.len() => Err(Report::SubscriptWrong),
        (first, last) => Ok(whole.start + first - 1..whole.start + last),
    }
}
