//! Who handed in what, from a class's folder or zip as it really arrives. Nobody is left out in
//! silence: a student with no program has an entry that says so.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::archive::{self, Allowance};
use super::files;
use super::runner::Runner;
use super::source::{File, Source};
use super::students::{by_student, is_moodles, is_work, is_zip, programs, wrappers};
use super::toolchain::EXTENSIONS;

/// In mebibytes, of the sources and zips in a class's zip, and in one student's.
const LARGEST_CLASS: u64 = 1024;
const LARGEST_WORK: u64 = 64;
/// How many zips deep a student's work may lie.
const MOST_ZIPS: usize = 3;

pub(crate) struct Class {
    pub(crate) submissions: Vec<Submission>,
    /// Everything in it, named from the folder that the students' names are in.
    pub(crate) files: Vec<File>,
    /// Where zips were unpacked.
    folders: Vec<TempDir>,
}

pub(crate) struct Submission {
    pub(crate) student: String,
    /// As the class's folder or zip names it.
    pub(crate) file: String,
    /// Where that file can be read.
    pub(crate) place: PathBuf,
    /// Or why there is none.
    pub(crate) source: Result<Source, String>,
}

impl Class {
    pub(crate) fn read(path: &Path, runner: &Runner) -> Result<Self> {
        let mut class = Self {
            submissions: Vec::new(),
            files: Vec::new(),
            folders: Vec::new(),
        };
        let mut all = if path.is_file() && files::has_extension(path, "zip") {
            let all = class.unpack(path, &mut Allowance::of(LARGEST_CLASS), runner);
            all.with_context(|| format!("cannot read {}", path.display()))?
        } else {
            listing(path)?
        };
        if let Some(inside) = class.lone_zip(&all, runner) {
            all.retain(|it| !is_zip(it));
            all.extend(inside);
        }
        let depth = wrappers(&all, 0).unwrap_or(0);
        let is_sheet = |it: &File| {
            ["csv", "tsv"]
                .iter()
                .any(|end| files::has_extension(&it.name, end))
        };
        all.retain(|it| !is_sheet(it) || is_moodles(it) || it.name.iter().count() > depth + 1);
        let works = by_student(&all, depth);
        let from_depth = |File { name, place }| File {
            name: name.iter().skip(depth).collect(),
            place,
        };
        class.files = all.into_iter().map(from_depth).collect();
        for work in &works {
            let namesakes = works.iter().filter(|it| it.student == work.student).count();
            let student = match &work.number {
                Some(number) if namesakes > 1 => format!("{} ({number})", work.student),
                _ => work.student.clone(),
            };
            class.add(&student, work.files.clone(), runner);
        }
        ensure!(
            (class.submissions.iter()).any(|it| it.source.is_ok()),
            "{} has no solutions: expected files that end in {EXTENSIONS}{}",
            path.display(),
            (class
                .submissions
                .iter()
                .filter_map(|it| it.source.as_ref().err()))
            .find(|it| it.starts_with("cannot"))
            .map_or(String::new(), |it| format!("; {it}"))
        );
        Ok(class)
    }

    /// What is in the only zip of a folder that has no sources, if that is a whole class.
    fn lone_zip(&mut self, all: &[File], runner: &Runner) -> Option<Vec<File>> {
        let [zip] = Vec::from_iter(all.iter().filter(|it| is_work(it)))[..] else {
            return None;
        };
        let zip = Some(zip).filter(|it| is_zip(it))?;
        let inside = self
            .unpack(&zip.place, &mut Allowance::of(LARGEST_CLASS), runner)
            .ok()?;
        let named = |File { name, place }| File {
            name: zip.name.join(name),
            place,
        };
        let inside: Vec<File> = inside.into_iter().map(named).collect();
        // Two programs are as likely to be one student's.
        let works = by_student(&inside, wrappers(&inside, 0)?);
        (works.len() > 2 || works.iter().any(|it| it.number.is_some())).then_some(inside)
    }

