//! A numbered menu in the manner of the 128K Spectrum's, worked by arrows, digits or clicks.

use super::{Binding, Flow, Keymap, Phrase, Text, outline, say, theme, title_bar};
use crate::input::{Event, Key};
use crate::machine::Context;
use crate::screen::{Area, Cell, Screen};

/// What the keys of a screen with a [`List`] ask for.
#[derive(Clone, Copy)]
pub(crate) enum ListAction {
    Previous,
    Next,
    /// The entry at this place, from 0.
    Pick(usize),
    Choose,
    Back,
}

impl ListAction {
    /// The arrows, Tab and the digits.
    pub(crate) const fn moving<A: Copy + From<Self>>(label: &'static str) -> Binding<A> {
        let moves = |key: Key| Self::for_key(key).map(A::from);
        Binding::each(label, Text("list.choose"), moves).help(Text("list.choose.help"))
    }

    fn for_key(key: Key) -> Option<Self> {
        match key {
            Key::Up => Some(Self::Previous),
            Key::Down | Key::Tab => Some(Self::Next),
            Key::Char(digit @ '1'..='9') => Some(Self::Pick(digit as usize - '1' as usize)),
            _ => None,
        }
    }

    pub(crate) const fn choosing(words: Text) -> Binding<Self> {
        Binding::new(&[Key::Enter, Key::Char(' ')], words, Self::Choose)
    }

    pub(crate) const fn leaving(words: Text) -> Binding<Self> {
        Binding::new(&[Key::Escape], words, Self::Back)
    }
}

/// A title bar over up to nine entries, each with a value, and a blank row below them.
pub(crate) struct List<T> {
    title: Text,
    entries: Vec<(T, Phrase)>,
    area: Area,
    selected: usize,
}

impl<T: Clone> List<T> {
    /// It is two rows taller than it has entries.
    pub(crate) fn new<P: Into<Phrase>>(
        title: Text,
        corner: Cell,
        width: i32,
        entries: impl IntoIterator<Item = (T, P)>,
    ) -> Self {
        let entries = entries
            .into_iter()
            .map(|(value, name)| (value, name.into()));
        let entries: Vec<(T, Phrase)> = entries.collect();
        let area = Area::new(corner.column, corner.row, width, entries.len() as i32 + 2);
        Self {
            title,
            entries,
            area,
            selected: 0,
        }
    }

    pub(crate) fn selected(&self) -> &T {
        &self.entries[self.selected].0
    }

    /// For an entry that shows a setting.
    pub(crate) fn rename_selected(&mut self, name: Phrase) {
        self.entries[self.selected].1 = name;
    }

    /// Takes an event, by the keys of the screen that it is on.
    pub(crate) fn event(
        &mut self,
        event: Event,
        keys: &Keymap<ListAction>,
        cx: &mut Context,
    ) -> Flow<T> {
        self.act(keys.action(event, cx), event)
    }

    /// For a screen that has other keys too: takes an event, and what its table made of it.
    pub(crate) fn act(&mut self, action: Option<ListAction>, event: Event) -> Flow<T> {
        let count = self.entries.len();
        let clicked = match event {
            Event::Click(cell) => (0..count).find(|&entry| self.row(entry).contains(cell)),
            _ => None,
        };
        match action.or(clicked.map(ListAction::Pick)) {
            Some(ListAction::Previous) => self.selected = (self.selected + count - 1) % count,
            Some(ListAction::Next) => self.selected = (self.selected + 1) % count,
            Some(ListAction::Pick(entry)) if entry < count => {
                self.selected = entry;
                return Flow::Done(self.selected().clone());
            }
            Some(ListAction::Choose) => return Flow::Done(self.selected().clone()),
            Some(ListAction::Back) => return Flow::Back,
            Some(ListAction::Pick(_)) | None => {}
        }
        Flow::Stay
    }

    fn row(&self, entry: usize) -> Area {
        let first = self.area.at(0, 1 + entry as i32);
        Area::new(first.column, first.row, self.area.width, 1)
    }

    pub(crate) fn draw(&self, screen: &mut Screen) {
        screen.fill(self.area, theme::PANEL);
        for (entry, (_, name)) in self.entries.iter().enumerate() {
            let attr = match entry == self.selected {
                true => theme::SELECTED,
                false => theme::PANEL,
            };
            let line = format!("{} {}", entry + 1, say(screen, name));
            screen.fill(self.row(entry), attr);
            screen.print(self.row(entry).at(1, 0), &line, attr);
        }
        outline(screen, self.area);
        let bar = Area::new(self.area.column, self.area.row, self.area.width, 1);
        title_bar(screen, bar, self.title);
    }
}

/// The choice after this one, round and round. After one that is not on offer comes the first.
pub(crate) fn following<T: Copy + PartialEq>(choices: &[T], present: T) -> T {
    let at = choices.iter().position(|&choice| choice == present);
    choices[at.map_or(0, |at| (at + 1) % choices.len())]
}
