//! Two faults of the Spectrum that show in what its programs print.
//!
//! `SCREEN$` leaves a second copy of its result on the stack, and `STR$` of a number between -1 and 1
//! leaves a zero. Each value that waits below is then taken from the place above its own, whatever
//! type is there. So `"a"+STR$ .5` is `0.5`.

use super::Interpreter;
use crate::basic::Outcome;
use crate::basic::characters::{Character, Text};
use crate::basic::keyword::Keyword;
use crate::basic::number::Number;
use crate::basic::operation::{Signature, Type};

enum Value {
    Number(Number),
    Text(Text),
}

impl Interpreter {
    pub(super) fn spoiling(&mut self, keyword: Keyword, waiting: Signature) -> Outcome {
        let argument = self.numbers.last().copied().unwrap_or_default();
        self.function(keyword)?;
        let left_over = match keyword {
            Keyword::Screen => Value::Text(self.texts.last().cloned().unwrap_or_default()),
            _ if argument.is_true() && argument.value().abs() < 1.0 => Value::Number(Number::ZERO),
            _ => return Ok(()),
        };
        let result = self.text();
        self.displace(left_over, waiting);
        self.texts.push(result);
        Ok(())
    }

    /// Puts a value in the place of the newest that waits, that one in the next place, and so on.
    fn displace(&mut self, value: Value, waiting: Signature) {
        if waiting == 1 {
            return;
        }
        if waiting & 1 == Type::Text as Signature {
            let displaced = Value::Text(self.text());
            self.displace(displaced, waiting >> 1);
            self.texts.push(match value {
                Value::Text(text) => text,
                Value::Number(_) => Vec::new(),
            });
        } else {
            let displaced = Value::Number(self.number());
            self.displace(displaced, waiting >> 1);
            self.push(match value {
                Value::Number(number) => number,
                Value::Text(text) => self.misread(&text),
            });
        }
    }

    /// A string is stacked as a byte, an address and a length, which make a tiny number, not zero.
    fn misread(&self, text: &[Character]) -> Number {
        let [low, high] = (self.first_free() as u16).to_le_bytes();
        let exponent = text.first().map_or(b' ', |it| it.code);
        Number::from_bytes([exponent, low, high, text.len() as u8, 0])
    }
}
