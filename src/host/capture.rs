//! A run or its last screen, written to a file in the format that the file's name asks for.

use std::borrow::Borrow;
use std::fmt;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use super::disk::{PendingFile, cannot_write};
use super::progress::Progress;
use super::video::{self, Video};
use super::{Monitor, Television};
use crate::format::gif::Film;
use crate::format::wav::Soundtrack;
use crate::format::{checked_scale, png, tap, txt};
use crate::machine::Machine;
use crate::screen::{Frame, Screen};
use crate::sound::Note;
use crate::{Error, Result, tape};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Png,
    Scr,
    Txt,
    Gif,
    Wav,
    Tap,
    Tzx,
    Mp4,
    Webm,
}

impl Format {
    pub(crate) fn of(path: &Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("png") => Ok(Self::Png),
            Some("scr") => Ok(Self::Scr),
            Some("txt") => Ok(Self::Txt),
            Some("gif") => Ok(Self::Gif),
            Some("wav") => Ok(Self::Wav),
            Some("tap") => Ok(Self::Tap),
            Some("tzx") => Ok(Self::Tzx),
            Some("mp4") => Ok(Self::Mp4),
            Some("webm") => Ok(Self::Webm),
            _ => Err(Error::new(
                "the name must end in .png, .scr, .txt, .tap, .tzx, .gif, .wav, .mp4 or .webm",
            )),
        }
    }
}

/// A file being made from a machine. It appears, whole, at [`finish`](Self::finish).
///
/// `.png`, `.scr`, `.txt`, `.tap` and `.tzx` hold the last screen. `.gif`, `.wav`, `.mp4` and `.webm`
/// hold every tick that was passed to [`tick`](Self::tick), and a `.gif` shows its last picture for
/// at least three seconds before it loops.
///
/// The last two need the program `ffmpeg`, and report on standard error while they are slow. They
/// have the look of a [`Television`] if the machine remembers that it is on.
///
/// ```
/// use xagua::{Capture, Script, programs};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("menu.gif");
/// let mut machine = programs::boot(0, None);
/// let mut film = Capture::create(&path, 2)?;
/// "wait 10 down".parse::<Script>()?.run(&mut machine, |machine| film.tick(machine))?;
/// film.finish(&machine)?;
/// # Ok::<(), xagua::Error>(())
/// ```
pub struct Capture {
    path: PathBuf,
    pending: PendingFile,
    sink: Sink,
    pub(super) progress: Option<Progress>,
}

type Out = BufWriter<File>;

enum Sink {
    Png(Out, usize),
    Bytes(Out, fn(&Screen) -> Vec<u8>),
    Gif(Box<(Film<Out>, Monitor)>),
    Wav(Soundtrack<Out>),
    Video(Box<(Video, Monitor)>, Out),
}

/// All that a film takes from a tick.
pub(super) struct Moment<S> {
    screen: S,
    flashed: bool,
    note: Note,
    tick: u64,
    is_television: bool,
}

impl<S> Moment<S> {
    pub(super) fn of(machine: &Machine, screen: S) -> Self {
        Self {
            screen,
            flashed: machine.is_flashed(),
            note: machine.note(),
            tick: machine.ticks(),
            is_television: Television::is_chosen(machine),
        }
    }
}

impl Capture {
    /// Starts a file. Pictures are 320x240 times `scale`, which is 1 to 12. An `.mp4` or a
    /// `.webm` would be blurred at 1, and takes that for 4.
    pub fn create(path: impl AsRef<Path>, scale: usize) -> Result<Self> {
        let path = path.as_ref();
        let begin = || {
            let (format, scale) = (Format::of(path)?, checked_scale(scale)?);
            let (pending, out) = PendingFile::begin(path)?;
            let film = |settings| {
                Video::start(settings, scale).map(|it| Box::new((it, Monitor::default())))
            };
            let sink = match format {
                Format::Png => Sink::Png(out, scale),
                Format::Scr => Sink::Bytes(out, |screen| screen.bytes().to_vec()),
                Format::Txt => Sink::Bytes(out, |screen| txt::write(screen).into_bytes()),
                Format::Tap => Sink::Bytes(out, |it| tap::showing(tap::UNNAMED, it)),
                Format::Tzx => Sink::Bytes(out, |it| tape::to_tzx(&tap::showing(tap::UNNAMED, it))),
                Format::Mp4 => Sink::Video(film(video::MP4)?, out),
                Format::Webm => Sink::Video(film(video::WEBM)?, out),
                Format::Gif => Sink::Gif(Box::new((Film::new(out, scale)?, Monitor::default()))),
                Format::Wav => Sink::Wav(Soundtrack::new(out)?),
            };
            Ok(Self {
                path: path.to_owned(),
                pending,
                progress: matches!(sink, Sink::Video(..)).then(Progress::new),
                sink,
            })
        };
        begin().map_err(|error| cannot_write(path, error))
    }

