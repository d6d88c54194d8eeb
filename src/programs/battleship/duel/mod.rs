//! The duel: two fleets, and a shot each in turn, against the computer or another player.

mod view;

use super::aim::Aim;
use super::board::Board;
use super::cursor::CursorAction;
use super::firing_keys::{self, Action};
use super::game_screen::{GameScreen, Outcome};
use super::gesture::Gesture;
use super::hand_over::HandOver;
use super::kept::{KeptGame, Standing, Tally};
use super::mode::Mode;
use super::names::Rank;
use super::records::Record;
use super::target::Target;
use crate::battleship::{Coord, HouseRule, Level, Opponent, Rules, Verdict};
use crate::input::Event;
use crate::machine::Context;
use crate::screen::Screen;
use crate::shell::{Flow, Keymap, Phrase};
use crate::sound::effect;

/// After a shot's animation: the computer seems to think, and a player has time to see.
const REPLY_TICKS: u32 = 8;
const HAND_OVER_TICKS: u32 = 40;
const FLIGHT_TICKS: u32 = 9;

struct Computer {
    opponent: Opponent,
    rank: Rank,
    record: Option<Record>,
}

struct Duellist {
    name: Phrase,
    /// 0 for the one who fired first.
    seat: usize,
    wins: u32,
    /// The other player's sea.
    target: Target,
    aim: Aim,
}

impl Duellist {
    fn new(name: Phrase, seat: usize, game: &KeptGame) -> Self {
        let target = Target::of_front(&game.fronts[seat]);
        let mut aim = Aim::new(Board::MAIN, &target.sea);
        aim.resume(&target, game.has_shown_odds);
        let wins = game.tally[seat];
        Self {
            name,
            seat,
            wins,
            target,
            aim,
        }
    }

    /// Counts the win if the other's fleet is sunk.
    fn has_just_won(&mut self) -> bool {
        self.wins = self.wins.saturating_add(self.target.is_beaten().into());
        self.target.is_beaten()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Aiming,
    /// The player's shell has been on its way to this cell for so many ticks.
    Flying(Coord, u32),
    /// The enemy fires next, so many ticks after the animation.
    Passing(u32),
    /// The last ship is going down.
    Ending,
    Over,
}

pub(super) struct Duel {
    /// The one who sees the screen.
    player: Duellist,
    enemy: Duellist,
    /// It fires the enemy's shots. Without it, the two change places at each turn.
    computer: Option<Computer>,
    /// The enemy is a person's own program, whose shots are handed in.
    has_guest: bool,
    rules: Rules,
    phase: Phase,
    /// A known cell that the player has just tried.
    refused: Option<Coord>,
    /// The player has hit, and the rules give another shot.
    is_firing_again: bool,
    has_set_record: bool,
    /// In place of the picture that ends the game.
    shows_seas: bool,
}

impl Duel {
    fn new(player: Duellist, enemy: Duellist, rules: Rules) -> Self {
        Self {
            player,
            enemy,
            computer: None,
            has_guest: false,
            rules,
            phase: Phase::Aiming,
            refused: None,
            is_firing_again: false,
            has_set_record: false,
            shows_seas: false,
        }
    }

    /// The computer has the second seat. A new game is one in which no shot has been fired.
    pub(super) fn with_computer(game: &KeptGame, name: Phrase, level: Level, seed: u64) -> Self {
        let rank = Rank::of(level);
        let enemy = Duellist::new(rank.name.into(), 1, game);
        let computer = enemy.target.clues.clone().map(|clues| Computer {
            opponent: Opponent::knowing(level, clues, seed),
            rank,
            record: Mode::Computer(level).record(game.rules),
        });
        let phase = if game.turn == 0 {
            Phase::Aiming
        } else {
            Phase::Passing(REPLY_TICKS)
        };
        Self {
            computer,
            phase,
            ..Self::new(Duellist::new(name, 0, game), enemy, game.rules)
        }
    }

