//! A program's variables. Names become slots when it is compiled, but the order in which they were
//! made is kept too, since a Spectrum takes longer over those further down.

use std::ops::Range;

use super::Outcome;
use super::number::Number;
use super::operation::{Letter, Type};
use super::report::{Place, Report};

const LETTERS: usize = 26;

/// The numeric variables' names. Those of one letter have the first slots.
pub(super) struct Names(Vec<Vec<u8>>);

impl Default for Names {
    fn default() -> Self {
        Self((b'a'..=b'z').map(|letter| vec![letter]).collect())
    }
}

impl Names {
    pub(super) fn slot(&mut self, name: &[u8]) -> Outcome<u16> {
        const MOST: usize = 6_000;
        let known = self.0.iter().position(|known| known == name);
        if known.is_none() && self.0.len() == MOST {
            return Err(Report::OutOfMemory);
        }
        self.0.extend(known.is_none().then(|| name.to_vec()));
        Ok(known.unwrap_or(self.0.len() - 1) as u16)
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

#[derive(Default)]
pub(super) struct Variables {
    pub(super) names: Names,
    scalars: Vec<Option<Scalar>>,
    pub(super) arrays: [Option<Array<Number>>; LETTERS],
    pub(super) texts: [Option<Array<u8>>; LETTERS],
    /// Each with the bytes that it would take on a Spectrum.
    order: Vec<(Name, usize)>,
    size: usize,
}

impl<T> Array<T> {
    /// The items that these first subscripts leave.
    #[inline]
    pub(super) fn part(&self, subscripts: &[Number]) -> Outcome<Range<usize>> {
        let (mut start, mut length) = (0, self.items.len());
        for (subscript, &dimension) in subscripts.iter().zip(&self.dimensions) {
            let at = subscript.to_u16()?.wrapping_sub(1);
            if at >= dimension {
                return Err(Report::SubscriptWrong);
            }
            length /= usize::from(dimension);
            start += usize::from(at) * length;
        }
        Ok(start..start + length)
    }

    fn size(&self, item: usize) -> usize {
        3 + usize::from(!self.dimensions.is_empty())
            + 2 * self.dimensions.len()
            + item * self.items.len()
    }
}

impl Variables {
    pub(super) fn clear(&mut self) {
        let names = std::mem::take(&mut self.names);
        *self = Self {
            names,
            ..Self::default()
        };
    }

    /// The bytes that they would take on a Spectrum.
    pub(super) fn size(&self) -> usize {
        self.size
    }

    #[inline]
    pub(super) fn scalar(&mut self, slot: u16) -> Option<&mut Scalar> {
        self.scalars.get_mut(usize::from(slot))?.as_mut()
    }

    pub(super) fn add_scalar(&mut self, slot: u16, value: Number) -> &mut Scalar {
        let depth = self.add(
            Name::Scalar(slot),
            5 + self.names.0[usize::from(slot)].len(),
        );
        self.scalars.resize(self.names.0.len(), None);
        self.scalars[usize::from(slot)].insert(Scalar {
            value,
            counts: None,
            depth,
        })
    }

    pub(super) fn set_loop(&mut self, letter: Letter, value: Number, counts: Loop) {
        const SIZE: usize = 19;
        let slot = letter.into();
        let depth = self.scalar(slot).map(|it| it.depth);
        let depth = depth.unwrap_or_else(|| self.add_scalar(slot, value).depth);
        self.size += SIZE - std::mem::replace(&mut self.order[depth as usize].1, SIZE);
        self.scalars[usize::from(slot)] = Some(Scalar {
            value,
            counts: Some(counts),
            depth,
        });
    }

    pub(super) fn set_array(&mut self, letter: Letter, mut array: Array<Number>) {
        self.remove(letter, Type::Number);
        array.depth = self.add(Name::Array(letter, Type::Number), array.size(5));
        self.arrays[usize::from(letter)] = Some(array);
    }

    pub(super) fn set_text(&mut self, letter: Letter, mut text: Array<u8>) {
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

    pub(super) fn remove(&mut self, letter: Letter, kind: Type) {
        let Some(&mut depth) = self.depth_of(Name::Array(letter, kind)) else {
            return;
        };
        self.size -= self.order.remove(depth as usize).1;
        match kind {
            Type::Number => self.arrays[usize::from(letter)] = None,
            Type::Text => self.texts[usize::from(letter)] = None,
        }
        for at in depth as usize..self.order.len() {
            self.depth_of(self.order[at].0)
                .into_iter()
                .for_each(|depth| *depth -= 1);
        }
    }
}
