//! Compiling a copy of a source, confined, in a scratch folder.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use super::process::{self, Ending, Launch, Limits};
use super::runner::Runner;
use super::solution::{self, Solution};
use super::source::{self, Helper, Project, Source};
use super::toolchain::{Dialect, EXECUTABLE, Toolchain, is_header};
use super::{files, java};

pub(super) const TOOL_LIMITS: Limits = Limits {
    time: Duration::from_secs(60),
    memory: Some(2 << 30),
};
pub(super) const TOOL_OUTPUT: usize = 8 << 20;

/// What a compiler says when another file might help.
const LACKS: [&str; 6] = [
    "No such file",
    "file not found",
    "undefined reference",
    "Undefined symbols",
    "cannot find symbol",
    "does not exist",
];
/// More files than this are a folder of other things, and no project.
const MOST_HELPERS: usize = 64;

pub(crate) enum Compiled {
    Ready(Solution),
    /// In the compiler's words.
    Refused(String),
}

/// A folder with the copies in it.
struct Build<'a> {
    folder: TempDir,
    toolchain: Toolchain,
    dialect: Dialect,
    runner: &'a Runner,
}

/// What came of compiling some files.
struct Attempt {
    files: Vec<PathBuf>,
    has_helpers: bool,
    complaint: Option<String>,
}

/// The source is first compiled alone, as a real judge does it, then with the files that it
/// mentions, and last with all of its author's. An error is the machine's trouble, and not the author's.
pub(crate) fn compile(source: &Source, dialect: Dialect, runner: &Runner) -> Result<Compiled> {
    let (toolchain, build) = (
        source.toolchain,
        Build::new(source.toolchain, dialect, runner)?,
    );
    let bytes = files::read(&source.main.place, files::LARGEST_SOURCE)?;
    let text = files::source_text(&source.main.place)?;
    let (is_java, is_python) = (toolchain == Toolchain::Java, toolchain == Toolchain::Python);
    let java = if is_java {
        java::names(&text)
    } else {
        Default::default()
    };
    let stem = java.public.unwrap_or_else(|| plain_stem(&source.main.name));
    let file = format!("{stem}.{}", toolchain.extensions()[0]);
    let is_declared = is_python && declares_encoding(&text);
    build.write(
        file.as_ref(),
        if is_declared { &bytes } else { text.as_bytes() },
    )?;

    let Attempt {
        files,
        has_helpers,
        complaint,
    } = build.attempt(source, &file, &text)?;
    let is_misread = !is_declared && str::from_utf8(&bytes).is_err();
    let not_utf8 = "it is not UTF-8; save it as UTF-8";
    if let Some(words) = complaint {
        check_compiler(toolchain, dialect, runner)?;
        let cause = is_misread.then(|| format!("{file}: error: {not_utf8}\n"));
        return Ok(Compiled::Refused(cause.unwrap_or_default() + &words));
    }
    let mut remarks = Vec::new();
    if has_helpers {
        remarks.push(format!(
            "{file} needs files beside it; a real judge takes only one"
        ));
    }
    if is_misread && has_lost_letter(&text) {
        remarks.push(format!(
            "a letter in a string of {file} was lost: {not_utf8}"
        ));
    }
    if is_java && dialect == Dialect::AceptaElReto {
        remarks.extend(
            build.newer_java(&text, &files)?.map(|what| {
                format!("the real judge has Java 7, where this does not compile: {what}")
            }),
        );
    }
    let start = match (toolchain, java.main) {
        (Toolchain::Java, None) => {
            let words = "no class has `public static void main(String[] args)`";
            return Ok(Compiled::Refused(format!("{file}: error: {words}")));
        }
        (Toolchain::Java, Some(class)) => {
            solution::Start::Class(if class.is_empty() { stem } else { class })
        }
        (Toolchain::Python, _) => solution::Start::Script { file, has_helpers },
        _ => solution::Start::Executable(EXECUTABLE),
    };
    let mut solution = Solution::built(build.folder, toolchain, start, runner)?;
    solution.remarks = remarks;
    Ok(Compiled::Ready(solution))
}

/// The line of a compiler's complaint that says most.
pub(crate) fn first_error(words: &str) -> &str {
    let mut lines = words.lines().map(str::trim);
    // A linker's own last line says only that it failed.
    let signs = [
        "rror:",
        "error[",
        "undefined reference",
        "multiple definition",
    ];
    let error = (lines.clone()).find(|line| signs.iter().any(|it| line.contains(it)));
    error.or(lines.next()).unwrap_or_default()
}

/// A failure is the source's fault only if the compiler, as it is now, takes a right program.
fn check_compiler(toolchain: Toolchain, dialect: Dialect, runner: &Runner) -> Result<()> {
    let build = Build::new(toolchain, dialect, runner)?;
    let file = PathBuf::from(format!("A.{}", toolchain.extensions()[0]));
    build.write(&file, toolchain.simplest_program().as_bytes())?;
    match build.compile(&[], &[file])? {
        Some(words) => bail!("the compiler does not work: {}", first_error(&words)),
        None => Ok(()),
    }
}

impl<'a> Build<'a> {
    fn new(toolchain: Toolchain, dialect: Dialect, runner: &'a Runner) -> Result<Self> {
        Ok(Self {
            folder: runner.folder()?,
            toolchain,
            dialect,
            runner,
        })
    }

    fn write(&self, name: &Path, bytes: &[u8]) -> Result<()> {
        files::write(&self.folder.path().join(name), bytes)
    }

