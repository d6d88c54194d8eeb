//! A screen's keys, declared once. The table turns keys and clicks into the screen's own actions,
//! draws the band that names them, and fills the help. Whatever the band lists can be done with the
//! mouse alone.

use super::band::{self, Hint};
use super::help::{Help, HelpPage};
use super::theme;
use super::words::Text;
use crate::input::{Event, Key};
use crate::language::Language;
use crate::machine::Context;
use crate::screen::{Area, Screen};

/// The top right corner, where a click is F1.
pub(super) const HELP_BUTTON: Area = Area::new(30, 0, 2, 1);
/// The keys that the machine or the window takes, on every screen.
const EVERYWHERE: [(&str, Text); 3] = [
    ("F2", Text("help.picture")),
    ("F3", Text("help.sound")),
    ("F11", Text("help.full-screen")),
];

/// Where two bindings take one key, the first has it.
pub(crate) struct Keymap<A: 'static>(pub(crate) &'static [Binding<A>]);

/// Some keys, what they do in words, and the action that stands for it.
#[derive(Clone, Copy)]
pub(crate) struct Binding<A> {
    keys: Keys<A>,
    words: Text,
    /// For the help, which has more room than the band.
    fuller_words: Option<Text>,
    is_in_band: bool,
    /// Another place where a click does it.
    button: Option<Area>,
}

