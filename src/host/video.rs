//! An `.mp4` or a `.webm`, encoded by `ffmpeg` as the ticks go down a pipe to it.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::{Child, Command, Stdio};

use tempfile::{NamedTempFile, TempPath};

use super::{Television, signals};
use crate::format::avi;
use crate::screen::Frame;
use crate::{Error, ErrorKind, Result, text};

/// The encoders and settings that browsers and phones play.
pub(super) const MP4: &str =
    "-f mp4 -movflags +faststart -c:v h264 -preset veryfast -crf 16 -c:a aac";
pub(super) const WEBM: &str =
    "-f webm -c:v vp9 -deadline realtime -cpu-used 7 -crf 20 -b:v 0 -c:a libopus";
/// Without these, each player guesses what the colours mean.
const COLOURS: &str = "-pix_fmt yuv420p -colorspace bt709 -color_primaries bt709 -color_trc bt709";
/// Video has one colour for every four pixels, and players blur what they enlarge. So this stands
/// in for a scale of 1.
const USUAL_SCALE: usize = 4;

const INSTALL: &str = if cfg!(windows) {
    "winget install ffmpeg"
} else if cfg!(target_os = "macos") {
    "brew install ffmpeg"
} else {
    "sudo apt install ffmpeg"
};

pub(super) struct Video {
    ffmpeg: Child,
    /// The film is not written straight to its file, since `ffmpeg` goes back over it at the end.
    spool: (File, Option<TempPath>),
    complaints: File,
    scale: usize,
    television: Option<Television>,
    /// The last picture, as it is sent. It is empty until the first tick.
    picture: Vec<u8>,
}

impl Video {
    pub(super) fn start(settings: &str, scale: usize) -> Result<Self> {
        let scale = if scale == 1 { USUAL_SCALE } else { scale };
        let (width, height) = (Frame::WIDTH * scale, Frame::HEIGHT * scale);
        let spool = signals::put_off(|| {
            // Linux can open a file again that has no name, so there a kill leaves nothing behind.
            let (file, path) = NamedTempFile::new()?.into_parts();
            io::Result::Ok((file, (!cfg!(target_os = "linux")).then_some(path)))
        })?;
        let complaints = signals::put_off(tempfile::tempfile)?;
        let started = Command::new("ffmpeg")
            .args("-v error -y -probesize 32 -f avi -i pipe:0 -vf".split(' '))
            .arg(format!(
                "scale={width}:{height}:flags=neighbor+full_chroma_inp:out_color_matrix=bt709"
            ))
            .args(COLOURS.split(' ').chain(settings.split(' ')))
            .arg(spool.1.as_deref().unwrap_or("/dev/stdout".as_ref()))
            .stdin(Stdio::piped())
            .stdout(spool.0.try_clone()?)
            .stderr(complaints.try_clone()?)
            .spawn();
        let ffmpeg = started.map_err(|error| {
            let message = format!(
                "a film needs the program ffmpeg, which cannot be started: {error}. \
                 Install it, as with `{INSTALL}`, or write a .gif"
            );
            Error::of_kind(ErrorKind::Io(error.kind()), message)
        })?;
        Ok(Self {
            ffmpeg,
            spool,
            complaints,
            scale,
            television: None,
            picture: Vec::new(),
        })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.picture.is_empty()
    }

    /// Adds a tick, which brings a new picture or keeps the last one. The first tick settles the look.
    pub(super) fn tick(
        &mut self,
        frame: Option<&Frame>,
        samples: impl Iterator<Item = i16>,
        is_television: bool,
    ) -> Result<()> {
        let mut heading = Vec::new();
        if self.is_empty() {
            // A plain picture is sent small, and `ffmpeg` enlarges it.
            let scale = if is_television { self.scale } else { 1 };
            self.television = is_television.then(|| Television::new(scale)).transpose()?;
            heading = avi::heading(Frame::WIDTH * scale, Frame::HEIGHT * scale);
        }
        if let Some(frame) = frame {
            let shown = self.television.as_mut().map(|it| it.show(frame));
            self.picture = avi::picture(shown.unwrap_or(frame.pixels()));
        }
        let is_sent = self.ffmpeg.stdin.as_mut().is_some_and(|pipe| {
            pipe.write_all(&heading).is_ok()
                && avi::write_tick(pipe, &self.picture, samples).is_ok()
        });
        if is_sent { Ok(()) } else { Err(self.failure()) }
    }

    pub(super) fn finish(mut self, out: &mut impl Write) -> Result<()> {
        if !self.ffmpeg.wait()?.success() {
            return Err(self.failure());
        }
        self.spool.0.rewind()?;
        Ok(io::copy(&mut self.spool.0, out).map(drop)?)
    }

    fn failure(&mut self) -> Error {
        let mut explain = || {
            let status = self.ffmpeg.wait()?;
            self.complaints.rewind()?;
            let said = text::read_text(&self.complaints, 1)?;
            Result::<String>::Ok(format!("ffmpeg failed ({status}): {}", said.trim_end()))
        };
        let message = explain().unwrap_or_else(|error| format!("ffmpeg failed: {error}"));
        Error::of_kind(ErrorKind::Io(io::ErrorKind::Other), message)
    }
}

/// A film that is given up must not leave its encoder running.
impl Drop for Video {
    fn drop(&mut self) {
        self.ffmpeg.kill().and_then(|()| self.ffmpeg.wait()).ok();
    }
}
