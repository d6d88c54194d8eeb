//! The disk on a thread of its own, so that the window never waits for it.

use std::io::Write;
use std::mem;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::disk::{cannot_write, free_name, write_file, write_pending};
use crate::format::png;
use crate::host::Memory;
use crate::input::DiskReply;
use crate::machine::{Answer, Request};
use crate::screen::Frame;
use crate::{Error, Result};

/// How soon the memory is tried again, after a failure.
const RETRY: Duration = Duration::from_secs(5);

pub(super) enum Job {
    Request(Request),
    /// A picture to save at some scale, under the first free name.
    Picture(Box<Frame>, usize),
    Recording(PathBuf, String),
    /// Is told whether the memory is kept, once the jobs before it are done.
    Flush(Sender<bool>),
}

pub(super) enum Report {
    /// With the file's name, if it answers a save.
    Answer(Answer, Option<String>),
    /// Trouble with the memory, to tell the user of.
    Warning(String),
    /// The memory has started to fail, or has stopped failing.
    Forgetful(bool),
    /// The name that a picture was saved under.
    Picture(Result<String>),
    Recording(Result<()>),
}

/// It does its jobs in their order.
pub(super) struct DiskThread {
    jobs: Sender<Job>,
    reports: Receiver<Report>,
}

impl DiskThread {
    /// A request to remember goes to the `memory`, if there is one.
    pub(super) fn start(memory: Option<Memory>) -> Result<Self> {
        let (jobs, to_do) = mpsc::channel();
        let (done, reports) = mpsc::channel();
        thread::Builder::new().spawn(move || work(&to_do, &done, memory))?;
        Ok(Self { jobs, reports })
    }

    pub(super) fn send(&self, job: Job) {
        // The thread lives for as long as this sender does.
        self.jobs.send(job).ok();
    }

    /// Waits for the jobs so far, and says whether the memory is kept.
    pub(super) fn flush(&self) -> bool {
        let (tell, hear) = mpsc::channel();
        self.send(Job::Flush(tell));
        hear.recv().unwrap_or(false)
    }

    /// Those that are ready.
    pub(super) fn reports(&self) -> impl Iterator<Item = Report> {
        self.reports.try_iter()
    }

    /// Waits for every job. No program is left to hear of a failed save, so that is an error.
    pub(super) fn finish(self) -> Result<()> {
        drop(self.jobs);
        let mut saved = Ok(());
        for report in self.reports {
            if let Report::Answer(Answer::Refused(reply), Some(name)) = report {
                saved = saved.and(Err(cannot_write(name.as_ref(), Error::new(cause(reply)))));
            }
        }
        saved
    }
}

/// Takes all the jobs that are waiting at once, so that a burst of changes costs one write.
fn work(to_do: &Receiver<Job>, done: &Sender<Report>, mut memory: Option<Memory>) {
    let (mut warned, mut is_failing, mut is_over) = (0, false, false);
    let mut flushes: Vec<Sender<bool>> = Vec::new();
    loop {
        if let Some(memory) = &mut memory {
            let failure = memory.save().err().map(|error| error.to_string());
            let was_failing = mem::replace(&mut is_failing, failure.is_some());
            let told = mem::replace(&mut warned, memory.warnings().len());
            let warnings = memory.warnings()[told..].iter().cloned();
            for news in warnings.chain(failure.filter(|_| !was_failing)) {
                done.send(Report::Warning(news)).ok();
            }
            if is_failing != was_failing {
                done.send(Report::Forgetful(is_failing)).ok();
            }
        }
        for flush in flushes.drain(..) {
            flush.send(memory.is_some() && !is_failing).ok();
        }
        if is_over {
            return;
        }
        let first = to_do.recv_timeout(RETRY);
        is_over = matches!(first, Err(RecvTimeoutError::Disconnected));
        let jobs: Vec<Job> = first.into_iter().chain(to_do.try_iter()).collect();
        for job in jobs {
            if let (Job::Request(request), Some(memory)) = (&job, &mut memory) {
                memory.note(request);
            }
            if let Job::Flush(flush) = job {
                memory.iter_mut().for_each(Memory::check_work);
                flushes.push(flush);
            } else if let Some(report) = carry_out(job) {
                done.send(report).ok();
            }
        }
    }
}

fn cause(refusal: DiskReply) -> &'static str {
    match refusal {
        DiskReply::Exists => "there is a file of that name already",
        DiskReply::NoFolder => "there is no such folder",
        DiskReply::Denied => "permission is denied",
        DiskReply::Full => "the disk is full",
        _ => "the disk failed",
    }
}

fn carry_out(job: Job) -> Option<Report> {
    Some(match job {
        Job::Request(request) => match (request.serve()?, request) {
            (answer, Request::Save { name, .. }) => Report::Answer(answer, Some(name)),
            (answer, _) => Report::Answer(answer, None),
        },
        Job::Flush(_) => return None,
        Job::Picture(frame, scale) => Report::Picture(save_picture(&frame, scale)),
        Job::Recording(path, script) => {
            Report::Recording(write_file(path, |out| out.write_all(script.as_bytes())))
        }
    })
}

fn save_picture(frame: &Frame, scale: usize) -> Result<String> {
    let write = |out: &mut dyn Write| png::write(out, frame, scale);
    Ok(write_pending(free_name("png").as_ref(), write)?.keep_as_new("png")?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn remember(key: &str) -> Job {
        let (key, value) = (key.to_owned(), Some("1".to_owned()));
        Job::Request(Request::Remember { key, value })
    }

    #[test]
    fn a_change_is_saved_without_waiting_for_the_end() {
        let home = tempfile::tempdir().unwrap();
        let disk = DiskThread::start(Some(Memory::open(home.path()))).unwrap();
        disk.send(remember("first"));
        let is_saved = |key| Memory::open(home.path()).recall(key).is_some();
        let pause = |_| thread::sleep(Duration::from_millis(10));
        assert!((0..3000).map(pause).any(|()| is_saved("first")));
        disk.send(remember("last"));
        disk.finish().unwrap();
        assert!(is_saved("last"));
    }

    #[test]
    fn work_is_written_again_if_its_folder_has_been_deleted() {
        let home = tempfile::tempdir().unwrap();
        let disk = DiskThread::start(Some(Memory::open(home.path()))).unwrap();
        disk.send(remember("unsaved.basic.1"));
        assert!(disk.flush());
        std::fs::remove_dir_all(home.path()).unwrap();
        assert!(disk.flush());
        let text = std::fs::read_to_string(home.path().join("memory.txt")).unwrap();
        assert!(text.contains("unsaved.basic.1@"), "{text}");
    }

    #[test]
    fn a_home_that_cannot_be_written_is_news_and_no_error() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let disk = DiskThread::start(Some(Memory::open(file.path()))).unwrap();
        disk.send(remember("name"));
        let report = disk.reports.recv_timeout(Duration::from_secs(30));
        assert!(matches!(report, Ok(Report::Warning(news)) if news.contains("cannot remember")));
        disk.finish().unwrap();
    }
}
