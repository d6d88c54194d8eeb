//! Telling whose a class's files are, and at what depth the students begin.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::files;
use super::source::{File, Source};
use super::toolchain::Toolchain;

const MOST_SOURCES: usize = 500;

/// One student's files, each with its name in the whole class.
pub(super) struct Work {
    pub(super) student: String,
    /// Moodle's number for the student.
    pub(super) number: Option<String>,
    pub(super) files: Vec<(PathBuf, File)>,
}

/// The programs among one student's files. Those of a Python environment are not theirs.
pub(super) fn programs(files: &[File]) -> Result<Vec<Source>> {
    let settings = files.iter().filter(|it| it.name.ends_with("pyvenv.cfg"));
    let environments: Vec<PathBuf> = (settings.filter_map(|it| it.name.parent()))
        .flat_map(|it| ["bin", "Scripts", "lib", "Lib", "include"].map(|part| it.join(part)))
        .collect();
    let own = (files.iter())
        .filter(|it| {
            Toolchain::ALL
                .iter()
                .any(|toolchain| toolchain.may_use(&it.name))
        })
        .filter(|it| {
            it.place.is_file() && !environments.iter().any(|part| it.name.starts_with(part))
        });
    let own: Vec<File> = own.cloned().collect();
    ensure!(
        own.len() <= MOST_SOURCES,
        "more than the limit, {MOST_SOURCES} source files"
    );
    Ok(Source::all(&own))
}

/// At which depth the students' names are, if it is plain that several are at this one or below. A
/// lone folder is otherwise the one student's.
pub(super) fn wrappers(all: &[File], depth: usize) -> Option<usize> {
    let below = Vec::from_iter(
        all.iter()
            .filter(|it| it.name.iter().count() > depth)
            .cloned(),
    );
    let works = by_student(&below, depth);
    if works.iter().any(|it| it.number.is_some()) {
        return Some(depth);
    }
    let has_program = |work: &&Work| work.files.iter().any(|it| is_work(&it.1));
    // A README or a list of marks may lie beside the one folder that holds everybody.
    let is_folder = |work: &&Work| {
        let is_deeper = |name: &PathBuf| name.iter().count() > depth + 1;
        (work.files.iter()).any(|(name, file)| is_deeper(name) || file.place.is_dir())
    };
    let main = works.iter().filter(|it| has_program(it) || is_folder(it));
    match (works.len(), main.count()) {
        (0, _) => None,
        (_, 0 | 1) => wrappers(&below, depth + 1),
        _ if depth == 0 => Some(0),
        _ => {
            let is_project = works.iter().any(|it| it.student == "src");
            let is_one_program =
                !below.iter().any(is_zip) && programs(&below).is_ok_and(|it| it.len() == 1);
            (works.iter().filter(has_program).count() > 1 && !is_one_program && !is_project)
                .then_some(depth)
        }
    }
}

pub(super) fn is_zip(file: &File) -> bool {
    files::has_extension(&file.name, "zip") && file.place.is_file()
}

pub(super) fn is_work(file: &File) -> bool {
    is_zip(file) || Toolchain::of_source(&file.name).is_some() && file.place.is_file()
}

/// Groups the files by the part of their paths at this depth.
pub(super) fn by_student(all: &[File], depth: usize) -> Vec<Work> {
    let (mut works, mut places) = (Vec::<Work>::new(), BTreeMap::new());
    for file in all {
        // A file above that depth is somebody's too.
        let own_depth = file.name.iter().count() - usize::from(!file.place.is_dir());
        let mut parts = file.name.iter().skip(depth.min(own_depth));
        let Some(top) = parts.next().map(|it| it.to_string_lossy()) else {
            continue;
        };
        let rest: PathBuf = parts.collect();
        let is_loose = rest == Path::new("") && !file.place.is_dir();
        let (student, number, name) = match moodle(&top) {
            Some((student, number, own)) => {
                (student, Some(number.to_owned()), Path::new(own).join(rest))
            }
            None if is_loose => (
                top.rsplit_once('.').map_or(&*top, |it| it.0),
                None,
                PathBuf::from(&*top),
            ),
            None => (&*top, None, rest),
        };
        let place = *places
            .entry((student.to_owned(), number.clone()))
            .or_insert(works.len());
        if place == works.len() {
            works.push(Work {
                student: student.to_owned(),
                number,
                files: Vec::new(),
            });
        }
        let own = File {
            name: name.components().collect(),
            place: file.place.clone(),
        };
        works[place].files.push((file.name.clone(), own));
    }
    works
}

pub(super) fn is_moodles(file: &File) -> bool {
    moodle(&file.name.to_string_lossy()).is_some()
}

/// The student, the number and the file's own name in `Ana_1_assignsubmission_file_Main.java`.
fn moodle(name: &str) -> Option<(&str, &str, &str)> {
    let (who, what) = name.split_once("_assignsubmission_")?;
    let (student, number) = who.rsplit_once('_').unwrap_or((who, ""));
    let own = what.split_once('_').map_or("", |it| it.1);
    Some((student, number, own.trim_start_matches('.')))
}
