//! A program that is ready to run: a command as it is, or a source that has been compiled.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use tempfile::TempDir;

use super::process::{self, Confinement, Ending, Launch, Limits, Run};
use super::runner::Runner;
use super::toolchain::{EXTENSIONS, Toolchain};

/// As on a judge, with one thread to collect garbage, since all threads' time counts.
const JAVA_FLAGS: &str = "-XX:+UseSerialGC -XX:-UsePerfData -Xss64m -DONLINE_JUDGE=true \
    -Duser.language=en -Duser.country=US -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 \
    -Dstderr.encoding=UTF-8 -cp";
/// Java's limit is on its heap, as on Kattis. This is for its code and its stacks.
const JAVA_OVERHEAD: u64 = 512 << 20;
/// What a runtime says when it is refused memory.
const NO_MEMORY: [&str; 3] = ["MemoryError", "std::bad_alloc", "memory allocation of "];

pub(crate) struct Solution {
    program: PathBuf,
    arguments: Vec<OsString>,
    pub(crate) toolchain: Option<Toolchain>,
    /// Where a source was compiled. A confined program can read it, but not write there.
    build: Option<TempDir>,
    pub(super) confinement: Option<Confinement>,
    /// What its author should be told, whatever the verdict.
    pub(crate) remarks: Vec<String>,
}

/// What to run, of all that a build has left in its folder.
pub(super) enum Start {
    Class(String),
    Script { file: String, has_helpers: bool },
    Executable(&'static str),
}

impl Solution {
    /// The user's own command, which is not confined.
    pub(crate) fn command(program: &Path, arguments: &[OsString]) -> Self {
        Self {
            program: program.to_owned(),
            arguments: arguments.to_vec(),
            toolchain: Toolchain::of_program(program),
            build: None,
            confinement: None,
            remarks: Vec::new(),
        }
    }

    pub(super) fn built(
        build: TempDir,
        toolchain: Toolchain,
        start: Start,
        runner: &Runner,
    ) -> Result<Self> {
        let (folder, compiler) = (build.path(), &runner.installation(toolchain)?.compiler);
        let (program, flags, last) = match start {
            Start::Class(class) => (
                compiler.with_file_name("java"),
                JAVA_FLAGS,
                vec![folder.into(), class.into()],
            ),
            Start::Script { file, has_helpers } => {
                // Isolated if it can be, so that a file named `random.py` does not import itself.
                let flags = if has_helpers {
                    "-E -s -X utf8"
                } else {
                    "-I -X utf8"
                };
                (compiler.clone(), flags, vec![folder.join(file).into()])
            }
            Start::Executable(file) => {
                make_executable(folder)?;
                (folder.join(file), "", Vec::new())
            }
        };
        let mut confinement = runner.confinement(toolchain, false)?;
        if let Some(confinement) = &mut confinement {
            confinement.readable.push(folder.into());
        }
        Ok(Self {
            program,
            arguments: flags
                .split_whitespace()
                .map(OsString::from)
                .chain(last)
                .collect(),
            toolchain: Some(toolchain),
            build: Some(build),
            confinement,
            remarks: Vec::new(),
        })
    }

    pub(crate) fn is_command(&self) -> bool {
        self.build.is_none()
    }

    /// How to start it in an empty folder, and the limits to watch it by.
    pub(crate) fn launch(&self, folder: &Path, mut limits: Limits) -> (Launch, Limits) {
        let mut arguments = self.arguments.clone();
        if let (Some(Toolchain::Java), Some(memory)) = (self.toolchain, &mut limits.memory) {
            if !self.is_command() {
                arguments.insert(0, format!("-Xmx{}m", *memory >> 20).into());
            }
            *memory += JAVA_OVERHEAD;
        }
        let launch = Launch {
            program: self.program.clone(),
            arguments,
            folder: (!self.is_command()).then(|| folder.to_owned()),
            confinement: self.confinement.clone(),
        };
        (launch, limits)
    }

    /// Each run has a new folder, so that none leaves anything for the next.
    pub(crate) fn run(
        &self,
        input: &str,
        limits: Limits,
        most_output: usize,
        runner: &Runner,
    ) -> Result<Run> {
        let folder = runner.folder()?;
        let (launch, limits) = self.launch(folder.path(), limits);
        let run = process::run(&launch, input.as_bytes(), limits, most_output);
        let mut run = run.map_err(|error| match error.kind() {
            std::io::ErrorKind::Other => anyhow::Error::new(error),
            _ => anyhow::Error::new(error).context(cannot_start(&self.program)),
        })?;
        if matches!(run.ending, Ending::Exited(status) if !status.success()) {
            check_machine(&run.errors)?;
            if NO_MEMORY.iter().any(|it| run.errors.contains(it)) {
                run.ending = Ending::OutOfMemory;
            }
        }
        run.errors = run.errors.replace(&self.build_prefix(), "");
        Ok(run)
    }

    /// What stands before a file's own name in its messages.
    pub(super) fn build_prefix(&self) -> String {
        let folder = self.build.as_ref().map(|it| it.path().join(""));
        folder.unwrap_or_default().to_string_lossy().into_owned()
    }
}

/// Fails if a program's last words blame the machine.
pub(super) fn check_machine(words: &str) -> Result<()> {
    let full = [
        "No space left on device",
        "Disk quota exceeded",
        "not enough space on the disk",
    ];
    ensure!(
        !full.iter().any(|it| words.contains(it)),
        "the temporary folder, {}, is full",
        std::env::temp_dir().display()
    );
    Ok(())
}

/// A confined linker cannot change a file's mode.
#[cfg(unix)]
pub(super) fn make_executable(folder: &Path) -> Result<()> {
    use std::os::unix::fs::PermissionsExt;
    for file in walkdir::WalkDir::new(folder).into_iter().flatten() {
        if file.file_type().is_file() {
            std::fs::set_permissions(file.path(), PermissionsExt::from_mode(0o700))?;
        }
    }
    Ok(())
}

#[cfg(not(unix))]
pub(super) fn make_executable(_folder: &Path) -> Result<()> {
    Ok(())
}

fn is_bare(path: &Path) -> bool {
    path.parent() == Some(Path::new(""))
}

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    nix::unistd::access(path, nix::unistd::AccessFlags::X_OK).is_ok()
}

#[cfg(not(unix))]
fn is_executable(path: &Path) -> bool {
    (["exe", "com", "bat", "cmd"].iter()).any(|it| super::files::has_extension(path, it))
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
