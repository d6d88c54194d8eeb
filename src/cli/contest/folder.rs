//! A problem as a folder of files, as Kattis and online-judge-tools lay them out: each `NAME.in`
//! has its answer in `NAME.ans` or `NAME.out`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xagua::contest::Problem;

use super::files::{self, LARGEST_CASE};
use super::task::{Case, Task};
use crate::cli::console;

/// The cases in a folder of this name are stricter than the real judge.
const STRICTER: &str = "stricter";
/// The folders of cases in a Kattis package. Its other `.in` files are wrong on purpose.
const KATTIS_GROUPS: [&str; 2] = ["sample", "secret"];

pub(super) struct CaseFiles {
    name: String,
    input: PathBuf,
    answer: PathBuf,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Layout {
    /// data/sample and data/secret, with .in and .ans
    Kattis,
    /// For online-judge-tools: test, with .in and .out
    Oj,
}

impl CaseFiles {
    /// An input, with the answer that lies beside it.
    pub(super) fn beside(input: &Path, name: String) -> Result<Self> {
        let answers = ["ans", "ANS", "out", "OUT"].map(|it| input.with_extension(it));
        let missing = format!(
            "{} has no answer beside it: expected {} or .out",
            input.display(),
            answers[0].display()
        );
        Ok(Self {
            name,
            input: input.to_owned(),
            answer: answers
                .into_iter()
                .find(|it| it.is_file())
                .context(missing)?,
        })
    }

    pub(super) fn read(&self) -> Result<Case> {
        let text = |path: &Path| files::read(path, LARGEST_CASE).map(|bytes| files::text(&bytes));
        let hint = self.input.with_extension("hint");
        Ok(Case {
            name: self.name.clone(),
            input: text(&self.input)?,
            expected: text(&self.answer)?,
            is_stricter: self.name.split('/').rev().nth(1) == Some(STRICTER),
            trap: hint.is_file().then(|| text(&hint)).transpose()?,
        })
    }
}

pub(super) fn find_cases(folder: &Path) -> Result<Vec<CaseFiles>> {
    let data = folder.join("data");
    let is_kattis = KATTIS_GROUPS.iter().any(|it| data.join(it).is_dir());
    let root = if is_kattis { &data } else { folder };
    let cases = files::below(root)?
        .into_iter()
        .filter(|path| files::has_extension(path, "in") && !root.join(path).is_dir())
        .filter(|path| !is_kattis || KATTIS_GROUPS.iter().any(|it| path.starts_with(it)))
        .map(|path| {
            let name = files::with_slashes(&path.with_extension(""));
            CaseFiles::beside(&root.join(path), name)
        });
    let cases: Vec<CaseFiles> = cases.collect::<Result<_>>()?;
    ensure!(
        !cases.is_empty(),
        "{} has no cases: expected files such as 1.in, each with its 1.ans or 1.out",
        folder.display()
    );
    Ok(cases)
}

/// A Kattis package may accept more answers than the one that it stores.
pub(super) fn warn_of_validator(folder: &Path) {
    let settings = fs::read_to_string(folder.join("problem.yaml")).unwrap_or_default();
    let mut settings = settings.lines().filter_map(|line| line.split('#').next());
    let validators = ["output_validator", "output_validators"];
    if validators.iter().any(|it| folder.join(it).is_dir())
        || settings.any(|line| line.contains("float_") && line.contains("tolerance"))
    {
        console::say(
            "this problem has a validator or a tolerance, which is not used here: \
             a right answer that differs from the stored one gets WA",
        );
    }
}

/// Writes a problem's cases into a new or empty folder, and counts them.
pub(super) fn export(problem: &'static Problem, folder: &Path, layout: Layout) -> Result<usize> {
    ensure!(
        folder
            .read_dir()
            .map_or(!folder.exists(), |mut it| it.next().is_none()),
        "{} already exists; name a new or empty folder",
        folder.display()
    );
    let mut count = 0;
    for case in Task::from(problem).cases(false) {
        let case = case?;
        let (group, answer) = match layout {
            Layout::Kattis if count == 0 => ("data/sample", "ans"),
            Layout::Kattis => ("data/secret", "ans"),
            Layout::Oj => ("test", "out"),
        };
        let mut group = folder.join(group);
        group.extend(case.is_stricter.then_some(STRICTER));
        let file = |extension| group.join(format!("{}.{extension}", case.name));
        write(&file("in"), &case.input)?;
        write(&file(answer), &case.expected)?;
        if let Some(trap) = &case.trap {
            write(&file("hint"), format!("{trap}\n"))?;
        }
        count += 1;
    }
    if let Layout::Kattis = layout {
        let settings = format!(
            "name: {:?}\nsource: {:?}\nvalidator_flags: case_sensitive\n",
            problem.title(),
            problem.contest()
        );
        write(&folder.join("problem.yaml"), settings)?;
    }
    Ok(count)
}

/// Writes a file, and makes the folders on its way.
pub(super) fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    Ok(xagua::write_file(path, |out| {
        out.write_all(bytes.as_ref())
    })?)
}
