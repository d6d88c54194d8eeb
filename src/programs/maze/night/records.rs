//! The table of best runs.
//!
//! Each run is remembered under a key of its own, `night-run.1.SCORE.MAZE`, whose value is the
//! player's name. So two copies that play at once lose none of each other's.

use std::cmp::Reverse;

use crate::machine::Context;
use crate::screen::{Area, Attr, Color, Screen};
use crate::ui::{self, Text, theme};

/// It ends in the format's version.
const PREFIX: &str = "night-run.1.";
const PLACES: usize = 8;
const NAME_COLUMNS: i32 = 10;
const OURS: Attr = Attr::new(Color::Black, Color::Yellow).bright();

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Feat {
    pub(super) score: u64,
    /// The number of the maze in which the run ended.
    pub(super) maze: u32,
}

impl Feat {
    fn key(self) -> String {
        format!("{PREFIX}{}.{}", self.score, self.maze)
    }

    fn of_key(key: &str) -> Option<Self> {
        let (score, maze) = key.split_once('.')?;
        let (score, maze) = (score.parse().ok()?, maze.parse().ok()?);
        Some(Self { score, maze })
    }
}

pub(super) struct Records {
    /// The best first.
    rows: Vec<(Feat, String)>,
    /// The present run's row, if it has earned one.
    ours: Option<Feat>,
    /// The best score before the present run.
    pub(super) to_beat: u64,
}

impl Records {
    pub(super) fn recall(cx: &Context) -> Self {
        let row = |(key, name): (&str, &str)| Some((Feat::of_key(key)?, name.to_owned()));
        let mut rows: Vec<_> = cx.recall_all(PREFIX).filter_map(row).collect();
        rows.sort_by_key(|&(feat, _)| Reverse(feat));
        Self {
            to_beat: rows.first().map_or(0, |(feat, _)| feat.score),
            rows,
            ours: None,
        }
    }

    /// Enters the present run as far as it has got, so that a closed window does not lose it. Of two
    /// equal runs, the first keeps the row.
    pub(super) fn enter(&mut self, feat: Feat, cx: &mut Context) {
        if let Some(earlier) = self.ours.take_if(|&mut ours| ours != feat) {
            self.rows.retain(|&(it, _)| it != earlier);
            cx.forget(&earlier.key());
        }
        let place = self.rows.partition_point(|&(it, _)| it >= feat);
        let is_there = self.rows.iter().any(|&(it, _)| it == feat);
        if feat.score > 0 && place < PLACES && !is_there {
            self.rows.insert(place, (feat, String::new()));
            self.ours = Some(feat);
            cx.remember(&feat.key(), "");
        }
        for (beaten, _) in self.rows.drain(PLACES.min(self.rows.len())..) {
            cx.forget(&beaten.key());
        }
    }

    /// The present run's, from 1.
    pub(super) fn place(&self) -> Option<usize> {
        let is_ours = |(feat, _): &(Feat, String)| self.ours == Some(*feat);
        Some(1 + self.rows.iter().position(is_ours)?)
    }

    pub(super) fn sign(&mut self, name: &str, cx: &mut Context) {
        if let Some(place) = self.place() {
            let (feat, signed) = &mut self.rows[place - 1];
            *signed = ui::fitted(name, NAME_COLUMNS);
            cx.remember(&feat.key(), signed);
        }
    }

    /// It takes 26 columns, and a row more than there are places.
    pub(super) fn draw(&self, screen: &mut Screen, area: Area) {
        let line = |place: &str, name: &str, maze: &str, score: &str| {
            let name = ui::fitted(name, NAME_COLUMNS);
            format!("{place:2}{name:10}{maze:>6}{score:>8}")
        };
        let [maze, score] = [Text("night.column.maze"), Text("night.column.score")];
        let heading = line("", "", &ui::say(screen, maze), &ui::say(screen, score));
        screen.print(area.at(0, 0), &heading, theme::HEADING);
        for place in 1..=PLACES {
            let number = place.to_string();
            let (text, attr) = match self.rows.get(place - 1) {
                None => (line(&number, "", "-", "-"), theme::TEXT),
                Some((feat, name)) => {
                    let (maze, score) = (ui::brief(feat.maze.into(), 5), ui::brief(feat.score, 7));
                    let is_ours = self.place() == Some(place);
                    let attr = if is_ours { OURS } else { theme::STRONG };
                    (line(&number, name, &maze, &score), attr)
                }
            };
            screen.print(area.at(0, place as i32), &text, attr);
        }
    }
}
