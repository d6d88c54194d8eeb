//! Running the binary in an empty folder of its own, with a home of its own and in English.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use tempfile::TempDir;

/// The working folder, and the one for what is remembered.
pub(crate) struct Folder(TempDir, TempDir);

#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) status: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

/// Runs `xagua` with these arguments and this standard input.
pub(crate) fn xagua(args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    Folder::new().run(args, input)
}

impl Folder {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap(), TempDir::new().unwrap())
    }

    /// Its `XAGUA_HOME`.
    pub(crate) fn home(&self) -> &std::path::Path {
        self.1.path()
    }

    pub(crate) fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// The command, not yet started, with all three streams piped.
    pub(crate) fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_xagua"));
        command.args(args).current_dir(self.0.path());
        command.env("XAGUA_HOME", self.home()).env("LANGUAGE", "en");
        command.env_remove("XAGUA_ACCEPT");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub(crate) fn run(&self, args: &[&str], input: impl AsRef<[u8]>) -> Ran {
        let mut child = self.command(args).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
        let output = std::thread::scope(|scope| {
            // A command that refuses its input may stop reading it.
            scope.spawn(move || stdin.write_all(input).ok());
            child.wait_with_output().unwrap()
        });
        Ran {
            status: output.status.code().expect("no signal ends xagua"),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Ran {
    /// The standard output of a run that has to succeed.
    #[track_caller]
    pub(crate) fn ok(self) -> String {
        assert_eq!(self.status, 0, "{}", self.err);
        self.out
    }

    /// Asserts status 2, with a message that holds these words.
    #[track_caller]
    pub(crate) fn refused(self, words: &str) {
        assert_eq!(self.status, 2, "{self:?}");
        assert!(self.err.contains(words), "no {words:?} in: {}", self.err);
    }
}
