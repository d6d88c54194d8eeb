//! The night run. Its rules are in [`crate::maze::run`].

mod gauges;
mod records;
mod scene;
mod steering;

use self::records::Feat;
pub(super) use self::records::Records;
use self::steering::Steering;
use crate::input::{Event, Key};
use crate::machine::{Context, Program};
use crate::maze::Heading;
use crate::maze::run::{Happening, Phase, Run, SECOND};
use crate::rng::Rng;
use crate::screen::{Pad, Screen};
use crate::shell::{Binding, Flow, Keymap, Prompt, Question, Text, theme};
use crate::sound::Note::{Noise, Tone};
use crate::sound::{Effect, effect};

/// How long the end of a maze stays on the screen.
const CURTAIN_TICKS: u32 = 65;
const NIBBLE: Effect = &[(Tone(1319), 2), (Tone(1760), 3)];
const FLARE: Effect = &[(Noise(9000), 8), (Noise(5000), 8), (Noise(2500), 6)];
const MIAOW: Effect = &[
    (Tone(620), 3),
    (Tone(780), 3),
    (Tone(900), 6),
    (Tone(760), 4),
    (Tone(600), 6),
];
const TOCK: Effect = &[(Tone(1000), 2)];

#[derive(Clone, Copy)]
enum Action {
    Go(Heading),
    Flare,
    Pause,
    Break,
    End,
}

#[derive(Clone, Copy)]
enum Choice {
    Again,
    Sign,
    Leave,
}

const KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("night.about"), &[]).needing(Pad::Joystick),
    Binding::each("←↑↓→", Text("night.go"), |key| {
        steering::heading(key).map(Action::Go)
    })
    .help(Text("night.go.help")),
    Binding::new(&[Key::Char(' ')], Text("night.flare"), Action::Flare)
        .help(Text("night.flare.help")),
    Binding::new(&[Key::Escape], Text("night.end"), Action::End).help(Text("night.end.help")),
    Binding::new(&[Key::Char('p')], Text("maze.pause"), Action::Pause)
        .help(Text("maze.pause.help")),
    Binding::new(&[Key::Enter], Text("night.break.help"), Action::Break).unlisted(),
    Binding::mouse(Text("mouse.click"), Text("night.click")),
]);

/// No key of the game itself is among them, so that a late press does not sweep the table away.
const ENDING_KEYS: Keymap<Choice> = Keymap(&[
    Binding::about(Text("night.best.about"), &[]),
    Binding::new(
        &[Key::Enter, Key::Char('r')],
        Text("night.again"),
        Choice::Again,
    ),
    Binding::back(Choice::Leave),
]);
const PLACED_KEYS: Keymap<Choice> = Keymap(&[
    ENDING_KEYS.0[0],
    ENDING_KEYS.0[1],
    Binding::new(&[Key::Char('n')], Text("night.sign"), Choice::Sign),
    ENDING_KEYS.0[2],
]);

enum Stage {
    Playing,
    Paused,
    /// Whether to end the run. The arrows all run, so they cannot reach the buttons.
    Asking(Question<()>),
    /// A maze has ended, and is shown for so many ticks more.
    Curtain(u32),
    Ended,
    Signing(Prompt),
}

pub(super) struct NightRun {
    run: Run,
    stage: Stage,
    steering: Steering,
    records: Records,
    has_started: bool,
    rng: Rng,
}

