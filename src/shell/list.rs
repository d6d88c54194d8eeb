//! A numbered menu in the manner of the 128K Spectrum's, worked by arrows, digits or clicks.

use super::columns::{fitted, say};
use super::furniture::{Flow, outline, title_bar};
use super::keys::{Binding, Keymap};
use super::scroll::{Scroll, Scroller};
use super::theme;
use crate::input::{Event, Key};
use crate::machine::Context;
use crate::screen::{Area, Cell, Screen};
use crate::words::{Phrase, Text};

/// The last row that a list's entries may take.
const LOWEST_ROW: i32 = 19;

/// What the keys of a screen with a [`List`] ask for.
#[derive(Clone, Copy)]
pub(crate) enum ListAction {
    Move(isize),
    Scroll(Scroll),
    /// The entry at this place, from 0.
    Pick(usize),
    Choose,
    Back,
}

impl ListAction {
    /// The arrows, the digits and the keys that scroll.
    pub(crate) const fn moving<A: Copy + From<Self>>() -> Binding<A> {
        let moves = |key: Key| Self::for_key(key).map(A::from);
        Binding::each("↑↓", Text("list.choose"), moves).help(Text("list.choose.help"))
    }

    fn for_key(key: Key) -> Option<Self> {
        match key {
            Key::Up => Some(Self::Move(-1)),
            Key::Down => Some(Self::Move(1)),
            Key::Char(digit @ '1'..='9') => Some(Self::Pick(digit as usize - '1' as usize)),
            _ => Scroll::of_key(key).map(Self::Scroll),
        }
    }

    /// The table of a screen that has a list and nothing else. `verb` is what Enter does.
    pub(crate) const fn keys(about: Text, verb: Text) -> [Binding<Self>; 4] {
        [
            Binding::about(about, &[]),
            Self::moving(),
            Binding::new(&[Key::Enter, Key::Char(' ')], verb, Self::Choose),
            Binding::back(Self::Back),
        ]
    }
}

/// A title bar over some entries, each with a value, and a blank row below them.
pub(crate) struct List<T> {
    title: Text,
    entries: Vec<(T, Phrase)>,
    scroller: Scroller,
}

impl<T: Clone> List<T> {
    /// There must be an entry.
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
        let height = (entries.len() as i32).min(LOWEST_ROW - corner.row);
        let rows = Area::new(corner.column, corner.row + 1, width, height);
        Self {
            title,
            scroller: Scroller::new(rows, entries.len()),
            entries,
        }
    }

    pub(crate) fn selected(&self) -> &T {
        &self.entries[self.scroller.selected()].0
    }

    /// For an entry that shows a setting.
    pub(crate) fn rename_selected(&mut self, name: Phrase) {
        self.entries[self.scroller.selected()].1 = name;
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
        let clicked = match event {
            Event::Click(cell) => self.scroller.click(cell),
            _ => None,
        };
        match action.or(clicked.map(ListAction::Pick)) {
            Some(ListAction::Move(rows)) => self.scroller.go_round(rows),
            Some(ListAction::Scroll(by)) => _ = self.scroller.scroll(by),
            Some(ListAction::Pick(entry)) if entry < self.entries.len() => {
                self.scroller.select(entry);
                return Flow::Done(self.selected().clone());
            }
            Some(ListAction::Choose) => return Flow::Done(self.selected().clone()),
            Some(ListAction::Back) => return Flow::Back,
            Some(ListAction::Pick(_)) | None => {}
        }
        Flow::Stay
    }

    /// Follows the wheel.
    pub(crate) fn tick(&mut self, cx: &Context) {
        self.scroller.follow_wheel(cx);
    }

    pub(crate) fn draw(&self, screen: &mut Screen) {
        let rows = self.scroller.area();
        let panel = Area::new(rows.column, rows.row - 1, rows.width, rows.height + 2);
        screen.fill(panel, theme::PANEL);
        for (entry, line) in self.scroller.lines() {
            let name = say(screen, &self.entries[entry].1);
            let digit = char::from_digit(entry as u32 + 1, 10).unwrap_or(' ');
            let attr = theme::row(entry == self.scroller.selected());
            screen.fill(line, attr);
            let words = fitted(&format!("{digit} {name}"), line.width - 1);
            screen.print(line.at(1, 0), &words, attr);
            screen.add_target(&name, line);
        }
        outline(screen, panel);
        self.scroller.draw_bar(screen, theme::PANEL);
        title_bar(screen, Area { height: 1, ..panel }, self.title);
    }
}

/// The choice after this one, round and round. After one that is not on offer comes the first.
pub(crate) fn following<T: Copy + PartialEq>(choices: &[T], present: T) -> T {
    let at = choices.iter().position(|&choice| choice == present);
    choices[at.map_or(0, |at| (at + 1) % choices.len())]
}
