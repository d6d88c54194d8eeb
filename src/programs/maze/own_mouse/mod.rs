//! A person's own mouse on the screen, alone or in a race. The mice are programs of the host's
//! device, which is asked for a few steps more than have been shown.

mod plan;
mod track;
mod view;

use self::track::{State, Track};
use super::controls::{Control, Stage, controls};
use crate::input::{Event, Key};
use crate::machine::device::{Order, PORTS};
use crate::machine::{Context, Program};
use crate::maze::Maze;
use crate::screen::Screen;
use crate::shell::{Binding, Keymap, Text};
use crate::sound::effect;

/// Speeds are counted in 64ths of a step a tick, and double from one to the next.
const STEP: u64 = 64;
const USUAL_SPEED: u64 = STEP / 4;
const FLAT_OUT: u64 = 256 * STEP;

#[derive(Clone, Copy)]
enum Action {
    Control(Control),
    Race,
    Log,
    Zoom,
    Reset,
    Leave,
}

const fn keys(stage: Stage) -> [Binding<Action>; 14] {
    let [pause, restart, step, undo, rewind, faster, slower, finish] =
        controls!(stage, Action::Control);
    let is_paused = matches!(stage, Stage::Paused);
    [
        Binding::about(Text("players.mouse.about"), &[]),
        pause,
        restart
            .help(Text("players.restart.help"))
            .in_band_if(!is_paused),
        step,
        undo,
        (Binding::new(&[Key::Char('v')], Text("players.race"), Action::Race))
            .help(Text("players.race.help"))
            .in_band_if(!is_paused),
        Binding::new(&[Key::Char('l')], Text("players.log"), Action::Log)
            .help(Text("players.log.help")),
        Binding::back(Action::Leave),
        faster,
        slower,
        finish,
        rewind,
        Binding::menu(&[Key::Char('z')], Text("players.zoom.help"), Action::Zoom),
        Binding::menu(&[Key::Char('x')], Text("players.reset.help"), Action::Reset),
    ]
}

pub(crate) struct OwnMouse {
    maze: Maze,
    /// Of the device's programs. The first is always on the screen, and may race any other.
    names: Vec<String>,
    /// One for each port in use.
    tracks: Vec<Track>,
    has_started: bool,
    /// How many steps the screen shows, and how many it should.
    shown: u64,
    wanted: u64,
    speed: u64,
    /// Towards the next step.
    owed: u64,
    is_paused: bool,
    is_finishing: bool,
    zoom: usize,
}

impl OwnMouse {
    /// In a race, the second program runs too.
    pub(crate) fn new(maze: Maze, names: Vec<String>, is_race: bool) -> Self {
        Self {
            tracks: (0..=usize::from(is_race))
                .map(|it| Track::new(it, &maze))
                .collect(),
            names,
            has_started: false,
            shown: 0,
            wanted: 0,
            speed: USUAL_SPEED,
            owed: 0,
            is_paused: false,
            is_finishing: false,
            zoom: plan::fitting_zoom(&maze),
            maze,
        }
    }

    fn restart(&mut self, rival: Option<usize>, cx: &mut Context) {
        let players = [0].into_iter().chain(rival);
        self.tracks = players.map(|it| Track::new(it, &self.maze)).collect();
        for port in 0..PORTS {
            let order = self
                .tracks
                .get(port)
                .map_or(Order::Stop, |it| Order::Start(it.player));
            cx.wire.order(port, order);
        }
        (self.shown, self.wanted, self.owed) = (0, 0, 0);
        (self.has_started, self.is_finishing) = (true, false);
    }

    fn rival(&self) -> Option<usize> {
        self.tracks.get(1).map(|it| it.player)
    }

    /// The last step that can be shown. A race waits for its slower program.
    fn last_step(&self) -> u64 {
        let steps = |it: &Track| it.steps;
        let alive = self
            .tracks
            .iter()
            .filter(|it| it.is_alive())
            .map(steps)
            .min();
        alive.or(self.tracks.iter().map(steps).max()).unwrap_or(0)
    }

