//! A program's variables. Names become slots when it is compiled, but the order in which they were
//! made is kept too, since a Spectrum takes longer over those further down.

use std::collections::BTreeMap;
use std::mem;
use std::ops::Range;

use super::characters::{Character, codes_of, text_of};
use super::number::Number;
use super::operation::{Letter, Type};
use super::report::{Place, Report};
use super::stored::{Stored, Value};
use super::{Outcome, timing};

const LETTERS: usize = 26;

/// The numeric variables' names. Those of one letter have the first slots.
#[derive(Clone)]
pub(super) struct Names {
    spellings: Vec<Vec<u8>>,
    slots: BTreeMap<Vec<u8>, u16>,
}

impl Default for Names {
    fn default() -> Self {
        let spellings = Vec::from_iter((b'a'..=b'z').map(|letter| vec![letter]));
        let slots = spellings.iter().cloned().zip(0..).collect();
        Self { spellings, slots }
    }
}

impl Names {
    pub(super) fn find(&self, name: &[u8]) -> Option<u16> {
        self.slots.get(name).copied()
    }

    /// A new one, if the name has none.
    pub(super) fn slot(&mut self, name: &[u8]) -> Outcome<u16> {
        if let Some(slot) = self.find(name) {
            return Ok(slot);
        }
        let slot = u16::try_from(self.spellings.len()).or(Err(Report::OutOfMemory))?;
        self.spellings.push(name.to_vec());
        self.slots.insert(name.to_vec(), slot);
        Ok(slot)
    }

