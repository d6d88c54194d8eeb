//! The table of best runs.
//!
//! Each run is remembered under a key of its own, `night-run.2.SCORE.MAZE.TIE`, whose value is the
//! player's name. So two copies that play at once lose none of each other's. Version 1 has no TIE.

use std::cmp::Reverse;

use crate::machine::Context;
use crate::screen::{Area, Attr, Color, Screen};
use crate::shell::{self, Text, theme};

const PREFIX: &str = "night-run.";
const PLACES: usize = 8;
const NAME_COLUMNS: i32 = 10;
const OURS: Attr = Attr::new(Color::Black, Color::Yellow).bright();

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Feat {
    pub(super) score: u64,
    /// The number of the maze in which the run ended.
    pub(super) maze: u32,
}

struct Row {
    feat: Feat,
    key: String,
    name: String,
}

impl Row {
    fn read((key, name): (&str, &str)) -> Option<Self> {
        let (["1", score, maze] | ["2", score, maze, _]) =
            key.split('.').collect::<Vec<&str>>()[..]
        else {
            return None;
        };
        let (score, maze) = (score.parse().ok()?, maze.parse().ok()?);
        Some(Self {
            feat: Feat { score, maze },
            key: format!("{PREFIX}{key}"),
            name: name.to_owned(),
        })
    }
}

#[derive(Default)]
pub(in crate::programs) struct Records {
    /// The best first.
    rows: Vec<Row>,
    /// The present run's row, if it has earned one.
    ours: Option<usize>,
    /// It tells this run from one that another copy ties with at the same time.
    seed: u64,
    /// The best score before the present run.
    pub(in crate::programs) to_beat: u64,
}

impl Records {
    pub(in crate::programs) fn recall(seed: u64, cx: &Context) -> Self {
        let mut rows: Vec<Row> = cx.recall_all(PREFIX).filter_map(Row::read).collect();
        rows.sort_by_key(|row| Reverse(row.feat));
        Self {
            to_beat: rows.first().map_or(0, |row| row.feat.score),
            rows,
            ours: None,
            seed,
        }
    }

    /// Enters the present run as far as it has got, so that a closed window does not lose it. Of two
    /// equal runs, the first has the higher row.
    pub(super) fn enter(&mut self, feat: Feat, cx: &mut Context) {
        if let Some(earlier) = self.ours.take() {
            cx.forget(&self.rows.remove(earlier).key);
        }
        let place = self.rows.partition_point(|row| row.feat >= feat);
        if feat.score > 0 && place < PLACES {
            let ties = self.rows.iter().filter(|row| row.feat == feat).count();
            let key = format!(
                "{PREFIX}2.{}.{}.{ties}-{:x}",
                feat.score, feat.maze, self.seed
            );
            cx.remember(&key, "");
            let name = String::new();
            self.rows.insert(place, Row { feat, key, name });
            self.ours = Some(place);
        }
        for beaten in self.rows.drain(PLACES.min(self.rows.len())..) {
            cx.forget(&beaten.key);
        }
    }

    /// The present run's, from 1.
    pub(super) fn place(&self) -> Option<usize> {
        self.ours.map(|place| place + 1)
    }

    pub(super) fn sign(&mut self, name: &str, cx: &mut Context) {
        if let Some(row) = self.ours.map(|place| &mut self.rows[place]) {
            row.name = shell::fitted(name, NAME_COLUMNS);
            cx.remember(&row.key, &row.name);
        }
    }

    /// It takes 26 columns, and a row more than there are places.
    pub(in crate::programs) fn draw(&self, screen: &mut Screen, area: Area) {
        let line = |place: &str, name: &str, maze: &str, score: &str| {
            let name = shell::fitted(name, NAME_COLUMNS);
            format!("{place:2}{name:10}{maze:>6}{score:>8}")
        };
        let [maze, score] = [Text("night.column.maze"), Text("night.column.score")];
        let heading = line(
            "",
            "",
            &shell::say(screen, maze),
            &shell::say(screen, score),
        );
        screen.print(area.at(0, 0), &heading, theme::HEADING);
        for place in 1..=PLACES {
            let number = place.to_string();
            let (text, attr) = match self.rows.get(place - 1) {
                None => (line(&number, "", "-", "-"), theme::TEXT),
                Some(Row { feat, name, .. }) => {
                    let (maze, score) = (
                        shell::brief(feat.maze.into(), 5),
                        shell::brief(feat.score, 7),
                    );
                    let is_ours = self.place() == Some(place);
                    let attr = if is_ours { OURS } else { theme::STRONG };
                    (line(&number, name, &maze, &score), attr)
                }
            };
            screen.print(area.at(0, place as i32), &text, attr);
        }
    }
}
