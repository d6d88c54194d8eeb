//! One sitting: the screens of a game in order, the hand-over between players, and leaving.

use super::duel::Duel;
use super::game_screen::{GameScreen, Outcome};
use super::gesture::{Gesture, Mouse};
use super::hand_over::HandOver;
use super::names::{self, JOHNNY, ROY};
use super::placing::Placing;
use super::records::Record;
use super::solo::Solo;
use crate::battleship::{Fleet, Level, Replay};
use crate::input::Event;
use crate::machine::{Context, Program};
use crate::rng::Rng;
use crate::screen::Screen;
use crate::ui::{self, Confirm, Flow, Text};

/// Who plays, and how.
#[derive(Clone, Copy)]
pub(super) enum Mode {
    /// A duel with the computer.
    Computer(Level),
    /// A duel between two players.
    Pair,
    /// Roy fires at a fleet that the computer hides.
    RoyAlone,
    /// Roy fires at a fleet that Johnny hides.
    JohnnyHides,
}

impl Mode {
    pub(super) fn record(self) -> Option<Record> {
        match self {
            Self::Computer(level) => Some(Record::Duel(level)),
            Self::RoyAlone => Some(Record::RoyAlone),
            Self::Pair | Self::JohnnyHides => None,
        }
    }
}

pub(super) struct Game {
    mode: Mode,
    /// Who places first, and who second.
    names: [String; 2],
    mouse: Mouse,
    rng: Rng,
    current: Box<dyn GameScreen>,
    /// The first player's fleet, while the second places.
    waiting_fleet: Option<Fleet>,
    hand_over: Option<HandOver>,
    leaving: Option<Confirm>,
}

impl Game {
    pub(super) fn new(mode: Mode, seed: u64, cx: &Context) -> Self {
        let names = match mode {
            Mode::Pair => names::of_pair(cx),
            _ => [JOHNNY, ROY].map(String::from),
        };
        let mut rng = Rng::new(seed);
        let current: Box<dyn GameScreen> = match mode {
            Mode::Computer(_) => {
                Box::new(Placing::new(Text("battleship.placing").into(), rng.seed()))
            }
            Mode::Pair | Mode::JohnnyHides => secret_placing(&names[0], &names[1], &mut rng),
            Mode::RoyAlone => Box::new(Solo::against(&Fleet::random(&mut rng), mode.record())),
        };
        Self {
            mode,
            names,
            mouse: Mouse(cx.pointer()),
            rng,
            current,
            waiting_fleet: None,
            hand_over: None,
            leaving: None,
        }
    }

    /// Roy at a sea that came from a file.
    pub(super) fn replaying(replay: Replay, seed: u64) -> Self {
        Self {
            current: Box::new(Solo::replaying(replay)),
            ..Self::new(Mode::RoyAlone, seed, &Context::default())
        }
    }

    fn follow(&mut self, flow: Flow<Outcome>, cx: &mut Context) {
        match flow {
            Flow::Done(Outcome::Placed(fleet)) => self.launch(fleet),
            Flow::Done(Outcome::TurnOver(hand_over)) => self.hand_over = Some(hand_over),
            Flow::Done(Outcome::Rematch) => *self = Self::new(self.mode, self.rng.seed(), cx),
            Flow::Back => self.leave(cx),
            Flow::Stay => {}
        }
    }

    /// Goes on to whatever follows the placing of this fleet.
    fn launch(&mut self, fleet: Fleet) {
        let [first, second] = &self.names;
        let pass = |from, to| Some(HandOver::new(from, to, None));
        match (self.mode, self.waiting_fleet.take()) {
            (Mode::Computer(level), _) => {
                self.current = Box::new(Duel::with_computer(&fleet, level, &mut self.rng));
            }
            (Mode::Pair, None) => {
                self.waiting_fleet = Some(fleet);
                self.current = secret_placing(second, first, &mut self.rng);
                self.hand_over = pass(first, second);
            }
            (Mode::Pair, Some(firsts)) => {
                self.current = Box::new(Duel::of_pair((first, &firsts), (second, &fleet)));
                self.hand_over = pass(second, first);
            }
            (Mode::RoyAlone | Mode::JohnnyHides, _) => {
                self.current = Box::new(Solo::against(&fleet, None));
                self.hand_over = pass(first, second);
            }
        }
    }

    fn is_interrupted(&self) -> bool {
        self.leaving.is_some() || self.hand_over.is_some()
    }

    fn follow_mouse(&mut self, wheel: i32, cx: &Context) {
        let changes = self.mouse.changes(cx.pointer());
        if !self.is_interrupted() {
            let wheel = (wheel != 0).then_some(Gesture::Wheel(wheel));
            changes.chain(wheel).for_each(|it| self.current.gesture(it));
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        match self.current.is_at_stake() || self.waiting_fleet.is_some() {
            true => self.leaving = Some(Confirm(Text("battleship.abandon").into())),
            false => cx.close(),
        }
    }
}

fn secret_placing(player: &str, other: &str, rng: &mut Rng) -> Box<dyn GameScreen> {
    /// What the title bar has left for two names.
    const NAMES_COLUMNS: i32 = 9;
    let title = match ui::width(player) + ui::width(other) <= NAMES_COLUMNS {
        true => Text("battleship.placing.secret").with(player).with(other),
        false => Text("battleship.placing.secret.short").with(player),
    };
    Box::new(Placing::new(title, rng.seed()))
}

impl Program for Game {
    fn event(&mut self, event: Event, cx: &mut Context) {
        // The move that leads to a click must not be seen after it. The wheel waits for the tick.
        self.follow_mouse(0, cx);
        if let Some(question) = &self.leaving {
            match question.event(event, cx) {
                Flow::Done(()) => cx.close(),
                Flow::Back => self.leaving = None,
                Flow::Stay => {}
            }
        } else if let Some(hand_over) = &self.hand_over {
            match hand_over.event(event, cx) {
                Flow::Done(()) => self.hand_over = None,
                Flow::Back => self.leave(cx),
                Flow::Stay => {}
            }
        } else {
            let flow = self.current.event(event, cx);
            self.follow(flow, cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.follow_mouse(cx.pointer().wheel(), cx);
        if self.is_busy() {
            let flow = self.current.tick(cx);
            self.follow(flow, cx);
        }
    }

    fn is_busy(&self) -> bool {
        !self.is_interrupted() && self.current.is_busy()
    }

    fn draw(&self, screen: &mut Screen) {
        match &self.hand_over {
            Some(hand_over) => hand_over.draw(screen),
            None => self.current.draw(screen),
        }
        if let Some(question) = &self.leaving {
            question.draw(screen);
        }
    }
}
