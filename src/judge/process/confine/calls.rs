//! The system calls that a confined program may make. Any other fails as if the kernel lacked it,
//! which makes a C library fall back on an older one.

use std::collections::BTreeMap;

use nix::libc::*;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, Error, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// These touch only the program itself, or files that Landlock guards.
#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    // Files and pipes.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_socketpair, SYS_recvfrom, SYS_ftruncate,
    SYS_fsync, SYS_fdatasync, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs,
    SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir,
    SYS_mkdirat, SYS_unlinkat, SYS_renameat2, SYS_umask,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
    SYS_membarrier,
    // Threads, and waiting.
    SYS_futex, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_sched_yield,
    SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler, SYS_getcpu, SYS_nanosleep,
    SYS_clock_nanosleep, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait,
    SYS_eventfd2, SYS_wait4, SYS_waitid, SYS_restart_syscall, SYS_execve, SYS_exit, SYS_exit_group,
    // Its own signals.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigpending,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_setitimer, SYS_getitimer,
    // Questions.
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_times, SYS_getrusage, SYS_getrandom,
    SYS_uname, SYS_sysinfo, SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getuid, SYS_geteuid,
    SYS_getgid, SYS_getegid, SYS_getgroups, SYS_getresuid, SYS_getresgid,
];

/// The older forms of those.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER: &[c_long] = &[
    SYS_arch_prctl, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_creat, SYS_mkdir,
    SYS_rmdir, SYS_unlink, SYS_rename, SYS_renameat, SYS_dup2, SYS_pipe, SYS_poll, SYS_select,
    SYS_epoll_wait, SYS_pause, SYS_alarm, SYS_time, SYS_getpgrp, SYS_getrlimit, SYS_setrlimit,
];
/// It is `renameat`, which the `libc` crate does not name here.
#[cfg(target_arch = "aarch64")]
const OLDER: &[c_long] = &[38];

pub(super) fn restrict(may_fork: bool) -> Result<(), Error> {
    let free = HARMLESS.iter().chain(OLDER);
    let mut allowed: BTreeMap<c_long, Vec<SeccompRule>> = free.map(|it| (*it, vec![])).collect();
    let mut allow_if = |call: c_long, tests: &[(u8, SeccompCmpOp, c_int)]| -> Result<(), Error> {
        let tests = tests.iter().cloned().map(|(argument, test, value)| {
            SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value as u64)
        });
        let rule = SeccompRule::new(tests.collect::<Result<_, _>>()?)?;
        allowed.entry(call).or_default().push(rule);
        Ok(())
    };
    let bits = |mask: c_int| MaskedEq(mask as u64);

    // Before Linux 6.2, Landlock lets a file be emptied by an opening that does not ask to write.
    #[cfg(target_arch = "x86_64")]
    let openings = [(SYS_openat, 2), (SYS_open, 1)];
    #[cfg(target_arch = "aarch64")]
    let openings = [(SYS_openat, 2)];
    for (call, flags) in openings {
        allow_if(call, &[(flags, bits(O_TRUNC), 0)])?;
        allow_if(call, &[(flags, bits(3), O_WRONLY)])?;
        allow_if(call, &[(flags, bits(3), O_RDWR)])?;
    }
    // Before Linux 6.12 it does not hold signals in, and the owner of a file can be sent one too.
    for call in [SYS_kill, SYS_tkill, SYS_tgkill] {
        allow_if(call, &[(0, Eq, std::process::id() as c_int)])?;
    }
    const F_SETOWN_EX: c_int = 15;
    allow_if(
        SYS_fcntl,
        &[F_SETOWN, F_SETOWN_EX, F_SETLEASE].map(|it| (1, Ne, it)),
    )?;
    for request in [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX] {
        allow_if(SYS_ioctl, &[(1, Eq, request as c_int)])?;
    }
    allow_if(SYS_prlimit64, &[(0, Eq, 0)])?;
    allow_if(SYS_prctl, &[(0, Eq, PR_SET_NAME)])?;
    // The limit on a user's processes does not bind root, and counts the user's other programs.
    allow_if(SYS_clone, &[(0, bits(CLONE_THREAD), CLONE_THREAD)])?;
    if may_fork {
        allow_if(SYS_clone, &[(0, bits(CLONE_NEWUSER | CLONE_PARENT), 0)])?;
        #[cfg(target_arch = "x86_64")]
        allowed.extend([(SYS_fork, vec![]), (SYS_vfork, vec![])]);
    }

    let (refusal, processor) = (ENOSYS as u32, std::env::consts::ARCH.try_into()?);
    let filter = SeccompFilter::new(
        allowed,
        SeccompAction::Errno(refusal),
        SeccompAction::Allow,
        processor,
    )?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}
