//! The desktop window, which turns the time of day into ticks.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::canvas::Canvas;
use super::desktop::{Desktop, NativeWindow};
use super::disk::{self, DiskThread, Job, Report};
use super::keyboard::{Action, Keyboard};
use super::mouse::Mouse;
use super::preferences::{Preferences, USUAL_SCALE};
use super::speaker::Speaker;
use super::{Driver, Memory, Monitor, signals, title};
use crate::format::checked_scale;
use crate::input::Key;
use crate::machine::Machine;
use crate::ui::{Phrase, Text};
use crate::{Error, Result};

/// How often the recording's file is brought up to date.
const RENEWAL: Duration = Duration::from_secs(1);

/// A desktop window to run a [`Machine`] in. F2 saves a picture, F3 turns the sound off or on, and
/// F11 fills the screen.
///
/// Run it on the main thread and before starting any other: macOS needs the first, and on Linux
/// the second lets it switch off an X input method that would crash minifb.
///
/// ```no_run
/// let mut machine = xagua::programs::boot(7, None);
/// xagua::Window::new().scale(2).run(&mut machine)?;
/// # Ok::<(), xagua::Error>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct Window {
    scale: Option<usize>,
    /// The file, and its heading.
    record: Option<(PathBuf, String)>,
    memory: Option<Memory>,
}

impl Window {
    /// A window of the size that is remembered, or else of about 960x720, fitted to the desktop.
    pub fn new() -> Self {
        Self {
            scale: None,
            record: None,
            memory: None,
        }
    }

    /// Opens at 320x240 times this, 1 to 12, whatever is remembered. It can be resized afterwards.
    pub fn scale(self, scale: usize) -> Self {
        let scale = Some(scale);
        Self { scale, ..self }
    }

    /// Writes the run to a file as a key script. A line of the `heading` that is no `seed` step
    /// becomes a comment. The file is renewed every second, so it outlives even a killed process;
    /// if that fails, the title bar says so at once.
    pub fn record(self, path: impl Into<PathBuf>, heading: &str) -> Self {
        let record = Some((path.into(), heading.to_owned()));
        Self { record, ..self }
    }

    /// Starts the machine with what this [`Memory`] holds, and keeps each change there. Without
    /// one, a run starts with nothing and leaves nothing.
    pub fn remember(self, memory: Memory) -> Self {
        let memory = Some(memory);
        Self { memory, ..self }
    }

    /// Runs the machine at 50 ticks a second, until it halts or the window is closed, and then
    /// waits for its last files to be written.
    ///
    /// # Errors
    ///
    /// If there is no display, the recording cannot be written, or a save fails too late for the
    /// program to hear of it.
    pub fn run(self, machine: &mut Machine) -> Result<()> {
        if let Some(memory) = &self.memory {
            memory.restore(machine);
        }
        let scale = self.scale.map(checked_scale).transpose()?;
        let mut open = OpenWindow::open(scale, Preferences::of(machine))?;
        let mut driver = Driver::new(machine);
        if let Some((path, heading)) = &self.record {
            driver = driver.record(heading);
            // A pipe cannot take back a script, so it gets only the last.
            if !disk::only_grows(path) {
                write_recording(path, &driver)?;
                open.recorder = Some(Recorder::new(path));
            }
        }
        let disk = DiskThread::start(self.memory)?;
        let played = signals::put_off(|| open.play(&mut driver, &disk));
        drop(open);
        let saved = signals::put_off(|| disk.finish());
        let recorded = self
            .record
            .map_or(Ok(()), |(path, _)| write_recording(&path, &driver));
        recorded.and(saved).and(played)
    }
}

impl Default for Window {
    fn default() -> Self {
        Self::new()
    }
}

fn write_recording(path: &Path, driver: &Driver<&mut Machine>) -> Result<()> {
    let script = driver.recording().unwrap_or_default();
    disk::write_file(path, |out| out.write_all(script.as_bytes()))
}

/// Keeps the recording's file up to date.
struct Recorder {
    path: PathBuf,
    /// When it was last written; none while it is being written.
    renewed: Option<Instant>,
    is_stale: bool,
    failure: Option<Error>,
}

impl Recorder {
    fn new(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            renewed: Some(Instant::now()),
            is_stale: false,
            failure: None,
        }
    }

    fn renew_if_due(&mut self, driver: &Driver<&mut Machine>, disk: &DiskThread) {
        if self.is_stale && self.renewed.is_some_and(|when| when.elapsed() >= RENEWAL) {
            let script = driver.recording().unwrap_or_default();
            disk.send(Job::Recording(self.path.clone(), script));
            (self.renewed, self.is_stale) = (None, false);
        }
    }

    /// A failure must not end the game, and the next renewal tries again.
    fn was_renewed(&mut self, written: Result<()>) {
        self.renewed = Some(Instant::now());
        self.is_stale |= written.is_err();
        self.failure = written.err();
    }
}

struct OpenWindow {
    native: NativeWindow,
    /// That of the pictures which F2 saves.
    scale: usize,
    preferences: Preferences,
    keyboard: Keyboard,
    mouse: Mouse,
    /// F2 is waiting for the keys that came before it.
    wants_picture: bool,
    monitor: Monitor,
    canvas: Canvas,
    title: String,
    news: Option<Phrase>,
    recorder: Option<Recorder>,
    speaker: Speaker,
}

