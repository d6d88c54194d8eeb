//! A built-in problem's cases, written as a folder of files.

use std::path::Path;

use anyhow::{Result, ensure};

use super::files::write;
use super::folder::STRICTER;
use crate::contest::Problem;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Layout {
    /// data/sample and data/secret, with .in and .ans
    Kattis,
    /// For online-judge-tools: test, with .in and .out
    Oj,
}

/// Writes a problem's cases into a new or empty folder, and counts them.
pub(crate) fn export(problem: &Problem, folder: &Path, layout: Layout) -> Result<usize> {
    ensure!(
        folder
            .read_dir()
            .map_or(!folder.exists(), |mut it| it.next().is_none()),
        "{} already exists; name a new or empty folder",
        folder.display()
    );
    let mut count = 0;
    for case in problem.cases() {
        let (group, answer) = match layout {
            Layout::Kattis if count == 0 => ("data/sample", "ans"),
            Layout::Kattis => ("data/secret", "ans"),
            Layout::Oj => ("test", "out"),
        };
        let mut group = folder.join(group);
        group.extend(case.is_stricter().then_some(STRICTER));
        let file = |extension| group.join(format!("{}.{extension}", case.name()));
        write(&file("in"), case.input())?;
        write(&file(answer), case.expected())?;
        if let Some(trap) = case.trap() {
            write(&file("hint"), format!("{trap}\n"))?;
        }
        count += 1;
    }
    if let Layout::Kattis = layout {
        let page = problem.page(crate::Language::English);
        let settings = format!(
            "name: {:?}\nsource: {:?}\nvalidator_flags: case_sensitive space_change_sensitive\n",
            page.title(),
            page.contest()
        );
        write(&folder.join("problem.yaml"), settings)?;
    }
    Ok(count)
}
