//! Which ways the player is pressing.

use super::scene;
use crate::input::{Button, Key};
use crate::machine::Context;
use crate::maze::Heading;

/// The arrows, WASD, and the walk's other keys for the same four ways.
const KEYS: [(Heading, Key, &str); 4] = [
    (Heading::North, Key::Up, "w8"),
    (Heading::East, Key::Right, "d6"),
    (Heading::South, Key::Down, "sx2"),
    (Heading::West, Key::Left, "a4"),
];

pub(super) fn heading(key: Key) -> Option<Heading> {
    let is_its = |&(_, arrow, letters): &(Heading, Key, &str)| match key.lowercase() {
        Key::Char(c) => letters.contains(c),
        other => other == arrow,
    };
    KEYS.into_iter().find(is_its).map(|(heading, ..)| heading)
}

#[derive(Default)]
pub(super) struct Steering {
    /// The latest first.
    held: Vec<Heading>,
    /// Whether they have all been down since before this maze, and so do not count.
    are_stale: bool,
}

impl Steering {
    /// Call it in every tick, so that a key's repeats can be told from a new press.
    pub(super) fn update(&mut self, cx: &Context) {
        let pointer = Some(cx.pointer()).filter(|it| it.is_held(Button::Left));
        let pointed = pointer.and_then(|it| Heading::of(scene::towards(it.at()?)?));
        let is_down =
            |it: Heading| pointed == Some(it) || cx.held_keys().any(|key| heading(key) == Some(it));
        self.held.retain(|&it| is_down(it));
        for (heading, ..) in KEYS {
            if is_down(heading) && !self.is_held(heading) {
                self.held.insert(0, heading);
                self.are_stale = false;
            }
        }
    }

    pub(super) fn is_held(&self, heading: Heading) -> bool {
        self.held.contains(&heading)
    }

    pub(super) fn wait_for_a_press(&mut self) {
        self.are_stale = true;
    }

    pub(super) fn wishes(&self) -> &[Heading] {
        if self.are_stale { &[] } else { &self.held }
    }
}
