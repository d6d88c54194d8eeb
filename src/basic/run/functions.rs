//! The keywords that give a value.

use super::Interpreter;
use crate::basic::characters::{Character, codes_of, text_of};
use crate::basic::display::Channel;
use crate::basic::keyword::Keyword as K;
use crate::basic::number::Number;
use crate::basic::report::Report;
use crate::basic::{Outcome, memory, timing};

impl Interpreter {
    pub(super) fn function(&mut self, keyword: K) -> Outcome {
        let value = match keyword {
            K::Str | K::Chr | K::Inkey | K::Screen => return self.text_function(keyword),
            K::Rnd => self.random()?,
            K::Pi => Number::pi(),
            K::Code => self.text().first().map_or(0, |it| it.code).into(),
            K::Len => (self.text().len() as u16).into(),
            K::Point => {
                let (x, y) = self.sizes()?;
                self.memory.point(x.into(), y.into())?.into()
            }
            K::Attr => {
                let (row, column) = self.sizes()?;
                self.memory.colours_at(column, row).into()
            }
            K::Peek => self.number().to_u16().map(|at| self.peek(at))?.into(),
            K::In => self
                .number()
                .to_u16()
                .map(|port| self.keyboard.port(port))?
                .into(),
            K::Usr => self
                .number()
                .to_u16()
                .and_then(|at| self.call_machine_code(at))?
                .into(),
            _ => mathematics(keyword, self.number())?,
        };
        self.push(value);
        Ok(())
    }

    fn text_function(&mut self, keyword: K) -> Outcome {
        let text = match keyword {
            K::Str => text_of(&self.digits()),
            K::Chr => vec![self.number().to_u8()?.into()],
            K::Inkey => Vec::from_iter(self.keyboard.key().map(|code| self.as_locked(code.into()))),
            _ => {
                let (row, column) = self.sizes()?;
                Vec::from_iter(self.memory.character_at(column, row).map(Character::from))
            }
        };
        self.texts.push(text);
        Ok(())
    }

    /// The last two numbers as coordinates, whose signs a Spectrum ignores.
    pub(super) fn sizes(&mut self) -> Outcome<(u8, u8)> {
        let (first, second) = self.pair();
        let size = |number: Number| number.rounded(255).map(|it| it.unsigned_abs() as u8);
        Ok((size(first)?, size(second)?))
    }

    pub(super) fn digits(&mut self) -> Vec<u8> {
        let number = self.number();
        self.spend(timing::FRACTION_PRINTED * u32::from(number.small().is_none()));
        number.to_string().into_bytes()
    }

    /// The manual's generator: the powers of 75, modulo 65537.
    fn random(&mut self) -> Outcome<Number> {
        let seed = (u32::from(self.memory.word(memory::SEED)) + 1) * 75 % 65_537 - 1;
        self.memory.set_word(memory::SEED, seed as u16);
        Number::nearest(f64::from(seed) / 65_536.0)
    }

    pub(super) fn graphic_address(&mut self) -> Outcome {
        let nth = match codes_of(&self.text()).to_ascii_lowercase()[..] {
            [letter @ b'a'..=b'u'] => letter - b'a',
            [graphic @ 144..=164] => graphic - 144,
            _ => return Err(Report::InvalidArgument),
        };
        self.push(
            self.memory
                .word(memory::UDG)
                .wrapping_add(8 * u16::from(nth)),
        );
        Ok(())
    }

    /// `INKEY$ #`. Turning to the keyboard's channel forgets its key, so there never is one.
    pub(super) fn key_from_stream(&mut self) -> Outcome {
        let stream = self.number().to_u8()?;
        if self.printer.stream(stream)? != Channel::Lower {
            return Err(Report::InvalidDevice);
        }
        self.texts.push(Vec::new());
        Ok(())
    }
}

fn mathematics(keyword: K, x: Number) -> Outcome<Number> {
    match keyword {
        K::Sin => x.sin(),
        K::Cos => x.cos(),
        K::Tan => x.tan(),
        K::Asn => x.asn(),
        K::Acs => x.acs(),
        K::Atn => x.atn(),
        K::Ln => x.ln(),
        K::Exp => x.exp(),
        K::Sqr => x.sqr(),
        K::Int => Ok(x.floor()),
        K::Sgn => Ok(x.sign()),
        K::Abs => Ok(x.abs()),
        K::Not => Ok((!x.is_true()).into()),
        _ => Err(Report::Nonsense),
    }
}
