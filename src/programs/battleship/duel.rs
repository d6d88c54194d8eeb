//! The duel: two fleets, and a shot each in turn, against the computer or another player.

use super::aim::Aim;
use super::board::{Board, Ships};
use super::game::{JOHNNY, ROY};
use super::game_screen::{GameScreen, Keys, Outcome};
use super::hand_over::HandOver;
use super::panel::{self, SIDE_PANEL};
use super::target::Target;
use crate::battleship::{Coord, Fleet, Level, Opponent, Verdict};
use crate::input::{Event, Key};
use crate::machine::Context;
use crate::rng::Rng;
use crate::screen::{Area, Color, Screen};
use crate::sound::effect;
use crate::ui::{self, Hint, theme};

const OWN_BOARD: Board = Board::small(SIDE_PANEL.column, SIDE_PANEL.row);
const BANNER: Area = Area::new(0, 22, Screen::COLUMNS, 1);
/// The first rows of the two players' cards, under the small board.
const CARD_ROWS: [i32; 2] = [13, 18];
/// After a shot's animation: the computer seems to think, and a player has time to see.
const REPLY_TICKS: u32 = 8;
const HAND_OVER_TICKS: u32 = 40;
/// The border turns red when one of the player's ships is hit.
const ALARM_TICKS: u32 = 10;

const PASSING_KEYS: Keys = Keys {
    advice: "",
    hints: &[Hint::new("Enter", "hand over"), Hint::new("Esc", "leave")],
};

fn rank(level: Level) -> &'static str {
    match level {
        Level::Easy => "Cadet",
        Level::Normal => "Captain",
        Level::Hard => "Admiral",
    }
}

/// Takes the computer's shot, and tells it the verdict.
pub(super) fn computer_fires(computer: &mut Opponent, target: &mut Target, cx: &mut Context) {
    if let Some(shot) = computer.shot() {
        (computer.hear(target.fire(shot, cx))).expect("the referee of a legal fleet is believed");
    }
}

struct Duellist {
    name: &'static str,
    /// The other player's sea.
    target: Target,
    aim: Aim,
}

impl Duellist {
    fn new(name: &'static str, enemy: &Fleet) -> Self {
        let target = Target::of_fleet(enemy);
        Self {
            name,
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
    computer: Option<Opponent>,
    phase: Phase,
    /// A known cell that the player has just tried.
    refused: Option<Coord>,
}

impl Duel {
    fn new(player: Duellist, enemy: Duellist, computer: Option<Opponent>) -> Self {
        Self {
            player,
            enemy,
            computer,
            phase: Phase::Aiming,
            refused: None,
        }
    }

    pub(super) fn with_computer(fleet: &Fleet, level: Level, rng: &mut Rng) -> Self {
        let player = Duellist::new("You", &Fleet::random(rng));
        Self::new(
            player,
            Duellist::new(rank(level), fleet),
            Some(Opponent::new(level, rng.seed())),
        )
    }

    pub(super) fn of_pair(johnnys: &Fleet, roys: &Fleet) -> Self {
        Self::new(
            Duellist::new(JOHNNY, roys),
            Duellist::new(ROY, johnnys),
            None,
        )
    }

    fn has_ended(&self) -> bool {
        matches!(self.phase, Phase::Ending | Phase::Over)
    }

    fn is_handing_over(&self) -> bool {
        matches!(self.phase, Phase::Passing(_)) && self.computer.is_none()
    }

    fn fire(&mut self, at: Coord, cx: &mut Context) {
        // A player who is quicker than the animation gets the computer's reply at once.
        if let Phase::Passing(_) = self.phase {
            self.pass(cx);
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
        self.phase = match (target.is_beaten(), &self.computer) {
            (true, _) => Phase::Ending,
            (false, Some(_)) => Phase::Passing(REPLY_TICKS),
            (false, None) => Phase::Passing(HAND_OVER_TICKS),
        };
    }

    /// Gives the enemy its turn.
    fn pass(&mut self, cx: &mut Context) -> Option<Outcome> {
        self.phase = Phase::Aiming;
        if let Some(computer) = &mut self.computer {
            computer_fires(computer, &mut self.enemy.target, cx);
            if self.enemy.target.is_beaten() {
                self.phase = Phase::Ending;
            }
            return None;
        }
        self.player.target.blast = None;
        std::mem::swap(&mut self.player, &mut self.enemy);
        Some(Outcome::HandOver(HandOver {
            from: self.enemy.name,
            to: self.player.name,
            shot: self.enemy.target.shots.front().copied(),
        }))
    }

    fn title(&self) -> String {
        let (player, enemy) = (self.player.name, self.enemy.name);
        let has_won = self.player.target.is_beaten();
        let news = (self.refused.map(|at| format!("{at} is known: try again")))
            .or_else(|| self.player.aim.prompt());
        match (&self.computer, news) {
            (Some(_), _) if has_won => format!("You beat the {enemy}!"),
            (Some(_), _) if self.has_ended() => format!("The {enemy} wins"),
            (None, _) if has_won => format!("{player} wins!"),
            (_, Some(news)) => news,
            (Some(_), None) => format!("Duel with the {enemy}"),
            (None, None) => format!("{player} fires at {enemy}"),
        }
    }

    fn draw_banner(&self, screen: &mut Screen) {
        let (news, color) = match self.player.target.is_beaten() {
            true => ("VICTORY!", Color::Green),
            false => ("YOUR FLEET IS LOST", Color::Red),
        };
        let attr = theme::STRONG.with_ink(color).flashing();
        screen.fill(BANNER, attr);
        ui::centered(screen, BANNER, news, attr);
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
        panel::draw_heading(screen, row, owner.name, &call, attr);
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
    fn keys(&self) -> Keys {
        match (self.has_ended(), self.is_handing_over()) {
            (true, _) => Keys::FINAL,
            (false, true) => PASSING_KEYS,
            (false, false) => Keys::FIRING,
        }
    }

    fn is_at_stake(&self) -> bool {
        !self.has_ended()
    }

    fn event(&mut self, event: Event, cx: &mut Context) -> Option<Outcome> {
        self.refused = None;
        if self.has_ended() {
            return matches!(event, Event::Key(Key::Char('r' | 'R'))).then_some(Outcome::PlayAgain);
        }
        if self.is_handing_over() {
            return self.pass(cx);
        }
        let at = self.player.aim.event(event, &self.player.target, cx)?;
        self.fire(at, cx);
        None
    }

    fn tick(&mut self, cx: &mut Context) -> Option<Outcome> {
        self.player.target.tick();
        self.enemy.target.tick();
        if self.player.target.is_busy() || self.enemy.target.is_busy() {
            return None;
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
        None
    }

    fn is_busy(&self) -> bool {
        matches!(self.phase, Phase::Passing(_) | Phase::Ending)
            || self.player.target.is_busy()
            || self.enemy.target.is_busy()
    }

    fn draw(&self, screen: &mut Screen) {
        ui::page(screen, &self.title());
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
        let blast = self.enemy.target.blast.as_ref();
        if blast
            .is_some_and(|blast| blast.shot.verdict != Verdict::Water && blast.age < ALARM_TICKS)
        {
            screen.set_border(Color::Red);
        }
    }
}
