//! What all the programs of one command share: a scratch folder, the toolchains and the protection.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{fmt, iter};

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use super::installation::Installation;
use super::process::{self, Confinement, Sweeper};
use super::toolchain::Toolchain;

const NO_SCRATCH: &str = "cannot make a scratch folder";

/// Any number of threads may use it at once.
pub(crate) struct Runner {
    pub(crate) protection: Protection,
    /// What no program may read.
    secrets: Vec<PathBuf>,
    installations: [OnceLock<Option<Installation>>; Toolchain::ALL.len()],
    _sweeper: Sweeper,
    scratch: TempDir,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Protection {
    Confined,
    /// With the reason.
    Unconfined(&'static str),
}

impl Protection {
    /// The best that this system gives, unless the user has waived it.
    pub(crate) fn best(is_waived: bool) -> Self {
        let waiver = is_waived.then_some("--unconfined was given");
        (process::obstacle().or(waiver)).map_or(Self::Confined, Self::Unconfined)
    }

    /// The same, for strangers' programs, which never run unconfined unless the user says so.
    pub(crate) fn required(is_waived: bool) -> Result<Self> {
        match Self::best(is_waived) {
            Self::Unconfined(reason) if !is_waived => bail!(
                "programs cannot be confined here: {reason}. Each could read the answers, and read \
                 or change your files; if you trust them all, add --unconfined"
            ),
            protection => Ok(protection),
        }
    }
}

impl fmt::Display for Protection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Confined => f.write_str("confined by Landlock, seccomp and resource limits"),
            Self::Unconfined(reason) => write!(f, "unconfined, with your rights: {reason}"),
        }
    }
}

impl Runner {
    pub(crate) fn new(protection: Protection, secrets: &[&Path]) -> Result<Self> {
        let place = std::path::absolute(std::env::temp_dir())?;
        let scratch = TempDir::with_prefix_in("xagua-", &place).context(NO_SCRATCH)?;
        let secrets = secrets.iter().copied().chain(iter::once(scratch.path()));
        Ok(Self {
            protection,
            secrets: secrets.filter_map(|it| it.canonicalize().ok()).collect(),
            installations: Default::default(),
            _sweeper: Sweeper::of(scratch.path()).context("cannot start a second xagua")?,
            scratch,
        })
    }

    /// A new, empty folder.
    pub(crate) fn folder(&self) -> Result<TempDir> {
        TempDir::with_prefix_in("", self.scratch.path()).context(NO_SCRATCH)
    }

    pub(crate) fn installation(&self, toolchain: Toolchain) -> Result<&Installation> {
        let found =
            self.installations[toolchain as usize].get_or_init(|| Installation::find(toolchain));
        found.as_ref().with_context(|| {
            let (names, package) = (toolchain.compilers().join("` or `"), toolchain.package());
            format!("there is no working `{names}` on the PATH; install {package}")
        })
    }

    /// What lets a program read a toolchain and no more, if programs are confined.
    pub(crate) fn confinement(
        &self,
        toolchain: Toolchain,
        is_tool: bool,
    ) -> Result<Option<Confinement>> {
        if self.protection != Protection::Confined {
            return Ok(None);
        }
        let readable = &self.installation(toolchain)?.readable;
        for secret in &self.secrets {
            ensure!(
                !readable.iter().any(|it| secret.starts_with(it)),
                "{} is inside a toolchain's folder, which programs can read; move it",
                secret.display()
            );
        }
        let readable = readable.iter().map(Into::into).collect();
        let disk = if is_tool { 512 << 20 } else { 16 << 20 };
        Ok(Some(Confinement {
            readable,
            is_tool,
            disk,
        }))
    }
}
