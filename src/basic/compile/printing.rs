//! The statements that write or draw, with the items that they share.

use super::{Compiler, Parsed};
use crate::basic::keyword::Keyword as K;
use crate::basic::operation::{InputKind, Operation, Type};

const COMMA: u8 = 6;
const NEW_LINE: u8 = 13;

fn is_colour(keyword: &K) -> bool {
    (K::Ink..=K::Over).contains(keyword)
}

impl Compiler<'_> {
    fn open_stream(&mut self, keyword: K) {
        let is_printer = matches!(keyword, K::Lprint | K::Llist);
        self.emit(Operation::Number((2 + u8::from(is_printer)).into()));
        self.emit(Operation::Stream);
    }

    pub(super) fn print(&mut self, keyword: K) -> Parsed {
        self.open_stream(keyword);
        if !self.items(Self::item)? {
            self.emit(Operation::PrintCode(NEW_LINE));
        }
        Ok(())
    }

    /// Returns whether they end in a separator.
    fn items(&mut self, item: fn(&mut Self) -> Parsed) -> Parsed<bool> {
        let mut has_separator = false;
        while !self.text.ends_statement() && self.text.peek() != b')' {
            if self.separator() {
                has_separator = true;
                continue;
            }
            item(self)?;
            has_separator = self.separator();
            if !has_separator {
                break;
            }
        }
        Ok(has_separator)
    }

    fn separator(&mut self) -> bool {
        match self.text.peek() {
            b';' => {}
            b',' => self.emit(Operation::PrintCode(COMMA)),
            b'\'' => self.emit(Operation::PrintCode(NEW_LINE)),
            _ => return false,
        }
        self.text.advance();
        true
    }

    fn item(&mut self) -> Parsed {
        let operation = match self.text.keyword() {
            Some(keyword) if is_colour(&keyword) || matches!(keyword, K::At | K::Tab) => {
                self.text.advance();
                self.numbers(1 + usize::from(keyword == K::At))?;
                Operation::Control(keyword)
            }
            _ if self.text.takes(b'#') => self.numbers(1).map(|()| Operation::Stream)?,
            _ => Operation::Print(self.expression()?),
        };
        self.emit(operation);
        Ok(())
    }

    pub(super) fn input(&mut self) -> Parsed {
        self.emit(Operation::BeginInput);
        self.items(Self::input_item)?;
        self.emit(Operation::EndInput);
        Ok(())
    }

    /// A variable is asked for, unless it stands in brackets.
    fn input_item(&mut self) -> Parsed {
        if self.text.takes(b'(') {
            self.items(Self::item)?;
            return self.text.expect(b')');
        }
        let is_line = self.text.takes(K::Line.code());
        if !is_line && !self.text.peek().is_ascii_alphabetic() {
            return self.item();
        }
        let (kind, store) = self.target()?;
        self.emit(Operation::Input(match (is_line, kind) {
            (true, Type::Text) => InputKind::Line,
            (true, Type::Number) => return Err(super::Report::Nonsense),
            (false, kind) => InputKind::Value(kind),
        }));
        self.emit(store);
        Ok(())
    }

    pub(super) fn colour(&mut self, keyword: K) -> Parsed {
        self.open_stream(keyword);
        self.numbers(1)?;
        self.emit(Operation::Control(keyword));
        self.emit(Operation::KeepColours);
        Ok(())
    }

    pub(super) fn drawing(&mut self, keyword: K) -> Parsed {
        self.emit(Operation::BeginDrawing);
        while self.text.keyword().filter(is_colour).is_some() {
            self.item()?;
            if !self.text.takes(b',') {
                self.text.expect(b';')?;
            }
        }
        self.numbers(2 + usize::from(keyword == K::Circle))?;
        if keyword == K::Draw && self.text.takes(b',') {
            return self.numbers(1).map(|()| self.emit(Operation::Arc));
        }
        self.emit(Operation::Command(keyword));
        Ok(())
    }

    pub(super) fn listing(&mut self, keyword: K) -> Parsed {
        self.open_stream(keyword);
        if self.text.peek() == b'#' {
            self.item()?;
            _ = self.text.takes(b',') || self.text.takes(b';');
        }
        self.number_or_zero()
    }
}
