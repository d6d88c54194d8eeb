//! The list of the built-in listings.

use super::roms::LISTINGS;
use crate::input::Event;
use crate::machine::Context;
use crate::programs::rom::Rom;
use crate::screen::{Cell, Screen};
use crate::shell::{self, Flow, Keymap, List, ListAction, Text};

const KEYS: Keymap<ListAction> = Keymap(&ListAction::keys(
    Text("basic.examples.about"),
    Text("load.open"),
));

pub(super) struct Examples(List<&'static Rom>);

impl Examples {
    pub(super) fn new() -> Self {
        let entries = LISTINGS.iter().map(|rom| (rom, rom.name));
        Self(List::new(
            Text("basic.examples.title"),
            Cell::new(6, 6),
            20,
            entries,
        ))
    }

    pub(super) fn event(&mut self, event: Event, cx: &mut Context) -> Flow<&'static Rom> {
        self.0.event(event, &KEYS, cx)
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        shell::dim(screen);
        self.0.draw(screen);
        KEYS.draw(screen);
    }
}