    pub(super) fn of_pair(game: &KeptGame, names: &[String; 2]) -> Self {
        let [player, enemy] = [game.turn, 1 - game.turn]
            .map(|seat| Duellist::new(names[seat].as_str().into(), seat, game));
        Self::new(player, enemy, game.rules)
    }

    #[cfg(feature = "cli")]
    pub(super) fn with_guest(game: &KeptGame, name: Phrase, guest: &str) -> Self {
        let (player, enemy) = (
            Duellist::new(name, 0, game),
            Duellist::new(guest.into(), 1, game),
        );
        Self {
            has_guest: true,
            ..Self::new(player, enemy, game.rules)
        }
    }

    /// If it is the guest's turn: the verdict on its shot, and whether that has won the game.
    #[cfg(feature = "cli")]
    pub(super) fn take_guests_shot(
        &mut self,
        at: Coord,
        cx: &mut Context,
    ) -> Option<(Verdict, bool)> {
        let verdict = (self.phase == Phase::Passing(0)).then(|| self.enemy.target.fire(at, cx))?;
        let has_won = self.enemy.has_just_won();
        self.phase = if has_won {
            Phase::Ending
        } else {
            Phase::Aiming
        };
        Some((verdict, has_won))
    }

    fn by_seat(&self) -> [&Duellist; 2] {
        let mut both = [&self.player, &self.enemy];
        both.sort_by_key(|duellist| duellist.seat);
        both
    }

    fn tally(&self) -> Tally {
        self.by_seat().map(|duellist| duellist.wins)
    }

    fn earns_another_shot(&self, verdict: Verdict) -> bool {
        self.rules.has(HouseRule::Again) && verdict != Verdict::Water
    }

    fn has_ended(&self) -> bool {
        matches!(self.phase, Phase::Ending | Phase::Over)
    }

    fn is_handing_over(&self) -> bool {
        matches!(self.phase, Phase::Passing(_)) && self.computer.is_none() && !self.has_guest
    }

    fn is_aiming(&self) -> bool {
        !self.has_ended() && !self.is_handing_over()
    }

    fn steer(&mut self, action: CursorAction, cx: &mut Context) {
        if self.player.aim.would_leave(action) {
            self.keys().focus(cx);
        } else if let Some(at) = self.player.aim.act(action, &self.player.target.sea, cx) {
            self.fire(at, cx);
        }
    }

    fn fire(&mut self, at: Coord, cx: &mut Context) {
        // A player who is quicker than the animation gets the verdict and the reply at once.
        if let Phase::Flying(earlier, _) = self.phase {
            self.land(earlier, cx);
        }
        while matches!(self.phase, Phase::Passing(_)) && self.computer.is_some() {
            _ = self.pass(cx);
        }
        if self.phase != Phase::Aiming {
            return;
        }
        if self.player.target.is_ruled_out(at) {
            self.refused = Some(at);
            return cx.play(effect::REFUSAL);
        }
        cx.play(effect::SHELL);
        self.phase = Phase::Flying(at, 0);
    }

    fn land(&mut self, at: Coord, cx: &mut Context) {
        let target = &mut self.player.target;
        let verdict = target.fire(at, cx);
        let record = self.computer.as_ref().and_then(|computer| computer.record);
        self.has_set_record = record.is_some_and(|record| self.player.aim.sets(record, target, cx));
        self.is_firing_again = self.earns_another_shot(verdict);
        self.phase = match (self.player.has_just_won(), &self.computer) {
            (true, _) => Phase::Ending,
            _ if self.is_firing_again => Phase::Aiming,
            (false, Some(_)) => Phase::Passing(REPLY_TICKS),
            (false, None) if self.has_guest => Phase::Passing(REPLY_TICKS),
            (false, None) => Phase::Passing(HAND_OVER_TICKS),
        };
    }