    /// `file` is the copy of the source that is here already.
    fn attempt(&self, source: &Source, file: &str, text: &str) -> Result<Attempt> {
        let mut attempt = Attempt {
            files: vec![file.into()],
            has_helpers: false,
            complaint: self.compile(&[], &[file.into()])?,
        };
        // Python finds out what it lacks only as it runs.
        if attempt.complaint.is_none() && self.toolchain != Toolchain::Python {
            return Ok(attempt);
        }
        let helpers = source.helpers(text)?;
        if !helpers.is_empty() {
            self.write_all(&helpers)?;
            attempt
                .files
                .extend(source::linked(&helpers).map(|it| Path::new(".").join(it)));
            (attempt.has_helpers, attempt.complaint) = (true, self.compile(&[], &attempt.files)?);
        }
        // Rust and Python name every file that they use.
        let lacks_a_file = |words: &str| LACKS.iter().any(|it| words.contains(it));
        if !attempt.complaint.as_deref().is_some_and(lacks_a_file)
            || matches!(self.toolchain, Toolchain::Rust | Toolchain::Python)
        {
            return Ok(attempt);
        }
        Ok(self
            .attempt_project(source.project(), file, text)?
            .unwrap_or(attempt))
    }

    /// None unless it compiles, since a stray file's errors would hide the program's own.
    fn attempt_project(&self, project: Project, file: &str, text: &str) -> Result<Option<Attempt>> {
        if !(1..=MOST_HELPERS).contains(&project.helpers.len()) {
            return Ok(None);
        }
        let main = project.main.with_file_name(file);
        self.write_all(&project.helpers)?;
        self.write(&main, text.as_bytes())?;
        let paths = project.helpers.into_iter().map(|it| it.path);
        let (headers, others): (Vec<PathBuf>, Vec<PathBuf>) = paths.partition(|it| is_header(it));
        let folders = BTreeSet::from_iter(headers.iter().filter_map(|it| it.parent()));
        let flags = Vec::from_iter(folders.iter().map(|it| format!("-I{}", it.display())));
        let files = [vec![main], others].concat();
        let complaint = self.compile(&Vec::from_iter(flags.iter().map(String::as_str)), &files)?;
        Ok(complaint.is_none().then_some(Attempt {
            files,
            has_helpers: true,
            complaint,
        }))
    }

    fn write_all(&self, helpers: &[Helper]) -> Result<()> {
        (helpers.iter()).try_for_each(|it| self.write(&it.path, it.text.as_bytes()))
    }

    /// The compiler's complaint, if it has one.
    fn compile(&self, flags: &[&str], files: &[PathBuf]) -> Result<Option<String>> {
        let compiler = &self.runner.installation(self.toolchain)?.compiler;
        let usual = self.toolchain.compiler_flags(self.dialect);
        let flags = usual.split(' ').chain(flags.iter().copied());
        let mut arguments: Vec<OsString> = flags.map(Into::into).collect();
        arguments.extend(files.iter().map(Into::into));
        if matches!(self.toolchain, Toolchain::C | Toolchain::Cpp) {
            arguments.push("-lm".into());
            // There the stack's size is written in the program.
            let is_mingw = cfg!(windows) && !compiler.to_string_lossy().contains("clang");
            arguments.extend(is_mingw.then(|| "-Wl,--stack,268435456".into()));
        }
        let launch = Launch {
            program: compiler.clone(),
            arguments,
            folder: Some(self.folder.path().to_owned()),
            confinement: self.runner.confinement(self.toolchain, true)?,
        };
        let run = process::run(&launch, &[], TOOL_LIMITS, TOOL_OUTPUT);
        let run = run.with_context(|| format!("cannot run {}", compiler.display()))?;
        let words = String::from_utf8_lossy(&run.output).into_owned() + &run.errors;
        Ok(match run.ending {
            _ if run.status() == Some(0) => None,
            Ending::Exited(status) => {
                solution::check_machine(&words)?;
                let is_killed =
                    run.status().is_none() || words.contains("Killed signal terminated");
                ensure!(!is_killed, "the compiler was killed ({status})");
                Some(words)
            }
            _ => {
                Some("the compiler took too much time, memory or space, and was stopped".to_owned())
            }
        })
    }

    /// What a source that compiles needs beyond Java 7. JDKs 9 to 19 can tell exactly.
    fn newer_java(&self, text: &str, files: &[PathBuf]) -> Result<Option<String>> {
        let Some(words) = self.compile(&["--release", "7"], files)? else {
            return Ok(None);
        };
        let Some((place, error)) = first_error(&words).split_once(": error: ") else {
            return Ok(java::newer_than_7(text).map(|what| format!("it uses {what}")));
        };
        let symbol = words
            .split_once("symbol:")
            .and_then(|it| it.1.lines().next());
        let what = symbol.filter(|_| error.contains("symbol")).unwrap_or(error);
        Ok(Some(format!("{place}: {}", what.trim())))
    }
}

/// A file's name, as one that no tool can take for an option or refuse.
fn plain_stem(source: &Path) -> String {
    let stem = source.file_stem().unwrap_or_default().to_string_lossy();
    stem.replace(|c: char| !c.is_ascii_alphanumeric(), "_")
}

/// Whether a byte that is not UTF-8 stands between quotes, where it changes what the program does.
fn has_lost_letter(source: &str) -> bool {
    let is_quoted = |before: &str| before.matches(['"', '\'']).count() % 2 == 1;
    let mut lines = source
        .lines()
        .filter_map(|it| it.split_once(char::REPLACEMENT_CHARACTER));
    lines.any(|(before, _)| is_quoted(before))
}

/// Python decodes a file for itself if a comment in its first two lines says how (PEP 263).
fn declares_encoding(source: &str) -> bool {
    let mut comments = source
        .lines()
        .take(2)
        .filter(|it| it.trim_start().starts_with('#'));
    comments.any(|line| line.contains("coding:") || line.contains("coding="))
}
