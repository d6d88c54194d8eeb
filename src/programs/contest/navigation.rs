//! The tabs of an open problem, and the keys that lead from one to another.

use crate::Key;
use crate::ui::{Binding, Text};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tab {
    Read,
    Try,
    Watch,
    Hint,
}

/// Where a tab that is done sends the player.
#[derive(Clone, Copy)]
pub(super) enum Turn {
    To(Tab),
    NextTab,
    /// To the Watch tab, on the Try tab's next input.
    NextInput,
}

/// What a key asks of a tab: to leave it, or one of the actions that are its own.
#[derive(Clone, Copy)]
pub(super) enum Action<A> {
    Turn(Turn),
    Back,
    Own(A),
}

impl<A: Copy> Action<A> {
    pub(super) const READ: Binding<Self> =
        Self::turning(&[Key::Char('r')], Text("contest.keys.read"), Tab::Read)
            .help(Text("contest.help.read"));
    pub(super) const TRY: Binding<Self> =
        Self::turning(&[Key::Char('t')], Text("contest.keys.try"), Tab::Try)
            .help(Text("contest.help.try"));
    pub(super) const WATCH: Binding<Self> =
        Self::turning(&[Key::Char('w')], Text("contest.keys.watch"), Tab::Watch)
            .help(Text("contest.help.watch"));
    /// It is in no band: another hint there would move those that key scripts click.
    pub(super) const HINT: Binding<Self> =
        Self::turning(&[Key::Char('h')], Text("contest.help.hint"), Tab::Hint).unlisted();
    pub(super) const LIST: Binding<Self> =
        Binding::new(&[Key::Escape], Text("contest.keys.list"), Self::Back)
            .help(Text("contest.help.list"));
    pub(super) const CLICK_TAB: Binding<Self> =
        Binding::mouse(Text("mouse.click"), Text("contest.help.click-tab"));

    pub(super) const fn next_tab(words: Text) -> Binding<Self> {
        Binding::new(&[Key::Tab], words, Self::Turn(Turn::NextTab))
            .help(Text("contest.keys.next-tab"))
    }

    pub(super) const fn own(keys: &'static [Key], words: Text, action: A) -> Binding<Self> {
        Binding::new(keys, words, Self::Own(action))
    }

    /// For a key that the help names, and the band does not.
    pub(super) const fn spare(keys: &'static [Key], words: Text, action: A) -> Binding<Self> {
        Self::own(keys, words, action).unlisted()
    }

    const fn turning(keys: &'static [Key], words: Text, tab: Tab) -> Binding<Self> {
        Binding::new(keys, words, Self::Turn(Turn::To(tab)))
    }
}

/// The action of one of two keys that go opposite ways.
pub(super) fn either<A: Copy>(key: Key, pair: [(Key, A); 2]) -> Option<Action<A>> {
    let found = pair.into_iter().find(|&(other, _)| other == key);
    found.map(|(_, action)| Action::Own(action))
}
