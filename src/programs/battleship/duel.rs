//! The duel: two fleets, and a shot each in turn, against the computer or another player.

use super::aim::Aim;
use super::board::{Board, Ships};
use super::cursor::CursorAction;
use super::firing_keys::{Action, FiringKeys};
use super::game_screen::{GameScreen, Outcome};
use super::gesture::Gesture;
use super::hand_over::HandOver;
use super::names::Rank;
use super::panel::{self, SIDE_PANEL};
use super::records::Record;
use super::target::Target;
use crate::battleship::{Coord, Fleet, Level, Opponent, Verdict};
use crate::input::Event;
use crate::machine::Context;
use crate::rng::Rng;
use crate::screen::{Color, Screen};
use crate::sound::effect;
use crate::ui::{self, Flow, Phrase, Text, theme};

const OWN_BOARD: Board = Board::small(SIDE_PANEL.column, SIDE_PANEL.row);
/// The first rows of the two players' cards, under the small board.
const CARD_ROWS: [i32; 2] = [13, 18];
/// After a shot's animation: the computer seems to think, and a player has time to see.
const REPLY_TICKS: u32 = 8;
const HAND_OVER_TICKS: u32 = 40;
/// The border turns red when one of the player's ships is hit.
const ALARM_TICKS: u32 = 10;

struct Computer {
    opponent: Opponent,
    rank: Rank,
    record: Record,
}

struct Duellist {
    name: Phrase,
    /// The other player's sea.
    target: Target,
    aim: Aim,
}

