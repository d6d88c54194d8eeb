//! Placing a fleet: one ship at a time under the cursor, or the rest at random.

use std::ops::Range;

use super::board::Board;
use super::cell_art;
use super::cursor::{Cursor, CursorAction};
use super::game_screen::{GameScreen, Outcome};
use super::gesture::Gesture;
use super::help;
use super::kept::Standing;
use super::panel::{self, SIDE_PANEL};
use crate::battleship::{CellSet, Fleet, Heading, HouseRule, SIDE, ship_at};
use crate::input::{Event, Key};
use crate::machine::Context;
use crate::rng::Rng;
use crate::screen::{Area, Attr, Color, Screen};
use crate::shell::{self, Binding, Flow, Keymap, Phrase, Text, theme};
use crate::sound::effect;

/// By length, from one cell.
const NAMES: [Text; 5] = [
    Text("battleship.ship.submarine"),
    Text("battleship.ship.patrol"),
    Text("battleship.ship.frigate"),
    Text("battleship.ship.cruiser"),
    Text("battleship.ship.flagship"),
];
const ALLOWED: Attr = Attr::new(Color::Green, Color::Blue).bright();
const FORBIDDEN: Attr = Attr::new(Color::Black, Color::Red).bright();

#[derive(Clone, Copy)]
enum Action {
    Cursor(CursorAction),
    Turn,
    Scatter,
    /// From the call that is being typed, or else a ship.
    Erase,
    Undo,
    Sail,
    Leave,
}

const ENTER: &[Key] = &[Key::Enter, Key::Char(' ')];
const TAKE_BACK: Text = Text("battleship.key.undo.help");
const ERASE: Binding<Action> = Binding::new(&[Key::Backspace], TAKE_BACK, Action::Erase).unlisted();
const UNDO: Binding<Action> = Binding::new(
    &[Key::Char('u'), Key::Undo],
    Text("battleship.key.undo"),
    Action::Undo,
)
.help(TAKE_BACK);

const PLACING_KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("battleship.about.placing"), help::PAGES),
    Binding::new(
        ENTER,
        Text("battleship.key.put"),
        Action::Cursor(CursorAction::Choose),
    )
    .help(Text("battleship.key.place")),
    Binding::new(&[Key::Char('r')], Text("battleship.key.turn"), Action::Turn)
        .help(Text("battleship.key.turn.help")),
    Binding::new(
        &[Key::Char('s')],
        Text("battleship.key.auto"),
        Action::Scatter,
    )
    .help(Text("battleship.key.auto.help")),
    UNDO,
    ERASE,
    Binding::back(Action::Leave),
    Binding::each("←↑↓→", Text("battleship.key.move-ship"), |key| {
        CursorAction::of_arrow(key).map(Action::Cursor)
    })
    .unlisted(),
    Binding::each("A-J 0-9", Text("battleship.key.call"), |key| {
        CursorAction::of_character(key).map(Action::Cursor)
    })
    .unlisted(),
    Binding::mouse(
        Text("battleship.mouse.move"),
        Text("battleship.key.move-ship"),
    ),
    Binding::mouse(Text("mouse.click"), Text("battleship.key.place")),
    Binding::mouse(
        Text("battleship.mouse.right"),
        Text("battleship.key.turn.help"),
    ),
]);
const READY_KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("battleship.about.ready"), help::PAGES),
    Binding::new(ENTER, Text("battleship.key.go"), Action::Sail)
        .help(Text("battleship.key.go.help")),
    Binding::new(
        &[Key::Char('s')],
        Text("battleship.key.mix"),
        Action::Scatter,
    )
    .help(Text("battleship.key.mix.help")),
    UNDO,
    ERASE,
    Binding::back(Action::Leave),
]);

pub(super) struct Placing {
    title: Phrase,
    fleet: Fleet,
    /// How many of the first ships the player chose; placing at random keeps them.
    chosen: usize,
    cursor: Cursor,
    heading: Heading,
    rng: Rng,
}

