//! One sitting: the stages of a game in order, the hand-over between players, and leaving.

use super::duel::Duel;
use super::game_screen::{GameScreen, Keys, Outcome};
use super::hand_over::HandOver;
use super::placing::Placing;
use super::solo::Solo;
use crate::battleship::{Fleet, Level, Replay};
use crate::input::{Event, Key};
use crate::machine::{Context, Program};
use crate::rng::Rng;
use crate::screen::Screen;
use crate::ui::hints;
use crate::ui::old::Confirm;

pub(super) const JOHNNY: &str = "Johnny";
pub(super) const ROY: &str = "Roy";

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
    stage: Box<dyn GameScreen>,
    /// Johnny's fleet, while Roy places his own.
    waiting_fleet: Option<Fleet>,
    hand_over: Option<HandOver>,
    leaving: Option<Confirm>,
}

impl Game {
    pub(super) fn new(mode: Mode, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let stage: Box<dyn GameScreen> = match mode {
            Mode::Computer(_) => Box::new(Placing::new("Place your fleet".into(), rng.seed())),
            Mode::Pair | Mode::JohnnyHides => secret_placing(JOHNNY, ROY, &mut rng),
            Mode::RoyAlone => Box::new(Solo::against(&Fleet::random(&mut rng))),
        };
        Self {
            mode,
            rng,
            stage,
            waiting_fleet: None,
            hand_over: None,
            leaving: None,
        }
    }

    /// Roy at a sea that came from a file.
    pub(super) fn replaying(replay: Replay, seed: u64) -> Self {
        Self {
            stage: Box::new(Solo::replaying(replay)),
            ..Self::new(Mode::RoyAlone, seed)
        }
    }

    fn keys(&self) -> Keys {
        match self.hand_over {
            Some(_) => HandOver::KEYS,
            None => self.stage.keys(),
        }
    }

    fn follow(&mut self, outcome: Option<Outcome>) {
        match outcome {
            Some(Outcome::Placed(fleet)) => self.launch(fleet),
            Some(Outcome::HandOver(hand_over)) => self.hand_over = Some(hand_over),
            Some(Outcome::PlayAgain) => *self = Self::new(self.mode, self.rng.seed()),
            None => {}
        }
    }

    /// Goes on to whatever follows the placing of this fleet.
    fn launch(&mut self, fleet: Fleet) {
        let pass = |from, to| {
            Some(HandOver {
                from,
                to,
                shot: None,
            })
        };
        match (self.mode, self.waiting_fleet.take()) {
            (Mode::Computer(level), _) => {
                self.stage = Box::new(Duel::with_computer(&fleet, level, &mut self.rng));
            }
            (Mode::Pair, None) => {
                self.waiting_fleet = Some(fleet);
                self.stage = secret_placing(ROY, JOHNNY, &mut self.rng);
                self.hand_over = pass(JOHNNY, ROY);
            }
            (Mode::Pair, Some(johnnys)) => {
                self.stage = Box::new(Duel::of_pair(&johnnys, &fleet));
                self.hand_over = pass(ROY, JOHNNY);
            }
            (Mode::RoyAlone | Mode::JohnnyHides, _) => {
                self.stage = Box::new(Solo::against(&fleet));
                self.hand_over = pass(JOHNNY, ROY);
            }
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        match self.stage.is_at_stake() || self.waiting_fleet.is_some() {
            true => self.leaving = Some(Confirm("Abandon this game?".to_owned())),
            false => cx.close(),
        }
    }
}

fn secret_placing(player: &str, other: &str, rng: &mut Rng) -> Box<dyn GameScreen> {
    Box::new(Placing::new(
        format!("{player} places. {other}: away!"),
        rng.seed(),
    ))
}

impl Program for Game {
    fn event(&mut self, event: Event, cx: &mut Context) {
        if let Some(question) = &self.leaving {
            match question.answer(event) {
                Some(true) => cx.close(),
                Some(false) => self.leaving = None,
                None => {}
            }
            return;
        }
        match hints::translate(event, self.keys().hints) {
            Event::Key(Key::Escape) => self.leave(cx),
            // Not Space: it fires, and held down it would repeat into the other player's turn.
            Event::Key(Key::Enter) if self.hand_over.is_some() => self.hand_over = None,
            _ if self.hand_over.is_some() => {}
            event => {
                let outcome = self.stage.event(event, cx);
                self.follow(outcome);
            }
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.is_busy() {
            let outcome = self.stage.tick(cx);
            self.follow(outcome);
        }
    }

    fn is_busy(&self) -> bool {
        self.leaving.is_none() && self.hand_over.is_none() && self.stage.is_busy()
    }

    fn draw(&self, screen: &mut Screen) {
        match &self.hand_over {
            Some(hand_over) => hand_over.draw(screen),
            None => self.stage.draw(screen),
        }
        self.keys().draw(screen);
        if let Some(question) = &self.leaving {
            question.draw(screen);
        }
    }
}
