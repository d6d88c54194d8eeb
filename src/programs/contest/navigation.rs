//! The tabs of an open problem, and the keys that lead from one to another.

use crate::Key;
use crate::shell::{Binding, Text};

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
    pub(super) const TRY: Binding<Self> = Self::turning(
        &[Key::Char('t'), Key::Enter],
        Text("contest.keys.try"),
        Tab::Try,
    )
    .help(Text("contest.help.try"));
    pub(super) const WATCH: Binding<Self> =
        Self::turning(&[Key::Char('w')], Text("contest.keys.watch"), Tab::Watch)
            .help(Text("contest.help.watch"));
    pub(super) const HINT: Binding<Self> =
        Self::turning(&[Key::Char('h')], Text("contest.keys.hint"), Tab::Hint)
            .help(Text("contest.help.hint"));
    pub(super) const LIST: Binding<Self> =
        Binding::back(Self::Back).help(Text("contest.help.list"));
    pub(super) const CLICK_TAB: Binding<Self> =
        Binding::mouse(Text("mouse.click"), Text("contest.help.click-tab"));

    pub(super) const fn own(keys: &'static [Key], words: Text, action: A) -> Binding<Self> {
        Binding::new(keys, words, Self::Own(action))
    }

    pub(super) const fn turning(keys: &'static [Key], words: Text, tab: Tab) -> Binding<Self> {
        Binding::new(keys, words, Self::Turn(Turn::To(tab)))
    }
}
