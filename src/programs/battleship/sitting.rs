//! The screens of one game in order, and the curtain between two players.

use super::duel::Duel;
use super::game_screen::{GameScreen, Outcome};
use super::hand_over::HandOver;
use super::kept::{KeptGame, Standing, Tally};
use super::mode::Mode;
use super::names::{self, JOHNNY, ROY};
use super::placing::Placing;
use super::solo::Solo;
use crate::Result;
use crate::battleship::{Fleet, Rules};
use crate::machine::Context;
use crate::rng::Rng;
use crate::shell::{self, Fingerprint, Phrase, Text, Work};

pub(super) struct Sitting {
    mode: Mode,
    rules: Rules,
    /// As it stood when this game began.
    tally: Tally,
    /// What whoever faces the computer is called.
    lone_name: Phrase,
    /// Who places first, and who second.
    names: [String; 2],
    rng: Rng,
    pub(super) current: Box<dyn GameScreen>,
    /// The first player's fleet, while the second places.
    waiting_fleet: Option<Fleet>,
    pub(super) hand_over: Option<HandOver>,
}

impl Sitting {
    pub(super) fn new(mode: Mode, rules: Rules, tally: Tally, seed: u64, cx: &Context) -> Self {
        let (names, lone_name) = match mode {
            Mode::Pair => (names::of_pair(cx), Phrase::default()),
            Mode::Computer(_) => (Default::default(), names::of_lone_player(cx)),
            _ => ([JOHNNY, ROY].map(String::from), Phrase::default()),
        };
        let mut rng = Rng::new(seed);
        let current: Box<dyn GameScreen> = match mode {
            Mode::RoyAlone => Box::new(Solo::against(
                &Fleet::random(rules, &mut rng),
                mode.record(rules),
            )),
            _ => placing(mode, names.each_ref(), Fleet::new(rules), &mut rng),
        };
        Self {
            mode,
            rules,
            tally,
            lone_name,
            names,
            rng,
            current,
            waiting_fleet: None,
            hand_over: None,
        }
    }

    pub(super) fn resumed(mode: Mode, kept: &KeptGame, seed: u64, cx: &Context) -> Self {
        let mut sitting = Self::new(mode, kept.rules, kept.tally, seed, cx);
        match &kept.placing[..] {
            [] => sitting.take_up(kept),
            [earlier @ .., fleet] => sitting.place(earlier.first().cloned(), fleet.clone()),
        }
        sitting
    }

    /// Roy at a sea that came from a file.
    pub(super) fn replaying(solo: Solo, seed: u64) -> Self {
        let tally = Tally::default();
        Self {
            current: Box::new(solo),
            ..Self::new(
                Mode::RoyAlone,
                Rules::CLASSIC,
                tally,
                seed,
                &Context::default(),
            )
        }
    }

    pub(super) fn follow(&mut self, outcome: Outcome, cx: &Context) {
        match outcome {
            Outcome::Placed(fleet) => self.launch(fleet),
            Outcome::TurnOver(hand_over) => self.hand_over = Some(hand_over),
            Outcome::Rematch(tally) => {
                *self = Self::new(self.mode, self.rules, tally, self.rng.seed(), cx)
            }
        }
    }

    /// Has a fleet placed, by the second player if the first one's is `waiting`.
    fn place(&mut self, waiting: Option<Fleet>, fleet: Fleet) {
        let seat = usize::from(waiting.is_some());
        let (player, other) = (&self.names[seat], &self.names[1 - seat]);
        self.current = placing(self.mode, [player, other], fleet, &mut self.rng);
        self.waiting_fleet = waiting;
        if !matches!(self.mode, Mode::Computer(_)) {
            self.hand_over = Some(HandOver::new(other, player, None));
        }
    }

    /// Goes on to whatever follows the placing of this fleet.
    fn launch(&mut self, fleet: Fleet) {
        let fleets = match (self.mode, self.waiting_fleet.take()) {
            (Mode::Computer(_), _) => vec![Fleet::random(self.rules, &mut self.rng), fleet],
            (Mode::Pair, Some(firsts)) => vec![fleet, firsts],
            (Mode::Pair, None) => return self.place(Some(fleet), Fleet::new(self.rules)),
            (Mode::RoyAlone | Mode::JohnnyHides, _) => {
                self.hand_over = Some(HandOver::new(&self.names[0], &self.names[1], None));
                vec![fleet]
            }
        };
        self.take_up(&KeptGame::starting(self.rules, self.tally, fleets));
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

    fn text(&self) -> Option<String> {
        Some(match self.current.standing()? {
            Standing::Firing(game)
                if self.mode == Mode::RoyAlone && game.fronts[0].shots.is_empty() =>
            {
                return None;
            }
            Standing::Firing(game) => game.to_string(),
            Standing::File(sea, _) => sea.to_string(),
            Standing::Placing(fleet)
                if fleet.ships().is_empty() && self.waiting_fleet.is_none() =>
            {
                return None;
            }
            Standing::Placing(fleet) => {
                let placing = self.waiting_fleet.iter().chain([fleet]).cloned().collect();
                KeptGame {
                    placing,
                    ..KeptGame::new(self.rules, self.tally)
                }
                .to_string()
            }
        })
    }
}

impl Work for Sitting {
    fn version(&self) -> Option<u64> {
        match self.current.standing()? {
            // Its sea may be too large to write out in every tick.
            Standing::File(_, shots) => Some(shots),
            _ => Some(Fingerprint::of(self.text()?.as_bytes()).number()),
        }
    }

    fn to_bytes(&self) -> Result<Vec<u8>> {
        Ok(self.text().unwrap_or_default().into_bytes())
    }
}

fn placing(
    mode: Mode,
    [player, other]: [&String; 2],
    fleet: Fleet,
    rng: &mut Rng,
) -> Box<dyn GameScreen> {
    /// What the title bar has left for two names.
    const NAMES_COLUMNS: i32 = 9;
    let title = match mode {
        Mode::Computer(_) => Text("battleship.placing").into(),
        _ if shell::width(player) + shell::width(other) <= NAMES_COLUMNS => {
            Text("battleship.placing.secret").with(player).with(other)
        }
        _ => Text("battleship.placing.secret.short").with(player),
    };
    Box::new(Placing::new(title, fleet, rng.seed()))
}
