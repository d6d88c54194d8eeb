//! Looking at a program's variables from outside, which changes nothing.

use std::fmt::Display;

use super::{Interpreter, PATIENCE, State};
use crate::basic::characters::in_line;
use crate::basic::listing::{spell_string, tokenise_condition};
use crate::basic::operation::{Operation, Type, spelt};
use crate::basic::report::Report;
use crate::basic::variables::Name;
use crate::{Error, Result};

/// Of an array's numbers or a string's characters.
const MOST_SHOWN: usize = 60;

pub(super) fn listed(items: &[impl Display]) -> String {
    let items: Vec<String> = items.iter().map(ToString::to_string).collect();
    items.join(",")
}

impl Interpreter {
    /// Each variable as `score=10`, `n$="Ane"` or `m(3)=1,2,3`, in the order of their names.
    pub(crate) fn variables(&self) -> Vec<String> {
        let mut names: Vec<Name> = self.variables.all().collect();
        names.sort_by_cached_key(|&it| self.name(it));
        names.into_iter().filter_map(|it| self.shown(it)).collect()
    }

    pub(super) fn name(&self, name: Name) -> String {
        match name {
            Name::Scalar(slot) => {
                String::from_utf8_lossy(self.variables.names.spelling(slot)).into()
            }
            Name::Array(letter, Type::Number) => spelt(letter, Type::Number) + "()",
            Name::Array(letter, Type::Text) => spelt(letter, Type::Text),
        }
    }

    fn shown(&self, name: Name) -> Option<String> {
        let (letter, kind) = match name {
            Name::Scalar(slot) => {
                return Some(format!(
                    "{}={}",
                    self.name(name),
                    self.variables.value(slot)?
                ));
            }
            Name::Array(letter, kind) => (letter, kind),
        };
        let (dimensions, length, start) = if kind == Type::Number {
            let array = self.variables.array(letter).ok()?;
            let start = listed(array.items.chunks(MOST_SHOWN).next()?);
            (&array.dimensions, array.items.len(), start)
        } else {
            let text = self.variables.text(letter).ok()?;
            let start = in_line(text.items.chunks(MOST_SHOWN).next().unwrap_or_default());
            (&text.dimensions, text.items.len(), spell_string(&start))
        };
        let shape = match dimensions[..] {
            [] => String::new(),
            _ => format!("({})", listed(dimensions)),
        };
        let more = if length > MOST_SHOWN { "…" } else { "" };
        Some(format!("{}{shape}={start}{more}", spelt(letter, kind)))
    }

    /// Fails unless an expression is true, and then says what its variables hold. It is worked out
    /// in a copy of the machine, so not even `RND` disturbs the program.
    pub(crate) fn expect(&self, condition: &str) -> Result<()> {
        let tokenised = tokenise_condition(condition)?;
        let mut copy = self.clone();
        copy.abandon_statement();
        copy.printer.cancel();
        copy.compile();
        // The code's last operation is a stop, and the expression returns to that.
        let first = copy.code.operations.len();
        (copy.next, copy.state, copy.time) = (first - 1, State::Running, PATIENCE);
        let entered = copy.evaluate(&tokenised, Type::Number);
        let mentioned = copy.code.operations[first..].iter().copied();
        let mut values = Vec::new();
        for value in mentioned
            .filter_map(Operation::variable)
            .filter_map(|it| copy.shown(it))
        {
            if !values.contains(&value) {
                values.push(value);
            }
        }
        let why = match entered.and_then(|()| copy.use_up_time()) {
            Err(Report::Ok) if copy.number().is_true() => return Ok(()),
            Err(Report::Ok) if values.is_empty() => "is false".into(),
            Err(Report::Ok) => format!("is false, with {}", values.join(", ")),
            Err(report) => match copy.cause_of(report) {
                Some(cause) => format!("gives {report} ({cause})"),
                None => format!("gives {report}"),
            },
            Ok(()) => "takes over 30 seconds to work out".into(),
        };
        Err(Error::mismatch(format!("`{condition}` {why}")))
    }
}
