//! The list from which a demo is chosen.

use super::acts::{COLOURS, FLEET, FONT, LISTINGS, LOADING, MOUSE, Playlist, TOUR};
use super::show::Show;
use crate::input::{Event, Key};
use crate::machine::{Context, Program};
use crate::rng::Rng;
use crate::screen::{Area, Cell, Screen};
use crate::ui::{self, Binding, Flow, Keymap, List, ListAction, Text, theme};

const BASIC_BUTTON: Area = Area::new(1, 20, 30, 1);

#[derive(Clone, Copy)]
enum Action {
    List(ListAction),
    Basic,
}

impl From<ListAction> for Action {
    fn from(action: ListAction) -> Self {
        Self::List(action)
    }
}

/// The listings stand beside the list, in which `up` from the first entry is the tour.
const KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("demo.about"), &[]),
    ListAction::moving("↑↓"),
    Binding::new(
        &[Key::Enter, Key::Char(' ')],
        Text("demo.play"),
        Action::List(ListAction::Choose),
    ),
    Binding::new(
        &[Key::Escape],
        Text("keys.menu"),
        Action::List(ListAction::Back),
    ),
    Binding::new(&[Key::Char('b')], Text("demo.basic"), Action::Basic)
        .unlisted()
        .button(BASIC_BUTTON),
]);

pub(super) struct DemoList {
    /// Each demo's acts, and the line about it.
    list: List<(Playlist, Text)>,
    rng: Rng,
}

impl DemoList {
    pub(super) fn new(seed: u64) -> Self {
        let alone = Playlist::plain;
        let entries = [
            (
                (alone(&[LOADING]), Text("demo.loading.about")),
                Text("demo.loading"),
            ),
            (
                (alone(&[MOUSE]), Text("demo.mouse.about")),
                Text("demo.mouse"),
            ),
            (
                (alone(&[FLEET]), Text("demo.fleet.about")),
                Text("demo.fleet"),
            ),
            (
                (alone(&[COLOURS]), Text("demo.colours.about")),
                Text("demo.colours"),
            ),
            ((alone(&[FONT]), Text("demo.font.about")), Text("demo.font")),
            ((TOUR, Text("demo.tour.about")), Text("demo.tour")),
        ];
        Self {
            list: List::new(Text("menu.demos"), Cell::new(8, 4), 16, entries),
            rng: Rng::new(seed),
        }
    }
}

impl Program for DemoList {
    fn event(&mut self, event: Event, cx: &mut Context) {
        let action = match KEYS.action(event, cx) {
            Some(Action::Basic) => return cx.open(Show::new(LISTINGS, self.rng.seed())),
            Some(Action::List(action)) => Some(action),
            None => None,
        };
        match self.list.act(action, event) {
            Flow::Stay => {}
            Flow::Back => cx.close(),
            Flow::Done((playlist, _)) => cx.open(Show::new(playlist, self.rng.seed())),
        }
    }

    fn draw(&self, screen: &mut Screen) {
        self.list.draw(screen);
        let (plain, (_, about)) = (theme::TEXT.inverse(), self.list.selected());
        ui::centered(screen, Area::new(0, 14, 32, 1), *about, plain);
        screen.sprite((13, 16), "mouse", plain);
        screen.sprite((17, 16), "cheese", plain);
        screen.put(BASIC_BUTTON.at(3, 0), 'B', theme::HINT_KEY);
        ui::print(screen, BASIC_BUTTON.at(5, 0), Text("demo.basic"), plain);
        KEYS.draw(screen);
    }
}
