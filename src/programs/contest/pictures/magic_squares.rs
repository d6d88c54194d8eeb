//! `magic-squares`: the sums of the lines appear in the margins, and then corners, side middles and
//! centre light up in three colours. The first rule that fails ends it.

use super::shapes::{self, Grid, bright};
use super::{CANVAS, Notice, Picture};
use crate::Color::{self, Black, Cyan, Green, Magenta, Red, White, Yellow};
use crate::contest::Scanner;
use crate::contest::fault::Result;
use crate::contest::solvers::magic_squares::{Group, Kind, Rule, Square};
use crate::shell::{self, Phrase, Text, theme};
use crate::sound::{Effect, effect};
use crate::{Area, Attr, Screen};

const BOARD: Area = Area::new(0, CANVAS.row, 21, CANVAS.height);
const CHECKLIST: Area = Area::new(22, CANVAS.row + 2, 10, 14);
const LARGEST_SIDE: usize = 8;
const TOPICS: [(Text, Color); 7] = [
    (Text("contest.square.topic.rows"), White),
    (Text("contest.square.topic.columns"), White),
    (Text("contest.square.topic.diagonal"), White),
    (Text("contest.square.topic.numbers"), White),
    (Text("contest.square.topic.corners"), Yellow),
    (Text("contest.square.topic.middles"), Cyan),
    (Text("contest.square.topic.centre"), Magenta),
];

struct CheckedSquare {
    square: Square,
    /// It has a column more on each side, and a row more below, for the sums.
    grid: Grid,
    checks: Vec<(Rule, bool)>,
    /// In characters.
    widest_cell: i32,
}

pub(super) fn read(input: &mut Scanner) -> Result<Box<dyn Picture>> {
    let square = Square::read(input)?;
    let grid = Grid::fit(BOARD, square.side + 2, square.side + 1, 4);
    let Some(grid) = grid.filter(|_| square.side <= LARGEST_SIDE) else {
        return Ok(Notice::too_large(
            Text("contest.square.too-large"),
            square.kind().word(),
        ));
    };
    let checks = square.checks().collect();
    Ok(Box::new(CheckedSquare {
        widest_cell: shapes::widest(&square.cells),
        square,
        grid,
        checks,
    }))
}

/// The line of the checklist that a rule belongs to.
fn topic(rule: Rule) -> usize {
    match rule {
        Rule::Sum(Group::Row(_)) => 0,
        Rule::Sum(Group::Column(_)) => 1,
        Rule::Sum(Group::Diagonal | Group::Antidiagonal) => 2,
        Rule::EachNumberOnce => 3,
        Rule::Sum(Group::Corners) => 4,
        Rule::Sum(Group::SideMiddles) => 5,
        Rule::Sum(Group::Centre) => 6,
    }
}

impl CheckedSquare {
    fn cell(&self, index: usize) -> Area {
        self.grid
            .at(index % self.square.side + 1, index / self.square.side)
    }

    /// Where a line's sum is written.
    fn margin(&self, group: Group) -> Option<Area> {
        let side = self.square.side;
        match group {
            Group::Row(row) => Some(self.grid.at(side + 1, row)),
            Group::Column(column) => Some(self.grid.at(column + 1, side)),
            Group::Diagonal => Some(self.grid.at(side + 1, side)),
            Group::Antidiagonal => Some(self.grid.at(0, side)),
            _ => None,
        }
    }

    fn draw_check(&self, rule: Rule, holds: bool, is_latest: bool, screen: &mut Screen) {
        let (cells, margin) = match rule {
            Rule::Sum(group) => (
                self.square.members(group),
                self.margin(group).zip(Some(group)),
            ),
            Rule::EachNumberOnce => (Vec::from_iter(self.square.first_misfit()), None),
        };
        if let Some((margin, group)) = margin {
            let attr = if holds { theme::GOOD } else { theme::BAD };
            shapes::number(
                screen,
                margin,
                self.square.sum(group),
                self.widest_cell,
                attr,
            );
        }
        let attr = match margin {
            _ if !holds => bright(White, Red),
            Some(_) if is_latest => bright(Black, Green),
            Some(_) => return,
            None => bright(Black, TOPICS[topic(rule)].1),
        };
        for index in cells {
            screen.tint(self.cell(index), attr);
        }
    }
}