    /// Takes in the tick that has just passed.
    pub fn tick(&mut self, machine: &Machine) -> Result<()> {
        let taken = match &mut self.sink {
            Sink::Gif(_) | Sink::Video(..) => {
                return self.film(&Moment::of(machine, machine.screen()));
            }
            Sink::Wav(soundtrack) => soundtrack.extend(machine.samples()),
            Sink::Png(..) | Sink::Bytes(..) => Ok(()),
        };
        taken.map_err(|error| cannot_write(&self.path, error))
    }

    pub(super) fn film(&mut self, moment: &Moment<impl Borrow<Screen>>) -> Result<()> {
        let (screen, flashed) = (moment.screen.borrow(), moment.flashed);
        let taken = match &mut self.sink {
            Sink::Gif(gif) => {
                let (film, monitor) = &mut **gif;
                film.tick(monitor.show(screen, flashed).then_some(&monitor.frame))
            }
            Sink::Video(video, _) => {
                let (video, monitor) = &mut **video;
                let frame = monitor.show(screen, flashed).then_some(&monitor.frame);
                video.tick(
                    frame,
                    moment.note.samples(moment.tick),
                    moment.is_television,
                )
            }
            Sink::Png(..) | Sink::Bytes(..) | Sink::Wav(_) => Ok(()),
        };
        self.progress.iter_mut().for_each(|it| it.tick(&self.path));
        taken.map_err(|error| cannot_write(&self.path, error))
    }

    /// Completes the file and gives it its name.
    pub fn finish(mut self, machine: &Machine) -> Result<()> {
        // A film of no ticks still shows its screen.
        match &self.sink {
            Sink::Gif(gif) if gif.0.is_empty() => self.tick(machine)?,
            Sink::Video(video, _) if video.0.is_empty() => self.tick(machine)?,
            _ => {}
        }
        self.finish_on(machine.screen(), machine.is_flashed())
    }

    /// Ends a run that failed. A film or a `.wav` is completed, since it shows what went wrong.
    /// A file of the last screen is not written, so a wrong screen never replaces a golden.
    pub fn finish_failed(self, machine: &Machine) -> Result<()> {
        match self.sink {
            Sink::Gif(_) | Sink::Wav(_) | Sink::Video(..) => self.finish(machine),
            Sink::Png(..) | Sink::Bytes(..) => Ok(()),
        }
    }

    pub(crate) fn finish_on(self, screen: &Screen, flashed: bool) -> Result<()> {
        let finished = self
            .sink
            .finish(screen, flashed)
            .and_then(|()| Ok(self.pending.replace()?));
        finished.map_err(|error| cannot_write(&self.path, error))
    }

    /// Completes a film, and gives it whatever name is free by now.
    #[cfg(feature = "window")]
    pub(super) fn finish_as_new(self, extension: &str) -> Result<String> {
        let finished = self.sink.finish(&Screen::new(), false);
        let named = finished.and_then(|()| Ok(self.pending.keep_as_new(extension)?));
        named.map_err(|error| cannot_write(&self.path, error))
    }
}

impl Sink {
    fn finish(self, screen: &Screen, flashed: bool) -> Result<()> {
        let mut out = match self {
            Self::Png(mut out, scale) => {
                png::write(&mut out, &Frame::of(screen, flashed), scale).map(|()| out)?
            }
            Self::Bytes(mut out, bytes) => out.write_all(&bytes(screen)).map(|()| out)?,
            Self::Gif(gif) => gif.0.finish()?,
            Self::Video(video, mut out) => video.0.finish(&mut out).map(|()| out)?,
            Self::Wav(soundtrack) => return soundtrack.finish(),
        };
        Ok(out.flush()?)
    }
}

impl fmt::Debug for Capture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Capture")
            .field("path", &self.path)
            .finish_non_exhaustive()
    }
}
