//! On Unix, a family is whatever runs below a keeper.

use std::io;
use std::net::Shutdown;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, ExitStatus, Stdio};

use super::keeper::{self, Account, Line, Order, Start};
use super::launch::{Launch, Limits, Sample, Usage};
use super::procfs;

pub(super) struct Family {
    keeper: Child,
    line: Line,
    program: u32,
    account: Option<Account>,
}

/// Deletes a folder when it is dropped, or however else this process ends.
pub(crate) struct Sweeper(Child, Line);

impl Family {
    pub(super) fn spawn(launch: &Launch, limits: Limits) -> io::Result<Self> {
        let it = launch.clone();
        let order = Order::Run(it.program.into(), it.arguments, limits, it.confinement);
        let (keeper, line) = keeper::spawn(&order, |command| {
            launch.surround(command);
            command.stdin(Stdio::piped());
            command.stdout(Stdio::piped()).stderr(Stdio::piped());
        })?;
        let mut family = Self {
            keeper,
            line,
            program: 0,
            account: None,
        };
        family.program = (family.line.receive::<Start>()?).map_err(io::Error::from_raw_os_error)?;
        Ok(family)
    }

    pub(super) fn pipes(&mut self) -> Option<(ChildStdin, ChildStdout, ChildStderr)> {
        let it = &mut self.keeper;
        Some((it.stdin.take()?, it.stdout.take()?, it.stderr.take()?))
    }

    pub(super) fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        let account = self.keeper.try_wait()?.map(|_| self.account());
        Ok(account.transpose()?.map(|it| ExitStatus::from_raw(it.0)))
    }

    pub(super) fn sample(&self) -> Sample {
        procfs::sample(self.keeper.id(), self.program)
    }

    /// Kills whatever is left.
    pub(super) fn end(&mut self) -> io::Result<Usage> {
        dismiss(&mut self.keeper, &self.line);
        Ok(self.account()?.1)
    }

    fn account(&mut self) -> io::Result<Account> {
        let account = self.account.map_or_else(|| self.line.receive(), Ok)?;
        Ok(*self.account.insert(account))
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        dismiss(&mut self.keeper, &self.line);
    }
}

impl Sweeper {
    pub(crate) fn of(folder: &Path) -> io::Result<Self> {
        let (keeper, line) = keeper::spawn(&Order::Sweep(folder.into()), |command| {
            command.stdin(Stdio::null());
            command.stdout(Stdio::null()).stderr(Stdio::null());
        })?;
        Ok(Self(keeper, line))
    }
}

impl Drop for Sweeper {
    fn drop(&mut self) {
        dismiss(&mut self.0, &self.1);
    }
}

/// It does nothing to a keeper that has gone already.
fn dismiss(keeper: &mut Child, line: &Line) {
    line.0.get_ref().shutdown(Shutdown::Write).ok();
    keeper.wait().ok();
}
