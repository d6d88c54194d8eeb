//! What to run, and within which bounds.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use serde::{Deserialize, Serialize};

#[derive(Clone)]
pub(crate) struct Launch {
    pub(crate) program: PathBuf,
    pub(crate) arguments: Vec<OsString>,
    /// The scratch folder that it works in. A user's own command has none, and runs where we do.
    pub(crate) folder: Option<PathBuf>,
    pub(crate) confinement: Option<Confinement>,
}

/// What a confined program may do, besides reading and writing in its scratch folder.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Confinement {
    /// The files and folders that it may read and run.
    pub(crate) readable: Vec<OsString>,
    /// A tool, such as a compiler, may start processes and make folders. A solution may not.
    pub(crate) is_tool: bool,
    /// How many bytes its folder may hold.
    pub(crate) disk: u64,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Limits {
    /// Of the CPU.
    pub(crate) time: Duration,
    /// In bytes that are in use, and not only reserved.
    pub(crate) memory: Option<u64>,
}

/// What a program and its children have used.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Usage {
    pub(crate) time: Duration,
    pub(crate) memory: u64,
}

/// A look at a running program and its children. What the system does not tell is zero or `None`.
#[derive(Default)]
pub(super) struct Sample {
    pub(super) usage: Usage,
    pub(super) threads: usize,
    /// Whether some thread is working, or is waiting for a processor or the disk.
    pub(super) is_busy: Option<bool>,
    pub(super) is_suspended: bool,
}

impl Launch {
    /// Gives a command this launch's folder and environment.
    pub(super) fn surround(&self, command: &mut Command) {
        if let Some(Confinement { readable, .. }) = &self.confinement {
            // The rest of the environment may hold secrets.
            command.env_clear().env("CCACHE_DISABLE", "1");
            for name in ["PATH", "LD_LIBRARY_PATH"] {
                let all = std::env::var_os(name).unwrap_or_default();
                let open = std::env::split_paths(&all).filter(|path| {
                    (path.canonicalize()).is_ok_and(|it| readable.iter().any(|r| it.starts_with(r)))
                });
                command.env(name, std::env::join_paths(open).unwrap_or_default());
            }
            // Each of malloc's arenas would reserve 64 MiB of the address space.
            command.env("MALLOC_ARENA_MAX", "2");
        }
        if let Some(folder) = &self.folder {
            // In any other locale, Java may be unable to name the file of a class such as `Año`.
            command.env("LC_ALL", "C.UTF-8").env("TMPDIR", folder);
            command.current_dir(folder);
        }
    }
}
