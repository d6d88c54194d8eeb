//! How a duel looks: the two boards, the battle from the side, a card for each player, and the end.

use super::{Duel, Duellist, FLIGHT_TICKS, Phase, REPLY_TICKS};
use crate::battleship::{Coord, Verdict};
use crate::programs::battleship::board::{Board, Ships};
use crate::programs::battleship::flight::Flight;
use crate::programs::battleship::gunnery::{SKY, Scale, Side, Stage};
use crate::programs::battleship::panel::{self, SIDE_PANEL};
use crate::programs::battleship::target::Blast;
use crate::programs::battleship::{backdrop, finale};
use crate::screen::{Area, Cell, Color, Point, Screen};
use crate::shell::{self, BAND, Phrase, Text, theme};

const OWN_BOARD: Board = Board::small(SIDE_PANEL.column, SIDE_PANEL.row);
const TALLY: Area = Area {
    row: 12,
    height: 1,
    ..SIDE_PANEL
};
/// The enemy is on the left, as its sea is.
const STAGE: Stage = Stage {
    area: Area {
        row: 13,
        height: 2,
        ..SIDE_PANEL
    },
    scale: Scale::SMALL,
};
const WAVES: Area = Area {
    row: 15,
    height: 1,
    ..SIDE_PANEL
};

/// The corners of the player's card and the enemy's. A score needs a row more than a fleet does.
const CARDS: [Cell; 2] = [SIDE_PANEL.at(0, 14), SIDE_PANEL.at(0, 17)];
const LAST_CARDS: [Cell; 2] = [SIDE_PANEL.at(0, 11), SIDE_PANEL.at(0, 16)];
const FINALE_CARDS: [Cell; 2] = [Cell::new(0, 17), Cell::new(SIDE_PANEL.column, 17)];
const FINALE_TALLY: Area = Area::new(10, 18, 12, 2);

/// The player's shells come from below the large sea, and the computer's from within it.
const OWN_GUN: Point = Point::new(88, 172);
const ENEMY_GUN: Point = Point::new(88, 64);
const CEILING: i32 = SIDE_PANEL.row * 8;
/// The border turns red when one of the player's ships is hit.
const ALARM_TICKS: u32 = 10;

impl Duel {
    pub(super) fn show(&self, screen: &mut Screen) {
        shell::page(screen, self.title());
        if self.phase == Phase::Over && !self.shows_seas {
            self.draw_finale(screen)
        } else {
            self.draw_battle(screen)
        }
        if self.phase == Phase::Over {
            self.draw_banner(screen);
        }
        self.keys().draw(screen);
        let is_alarm =
            |blast: &Blast| blast.shot.verdict != Verdict::Water && blast.age < ALARM_TICKS;
        if self.enemy.target.blast.as_ref().is_some_and(is_alarm) {
            screen.set_border(Color::Red);
        }
    }

    fn title(&self) -> Phrase {
        let player = &self.player.name;
        let has_won = self.player.target.is_beaten();
        let refusal = (self.refused).map(|at| Text("battleship.duel.known").with(at.to_string()));
        let again = self
            .is_firing_again
            .then(|| Text("battleship.duel.again").into());
        match (
            &self.computer,
            refusal.or_else(|| self.player.aim.prompt()).or(again),
        ) {
            (Some(computer), _) if has_won => computer.rank.loses.into(),
            (Some(computer), _) if self.has_ended() => computer.rank.wins.into(),
            (None, _) if has_won => Text("battleship.duel.wins").with(player),
            (None, _) if self.has_ended() => Text("battleship.duel.wins").with(&self.enemy.name),
            (_, Some(news)) => news,
            (Some(computer), None) => computer.rank.duel.into(),
            (None, None) if self.has_guest => Text("battleship.versus")
                .with(player)
                .with(&self.enemy.name),
            (None, None) => Text("battleship.duel.turn").with(player),
        }
    }

