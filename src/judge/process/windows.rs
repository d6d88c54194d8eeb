//! On Windows, a family is a job object.
#![allow(unsafe_code, reason = "Win32 has no safe interface")]

use std::any::Any;
use std::os::windows::io::{AsHandle, AsRawHandle};
use std::path::Path;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::time::Duration;
use std::{io, ptr};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, JobObjectChild, KillOnDrop};
use windows_sys::Win32::System::{Diagnostics::Debug as debug, JobObjects as jobs};

use super::launch::{Launch, Limits, Sample, Usage};

/// The unit of a job's times.
const TICK_NANOSECONDS: u64 = 100;

pub(super) struct Family(Box<JobObjectChild>);

/// The system kills a job when its owner ends, but an interrupt leaves the folder where it is.
pub(crate) struct Sweeper;

impl Sweeper {
    pub(crate) fn of(_folder: &Path) -> io::Result<Self> {
        Ok(Self)
    }
}

impl Family {
    pub(super) fn spawn(launch: &Launch, _limits: Limits) -> io::Result<Self> {
        let mut command = Command::new(&launch.program);
        launch.surround(command.args(&launch.arguments));
        command.stdin(Stdio::piped());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        // The child inherits this. Otherwise a crash or a missing DLL may wait for a click on a box.
        // SAFETY: it takes only flags.
        unsafe {
            debug::SetErrorMode(debug::SEM_FAILCRITICALERRORS | debug::SEM_NOGPFAULTERRORBOX)
        };
        let mut command = CommandWrap::from(command);
        let child: Box<dyn Any> = command.wrap(KillOnDrop).wrap(JobObject).spawn()?;
        let job = child.downcast().map(Self);
        job.map_err(|_| io::Error::other("it is in no job"))
    }

    pub(super) fn pipes(&mut self) -> Option<(ChildStdin, ChildStdout, ChildStderr)> {
        let job = &mut self.0;
        Some((
            job.stdin().take()?,
            job.stdout().take()?,
            job.stderr().take()?,
        ))
    }

    /// It asks the program itself, since the job would wait for the children too.
    pub(super) fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.inner_mut().try_wait()
    }

    pub(super) fn sample(&self) -> Sample {
        let account: jobs::JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            self.query(jobs::JobObjectBasicAccountingInformation);
        let peaks: jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION =
            self.query(jobs::JobObjectExtendedLimitInformation);
        let ticks = account.TotalUserTime + account.TotalKernelTime;
        Sample {
            usage: Usage {
                time: Duration::from_nanos(ticks as u64 * TICK_NANOSECONDS),
                memory: peaks.PeakJobMemoryUsed as u64,
            },
            threads: account.ActiveProcesses as usize,
            ..Sample::default()
        }
    }

    /// Kills whatever is left.
    pub(super) fn end(&mut self) -> io::Result<Usage> {
        self.0.start_kill()?;
        self.0.inner_mut().wait()?;
        Ok(self.sample().usage)
    }

    /// The answer is all zeros if the system does not tell.
    fn query<T: Default>(&self, class: jobs::JOBOBJECTINFOCLASS) -> T {
        let mut answer = T::default();
        // SAFETY: the handle is open, and `answer` is the plain struct that this class asks for.
        unsafe {
            jobs::QueryInformationJobObject(
                self.0.job_handle().as_handle().as_raw_handle(),
                class,
                (&raw mut answer).cast(),
                size_of_val(&answer) as u32,
                ptr::null_mut(),
            );
        }
        answer
    }
}
