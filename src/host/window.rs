//! The desktop window, which turns the time of day into ticks.

use std::fmt::Display;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use minifb::{MouseButton, MouseMode, ScaleMode, WindowOptions};

use super::keyboard::{Input, Keyboard};
use super::layout::Layout;
use super::{Monitor, disk, x11};
use crate::format::{checked_scale, png};
use crate::input::{DiskReply, Event};
use crate::machine::{Machine, Save, TICKS_PER_SECOND};
use crate::screen::Frame;
use crate::script::Recording;
use crate::{Error, Result};

const TITLE: &str = "xagua";
const TICK: Duration = Duration::from_millis(1000 / TICKS_PER_SECOND as u64);
/// After a longer stall the lost time is forgotten, and not raced through.
const MOST_CATCH_UP: Duration = Duration::from_millis(100);
/// minifb never repaints by itself, so even a still picture is sent now and then.
const REPAINT: Duration = Duration::from_millis(500);
/// Buttons can only be polled. While a hand is on the mouse we poll often, to see short clicks.
const BUTTON_POLL: Duration = Duration::from_millis(4);
const HAND_ON_MOUSE: Duration = Duration::from_secs(2);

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
    recorder: Option<Recorder>,
}

impl Window {
    /// A window of 960x720.
    pub fn new() -> Self {
        Self {
            scale: 3,
            recorder: None,
        }
    }

    /// Opens at 320x240 times this, 1 to 12. It can be resized afterwards.
    pub fn scale(self, scale: usize) -> Self {
        Self { scale, ..self }
    }

    /// Writes the run to a file as a key script, under a `heading` of comments or a `seed` step.
    /// The file is renewed every second, so it outlives even a killed process.
    pub fn record(self, path: impl Into<PathBuf>, heading: &str) -> Self {
        let recorder = Some(Recorder {
            path: path.into(),
            heading: heading.to_owned(),
            recording: Recording::default(),
            unsaved: true,
        });
        Self { recorder, ..self }
    }

    /// Runs the machine at 50 ticks a second, until it halts or the window is closed.
    ///
    /// # Errors
    ///
    /// If there is no display, or the recording cannot be written.
    pub fn run(self, machine: &mut Machine) -> Result<()> {
        let mut open = OpenWindow::open(checked_scale(self.scale)?, self.recorder)?;
        open.recorder.as_mut().map_or(Ok(()), Recorder::renew)?;
        let played = open.play(machine);
        open.recorder
            .as_mut()
            .map_or(Ok(()), Recorder::save)
            .and(played)
    }
}

impl Default for Window {
    fn default() -> Self {
        Self::new()
    }
}

#[derive(Debug)]
struct Recorder {
    path: PathBuf,
    heading: String,
    recording: Recording,
    unsaved: bool,
}

impl Recorder {
    fn tick(&mut self, event: Option<Event>, machine: &Machine) {
        self.recording.tick(event);
        self.unsaved |= event.is_some() || machine.is_busy();
        if self.unsaved && machine.ticks().is_multiple_of(TICKS_PER_SECOND.into()) {
            // A failure must not end the game: the last save tries again, and reports it.
            self.unsaved = self.renew().is_err() || machine.is_busy();
        }
    }

    /// A pipe cannot take back a script, so it gets only the last.
    fn renew(&mut self) -> Result<()> {
        match disk::only_grows(&self.path) {
            true => Ok(()),
            false => self.save(),
        }
    }

    fn save(&mut self) -> Result<()> {
        disk::write_file(&self.path, |out| {
            write!(out, "{}\n{}", self.heading, self.recording.script())
        })
    }
}

struct OpenWindow {
    window: minifb::Window,
    scale: usize,
    inputs: Receiver<Input>,
    clicks: Sender<Input>,
    pointer: Pointer,
    monitor: Monitor,
    pixels: Vec<u32>,
    painted: Option<(Layout, Instant)>,
    recorder: Option<Recorder>,
    #[cfg(feature = "audio")]
    speaker: Option<super::speaker::Speaker>,
}

#[derive(Default)]
struct Pointer {
    at: Option<(f32, f32)>,
    down: bool,
    used: Option<Instant>,
}

