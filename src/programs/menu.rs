//! The start-up menu, over a little maze that the mouse runs while one chooses.

use super::launch::{Launch, Open};
use super::maze::Playback;
use crate::input::Event;
use crate::machine::{Context, Program};
use crate::maze::{Algorithm, Generator, Maze, Moves, Recipe, Search};
use crate::rng::Rng;
use crate::screen::{Area, Attr, Cell, Color, Screen};
use crate::ui::{self, Binding, Flow, Keymap, List, ListAction, Phrase, Text};

/// A line of the menu.
#[derive(Clone)]
pub(super) struct Item {
    pub(super) name: Text,
    pub(super) about: Phrase,
    /// None switches off.
    pub(super) open: Option<Open>,
}

/// Escape does nothing here, so that holding it down never switches off.
const KEYS: Keymap<ListAction> = Keymap(&[
    ListAction::moving("↑↓ 1-5"),
    ListAction::choosing(Text("menu.start")),
    Binding::elsewhere("F2", Text("menu.picture")),
    Binding::elsewhere("F3", Text("menu.mute")),
]);

const STRIP: Area = Area::new(0, 15, 32, 7);

pub(super) struct Menu {
    list: List<Item>,
    rng: Rng,
    maze: Maze,
    playback: Playback,
}

impl Menu {
    pub(super) fn new(seed: u64, programs: impl Iterator<Item = Item>) -> Self {
        let off = Item {
            name: Text("menu.off"),
            about: Text("menu.off.about").into(),
            open: None,
        };
        let entries = programs.chain([off]).map(|item| (item.clone(), item.name));
        let mut rng = Rng::new(seed);
        let recipe = Recipe::new(
            Generator::Wilson,
            STRIP.width as u32 - 2,
            STRIP.height as u32 - 2,
        );
        let maze = recipe
            .generate(rng.seed())
            .expect("the strip is of a legal size");
        Self {
            list: List::new(Text("menu.title"), Cell::new(8, 6), 16, entries),
            playback: Playback::new(
                &maze,
                Search::new(&maze, Algorithm::Mouse, Moves::Four),
                STRIP,
            )
            .brisk(),
            rng,
            maze,
        }
    }
}

impl Program for Menu {
    fn event(&mut self, event: Event, cx: &mut Context) {
        let Flow::Done(item) = self.list.event(event, &KEYS, cx) else {
            return;
        };
        let launch = Launch::new(self.rng.seed());
        match item.open {
            Some(open) => open(launch).into_iter().for_each(|it| cx.open(it)),
            None => cx.close(),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.playback.tick(&self.maze, cx);
    }

    fn is_busy(&self) -> bool {
        self.playback.is_busy()
    }

    fn draw(&self, screen: &mut Screen) {
        let plain = Attr::default();
        screen.print_large((6, 0), "xagua", 4, plain);
        ui::centered(
            screen,
            Area::new(0, 4, 32, 1),
            Text("menu.motto"),
            plain.with_ink(Color::Blue),
        );
        self.list.draw(screen);
        ui::centered(
            screen,
            Area::new(0, 13, 32, 1),
            &self.list.selected().about,
            plain,
        );
        self.playback.draw(&self.maze, screen);
        KEYS.draw(screen);
    }
}
