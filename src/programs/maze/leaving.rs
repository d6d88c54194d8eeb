//! The question about unsaved changes: drop them, keep them, or save them first.

use crate::input::{Event, Key};
use crate::language::Language;
use crate::machine::Context;
use crate::screen::{Area, Screen};
use crate::ui::{self, Binding, Flow, Keymap, Text, theme};

#[derive(Clone, Copy)]
pub(super) enum Changes {
    Drop,
    Save,
}

const SAVE_BUTTON: Area = Area::new(2, 14, 28, 3);

/// Enter is no answer, so that a slip of the finger loses nothing.
const fn bindings(yes: &'static [Key]) -> [Binding<Flow<Changes>>; 5] {
    const NO: Binding<Flow<Changes>> =
        Binding::new(&[Key::Char('n')], Text("confirm.no"), Flow::Back);
    const ESCAPE: Binding<Flow<Changes>> =
        Binding::new(&[Key::Escape], Text("confirm.no"), Flow::Back);
    const SAVE: &[Key] = &[Key::Char('w'), Key::Save];
    [
        Binding::about(Text("maze.drop.about"), &[]),
        Binding::new(yes, Text("confirm.yes"), Flow::Done(Changes::Drop))
            .help(Text("maze.drop.yes")),
        NO.help(Text("maze.drop.no")),
        ESCAPE.help(Text("maze.drop.no")),
        Binding::new(SAVE, Text("maze.drop.save"), Flow::Done(Changes::Save))
            .unlisted()
            .button(SAVE_BUTTON),
    ]
}

const KEYS: Keymap<Flow<Changes>> = Keymap(&bindings(&[Key::Char('y')]));
const SI_KEYS: Keymap<Flow<Changes>> = Keymap(&bindings(&[Key::Char('s'), Key::Char('y')]));

fn keys(language: Language) -> &'static Keymap<Flow<Changes>> {
    match language {
        Language::English => &KEYS,
        Language::Catalan | Language::Spanish => &SI_KEYS,
    }
}

pub(super) fn event(event: Event, cx: &mut Context) -> Flow<Changes> {
    keys(cx.language()).action(event, cx).unwrap_or(Flow::Stay)
}

pub(super) fn draw(screen: &mut Screen) {
    let question = Text("confirm.question").with(Text("maze.drop"));
    ui::dialog(screen, question, 0, keys(screen.language()));
    screen.fill(SAVE_BUTTON, theme::PANEL);
    ui::outline(screen, SAVE_BUTTON);
    screen.put(SAVE_BUTTON.at(1, 1), 'W', theme::HINT_KEY);
    ui::print(
        screen,
        SAVE_BUTTON.at(3, 1),
        Text("maze.drop.save"),
        theme::PANEL,
    );
}
