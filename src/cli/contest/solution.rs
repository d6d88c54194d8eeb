//! A student's solution, made ready to run: a command as it is, or a source file compiled once.

use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

use super::files::{self, LARGEST_SOURCE};
use super::java;
use super::process::{Ending, Limits, Run, Runner};
use super::task::Case;
use super::toolchain::{EXECUTABLE, EXTENSIONS, JAVA_FLAGS, PYTHON_FLAGS, Toolchain};
use crate::cli::console;

const USUAL_TIME: Duration = Duration::from_secs(2);
/// How much more than the right output a program may write before it is stopped.
const SPARE_OUTPUT: usize = 1 << 20;
const COMPILING: Limits = Limits {
    time: Duration::from_secs(30),
    output: SPARE_OUTPUT,
};

pub(super) struct Solution {
    program: PathBuf,
    arguments: Vec<OsString>,
    toolchain: Option<Toolchain>,
    /// Where a source was compiled, and runs.
    folder: Option<TempDir>,
}

pub(super) enum Compiled {
    Ready(Solution),
    /// In the compiler's words.
    Refused(String),
}

impl Solution {
    pub(super) fn command(program: &Path, arguments: &[OsString]) -> Self {
        Self {
            program: program.to_owned(),
            arguments: arguments.to_vec(),
            toolchain: Toolchain::of_program(program),
            folder: None,
        }
    }

    /// Compiles a copy of the file, alone, as a real judge does. Java may then fall back on the
    /// classes beside it, if the folder is the student's own.
    pub(super) fn compile(
        source: &Path,
        toolchain: Toolchain,
        owns_folder: bool,
        runner: &Runner,
    ) -> Result<Compiled> {
        let bytes = files::read(source, LARGEST_SOURCE)?;
        let text = files::text(&bytes);
        let java = (toolchain == Toolchain::Java).then(|| java::names(&text));
        let java = java.unwrap_or_default();
        let stem = java.public.unwrap_or_else(|| plain_stem(source));
        let file = format!("{stem}.{}", toolchain.extensions()[0]);
        let copy = match toolchain {
            Toolchain::Python if declares_encoding(&bytes) => &bytes,
            _ => text.as_bytes(),
        };
        let folder = TempDir::new_in(runner.scratch())
            .and_then(|folder| fs::write(folder.path().join(&file), copy).map(|()| folder))
            .with_context(|| format!("cannot copy {} to a scratch folder", source.display()))?;

        let (compiler, mut run) = run_compiler(toolchain, &file, folder.path(), runner)?;
        let may_need_helpers = toolchain == Toolchain::Java && owns_folder && !succeeded(&run);
        if may_need_helpers && java::copy_helpers(source, &text, folder.path())? {
            (_, run) = run_compiler(toolchain, &file, folder.path(), runner)?;
            if succeeded(&run) {
                console::say(format_args!(
                    "{file} needs files beside it; a real judge takes only one"
                ));
            }
        }
        let refusal = match run.ending {
            _ if succeeded(&run) => None,
            Ending::Exited(_) => Some(String::from_utf8_lossy(&run.output) + &*run.errors),
            _ => Some(format!("{compiler} did not finish, and was stopped").into()),
        };
        if let Some(words) = refusal {
            return Ok(Compiled::Refused(words.into_owned()));
        }
        let (program, arguments) = match (toolchain, java.main) {
            (Toolchain::Java, None) => {
                let words = "no class has `public static void main(String[] args)`";
                return Ok(Compiled::Refused(format!("{file}: error: {words}")));
            }
            (Toolchain::Java, Some(class)) => {
                let class = if class.is_empty() { stem } else { class };
                ("java".into(), format!("{JAVA_FLAGS} {class}"))
            }
            (Toolchain::Python, _) => (compiler.into(), format!("{PYTHON_FLAGS} {file}")),
            _ => (folder.path().join(EXECUTABLE), String::new()),
        };
        Ok(Compiled::Ready(Self {
            program,
            arguments: arguments.split_whitespace().map(OsString::from).collect(),
            toolchain: Some(toolchain),
            folder: Some(folder),
        }))
    }

    /// The CPU time for each case: what was asked for, or else the usual one for its language.
    pub(super) fn time_limit(&self, asked: Option<Duration>) -> Duration {
        asked.unwrap_or(USUAL_TIME * self.toolchain.map_or(1, Toolchain::allowance))
    }

