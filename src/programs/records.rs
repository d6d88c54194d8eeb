//! The page of records: the best night runs, and the fewest shots at sea.

use super::{battleship, night};
use crate::input::Event;
use crate::machine::{Context, Program};
use crate::screen::{Area, Screen};
use crate::shell::{self, Binding, Keymap, Phrase, Preview, Text, theme};

const KEYS: Keymap<()> = Keymap(&[
    Binding::about(Text("night.best.about"), &[]),
    Binding::back(()),
]);

pub(super) struct Records {
    runs: night::Records,
    games: Vec<(Text, Option<u64>)>,
}

impl Records {
    pub(super) fn new(cx: &Context) -> Self {
        Self {
            runs: night::Records::recall(0, cx),
            games: battleship::records(cx),
        }
    }
}

impl Program for Records {
    fn event(&mut self, event: Event, cx: &mut Context) {
        if KEYS.action(event, cx).is_some() {
            cx.close();
        }
    }

    fn draw(&self, screen: &mut Screen) {
        shell::page(screen, Text("menu.records"));
        shell::print(screen, (3, 2), Text("night.name"), theme::ACCENT);
        self.runs.draw(screen, Area::new(3, 3, 26, 9));
        shell::print(screen, (3, 14), Text("menu.battleship"), theme::ACCENT);
        let mut line = |row: i32, game: Phrase, shots: Phrase, attr| {
            let [game, shots] = [game, shots].map(|it| shell::say(screen, it));
            screen.print((3, row), &format!("{game:20}{shots:>6}"), attr);
        };
        line(
            15,
            Phrase::default(),
            Text("battleship.shots").into(),
            theme::HEADING,
        );
        for (&(game, shots), row) in self.games.iter().zip(16..) {
            line(
                row,
                game.into(),
                shots.map_or("-".into(), Phrase::from),
                theme::STRONG,
            );
        }
        KEYS.draw(screen);
    }
}

/// A cup, over the best score of a night run.
pub(super) fn preview(cx: &Context) -> Preview {
    let best = shell::brief(night::Records::recall(0, cx).to_beat, 7);
    Preview::still(move |screen, area| {
        screen.sprite(area.at(2, 5), "cat", theme::GOOD);
        screen.sprite(area.at(6, 4), "trophy", theme::ACCENT);
        screen.sprite(area.at(11, 5), "mouse", theme::STRONG);
        screen.print_large(
            area.at(8 - shell::width(&best), 9),
            &best,
            2,
            theme::HEADING,
        );
    })
}
