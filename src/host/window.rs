//! The desktop window, which turns the time of day into ticks.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::camcorder::Camcorder;
use super::canvas::Canvas;
use super::desktop::{Desktop, NativeWindow};
use super::disk;
use super::disk_thread::{DiskThread, Job, Report};
use super::full_screen::FullScreen;
use super::keyboard::{Action, Keyboard};
use super::mouse::Mouse;
use super::preferences::{Preferences, USUAL_SCALE, remember};
use super::recorder::Recorder;
use super::speaker::Speaker;
use super::{Driver, Memory, Monitor, Television, signals, title};
use crate::format::checked_scale;
use crate::input::Key;
use crate::machine::Machine;
use crate::words::{Phrase, Text};
use crate::{Error, Result};

/// A desktop window to run a [`Machine`] in. F2 saves a picture, F3 turns the sound off or on, F4
/// the look of a [`Television`], F9 starts and stops a film, and F11 fills the screen.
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
    is_full_screen: bool,
    is_locked: bool,
}

impl Window {
    /// A window of the size that is remembered, or else of about 960x720, fitted to the desktop.
    pub fn new() -> Self {
        Self {
            scale: None,
            record: None,
            memory: None,
            is_full_screen: false,
            is_locked: false,
        }
    }

    /// Opens at 320x240 times this, 1 to 12, whatever is remembered. It can be resized afterwards.
    pub fn scale(self, scale: usize) -> Self {
        let scale = Some(scale);
        Self { scale, ..self }
    }

    /// Writes the run to a file as a key script. A line of the `heading` that is no `seed` step
    /// becomes a comment. The file is renewed every second, so it outlives even a killed process;
    /// if that fails, the title bar says so at once. F8 adds a `check`, and saves its golden.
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

    /// Opens on the whole screen, hides the pointer while it is still, and keeps the display awake.
    pub fn full_screen(self) -> Self {
        Self {
            is_full_screen: true,
            ..self
        }
    }

    /// For a show: no key writes a file, reads the clipboard or leaves the full screen, and
    /// nothing new is remembered.
    #[cfg(feature = "cli")]
    pub(crate) fn lock(self) -> Self {
        Self {
            is_locked: true,
            ..self
        }
    }

