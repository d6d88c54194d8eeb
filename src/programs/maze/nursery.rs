//! The menu from which new mazes are generated.

use crate::input::Event;
use crate::maze::{Generator, Recipe};
use crate::screen::{Cell, Screen};
use crate::ui::old::List;
use crate::ui::{self, Hint, hints};

/// Each fits a way of showing a maze; the largest is still made within a few ticks.
const SIZES: [(u32, u32); 6] = [(8, 8), (13, 13), (17, 17), (41, 41), (101, 101), (501, 501)];
const LOOP_PERCENTS: [u8; 3] = [0, 10, 30];
const NAMES: [&str; 4] = ["Scattered", "Backtracker", "Prim", "Wilson"];

pub(super) const KEYS: &[Hint] = &[
    Hint::new("↑↓", "choose"),
    Hint::new("Enter", "ok"),
    Hint::new("Esc", "back"),
];

pub(super) struct Nursery {
    list: List,
    size: usize,
    loops: usize,
}

impl Nursery {
    pub(super) fn new() -> Self {
        let list = List::new(
            "New maze",
            Cell::new(6, 6),
            20,
            NAMES.into_iter().chain(["", ""]),
        );
        let mut nursery = Self {
            list,
            size: 2,
            loops: 0,
        };
        nursery.show_settings();
        nursery
    }

    fn show_settings(&mut self) {
        let (width, height) = SIZES[self.size];
        self.list
            .rename(NAMES.len(), format!("Size:  {width}x{height}"));
        self.list.rename(
            NAMES.len() + 1,
            format!("Loops: {}%", LOOP_PERCENTS[self.loops]),
        );
    }

    /// Returns a name and a recipe, once a generator is chosen.
    pub(super) fn event(&mut self, event: Event) -> Option<(&'static str, Recipe)> {
        let entry = self.list.event(event)?;
        if let Some(&generator) = Generator::ALL.get(entry) {
            let (width, height) = SIZES[self.size];
            return Some((
                generator.name(),
                Recipe::new(generator, width, height).loops(LOOP_PERCENTS[self.loops]),
            ));
        }
        match entry == NAMES.len() {
            true => self.size = (self.size + 1) % SIZES.len(),
            false => self.loops = (self.loops + 1) % LOOP_PERCENTS.len(),
        }
        self.show_settings();
        None
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        ui::dim(screen);
        self.list.draw(screen);
        hints::replace(screen, KEYS);
    }
}
