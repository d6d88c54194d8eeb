//! A screen's keys, declared once. The table turns keys and clicks into the screen's own actions,
//! draws its buttons, and fills its menu and its help.
//!
//! The main actions are buttons in the band, and Tab opens a menu of the rest. An arrow that the
//! screen has no use for moves onto the buttons, so the arrows and Enter reach everything.

mod band;
mod binding;
mod help;
mod menu;

pub(crate) use self::band::BAND;
use self::band::{Hint, Look};
pub(crate) use self::binding::{Binding, HelpPage};
use self::binding::{Keys, Place};
use self::help::Help;
use self::menu::KeyMenu;
use super::theme;
use crate::input::{Event, Key};
use crate::language::Language;
use crate::machine::Context;
use crate::screen::{Area, Pad, Screen};
use crate::words::Text;

/// The top right corner, where a click is F1.
const HELP_BUTTON: Area = Area::new(30, 0, 2, 1);
/// The keys that the machine or the window takes, on every screen.
const EVERYWHERE: [(&str, Text); 5] = [
    ("F2", Text("help.picture")),
    ("F3", Text("help.sound")),
    ("F4", Text("help.television")),
    ("F9", Text("help.film")),
    ("F11", Text("help.full-screen")),
];

/// Where two bindings take one key, the first has it.
pub(crate) struct Keymap<A: 'static>(pub(crate) &'static [Binding<A>]);

/// What a key or a click is aimed at.
#[derive(Clone, Copy)]
enum Aim<A> {
    Action(A),
    Menu,
    Help,
}

/// Something that is drawn for a binding. It is flat if it has no aim.
struct Button<A> {
    hint: Hint,
    area: Area,
    aim: Option<Aim<A>>,
}

impl<A: Copy> Keymap<A> {
    /// What a key, a click on a button or a choice in the menu asks for.
    pub(crate) fn action(&self, event: Event, cx: &mut Context) -> Option<A> {
        if let Some(chosen) = cx.choice.take() {
            return self.0.get(chosen)?.pressed();
        }
        match self.aim(event, cx)? {
            Aim::Action(action) => return Some(action),
            Aim::Menu => cx.open_aside(self.menu(cx.language())),
            Aim::Help => cx.open_aside(self.help(cx.language())),
        }
        None
    }

    /// The same, for the help itself, which has no help.
    fn own_action(&self, event: Event, cx: &mut Context) -> Option<A> {
        match self.aim(event, cx)? {
            Aim::Action(action) => Some(action),
            Aim::Menu | Aim::Help => None,
        }
    }

    fn aim(&self, event: Event, cx: &mut Context) -> Option<Aim<A>> {
        let (Event::Key(_) | Event::Click(_)) = event else {
            return None;
        };
        let (buttons, _) = self.buttons(cx.language());
        let aims: Vec<Aim<A>> = in_band(&buttons).filter_map(|it| it.aim).collect();
        let focus = cx
            .focus()
            .take()
            .filter(|&(name, at)| name == self.name() && at < aims.len());
        let mut focus_on = |at: usize| *cx.focus() = Some((self.name(), at % aims.len()));
        let by_key = |key| self.0.iter().find_map(|it| it.for_key(key));
        match (event, focus) {
            (Event::Click(cell), _) => {
                let clicked = buttons.iter().find(|it| it.area.contains(cell));
                let help = HELP_BUTTON.contains(cell).then_some(Aim::Help);
                let any = self.0.iter().find_map(|it| match it.keys {
                    Keys::Any(action) => Some(Aim::Action(action)),
                    _ => None,
                });
                return clicked.and_then(|it| it.aim).or(help).or(any);
            }
            (Event::Key(Key::Up), Some(_)) => {}
            (Event::Key(Key::Down), Some((_, at))) => focus_on(at),
            (Event::Key(Key::Left), Some((_, at))) => focus_on(at + aims.len() - 1),
            (Event::Key(Key::Right), Some((_, at))) => focus_on(at + 1),
            (Event::Key(Key::Enter), Some((_, at))) => {
                focus_on(at);
                return Some(aims[at]);
            }
            (Event::Key(Key::Help), _) => return Some(Aim::Help),
            (Event::Key(Key::Tab), _) if aims.iter().any(|it| matches!(it, Aim::Menu)) => {
                return Some(Aim::Menu);
            }
            (Event::Key(key), _) => match (by_key(key), key) {
                (Some(action), _) => return Some(Aim::Action(action)),
                (None, Key::Down | Key::Right) if !aims.is_empty() => focus_on(0),
                (None, Key::Left) if !aims.is_empty() => focus_on(aims.len() - 1),
                (None, _) => {}
            },
            _ => {}
        }
        None
    }

    /// Moves onto the buttons, for a screen whose cursor can go no lower. An arrow that is held
    /// down stops at the edge.
    pub(crate) fn focus(&self, cx: &mut Context) {
        if !cx.is_repeating(Key::Down) {
            *cx.focus() = Some((self.name(), 0));
        }
    }

