//! Variables as a Spectrum lays them out, in its memory and on tape.
//!
//! The top three bits of a variable's first byte tell its kind, and the rest are its first letter.

use super::operation::Letter;
use super::report::Place;
use crate::tape::{self, File, Kind};

pub(super) type Five = [u8; 5];

const STRING: u8 = 0x40;
const SHORT_NAME: u8 = 0x60;
const NUMBERS: u8 = 0x80;
const LONG_NAME: u8 = 0xA0;
const CHARACTERS: u8 = 0xC0;
const COUNTER: u8 = 0xE0;
const LETTER: u8 = 0x1F;
/// Marks the last character of a long name.
const LAST: u8 = 0x80;

pub(super) struct Stored {
    /// In small letters, with no `$`. Only a number's may be longer than one.
    pub(super) name: Vec<u8>,
    pub(super) value: Value,
}

pub(super) enum Value {
    Number(Five),
    /// Its value, limit and step, and where its loop starts.
    Counter([Five; 3], Place),
    /// Arrays have their dimensions first. A string has none.
    Numbers(Vec<u16>, Vec<Five>),
    Characters(Vec<u16>, Vec<u8>),
}

impl Stored {
    /// Takes the variable that these bytes start with, if it is whole and sound.
    pub(super) fn take(bytes: &mut &[u8]) -> Option<Self> {
        let (&first, mut rest) = bytes.split_first()?;
        let mut name = vec![Some(SHORT_NAME | first & LETTER).filter(u8::is_ascii_lowercase)?];
        let value = match first & !LETTER {
            SHORT_NAME => Value::Number(chunk(&mut rest)?),
            LONG_NAME => {
                let more = rest.split_off(..=rest.iter().position(|&it| it >= LAST)?)?;
                name.extend(more.iter().map(|it| it & !LAST));
                Value::Number(chunk(&mut rest)?)
            }
            COUNTER => {
                let numbers = [chunk(&mut rest)?, chunk(&mut rest)?, chunk(&mut rest)?];
                let [low, high, statement] = chunk(&mut rest)?;
                let line = u16::from_le_bytes([low, high]);
                Value::Counter(numbers, Place { line, statement })
            }
            kind @ (STRING | NUMBERS | CHARACTERS) => {
                let length = u16::from_le_bytes(chunk(&mut rest)?);
                Value::of_body(kind, rest.split_off(..usize::from(length))?)?
            }
            _ => return None,
        };
        *bytes = rest;
        Some(Self { name, value })
    }

    /// An array, as `SAVE ... DATA` writes it: without its name and its length.
    pub(super) fn to_tape_file(&self, name: tape::Name) -> File {
        let bytes = self.to_bytes();
        let (kind, bits) = match self.value {
            Value::Numbers(..) => (Kind::Numbers, NUMBERS),
            _ => (Kind::Characters, CHARACTERS),
        };
        let parameters = [
            u16::from_le_bytes([0, bits | bytes[0] & LETTER]),
            tape::UNUSED,
        ];
        File {
            kind,
            name,
            parameters,
            data: bytes[3..].to_vec(),
        }
    }

    /// A plain string is saved with no dimensions, and comes back as it was.
    pub(super) fn of_tape_file(letter: Letter, file: &File) -> Option<Self> {
        let value = match file.kind {
            Kind::Numbers => Value::of_body(NUMBERS, &file.data),
            _ => Value::of_body(CHARACTERS, &file.data)
                .or_else(|| Value::of_body(STRING, &file.data)),
        };
        let name = vec![b'a' + letter];
        value.map(|value| Self { name, value })
    }

    /// All that can be read.
    pub(super) fn all(mut bytes: &[u8]) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || Self::take(&mut bytes))
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut name = self.name.clone();
        let sized = |dimensions: &[u16], items: &[u8]| {
            let count = (!dimensions.is_empty()).then_some(dimensions.len() as u8);
            let sizes = dimensions.iter().flat_map(|it| it.to_le_bytes());
            let body: Vec<u8> = count
                .into_iter()
                .chain(sizes)
                .chain(items.to_vec())
                .collect();
            [&(body.len() as u16).to_le_bytes()[..], &body].concat()
        };
        let (kind, rest) = match (&self.value, &mut name[..]) {
            (Value::Number(value), [_, .., last]) => {
                *last |= LAST;
                (LONG_NAME, value.to_vec())
            }
            (Value::Number(value), _) => (SHORT_NAME, value.to_vec()),
            (Value::Counter(numbers, body), _) => {
                let line = body.line.to_le_bytes();
                (
                    COUNTER,
                    [numbers.as_flattened(), &line, &[body.statement]].concat(),
                )
            }
            (Value::Numbers(sizes, items), _) => (NUMBERS, sized(sizes, items.as_flattened())),
            (Value::Characters(sizes, items), _) if sizes.is_empty() => (STRING, sized(&[], items)),
            (Value::Characters(sizes, items), _) => (CHARACTERS, sized(sizes, items)),
        };
        name[0] = kind | name[0] & LETTER;
        [name, rest].concat()
    }
}

impl Value {
    /// A string or an array, from what follows its length.
    fn of_body(kind: u8, mut body: &[u8]) -> Option<Self> {
        if kind == STRING {
            return Some(Self::Characters(Vec::new(), body.to_vec()));
        }
        let [count @ 1..=u8::MAX] = chunk(&mut body)? else {
            return None;
        };
        let dimensions = (0..count).map(|_| chunk(&mut body).map(u16::from_le_bytes));
        let dimensions: Vec<u16> = dimensions.collect::<Option<_>>()?;
        let item: usize = if kind == NUMBERS { 5 } else { 1 };
        let length = (dimensions.iter()).try_fold(item, |all, &it| all.checked_mul(it.into()))?;
        (length > 0 && length == body.len()).then(|| match kind {
            NUMBERS => Self::Numbers(dimensions, body.as_chunks().0.to_vec()),
            _ => Self::Characters(dimensions, body.to_vec()),
        })
    }
}

fn chunk<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    bytes.split_off(..N)?.try_into().ok()
}
