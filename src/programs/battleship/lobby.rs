//! The opening screen, where a game is chosen.

use super::fleets::{self, BuiltInFleet};
use super::game::{Game, Mode};
use super::names::{self, Naming};
use super::{backdrop, files, help, panel};
use crate::battleship::Level;
use crate::input::{Event, Key};
use crate::machine::{Context, Program};
use crate::rng::Rng;
use crate::screen::{Area, Cell, Color, Screen};
use crate::ui::{self, Binding, Flow, Keymap, List, ListAction, Phrase, Text, theme};

const BACKDROP_TOP: i32 = 2;
const LIST_CORNER: Cell = Cell::new(2, 12);
const LIST_WIDTH: i32 = 28;
const ABOUT: Area = Area::new(0, 22, Screen::COLUMNS, 1);
/// Over the list: a record, or who plays.
const NOTE: Area = Area::new(0, LIST_CORNER.row - 1, Screen::COLUMNS, 1);
const LOAD_BUTTON: Area = Area::new(LIST_CORNER.column, 21, 9, 1);
const NAMES_BUTTON: Area = Area::new(LIST_CORNER.column + LIST_WIDTH - 9, 21, 9, 1);

#[derive(Clone, Copy)]
enum Action {
    List(ListAction),
    Load,
    Names,
}

impl From<ListAction> for Action {
    fn from(action: ListAction) -> Self {
        Self::List(action)
    }
}

const KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("battleship.about.lobby"), help::PAGES),
    ListAction::moving("↑↓"),
    Binding::new(
        &[Key::Enter, Key::Char(' ')],
        Text("battleship.key.play"),
        Action::List(ListAction::Choose),
    ),
    Binding::new(
        &[Key::Escape],
        Text("keys.back"),
        Action::List(ListAction::Back),
    ),
    Binding::new(&[Key::Char('l')], Text("battleship.key.load"), Action::Load)
        .unlisted()
        .button(LOAD_BUTTON),
    Binding::new(
        &[Key::Char('n')],
        Text("battleship.key.names"),
        Action::Names,
    )
    .unlisted()
    .button(NAMES_BUTTON),
    Binding::mouse(Text("mouse.click"), Text("battleship.key.play")),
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
    /// Each is its place in [`ENTRIES`].
    games: List<usize>,
    /// Open in place of the games.
    fleets: Option<List<BuiltInFleet>>,
    naming: Option<Naming>,
    /// What is remembered, as of the last tick: each entry's record, and the two players.
    records: [Option<u64>; ENTRIES.len()],
    names: Option<[String; 2]>,
    rng: Rng,
}

impl Lobby {
    pub(super) fn new(seed: u64) -> Self {
        let entries = ENTRIES.map(|(_, name, _)| name).into_iter().enumerate();
        Self {
            games: List::new(Text("battleship.games"), LIST_CORNER, LIST_WIDTH, entries),
            fleets: None,
            naming: None,
            records: Default::default(),
            names: None,
            rng: Rng::new(seed),
        }
    }

    fn choose(&mut self, action: Option<ListAction>, event: Event, cx: &mut Context) {
        if let Some(fleets) = &mut self.fleets {
            return match fleets.act(action, event) {
                Flow::Done(fleet) => cx.open(Game::replaying(fleet.replay(), self.rng.seed())),
                Flow::Back => self.fleets = None,
                Flow::Stay => {}
            };
        }
        match self.games.act(action, event) {
            Flow::Done(entry) => match ENTRIES[entry].0 {
                Choice::Play(mode) => cx.open(Game::new(mode, self.rng.seed(), cx)),
                Choice::Fleets => self.fleets = Some(list_of_fleets()),
            },
            Flow::Back => cx.close(),
            Flow::Stay => {}
        }
    }

    fn note(&self) -> Option<Phrase> {
        let entry = *self.games.selected();
        match ENTRIES[entry].0 {
            Choice::Play(Mode::Pair) => {
                let [first, second] = self.names.as_ref()?;
                Some(Text("battleship.versus").with(first).with(second))
            }
            _ => Some(Text("battleship.record").with(self.records[entry]?)),
        }
    }

    fn draw_games(&self, screen: &mut Screen) {
        self.games.draw(screen);
        for (shots, row) in self.records.into_iter().zip(LIST_CORNER.row + 1..) {
            let shots = shots.map(panel::brief).unwrap_or_default();
            let at = Cell::new(LIST_CORNER.column + LIST_WIDTH - 1 - ui::width(&shots), row);
            screen.print(at, &shots, screen.attr(at).with_ink(Color::Blue));
        }
        if let Some(note) = self.note() {
            let note = format!(" {} ", ui::say(screen, note));
            ui::centered(screen, NOTE, note, theme::HINT_KEY);
        }
    }
}

fn list_of_fleets() -> List<BuiltInFleet> {
    let entries = fleets::built_in().map(|fleet| (fleet, fleet.rom.name()));
    List::new(Text("battleship.fleets"), LIST_CORNER, LIST_WIDTH, entries)
}

/// The name's first letter is its key.
fn draw_button(screen: &mut Screen, button: Area, name: impl Into<Phrase>) {
    let name = ui::say(screen, name);
    let first = button.at((button.width - ui::width(&name)) / 2, 0);
    let attr = theme::ACCENT.inverse();
    screen.fill(button, attr);
    screen.print(first, &name, attr);
    screen.set_attr(first, attr.with_ink(Color::Red));
}

impl Program for Lobby {
    fn event(&mut self, event: Event, cx: &mut Context) {
        if self.naming.is_some() {
            self.naming
                .take_if(|naming| naming.event(event, cx) != Flow::Stay);
            return;
        }
        match KEYS.action(event, cx) {
            Some(Action::Load) => {
                let load = files::load(self.rng.clone().seed(), cx);
                cx.open(load);
            }
            Some(Action::Names) => self.naming = Some(Naming::new(cx)),
            Some(Action::List(action)) => self.choose(Some(action), event, cx),
            None => self.choose(None, event, cx),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.names = Some(names::of_pair(cx));
        self.records = ENTRIES.map(|(choice, ..)| match choice {
            Choice::Play(mode) => mode.record()?.shots(cx),
            Choice::Fleets => None,
        });
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(theme::TEXT);
        backdrop::draw(screen, BACKDROP_TOP, 12);
        let about = match &self.fleets {
            Some(fleets) => {
                fleets.draw(screen);
                fleets.selected().about
            }
            None => {
                self.draw_games(screen);
                ENTRIES[*self.games.selected()].2
            }
        };
        draw_button(screen, LOAD_BUTTON, "LOAD");
        draw_button(screen, NAMES_BUTTON, Text("battleship.names"));
        ui::centered(screen, ABOUT, about, theme::HEADING);
        KEYS.draw(screen);
        // A dialog would shade only the lower half of the title.
        match &self.naming {
            Some(naming) => naming.draw(screen),
            None => panel::draw_headline(screen, 0, Text("battleship.title"), theme::STRONG),
        }
    }
}
