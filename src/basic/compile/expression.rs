//! Expressions, by the priorities in the Spectrum's manual.

use std::mem;

use super::{Compiler, Mention, Parsed, require};
use crate::basic::keyword::Keyword;
use crate::basic::operation::{Arithmetic, Letter, Operation, Signature, Subscripts, Type, spelt};
use crate::basic::report::Report;
use crate::basic::timing;

// The priorities of what has only a right operand.
const NOT: u8 = 4;
const MINUS: u8 = 9;
const FUNCTION: u8 = 16;

/// Expressions within expressions. The parser recurses, and must not run out of stack.
const DEEPEST: usize = 200;
/// As many types as a signature holds.
const MOST_SPOILT: usize = Signature::BITS as usize - 1;

/// An operator's priority and its operation, for a left operand of this type.
fn operator(byte: u8, left: Type) -> Option<(u8, Operation)> {
    let compare = |holds| Some((5, Operation::Compare(left, holds)));
    let arithmetic = |priority, operator| Some((priority, Operation::Arithmetic(operator)));
    match (byte, Keyword::of(byte)) {
        (b'+', _) if left == Type::Text => Some((6, Operation::Concatenate)),
        (b'+', _) => arithmetic(6, Arithmetic::Add),
        (b'-', _) => arithmetic(6, Arithmetic::Subtract),
        (b'*', _) => arithmetic(8, Arithmetic::Multiply),
        (b'/', _) => arithmetic(8, Arithmetic::Divide),
        (b'^', _) => arithmetic(10, Arithmetic::Power),
        (b'<', _) => compare([true, false, false]),
        (b'=', _) => compare([false, true, false]),
        (b'>', _) => compare([false, false, true]),
        (_, Some(Keyword::AtMost)) => compare([true, true, false]),
        (_, Some(Keyword::AtLeast)) => compare([false, true, true]),
        (_, Some(Keyword::Unequal)) => compare([true, false, true]),
        (_, Some(Keyword::And)) => Some((3, Operation::And(left))),
        (_, Some(Keyword::Or)) => Some((2, Operation::Or)),
        _ => None,
    }
}

pub(super) fn signature(types: impl IntoIterator<Item = Type>) -> Signature {
    types
        .into_iter()
        .fold(1, |bits, kind| bits << 1 | kind as Signature)
}

pub(super) fn function_name((letter, kind): (Letter, Type)) -> String {
    format!("FN {}", spelt(letter, kind))
}

/// An array of strings and a string cannot share a name, so they are spelt alike.
pub(super) fn array_name(letter: Letter, kind: Type) -> String {
    spelt(letter, kind) + if kind == Type::Number { "()" } else { "" }
}

