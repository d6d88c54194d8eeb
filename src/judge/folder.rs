//! Finding the cases in a folder: each `NAME.in` has its answer in `NAME.ans` or `NAME.out`, and each
//! of Jutge's `NAME.inp` in `NAME.cor`. What looks like half a case is an error, and is never skipped.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::case::Case;
use super::compare::Comparison;
use super::files::{self, case_text};

/// The cases in a folder of this name are stricter than the real judge.
pub(super) const STRICTER: &str = "stricter";
const INPUTS: [&str; 2] = ["in", "inp"];
const ANSWERS: [&str; 3] = ["ans", "cor", "out"];
/// Other tools name their cases with these, as in `input2.txt` and `test_3_out.txt`.
const FOREIGN: &str = "in input entrada out output ans answer expected salida sortida";
const FILLERS: &str = "test case testcase sample example cas caso prova prueba exemple ejemplo txt";

pub(crate) struct CaseFiles {
    pub(super) name: String,
    pub(super) input: PathBuf,
    answer: PathBuf,
    pub(super) comparison: Comparison,
}

impl CaseFiles {
    /// An input, with the answer that lies beside it.
    pub(crate) fn beside(input: &Path, name: String) -> Result<Self> {
        let extensions = ANSWERS
            .iter()
            .flat_map(|it| [it.to_string(), it.to_uppercase()]);
        let answer = extensions
            .map(|it| input.with_extension(it))
            .find(|it| it.is_file());
        let answer = answer.with_context(|| {
            let (input, answer) = (input.display(), input.with_extension("ans"));
            format!(
                "{input} has no answer beside it: expected {}, .out or .cor",
                answer.display()
            )
        })?;
        let is_jutge = files::has_extension(&answer, "cor");
        Ok(Self {
            name,
            input: input.to_owned(),
            answer,
            comparison: if is_jutge {
                Comparison::Jutge
            } else {
                Comparison::Lines
            },
        })
    }

    pub(crate) fn read(&self) -> Result<Case> {
        let hint = self.input.with_extension("hint");
        Ok(Case {
            name: self.name.clone(),
            input: case_text(&self.input)?,
            expected: case_text(&self.answer)?,
            is_stricter: self.name.split('/').rev().skip(1).any(|it| it == STRICTER),
            trap: hint.is_file().then(|| case_text(&hint)).transpose()?,
            comparison: self.comparison.clone(),
        })
    }
}

/// The cases among these paths, which are below the folder.
pub(crate) fn find_cases(folder: &Path, paths: &[PathBuf]) -> Result<Vec<CaseFiles>> {
    let paths: Vec<&PathBuf> = paths
        .iter()
        .filter(|it| !folder.join(it).is_dir())
        .collect();
    let (mut cases, mut stems) = (Vec::new(), BTreeSet::new());
    for path in &paths {
        if INPUTS.iter().any(|it| files::has_extension(path, it)) {
            let stem = path.with_extension("");
            let name = files::with_slashes(&stem);
            let name = name.strip_prefix("data/").unwrap_or(&name).to_owned();
            cases.push(CaseFiles::beside(&folder.join(path), name)?);
            stems.insert(stem);
        }
    }
    let is_stray = |path: &&&PathBuf| case_of(path).is_some_and(|stem| !stems.contains(&stem));
    let strays: Vec<&&PathBuf> = paths.iter().filter(is_stray).collect();
    // One `input.txt` is somebody's scratch file.
    let is_scratch = matches!(strays[..], [only] if ["input.txt", "output.txt"].iter().any(|it| only.ends_with(it)));
    if let Some(path) = strays.first().filter(|_| !is_scratch) {
        bail!(
            "{} looks like part of a case, but there is no such case; name each pair as 1.in and \
             1.ans are, or move the file away",
            folder.join(path).display()
        );
    }
    ensure!(
        !cases.is_empty(),
        "{} has no cases: expected files such as 1.in, each with its 1.ans or 1.out",
        folder.display()
    );
    Ok(cases)
}

/// The case that a file seems to be part of: `2` for `2.ans` and for `2.in.txt`.
fn case_of(path: &Path) -> Option<PathBuf> {
    let name = path.file_name()?.to_str().filter(|it| *it != "a.out")?;
    let parts: Vec<&str> = name.split('.').collect();
    let is_mark = |part: &&str| {
        (INPUTS.iter().chain(&ANSWERS)).any(|it| part.trim().eq_ignore_ascii_case(it))
    };
    if let Some(at @ 1..) = parts.iter().rposition(is_mark) {
        return Some(path.with_file_name(parts[..at].join(".")));
    }
    let name = name.to_lowercase();
    let words = || {
        name.split(|c: char| !c.is_alphabetic())
            .filter(|it| !it.is_empty())
    };
    let is_in = |list: &str, word: &str| list.split(' ').any(|it| it == word);
    let is_foreign = words().any(|it| is_in(FOREIGN, it))
        && words().all(|it| is_in(FOREIGN, it) || is_in(FILLERS, it));
    is_foreign.then(|| path.to_owned())
}

/// Whether it may be a teacher's folder of cases, even a faulty one.
pub(super) fn has_inputs(folder: &Path) -> bool {
    let is_input = |path: &PathBuf| INPUTS.iter().any(|it| files::has_extension(path, it));
    files::below(folder, false).is_ok_and(|all| all.iter().any(is_input))
}