    /// Gives the enemy a shot, if it is the computer, or else the keyboard.
    fn pass(&mut self, cx: &mut Context) -> Flow<Outcome> {
        self.phase = Phase::Aiming;
        if let Some(computer) = &mut self.computer {
            let verdict = self.enemy.target.take_shot_from(&mut computer.opponent, cx);
            if self.enemy.has_just_won() {
                self.phase = Phase::Ending;
            } else if verdict.is_some_and(|verdict| self.earns_another_shot(verdict)) {
                self.phase = Phase::Passing(REPLY_TICKS);
            }
            return Flow::Stay;
        }
        self.player.target.blast = None;
        std::mem::swap(&mut self.player, &mut self.enemy);
        let shot = self.enemy.target.shots.front().copied();
        let hand_over = HandOver::new(&self.enemy.name, &self.player.name, shot);
        Flow::Done(Outcome::TurnOver(hand_over))
    }

    fn keys(&self) -> Keymap<Action> {
        match (self.has_ended(), self.is_handing_over()) {
            (true, _) => firing_keys::DUEL_OVER,
            (false, true) => firing_keys::PASSING,
            (false, false) => firing_keys::FIRING,
        }
    }

    fn action(&self, event: Event, cx: &mut Context) -> Option<Action> {
        let clicked = self.player.aim.clicked(event).filter(|_| self.is_aiming());
        (self.keys().action(event, cx)).or(clicked.map(Action::Aim))
    }
}

impl GameScreen for Duel {
    fn standing(&self) -> Option<Standing<'_>> {
        let [first, second] = self.by_seat();
        let next = match self.phase {
            Phase::Aiming | Phase::Flying(..) => &self.player,
            Phase::Passing(_) => &self.enemy,
            Phase::Ending | Phase::Over => return None,
        };
        Some(Standing::Firing(KeptGame {
            turn: next.seat,
            has_shown_odds: first.aim.has_shown_odds,
            fronts: [first, second]
                .iter()
                .filter_map(|it| it.target.front())
                .collect(),
            ..KeptGame::new(self.rules, self.tally())
        }))
    }

    fn event(&mut self, event: Event, cx: &mut Context) -> Flow<Outcome> {
        let action = self.action(event, cx);
        self.refused
            .take_if(|_| !matches!(action, Some(Action::Leave)));
        match action {
            Some(Action::Aim(action)) => self.steer(action, cx),
            Some(Action::Odds) => self.player.aim.toggle_odds(&self.player.target),
            Some(Action::GoOn) => return self.pass(cx),
            Some(Action::Rematch) => return Flow::Done(Outcome::Rematch(self.tally())),
            Some(Action::Leave) => return Flow::Back,
            Some(Action::Peek) => self.shows_seas ^= true,
            Some(Action::Scroll(_)) | None => {}
        }
        Flow::Stay
    }

    fn gesture(&mut self, gesture: Gesture) {
        if self.is_aiming() {
            self.player.aim.gesture(gesture, &self.player.target.sea);
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Flow<Outcome> {
        self.player.target.tick();
        self.enemy.target.tick();
        match self.phase {
            Phase::Flying(at, FLIGHT_TICKS) => self.land(at, cx),
            Phase::Flying(at, ticks) => self.phase = Phase::Flying(at, ticks + 1),
            _ if self.player.target.is_busy() || self.enemy.target.is_busy() => {}
            Phase::Passing(0) if self.has_guest => {}
            Phase::Passing(0) => return self.pass(cx),
            Phase::Passing(ticks) => self.phase = Phase::Passing(ticks - 1),
            Phase::Ending => {
                cx.play(effect::finale(self.player.target.is_beaten()));
                self.phase = Phase::Over;
            }
            Phase::Aiming | Phase::Over => {}
        }
        Flow::Stay
    }

    fn is_busy(&self) -> bool {
        !matches!(self.phase, Phase::Aiming | Phase::Over)
            || self.player.target.is_busy()
            || self.enemy.target.is_busy()
    }

    fn draw(&self, screen: &mut Screen) {
        self.show(screen);
    }
}
