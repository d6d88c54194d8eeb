//! One sitting: the screens of a game in order, the hand-over between players, and leaving.

use super::duel::Duel;
use super::game_screen::{GameScreen, Outcome};
use super::hand_over::HandOver;
use super::names::{JOHNNY, ROY};
use super::placing::Placing;
use super::solo::Solo;
use crate::battleship::{Fleet, Level, Replay};
use crate::input::Event;
use crate::machine::{Context, Program};
use crate::rng::Rng;
use crate::screen::Screen;
use crate::ui::{Confirm, Flow, Text};

/// Who plays, and how.
#[derive(Clone, Copy)]
pub(super) enum Mode {
    /// A duel with the computer.
    Computer(Level),
    /// A duel between Johnny and Roy.
    Pair,
    /// Roy fires at a fleet that the computer hides.
    RoyAlone,
    /// Roy fires at a fleet that Johnny hides.
    JohnnyHides,
}

pub(super) struct Game {
    mode: Mode,
    rng: Rng,
    current: Box<dyn GameScreen>,
    /// Johnny's fleet, while Roy places his own.
    waiting_fleet: Option<Fleet>,
    hand_over: Option<HandOver>,
    leaving: Option<Confirm>,
}

impl Game {
    pub(super) fn new(mode: Mode, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let current: Box<dyn GameScreen> = match mode {
            Mode::Computer(_) => {
                Box::new(Placing::new(Text("battleship.placing").into(), rng.seed()))
            }
            Mode::Pair | Mode::JohnnyHides => secret_placing(JOHNNY, ROY, &mut rng),
            Mode::RoyAlone => Box::new(Solo::against(&Fleet::random(&mut rng))),
        };
        Self {
            mode,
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
            ..Self::new(Mode::RoyAlone, seed)
        }
    }

    fn follow(&mut self, flow: Flow<Outcome>, cx: &mut Context) {
        match flow {
            Flow::Done(Outcome::Placed(fleet)) => self.launch(fleet),
            Flow::Done(Outcome::TurnOver(hand_over)) => self.hand_over = Some(hand_over),
            Flow::Done(Outcome::Rematch) => *self = Self::new(self.mode, self.rng.seed()),
            Flow::Back => self.leave(cx),
            Flow::Stay => {}
        }
    }

    /// Goes on to whatever follows the placing of this fleet.
    fn launch(&mut self, fleet: Fleet) {
        let pass = |from, to| Some(HandOver::new(from, to, None));
        match (self.mode, self.waiting_fleet.take()) {
            (Mode::Computer(level), _) => {
                self.current = Box::new(Duel::with_computer(&fleet, level, &mut self.rng));
            }
            (Mode::Pair, None) => {
                self.waiting_fleet = Some(fleet);
                self.current = secret_placing(ROY, JOHNNY, &mut self.rng);
                self.hand_over = pass(JOHNNY, ROY);
            }
            (Mode::Pair, Some(johnnys)) => {
                self.current = Box::new(Duel::of_pair(&johnnys, &fleet));
                self.hand_over = pass(ROY, JOHNNY);
            }
            (Mode::RoyAlone | Mode::JohnnyHides, _) => {
                self.current = Box::new(Solo::against(&fleet));
                self.hand_over = pass(JOHNNY, ROY);
            }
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
    let title = Text("battleship.placing.secret").with(player).with(other);
    Box::new(Placing::new(title, rng.seed()))
}

impl Program for Game {
    fn event(&mut self, event: Event, cx: &mut Context) {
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
        if self.is_busy() {
            let flow = self.current.tick(cx);
            self.follow(flow, cx);
        }
    }

    fn is_busy(&self) -> bool {
        self.leaving.is_none() && self.hand_over.is_none() && self.current.is_busy()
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