    pub(super) fn run(&self, case: &Case, time: Duration, runner: &Runner) -> Result<Run> {
        let mut command = match &self.folder {
            Some(folder) => command_in(folder.path(), &self.program),
            None => Command::new(&self.program),
        };
        command.args(&self.arguments);
        let output = case.expected.len() + SPARE_OUTPUT;
        let run = runner.run(command, &case.input, Limits { time, output });
        run.with_context(|| cannot_start(&self.program))
    }
}

/// The language of a file that is to be compiled. A script that can run as a command still does.
pub(super) fn source_language(path: &Path) -> Option<Toolchain> {
    Toolchain::of_source(path).filter(|_| path.is_file() && (is_bare(path) || !is_script(path)))
}

fn is_bare(path: &Path) -> bool {
    path.parent() == Some(Path::new(""))
}

fn is_script(path: &Path) -> bool {
    is_executable(path) && files::read(path, LARGEST_SOURCE).is_ok_and(|it| it.starts_with(b"#!"))
}

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    nix::unistd::access(path, nix::unistd::AccessFlags::X_OK).is_ok()
}

#[cfg(not(unix))]
fn is_executable(path: &Path) -> bool {
    (["exe", "com", "bat", "cmd"].iter()).any(|it| files::has_extension(path, it))
}

fn cannot_start(program: &Path) -> String {
    let name = program.display();
    let advice = if program.is_dir() {
        " (it is a folder; name the source file in it)".to_owned()
    } else if !program.is_file() && name.to_string().contains(' ') {
        " (there is no such file, and there is no shell, so leave a command's quotes out)"
            .to_owned()
    } else if !program.is_file() && Toolchain::of_source(program).is_some() {
        return format!("cannot open {name}");
    } else if program.is_file() && !is_executable(program) {
        format!(" (it is no program, and a source file's name ends in {EXTENSIONS})")
    } else if program.is_file() && is_bare(program) {
        format!(" (for the file here, write ./{name})")
    } else {
        String::new()
    };
    format!("cannot start `{name}`{advice}")
}

/// A file's name, as one that no tool can take for an option or refuse.
fn plain_stem(source: &Path) -> String {
    let stem = source.file_stem().unwrap_or_default().to_string_lossy();
    stem.replace(|c: char| !c.is_ascii_alphanumeric(), "_")
}

/// Python decodes a file for itself if one of its first two lines says how.
fn declares_encoding(source: &[u8]) -> bool {
    let mut lines = source.split(|byte| *byte == b'\n').take(2);
    lines.any(|line| line.starts_with(b"#") && line.windows(6).any(|word| word == b"coding"))
}

fn command_in(folder: &Path, program: &Path) -> Command {
    let mut command = Command::new(program);
    // In any other locale, Java may be unable to name the file of a class such as `Año`.
    command.current_dir(folder).env("LC_ALL", "C.UTF-8");
    command
}

/// Runs the first compiler that works. Windows and macOS come with stand-ins for Python and Java
/// that only fail, so a failure is the source's fault only if the compiler can tell its version.
fn run_compiler(
    toolchain: Toolchain,
    file: &str,
    folder: &Path,
    runner: &Runner,
) -> Result<(&'static str, Run)> {
    for &compiler in toolchain.compilers() {
        let run = |arguments: &str| {
            let mut command = command_in(folder, compiler.as_ref());
            command.args(arguments.split(' '));
            runner.run(command, "", COMPILING)
        };
        let works = || run(toolchain.version_flag()).is_ok_and(|it| succeeded(&it));
        match run(&toolchain.compiler_arguments(file)) {
            Ok(run) if succeeded(&run) || works() => return Ok((compiler, run)),
            Err(error) if error.kind() != ErrorKind::NotFound => {
                return Err(error).context(format!("cannot start `{compiler}`"));
            }
            _ => {}
        }
    }
    let names = toolchain.compilers().join("` or `");
    bail!(
        "there is no working `{names}` on the PATH; install {}",
        toolchain.package()
    )
}

fn succeeded(run: &Run) -> bool {
    matches!(run.ending, Ending::Exited(status) if status.success())
}
