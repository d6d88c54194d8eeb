//! The menus over the listing: its options, and the built-in listings.

use super::LISTINGS;
use super::command::Command;
use crate::input::Event;
use crate::machine::Context;
use crate::screen::{Cell, Screen};
use crate::ui::{self, Binding, Flow, Keymap, List, ListAction, Text};

const KEYS: Keymap<ListAction> = Keymap(&[
    Binding::about(Text("basic.options.about"), &[]),
    ListAction::moving("↑↓"),
    ListAction::choosing(Text("basic.enter")),
    ListAction::leaving(Text("keys.back")),
]);
const CORNER: Cell = Cell::new(6, 5);
const WIDTH: i32 = 20;

pub(super) struct Options(List<Command>);

impl Options {
    pub(super) fn new() -> Self {
        let entries = [
            (Command::Run, Text("basic.option.run")),
            (Command::Examples, Text("basic.option.examples")),
            (Command::Browse, Text("basic.option.load")),
            (Command::SaveAs, Text("basic.option.save")),
            (Command::RENUMBER, Text("basic.option.renumber")),
            (Command::Undo, Text("basic.option.undo")),
            (Command::Output, Text("basic.option.screen")),
            (Command::New, Text("basic.option.new")),
        ];
        Self(List::new(
            Text("basic.options.title"),
            CORNER,
            WIDTH,
            entries,
        ))
    }

    pub(super) fn examples() -> Self {
        let entries = LISTINGS.iter().map(|rom| (Command::Open(rom), rom.name));
        Self(List::new(
            Text("basic.option.examples"),
            CORNER,
            WIDTH,
            entries,
        ))
    }

    pub(super) fn event(&mut self, event: Event, cx: &mut Context) -> Flow<Command> {
        self.0.event(event, &KEYS, cx)
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        ui::dim(screen);
        self.0.draw(screen);
        KEYS.draw_over(screen);
    }
}
