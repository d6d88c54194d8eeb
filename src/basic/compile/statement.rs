//! Statements.

use super::expression::signature;
use super::{Compiler, Datum, Function, Parsed, require};
use crate::basic::keyword::Keyword as K;
use crate::basic::number::Number;
use crate::basic::operation::{Contents, Letter, Operation, Type};
use crate::basic::report::Report;

impl Compiler<'_> {
    /// Returns whether another follows it on the line.
    pub(super) fn statement(&mut self) -> Parsed<bool> {
        if !self.text.ends_statement() {
            let keyword = self.text.keyword().filter(|&it| it >= K::DefFn);
            let keyword = keyword.ok_or(Report::Nonsense)?;
            self.text.advance();
            match keyword {
                K::Rem => self.text.finish(),
                K::If => return self.condition().map(|()| true),
                _ => self.command(keyword)?,
            }
        }
        match self.text.is_at_end() {
            true => Ok(false),
            false => self.text.expect(b':').map(|()| true),
        }
    }

    /// What follows `THEN` is a statement of its own.
    fn condition(&mut self) -> Parsed {
        self.value(Type::Number)?;
        self.text.expect(K::Then.code())?;
        self.conditions.push(self.here());
        self.emit(Operation::SkipIfFalse(0));
        Ok(())
    }

    fn command(&mut self, keyword: K) -> Parsed {
        match keyword {
            K::Let => return self.assignment(),
            K::For => return self.for_loop(),
            K::Next => return self.counter().map(|it| self.emit(Operation::Next(it))),
            K::Dim => return self.dim(),
            K::Read => return self.list(Self::read),
            K::Data => return self.unexecuted(|it| it.list(Self::datum)),
            K::DefFn => return self.unexecuted(Self::definition),
            K::Print | K::Lprint => return self.print(keyword),
            K::Input => return self.input(),
            K::Ink | K::Paper | K::Flash | K::Bright | K::Inverse | K::Over => {
                return self.colour(keyword);
            }
            K::Plot | K::Draw | K::Circle => return self.drawing(keyword),
            K::Save | K::Load | K::Merge | K::Verify => return self.transfer(keyword),
            K::GoTo | K::GoSub | K::Pause | K::Border | K::Close => self.numbers(1)?,
            K::Poke | K::Out | K::Beep => self.numbers(2)?,
            K::Run | K::Clear | K::Restore | K::Randomize => self.number_or_zero()?,
            K::List | K::Llist => self.listing(keyword)?,
            K::Open => {
                self.numbers(1)?;
                self.text.expect(b',')?;
                self.value(Type::Text)?;
            }
            K::Move => self.list(|it| it.value(Type::Text))?,
            K::Format | K::Erase => self.value(Type::Text)?,
            _ => {}
        }
        self.emit(Operation::Command(keyword));
        Ok(())
    }

    pub(super) fn number_or_zero(&mut self) -> Parsed {
        if !self.text.ends_statement() {
            return self.numbers(1);
        }
        self.emit(Operation::Number(Number::ZERO));
        Ok(())
    }

    fn list(&mut self, item: fn(&mut Self) -> Parsed) -> Parsed {
        item(self)?;
        while self.text.takes(b',') {
            item(self)?;
        }
        Ok(())
    }

    fn assignment(&mut self) -> Parsed {
        let (kind, store) = self.target()?;
        self.text.expect(b'=')?;
        self.value(kind).map(|()| self.emit(store))
    }

    fn counter(&mut self) -> Parsed<Letter> {
        match self.letter()? {
            (letter, Type::Number) => Ok(letter),
            (_, Type::Text) => Err(Report::Nonsense),
        }
    }

    fn for_loop(&mut self) -> Parsed {
        let counter = self.counter()?;
        for before in [b'=', K::To.code()] {
            self.text.expect(before)?;
            self.numbers(1)?;
        }
        match self.text.takes(K::Step.code()) {
            true => self.numbers(1)?,
            false => self.emit(Operation::Number(Number::ONE)),
        }
        self.emit(Operation::For(counter));
        Ok(())
    }

    fn dim(&mut self) -> Parsed {
        let (letter, kind) = self.letter()?;
        let count = self.indices()?;
        self.emit(Operation::Dim(letter, kind, count));
        Ok(())
    }

    fn read(&mut self) -> Parsed {
        let (kind, store) = self.target()?;
        self.emit(Operation::Read(kind));
        self.emit(store);
        Ok(())
    }

    /// A statement that is passed over in its turn, mistakes and all.
    fn unexecuted(&mut self, body: fn(&mut Self) -> Parsed) -> Parsed {
        self.emit(Operation::Skip(0));
        body(self)
    }

    fn datum(&mut self) -> Parsed {
        let value = self.routine();
        self.code.data.push(Datum {
            line: self.place.line,
            value: value.ok(),
            distance: self.distance,
        });
        value.map(drop)
    }

    fn definition(&mut self) -> Parsed {
        let name = self.letter()?;
        self.parameters = self.bracketed(Self::parameter)?;
        self.text.expect(b'=')?;
        let (kind, body) = self.routine()?;
        require(kind == name.1)?;
        let parameters = std::mem::take(&mut self.parameters);
        self.code.functions.push(Function {
            name,
            signature: signature(parameters.iter().map(|&(_, kind)| kind)),
            arguments: vec![Default::default(); parameters.len()],
            parameters,
            body,
            distance: self.distance,
        });
        Ok(())
    }

    /// A Spectrum keeps the argument in five hidden bytes after the name.
    fn parameter(&mut self) -> Parsed<(Letter, Type)> {
        let name = self.letter()?;
        self.text.hidden_number();
        Ok(name)
    }

    fn transfer(&mut self, verb: K) -> Parsed {
        self.value(Type::Text)?;
        let mut count = 0;
        let contents = match verb {
            K::Merge => Contents::Program,
            _ if self.text.takes(K::Screen.code()) => Contents::Screen,
            _ if self.text.takes(K::Data.code()) => {
                let (letter, kind) = self.letter()?;
                self.text.expect(b'(')?;
                self.text.expect(b')')?;
                Contents::Array(letter, kind)
            }
            _ if self.text.takes(K::Code.code()) => {
                while count < 2 && (verb == K::Save || !self.text.ends_statement()) {
                    require(count == 0 || self.text.takes(b','))?;
                    self.numbers(1)?;
                    count += 1;
                }
                Contents::Code
            }
            K::Save if self.text.takes(K::Line.code()) => {
                self.numbers(1)?;
                count = 1;
                Contents::Program
            }
            _ => Contents::Program,
        };
        self.emit(Operation::Transfer(verb, contents, count));
        Ok(())
    }
}
