//! Who plays: from the words on a command line to programs that are ready to start.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use crate::judge::class::{Class, Submission};
use crate::judge::compile::{Compiled, compile, first_error};
use crate::judge::files;
use crate::judge::runner::{Protection, Runner};
use crate::judge::solution::Solution;
use crate::judge::source::{File, Source};
use crate::judge::students::{is_moodles, is_zip};
use crate::judge::toolchain::Dialect;
use crate::maze::micromouse::Method;

pub(crate) struct Entrant {
    pub(crate) name: String,
    plan: Plan,
}

enum Plan {
    Source(Source),
    Command(PathBuf, Vec<OsString>),
    Rival(Method),
    /// A student with no program, and why.
    Absent(String),
}

pub(crate) enum Player {
    Program(Solution),
    Rival(Method),
    /// It cannot play: the cause in a line, and in full.
    Unfit(String, String),
}

/// Everyone in a trial, and what runs them.
pub(crate) struct Roster {
    pub(crate) entrants: Vec<Entrant>,
    /// The files in a class that do not play, to be told of.
    pub(crate) left_out: Vec<String>,
    /// They hold what was unpacked.
    _classes: Vec<Class>,
    pub(crate) runner: Runner,
}

impl Roster {
    /// Each word is a program or a class. `rivals` are those of our own that may be named.
    pub(crate) fn of(words: &[PathBuf], rivals: &[Method], unconfined: bool) -> Result<Self> {
        let folders = Vec::from_iter(words.iter().map(PathBuf::as_path).filter(|it| is_class(it)));
        let protection = if folders.is_empty() {
            Protection::best(unconfined)
        } else {
            Protection::required(unconfined)?
        };
        let runner = Runner::new(protection, &folders)?;
        let (mut entrants, mut left_out, mut classes) = (Vec::new(), Vec::new(), Vec::new());
        let has_several = folders.len() > 1;
        for word in words {
            if is_class(word) {
                let mut class = Class::read(word, &runner)?;
                let (students, others) = students(&mut class, word);
                left_out.extend(others);
                entrants.extend(students.into_iter().map(|mut it: Entrant| {
                    if has_several && it.name != word.display().to_string() {
                        it.name = format!("{}: {}", word.display(), it.name);
                    }
                    it
                }));
                classes.push(class);
            } else {
                entrants.push(Entrant::of(word, rivals)?);
            }
        }
        Ok(Self {
            entrants,
            left_out,
            _classes: classes,
            runner,
        })
    }
}

impl Entrant {
    /// A source file, an executable, one of `rivals`, or a command with spaces between its words.
    pub(crate) fn of(word: &Path, rivals: &[Method]) -> Result<Self> {
        let name = word.display().to_string();
        let mut words = name.split_whitespace();
        let program = words.next().and_then(|it| which::which(it).ok());
        let plan = if let Some(&rival) = rivals.iter().find(|it| it.name() == name) {
            Plan::Rival(rival)
        } else if let Some(source) = Source::with_neighbours(word) {
            Plan::Source(source)
        } else if is_class(word) {
            bail!("{name} is a whole class; name one program's main file")
        } else if word.is_file() {
            let file = which::which(std::path::absolute(word)?);
            let cure = "give the command that runs it, in quotes, such as \"node Main.js\"";
            ensure!(
                file.is_ok(),
                "{name} is no executable, and no source that we compile; {cure}"
            );
            Plan::Command(file?, Vec::new())
        } else if let Some(program) = program {
            Plan::Command(program, words.map(OsString::from).collect())
        } else {
            let ours = Vec::from_iter(rivals.iter().map(|it| it.name())).join(" and ");
            let hint = if ours.is_empty() {
                ""
            } else {
                ", and our own are "
            };
            bail!("cannot open {name}: there is no such file or command{hint}{ours}")
        };
        Ok(Self { name, plan })
    }

    /// Compiles it, if it needs that. An error is the machine's trouble, and not the author's.
    pub(crate) fn prepare(&self, runner: &Runner) -> Result<Player> {
        Ok(match &self.plan {
            Plan::Source(source) => match compile(source, Dialect::Usual, runner)? {
                Compiled::Ready(solution) => Player::Program(solution),
                Compiled::Refused(words) => {
                    Player::Unfit(format!("does not compile: {}", first_error(&words)), words)
                }
            },
            Plan::Command(program, rest) => Player::Program(Solution::command(program, rest)),
            Plan::Rival(method) => Player::Rival(*method),
            Plan::Absent(why) => Player::Unfit(why.clone(), String::new()),
        })
    }
}

/// A short name for the screen. Most mice are called `Main`, and their folders tell them apart.
pub(crate) fn nickname(word: &Path) -> String {
    let stem = word.file_stem().unwrap_or_default();
    let folder = word.parent().and_then(Path::file_name);
    let name = folder.filter(|_| stem.eq_ignore_ascii_case("main"));
    crate::text::printable(&name.unwrap_or(stem).to_string_lossy()).replace('\n', " ")
}

fn is_class(word: &Path) -> bool {
    word.is_dir() || word.is_file() && files::has_extension(word, "zip")
}

/// Who plays, and the files that do not. Programs that lie loose in a class's folder may share a
/// helper, such as `API.py`, which is nobody.
fn students(class: &mut Class, path: &Path) -> (Vec<Entrant>, Vec<String>) {
    let is_loose = |it: &&File| {
        it.name.iter().count() == 1 && !it.place.is_dir() && !is_zip(it) && !is_moodles(it)
    };
    let loose: Vec<File> = class.files.iter().filter(is_loose).cloned().collect();
    let mut programs = Source::all(&loose);
    if programs.len() == 1 && Source::all(&class.files).len() == 1 {
        // The folders beside the only program may be its own.
        programs = Vec::from_iter(programs.pop().map(|it| it.with_files(&class.files)));
    }
    let used: BTreeSet<PathBuf> = programs.iter().flat_map(Source::places_used).collect();
    let (mut all, mut left_out) = (Vec::new(), Vec::new());
    for mut it in std::mem::take(&mut class.submissions) {
        if let Some(at) = programs.iter().position(|one| one.main.place == it.place) {
            it.source = Ok(programs.swap_remove(at));
        } else if used.contains(&it.place) {
            left_out.push(it.file);
            continue;
        }
        all.push(it);
    }
    // One program among loose files, such as a README, is one author's folder.
    let is_stray =
        |it: &Submission| it.source.is_err() && loose.iter().any(|one| one.place == it.place);
    if all.iter().filter(|it| !is_stray(it)).count() == 1 {
        left_out.extend(all.extract_if(.., |it| is_stray(it)).map(|it| it.file));
        all[0].student = path.display().to_string();
    }
    let is_alone =
        |one: &Submission| all.iter().filter(|it| it.student == one.student).count() == 1;
    let name = |it: &Submission| match &it.source {
        Ok(source) if !is_alone(it) => {
            format!("{}/{}", it.student, files::with_slashes(&source.main.name))
        }
        _ => it.student.clone(),
    };
    let names = Vec::from_iter(all.iter().map(name));
    let entrant = |(it, name): (Submission, String)| Entrant {
        name,
        plan: it.source.map_or_else(Plan::Absent, Plan::Source),
    };
    (all.into_iter().zip(names).map(entrant).collect(), left_out)
}
