//! The desktop window, which turns the time of day into ticks.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use minifb::{ScaleMode, WindowOptions};

use super::disk::{self, DiskThread, Job, Report};
use super::keyboard::{Action, Keyboard};
use super::layout::Layout;
use super::mouse::Mouse;
use super::{Driver, Memory, Monitor, signals, x11};
use crate::format::checked_scale;
use crate::machine::Machine;
use crate::screen::Frame;
use crate::{Error, Result};

const TITLE: &str = "xagua";
/// How often the recording's file is brought up to date.
const RENEWAL: Duration = Duration::from_secs(1);
/// minifb never repaints by itself, so even a still picture is sent now and then.
const REPAINT: Duration = Duration::from_millis(500);
/// Buttons can only be polled. While a hand is on the mouse we poll often, to see short clicks.
const BUTTON_POLL: Duration = Duration::from_millis(4);

/// A desktop window to run a [`Machine`] in. F2 saves a picture, and F3 turns the sound off or on.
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
    scale: usize,
    /// The file, and its heading.
    record: Option<(PathBuf, String)>,
    memory: Option<Memory>,
}

impl Window {
    /// A window of 960x720.
    pub fn new() -> Self {
        Self {
            scale: 3,
            record: None,
            memory: None,
        }
    }

    /// Opens at 320x240 times this, 1 to 12. It can be resized afterwards.
    pub fn scale(self, scale: usize) -> Self {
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
        let mut open = OpenWindow::open(checked_scale(self.scale)?)?;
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
    window: minifb::Window,
    scale: usize,
    keyboard: Keyboard,
    mouse: Mouse,
    has_focus: bool,
    /// F2 is waiting for the keys that came before it.
    wants_picture: bool,
    monitor: Monitor,
    pixels: Vec<u32>,
    painted: Option<(Layout, Instant)>,
    title: String,
    /// It goes in the title bar, since the screen belongs to the program.
    news: Option<String>,
    recorder: Option<Recorder>,
    #[cfg(feature = "audio")]
    speaker: Option<super::speaker::Speaker>,
}

impl OpenWindow {
    fn open(scale: usize) -> Result<Self> {
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let open = || {
            minifb::Window::new(TITLE, Frame::WIDTH * scale, Frame::HEIGHT * scale, options)
                .map_err(Error::new)
        };
        let mut window = x11::prepare().and_then(|()| open()).map_err(no_window)?;
        let keyboard = Keyboard::default();
        window.set_input_callback(Box::new(keyboard.clone()));
        window.set_target_fps(0);
        Ok(Self {
            window,
            scale,
            keyboard,
            mouse: Mouse::default(),
            has_focus: false,
            wants_picture: false,
            monitor: Monitor::default(),
            pixels: Vec::new(),
            painted: None,
            title: TITLE.to_owned(),
            news: None,
            recorder: None,
            #[cfg(feature = "audio")]
            speaker: signals::put_off(super::speaker::Speaker::open),
        })
    }

    fn play(&mut self, driver: &mut Driver<&mut Machine>, disk: &DiskThread) -> Result<()> {
        self.monitor.refresh(driver.machine());
        let mut then = Instant::now();
        while self.window.is_open() && !driver.machine().is_halted() {
            let now = Instant::now();
            let is_due = now - then >= driver.until_next_tick();
            if is_due {
                // No sooner, so that a failed save is either told to the program or left to report.
                self.take_reports(driver, disk);
            }
            self.take_input(driver, disk);
            self.advance(driver, now - then, disk);
            then = now;

            let changed = is_due && self.monitor.refresh(driver.machine());
            self.retitle(driver);
            self.present(changed)?;
            self.poll();

            let rest = driver.until_next_tick().saturating_sub(now.elapsed());
            let in_hand = self.mouse.is_in_hand();
            std::thread::sleep(if in_hand { rest.min(BUTTON_POLL) } else { rest });
        }
        Ok(())
    }

    fn take_reports(&mut self, driver: &mut Driver<&mut Machine>, disk: &DiskThread) {
        for report in disk.reports() {
            match (report, &mut self.recorder) {
                (Report::Answer(answer, _), _) => driver.answer(answer),
                (Report::News(news), _) => self.news = Some(news),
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
                Some(Action::Picture) => self.wants_picture = true,
                None => break,
            }
        }
    }

    fn advance(&mut self, driver: &mut Driver<&mut Machine>, elapsed: Duration, disk: &DiskThread) {
        let machine = driver.machine();
        let was_muted = machine.is_muted();
        let is_eventful = driver.has_input() || machine.is_busy() || machine.awaits_answer();
        driver.advance(elapsed, |_machine| {
            #[cfg(feature = "audio")]
            if let Some(speaker) = &self.speaker {
                speaker.play(_machine.samples());
            }
        });
        if driver.machine().is_muted() != was_muted {
            self.news = Some(if was_muted { "sound on" } else { "sound off" }.to_owned());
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
        let name = driver.machine().title().unwrap_or(TITLE);
        let failure = self.recorder.as_ref().and_then(|it| it.failure.as_ref());
        let title = match (failure, &self.news) {
            (Some(failure), _) => format!("{name} - {failure}"),
            _ if driver.is_recording_full() => format!("{name} - the recording is full"),
            (None, Some(news)) => format!("{name} - {news}"),
            (None, None) => name.to_owned(),
        };
        if title != self.title {
            self.window.set_title(&title);
            self.title = title;
        }
    }

    /// Takes in the system's events, and sends the picture if the window needs it.
    fn present(&mut self, changed: bool) -> Result<()> {
        let layout = Layout::new(self.window.get_size());
        match self
            .painted
            .filter(|&(painted, _)| painted == layout && !changed)
        {
            Some((_, when)) if when.elapsed() < REPAINT => {
                self.window.update();
                return Ok(());
            }
            Some(_) => {}
            None => layout.enlarge(&self.monitor.frame, &mut self.pixels),
        }
        self.painted = Some((layout, Instant::now()));
        self.window
            .update_with_buffer(&self.pixels, layout.width, layout.height)
            .map_err(Error::new)
    }

    fn poll(&mut self) {
        // Any change will do, since minifb has the focus the wrong way round on macOS.
        if self.window.is_active() != self.has_focus {
            self.has_focus = !self.has_focus;
            self.keyboard.release_all();
        }
        self.mouse
            .poll(&self.window, |input| self.keyboard.send(input));
    }
}

fn no_window(cause: impl Display) -> Error {
    Error::new(format!(
        "cannot open a window ({cause}). Is there a display? `xagua snap` runs the same programs without one"
    ))
}
