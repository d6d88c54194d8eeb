//! The question about unsaved changes: drop them, keep them, or save them first.

use super::{Binding, Flow, Keymap, Text, dialog, outline, print, theme};
use crate::input::{Event, Key};
use crate::language::Language;
use crate::machine::Context;
use crate::screen::{Area, Screen};

#[derive(Clone, Copy)]
pub(crate) enum Changes {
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
        Binding::about(Text("unsaved.about"), &[]),
        Binding::new(yes, Text("confirm.yes"), Flow::Done(Changes::Drop)).help(Text("unsaved.yes")),
        NO.help(Text("unsaved.no")),
        ESCAPE.help(Text("unsaved.no")),
        Binding::new(SAVE, Text("unsaved.save"), Flow::Done(Changes::Save))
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

pub(crate) fn event(event: Event, cx: &mut Context) -> Flow<Changes> {
    keys(cx.language()).action(event, cx).unwrap_or(Flow::Stay)
}

pub(crate) fn draw(screen: &mut Screen, question: Text) {
    let question = Text("confirm.question").with(question);
    dialog(screen, question, 0, keys(screen.language()));
    screen.fill(SAVE_BUTTON, theme::PANEL);
    outline(screen, SAVE_BUTTON);
    screen.put(SAVE_BUTTON.at(1, 1), 'W', theme::HINT_KEY);
    print(
        screen,
        SAVE_BUTTON.at(3, 1),
        Text("unsaved.save"),
        theme::PANEL,
    );
}