impl NightRun {
    pub(super) fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        Self {
            run: Run::new(rng.seed()),
            stage: Stage::Playing,
            steering: Steering::default(),
            records: Records::default(),
            has_started: false,
            rng,
        }
    }

    /// The memory and the keys are out of reach until the first event or tick.
    fn start(&mut self, cx: &Context) {
        if !std::mem::replace(&mut self.has_started, true) {
            self.steering.update(cx);
            self.steering.wait_for_a_press();
            self.records = Records::recall(self.rng.clone().seed(), cx);
        }
    }

    fn play(&mut self, event: Event, cx: &mut Context) {
        let click = || match event {
            Event::Click(cell) => Heading::of(scene::towards(cell.corner().offset(4, 4))?),
            _ => None,
        };
        let is_running = self.run.phase() == Phase::Running;
        match (
            KEYS.action(event, cx).or(click().map(Action::Go)),
            &self.stage,
        ) {
            (Some(Action::End), _) => self.end(cx),
            (_, Stage::Curtain(_)) => {}
            (Some(Action::Break), _) => {
                let go_on = ('p', Text("night.break.go-on"), None);
                let end = ('x', Text("night.break.end"), Some(()));
                self.stage = Stage::Asking(Question::new(Text("maze.paused"), [go_on, end]));
            }
            (Some(Action::Go(heading)), _) if !self.steering.is_held(heading) => {
                self.run.tap(heading);
                self.stage = Stage::Playing;
            }
            (Some(Action::Flare | Action::Pause), Stage::Paused) => self.stage = Stage::Playing,
            (Some(Action::Flare), _) if self.run.flare() => cx.play(FLARE),
            (Some(Action::Pause), _) if is_running => self.stage = Stage::Paused,
            // Whoever comes back from the help is not yet ready for a cat.
            (None, _) if is_running && cx.is_opening() => {
                self.stage = Stage::Paused;
            }
            _ => {}
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        let (score, maze) = (self.run.score(), self.run.level().number);
        self.records.enter(Feat { score, maze }, cx);
    }

    fn end(&mut self, cx: &mut Context) {
        self.enter(cx);
        self.stage = Stage::Ended;
    }

    fn ending_keys(&self) -> &'static Keymap<Choice> {
        match self.records.place() {
            Some(_) => &PLACED_KEYS,
            None => &ENDING_KEYS,
        }
    }

    fn run_on(&mut self, cx: &mut Context) {
        match self.run.tick(self.steering.wishes()) {
            Some(Happening::Crumb) => cx.play(NIBBLE),
            Some(Happening::CatWoke) => cx.play(MIAOW),
            Some(Happening::Ended) => {
                cx.play(effect::finale(matches!(self.run.phase(), Phase::Won(_))));
                self.enter(cx);
                self.stage = Stage::Curtain(CURTAIN_TICKS);
            }
            None => {
                let is_late = self.run.seconds_left() <= gauges::LAST_SECONDS;
                if is_late && self.run.ticks_left().is_multiple_of(SECOND) {
                    cx.play(TOCK);
                }
            }
        }
    }
}

impl Program for NightRun {
    fn event(&mut self, event: Event, cx: &mut Context) {
        cx.set_key_click(false);
        self.start(cx);
        match &mut self.stage {
            Stage::Playing | Stage::Paused | Stage::Curtain(_) => self.play(event, cx),
            Stage::Asking(question) => match question.event(event, cx) {
                Flow::Stay => {}
                Flow::Back => self.stage = Stage::Playing,
                Flow::Done(()) => self.end(cx),
            },
            Stage::Ended => match self.ending_keys().action(event, cx) {
                Some(Choice::Again) => *self = Self::new(self.rng.seed()),
                Some(Choice::Sign) => {
                    self.stage = Stage::Signing(Prompt::new(Text("night.your-name"), ""));
                }
                Some(Choice::Leave) => cx.close(),
                None => {}
            },
            Stage::Signing(prompt) => match prompt.event(event, cx) {
                Flow::Stay => {}
                Flow::Back => self.stage = Stage::Ended,
                Flow::Done(name) => {
                    self.records.sign(&name, cx);
                    self.stage = Stage::Ended;
                }
            },
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.start(cx);
        self.steering.update(cx);
        match &mut self.stage {
            Stage::Playing => self.run_on(cx),
            Stage::Curtain(0) if self.run.go_on() => {
                self.steering.wait_for_a_press();
                self.stage = Stage::Playing;
            }
            Stage::Curtain(0) => self.end(cx),
            Stage::Curtain(ticks) => *ticks -= 1,
            Stage::Paused | Stage::Asking(_) | Stage::Ended | Stage::Signing(_) => {}
        }
    }

    fn is_busy(&self) -> bool {
        match self.stage {
            Stage::Playing => self.run.phase() == Phase::Running,
            Stage::Curtain(_) => true,
            Stage::Paused | Stage::Asking(_) | Stage::Ended | Stage::Signing(_) => false,
        }
    }

    fn draw(&self, screen: &mut Screen) {
        if let Stage::Ended | Stage::Signing(_) = self.stage {
            gauges::draw_ending(screen, &self.run, &self.records);
            self.ending_keys().draw(screen);
        } else {
            screen.clear(theme::TEXT);
            scene::draw(screen, &self.run);
            let is_paused = matches!(self.stage, Stage::Paused);
            gauges::draw(screen, &self.run, self.records.to_beat, is_paused);
            KEYS.draw(screen);
        }
        match &self.stage {
            Stage::Asking(question) => question.draw(screen),
            Stage::Signing(prompt) => prompt.draw(screen),
            _ => {}
        }
    }
}
