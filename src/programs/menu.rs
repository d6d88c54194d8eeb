//! The start-up menu, over a little maze that the mouse runs while one chooses.

use super::demos::Foyer;
use super::maze::Playback;
use crate::input::Event;
use crate::machine::{Context, Program};
use crate::maze::{Algorithm, Generator, Maze, Moves, Recipe, Search};
use crate::rng::Rng;
use crate::screen::{Area, Attr, Cell, Color, Screen};
use crate::ui::{self, Binding, Flow, Keymap, List, ListAction, Text};

#[derive(Clone, Copy)]
enum Choice {
    Maze,
    Battleship,
    Contest,
    Demos,
    SwitchOff,
}

const ENTRIES: [(Choice, Text, Text); 5] = [
    (Choice::Maze, Text("menu.maze"), Text("menu.maze.about")),
    (
        Choice::Battleship,
        Text("menu.battleship"),
        Text("menu.battleship.about"),
    ),
    (
        Choice::Contest,
        Text("menu.contest"),
        Text("menu.contest.about"),
    ),
    (Choice::Demos, Text("menu.demos"), Text("menu.demos.about")),
    (Choice::SwitchOff, Text("menu.off"), Text("menu.off.about")),
];

/// Escape does nothing here, so that holding it down never switches off.
const KEYS: Keymap<ListAction> = Keymap(&[
    ListAction::moving("↑↓ 1-5"),
    ListAction::choosing(Text("menu.start")),
    Binding::elsewhere("F2", Text("menu.picture")),
    Binding::elsewhere("F3", Text("menu.mute")),
]);

const STRIP: Area = Area::new(0, 15, 32, 7);

pub(super) struct Menu {
    list: List<(Choice, Text)>,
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
                Text("menu.title"),
                Cell::new(8, 6),
                16,
                ENTRIES.map(|(choice, name, about)| ((choice, about), name)),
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
        let Flow::Done((choice, _)) = self.list.event(event, &KEYS, cx) else {
            return;
        };
        let seed = self.rng.seed();
        match choice {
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
            Text("menu.motto"),
            plain.with_ink(Color::Blue),
        );
        self.list.draw(screen);
        ui::centered(
            screen,
            Area::new(0, 13, 32, 1),
            self.list
                .selected()
                .1
                .with(crate::contest::Problem::all().len()),
            plain,
        );
        self.playback.draw(&self.maze, screen);
        KEYS.draw(screen);
    }
}
