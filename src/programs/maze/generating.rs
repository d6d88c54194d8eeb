//! The menu from which new mazes are generated.

use crate::input::Event;
use crate::machine::Context;
use crate::maze::{Generator, Recipe};
use crate::screen::{Cell, Screen};
use crate::shell::{self, Flow, Keymap, List, ListAction, Phrase, Text, following};

/// Each side fits a way of showing a maze; the largest is still made within a few ticks.
const SIDES: [u32; 6] = [8, 13, 17, 41, 101, 501];
const LOOP_PERCENTS: [u8; 3] = [0, 10, 30];

const KEYS: Keymap<ListAction> =
    Keymap(&ListAction::keys(Text("maze.new.about"), Text("prompt.ok")));

#[derive(Clone, Copy)]
enum Choice {
    Make(Generator),
    Size,
    Loops,
}

pub(super) struct Generating {
    list: List<Choice>,
    side: u32,
    loops: u8,
}

impl Generating {
    pub(super) fn new() -> Self {
        let (side, loops) = (17, 0);
        let entries = [
            (
                Choice::Make(Generator::Scatter),
                Text("maze.scattered").into(),
            ),
            (
                Choice::Make(Generator::Backtracker),
                Text("maze.backtracker").into(),
            ),
            (Choice::Make(Generator::Prim), "Prim".into()),
            (Choice::Make(Generator::Wilson), "Wilson".into()),
            (Choice::Size, size_line(side)),
            (Choice::Loops, loops_line(loops)),
        ];
        let list = List::new(Text("maze.new.title"), Cell::new(6, 6), 20, entries);
        Self { list, side, loops }
    }

    pub(super) fn event(&mut self, event: Event, cx: &mut Context) -> Flow<(Generator, Recipe)> {
        match self.list.event(event, &KEYS, cx) {
            Flow::Stay => {}
            Flow::Back => return Flow::Back,
            Flow::Done(Choice::Make(generator)) => {
                let recipe = Recipe::new(generator, self.side, self.side).loops(self.loops);
                return Flow::Done((generator, recipe));
            }
            Flow::Done(Choice::Size) => {
                self.side = following(&SIDES, self.side);
                self.list.rename_selected(size_line(self.side));
            }
            Flow::Done(Choice::Loops) => {
                self.loops = following(&LOOP_PERCENTS, self.loops);
                self.list.rename_selected(loops_line(self.loops));
            }
        }
        Flow::Stay
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        shell::dim(screen);
        self.list.draw(screen);
        KEYS.draw(screen);
    }
}

fn size_line(side: u32) -> Phrase {
    Text("maze.new.size").with(side)
}

fn loops_line(percent: u8) -> Phrase {
    Text("maze.new.loops").with(percent)
}
