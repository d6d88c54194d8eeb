//! The list from which a demo is chosen.

use super::acts::{ACTS, Act};
use super::show::Show;
use crate::input::Event;
use crate::machine::{Context, Program};
use crate::rng::Rng;
use crate::screen::{Area, Cell, Screen};
use crate::ui::{self, Binding, Flow, Keymap, List, ListAction, Text, theme};

const KEYS: Keymap<ListAction> = Keymap(&[
    Binding::about(Text("demo.about"), &[]),
    ListAction::moving("↑↓"),
    ListAction::choosing(Text("demo.play")),
    ListAction::leaving(Text("keys.menu")),
]);

pub(super) struct DemoList {
    /// Each demo's acts, and the line about it.
    list: List<(&'static [Act], Text)>,
    rng: Rng,
}

impl DemoList {
    pub(super) fn new(seed: u64) -> Self {
        let alone = |act: &'static Act| ((std::slice::from_ref(act), act.about), act.name);
        let tour = ((ACTS, Text("demo.tour.about")), Text("demo.tour"));
        let entries = ACTS.iter().map(alone).chain([tour]);
        Self {
            list: List::new(Text("menu.demos"), Cell::new(8, 4), 16, entries),
            rng: Rng::new(seed),
        }
    }
}

impl Program for DemoList {
    fn event(&mut self, event: Event, cx: &mut Context) {
        match self.list.event(event, &KEYS, cx) {
            Flow::Stay => {}
            Flow::Back => cx.close(),
            Flow::Done((acts, _)) => cx.open(Show::new(acts, self.rng.seed())),
        }
    }

    fn draw(&self, screen: &mut Screen) {
        self.list.draw(screen);
        let (plain, (_, about)) = (theme::TEXT.inverse(), self.list.selected());
        ui::centered(screen, Area::new(0, 14, 32, 1), *about, plain);
        screen.sprite((13, 17), "mouse", plain);
        screen.sprite((17, 17), "cheese", plain);
        KEYS.draw(screen);
    }
}
