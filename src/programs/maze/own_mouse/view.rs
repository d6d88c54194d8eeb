//! How the screen looks: one plan with its figures and its log, or two plans side by side.

use super::plan::{Plan, SIDE, ZOOMS};
use super::track::{State, Track};
use super::{OwnMouse, STEP};
use crate::machine::TICKS_PER_SECOND;
use crate::programs::maze::panel::{self, brief, measure};
use crate::screen::{Area, Attr, Screen};
use crate::shell::{self, Phrase, Text, theme};

const FIGURES: Area = Area::new(SIDE + 1, 2, 31 - SIDE, 14);
const LOG: Area = Area::new(0, SIDE + 1, 32, 4);
/// What a sentence has left for a name.
const NAME_COLUMNS: i32 = 11;

impl OwnMouse {
    pub(super) fn show(&self, screen: &mut Screen) {
        let title = match &self.tracks[..] {
            [one, other] => Text("battleship.versus")
                .with(self.name(one))
                .with(self.name(other)),
            _ => Phrase::from(&self.names[0]),
        };
        shell::page(screen, title);
        for (track, column) in self.tracks.iter().zip([0, SIDE]) {
            let area = Area::new(column, 1, SIDE, SIDE);
            Plan::new(&self.maze, &track.seen, area, ZOOMS[self.zoom]).draw(screen);
            if self.rival().is_some() {
                let card = Area::new(column, LOG.row, SIDE - 1, LOG.height);
                screen.print(
                    card.at(0, 0),
                    &shell::fitted(&self.names[track.player], card.width),
                    theme::HEADING,
                );
                draw_figures(
                    screen,
                    Area {
                        row: card.row + 1,
                        height: 3,
                        ..card
                    },
                    track,
                    1,
                );
            } else {
                draw_figures(screen, FIGURES, track, 2);
                track.seen.log.draw(screen, LOG);
            }
        }
        let (news, attr) = self.news();
        panel::status(screen, news, attr);
    }

    fn name(&self, track: &Track) -> String {
        shell::fitted(&self.names[track.player], NAME_COLUMNS)
    }

    fn news(&self) -> (Phrase, Attr) {
        let (own, name) = (&self.tracks[0], self.name(&self.tracks[0]));
        let is_spent = |it: &&Track| it.seen.mouse.steps == it.steps;
        let one_that_is = |state| {
            self.tracks
                .iter()
                .filter(is_spent)
                .find(|it| it.state == state)
        };
        let arrivals = self
            .tracks
            .iter()
            .filter_map(|it| Some((it.seen.arrived_at?, it)));
        let first = arrivals.min_by_key(|it| it.0);
        let is_tie = self
            .tracks
            .iter()
            .all(|it| it.seen.arrived_at == own.seen.arrived_at);
        let failed = one_that_is(State::Failed).filter(|it| it.seen.arrived_at.is_none());
        if let Some(track) = one_that_is(State::Starting) {
            (Text("players.starting").with(self.name(track)), theme::TEXT)
        } else if self.is_paused && !self.is_over() {
            (
                Text("maze.paused-at").with(name).with(brief(self.shown)),
                theme::ACCENT,
            )
        } else if let Some(track) = failed {
            (Text("players.failed").with(self.name(track)), theme::ALARM)
        } else if own.state == State::Waiting && is_spent(&own) {
            (Text("players.waiting").into(), theme::ACCENT)
        } else if let Some((_, winner)) = first {
            let moves = winner.seen.mouse.arrival.map_or(0.0, |it| it.moves);
            let news = match self.rival() {
                None => Text("players.found").with(measure(moves, 5)),
                Some(_) if is_tie => Text("players.tie").into(),
                Some(_) => Text("players.first").with(self.name(winner)),
            };
            (news, theme::GOOD)
        } else if self.is_over() {
            (Text("players.lost").into(), theme::ALARM)
        } else {
            let steps = self.pace() * u64::from(TICKS_PER_SECOND) / STEP;
            (Text("players.pace").with(brief(steps)), theme::TEXT)
        }
    }
}

/// As many as the area holds, on rows so far apart.
fn draw_figures(screen: &mut Screen, area: Area, track: &Track, gap: usize) {
    let mouse = &track.seen.mouse;
    let best = (mouse.best_run.len().checked_sub(1)).map(|it| it as f64 / 2.0);
    let figure = |value: Option<f64>| value.map_or("-".to_owned(), |it| measure(it, 6));
    let text = mouse
        .at
        .cell()
        .and_then(|it| track.seen.chart.texts.get(&it));
    let figures = [
        (
            Text("players.moves"),
            figure(Some(mouse.mileage.moves)),
            theme::STRONG,
        ),
        (
            Text("players.turns"),
            figure(Some(mouse.mileage.turns)),
            theme::STRONG,
        ),
        (Text("players.score"), figure(mouse.score()), theme::ACCENT),
        (Text("players.best"), figure(best), theme::BAD),
        (Text("players.crashes"), brief(mouse.crashes), theme::STRONG),
    ];
    let text = text.map(|it| (Text("players.text"), it.to_string(), theme::STRONG));
    let rows = (0..area.height).step_by(gap);
    for ((label, value, attr), row) in figures.into_iter().chain(text).zip(rows) {
        shell::print(screen, area.at(0, row), label, theme::TEXT);
        screen.print(
            area.at(area.width - shell::width(&value), row),
            &value,
            attr,
        );
    }
}
