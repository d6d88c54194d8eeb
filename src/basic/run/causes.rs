//! What a report was about. It is worked out afterwards, from the operation that failed, and is
//! written in BASIC, so it needs no translation.

use std::fmt;

use super::inspecting::listed;
use super::{Interpreter, State};
use crate::basic::characters::codes_of;
use crate::basic::keyword::Keyword as K;
use crate::basic::listing::spell_line;
use crate::basic::operation::{Arithmetic, Contents, Letter, Operation as O, Type, spelt};
use crate::basic::report::{Place, Report};
use crate::basic::variables::Name;

/// How a program stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ending {
    report: Report,
    pub(crate) place: Place,
    /// Such as `lives` for "Variable not found", or `PLOT 300,0` for "Integer out of range".
    pub(crate) cause: Option<String>,
    /// It tells this ending from an earlier one with the same report.
    nth: u32,
}

impl Ending {
    /// Whether the report is any but `OK` and `STOP statement`.
    pub(crate) fn is_failure(&self) -> bool {
        !matches!(self.report, Report::Ok | Report::Stop)
    }

    /// Whether the player has stopped it.
    pub(crate) fn is_break(&self) -> bool {
        matches!(
            self.report,
            Report::Break | Report::BreakRepeats | Report::StopInInput
        )
    }

    /// Whether a text is some words of the report. A number might be a score, and one word, such as
    /// `found`, might be what the program should have printed.
    #[cfg(feature = "cli")]
    pub(crate) fn is_named_by(&self, text: &str) -> bool {
        let text = text.trim();
        let is_phrase = text.contains(' ') && text.matches(char::is_alphabetic).count() > 2;
        self.report().contains(text) && (is_phrase || text == "BREAK")
    }

    /// The report without its place.
    pub(crate) fn words(&self) -> String {
        self.report.to_string()
    }

    /// As the screen shows it.
    fn report(&self) -> String {
        format!("{}, {}", self.report, self.place)
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report())?;
        self.cause.iter().try_for_each(|it| write!(f, " ({it})"))
    }
}

impl Interpreter {
    pub(crate) fn ending(&self) -> Option<Ending> {
        let State::Stopped(report, place) = self.state else {
            return None;
        };
        let cause = self.cause.clone();
        Some(Ending {
            report,
            place,
            cause,
            nth: self.stops,
        })
    }

    /// The statement that it is at.
    #[cfg(feature = "cli")]
    pub(crate) fn place(&self) -> Place {
        self.place
    }

    pub(super) fn note_operands(&mut self) {
        for (kept, &number) in self
            .operands
            .iter_mut()
            .rev()
            .zip(self.numbers.iter().rev())
        {
            *kept = number;
        }
    }

    pub(super) fn cause_of(&self, report: Report) -> Option<String> {
        use Report as R;
        let failed = *self.code.operations.get(self.next.checked_sub(1)?)?;
        Some(match (report, failed) {
            (R::Ok | R::Stop | R::BreakRepeats | R::StopInInput | R::OutOfMemory, _) => {
                return None;
            }
            (_, O::Blame(_, text)) => spell_line(&codes_of(&self.code.texts[text as usize])),
            (R::VariableNotFound, _) => self.name(failed.variable()?),
            (R::NextWithoutFor, O::Next(letter)) => format!("NEXT {}", spelt(letter, Type::Number)),
            (R::ForWithoutNext, O::For(letter)) => format!("FOR {}", spelt(letter, Type::Number)),
            (R::Nonsense, O::Read(_)) => format!("{} DATA", self.code.data[self.data.next].line),
            (_, O::Call(letter, kind, _)) => format!("FN {}", spelt(letter, kind)),
            (_, O::Element(letter, count) | O::AimAtElement(letter, count)) => {
                let given = listed(&self.numbers[self.numbers.len().checked_sub(count.into())?..]);
                let name = spelt(letter, Type::Number);
                format!("{name}({given}); {}", self.size(letter, Type::Number)?)
            }
            (_, O::TextVariable(letter, _) | O::AimAtText(letter, _)) => {
                self.size(letter, Type::Text)?
            }
            (_, O::Dim(letter, kind, _)) => format!("DIM {}", spelt(letter, kind)),
            (_, O::Function(keyword) | O::Command(keyword) | O::Control(keyword)) => {
                let given = listed(&self.operands[3 - numbers_taken(keyword)..]);
                format!("{} {given}", keyword.spelling()).trim_end().into()
            }
            (_, O::Evaluate(Type::Number)) => K::Val.spelling().into(),
            (_, O::Evaluate(Type::Text)) => K::ValString.spelling().into(),
            (_, O::Arithmetic(operator) | O::ByConstant(operator, _)) => sign(operator).into(),
            _ => return None,
        })
    }

    /// What a subscript has to stay within.
    fn size(&self, letter: Letter, kind: Type) -> Option<String> {
        let name = spelt(letter, kind);
        let dimensions = match kind {
            Type::Number => &self.variables.array(letter).ok()?.dimensions,
            Type::Text => match self.variables.text(letter).ok()? {
                text if text.dimensions.is_empty() => {
                    return Some(format!("LEN {name}={}", text.items.len()));
                }
                array => &array.dimensions,
            },
        };
        Some(format!("DIM {name}({})", listed(dimensions)))
    }
}

impl O {
    /// The variable that must exist for it to work.
    pub(super) fn variable(self) -> Option<Name> {
        Some(match self {
            Self::Scalar(slot) => Name::Scalar(slot),
            Self::Next(letter) => Name::Scalar(letter.into()),
            Self::Element(at, _) | Self::AimAtElement(at, _) => Name::Array(at, Type::Number),
            Self::TextVariable(at, _) | Self::AimAtText(at, _) => Name::Array(at, Type::Text),
            Self::Transfer(_, Contents::Array(at, kind), _) => Name::Array(at, kind),
            _ => return None,
        })
    }
}

fn numbers_taken(keyword: K) -> usize {
    match keyword {
        K::Circle => 3,
        K::Plot | K::Draw | K::Poke | K::Out | K::Beep | K::At | K::Point | K::Attr | K::Screen => {
            2
        }
        K::Continue | K::Cat | K::Format | K::Move | K::Erase => 0,
        _ => 1,
    }
}

fn sign(operator: Arithmetic) -> &'static str {
    match operator {
        Arithmetic::Add => "+",
        Arithmetic::Subtract => "-",
        Arithmetic::Multiply => "*",
        Arithmetic::Divide => "/",
        Arithmetic::Power => "^",
    }
}
