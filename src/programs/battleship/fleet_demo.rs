//! The `fleet` demo: two hard opponents fight one game, with both fleets in plain sight.

use super::backdrop::{self, SKY_ROWS};
use super::board::{Board, Ships};
use super::flight::Flight;
use super::gunnery::{Side, Stage};
use super::panel;
use super::target::{FRAME_TICKS, Target};
use crate::battleship::{Fleet, Level, Opponent, Rules};
use crate::machine::{Context, Program};
use crate::rng::Rng;
use crate::screen::{Area, Screen};
use crate::shell::{self, Text, theme};
use crate::sound::effect;

/// Two admirals of Trafalgar.
const NAMES: [&str; 2] = ["Nelson", "Gravina"];
const BOARDS: [Board; 2] = [Board::small(1, 12), Board::small(22, 12)];
const CAPTIONS: [Area; 2] = [
    Area::new(0, BACKDROP_TOP, 12, 1),
    Area::new(21, BACKDROP_TOP, 11, 1),
];
const MIDDLE: Area = Area::new(12, 12, 8, 10);

const BACKDROP_TOP: i32 = 1;
const SEA_ROWS: i32 = 2;
const STAGE: Stage = backdrop::stage(BACKDROP_TOP);

const FLIGHT_TICKS: u32 = 18;
const FOUNDERING_TICKS_PER_PIXEL: u32 = 3;
const LAST_LOOK_TICKS: u32 = 250;

struct Admiral {
    opponent: Opponent,
    /// His own sea, at which the other fires.
    home: Target,
}

pub(super) struct FleetDemo {
    admirals: [Admiral; 2],
    /// Whose shell is in the air or, at the end, who has won.
    firing: Side,
    /// Ticks since that shell left the gun, or since the last one landed.
    age: u32,
    clock: i32,
}

impl FleetDemo {
    pub(super) fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let admirals = Side::BOTH.map(|_| Admiral {
            opponent: Opponent::new(Level::Hard, rng.seed()),
            home: Target::of_fleet(&Fleet::random(Rules::CLASSIC, &mut rng)),
        });
        Self {
            admirals,
            firing: Side::BOTH[rng.below(2)],
            age: 0,
            clock: 0,
        }
    }

    fn home(&self, side: Side) -> &Target {
        &self.admirals[side as usize].home
    }

    fn is_over(&self) -> bool {
        self.home(self.firing.other()).is_beaten()
    }

    /// The reply waits for the last shell's splash, and longer for a sinking.
    fn is_shell_flying(&self) -> bool {
        let blast = self.home(self.firing).blast.as_ref();
        !self.is_over()
            && blast.is_none_or(|blast| blast.wreck.is_empty() && blast.age > 2 * FRAME_TICKS)
    }

    fn land_shell(&mut self, cx: &mut Context) {
        let [left, right] = &mut self.admirals;
        let (gunner, victim) = if self.firing == Side::Left {
            (left, right)
        } else {
            (right, left)
        };
        victim.home.take_shot_from(&mut gunner.opponent, cx);
        self.age = 0;
        if !victim.home.is_beaten() {
            self.firing = self.firing.other();
        }
    }

    /// Between the boards: each admiral's name, pointing at his sea, and his ships afloat.
    fn draw_standings(&self, screen: &mut Screen, side: Side) {
        let row = |row| Area {
            row: MIDDLE.row + 5 * side as i32 + row,
            height: 1,
            ..MIDDLE
        };
        let name = NAMES[side as usize];
        let label = if side == Side::Left {
            format!("◀{name}")
        } else {
            format!("{name}▶")
        };
        let attr = if side == self.firing {
            theme::ACCENT
        } else {
            theme::TEXT
        };
        shell::centered(screen, row(0), &label, attr);
        let afloat = self.home(side).sea.afloat().to_string();
        screen.print_large(row(1).at(3, 0), &afloat, 2, attr);
        shell::centered(screen, row(3), Text("battleship.demo.afloat"), theme::TEXT);
    }
}

impl Program for FleetDemo {
    fn tick(&mut self, cx: &mut Context) {
        if !self.is_busy() {
            return;
        }
        self.clock += 1;
        self.admirals
            .iter_mut()
            .for_each(|admiral| admiral.home.tick());
        self.age += u32::from(self.is_over() || self.is_shell_flying());
        match self.is_over() {
            false if self.age == FLIGHT_TICKS => self.land_shell(cx),
            true if self.age == LAST_LOOK_TICKS / 2 => cx.play(effect::FANFARE),
            _ => {}
        }
    }

    fn is_busy(&self) -> bool {
        !self.is_over() || self.age < LAST_LOOK_TICKS
    }

    fn draw(&self, screen: &mut Screen) {
        let shots = self.home(self.firing.other()).score.shots;
        let title = if self.is_over() {
            Text("battleship.demo.wins")
                .with(NAMES[self.firing as usize])
                .with(shots)
        } else {
            Text("battleship.versus").with(NAMES[0]).with(NAMES[1])
        };
        shell::page(screen, title);
        backdrop::draw_sky(screen, BACKDROP_TOP);
        for side in Side::BOTH {
            let home = self.home(side);
            let foundering = u32::from(home.is_beaten()) * self.age / FOUNDERING_TICKS_PER_PIXEL;
            STAGE.draw_ship(screen, side, home, foundering as i32, self.clock);
        }
        if self.is_shell_flying() {
            let (age, ticks) = (self.age, FLIGHT_TICKS);
            STAGE.draw_shell(screen, self.firing, Flight { age, ticks });
        }
        // A foundering ship reaches below the waves, into the rows of the boards.
        screen.fill(
            Area::new(0, BACKDROP_TOP + SKY_ROWS, Screen::COLUMNS, Screen::ROWS),
            theme::TEXT,
        );
        backdrop::draw_waves(screen, BACKDROP_TOP, SEA_ROWS, self.clock);
        for side in Side::BOTH {
            let (board, home) = (BOARDS[side as usize], self.home(side));
            board.draw(screen, home, Ships::Shown);
            if let Some(&shot) = home.shots.front() {
                board.mark_labels(screen, shot.at);
                panel::draw_shot(screen, CAPTIONS[side as usize], shot);
            }
            self.draw_standings(screen, side);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::Machine;
    use crate::sound::Note;

    #[test]
    fn the_admirals_fight_aloud_to_the_end_and_then_rest() {
        for seed in 0..3 {
            let mut machine = Machine::new(FleetDemo::new(seed));
            let mut notes = Vec::new();
            while machine.is_busy() {
                machine.tick(&[]);
                notes.push(machine.note());
                assert!(!machine.screen().shows("wins") || machine.screen().shows("enfonsat"));
                assert!(machine.ticks() < 6_000);
            }
            for sound in [
                effect::SPLASH,
                effect::HIT,
                effect::SINKING,
                effect::FANFARE,
            ] {
                let heard = |&(note, _): &(Note, u8)| notes.contains(&note);
                assert!(sound.iter().all(heard), "{sound:?}");
            }
            let last = machine.screen().clone();
            assert!(last.shows("wins in"), "{last:?}");
            machine.run("wait 50").unwrap();
            assert_eq!(machine.screen(), &last);
        }
    }
}
