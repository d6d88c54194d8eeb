//! Statements.

use super::expression::{array_name, function_name, signature};
use super::{Compiler, Datum, Function, Mention, Parsed, require};
use crate::basic::keyword::Keyword as K;
use crate::basic::number::Number;
use crate::basic::operation::{Contents, Letter, Operation, Type, spelt};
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
        if self.text.is_at_end() {
            Ok(false)
        } else {
            self.text.expect(b':').map(|()| true)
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
            K::Next => {
                return self
                    .counter(Mention::Needs)
                    .map(|it| self.emit(Operation::Next(it)));
            }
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
            K::GoTo => return self.jump(Operation::GoTo),
            K::GoSub => return self.jump(Operation::GoSub),
            K::Return => {
                self.emit(Operation::Return);
                return Ok(());
            }
            K::Pause | K::Border | K::Close => self.numbers(1)?,
            K::Poke | K::Out | K::Beep => self.numbers(2)?,
            K::Run if !self.text.ends_statement() => _ = self.line_number()?,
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

    fn jump(&mut self, operation: fn(Option<u16>) -> Operation) -> Parsed {
        let line = self.line_number()?;
        self.code
            .operations
            .truncate(self.here() - usize::from(line.is_some()));
        self.emit(operation(line));
        Ok(())
    }

    /// An expression that is jumped to. Returns its value, if it is a plain number.
    fn line_number(&mut self) -> Parsed<Option<u16>> {
        let at = self.text.start();
        self.numbers(1)?;
        let Some(Operation::Number(number)) = self.code.operations.last() else {
            return Ok(None);
        };
        let line = number.small().and_then(|it| it.try_into().ok());
        Ok(line.inspect(|&line| self.mention(at, || Mention::JumpsTo(line))))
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
        let (at, (kind, store)) = (self.text.start(), self.target()?);
        self.text.expect(b'=')?;
        self.value(kind)?;
        self.drop_circular_making(at);
        self.emit(store);
        Ok(())
    }

    fn counter(&mut self, mention: fn(String) -> Mention) -> Parsed<Letter> {
        let at = self.text.start();
        match self.letter()? {
            (letter, Type::Number) => {
                self.mention(at, || mention(spelt(letter, Type::Number)));
                Ok(letter)
            }
            (_, Type::Text) => Err(Report::Nonsense),
        }
    }

    fn for_loop(&mut self) -> Parsed {
        let counter = self.counter(Mention::Makes)?;
        for before in [b'=', K::To.code()] {
            self.text.expect(before)?;
            self.numbers(1)?;
        }
        if self.text.takes(K::Step.code()) {
            self.numbers(1)?
        } else {
            self.emit(Operation::Number(Number::ONE))
        }
        self.emit(Operation::For(counter));
        Ok(())
    }

    fn array(&mut self, mention: fn(String) -> Mention) -> Parsed<(Letter, Type)> {
        let (at, (letter, kind)) = (self.text.start(), self.letter()?);
        self.mention(at, || mention(array_name(letter, kind)));
        Ok((letter, kind))
    }

    fn dim(&mut self) -> Parsed {
        let (letter, kind) = self.array(Mention::Makes)?;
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
            runs: 0,
            value: value.ok(),
            distance: self.distance,
        });
        value.map(drop)
    }

    fn definition(&mut self) -> Parsed {
        let (at, name) = (self.text.start(), self.letter()?);
        self.mention(at, || Mention::Makes(function_name(name)));
        self.parameters = self.bracketed(Self::parameter)?;
        self.text.expect(b'=')?;
        let (kind, body) = self.routine()?;
        require(kind == name.1)?;
        let parameters = std::mem::take(&mut self.parameters);
        self.code.functions.push(Function {
            line: self.place.line,
            runs: 0,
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
            K::Merge => {
                self.mention(0, || Mention::Merges);
                Contents::Program
            }
            _ if self.text.takes(K::Screen.code()) => Contents::Screen,
            _ if self.text.takes(K::Data.code()) => {
                let mention = if verb == K::Load {
                    Mention::Makes
                } else {
                    Mention::Needs
                };
                let (letter, kind) = self.array(mention)?;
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