#[derive(Clone, Copy)]
enum Keys<A> {
    Same(&'static [Key], A),
    Each(&'static str, fn(Key) -> Option<A>),
    Any(A),
    /// No key, but something that the screen does with the mouse.
    Mouse(Text),
    /// No key, but what the screen is.
    About(&'static [HelpPage]),
}

impl<A: Copy> Binding<A> {
    /// What the screen is, in up to 30x8, and any pages that the help is to go on with. Every table
    /// has one.
    pub(crate) const fn about(words: Text, pages: &'static [HelpPage]) -> Self {
        Self::of(Keys::About(pages), words).unlisted()
    }

    /// Keys that all do the same; letters are written small, and work in either case. The band
    /// shows the first.
    pub(crate) const fn new(keys: &'static [Key], words: Text, action: A) -> Self {
        Self::of(Keys::Same(keys, action), words)
    }

    /// A family of keys, such as the arrows, each with an action of its own. The band shows
    /// `label`, which cannot be clicked. `action` sees a letter as it was typed.
    pub(crate) const fn each(
        label: &'static str,
        words: Text,
        action: fn(Key) -> Option<A>,
    ) -> Self {
        Self::of(Keys::Each(label, action), words)
    }

    /// Every key, and a click anywhere, that no binding above this one takes.
    pub(crate) const fn any(words: Text, action: A) -> Self {
        Self::of(Keys::Any(action), words).button(Area::SCREEN)
    }

    /// A key that the machine or its host takes, and that is only named here.
    pub(crate) const fn elsewhere(label: &'static str, words: Text) -> Self {
        Self::each(label, words, |_| None)
    }

    /// For the help: what a click, a drag or the wheel does.
    pub(crate) const fn mouse(gesture: Text, words: Text) -> Self {
        Self::of(Keys::Mouse(gesture), words).unlisted()
    }

    const fn of(keys: Keys<A>, words: Text) -> Self {
        Self {
            keys,
            words,
            fuller_words: None,
            is_in_band: true,
            button: None,
        }
    }

    /// Leaves it out of the band.
    pub(crate) const fn unlisted(mut self) -> Self {
        self.is_in_band = false;
        self
    }

    /// Gives it other words in the help, where lines are 22 wide.
    pub(crate) const fn help(mut self, words: Text) -> Self {
        self.fuller_words = Some(words);
        self
    }

    /// Lets a click in this area do it too.
    pub(crate) const fn button(mut self, area: Area) -> Self {
        self.button = Some(area);
        self
    }

    fn for_key(&self, key: Key) -> Option<A> {
        match self.keys {
            Keys::Same(keys, action) => keys.contains(&key.lowercase()).then_some(action),
            Keys::Each(_, action) => action(key),
            Keys::Any(_) | Keys::Mouse(_) | Keys::About(_) => self.for_click(),
        }
    }

    fn for_click(&self) -> Option<A> {
        match self.keys {
            Keys::Same(_, action) | Keys::Any(action) => Some(action),
            Keys::Each(..) | Keys::Mouse(_) | Keys::About(_) => None,
        }
    }

    /// The names of its first few keys.
    fn label(&self, most: usize, language: Language) -> Option<String> {
        Some(match self.keys {
            Keys::Same(keys, _) => {
                let names = keys.iter().take(most).map(|&key| key_name(key, language));
                names.collect::<Vec<String>>().join(" ")
            }
            Keys::Each(label, _) => label.to_owned(),
            Keys::Any(_) => Text("key.any").wording(language).to_owned(),
            Keys::Mouse(gesture) => gesture.wording(language).to_owned(),
            Keys::About(_) => return None,
        })
    }
}

impl<A: Copy> Keymap<A> {
    /// What a key, or a click on the band or on a button, asks for. F1 opens the help.
    pub(crate) fn action(&self, event: Event, cx: &mut Context) -> Option<A> {
        let action = self.own_action(event, cx.language());
        let wants_help = match event {
            Event::Click(cell) => action.is_none() && HELP_BUTTON.contains(cell),
            _ => event == Key::Help.into(),
        };
        // The disk's answer would go to the help, and be lost.
        if wants_help && !cx.awaits_answer() {
            cx.open(self.help(cx.language()));
        }
        action.filter(|_| !wants_help)
    }

    pub(super) fn own_action(&self, event: Event, language: Language) -> Option<A> {
        match event {
            Event::Key(key) => self.0.iter().find_map(|binding| binding.for_key(key)),
            Event::Click(cell) => {
                let places = band::layout(&self.hints(language));
                let buttons = self.0.iter().filter_map(|it| Some((it.button?, it)));
                let mut targets = places.into_iter().zip(self.listed()).chain(buttons);
                targets.find(|(area, _)| area.contains(cell))?.1.for_click()
            }
            _ => None,
        }
    }

    /// Draws the band, on as many of the bottom rows as it needs, and the button for help.
    pub(crate) fn draw(&self, screen: &mut Screen) {
        self.draw_band(screen);
        if screen.names_keys() {
            screen.print(HELP_BUTTON.at(0, 0), "F1", theme::HINT_KEY);
        }
    }

    pub(super) fn draw_band(&self, screen: &mut Screen) {
        band::draw(screen, &self.hints(screen.language()));
    }

    /// Draws the band over whatever band is there already, however deep.
    pub(crate) fn draw_over(&self, screen: &mut Screen) {
        band::clear(screen);
        self.draw_band(screen);
    }

    fn listed(&self) -> impl Iterator<Item = &Binding<A>> {
        self.0.iter().filter(|binding| binding.is_in_band)
    }

    fn hints(&self, language: Language) -> Vec<Hint> {
        let hint = |it: &Binding<A>| Some(Hint::new(it.label(1, language)?, it.words, language));
        self.listed().filter_map(hint).collect()
    }

    fn help(&self, language: Language) -> Help {
        let (mut about, mut pages, mut hints) = ("", [].as_slice(), Vec::new());
        for binding in self.0 {
            let words = binding.fuller_words.unwrap_or(binding.words);
            if let Keys::About(own) = binding.keys {
                (about, pages) = (words.wording(language), own);
            }
            let label = binding.label(usize::MAX, language);
            hints.extend(label.map(|label| Hint::new(label, words, language)));
        }
        hints.retain(|hint| EVERYWHERE.iter().all(|(label, _)| hint.label != *label));
        hints.extend(EVERYWHERE.map(|(label, words)| Hint::new(label.into(), words, language)));
        Help::new(&about.replace("\\n", "\n"), hints, pages)
    }
}

fn key_name(key: Key, language: Language) -> String {
    let worded = |text: Text| text.wording(language);
    let name = match key {
        Key::Char(' ') => worded(Text("key.space")),
        Key::Char(c) => return c.to_uppercase().collect(),
        Key::Enter => worded(Text("key.enter")),
        Key::Backspace => worded(Text("key.backspace")),
        Key::PageUp => worded(Text("key.page-up")),
        Key::PageDown => worded(Text("key.page-down")),
        Key::Home => worded(Text("key.home")),
        Key::End => worded(Text("key.end")),
        Key::Escape => "Esc",
        Key::Tab => "Tab",
        Key::Help => "F1",
        Key::Mute => "F3",
        Key::Undo => "Ctrl+Z",
        Key::Save => "Ctrl+S",
        Key::Up => "↑",
        Key::Down => "↓",
        Key::Left => "←",
        Key::Right => "→",
    };
    name.to_owned()
}
