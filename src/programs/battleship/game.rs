//! One sitting: the screens of a game in order, the hand-over between players, and leaving.

use super::duel::Duel;
use super::game_screen::{GameScreen, Outcome};
use super::gesture::{Gesture, Mouse};
use super::hand_over::HandOver;
use super::house_rules;
use super::kept::{self, Front, KeptGame, Tally};
use super::mode::Mode;
use super::names::{self, JOHNNY, ROY};
use super::placing::Placing;
use super::solo::Solo;
use crate::battleship::{Fleet, Replay, Rules};
use crate::input::Event;
use crate::machine::{Context, Program};
use crate::rng::Rng;
use crate::screen::Screen;
use crate::ui::{self, Confirm, Flow, Phrase, Text};

pub(super) struct Game {
    mode: Mode,
    rules: Rules,
    /// As it stood when this game began.
    tally: Tally,
    /// Whether the memory holds this game, and not an earlier one.
    is_kept: bool,
    /// What whoever faces the computer is called.
    lone_name: Phrase,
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
    /// A first game, under the rules that were chosen in the lobby.
    pub(super) fn new(mode: Mode, seed: u64, cx: &Context) -> Self {
        Self::start(mode, house_rules::chosen(cx), Tally::default(), seed, cx)
    }

    fn start(mode: Mode, rules: Rules, tally: Tally, seed: u64, cx: &Context) -> Self {
        let names = match mode {
            Mode::Pair => names::of_pair(cx),
            _ => [JOHNNY, ROY].map(String::from),
        };
        let mut rng = Rng::new(seed);
        let current: Box<dyn GameScreen> = match mode {
            Mode::Computer(_) => Box::new(Placing::new(
                Text("battleship.placing").into(),
                rules,
                rng.seed(),
            )),
            Mode::Pair | Mode::JohnnyHides => secret_placing(&names[0], &names[1], rules, &mut rng),
            Mode::RoyAlone => Box::new(Solo::against(
                &Fleet::random(rules, &mut rng),
                mode.record(rules),
            )),
        };
        Self {
            mode,
            rules,
            tally,
            is_kept: false,
            lone_name: names::of_lone_player(cx),
            names,
            mouse: Mouse(cx.pointer()),
            rng,
            current,
            waiting_fleet: None,
            hand_over: None,
            leaving: None,
        }
    }

    pub(super) fn resumed(mode: Mode, kept: &KeptGame, seed: u64, cx: &Context) -> Self {
        let mut game = Self::start(mode, kept.rules, kept.tally, seed, cx);
        game.take_up(kept);
        Self {
            is_kept: true,
            ..game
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
            Flow::Done(Outcome::Rematch(tally)) => {
                *self = Self::start(self.mode, self.rules, tally, self.rng.seed(), cx)
            }
            Flow::Back => self.leave(cx),
            Flow::Stay => {}
        }
        self.keep(cx);
    }

    /// Every shot is remembered as it is fired, so the window may be closed at any moment.
    fn keep(&mut self, cx: &mut Context) {
        let game = self.current.kept();
        match &game {
            Some(game) => game.remember(self.mode, cx),
            None if self.is_kept => kept::forget(self.mode, cx),
            None => {}
        }
        self.is_kept = game.is_some();
    }

    /// Goes on to whatever follows the placing of this fleet.
    fn launch(&mut self, fleet: Fleet) {
        let [first, second] = &self.names;
        let fleets = match (self.mode, self.waiting_fleet.take()) {
            (Mode::Computer(_), _) => vec![Fleet::random(self.rules, &mut self.rng), fleet],
            (Mode::Pair, Some(firsts)) => vec![fleet, firsts],
            (Mode::Pair, None) => {
                self.waiting_fleet = Some(fleet);
                self.current = secret_placing(second, first, self.rules, &mut self.rng);
                self.hand_over = Some(HandOver::new(first, second, None));
                return;
            }
            (Mode::RoyAlone | Mode::JohnnyHides, _) => {
                self.hand_over = Some(HandOver::new(first, second, None));
                vec![fleet]
            }
        };
        let front = |fleet| Front {
            fleet,
            shots: Vec::new(),
        };
        self.take_up(&KeptGame {
            rules: self.rules,
            tally: self.tally,
            turn: 0,
            has_shown_odds: false,
            fronts: fleets.into_iter().map(front).collect(),
        });
    }

    /// Starts the firing, at the first shot or at any later one.
    fn take_up(&mut self, game: &KeptGame) {
        self.current = match self.mode {
            Mode::Computer(level) => Box::new(Duel::with_computer(
                game,
                self.lone_name.clone(),
                level,
                self.rng.seed(),
            )),
            Mode::Pair => {
                let (from, to) = (&self.names[1 - game.turn], &self.names[game.turn]);
                self.hand_over = Some(HandOver::new(from, to, None));
                Box::new(Duel::of_pair(game, &self.names))
            }
            Mode::RoyAlone | Mode::JohnnyHides => {
                Box::new(Solo::resumed(game, self.mode.record(game.rules)))
            }
        };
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
        let question = match self.is_kept {
            true => Text("battleship.abandon.kept"),
            false => Text("battleship.abandon"),
        };
        match self.current.is_at_stake() || self.waiting_fleet.is_some() {
            true => self.leaving = Some(Confirm(question.into())),
            false => cx.close(),
        }
    }
}

fn secret_placing(player: &str, other: &str, rules: Rules, rng: &mut Rng) -> Box<dyn GameScreen> {
    /// What the title bar has left for two names.
    const NAMES_COLUMNS: i32 = 9;
    let title = match ui::width(player) + ui::width(other) <= NAMES_COLUMNS {
        true => Text("battleship.placing.secret").with(player).with(other),
        false => Text("battleship.placing.secret.short").with(player),
    };
    Box::new(Placing::new(title, rules, rng.seed()))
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
