//! Placing a fleet: one ship at a time under the cursor, or the rest at random.

use std::cmp::Ordering;

use super::aim::Cursor;
use super::board::Board;
use super::cell_art;
use super::game_screen::{GameScreen, Keys, Outcome};
use super::panel::{self, SIDE_PANEL};
use crate::battleship::{CellSet, Fleet, Heading, LENGTHS, SIDE, ship_at};
use crate::input::{Event, Key};
use crate::machine::Context;
use crate::rng::Rng;
use crate::screen::{Area, Attr, Color, Screen};
use crate::sound::effect;
use crate::ui::{self, Hint, theme};

const NAMES: [&str; LENGTHS.len()] = ["Flagship", "Cruiser", "Frigate", "Frigate", "Patrol"];
const ALLOWED: Attr = Attr::new(Color::Green, Color::Blue).bright();
const FORBIDDEN: Attr = Attr::new(Color::Black, Color::Red).bright();

const UNDO: Hint = Hint::new("Del", "undo");
const BACK: Hint = Hint::new("Esc", "back");
const PLACING_KEYS: Keys = Keys {
    advice: "Place: ←↑↓→ and Enter, or click",
    hints: &[Hint::new("R", "turn"), Hint::new("S", "auto"), UNDO, BACK],
};
const READY_KEYS: Keys = Keys {
    advice: "The fleet is ready",
    hints: &[Hint::new("Enter", "go"), Hint::new("S", "mix"), UNDO, BACK],
};

pub(super) struct Placing {
    title: String,
    fleet: Fleet,
    /// How many of the first ships the player chose; placing at random keeps them.
    chosen: usize,
    cursor: Cursor,
    heading: Heading,
    rng: Rng,
}

impl Placing {
    pub(super) fn new(title: String, seed: u64) -> Self {
        Self {
            title,
            fleet: Fleet::default(),
            chosen: 0,
            cursor: Cursor::new(SIDE, SIDE),
            heading: Heading::Across,
            rng: Rng::new(seed),
        }
    }

    /// The ship in hand, where the cursor holds it.
    fn preview(&self) -> Option<CellSet> {
        Some(ship_at(
            self.cursor.at,
            self.fleet.next_length()?,
            self.heading,
        ))
    }

    fn place(&mut self, cx: &mut Context) {
        if !self.preview().is_some_and(|ship| self.fleet.place(ship)) {
            return cx.play(effect::REFUSAL);
        }
        cx.play(effect::SPLASH);
        self.chosen = self.fleet.ships().len();
        // The next ship starts on the nearest free water, and not red on top of this one.
        let (from, length) = (self.cursor.at, self.fleet.next_length().unwrap_or(1));
        let free = (CellSet::ALL.cells())
            .filter(|&at| self.fleet.allows(ship_at(at, length, self.heading)));
        let nearest = free
            .min_by_key(|at| at.row().abs_diff(from.row()) + at.column().abs_diff(from.column()));
        self.cursor.move_to(nearest.unwrap_or(from));
    }

    fn take_back(&mut self) {
        if let Some(ship) = self.fleet.take_back() {
            self.chosen = self.chosen.min(self.fleet.ships().len());
            self.heading = ship.heading();
            self.cursor
                .move_to(ship.cells().next().unwrap_or(self.cursor.at));
        }
    }

    fn scatter(&mut self, cx: &mut Context) {
        if self.chosen == LENGTHS.len() {
            return cx.play(effect::REFUSAL);
        }
        // Ships that were scattered before stay, unless the whole fleet is being drawn again.
        if self.fleet.next_length().is_none() {
            (self.chosen..LENGTHS.len()).for_each(|_| _ = self.fleet.take_back());
        }
        self.fleet.fill(&mut self.rng);
        self.cursor.move_to(self.cursor.at);
        cx.play(effect::SPLASH);
    }

    fn draw_roster(&self, screen: &mut Screen) {
        let placed = self.fleet.ships().len();
        for (ship, (name, length)) in NAMES.into_iter().zip(LENGTHS).enumerate() {
            let (mark, attr) = match ship.cmp(&placed) {
                Ordering::Less => ("✓", theme::GOOD),
                Ordering::Equal => ("◀", theme::ACCENT),
                Ordering::Greater => ("", theme::TEXT),
            };
            let corner = SIDE_PANEL.at(0, 3 * ship as i32);
            panel::draw_heading(screen, corner.row, name, mark, attr);
            panel::draw_small_ship(screen, corner.offset(0, 1), length, attr);
        }
        let (advice, attr) = match self.preview() {
            Some(ship) if self.fleet.allows(ship) => {
                ("Ships may not touch, even at a corner.", theme::TEXT)
            }
            Some(_) => ("Too close! Ships may not touch.", theme::BAD),
            None => ("Press Enter to set sail.", theme::GOOD),
        };
        let below = Area {
            row: SIDE_PANEL.row + 15,
            height: 4,
            ..SIDE_PANEL
        };
        ui::paragraph(screen, below, advice, attr);
    }
}

impl GameScreen for Placing {
    fn keys(&self) -> Keys {
        if self.preview().is_some() {
            PLACING_KEYS
        } else {
            READY_KEYS
        }
    }

    fn is_at_stake(&self) -> bool {
        self.chosen > 0
    }

    fn event(&mut self, event: Event, cx: &mut Context) -> Option<Outcome> {
        let is_whole = self.fleet.next_length().is_none();
        match event {
            Event::Key(Key::Char('r' | 'R') | Key::Tab) => self.heading = self.heading.turned(),
            Event::Key(Key::Char('s' | 'S')) => self.scatter(cx),
            Event::Key(Key::Backspace) if !self.cursor.is_typing() => self.take_back(),
            Event::Key(Key::Enter | Key::Char(' ')) if is_whole => {
                return Some(Outcome::Placed(self.fleet.clone()));
            }
            _ if is_whole => {}
            _ if self.cursor.event(event, &Board::MAIN, cx).is_some() => self.place(cx),
            _ => {}
        }
        None
    }

    fn draw(&self, screen: &mut Screen) {
        ui::page(
            screen,
            self.cursor.prompt("Place").as_ref().unwrap_or(&self.title),
        );
        Board::MAIN.draw_empty(screen);
        for &ship in self.fleet.ships() {
            Board::MAIN.draw_ship(screen, ship, cell_art::SHIP);
        }
        if let Some(ship) = self.preview() {
            let attr = if self.fleet.allows(ship) {
                ALLOWED
            } else {
                FORBIDDEN
            };
            Board::MAIN.draw_ship(screen, ship, attr);
            Board::MAIN.mark_labels(screen, self.cursor.at);
        }
        self.draw_roster(screen);
    }
}
