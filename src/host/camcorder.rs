//! The window's films. Each is made on a thread of its own, so that the game never waits for it.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, JoinHandle};

use super::Capture;
use super::capture::Moment;
use super::disk::free_name;
use crate::machine::{Machine, TICKS_PER_SECOND};
use crate::screen::Screen;
use crate::{Error, Result};

/// How far the encoder may fall behind before the game has to wait, in ticks.
const BACKLOG: usize = 60 * TICKS_PER_SECOND as usize;
/// Small enough to be encoded as it is played.
const SCALE: usize = 2;

type Tick = Moment<Box<Screen>>;

#[derive(Default)]
pub(super) struct Camcorder {
    /// Where the ticks go, while it is filming.
    ticks: Option<SyncSender<Tick>>,
    /// The films that are not yet saved, oldest first. Each gives its name.
    films: Vec<JoinHandle<Result<String>>>,
}

impl Camcorder {
    pub(super) fn is_filming(&self) -> bool {
        self.ticks.is_some()
    }

    pub(super) fn start_or_stop(&mut self, machine: &Machine) -> Result<()> {
        if self.ticks.take().is_none() {
            let (ticks, to_film) = mpsc::sync_channel(BACKLOG);
            self.films
                .push(thread::Builder::new().spawn(|| film(to_film))?);
            self.ticks = Some(ticks);
            self.tick(machine);
        }
        Ok(())
    }

    pub(super) fn tick(&mut self, machine: &Machine) {
        let moment = || Moment::of(machine, Box::new(machine.screen().clone()));
        // A film that has failed takes no more.
        self.ticks.take_if(|ticks| ticks.send(moment()).is_err());
    }

    /// What came of the oldest film, if it is over.
    pub(super) fn take_outcome(&mut self) -> Option<Result<String>> {
        (self.films.first()?.is_finished()).then(|| outcome(self.films.remove(0)))
    }

    /// Stops, and waits until every film is saved.
    pub(super) fn finish(self) -> Result<()> {
        drop(self.ticks);
        let outcomes = self.films.into_iter().map(|film| outcome(film).map(drop));
        outcomes.reduce(Result::and).unwrap_or(Ok(()))
    }
}

fn outcome(film: JoinHandle<Result<String>>) -> Result<String> {
    let stopped = |_| Err(Error::new("the film's thread has stopped"));
    film.join().unwrap_or_else(stopped)
}

fn film(ticks: Receiver<Tick>) -> Result<String> {
    let start = |extension| Capture::create(free_name(extension), SCALE).map(|it| (it, extension));
    let (mut capture, extension) = start("mp4").or_else(|_| start("gif"))?;
    capture.progress = None;
    ticks.iter().try_for_each(|tick| capture.film(&tick))?;
    capture.finish_as_new(extension)
}
