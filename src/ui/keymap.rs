//! A screen's keys, declared once. The table turns keys and clicks into the screen's own actions,
//! and draws the band that names them, so whatever the band lists can be done with the mouse alone.

use super::band::{self, Hint};
use super::words::Text;
use crate::input::{Event, Key};
use crate::language::Language;
use crate::machine::Context;
use crate::screen::{Area, Screen};

/// Where two bindings take one key, the first has it.
pub(crate) struct Keymap<A: 'static>(pub(crate) &'static [Binding<A>]);

/// Some keys, what they do in words, and the action that stands for it.
#[derive(Clone, Copy)]
pub(crate) struct Binding<A> {
    keys: Keys<A>,
    words: Text,
    is_in_band: bool,
    /// Another place where a click does it.
    button: Option<Area>,
}

#[derive(Clone, Copy)]
enum Keys<A> {
    Same(&'static [Key], A),
    Each(&'static str, fn(Key) -> Option<A>),
    Any(A),
}

impl<A: Copy> Binding<A> {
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

    const fn of(keys: Keys<A>, words: Text) -> Self {
        Self {
            keys,
            words,
            is_in_band: true,
            button: None,
        }
    }

    /// Leaves it out of the band.
    pub(crate) const fn unlisted(mut self) -> Self {
        self.is_in_band = false;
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
            Keys::Any(action) => Some(action),
        }
    }

    fn for_click(&self) -> Option<A> {
        match self.keys {
            Keys::Same(_, action) | Keys::Any(action) => Some(action),
            Keys::Each(..) => None,
        }
    }

    fn hint(&self, language: Language) -> Hint {
        let label = match self.keys {
            Keys::Same(keys, _) => key_name(keys[0], language),
            Keys::Each(label, _) => label.to_owned(),
            Keys::Any(_) => Text("key.any").wording(language).to_owned(),
        };
        Hint {
            label,
            words: self.words.wording(language),
        }
    }
}

impl<A: Copy> Keymap<A> {
    /// What a key, or a click on the band or on a button, asks for.
    pub(crate) fn action(&self, event: Event, cx: &mut Context) -> Option<A> {
        match event {
            Event::Key(key) => self.0.iter().find_map(|binding| binding.for_key(key)),
            Event::Click(cell) => {
                let places = band::layout(&self.hints(cx.language()));
                let buttons = self.0.iter().filter_map(|it| Some((it.button?, it)));
                let mut targets = places.into_iter().zip(self.listed()).chain(buttons);
                targets.find(|(area, _)| area.contains(cell))?.1.for_click()
            }
            _ => None,
        }
    }

    /// Draws the band, on as many of the bottom rows as it needs.
    pub(crate) fn draw(&self, screen: &mut Screen) {
        band::draw(screen, &self.hints(screen.language()));
    }

    /// Draws the band over whatever band is there already, however deep.
    pub(crate) fn draw_over(&self, screen: &mut Screen) {
        band::clear(screen);
        self.draw(screen);
    }

    fn listed(&self) -> impl Iterator<Item = &Binding<A>> {
        self.0.iter().filter(|binding| binding.is_in_band)
    }

    fn hints(&self, language: Language) -> Vec<Hint> {
        self.listed()
            .map(|binding| binding.hint(language))
            .collect()
    }
}

fn key_name(key: Key, language: Language) -> String {
    let text = match key {
        Key::Char(' ') => Text("key.space"),
        Key::Enter => Text("key.enter"),
        Key::Backspace => Text("key.backspace"),
        Key::Escape => return "Esc".to_owned(),
        Key::Tab => return "Tab".to_owned(),
        Key::Mute => return "F3".to_owned(),
        Key::Up => return "↑".to_owned(),
        Key::Down => return "↓".to_owned(),
        Key::Left => return "←".to_owned(),
        Key::Right => return "→".to_owned(),
        Key::Char(c) => return c.to_uppercase().collect(),
    };
    text.wording(language).to_owned()
}