impl Compiler<'_> {
    pub(super) fn expression(&mut self) -> Parsed<Type> {
        self.spend(timing::EXPRESSION);
        self.above(0)
    }

    pub(super) fn value(&mut self, kind: Type) -> Parsed {
        require(self.apart()? == kind)
    }

    /// An expression whose value does not join those that wait, such as a subscript.
    fn apart(&mut self) -> Parsed<Type> {
        let outer = mem::take(&mut self.waiting);
        let kind = self.expression();
        self.waiting = outer;
        kind
    }

    /// So many numbers, with commas between them.
    pub(super) fn numbers(&mut self, count: usize) -> Parsed {
        require(self.expression()? == Type::Number)?;
        if count == 1 {
            return Ok(());
        }
        self.text.expect(b',')?;
        self.while_waiting(Type::Number, |it| it.numbers(count - 1))
    }

    fn while_waiting(&mut self, kind: Type, parse: impl FnOnce(&mut Self) -> Parsed) -> Parsed {
        self.waiting.push(kind);
        let parsed = parse(self);
        self.waiting.pop();
        parsed
    }

    fn operand(&mut self, kind: Type, priority: u8) -> Parsed {
        require(self.above(priority)? == kind)
    }

    /// An expression, as far as its operators bind more tightly than `priority`.
    fn above(&mut self, priority: u8) -> Parsed<Type> {
        if self.depth == DEEPEST {
            return Err(Report::OutOfMemory);
        }
        self.depth += 1;
        let parsed = self.chain(priority);
        self.depth -= 1;
        parsed
    }

    fn chain(&mut self, least: u8) -> Parsed<Type> {
        let mut left = self.term()?;
        while let Some((priority, operation)) =
            operator(self.text.peek(), left).filter(|it| it.0 > least)
        {
            let (right, result) = match operation {
                Operation::Concatenate => (left, left),
                Operation::Compare(..) => (left, Type::Number),
                Operation::And(_) => (Type::Number, left),
                _ if left == Type::Text => return Err(Report::Nonsense),
                _ => (left, left),
            };
            self.text.advance();
            self.while_waiting(left, |it| it.operand(right, priority))?;
            self.emit(operation);
            self.fuse_constant();
            left = result;
        }
        Ok(left)
    }

    /// Spares a number its trip over the stack, if the last operation takes it straight off.
    fn fuse_constant(&mut self) {
        let operations = &mut self.code.operations;
        if let [
            ..,
            Operation::Number(number),
            Operation::Arithmetic(operator),
        ] = operations[..]
        {
            operations.truncate(operations.len() - 2);
            operations.push(Operation::ByConstant(operator, number));
        }
    }

    fn term(&mut self) -> Parsed<Type> {
        while self.text.takes(b'+') {}
        let kind = match (self.text.peek(), self.text.keyword()) {
            (b'0'..=b'9' | b'.', _) | (_, Some(Keyword::Bin)) => {
                let number = self.text.number()?;
                self.emit(Operation::Number(number));
                Type::Number
            }
            (_, Some(keyword)) => self.function(keyword)?,
            _ if self.text.takes(b'-') => {
                self.operand(Type::Number, MINUS)?;
                self.emit(Operation::Negate);
                Type::Number
            }
            _ if self.text.takes(b'(') => {
                let kind = self.expression()?;
                self.text.expect(b')').map(|()| kind)?
            }
            _ if self.text.takes(b'"') => {
                let text = self.text.string()?;
                self.spend(text.len() as u32 * timing::BYTE_QUOTED);
                self.emit(Operation::Text(self.code.texts.len() as u32));
                self.code.texts.push(text);
                Type::Text
            }
            _ => self.variable()?,
        };
        if kind == Type::Text {
            self.slices(Operation::Slice)?;
        }
        Ok(kind)
    }

    fn function(&mut self, keyword: Keyword) -> Parsed<Type> {
        use Keyword as K;
        require(keyword <= K::Not && !matches!(keyword, K::At | K::Tab))?;
        self.text.advance();
        let result = if keyword.spelling().ends_with('$') {
            Type::Text
        } else {
            Type::Number
        };
        let mut operation = Operation::Function(keyword);
        match keyword {
            K::Fn => return self.call(),
            K::Inkey if self.text.takes(b'#') => {
                self.operand(Type::Number, FUNCTION)?;
                operation = Operation::KeyFromStream;
            }
            K::Rnd | K::Pi | K::Inkey => {}
            K::Point | K::Screen | K::Attr => {
                self.text.expect(b'(')?;
                self.numbers(2)?;
                self.text.expect(b')')?;
            }
            K::Usr if self.above(FUNCTION)? == Type::Text => operation = Operation::GraphicAddress,
            K::Usr => {}
            K::Val | K::ValString => {
                self.operand(Type::Text, FUNCTION)?;
                operation = Operation::Evaluate(result);
            }
            K::Code | K::Len => self.operand(Type::Text, FUNCTION)?,
            K::Not => self.operand(Type::Number, NOT)?,
            _ => self.operand(Type::Number, FUNCTION)?,
        }
        if matches!(keyword, K::Str | K::Screen) && !self.waiting.is_empty() {
            let nearest = &self.waiting[self.waiting.len().saturating_sub(MOST_SPOILT)..];
            operation = Operation::Spoiling(keyword, signature(nearest.iter().copied()));
        }
        self.emit(operation);
        Ok(result)
    }

    fn call(&mut self) -> Parsed<Type> {
        let (at, (letter, result)) = (self.text.start(), self.letter()?);
        self.mention(at, || Mention::Needs(function_name((letter, result))));
        let mut nth = 0_u8;
        let types = self.bracketed(|it| {
            let kind = it.apart()?;
            it.emit(Operation::Bind((letter, result), nth, kind));
            nth = nth.saturating_add(1);
            Ok(kind)
        })?;
        self.emit(Operation::Call(letter, result, signature(types)));
        Ok(result)
    }

    /// A list in brackets, which may be empty.
    pub(super) fn bracketed<T>(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        self.text.expect(b'(')?;
        let mut items = Vec::new();
        while !self.text.takes(b')') {
            require(items.is_empty() || self.text.takes(b','))?;
            items.push(item(self)?);
        }
        (items.len() < Signature::BITS as usize)
            .then_some(items)
            .ok_or(Report::OutOfMemory)
    }

    /// A name of one letter, with or without a `$`.
    pub(super) fn letter(&mut self) -> Parsed<(Letter, Type)> {
        let name = self.text.name()?;
        self.typed(&name).ok_or(Report::Nonsense)
    }

    fn typed(&mut self, name: &[u8]) -> Option<(Letter, Type)> {
        let &[letter] = name else {
            return None;
        };
        if self.text.takes(b'$') {
            Some((letter - b'a', Type::Text))
        } else {
            Some((letter - b'a', Type::Number))
        }
    }

    /// A name that no variable can have yet has no slot, in an expression that adds none.
    fn slot(&mut self, name: &[u8]) -> Parsed<Option<u16>> {
        self.spend((name.len() as u32 - 1) * timing::LETTER);
        if self.adds_names {
            self.names.slot(name).map(Some)
        } else {
            Ok(self.names.find(name))
        }
    }

    fn variable(&mut self) -> Parsed<Type> {
        let (at, name) = (self.text.start(), self.text.name()?);
        let (typed, has_bracket) = (self.typed(&name), self.text.peek() == b'(');
        let parameter = self.parameters.iter().position(|&it| Some(it) == typed);
        let operation = match (typed, parameter) {
            (Some((letter, Type::Number)), _) if has_bracket => {
                self.mention(at, || Mention::Needs(array_name(letter, Type::Number)));
                Operation::Element(letter, self.indices()?)
            }
            (Some((_, kind)), Some(nth)) => Operation::Argument(kind, nth as u8),
            (Some((letter, Type::Text)), None) => {
                self.mention(at, || Mention::Needs(spelt(letter, Type::Text)));
                Operation::TextVariable(letter, self.subscripts()?)
            }
            _ => {
                self.mention(at, || Mention::Needs(String::from_utf8_lossy(&name).into()));
                let Some(slot) = self.slot(&name)? else {
                    self.emit_blame(Report::VariableNotFound, &name);
                    return Ok(Type::Number);
                };
                Operation::Scalar(slot)
            }
        };
        self.emit(operation);
        Ok(typed.map_or(Type::Number, |(_, kind)| kind))
    }

    /// A variable that is to be given a value: its type, and the operation that will give it.
    pub(super) fn target(&mut self) -> Parsed<(Type, Operation)> {
        let (at, name) = (self.text.start(), self.text.name()?);
        match (self.typed(&name), self.text.peek() == b'(') {
            (Some((letter, Type::Text)), is_part) => {
                let mention = if is_part {
                    Mention::Needs
                } else {
                    Mention::Makes
                };
                self.mention(at, || mention(spelt(letter, Type::Text)));
                let subscripts = self.subscripts()?;
                self.emit(Operation::AimAtText(letter, subscripts));
                self.slices(Operation::AimAtSlice)?;
                Ok((Type::Text, Operation::StoreText))
            }
            (Some((letter, _)), true) => {
                self.mention(at, || Mention::Needs(array_name(letter, Type::Number)));
                let count = self.indices()?;
                self.emit(Operation::AimAtElement(letter, count));
                Ok((Type::Number, Operation::StoreElement))
            }
            _ => {
                self.mention(at, || Mention::Makes(String::from_utf8_lossy(&name).into()));
                let slot = self.slot(&name)?.ok_or(Report::VariableNotFound)?;
                Ok((Type::Number, Operation::StoreScalar(slot)))
            }
        }
    }

    /// Numbers in brackets. Returns how many.
    pub(super) fn indices(&mut self) -> Parsed<u8> {
        let count = self.bracketed(|it| it.value(Type::Number))?.len();
        (count > 0).then_some(count as u8).ok_or(Report::Nonsense)
    }

    fn slices(&mut self, operation: fn(Subscripts) -> Operation) -> Parsed {
        while self.text.peek() == b'(' {
            let slice = self.subscripts()?;
            require(slice.count <= u8::from(slice.range.is_none()))?;
            self.emit(operation(slice));
        }
        Ok(())
    }

    /// What stands in the brackets after a string, if any follow it.
    fn subscripts(&mut self) -> Parsed<Subscripts> {
        let mut subscripts = Subscripts::default();
        if !self.text.takes(b'(') {
            return Ok(subscripts);
        }
        loop {
            let has_first = self.bound()?;
            if self.text.takes(Keyword::To.code()) || !has_first {
                subscripts.range = Some((has_first, self.bound()?));
                break;
            }
            subscripts.count = subscripts.count.checked_add(1).ok_or(Report::Nonsense)?;
            if !self.text.takes(b',') {
                break;
            }
        }
        self.text.expect(b')').map(|()| subscripts)
    }

    /// One end of a slice, which may be left out. Returns whether it is there.
    fn bound(&mut self) -> Parsed<bool> {
        if [Keyword::To.code(), b')'].contains(&self.text.peek()) {
            return Ok(false);
        }
        self.value(Type::Number).map(|()| true)
    }
}
