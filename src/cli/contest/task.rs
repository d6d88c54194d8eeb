//! What a program is judged on: a problem of the manual, or a teacher's folder of cases.

use std::path::Path;

use anyhow::{Context, Result, bail};
use xagua::contest::{self, Problem};

use super::files::{self, LARGEST_CASE};
use super::folder::{self, CaseFiles};
use crate::cli::console;

pub(super) struct Task {
    /// As a command names it.
    pub(super) id: String,
    origin: Origin,
}

enum Origin {
    Manual(&'static Problem),
    Folder(Vec<CaseFiles>),
}

pub(super) struct Case {
    pub(super) name: String,
    pub(super) input: String,
    pub(super) expected: String,
    /// The real judge accepts programs that fail it.
    pub(super) is_stricter: bool,
    /// What makes a program slow on it.
    pub(super) trap: Option<String>,
}

pub(super) type Cases<'a> = Box<dyn Iterator<Item = Result<Case>> + 'a>;

impl Task {
    /// A problem's name wins over a folder's, since students name their own folders so.
    pub(super) fn find(name: &Path) -> Result<Self> {
        let id = name.to_string_lossy().into_owned();
        let is_path = name.is_dir() && id.contains(std::path::is_separator);
        match Problem::find(&id) {
            Ok(problem) if !is_path => {
                if name.is_dir() && folder::find_cases(name).is_ok() {
                    console::say(format_args!(
                        "these are the built-in cases; for those in the folder, write ./{id}"
                    ));
                }
                Ok(problem.into())
            }
            Err(unknown) if !name.is_dir() => Err(unknown.into()),
            _ => {
                folder::warn_of_validator(name);
                let origin = Origin::Folder(folder::find_cases(name)?);
                Ok(Self { id, origin })
            }
        }
    }

    pub(super) fn problem(&self) -> Option<&'static Problem> {
        match self.origin {
            Origin::Manual(problem) => Some(problem),
            Origin::Folder(_) => None,
        }
    }

    /// A name for the files that we write about it.
    pub(super) fn file_name(&self) -> String {
        let last = Path::new(&self.id).file_name();
        last.map_or("problem".into(), |name| name.to_string_lossy().into_owned())
    }

    /// Each case is made or read when the iterator reaches it. To be lenient is to leave out those
    /// that are stricter than the real judge.
    pub(super) fn cases(&self, is_lenient: bool) -> Cases<'_> {
        let all: Cases = match &self.origin {
            Origin::Manual(problem) => Box::new(problem.cases().map(|case| Ok(case.into()))),
            Origin::Folder(cases) => Box::new(cases.iter().map(CaseFiles::read)),
        };
        Box::new(
            all.filter(move |case| !is_lenient || !case.as_ref().is_ok_and(|it| it.is_stricter)),
        )
    }

    pub(super) fn case(&self, name: &str) -> Result<Case> {
        let mut names = Vec::new();
        for case in self.cases(false) {
            match case? {
                case if case.name == name => return Ok(case),
                other => names.push(other.name),
            }
        }
        bail!(
            "there is no case `{name}`; {} has {}",
            self.id,
            names.join(", ")
        )
    }

    /// A case of the student's own input. The solver answers it, or else the file beside it does.
    pub(super) fn own_case(&self, path: &Path) -> Result<Case> {
        let name = match path.to_string_lossy() {
            name if name == "-" => "standard input".to_owned(),
            name => name.into_owned(),
        };
        let Some(problem) = self.problem() else {
            return CaseFiles::beside(path, name)?.read();
        };
        let input = files::text(&files::read(path, LARGEST_CASE)?);
        Ok(Case {
            expected: problem.solve(&input).context(name.clone())?,
            name,
            input,
            is_stricter: false,
            trap: None,
        })
    }
}

impl Case {
    /// Too small to be slow.
    pub(super) fn is_small(&self) -> bool {
        self.input.len() <= 2_000 && self.trap.is_none()
    }
}

impl From<&'static Problem> for Task {
    fn from(problem: &'static Problem) -> Self {
        Self {
            id: problem.id().to_owned(),
            origin: Origin::Manual(problem),
        }
    }
}

impl From<contest::Case> for Case {
    fn from(case: contest::Case) -> Self {
        Self {
            name: case.name().to_owned(),
            input: case.input().to_owned(),
            expected: case.expected().to_owned(),
            is_stricter: case.is_stricter(),
            trap: case.trap().map(str::to_owned),
        }
    }
}
