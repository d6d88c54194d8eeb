//! A run or its last screen, written to a file in the format that the file's name asks for.

use std::fmt;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use super::Monitor;
use super::disk::{PendingFile, cannot_write};
use crate::format::gif::Film;
use crate::format::wav::Soundtrack;
use crate::format::{checked_scale, png, tap, txt};
use crate::machine::Machine;
use crate::screen::{Frame, Screen};
use crate::{Error, Result};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Png,
    Scr,
    Txt,
    Gif,
    Wav,
    Tap,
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
            _ => Err(Error::new(
                "the name must end in .png, .scr, .txt, .gif, .wav or .tap",
            )),
        }
    }
}

/// A file being made from a machine. It appears, whole, at [`finish`](Self::finish).
///
/// `.png`, `.scr`, `.txt` and `.tap` hold the last screen. `.gif` and `.wav` hold every tick
/// that was passed to [`tick`](Self::tick), and a `.gif` shows its last picture for at least three
/// seconds before it loops.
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
}

type Out = BufWriter<File>;

enum Sink {
    Png(Out, usize),
    Bytes(Out, fn(&Screen) -> Vec<u8>),
    Gif(Box<(Film<Out>, Monitor)>),
    Wav(Soundtrack<Out>),
}

impl Capture {
    /// Starts a file. Pictures are 320x240 times `scale`, which is 1 to 12.
    pub fn create(path: impl AsRef<Path>, scale: usize) -> Result<Self> {
        let path = path.as_ref();
        let begin = || {
            let (format, scale) = (Format::of(path)?, checked_scale(scale)?);
            let (pending, out) = PendingFile::begin(path)?;
            let sink = match format {
                Format::Png => Sink::Png(out, scale),
                Format::Scr => Sink::Bytes(out, |screen| screen.bytes().to_vec()),
                Format::Txt => Sink::Bytes(out, |screen| txt::write(screen).into_bytes()),
                Format::Tap => Sink::Bytes(out, |it| tap::showing(tap::UNNAMED, it)),
                Format::Gif => Sink::Gif(Box::new((Film::new(out, scale)?, Monitor::default()))),
                Format::Wav => Sink::Wav(Soundtrack::new(out)?),
            };
            Ok(Self {
                path: path.to_owned(),
                pending,
                sink,
            })
        };
        begin().map_err(|error| cannot_write(path, error))
    }

    /// Takes in the tick that has just passed.
    pub fn tick(&mut self, machine: &Machine) -> Result<()> {
        let taken = match &mut self.sink {
            Sink::Gif(gif) => {
                let (film, monitor) = &mut **gif;
                film.tick(monitor.refresh(machine).then_some(&monitor.frame))
            }
            Sink::Wav(soundtrack) => soundtrack.extend(machine.samples()),
            Sink::Png(..) | Sink::Bytes(..) => Ok(()),
        };
        taken.map_err(|error| cannot_write(&self.path, error))
    }

    /// Completes the file and gives it its name.
    pub fn finish(self, machine: &Machine) -> Result<()> {
        self.finish_on(machine.screen(), machine.is_flashed())
    }

    /// Ends a run that failed. A `.gif` or `.wav` is completed, since it shows what went wrong.
    /// A file of the last screen is not written, so a wrong screen never replaces a golden.
    pub fn finish_failed(self, machine: &Machine) -> Result<()> {
        match self.sink {
            Sink::Gif(_) | Sink::Wav(_) => self.finish(machine),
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
}

impl Sink {
    fn finish(self, screen: &Screen, flashed: bool) -> Result<()> {
        let mut out = match self {
            Self::Png(mut out, scale) => {
                png::write(&mut out, &Frame::of(screen, flashed), scale).map(|()| out)?
            }
            Self::Bytes(mut out, bytes) => out.write_all(&bytes(screen)).map(|()| out)?,
            Self::Gif(gif) => {
                let (mut film, _) = *gif;
                if film.is_empty() {
                    film.tick(Some(&Frame::of(screen, flashed)))?;
                }
                film.finish()?
            }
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
