//! `knockout-stage`: a bracket that fills in match by match, and ends with the champion's path in
//! yellow. It has room for the last sixteen teams.

use super::shapes::{self, bright};
use super::{CANVAS, Notice, Picture};
use crate::Color::{Black, Blue, White, Yellow};
use crate::contest::Scanner;
use crate::contest::fault::Result;
use crate::contest::solvers::knockout_stage::{Match, Tournament};
use crate::shell::{self, Phrase, Text, theme};
use crate::{Area, Attr, Screen};

const MOST_TEAMS: usize = 16;
const BRACKET: Area = Area::new(0, CANVAS.row + 1, CANVAS.width, MOST_TEAMS as i32);
const WIDEST_CARD: i32 = 14;
const TROPHY_SIZE: i32 = 3;

struct Bracket {
    tournament: Tournament,
    /// How many teams are drawn. Of n teams' matches, match m feeds match n/2 + m/2.
    teams: usize,
}

pub(super) fn read(input: &mut Scanner) -> Result<Box<dyn Picture>> {
    let tournament = Tournament::read(input)?;
    Ok(match tournament.names.len().min(MOST_TEAMS) {
        1 => Notice::boxed(Text("contest.knockout.alone")),
        teams => Box::new(Bracket { tournament, teams }),
    })
}

impl Bracket {
    fn matches(&self) -> &[Match] {
        &self.tournament.matches[self.tournament.names.len() - self.teams..]
    }

    /// The two rows of a match, one for each team.
    fn card(&self, index: usize) -> Area {
        // Counted back from the final, the matches are numbered like a binary heap.
        let node = self.teams - 1 - index;
        let (depth, rounds) = (node.ilog2() as i32, self.teams.ilog2() as i32);
        let place = (2 << depth) - 1 - node as i32;
        let gap = if self.teams == MOST_TEAMS { 1 } else { 2 };
        let width = ((BRACKET.width + gap) / rounds - gap).min(WIDEST_CARD);
        let whole = shapes::middle(BRACKET, rounds * (width + gap) - gap, BRACKET.height);
        let pitch = BRACKET.height >> depth;
        let corner = whole.at(
            (rounds - 1 - depth) * (width + gap),
            place * pitch + pitch / 2 - 1,
        );
        Area::new(corner.column, corner.row, width, 2)
    }

    fn is_on_golden_path(&self, team: usize, step: usize) -> bool {
        step == self.last_step() && team == self.tournament.champion()
    }

    fn draw_card(&self, index: usize, step: usize, screen: &mut Screen) {
        let (card, game, played) = (self.card(index), &self.matches()[index], index < step);
        for (side, team) in game.teams.into_iter().enumerate() {
            let attr = match played {
                true if self.is_on_golden_path(team, step) => bright(Black, Yellow),
                true if team != game.winner() => theme::TEXT,
                true if index + 1 == step => theme::SELECTED,
                _ if index.is_multiple_of(2) => bright(White, Blue),
                _ => Attr::new(White, Blue),
            };
            let line = Area {
                row: card.row + side as i32,
                height: 1,
                ..card
            };
            screen.fill(line, attr);
            let feeder = (2 * index + side).checked_sub(self.teams);
            if feeder.is_none_or(|feeder| feeder < step) {
                let name = self.tournament.names[team]
                    .chars()
                    .take(card.width as usize - 2);
                screen.print(line.at(0, 0), &String::from_iter(name), attr);
            }
            if played {
                let goals = format!(" {}", shell::fitted(&game.goals[side].to_string(), 2));
                screen.print(line.at(card.width - shell::width(&goals), 0), &goals, attr);
            }
        }
    }

    /// The line from a match's winner to the row that awaits it in the next round.
    fn draw_link(&self, index: usize, step: usize, screen: &mut Screen) {
        let (from, to) = (self.card(index), self.card((self.teams + index) / 2));
        let (start, row) = (from.at(from.width, 1).corner(), to.row + index as i32 % 2);
        let end = to.at(0, row - to.row).corner().offset(-1, 4);
        let bend = (start.x + end.x) / 2;
        if self.is_on_golden_path(self.matches()[index].winner(), step) {
            let (top, bottom) = ((from.row + 1).min(row), (from.row + 1).max(row));
            let column = from.column + from.width;
            screen.tint(
                Area::new(column, top, to.column - column, bottom - top + 1),
                theme::ACCENT,
            );
        }
        // A link that runs upwards starts a pixel higher, to stay within its own cells.
        let y = start.y - i32::from(end.y < start.y);
        screen.line((start.x, y), (bend, y));
        screen.line((bend, y), (bend, end.y));
        screen.line((bend, end.y), end);
    }
}

impl Picture for Bracket {
    fn last_step(&self) -> usize {
        self.teams
    }

    fn pace(&self) -> usize {
        40
    }

    fn draw(&self, step: usize, screen: &mut Screen) {
        let last = self.matches().len() - 1;
        for index in 0..=last {
            self.draw_card(index, step, screen);
        }
        for index in 0..last {
            self.draw_link(index, step, screen);
        }
        let over = step == self.last_step();
        let trophy = shapes::middle(self.card(last), TROPHY_SIZE, 2).at(0, -TROPHY_SIZE - 1);
        screen.sprite(
            trophy,
            "trophy",
            if over { theme::ACCENT } else { theme::TEXT },
        );
    }

    fn caption(&self, step: usize) -> Phrase {
        let name = |team: usize| shell::fitted(&self.tournament.names[team], 12);
        match step.checked_sub(1).map(|index| self.matches().get(index)) {
            None if self.teams < self.tournament.names.len() => {
                Text("contest.knockout.sixteen").into()
            }
            None => Text("contest.knockout.pairs").into(),
            Some(Some(Match { teams, goals })) => format!(
                "{} {}-{} {}",
                name(teams[0]),
                goals[0],
                goals[1],
                name(teams[1])
            )
            .into(),
            Some(None) => Text("contest.knockout.champion").with(name(self.tournament.champion())),
        }
    }

    fn answer(&self) -> Option<String> {
        Some(self.tournament.names[self.tournament.champion()].clone())
    }
}