    /// Runs the machine at 50 ticks a second, until it halts or the window is closed, and then
    /// waits for its last files to be written. If closing would lose work, the window comes back
    /// with the program's question.
    ///
    /// # Errors
    ///
    /// If there is no display, the recording cannot be written, or a save fails too late for the
    /// program to hear of it.
    pub fn run(self, machine: &mut Machine) -> Result<()> {
        if let Some(memory) = &self.memory {
            memory.restore(machine);
        }
        let mut open = OpenWindow::open(&self, Preferences::of(machine))?;
        let mut driver = Driver::new(machine);
        if let Some((path, heading)) = &self.record {
            driver = driver.record(heading);
            // A pipe cannot take back a script, so it gets only the last.
            if !disk::only_grows(path) {
                write_recording(path, &driver)?;
                open.recorder = Some(Recorder::new(path));
            }
        }
        if self.memory.is_none() {
            driver.set_forgetful(true);
        }
        let disk = DiskThread::start(self.memory.filter(|_| !self.is_locked))?;
        let played = signals::put_off(|| open.play_until_off(&mut driver, &disk));
        let camcorder = std::mem::take(&mut open.camcorder);
        drop(open);
        let saved = signals::put_off(|| disk.finish());
        let recorded = self
            .record
            .map_or(Ok(()), |(path, _)| write_recording(&path, &driver));
        // Last, since the wait may be long enough for an interrupt.
        let filmed = camcorder.finish();
        recorded.and(saved).and(filmed).and(played)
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

struct OpenWindow {
    native: NativeWindow,
    /// That of the pictures which F2 saves.
    scale: usize,
    preferences: Preferences,
    keyboard: Keyboard,
    mouse: Mouse,
    /// F2 or F8, while it waits for the keys that came before it.
    waiting: Option<Action>,
    monitor: Monitor,
    canvas: Canvas,
    title: String,
    news: Option<Phrase>,
    recorder: Option<Recorder>,
    speaker: Speaker,
    camcorder: Camcorder,
    full_screen: Option<FullScreen>,
    is_locked: bool,
}

impl OpenWindow {
    fn open(window: &Window, mut preferences: Preferences) -> Result<Self> {
        let scale = window.scale.map(checked_scale).transpose()?;
        let keyboard = Keyboard::default();
        // With no window manager, the size alone has to fill the screen.
        let size = |desktop: Option<_>| {
            let whole = desktop.filter(|_| window.is_full_screen);
            whole.unwrap_or_else(|| preferences.first_size(scale, desktop))
        };
        let mut native = NativeWindow::open(size, keyboard.clone()).map_err(no_window)?;
        if window.is_full_screen {
            native.toggle_full_screen();
        }
        let canvas = Canvas::new(native.size());
        preferences.note_opening(canvas.size());
        Ok(Self {
            canvas,
            native,
            scale: scale.unwrap_or(USUAL_SCALE),
            preferences,
            keyboard,
            mouse: Mouse::default(),
            waiting: None,
            monitor: Monitor::default(),
            title: String::new(),
            news: None,
            recorder: None,
            speaker: signals::put_off(Speaker::open),
            camcorder: Camcorder::default(),
            full_screen: window.is_full_screen.then(FullScreen::default),
            is_locked: window.is_locked,
        })
    }

    fn play_until_off(
        &mut self,
        driver: &mut Driver<&mut Machine>,
        disk: &DiskThread,
    ) -> Result<()> {
        // As a key, so that a recording has it.
        if self.preferences.is_muted() && !driver.machine().is_muted() {
            driver.send(Key::Mute);
        }
        loop {
            let played = self.play(driver, disk);
            switch_off(driver, disk);
            if played.is_err() || driver.machine().is_halted() {
                return played;
            }
            // minifb cannot refuse to close, so the question gets a new window.
            let size = self.canvas.size();
            self.native = NativeWindow::open(|_| size, self.keyboard.clone()).map_err(no_window)?;
            (self.canvas, self.monitor) = (Canvas::new(self.native.size()), Monitor::default());
            self.title.clear();
        }
    }

    fn play(&mut self, driver: &mut Driver<&mut Machine>, disk: &DiskThread) -> Result<()> {
        let mut then = Instant::now();
        while self.native.minifb().is_open() && !driver.machine().is_halted() {
            let now = Instant::now();
            if now - then >= driver.until_next_tick() {
                // No sooner, so that a failed save is either told to the program or left to report.
                self.take_reports(driver, disk);
            }
            self.native.poll();
            self.take_input(driver, disk);
            if let Some(full_screen) = &mut self.full_screen {
                full_screen.tend(&mut self.native);
            }
            self.advance(driver, now - then, disk);
            then = now;

            self.retitle(driver);
            if driver.machine().ticks() > 0 {
                self.present(driver.machine())?;
            }
            let is_closing = !self.native.minifb().is_open() || driver.machine().is_halted();
            self.remember_size(is_closing, disk);
            std::thread::sleep(driver.until_next_tick().saturating_sub(now.elapsed()));
        }
        Ok(())
    }

    fn take_reports(&mut self, driver: &mut Driver<&mut Machine>, disk: &DiskThread) {
        if let Some(outcome) = self.camcorder.take_outcome() {
            self.news = Some(match outcome {
                Ok(name) => Text("window.picture-saved").with(name),
                Err(error) => Text("window.film-failed").with(error.to_string()),
            });
        }
        for report in disk.reports() {
            match (report, &mut self.recorder) {
                (Report::Answer(answer, _), _) => driver.answer(answer),
                (Report::Warning(warning), _) => self.news = Some(warning.into()),
                (Report::Forgetful(is_forgetful), _) => driver.set_forgetful(is_forgetful),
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
        match self.waiting.take_if(|_| !driver.has_input()) {
            Some(Action::Check) => self.news = Some(self.add_check(driver)),
            Some(_) => disk.send(Job::Picture(
                driver.machine().photograph().into(),
                self.scale,
            )),
            None => {}
        }
        while self.waiting.is_none() {
            match self.keyboard.next_action() {
                Some(Action::Input(input)) => driver.send(input),
                Some(Action::Mouse(gesture)) => {
                    self.full_screen
                        .iter_mut()
                        .for_each(|it| it.follow(gesture));
                    let layout = self.canvas.layout();
                    self.mouse
                        .follow(gesture, layout, |input| driver.send(input));
                }
                Some(Action::Television) => {
                    let is_on = Television::is_chosen(driver.machine());
                    let value = if is_on { "off" } else { "on" };
                    driver.machine_mut().set_remembered(Television::KEY, value);
                    disk.send(Job::Request(remember(Television::KEY, value)));
                }
                Some(_) if self.is_locked => {}
                Some(Action::Film) => {
                    self.news = Some(match self.camcorder.start_or_stop(driver.machine()) {
                        Ok(()) => Text("window.film-saving").into(),
                        Err(error) => Text("window.film-failed").with(error.to_string()),
                    });
                }
                Some(Action::Paste) => {
                    let text = arboard::Clipboard::new().and_then(|mut it| it.get_text());
                    text.iter().for_each(|text| driver.paste(text));
                }
                Some(Action::FullScreen) => self.native.toggle_full_screen(),
                still @ Some(Action::Picture | Action::Check) => self.waiting = still,
                None => break,
            }
        }
    }

    fn add_check(&mut self, driver: &mut Driver<&mut Machine>) -> Phrase {
        match self.recorder.as_mut().map(|it| it.add_check(driver)) {
            Some(Ok(name)) => Text("window.check-added").with(name),
            Some(Err(error)) => Text("window.picture-failed").with(error.to_string()),
            None => Text("window.check-needs-record").into(),
        }
    }

    fn advance(&mut self, driver: &mut Driver<&mut Machine>, elapsed: Duration, disk: &DiskThread) {
        let machine = driver.machine();
        let was_muted = machine.is_muted();
        let is_eventful = driver.has_input() || machine.is_busy() || machine.awaits_answer();
        driver.advance(elapsed, |machine| {
            self.speaker.play(machine.samples());
            self.camcorder.tick(machine);
        });
        if driver.machine().is_muted() != was_muted {
            self.news = Some(self.speaker.news(!was_muted).into());
            if let Some(request) = self.preferences.set_muted(!was_muted) {
                disk.send(Job::Request(request));
            }
        }
        pass_requests(driver, disk);
        if let Some(recorder) = &mut self.recorder {
            recorder.is_stale |= is_eventful;
            recorder.renew_if_due(driver, disk);
        }
    }

    fn retitle(&mut self, driver: &Driver<&mut Machine>) {
        let trouble = match self.recorder.as_ref().and_then(|it| it.failure.as_ref()) {
            Some(failure) => Some(Text("window.recording-failed").with(failure.to_string())),
            None if driver.is_recording_full() => Some(Text("window.recording-full").into()),
            None => (self.camcorder.is_filming()).then(|| Text("window.filming").into()),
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
        let is_television = Television::is_chosen(machine);
        self.canvas
            .paint(size, is_television, &self.monitor.frame, is_new);
        if self.canvas.size() != before {
            self.preferences.note_resize();
        }
        self.native.show(&self.canvas)
    }

    fn remember_size(&mut self, is_closing: bool, disk: &DiskThread) {
        if self.preferences.take_resize(is_closing)
            && self.full_screen.is_none()
            && !self.native.is_stretched()
            && let Some(request) = self.preferences.set_size(self.canvas.size())
        {
            disk.send(Job::Request(request));
        }
    }
}

fn pass_requests(driver: &mut Driver<&mut Machine>, disk: &DiskThread) {
    while let Some(request) = driver.take_request() {
        disk.send(Job::Request(request));
    }
}

/// Halts the machine once its work is on the disk, unless a program has to ask about that.
fn switch_off(driver: &mut Driver<&mut Machine>, disk: &DiskThread) {
    if driver.machine().is_halted() {
        return;
    }
    while driver.has_input() {
        driver.tick();
    }
    driver.keep_work();
    pass_requests(driver, disk);
    if !disk.flush() {
        driver.set_forgetful(true);
    }
    driver.tick_with(Some(Key::Off.into()));
    pass_requests(driver, disk);
}

fn no_window(cause: impl Display) -> Error {
    Error::new(format!(
        "cannot open a window ({cause}). Is there a display? `xagua snap` runs the same programs without one"
    ))
}
