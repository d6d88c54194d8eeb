//! Who plays: the two friends of the judge's problem, two players by their own names, and the
//! computer's rank at each level.

use crate::battleship::Level;
use crate::input::Event;
use crate::machine::Context;
use crate::screen::Screen;
use crate::shell::{self, Flow, Phrase, Prompt, Text};

pub(super) const JOHNNY: &str = "Johnny";
pub(super) const ROY: &str = "Roy";

/// What fits on a player's card.
const NAME_COLUMNS: i32 = 10;

/// A place in the duel of two players.
#[derive(Clone, Copy)]
struct Seat {
    key: &'static str,
    unnamed: &'static str,
    question: Text,
}

const SEATS: [Seat; 2] = [
    Seat {
        key: "battleship.name.1",
        unnamed: JOHNNY,
        question: Text("battleship.names.first"),
    },
    Seat {
        key: "battleship.name.2",
        unnamed: ROY,
        question: Text("battleship.names.second"),
    },
];

impl Seat {
    fn name(self, cx: &Context) -> &str {
        cx.recall(self.key).unwrap_or(self.unnamed)
    }
}

/// The two players' names, cut to fit.
pub(super) fn of_pair(cx: &Context) -> [String; 2] {
    SEATS.map(|seat| shell::fitted(seat.name(cx), NAME_COLUMNS))
}

/// Whoever faces the computer is the first player, once that one has a name.
pub(super) fn of_lone_player(cx: &Context) -> Phrase {
    match cx.recall(SEATS[0].key) {
        Some(name) => shell::fitted(name, NAME_COLUMNS).into(),
        None => Text("battleship.you").into(),
    }
}

/// Asks each player's name in turn, and remembers it.
pub(super) struct Naming {
    seat: usize,
    prompt: Prompt,
}

impl Naming {
    pub(super) fn new(cx: &Context) -> Self {
        Self::at(0, cx)
    }

    fn at(seat: usize, cx: &Context) -> Self {
        let prompt = Prompt::new(
            SEATS[seat].question.with(NAME_COLUMNS),
            SEATS[seat].name(cx),
        );
        Self { seat, prompt }
    }

    pub(super) fn event(&mut self, event: Event, cx: &mut Context) -> Flow {
        match self.prompt.event(event, cx) {
            Flow::Done(name) => cx.remember(SEATS[self.seat].key, &name),
            Flow::Back => return Flow::Back,
            Flow::Stay => return Flow::Stay,
        }
        if self.seat + 1 == SEATS.len() {
            return Flow::Done(());
        }
        *self = Self::at(self.seat + 1, cx);
        Flow::Stay
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        self.prompt.draw(screen);
    }
}

/// What is said of the computer. Each rank has whole sentences, as its article varies by language.
pub(super) struct Rank {
    pub(super) name: Text,
    pub(super) duel: Text,
    pub(super) wins: Text,
    pub(super) loses: Text,
}

impl Rank {
    pub(super) fn of(level: Level) -> Self {
        match level {
            Level::Easy => Self {
                name: Text("battleship.cadet"),
                duel: Text("battleship.cadet.duel"),
                wins: Text("battleship.cadet.wins"),
                loses: Text("battleship.cadet.loses"),
            },
            Level::Normal => Self {
                name: Text("battleship.captain"),
                duel: Text("battleship.captain.duel"),
                wins: Text("battleship.captain.wins"),
                loses: Text("battleship.captain.loses"),
            },
            Level::Hard => Self {
                name: Text("battleship.admiral"),
                duel: Text("battleship.admiral.duel"),
                wins: Text("battleship.admiral.wins"),
                loses: Text("battleship.admiral.loses"),
            },
        }
    }
}