impl OpenWindow {
    fn open(scale: Option<usize>, mut preferences: Preferences) -> Result<Self> {
        let keyboard = Keyboard::default();
        let size = |desktop| preferences.first_size(scale, desktop);
        let mut native = NativeWindow::open(size, keyboard.clone()).map_err(no_window)?;
        let canvas = Canvas::new(native.size());
        preferences.note_opening(canvas.size());
        Ok(Self {
            canvas,
            native,
            scale: scale.unwrap_or(USUAL_SCALE),
            preferences,
            keyboard,
            mouse: Mouse::default(),
            wants_picture: false,
            monitor: Monitor::default(),
            title: String::new(),
            news: None,
            recorder: None,
            speaker: signals::put_off(Speaker::open),
        })
    }

    fn play(&mut self, driver: &mut Driver<&mut Machine>, disk: &DiskThread) -> Result<()> {
        // As a key, so that a recording has it.
        if self.preferences.is_muted() && !driver.machine().is_muted() {
            driver.send(Key::Mute);
        }
        let mut then = Instant::now();
        while self.native.minifb().is_open() && !driver.machine().is_halted() {
            let now = Instant::now();
            if now - then >= driver.until_next_tick() {
                // No sooner, so that a failed save is either told to the program or left to report.
                self.take_reports(driver, disk);
            }
            self.native.poll();
            self.take_input(driver, disk);
            self.advance(driver, now - then, disk);
            then = now;

            self.retitle(driver);
            self.present(driver.machine())?;
            let is_closing = !self.native.minifb().is_open() || driver.machine().is_halted();
            self.remember_size(is_closing, disk);
            std::thread::sleep(driver.until_next_tick().saturating_sub(now.elapsed()));
        }
        Ok(())
    }

    fn take_reports(&mut self, driver: &mut Driver<&mut Machine>, disk: &DiskThread) {
        for report in disk.reports() {
            match (report, &mut self.recorder) {
                (Report::Answer(answer, _), _) => driver.answer(answer),
                (Report::Warning(warning), _) => self.news = Some(warning.into()),
                (Report::Picture(Ok(name)), _) => {
                    self.news = Some(Text("window.picture-saved").with(name))
                }
                (Report::Picture(Err(error)), _) => {
                    self.news = Some(Text("window.picture-failed").with(error.to_string()))
                }
                (Report::Recording(written), Some(recorder)) => recorder.was_renewed(written),
                (Report::Recording(_), None) => {}
            }
        }
    }

    fn take_input(&mut self, driver: &mut Driver<&mut Machine>, disk: &DiskThread) {
        if self.wants_picture && !driver.has_input() {
            disk.send(Job::Picture(driver.machine().frame().into(), self.scale));
            self.wants_picture = false;
        }
        while !self.wants_picture {
            match self.keyboard.next_action() {
                Some(Action::Input(input)) => driver.send(input),
                Some(Action::Mouse(gesture)) => {
                    let layout = self.canvas.layout();
                    self.mouse
                        .follow(gesture, layout, |input| driver.send(input));
                }
                Some(Action::FullScreen) => self.native.toggle_full_screen(),
                Some(Action::Picture) => self.wants_picture = true,
                None => break,
            }
        }
    }

    fn advance(&mut self, driver: &mut Driver<&mut Machine>, elapsed: Duration, disk: &DiskThread) {
        let machine = driver.machine();
        let was_muted = machine.is_muted();
        let is_eventful = driver.has_input() || machine.is_busy() || machine.awaits_answer();
        driver.advance(elapsed, |machine| self.speaker.play(machine.samples()));
        if driver.machine().is_muted() != was_muted {
            self.news = Some(self.speaker.news(!was_muted).into());
            if let Some(request) = self.preferences.set_muted(!was_muted) {
                disk.send(Job::Request(request));
            }
        }
        while let Some(request) = driver.take_request() {
            disk.send(Job::Request(request));
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.is_stale |= is_eventful;
            recorder.renew_if_due(driver, disk);
        }
    }

    fn retitle(&mut self, driver: &Driver<&mut Machine>) {
        let trouble = match self.recorder.as_ref().and_then(|it| it.failure.as_ref()) {
            Some(failure) => Some(Text("window.recording-failed").with(failure.to_string())),
            None if driver.is_recording_full() => Some(Text("window.recording-full").into()),
            None => None,
        };
        let title = title::title(driver.machine(), trouble.as_ref().or(self.news.as_ref()));
        if title != self.title {
            self.native.minifb().set_title(&title);
            self.title = title;
        }
    }

    fn present(&mut self, machine: &Machine) -> Result<()> {
        let is_new = self.monitor.refresh(machine);
        let (before, size) = (self.canvas.size(), self.native.size());
        self.canvas.paint(size, &self.monitor.frame, is_new);
        if self.canvas.size() != before {
            self.preferences.note_resize();
        }
        self.native.show(&self.canvas)
    }

    fn remember_size(&mut self, is_closing: bool, disk: &DiskThread) {
        if self.preferences.take_resize(is_closing)
            && !self.native.is_stretched()
            && let Some(request) = self.preferences.set_size(self.canvas.size())
        {
            disk.send(Job::Request(request));
        }
    }
}

fn no_window(cause: impl Display) -> Error {
    Error::new(format!(
        "cannot open a window ({cause}). Is there a display? `xagua snap` runs the same programs without one"
    ))
}