    /// Draws the buttons, and the one for help.
    pub(crate) fn draw(&self, screen: &mut Screen) {
        self.draw_buttons(screen);
        if screen.names_keys() {
            screen.print(HELP_BUTTON.at(0, 0), "F1", theme::HINT_KEY);
        }
    }

    /// For a screen whose top right corner is not free.
    pub(crate) fn draw_buttons(&self, screen: &mut Screen) {
        let (buttons, _) = self.buttons(screen.language());
        let focus = screen.focus.filter(|&(name, _)| name == self.name());
        let mut pressable = in_band(&buttons).filter(|it| it.aim.is_some());
        let focused = focus
            .and_then(|(_, at)| pressable.nth(at))
            .map(|it| it.area);
        screen.fill(BAND, theme::HINT);
        for Button { hint, area, aim } in &buttons {
            let look = match aim {
                None => Look::Flat,
                Some(_) if focused == Some(*area) => Look::Focused,
                Some(_) => Look::Button,
            };
            hint.draw(screen, *area, look);
        }
        if let Some(Keys::About(_, pad)) = self.0.first().map(|it| it.keys) {
            screen.set_pad(pad);
        }
    }

    fn name(&self) -> &'static str {
        self.0.first().map_or("", |about| about.words.0)
    }

    /// What is drawn, and the places in the table of the menu's rows. The menu also has whatever
    /// the band has no room for.
    fn buttons(&self, language: Language) -> (Vec<Button<A>>, Vec<usize>) {
        let hint = |it: &Binding<A>| Hint {
            label: it.label(1, language),
            words: it.words.wording(language),
        };
        let aimed = |&at: &usize| (hint(&self.0[at]), self.0[at].pressed().map(Aim::Action));
        let placed = |place| (0..self.0.len()).filter(move |&at| self.0[at].place == place);
        let (back, mut main): (Vec<usize>, Vec<usize>) =
            placed(Place::Band).partition(|&at| self.0[at].own_keys().contains(&Key::Escape));
        let mut menu: Vec<usize> = placed(Place::Menu).collect();
        loop {
            let tab = Hint {
                label: "Tab".to_owned(),
                words: Text("keys.menu").wording(language),
            };
            let tab = (!menu.is_empty()).then_some((tab, Some(Aim::Menu)));
            let row = main
                .iter()
                .map(aimed)
                .chain(tab)
                .chain(back.iter().map(aimed));
            let (hints, aims): (Vec<Hint>, Vec<Option<Aim<A>>>) = row.unzip();
            let Some(areas) = band::layout(&hints) else {
                let last = main.pop().expect("Tab and Escape always fit");
                menu.splice(..0, self.0[last].pressed().map(|_| last));
                continue;
            };
            let band = hints.into_iter().zip(aims).zip(areas);
            let apart = (0..self.0.len()).filter_map(|at| match self.0[at].place {
                Place::At(area) => Some((aimed(&at), area)),
                _ => None,
            });
            let button = |((hint, aim), area)| Button { hint, area, aim };
            return (band.chain(apart).map(button).collect(), menu);
        }
    }

    fn menu(&self, language: Language) -> KeyMenu {
        let row = |at: usize| {
            let it = &self.0[at];
            let (label, words) = (it.label(1, language), it.fuller_words.wording(language));
            (at, it.own_keys(), Hint { label, words })
        };
        KeyMenu::new(self.buttons(language).1.into_iter().map(row).collect())
    }

    /// The arrow that leads there. Where all are in use, Down does so from the screen's foot,
    /// unless they steer a game.
    fn onto_buttons(&self, language: Language) -> Option<Binding<A>> {
        in_band(&self.buttons(language).0).find(|it| it.aim.is_some())?;
        if let Keys::About(_, Pad::Joystick | Pad::Diagonals) = self.0.first()?.keys {
            return None;
        }
        let is_used = |key: Key| self.0.iter().any(|it| it.for_key(key).is_some());
        let is_right = is_used(Key::Down) && !is_used(Key::Right);
        let arrow = if is_right { "→" } else { "↓" };
        Some(Binding::elsewhere(arrow, Text("help.buttons")))
    }

    fn help(&self, language: Language) -> Help {
        let (mut about, mut pages, mut hints) = ("", [].as_slice(), Vec::new());
        let everywhere = EVERYWHERE.map(|(label, words)| Binding::elsewhere(label, words));
        let onto_buttons = self.onto_buttons(language);
        for binding in self.0.iter().chain(&onto_buttons).chain(&everywhere) {
            let words = binding.fuller_words.wording(language);
            let label = binding.label(usize::MAX, language);
            match binding.keys {
                Keys::About(own, _) => (about, pages) = (words, own),
                _ if label.is_empty() => {}
                _ => hints.push(Hint { label, words }),
            }
        }
        Help::new(&about.replace("\\n", "\n"), hints, pages)
    }
}

fn in_band<A>(buttons: &[Button<A>]) -> impl Iterator<Item = &Button<A>> {
    buttons.iter().filter(|it| it.area.row == BAND.row)
}
