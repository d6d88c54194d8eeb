//! The opening screen, where a game is chosen.

use super::fleets::{self, BuiltInFleet};
use super::game::{Game, Mode};
use super::{backdrop, panel};
use crate::battleship::Level;
use crate::input::Event;
use crate::machine::{Context, Program};
use crate::rng::Rng;
use crate::screen::{Area, Cell, Screen};
use crate::ui::{self, Flow, Keymap, List, ListAction, Text, theme};

const BACKDROP_TOP: i32 = 2;
const LIST_CORNER: Cell = Cell::new(2, 12);
const LIST_WIDTH: i32 = 28;
const ABOUT: Area = Area::new(0, 22, Screen::COLUMNS, 1);

const KEYS: Keymap<ListAction> = Keymap(&[
    ListAction::moving("↑↓"),
    ListAction::choosing(Text("battleship.key.play")),
    ListAction::leaving(Text("battleship.key.back")),
]);

#[derive(Clone, Copy)]
enum Choice {
    Play(Mode),
    Fleets,
}

/// Each entry, its name, and a line about it.
const ENTRIES: [(Choice, Text, Text); 7] = [
    (
        Choice::Play(Mode::Computer(Level::Easy)),
        Text("battleship.easy"),
        Text("battleship.easy.about"),
    ),
    (
        Choice::Play(Mode::Computer(Level::Normal)),
        Text("battleship.normal"),
        Text("battleship.normal.about"),
    ),
    (
        Choice::Play(Mode::Computer(Level::Hard)),
        Text("battleship.hard"),
        Text("battleship.hard.about"),
    ),
    (
        Choice::Play(Mode::Pair),
        Text("battleship.pair"),
        Text("battleship.pair.about"),
    ),
    (
        Choice::Play(Mode::RoyAlone),
        Text("battleship.alone"),
        Text("battleship.alone.about"),
    ),
    (
        Choice::Play(Mode::JohnnyHides),
        Text("battleship.hide"),
        Text("battleship.hide.about"),
    ),
    (
        Choice::Fleets,
        Text("battleship.fleets"),
        Text("battleship.fleets.about"),
    ),
];

pub(super) struct Lobby {
    games: List<(Choice, Text)>,
    /// Open in place of the games.
    fleets: Option<List<BuiltInFleet>>,
    rng: Rng,
}

impl Lobby {
    pub(super) fn new(seed: u64) -> Self {
        let entries = ENTRIES.map(|(choice, name, about)| ((choice, about), name));
        Self {
            games: List::new(Text("battleship.games"), LIST_CORNER, LIST_WIDTH, entries),
            fleets: None,
            rng: Rng::new(seed),
        }
    }
}

fn list_of_fleets() -> List<BuiltInFleet> {
    let entries = fleets::built_in().map(|fleet| (fleet, fleet.rom.name()));
    List::new(Text("battleship.fleets"), LIST_CORNER, LIST_WIDTH, entries)
}

impl Program for Lobby {
    fn event(&mut self, event: Event, cx: &mut Context) {
        if let Some(fleets) = &mut self.fleets {
            return match fleets.event(event, &KEYS, cx) {
                Flow::Done(fleet) => cx.open(Game::replaying(fleet.replay(), self.rng.seed())),
                Flow::Back => self.fleets = None,
                Flow::Stay => {}
            };
        }
        match self.games.event(event, &KEYS, cx) {
            Flow::Done((Choice::Play(mode), _)) => cx.open(Game::new(mode, self.rng.seed())),
            Flow::Done((Choice::Fleets, _)) => self.fleets = Some(list_of_fleets()),
            Flow::Back => cx.close(),
            Flow::Stay => {}
        }
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(theme::TEXT);
        backdrop::draw(screen, BACKDROP_TOP, 12);
        panel::draw_headline(screen, 0, Text("battleship.title"), theme::STRONG);
        let about = match &self.fleets {
            Some(fleets) => {
                fleets.draw(screen);
                fleets.selected().about
            }
            None => {
                self.games.draw(screen);
                self.games.selected().1
            }
        };
        ui::centered(screen, ABOUT, about, theme::HEADING);
        KEYS.draw(screen);
    }
}