    fn is_over(&self) -> bool {
        !self.tracks.iter().any(Track::is_alive) && self.shown >= self.last_step()
    }

    fn keymap(&self) -> Keymap<Action> {
        Keymap(match (self.is_over(), self.is_paused) {
            (true, _) => &const { keys(Stage::Over) },
            (false, true) => &const { keys(Stage::Paused) },
            (false, false) => &const { keys(Stage::Running) },
        })
    }

    fn control(&mut self, control: Control, cx: &mut Context) {
        match control {
            Control::Pause if self.is_paused => self.is_paused = false,
            Control::Pause => self.pause_at(self.shown),
            Control::Step => self.pause_at(self.shown + 1),
            Control::Undo => self.pause_at(self.shown.saturating_sub(1)),
            Control::Rewind => self.pause_at(0),
            Control::Faster => self.speed = (self.speed * 2).min(FLAT_OUT),
            Control::Slower => (self.speed, self.is_finishing) = ((self.speed / 2).max(2), false),
            Control::Finish => (self.is_finishing, self.is_paused) = (true, false),
            Control::Restart => self.restart(self.rival(), cx),
        }
    }

    fn pause_at(&mut self, step: u64) {
        (self.wanted, self.is_paused, self.is_finishing) = (step, true, false);
    }

    fn pace(&self) -> u64 {
        if self.is_finishing {
            FLAT_OUT
        } else {
            self.speed
        }
    }

    fn open_log(&self, track: &Track, cx: &mut Context) {
        track.seen.log.open(&self.names[track.player], cx);
    }

    fn arrivals(&self) -> usize {
        self.tracks
            .iter()
            .filter_map(|it| it.seen.arrived_at)
            .count()
    }
}

impl Program for OwnMouse {
    fn event(&mut self, event: Event, cx: &mut Context) {
        let Some(action) = self.keymap().action(event, cx) else {
            return;
        };
        match action {
            Action::Control(control) => self.control(control, cx),
            Action::Race => {
                let next = self.rival().map_or(1, |it| it + 1);
                self.restart((next < self.names.len()).then_some(next), cx);
            }
            Action::Log => {
                let failed = self.tracks.iter().find(|it| it.state == State::Failed);
                self.open_log(failed.unwrap_or(&self.tracks[0]), cx);
            }
            Action::Zoom => self.zoom = (self.zoom + plan::ZOOMS.len() - 1) % plan::ZOOMS.len(),
            Action::Reset => self.tracks[0].press_reset(0, cx),
            Action::Leave => {
                (0..PORTS).for_each(|port| cx.wire.order(port, Order::Stop));
                cx.close();
            }
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if !self.has_started {
            self.restart(self.rival(), cx);
        }
        for (port, report) in cx.wire.take_reports() {
            self.tracks
                .get_mut(port)
                .into_iter()
                .for_each(|it| it.hear(report.clone()));
        }
        if !self.is_paused {
            self.owed += self.pace();
            self.wanted = self.wanted.max(self.shown + self.owed / STEP);
            self.owed %= STEP;
        }
        let arrivals = self.arrivals();
        self.shown = self.wanted.min(self.last_step().max(self.shown));
        // One step more brings what the mouse senses and draws before it.
        let ahead = self.wanted + 1 + self.pace() / STEP;
        for (port, track) in self.tracks.iter_mut().enumerate() {
            track.play_to(self.shown, &self.maze);
            track.ask(port, ahead, cx);
        }
        if self.is_over() {
            self.wanted = self.shown;
        }
        if self.arrivals() > arrivals {
            cx.play(effect::FANFARE);
        }
    }

    fn is_busy(&self) -> bool {
        let is_behind = self.shown != self.wanted || self.last_step() <= self.shown;
        !self.is_over() && (!self.is_paused || is_behind)
    }

    fn draw(&self, screen: &mut Screen) {
        self.show(screen);
        self.keymap().draw(screen);
    }
}
