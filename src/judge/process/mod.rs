//! Running a stranger's program, which may hang, flood, ignore its input or start others.
//!
//! A [`watch::Process`] is a program with all that it starts, spoken to over pipes for as long as its owner
//! likes. [`run()`] is the judge's use of one: a whole input in, and a whole output out.
//! A [`Conversation`] is a player's: a line in, and a line out.

#[cfg_attr(
    all(
        target_os = "linux",
        any(target_arch = "x86_64", target_arch = "aarch64")
    ),
    path = "confine/mod.rs"
)]
#[cfg_attr(
    not(all(
        target_os = "linux",
        any(target_arch = "x86_64", target_arch = "aarch64")
    )),
    path = "unconfined.rs"
)]
mod confine;
mod conversation;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod family;
#[cfg(unix)]
pub(crate) mod keeper;
mod launch;
#[cfg(unix)]
mod procfs;
mod run;
mod watch;

pub(crate) use confine::obstacle;
pub(crate) use conversation::{Conversation, Patience};
pub(crate) use family::Sweeper;
pub(crate) use launch::{Confinement, Launch, Limits};
pub(crate) use run::{Run, run};
pub(crate) use watch::Ending;
