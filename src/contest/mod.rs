//! The ProgramaMe practice manual: problems that are each solved, explained, and given cases to
//! judge a solution by.
//!
//! ```
//! use xagua::contest::Problem;
//!
//! let problem = Problem::find("piano-day")?;
//! assert_eq!(problem.solve("1\n1999 2004\n")?, "4 2\n");
//! # Ok::<(), xagua::Error>(())
//! ```

mod case;
pub(crate) mod fault;
mod framing;
mod lookup;
mod origin;
mod page;
mod recipes;
mod scan;
pub(crate) mod solvers;
mod table;
pub(crate) mod terms;

use std::fmt;
use std::io::Read;

pub use case::Case;
use framing::Framing;
use origin::Origin;
pub use page::{Page, Section};
pub(crate) use scan::Scanner;

use crate::{Error, Language, Result};

/// One problem of the manual. It is displayed as its id.
pub struct Problem {
    id: &'static str,
    /// The problem's file in `roms/contest`, in each language.
    files: [&'static str; Language::ALL.len()],
    /// Reads one case and answers it, without the last line feed.
    solver: fn(&mut Scanner) -> fault::Result<String>,
    recipes: &'static [recipes::Recipe],
    title: &'static str,
    contest: &'static str,
    origin: Origin,
    difficulty: Difficulty,
    framing: Framing,
}

/// How hard a problem is for a student in the first year, by this manual's own estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Difficulty {
    /// Read the input and do as the statement says.
    Easy,
    /// It takes a data structure, or care with several rules.
    Medium,
    /// It takes an algorithm, or the obvious method fails.
    Hard,
}

impl Problem {
    /// Every problem, contest by contest.
    pub fn all() -> &'static [Problem] {
        table::PROBLEMS
    }

    /// The problem with this id, this number or code on its judge, or this title in any language.
    /// A title needs no capitals, accents or punctuation. The error suggests the nearest id.
    ///
    /// ```
    /// use xagua::contest::Problem;
    ///
    /// assert_eq!(Problem::find("espiral galactica")?, Problem::find("697")?);
    /// # Ok::<(), xagua::Error>(())
    /// ```
    pub fn find(name: &str) -> Result<&'static Problem> {
        lookup::find(name)
    }

    /// The name that commands know it by, such as `magic-squares`.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// The name of the contest that set it.
    pub(crate) fn contest(&self) -> &'static str {
        self.contest
    }

    /// What its online judge calls it, such as `712` or `P84528`, if it is on one.
    pub(crate) fn code(&self) -> Option<String> {
        self.origin.code()
    }

    pub(crate) fn is_from_programame(&self) -> bool {
        !matches!(self.origin, Origin::Jutge(_))
    }

    /// How hard it is.
    pub(crate) fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// What the manual says of it in this language.
    pub fn page(&self, language: Language) -> Page<'_> {
        Page::new(self, language)
    }

    /// The cases to judge a solution by: the example, the traps, random ones, those at the
    /// statement's limits, and last the large ones. They are the same on every run. Most are
    /// generated, and only when the iterator reaches them.
    pub fn cases(&self) -> impl Iterator<Item = Case> {
        let generated = self.recipes.iter().flat_map(|recipe| recipe.cases(self));
        self.stored_cases().chain(generated)
    }

    pub(crate) fn stored_cases(&self) -> impl Iterator<Item = Case> {
        page::cases(self)
    }

    /// The whole output for an input.
    pub fn solve(&self, input: &str) -> Result<String> {
        self.answers(input.as_bytes()).collect()
    }

    /// The output of each case as soon as it is read, line feed included. Bad input ends the
    /// answers with an error that names the line and what was expected there.
    pub fn answers<'a>(&'a self, input: impl Read + 'a) -> impl Iterator<Item = Result<String>> {
        self.answers_or_fault(input)
            .map(|answer| answer.map_err(|fault| Error::from(*fault)))
    }

    pub(crate) fn answers_or_fault<'a>(
        &'a self,
        input: impl Read + 'a,
    ) -> impl Iterator<Item = fault::Result<String>> {
        self.read_cases(input, self.solver)
            .map(|answer| Ok(answer? + "\n"))
    }

    /// What `read` makes of each case of an input.
    pub(crate) fn read_cases<'a, T>(
        &'a self,
        input: impl Read + 'a,
        read: fn(&mut Scanner) -> fault::Result<T>,
    ) -> impl Iterator<Item = fault::Result<T>> {
        self.framing.cases(input, read)
    }
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Problem {}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id)
    }
}

impl fmt::Debug for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Problem").field(&self.id).finish()
    }
}

impl Difficulty {
    const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}