    /// What to tell the teacher if one student's folder looks like a class.
    pub(crate) fn warning(&self) -> Option<String> {
        let is_deep = self.files.iter().any(|it| it.name.iter().count() > 2);
        let mut students = self.submissions.chunk_by(|a, b| a.student == b.student);
        let crowd = students.find(|own| {
            let sources = own.iter().filter_map(|it| it.source.as_ref().ok());
            let folders = BTreeSet::from_iter(sources.map(|it| it.main.name.parent()));
            is_deep && own.len() == self.submissions.len()
                || 2 * folders.len() > self.submissions.len().max(2)
        })?;
        let name = &crowd[0].student;
        Some(format!(
            "`{name}` is taken for one student; if its folders are students, name that folder"
        ))
    }

    fn add(&mut self, student: &str, mut work: Vec<(PathBuf, File)>, runner: &Runner) {
        let submission = |(name, file): &(PathBuf, File), source| Submission {
            student: student.to_owned(),
            file: files::with_slashes(name),
            place: file.place.clone(),
            source,
        };
        let (first, before) = (work[0].clone(), self.submissions.len());
        if let Err(error) = self.open_zips(&mut work, runner) {
            self.submissions
                .push(submission(&first, Err(format!("{error:#}"))));
        }
        match programs(&Vec::from_iter(work.iter().map(|it| it.1.clone()))) {
            Err(error) => self
                .submissions
                .push(submission(&first, Err(format!("{error:#}")))),
            Ok(sources) => self.submissions.extend(sources.into_iter().map(|source| {
                let main = work.iter().find(|it| it.1 == source.main);
                submission(main.unwrap_or(&first), Ok(source))
            })),
        }
        if self.submissions.len() == before {
            self.submissions
                .push(submission(&first, Err(format!("no {EXTENSIONS} file"))));
        }
    }

    /// Puts what each zip holds in its place.
    fn open_zips(&mut self, work: &mut Vec<(PathBuf, File)>, runner: &Runner) -> Result<()> {
        let (mut allowance, mut outcome) = (Allowance::of(LARGEST_WORK), Ok(()));
        let is_packed =
            |it: &mut (PathBuf, File)| files::has_extension(&it.0, "zip") && it.1.place.is_file();
        for depth in 0..=MOST_ZIPS {
            for (whole, zip) in Vec::from_iter(work.extract_if(.., is_packed)) {
                let inside = if depth < MOST_ZIPS {
                    self.unpack(&zip.place, &mut allowance, runner)
                } else {
                    Err(anyhow::anyhow!("it is more than {MOST_ZIPS} zips deep"))
                };
                match inside.with_context(|| format!("cannot read {}", zip.name.display())) {
                    Ok(inside) => work.extend(inside.into_iter().map(|File { name, place }| {
                        (
                            whole.join(&name),
                            File {
                                name: zip.name.join(name),
                                place,
                            },
                        )
                    })),
                    Err(error) => outcome = Err(error),
                }
            }
        }
        outcome
    }

    fn unpack(
        &mut self,
        zip: &Path,
        allowance: &mut Allowance,
        runner: &Runner,
    ) -> Result<Vec<File>> {
        let folder = runner.folder()?;
        let all = archive::unpack(zip, &folder, allowance)?;
        self.folders.push(folder);
        Ok(all)
    }
}

/// A link at the top is the teacher's. One further down may be a student's, and leads nowhere.
fn listing(folder: &Path) -> Result<Vec<File>> {
    let mut all = Vec::new();
    for name in files::below(folder, false)? {
        let place = folder.join(&name);
        let is_top = name.iter().count() == 1;
        let linked = if is_top && place.is_symlink() && place.is_dir() {
            files::below(&place, false)?
        } else {
            Vec::new()
        };
        let names = [name.clone()]
            .into_iter()
            .chain(linked.iter().map(|it| name.join(it)));
        all.extend(names.map(|name| {
            let place = folder.join(&name);
            let is_open = name.iter().count() == 1 || !place.is_symlink();
            File {
                name,
                place: if is_open { place } else { PathBuf::new() },
            }
        }));
    }
    Ok(all)
}
