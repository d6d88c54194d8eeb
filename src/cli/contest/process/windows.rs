//! On Windows, a family is a job object.
#![allow(unsafe_code, reason = "Win32 has no safe interface")]

use std::any::Any;
use std::os::windows::io::{AsHandle, AsRawHandle};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{io, ptr};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, JobObjectChild, KillOnDrop};
use windows_sys::Win32::System::{Diagnostics::Debug as debug, JobObjects as jobs};

use super::Pipes;

/// The unit of a job's times.
const TICK_NANOSECONDS: u64 = 100;

pub(super) struct Family(Box<JobObjectChild>);

/// The system kills a job when its owner ends. The scratch folder stays among the temporary files.
pub(super) fn clear_up_on_interrupt(_scratch: &Path) -> io::Result<()> {
    Ok(())
}

impl Family {
    pub(super) fn spawn(command: Command) -> io::Result<Self> {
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

    pub(super) fn pipes(&mut self) -> Pipes {
        let job = &mut self.0;
        (job.stdin().take(), job.stdout().take(), job.stderr().take())
    }

    /// It asks the program itself, since the job would wait for the children too.
    pub(super) fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.inner_mut().try_wait()
    }

    /// The CPU time of the whole job. If the system does not tell, the clock stops the program.
    pub(super) fn time_so_far(&self) -> Duration {
        let mut account = jobs::JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: the handle is open, and `account` has the type and size that this class asks for.
        unsafe {
            jobs::QueryInformationJobObject(
                self.0.job_handle().as_handle().as_raw_handle(),
                jobs::JobObjectBasicAccountingInformation,
                (&raw mut account).cast(),
                size_of_val(&account) as u32,
                ptr::null_mut(),
            );
        }
        let ticks = account.TotalUserTime + account.TotalKernelTime;
        Duration::from_nanos(ticks as u64 * TICK_NANOSECONDS)
    }

    /// Kills whatever is left, and tells the CPU time of them all.
    pub(super) fn end(mut self) -> io::Result<Duration> {
        self.0.start_kill()?;
        self.0.inner_mut().wait()?;
        Ok(self.time_so_far())
    }
}
