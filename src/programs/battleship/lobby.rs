//! The opening screen, where a game is chosen.

use super::FLEETS;
use super::backdrop;
use super::game::{Game, Mode};
use crate::battleship::Level;
use crate::input::{Event, Key};
use crate::machine::{Context, Program};
use crate::rng::Rng;
use crate::screen::{Area, Cell, Screen};
use crate::ui::old::List;
use crate::ui::{self, Hint, hints, theme};

const LIST_CORNER: Cell = Cell::new(2, 12);
const LIST_WIDTH: i32 = 28;
const KEYS: &[Hint] = &[
    Hint::new("↑↓", "choose"),
    Hint::new("Enter", "play"),
    Hint::new("Esc", "back"),
];

/// Each entry, a line about it, and its game; the last leads to the built-in fleets.
const GAMES: [(&str, &str, Option<Mode>); 7] = [
    (
        "Duel: easy",
        "The Cadet fires almost blind",
        Some(Mode::Computer(Level::Easy)),
    ),
    (
        "Duel: normal",
        "The Captain hunts with method",
        Some(Mode::Computer(Level::Normal)),
    ),
    (
        "Duel: hard",
        "The Admiral weighs every fleet",
        Some(Mode::Computer(Level::Hard)),
    ),
    (
        "Duel: two players",
        "Take turns at one keyboard",
        Some(Mode::Pair),
    ),
    (
        "Roy fires alone",
        "Sink the computer's fleet",
        Some(Mode::RoyAlone),
    ),
    (
        "Johnny hides, Roy fires",
        "One places, the other seeks",
        Some(Mode::JohnnyHides),
    ),
    ("Built-in fleets", "Watch a battle, then fire on", None),
];

pub(super) struct Lobby {
    games: List,
    /// Open in place of the games.
    fleets: Option<List>,
    rng: Rng,
}

impl Lobby {
    pub(super) fn new(seed: u64) -> Self {
        let games = List::new(
            "Juguem a barcos?",
            LIST_CORNER,
            LIST_WIDTH,
            GAMES.map(|game| game.0),
        );
        Self {
            games,
            fleets: None,
            rng: Rng::new(seed),
        }
    }

    fn choose(&mut self, entry: usize, cx: &mut Context) {
        match (&self.fleets, GAMES[entry].2) {
            (Some(_), _) => {
                let game = super::replay(self.rng.seed(), FLEETS[entry].text.as_bytes());
                cx.open(game.expect("the built-in fleets are sound"));
            }
            (None, Some(mode)) => cx.open(Game::new(mode, self.rng.seed())),
            (None, None) => {
                let names = FLEETS.iter().map(|fleet| fleet.name);
                self.fleets = Some(List::new("Built-in fleets", LIST_CORNER, LIST_WIDTH, names));
            }
        }
    }
}

impl Program for Lobby {
    fn event(&mut self, event: Event, cx: &mut Context) {
        match hints::translate(event, KEYS) {
            Event::Key(Key::Escape) if self.fleets.is_some() => self.fleets = None,
            Event::Key(Key::Escape) => cx.close(),
            event => {
                if let Some(entry) = self.fleets.as_mut().unwrap_or(&mut self.games).event(event) {
                    self.choose(entry, cx);
                }
            }
        }
    }

    fn draw(&self, screen: &mut Screen) {
        const BACKDROP_TOP: i32 = 2;
        screen.clear(theme::TEXT);
        backdrop::draw(screen, BACKDROP_TOP, 12);
        screen.print_large((6, 0), "BATTLESHIP", 2, theme::STRONG);
        let (list, about) = match &self.fleets {
            Some(fleets) => (fleets, FLEETS[fleets.selected()].about),
            None => (&self.games, GAMES[self.games.selected()].1),
        };
        list.draw(screen);
        ui::centered(
            screen,
            Area::new(0, 22, Screen::COLUMNS, 1),
            about,
            theme::HEADING,
        );
        hints::draw(screen, KEYS);
    }
}
