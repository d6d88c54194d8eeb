//! How an input says where its cases end. A solver only ever sees one case.

use std::io::Read;
use std::iter;

use super::fault::Result;
use super::scan::Scanner;

const MOST_CASES: u32 = 1_000_000_000;

#[derive(Clone, Copy, Debug)]
pub(super) enum Framing {
    /// The number of cases comes first.
    Counted,
    /// This word stands where a case would start. The end of the input does as well.
    Until(&'static str),
    UntilEnd,
    Single,
    OneOrMore,
}

impl Framing {
    /// The input that holds these cases.
    pub(super) fn input(self, cases: impl ExactSizeIterator<Item = String>) -> String {
        let (count, cases) = (cases.len(), String::from_iter(cases));
        match self {
            Self::Counted => format!("{count}\n{cases}"),
            Self::Until(terminator) => format!("{cases}{terminator}\n"),
            Self::UntilEnd | Self::Single | Self::OneOrMore => cases,
        }
    }

    /// What `read` makes of each case in turn. The first error is the last item.
    pub(super) fn cases<'a, T>(
        self,
        input: impl Read + 'a,
        read: fn(&mut Scanner) -> Result<T>,
    ) -> impl Iterator<Item = Result<T>> {
        let mut input = Scanner::new(input);
        let (mut done, mut promised, mut failed) = (0_u64, 0, false);
        let mut next_case = move || {
            let more = match self {
                Self::Counted => {
                    if done == 0 {
                        promised = input.number("the number of cases", 0..=MOST_CASES)?;
                    }
                    done < u64::from(promised)
                }
                Self::Until(terminator) => !input.ends_at(terminator)?,
                Self::UntilEnd => !input.is_finished()?,
                Self::Single => done == 0,
                Self::OneOrMore => done == 0 || !input.is_finished()?,
            };
            done += 1;
            more.then(|| read(&mut input)).transpose()
        };
        iter::from_fn(move || {
            let case = (!failed).then(&mut next_case)?.transpose()?;
            failed = case.is_err();
            Some(case)
        })
        .fuse()
    }
}
