//! What a program is judged on: a problem of the manual, or a teacher's folder of cases.

use std::path::Path;

use anyhow::{Context, Result, bail};

use super::case::Case;
use super::compare::Comparison;
use super::files;
use super::folder::{self, CaseFiles};
use super::package::Package;
use super::toolchain::Dialect;
use crate::contest::Problem;

pub(crate) struct Task {
    /// As a command names it.
    pub(crate) id: String,
    /// What the person who named it should be told.
    pub(crate) warning: Option<String>,
    pub(crate) problem: Option<&'static Problem>,
    /// It is empty for a problem of the manual.
    pub(super) package: Package,
}

pub(crate) type Cases<'a> = Box<dyn Iterator<Item = Result<Case>> + 'a>;

impl Task {
    /// A problem's name wins over a folder's, since students name their own folders so.
    pub(crate) fn find(name: &Path) -> Result<Self> {
        let id = name.to_string_lossy().into_owned();
        let is_path = name.is_dir() && id.contains(std::path::is_separator);
        match Problem::find(&id) {
            Ok(problem) if !is_path => {
                let is_hidden = folder::has_inputs(name);
                let warning =
                    format!("these are the built-in cases; for those in the folder, write ./{id}");
                Ok(Self {
                    id: problem.id().to_owned(),
                    warning: is_hidden.then_some(warning),
                    problem: Some(problem),
                    package: Package::default(),
                })
            }
            Err(unknown) if !name.is_dir() => Err(unknown.into()),
            _ => Ok(Self {
                package: Package::read(name)?,
                id,
                warning: None,
                problem: None,
            }),
        }
    }

    /// The folder that holds the answers.
    pub(crate) fn folder(&self) -> Option<&Path> {
        self.problem.is_none().then(|| self.id.as_ref())
    }

    /// A name for the files that we write about it.
    pub(crate) fn file_name(&self) -> String {
        let last = Path::new(&self.id).file_name();
        last.map_or("problem".into(), |name| name.to_string_lossy().into_owned())
    }

    pub(crate) fn dialect(&self) -> Dialect {
        match self.problem {
            Some(it) if it.is_from_programame() && it.code().is_some() => Dialect::AceptaElReto,
            _ if self.package.is_kattis => Dialect::Kattis,
            _ => Dialect::Usual,
        }
    }

    /// Each case is made or read when the iterator reaches it. To be lenient is to leave out those
    /// that are stricter than the real judge.
    pub(crate) fn cases(&self, is_lenient: bool) -> Cases<'_> {
        let all: Cases = match self.problem {
            Some(problem) => Box::new(
                problem
                    .cases()
                    .map(|it| Ok(Case::built_in(&it, comparison(problem)))),
            ),
            None => Box::new(self.package.cases.iter().map(CaseFiles::read)),
        };
        let kept =
            all.filter(move |case| !is_lenient || !case.as_ref().is_ok_and(|it| it.is_stricter));
        let mut kept = kept.peekable();
        if kept.peek().is_none() {
            let error = anyhow::anyhow!("--lenient leaves none of the cases of {}", self.id);
            return Box::new(std::iter::once(Err(error)));
        }
        Box::new(kept)
    }

    pub(crate) fn case(&self, name: &str) -> Result<Case> {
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
    pub(crate) fn own_case(&self, path: &Path) -> Result<Case> {
        let name = match path.to_string_lossy() {
            name if name == "-" => "standard input".to_owned(),
            name => name.into_owned(),
        };
        let Some(problem) = self.problem else {
            let mut case = CaseFiles::beside(path, name)?.read()?;
            if let Some(last) = self.package.cases.last() {
                case.comparison = last.comparison.clone();
            }
            return Ok(case);
        };
        let input = files::case_text(path)?;
        Ok(Case {
            expected: problem.solve(&input).context(name.clone())?,
            name,
            input,
            is_stricter: false,
            trap: None,
            comparison: comparison(problem),
        })
    }
}

fn comparison(problem: &Problem) -> Comparison {
    if problem.is_from_programame() {
        Comparison::AceptaElReto
    } else {
        Comparison::Jutge
    }
}
