//! Confinement on Linux. Landlock decides which files a program reaches. A list of system calls closes
//! what Landlock leaves open: sockets, signals, a file's mode, and new processes. Neither needs
//! privileges, and both bind root.
#![allow(unsafe_code, reason = "two system calls have no safe wrapper")]

mod calls;

use std::io;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, RulesetStatus,
    Scope, path_beneath_rules,
};
use nix::errno::Errno;
use nix::libc;
use nix::sys::resource::{Resource, getrlimit, setrlimit};

use super::launch::{Confinement, Limits};

/// An older kernel enforces what it knows of this, and the list of calls makes up the rest.
const RULES: ABI = ABI::V6;
/// The address space that a runtime may reserve beyond its limit, and never use.
const SPARE_ADDRESSES: u64 = 4 << 30;
const MOST_OPEN_FILES: u64 = 128;

/// Why programs cannot be confined here, if they cannot. A thread tries it on itself.
pub(crate) fn obstacle() -> Option<&'static str> {
    let nothing = Confinement {
        readable: Vec::new(),
        is_tool: false,
        disk: 0,
    };
    let attempt = move || {
        if !close_files(&nothing).unwrap_or(false) {
            Some("this kernel has no Landlock, which needs Linux 5.13 and must be switched on")
        } else {
            (calls::restrict(false).err()).map(|_| "this kernel does not filter system calls")
        }
    };
    let outcome = std::thread::spawn(attempt).join();
    outcome.unwrap_or(Some("the attempt failed"))
}

/// Confines this process for good. It may write only in its working folder.
pub(super) fn enter(confinement: &Confinement, limits: Limits) -> io::Result<()> {
    if !close_files(confinement).map_err(io::Error::other)? {
        return Err(io::ErrorKind::Unsupported.into());
    }
    let addresses = limits.memory.map_or(u64::MAX, |it| it + SPARE_ADDRESSES);
    for (resource, most) in [
        (Resource::RLIMIT_AS, addresses),
        (Resource::RLIMIT_FSIZE, confinement.disk),
        (Resource::RLIMIT_NOFILE, MOST_OPEN_FILES),
    ] {
        let most = most.min(getrlimit(resource)?.1);
        setrlimit(resource, most, most)?;
    }
    // Version 3 of the interface, for this process; and then no capability in any set.
    let (header, capabilities) = ([0x2008_0522_u32, 0], [0_u32; 6]);
    // SAFETY: both arrays have the layout that `capset` reads, and `close_range` takes only numbers.
    unsafe {
        // Without this, root could raise its limits again.
        Errno::result(libc::syscall(libc::SYS_capset, &header, &capabilities))?;
        // Files that were left open for the judge are not the program's.
        let later = libc::CLOSE_RANGE_CLOEXEC;
        Errno::result(libc::syscall(libc::SYS_close_range, 3, u32::MAX, later))?;
    }
    calls::restrict(confinement.is_tool).map_err(io::Error::other)
}

/// Whether the kernel has taken the rules.
fn close_files(confinement: &Confinement) -> Result<bool, RulesetError> {
    let (read, mut own) = (AccessFs::from_read(RULES), AccessFs::from_all(RULES));
    if !confinement.is_tool {
        // A folder that its owner cannot list would hide its files from the count.
        own.remove(AccessFs::MakeDir);
    }
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(RULES))?
        .scope(Scope::from_all(RULES))?
        .create()?
        .add_rules(path_beneath_rules(&confinement.readable, read))?
        .add_rules(path_beneath_rules([".", "/dev/null"], own))?
        .restrict_self()?;
    Ok(status.ruleset != RulesetStatus::NotEnforced)
}