    fn draw_battle(&self, screen: &mut Screen) {
        let Duellist { target, aim, .. } = &self.player;
        if self.has_ended() {
            Board::MAIN.draw(screen, target, Ships::Shown)
        } else {
            aim.draw(screen, target, Ships::Hidden)
        }
        OWN_BOARD.draw(screen, &self.enemy.target, Ships::Shown);
        if let Some(shot) = self.enemy.target.shots.front() {
            OWN_BOARD.mark_labels(screen, shot.at);
        }
        if let Some((at, flight)) = self.outgoing_shell() {
            flight.draw_from_above(screen, OWN_GUN, Board::MAIN.centre(at), CEILING);
        }
        if let Some((at, flight)) = self.incoming_shell() {
            flight.draw_from_above(screen, ENEMY_GUN, OWN_BOARD.centre(at), CEILING);
        }
        if self.has_ended() {
            return self.draw_cards(screen, LAST_CARDS);
        }
        if self.player.wins > 0 || self.enemy.wins > 0 {
            let tally = Text("battleship.duel.tally").with(self.tally_in_figures());
            shell::centered(screen, TALLY, tally, theme::ACCENT);
        }
        self.draw_stage(screen);
        self.draw_cards(screen, CARDS);
    }

    fn outgoing_shell(&self) -> Option<(Coord, Flight)> {
        let Phase::Flying(at, age) = self.phase else {
            return None;
        };
        Some((
            at,
            Flight {
                age,
                ticks: FLIGHT_TICKS + 1,
            },
        ))
    }

    /// The computer has aimed already, and its shell is in the air for as long as it seems to think.
    fn incoming_shell(&self) -> Option<(Coord, Flight)> {
        let Phase::Passing(left @ ..REPLY_TICKS) = self.phase else {
            return None;
        };
        let flight = Flight {
            age: REPLY_TICKS - left,
            ticks: REPLY_TICKS + 1,
        };
        Some((self.computer.as_ref()?.opponent.shot()?, flight))
    }

    fn draw_stage(&self, screen: &mut Screen) {
        let homes = [&self.player.target, &self.enemy.target];
        let clock = homes.iter().map(|home| home.clock()).sum();
        screen.fill(STAGE.area, SKY);
        let shells = [self.incoming_shell(), self.outgoing_shell()];
        for ((side, home), shell) in Side::BOTH.into_iter().zip(homes).zip(shells) {
            STAGE.draw_ship(screen, side, home, 0, clock);
            if let Some((_, flight)) = shell {
                STAGE.draw_shell(screen, side, flight);
            }
        }
        backdrop::draw_ripples(screen, WAVES, clock);
    }

    fn draw_cards(&self, screen: &mut Screen, corners: [Cell; 2]) {
        self.draw_card(screen, corners[0], &self.player, &self.enemy);
        self.draw_card(screen, corners[1], &self.enemy, &self.player);
    }

    /// A name, its last shot and verdict, and then its own fleet or, at the end, its score.
    fn draw_card(&self, screen: &mut Screen, corner: Cell, owner: &Duellist, other: &Duellist) {
        let attr = if owner.target.is_beaten() {
            theme::ACCENT.inverse().flashing()
        } else {
            theme::TEXT.inverse()
        };
        panel::draw_heading(screen, corner, &owner.name, "", attr);
        if let Some(&shot) = owner.target.shots.front() {
            panel::draw_shot_aside(screen, corner.offset(0, 1), shot);
        }
        if self.has_ended() {
            panel::draw_score(screen, corner.offset(0, 2), owner.target.score)
        } else {
            panel::draw_fleet_in_a_row(screen, corner.offset(0, 2), &other.target)
        }
    }

    fn draw_finale(&self, screen: &mut Screen) {
        if self.player.target.is_beaten() {
            finale::draw_victory(screen)
        } else {
            finale::draw_defeat(screen)
        }
        self.draw_cards(screen, FINALE_CARDS);
        let tally = self.tally_in_figures();
        if 2 * shell::width(&tally) <= FINALE_TALLY.width {
            panel::draw_headline(screen, FINALE_TALLY.row, tally, theme::STRONG)
        } else {
            shell::centered(screen, FINALE_TALLY, tally, theme::STRONG)
        }
    }

    /// The player's wins come first.
    fn tally_in_figures(&self) -> String {
        format!("{}-{}", self.player.wins, self.enemy.wins)
    }

    fn draw_banner(&self, screen: &mut Screen) {
        let (news, color) = match self.player.target.is_beaten() {
            true if self.has_set_record => (Text("battleship.duel.record"), Color::Green),
            true => (Text("battleship.duel.victory"), Color::Green),
            false => (Text("battleship.duel.defeat"), Color::Red),
        };
        let row = if self.shows_seas { 1 } else { BAND.row - 1 };
        panel::draw_banner(
            screen,
            row,
            news.with(self.player.target.score.shots),
            color,
        );
        screen.set_border(color);
    }
}