impl Placing {
    pub(super) fn new(title: Phrase, fleet: Fleet, seed: u64) -> Self {
        Self {
            title,
            chosen: fleet.ships().len(),
            fleet,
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

    fn keys(&self) -> Keymap<Action> {
        self.fleet
            .next_length()
            .map_or(READY_KEYS, |_| PLACING_KEYS)
    }

    fn steer(&mut self, action: CursorAction, cx: &mut Context) {
        if self.cursor.would_leave(action) {
            self.keys().focus(cx);
        } else if self.preview().is_some() && self.cursor.act(action, cx).is_some() {
            self.place(cx);
        }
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
        let ships = self.fleet.rules().lengths().len();
        if self.chosen == ships {
            return cx.play(effect::REFUSAL);
        }
        // Ships that were scattered before stay, unless the whole fleet is being drawn again.
        if self.fleet.next_length().is_none() {
            (self.chosen..ships).for_each(|_| _ = self.fleet.take_back());
        }
        self.fleet.fill(&mut self.rng);
        self.cursor.move_to(self.cursor.at);
        cx.play(effect::SPLASH);
    }

    fn draw_roster(&self, screen: &mut Screen) {
        let (rules, placed) = (self.fleet.rules(), self.fleet.ships().len());
        let attr_of = |ships: Range<usize>| match placed {
            _ if ships.contains(&placed) => ("◀", theme::ACCENT),
            _ if ships.end <= placed => ("✓", theme::GOOD),
            _ => ("", theme::TEXT),
        };
        let mut first = 0;
        for (twins, kind) in rules.lengths().chunk_by(PartialEq::eq).zip(0..) {
            let (corner, length) = (SIDE_PANEL.at(0, 3 * kind), twins[0]);
            let (mark, attr) = attr_of(first..first + twins.len());
            panel::draw_heading(screen, corner, NAMES[length - 1], mark, attr);
            for (ship, across) in (first..first + twins.len()).zip((0..).step_by(length + 1)) {
                let (_, attr) = attr_of(ship..ship + 1);
                panel::draw_small_ship(screen, corner.offset(across, 1), length, attr);
            }
            first += twins.len();
        }
        let (rule, breach) = if rules.has(HouseRule::Touching) {
            (
                Text("battleship.placing.may-touch"),
                Text("battleship.placing.overlap"),
            )
        } else {
            (
                Text("battleship.placing.rule"),
                Text("battleship.placing.too-close"),
            )
        };
        let (advice, attr) = match self.preview() {
            Some(ship) if self.fleet.allows(ship) => (rule, theme::TEXT),
            Some(_) => (breach, theme::BAD),
            None => (Text("battleship.placing.sail"), theme::GOOD),
        };
        let below = Area {
            row: SIDE_PANEL.row + 15,
            height: 4,
            ..SIDE_PANEL
        };
        shell::paragraph(screen, below, advice, attr);
    }
}

impl GameScreen for Placing {
    fn standing(&self) -> Option<Standing<'_>> {
        Some(Standing::Placing(&self.fleet))
    }

    fn event(&mut self, event: Event, cx: &mut Context) -> Flow<Outcome> {
        let clicked = Board::MAIN.clicked(event).map(CursorAction::Pick);
        match self
            .keys()
            .action(event, cx)
            .or(clicked.map(Action::Cursor))
        {
            Some(Action::Cursor(action)) => self.steer(action, cx),
            Some(Action::Turn) => self.heading = self.heading.turned(),
            Some(Action::Scatter) => self.scatter(cx),
            Some(Action::Erase) if self.cursor.is_typing() => self.steer(CursorAction::Erase, cx),
            Some(Action::Erase | Action::Undo) => self.take_back(),
            Some(Action::Sail) => return Flow::Done(Outcome::Placed(self.fleet.clone())),
            Some(Action::Leave) => return Flow::Back,
            None => {}
        }
        Flow::Stay
    }

    fn gesture(&mut self, gesture: Gesture) {
        match gesture {
            Gesture::Point(cell) => {
                if let Some(at) = Board::MAIN.under(cell) {
                    self.cursor.move_to(at);
                }
            }
            Gesture::RightClick => self.heading = self.heading.turned(),
            Gesture::Wheel(_) => {}
        }
    }

    fn draw(&self, screen: &mut Screen) {
        let prompt = self.cursor.prompt(Text("battleship.place-at"));
        shell::page(screen, prompt.as_ref().unwrap_or(&self.title));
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
        self.keys().draw(screen);
    }
}