impl OpenWindow {
    fn open(scale: usize, recorder: Option<Recorder>) -> Result<Self> {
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
        let (clicks, inputs) = mpsc::channel();
        window.set_input_callback(Box::new(Keyboard::new(clicks.clone())));
        window.set_target_fps(0);
        Ok(Self {
            window,
            scale,
            inputs,
            clicks,
            pointer: Pointer::default(),
            monitor: Monitor::default(),
            pixels: Vec::new(),
            painted: None,
            recorder,
            // Its threads must not take a signal that a save has put off.
            #[cfg(feature = "audio")]
            speaker: super::signals::put_off(super::speaker::Speaker::open),
        })
    }

    fn play(&mut self, machine: &mut Machine) -> Result<()> {
        let mut due = Instant::now();
        while self.window.is_open() && !machine.is_halted() {
            let now = Instant::now();
            if now > due + MOST_CATCH_UP {
                due = now;
            }
            let ticking = due <= now;
            while due <= now {
                self.tick(machine);
                due += TICK;
            }
            let changed = ticking && self.monitor.refresh(machine);
            self.present(changed)?;
            self.poll_pointer();

            let in_hand = self
                .pointer
                .used
                .is_some_and(|used| used.elapsed() < HAND_ON_MOUSE);
            let rest = due.saturating_duration_since(Instant::now());
            std::thread::sleep(if in_hand { rest.min(BUTTON_POLL) } else { rest });
        }
        Ok(())
    }

    /// A tick takes one event at most, as in a script; the others wait their turn.
    fn tick(&mut self, machine: &mut Machine) {
        let event = match machine.take_save() {
            Some(save) => Some(Event::Disk(disk::serve(&save))),
            None => match self.inputs.try_recv() {
                Ok(Input::Event(event)) => Some(event),
                Ok(Input::Picture) => {
                    let news = self.save_picture(machine);
                    self.announce(&news);
                    None
                }
                Err(_) => None,
            },
        };
        let was_muted = machine.is_muted();
        machine.tick(event.as_slice());
        if machine.is_muted() != was_muted {
            self.announce(if was_muted { "sound on" } else { "sound off" });
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.tick(event, machine);
        }
        #[cfg(feature = "audio")]
        if let Some(speaker) = &self.speaker {
            speaker.play(machine.samples());
        }
    }

    /// News goes in the title bar, since the screen belongs to the program.
    fn announce(&mut self, news: &str) {
        self.window.set_title(&format!("{TITLE} - {news}"));
    }

    fn save_picture(&self, machine: &Machine) -> String {
        let mut save = Save {
            name: String::new(),
            bytes: Vec::new(),
            overwrite: false,
        };
        let mut reply = match png::write(&mut save.bytes, &machine.frame(), self.scale) {
            Ok(()) => DiskReply::Exists,
            Err(_) => DiskReply::Failed,
        };
        let mut number = 0_u32;
        while reply == DiskReply::Exists {
            number += 1;
            save.name = format!("xagua-{number:03}.png");
            reply = disk::serve(&save);
        }
        match reply {
            DiskReply::Saved => format!("saved {}", save.name),
            _ => format!("cannot save {} in this folder", save.name),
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

    fn poll_pointer(&mut self) {
        let at = self.window.get_unscaled_mouse_pos(MouseMode::Pass);
        let down = self.window.get_mouse_down(MouseButton::Left);
        let cell = at.and_then(|at| Layout::new(self.window.get_size()).cell_at(at));
        if let Some(cell) = cell {
            if down && !self.pointer.down {
                // The receiver is ours, so this cannot fail.
                let _ = self.clicks.send(Input::Event(Event::Click(cell)));
            }
            if down || self.pointer.at.is_some_and(|was| Some(was) != at) {
                self.pointer.used = Some(Instant::now());
            }
        }
        (self.pointer.at, self.pointer.down) = (at, down);
    }
}

fn no_window(cause: impl Display) -> Error {
    Error::new(format!(
        "cannot open a window ({cause}). Is there a display? `xagua snap` runs the same programs without one"
    ))
}