    pub(super) fn spelling(&self, slot: u16) -> &[u8] {
        &self.spellings[usize::from(slot)]
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Name {
    Scalar(u16),
    Array(Letter, Type),
}

#[derive(Clone, Copy, Default)]
pub(super) struct Scalar {
    pub(super) value: Number,
    pub(super) counts: Option<Loop>,
    /// How many variables lie before it.
    pub(super) depth: u32,
    /// The time that the long names among them add to a search for it.
    delay: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Loop {
    pub(super) limit: Number,
    pub(super) step: Number,
    pub(super) body: Place,
}

/// A string is an array of characters with no dimensions, and so of any length.
#[derive(Clone, Default)]
pub(super) struct Array<T> {
    pub(super) dimensions: Vec<u16>,
    pub(super) items: Vec<T>,
    pub(super) depth: u32,
}

#[derive(Clone, Default)]
pub(super) struct Variables {
    pub(super) names: Names,
    scalars: Vec<Option<Scalar>>,
    pub(super) arrays: [Option<Array<Number>>; LETTERS],
    pub(super) texts: [Option<Array<Character>>; LETTERS],
    /// Each with the bytes that it would take on a Spectrum.
    order: Vec<(Name, usize)>,
    size: usize,
}

impl Scalar {
    /// A Spectrum looks for a variable among all those that were made before it.
    #[inline]
    pub(super) fn time_to_find(&self) -> u32 {
        self.depth * timing::VARIABLE_PASSED + self.delay
    }
}

impl<T> Array<T> {
    pub(super) fn new(dimensions: Vec<u16>, items: Vec<T>) -> Self {
        Self {
            dimensions,
            items,
            depth: 0,
        }
    }

    #[inline]
    pub(super) fn time_to_find(&self) -> u32 {
        self.depth * timing::VARIABLE_PASSED
    }

    /// Which element these subscripts name, or which row if the last is left out.
    #[inline(always)]
    pub(super) fn nth(&self, subscripts: &[Number]) -> Outcome<usize> {
        let mut nth = 0;
        for (subscript, &dimension) in subscripts.iter().zip(&self.dimensions) {
            let at = subscript.to_u16()?.wrapping_sub(1);
            if at >= dimension {
                return Err(Report::SubscriptWrong);
            }
            nth = nth * usize::from(dimension) + usize::from(at);
        }
        Ok(nth)
    }

    /// The items that a subscript for each dimension but the last leaves.
    pub(super) fn row(&self, subscripts: &[Number]) -> Outcome<Range<usize>> {
        let nth = self.nth(subscripts)?;
        let length = (self.dimensions.last()).map_or(self.items.len(), |&last| last.into());
        Ok(nth * length..(nth + 1) * length)
    }

    fn size(&self, item: usize) -> usize {
        3 + usize::from(!self.dimensions.is_empty())
            + 2 * self.dimensions.len()
            + item * self.items.len()
    }
}

impl Variables {
    pub(super) fn clear(&mut self) {
        let names = mem::take(&mut self.names);
        *self = Self {
            names,
            ..Self::default()
        };
    }

    /// Frees the slots that only the code knew, for when it is about to be compiled afresh.
    pub(super) fn forget_unused_names(&mut self) {
        let (names, scalars) = (mem::take(&mut self.names), mem::take(&mut self.scalars));
        for (name, _) in &mut self.order {
            if let Name::Scalar(slot) = name {
                let scalar = scalars[usize::from(*slot)];
                // Fewer names than before are sure to fit.
                *slot = self.names.slot(names.spelling(*slot)).unwrap_or_default();
                self.scalars.resize(self.names.spellings.len(), None);
                self.scalars[usize::from(*slot)] = scalar;
            }
        }
    }

    /// The bytes that they would take on a Spectrum.
    pub(super) fn size(&self) -> usize {
        self.size
    }

    /// Those that exist, the oldest first.
    pub(super) fn all(&self) -> impl Iterator<Item = Name> {
        self.order.iter().map(|&(name, _)| name)
    }

    pub(super) fn value(&self, slot: u16) -> Option<Number> {
        Some(self.scalars.get(usize::from(slot))?.as_ref()?.value)
    }

    #[inline]
    pub(super) fn scalar(&mut self, slot: u16) -> Option<&mut Scalar> {
        self.scalars.get_mut(usize::from(slot))?.as_mut()
    }

    #[inline]
    pub(super) fn array(&self, letter: Letter) -> Outcome<&Array<Number>> {
        let array = self.arrays[usize::from(letter)].as_ref();
        array.ok_or(Report::VariableNotFound)
    }

    pub(super) fn text(&self, letter: Letter) -> Outcome<&Array<Character>> {
        let text = self.texts[usize::from(letter)].as_ref();
        text.ok_or(Report::VariableNotFound)
    }

    pub(super) fn add_scalar(&mut self, slot: u16, value: Number) -> &mut Scalar {
        let wanted = self.names.spelling(slot);
        let delays = self.order.iter().map(|&(name, _)| match name {
            Name::Scalar(passed) => timing::telling_apart(self.names.spelling(passed), wanted),
            Name::Array(..) => 0,
        });
        let delay = delays.fold(0, u32::saturating_add);
        let depth = self.add(Name::Scalar(slot), 5 + wanted.len());
        self.scalars.resize(self.names.spellings.len(), None);
        self.scalars[usize::from(slot)].insert(Scalar {
            value,
            counts: None,
            depth,
            delay,
        })
    }

    /// Makes a variable the counter of a loop.
    pub(super) fn set_loop(&mut self, letter: Letter, value: Number, counts: Loop) -> Scalar {
        const SIZE: usize = 19;
        let counter = match self.scalar(letter.into()) {
            Some(counter) => counter,
            None => self.add_scalar(letter.into(), value),
        };
        (counter.value, counter.counts) = (value, Some(counts));
        let counter = *counter;
        self.size += SIZE - mem::replace(&mut self.order[counter.depth as usize].1, SIZE);
        counter
    }

    pub(super) fn set_array(&mut self, letter: Letter, mut array: Array<Number>) {
        self.remove(letter, Type::Number);
        array.depth = self.add(Name::Array(letter, Type::Number), array.size(5));
        self.arrays[usize::from(letter)] = Some(array);
    }

    pub(super) fn set_text(&mut self, letter: Letter, mut text: Array<Character>) {
        self.remove(letter, Type::Text);
        text.depth = self.add(Name::Array(letter, Type::Text), text.size(1));
        self.texts[usize::from(letter)] = Some(text);
    }

    fn add(&mut self, name: Name, size: usize) -> u32 {
        self.order.push((name, size));
        self.size += size;
        self.order.len() as u32 - 1
    }

    fn depth_of(&mut self, name: Name) -> Option<&mut u32> {
        Some(match name {
            Name::Scalar(slot) => &mut self.scalar(slot)?.depth,
            Name::Array(at, Type::Number) => &mut self.arrays[usize::from(at)].as_mut()?.depth,
            Name::Array(at, Type::Text) => &mut self.texts[usize::from(at)].as_mut()?.depth,
        })
    }

    /// Returns how many bytes a Spectrum would move to close the gap.
    pub(super) fn remove(&mut self, letter: Letter, kind: Type) -> usize {
        let depth = match kind {
            Type::Number => self.arrays[usize::from(letter)].take().map(|it| it.depth),
            Type::Text => self.texts[usize::from(letter)].take().map(|it| it.depth),
        };
        let Some(gap) = depth.map(|it| it as usize) else {
            return 0;
        };
        self.size -= self.order.remove(gap).1;
        for at in gap..self.order.len() {
            if let Some(depth) = self.depth_of(self.order[at].0) {
                *depth -= 1;
            }
        }
        self.order[gap..].iter().map(|&(_, size)| size).sum()
    }
}

/// To and from the form in which they are saved.
impl Variables {
    pub(super) fn stored(&self) -> impl Iterator<Item = Stored> {
        self.all().filter_map(|name| match name {
            Name::Scalar(slot) => self.stored_scalar(slot.into()),
            Name::Array(letter, kind) => self.stored_array(letter, kind),
        })
    }

    fn stored_scalar(&self, slot: usize) -> Option<Stored> {
        let Scalar { value, counts, .. } = self.scalars[slot]?;
        let value = counts.map_or(Value::Number(value.to_bytes()), |it| {
            Value::Counter([value, it.limit, it.step].map(Number::to_bytes), it.body)
        });
        let name = self.names.spellings[slot].to_vec();
        Some(Stored { name, value })
    }

    pub(super) fn stored_array(&self, letter: Letter, kind: Type) -> Option<Stored> {
        let value = match kind {
            Type::Number => {
                let Array {
                    dimensions, items, ..
                } = self.arrays[usize::from(letter)].clone()?;
                Value::Numbers(
                    dimensions,
                    items.into_iter().map(Number::to_bytes).collect(),
                )
            }
            Type::Text => {
                let Array {
                    dimensions, items, ..
                } = self.texts[usize::from(letter)].clone()?;
                Value::Characters(dimensions, codes_of(&items))
            }
        };
        let name = vec![b'a' + letter];
        Some(Stored { name, value })
    }

    pub(super) fn restore(&mut self, Stored { name, value }: Stored) -> Outcome {
        let letter = name[0] - b'a';
        match value {
            Value::Number(value) => {
                let (slot, value) = (self.names.slot(&name)?, Number::from_bytes(value));
                match self.scalar(slot) {
                    Some(scalar) => scalar.value = value,
                    None => _ = self.add_scalar(slot, value),
                }
            }
            Value::Counter(numbers, body) => {
                let [value, limit, step] = numbers.map(Number::from_bytes);
                self.set_loop(letter, value, Loop { limit, step, body });
            }
            Value::Numbers(dimensions, items) => {
                let items = items.into_iter().map(Number::from_bytes).collect();
                self.set_array(letter, Array::new(dimensions, items));
            }
            Value::Characters(dimensions, items) => {
                self.set_text(letter, Array::new(dimensions, text_of(&items)));
            }
        }
        Ok(())
    }
}
