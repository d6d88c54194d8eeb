//! One row of a screen's table of keys.

use crate::input::Key;
use crate::language::Language;
use crate::screen::{Area, Pad, Screen};
use crate::shell::scroll::Scroll;
use crate::words::Text;

/// Some keys, what they do in words, and the action that stands for it.
#[derive(Clone, Copy)]
pub(crate) struct Binding<A> {
    pub(super) keys: Keys<A>,
    pub(super) words: Text,
    /// For the help and the menu, which have more room than the band.
    pub(super) fuller_words: Text,
    pub(super) place: Place,
}

#[derive(Clone, Copy)]
pub(super) enum Keys<A> {
    Same(&'static [Key], A),
    Each(&'static str, fn(Key) -> Option<A>),
    /// The two arrows that make these changes of column and row, as -1 and 1.
    Axis((i32, i32), fn(isize) -> A),
    Scroll(fn(Scroll) -> A),
    Any(A),
    /// No key, but something that the screen does with the mouse.
    Mouse(Text),
    /// No key, but what the screen is.
    About(&'static [HelpPage], Pad),
}

/// A page of explanation. Its text has 30x20, or 30x10 under a picture.
pub(crate) struct HelpPage {
    pub(crate) title: Text,
    pub(crate) text: Text,
    /// Draws in the area that it is given, which is 30x9.
    pub(crate) picture: Option<fn(&mut Screen, Area)>,
}

/// Where it is shown, beside the help.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Band,
    Menu,
    /// As a button of its own.
    At(Area),
    Nowhere,
}

impl<A: Copy> Binding<A> {
    /// What the screen is, in up to 30x8, and any pages that the help is to go on with. It comes
    /// first in every table.
    pub(crate) const fn about(words: Text, pages: &'static [HelpPage]) -> Self {
        Self::of(Keys::About(pages, Pad::Arrows), words).unlisted()
    }

    /// For [`about`](Self::about): the screen needs other keys than the arrows and Enter.
    pub(crate) const fn needing(mut self, needed: Pad) -> Self {
        if let Keys::About(_, pad) = &mut self.keys {
            *pad = needed;
        }
        self
    }

    /// A button in the band, with keys that all do the same. Letters are written small, and work
    /// in either case. The button shows the first key, if there is one.
    pub(crate) const fn new(keys: &'static [Key], words: Text, action: A) -> Self {
        Self::of(Keys::Same(keys, action), words)
    }

    /// The same, as a row of the menu that Tab opens.
    pub(crate) const fn menu(keys: &'static [Key], words: Text, action: A) -> Self {
        Self::new(keys, words, action).in_band_if(false)
    }

    /// Escape, which leads back on every screen.
    pub(crate) const fn back(action: A) -> Self {
        Self::new(&[Key::Escape], Text("keys.back"), action)
    }

    /// A family of keys, each with an action of its own. The band shows `label`, which is no
    /// button. `action` sees a letter as it was typed.
    pub(crate) const fn each(
        label: &'static str,
        words: Text,
        action: fn(Key) -> Option<A>,
    ) -> Self {
        Self::of(Keys::Each(label, action), words)
    }

    /// Up and down, as -1 and 1.
    pub(crate) const fn vertical(words: Text, action: fn(isize) -> A) -> Self {
        Self::of(Keys::Axis((0, 1), action), words)
    }

    /// Left and right, as -1 and 1.
    pub(crate) const fn horizontal(words: Text, action: fn(isize) -> A) -> Self {
        Self::of(Keys::Axis((1, 0), action), words)
    }

    /// Page Up, Page Down, Home and End. The wheel comes through [`Scroll::of_wheel`].
    pub(crate) const fn scrolling(action: fn(Scroll) -> A) -> Self {
        Self::of(Keys::Scroll(action), Text("keys.scroll")).unlisted()
    }

    /// Every key, and a click anywhere, that no binding above this one takes.
    pub(crate) const fn any(words: Text, action: A) -> Self {
        Self::of(Keys::Any(action), words)
    }

    /// A key that something else takes, and that is only named here.
    pub(crate) const fn elsewhere(label: &'static str, words: Text) -> Self {
        Self::each(label, words, |_| None)
    }

    /// For the help: what a click or a drag does.
    pub(crate) const fn mouse(gesture: Text, words: Text) -> Self {
        Self::of(Keys::Mouse(gesture), words).unlisted()
    }

    const fn of(keys: Keys<A>, words: Text) -> Self {
        Self {
            keys,
            words,
            fuller_words: words,
            place: Place::Band,
        }
    }

    /// Or else it is in the menu.
    pub(crate) const fn in_band_if(mut self, is_main: bool) -> Self {
        self.place = if is_main { Place::Band } else { Place::Menu };
        self
    }

    /// Names it only in the help.
    pub(crate) const fn unlisted(mut self) -> Self {
        self.place = Place::Nowhere;
        self
    }

    /// Draws it as a button that fills this area.
    pub(crate) const fn button(mut self, area: Area) -> Self {
        self.place = Place::At(area);
        self
    }

    /// Gives it other words in the help and the menu, where lines are 22 wide.
    pub(crate) const fn help(mut self, words: Text) -> Self {
        self.fuller_words = words;
        self
    }

    pub(super) fn for_key(&self, key: Key) -> Option<A> {
        match self.keys {
            Keys::Same(keys, action) => keys.contains(&key.lowercase()).then_some(action),
            Keys::Each(_, action) => action(key),
            Keys::Axis(axis, action) => {
                let (columns, rows) = key.arrow()?;
                let along = columns * axis.0 + rows * axis.1;
                (along != 0).then(|| action(along as isize))
            }
            Keys::Scroll(action) => Scroll::of_key(key).map(action),
            Keys::Any(action) => Some(action),
            Keys::Mouse(_) | Keys::About(..) => None,
        }
    }

    /// Its action, if it is a button.
    pub(super) fn pressed(&self) -> Option<A> {
        match self.keys {
            Keys::Same(_, action) => Some(action),
            _ => None,
        }
    }

    pub(super) fn own_keys(&self) -> &'static [Key] {
        match self.keys {
            Keys::Same(keys, _) => keys,
            _ => &[],
        }
    }

    /// The names of its first few keys.
    pub(super) fn label(&self, most: usize, language: Language) -> String {
        match self.keys {
            Keys::Same(keys, _) => {
                let names = keys.iter().take(most).map(|&key| key_name(key, language));
                names.collect::<Vec<String>>().join(" ")
            }
            Keys::Each(label, _) => label.to_owned(),
            Keys::Axis((0, _), _) => "↑↓".to_owned(),
            Keys::Axis(..) => "←→".to_owned(),
            Keys::Scroll(_) => Text("key.scroll").wording(language).to_owned(),
            Keys::Any(_) => Text("key.any").wording(language).to_owned(),
            Keys::Mouse(gesture) => gesture.wording(language).to_owned(),
            Keys::About(..) => String::new(),
        }
    }
}

fn key_name(key: Key, language: Language) -> String {
    let worded = |text: Text| text.wording(language);
    let name = match key {
        Key::Char(' ') => worded(Text("key.space")),
        Key::Char(c) => return c.to_uppercase().collect(),
        Key::Enter => worded(Text("key.enter")),
        Key::Backspace => worded(Text("key.backspace")),
        Key::Delete => worded(Text("key.delete")),
        Key::Home => worded(Text("key.home")),
        Key::End => worded(Text("key.end")),
        Key::Escape => "Esc",
        Key::Tab => "Tab",
        Key::Help => "F1",
        Key::Undo => "Ctrl+Z",
        Key::Save => "Ctrl+S",
        Key::Up => "↑",
        Key::Down => "↓",
        Key::Left => "←",
        Key::Right => "→",
        // These are bound as a family, or are the machine's.
        Key::PageUp | Key::PageDown | Key::Mute | Key::Off => "",
    };
    name.to_owned()
}
