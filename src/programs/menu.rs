//! The start-up menu, over a little maze that the mouse runs while one chooses.

use super::demos::Foyer;
use super::maze::Playback;
use crate::input::Event;
use crate::machine::{Context, Program};
use crate::maze::{Algorithm, Generator, Maze, Moves, Recipe, Search};
use crate::rng::Rng;
use crate::screen::{Area, Attr, Cell, Color, Screen};
use crate::ui::{self, Hint, List, hints};

#[derive(Clone, Copy)]
enum Choice {
    Maze,
    Battleship,
    Contest,
    Demos,
    SwitchOff,
}

const ENTRIES: [(Choice, &str, &str); 5] = [
    (Choice::Maze, "Maze", "The mouse of 1986, and its maze"),
    (Choice::Battleship, "Battleship", "Aigua, tocat, enfonsat!"),
    (Choice::Contest, "Contest", "22 ProgramaMe problems, solved"),
    (Choice::Demos, "Demos", "Sit back: it is 1986 again"),
    (Choice::SwitchOff, "Switch off", "Agur! Adéu! Goodbye!"),
];

const KEYS: &[Hint] = &[
    Hint::new("↑↓ 1-5", "choose"),
    Hint::new("Enter", "start"),
    Hint::new("F2", "picture"),
    Hint::new("F3", "mute"),
];

const STRIP: Area = Area::new(0, 15, 32, 7);

pub(super) struct Menu {
    list: List,
    rng: Rng,
    maze: Maze,
    playback: Playback,
}

impl Menu {
    pub(super) fn new(seed: u64) -> Self {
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
            list: List::new(
                "Menu",
                Cell::new(8, 6),
                16,
                ENTRIES.map(|(_, name, _)| name),
            ),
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
        // Escape does nothing here, so that holding it down never switches off.
        let Some(entry) = self.list.event(hints::translate(event, KEYS)) else {
            return;
        };
        let seed = self.rng.seed();
        match ENTRIES[entry].0 {
            Choice::Maze => cx.open(super::maze(seed)),
            Choice::Battleship => cx.open(super::battleship(seed)),
            Choice::Contest => super::contest(None)
                .into_iter()
                .for_each(|manual| cx.open(manual)),
            Choice::Demos => cx.open(Foyer::new(seed)),
            Choice::SwitchOff => cx.close(),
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
            "a tiny home computer",
            plain.with_ink(Color::Blue),
        );
        self.list.draw(screen);
        ui::centered(
            screen,
            Area::new(0, 13, 32, 1),
            ENTRIES[self.list.selected()].2,
            plain,
        );
        self.playback.draw(&self.maze, screen);
        hints::draw(screen, KEYS);
    }
}