impl Duellist {
    fn new(name: impl Into<Phrase>, enemy: &Fleet) -> Self {
        let target = Target::of_fleet(enemy);
        Self {
            name: name.into(),
            aim: Aim::new(Board::MAIN, &target.sea),
            target,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Aiming,
    /// The player has fired. The turn passes so many ticks after the animation.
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
    phase: Phase,
    /// A known cell that the player has just tried.
    refused: Option<Coord>,
    has_set_record: bool,
}

impl Duel {
    fn new(player: Duellist, enemy: Duellist, computer: Option<Computer>) -> Self {
        Self {
            player,
            enemy,
            computer,
            phase: Phase::Aiming,
            refused: None,
            has_set_record: false,
        }
    }

    pub(super) fn with_computer(fleet: &Fleet, level: Level, rng: &mut Rng) -> Self {
        let rank = Rank::of(level);
        let player = Duellist::new(Text("battleship.you"), &Fleet::random(rng));
        let enemy = Duellist::new(rank.name, fleet);
        let opponent = Opponent::new(level, rng.seed());
        let record = Record::Duel(level);
        Self::new(
            player,
            enemy,
            Some(Computer {
                opponent,
                rank,
                record,
            }),
        )
    }

    /// Each player has a name and a fleet.
    pub(super) fn of_pair(first: (&str, &Fleet), second: (&str, &Fleet)) -> Self {
        Self::new(
            Duellist::new(first.0, second.1),
            Duellist::new(second.0, first.1),
            None,
        )
    }

    fn has_ended(&self) -> bool {
        matches!(self.phase, Phase::Ending | Phase::Over)
    }

    fn is_handing_over(&self) -> bool {
        matches!(self.phase, Phase::Passing(_)) && self.computer.is_none()
    }

    fn is_aiming(&self) -> bool {
        !self.has_ended() && !self.is_handing_over()
    }

    fn steer(&mut self, action: CursorAction, cx: &mut Context) {
        if let Some(at) = self.player.aim.act(action, &self.player.target.sea, cx) {
            self.fire(at, cx);
        }
    }

    fn fire(&mut self, at: Coord, cx: &mut Context) {
        // A player who is quicker than the animation gets the computer's reply at once.
        if let Phase::Passing(_) = self.phase {
            _ = self.pass(cx);
        }
        let target = &mut self.player.target;
        if self.phase != Phase::Aiming {
            return;
        }
        if !(target.clues.as_ref()).is_some_and(|clues| clues.unknown().has(at)) {
            self.refused = Some(at);
            return cx.play(effect::REFUSAL);
        }
        target.fire(at, cx);
        self.has_set_record = (self.computer.as_ref())
            .is_some_and(|computer| self.player.aim.sets(computer.record, target, cx));
        self.phase = match (target.is_beaten(), &self.computer) {
            (true, _) => Phase::Ending,
            (false, Some(_)) => Phase::Passing(REPLY_TICKS),
            (false, None) => Phase::Passing(HAND_OVER_TICKS),
        };
    }

    /// Gives the enemy its turn.
    fn pass(&mut self, cx: &mut Context) -> Flow<Outcome> {
        self.phase = Phase::Aiming;
        if let Some(computer) = &mut self.computer {
            self.enemy.target.take_shot_from(&mut computer.opponent, cx);
            if self.enemy.target.is_beaten() {
                self.phase = Phase::Ending;
            }
            return Flow::Stay;
        }
        self.player.target.blast = None;
        std::mem::swap(&mut self.player, &mut self.enemy);
        let shot = self.enemy.target.shots.front().copied();
        let hand_over = HandOver::new(&self.enemy.name, &self.player.name, shot);
        Flow::Done(Outcome::TurnOver(hand_over))
    }

    fn keys(&self) -> FiringKeys {
        match (self.has_ended(), self.is_handing_over()) {
            (true, _) => FiringKeys::OVER,
            (false, true) => FiringKeys::PASSING,
            (false, false) => FiringKeys::FIRING,
        }
    }

    fn action(&self, event: Event, cx: &mut Context) -> Option<Action> {
        let clicked = self.player.aim.clicked(event).filter(|_| self.is_aiming());
        (self.keys().keymap.action(event, cx)).or(clicked.map(Action::Aim))
    }

    fn title(&self) -> Phrase {
        let (player, enemy) = (&self.player.name, &self.enemy.name);
        let has_won = self.player.target.is_beaten();
        let refusal = self
            .refused
            .map(|at| Text("battleship.duel.known").with(at.to_string()));
        match (&self.computer, refusal.or_else(|| self.player.aim.prompt())) {
            (Some(computer), _) if has_won => computer.rank.loses.into(),
            (Some(computer), _) if self.has_ended() => computer.rank.wins.into(),
            (None, _) if has_won => Text("battleship.duel.wins").with(player),
            (_, Some(news)) => news,
            (Some(computer), None) => computer.rank.duel.into(),
            (None, None) => Text("battleship.duel.fires").with(player).with(enemy),
        }
    }

    fn draw_banner(&self, screen: &mut Screen) {
        let (news, color) = match self.player.target.is_beaten() {
            true if self.has_set_record => (Text("battleship.duel.record"), Color::Green),
            true => (Text("battleship.duel.victory"), Color::Green),
            false => (Text("battleship.duel.defeat"), Color::Red),
        };
        panel::draw_banner(screen, news.with(self.player.target.score.shots), color);
        screen.set_border(color);
    }

    /// A name, its last shot and verdict, and then its own fleet or, at the end, its score.
    fn draw_card(&self, screen: &mut Screen, row: i32, owner: &Duellist, other: &Duellist) {
        let last = owner.target.shots.front();
        let call = last.map(|shot| shot.at.to_string()).unwrap_or_default();
        let attr = match owner.target.is_beaten() {
            true => theme::ACCENT.inverse().flashing(),
            false => theme::TEXT.inverse(),
        };
        panel::draw_heading(screen, row, &owner.name, call, attr);
        if let Some(shot) = last {
            let attr = panel::verdict_attr(shot.verdict);
            panel::draw_heading(screen, row + 1, "", shot.verdict.word(), attr);
        }
        match self.has_ended() {
            true => panel::draw_score(screen, row + 2, owner.target.score),
            false => panel::draw_fleet(screen, row + 2, &other.target),
        }
    }
}

impl GameScreen for Duel {
    fn is_at_stake(&self) -> bool {
        !self.has_ended()
    }

    fn event(&mut self, event: Event, cx: &mut Context) -> Flow<Outcome> {
        let action = self.action(event, cx);
        self.refused
            .take_if(|_| !matches!(action, Some(Action::Leave)));
        match action {
            Some(Action::Aim(action)) => self.steer(action, cx),
            Some(Action::Odds) => self.player.aim.toggle_odds(&self.player.target),
            Some(Action::GoOn) => return self.pass(cx),
            Some(Action::Rematch) => return Flow::Done(Outcome::Rematch),
            Some(Action::Leave) => return Flow::Back,
            Some(Action::Peek | Action::Scroll(_)) | None => {}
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
        if self.player.target.is_busy() || self.enemy.target.is_busy() {
            return Flow::Stay;
        }
        match self.phase {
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
        matches!(self.phase, Phase::Passing(_) | Phase::Ending)
            || self.player.target.is_busy()
            || self.enemy.target.is_busy()
    }

    fn draw(&self, screen: &mut Screen) {
        ui::page(screen, self.title());
        match self.has_ended() {
            true => Board::MAIN.draw(screen, &self.player.target, Ships::Shown),
            false => self
                .player
                .aim
                .draw(screen, &self.player.target, Ships::Hidden),
        }
        OWN_BOARD.draw(screen, &self.enemy.target, Ships::Shown);
        if let Some(shot) = self.enemy.target.shots.front() {
            OWN_BOARD.mark_labels(screen, shot.at);
        }
        self.draw_card(screen, CARD_ROWS[0], &self.player, &self.enemy);
        self.draw_card(screen, CARD_ROWS[1], &self.enemy, &self.player);
        if self.phase == Phase::Over {
            self.draw_banner(screen);
        }
        self.keys().draw(screen);
        let blast = self.enemy.target.blast.as_ref();
        if blast
            .is_some_and(|blast| blast.shot.verdict != Verdict::Water && blast.age < ALARM_TICKS)
        {
            screen.set_border(Color::Red);
        }
    }
}