impl Picture for CheckedSquare {
    fn last_step(&self) -> usize {
        self.checks.len() + 1
    }

    fn pace(&self) -> usize {
        35
    }

    fn draw(&self, step: usize, screen: &mut Screen) {
        for (index, value) in self.square.cells.iter().enumerate() {
            let is_light = (index / self.square.side + index % self.square.side).is_multiple_of(2);
            let attr = if is_light {
                theme::PANEL
            } else {
                Attr::default()
            };
            shapes::number(screen, self.cell(index), value, self.widest_cell, attr);
            shell::outline(screen, self.cell(index));
        }
        let done = &self.checks[..step.min(self.checks.len())];
        for (&(rule, holds), order) in done.iter().zip(1..) {
            self.draw_check(rule, holds, order == step, screen);
        }
        for (line, (name, color)) in TOPICS.into_iter().enumerate() {
            let latest = done.iter().rfind(|&&(rule, _)| topic(rule) == line);
            let (mark, attr) = match latest {
                Some((_, true)) => ('✓', theme::GOOD),
                Some((_, false)) => ('✗', theme::BAD),
                None => ('·', theme::TEXT),
            };
            let start = CHECKLIST.at(0, 2 * line as i32);
            screen.put(start, mark, attr);
            let ink = latest.map_or(theme::TEXT, |_| theme::STRONG.with_ink(color));
            shell::print(screen, start.offset(2, 0), name, ink);
        }
    }

    fn caption(&self, step: usize) -> Phrase {
        let Some(index) = step.checked_sub(1) else {
            return Text("contest.square.question").into();
        };
        let group = match self.checks.get(index) {
            Some(&(Rule::Sum(group), _)) => group,
            Some((_, true)) => return Text("contest.square.once").with(self.square.cells.len()),
            Some((_, false)) => {
                return Text("contest.square.not-once").with(self.square.cells.len());
            }
            None => {
                return match self.square.kind() {
                    Kind::Plain => Text("contest.square.plain").into(),
                    Kind::Diabolic => Text("contest.square.diabolic").into(),
                    Kind::Esoteric => Text("contest.square.esoteric").into(),
                };
            }
        };
        let (name, target) = match group {
            Group::Row(row) => (Text("contest.square.sum.row").with(row + 1), "CM"),
            Group::Column(column) => (Text("contest.square.sum.column").with(column + 1), "CM"),
            Group::Diagonal => (Text("contest.square.sum.diagonal").into(), "CM"),
            Group::Antidiagonal => (Text("contest.square.sum.antidiagonal").into(), "CM"),
            Group::Corners => (Text("contest.square.sum.corners").into(), "CM2"),
            Group::SideMiddles if self.square.side % 2 == 1 => {
                (Text("contest.square.sum.middles-twice").into(), "2×CM2")
            }
            Group::SideMiddles => (Text("contest.square.sum.middles").into(), "2×CM2"),
            Group::Centre if self.square.side % 2 == 1 => {
                (Text("contest.square.sum.centre-four-times").into(), "CM2")
            }
            Group::Centre => (Text("contest.square.sum.centre").into(), "CM2"),
        };
        let verdict = if self.checks[index].1 {
            Text("contest.square.sum.holds")
        } else {
            Text("contest.square.sum.fails")
        };
        verdict
            .with(name)
            .with(self.square.sum(group).to_string())
            .with(target)
    }

    fn answer(&self) -> Option<String> {
        Some(self.square.kind().word().to_owned())
    }

    fn finale(&self) -> Effect {
        effect::finale(self.square.kind() != Kind::Plain)
    }
}
