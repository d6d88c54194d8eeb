//! The pages that follow the keys in every help of battleship's. The referee itself answers the
//! shots in their pictures.

use super::board::{Board, Ships};
use super::names::{JOHNNY, ROY};
use super::panel;
use super::target::Target;
use crate::battleship::Replay;
use crate::screen::{Area, Screen};
use crate::shell::{self, HelpPage, Text, theme};

pub(super) const PAGES: &[HelpPage] = &[
    HelpPage {
        title: Text("battleship.help.verdicts"),
        text: Text("battleship.help.verdicts.text"),
        picture: Some(draw_verdicts),
    },
    HelpPage {
        title: Text("battleship.help.friends"),
        text: Text("battleship.help.friends.text"),
        picture: Some(draw_friends),
    },
    HelpPage {
        title: Text("battleship.alone"),
        text: Text("battleship.help.alone.text"),
        picture: Some(draw_wasted_shots),
    },
];

const ONE_BOAT: &str = "3 4 .... .VV. ....";
const TWO_SHIPS: &str = "3 6 VVV... .....V .....V";

fn draw_verdicts(screen: &mut Screen, area: Area) {
    for (shots, place) in ["a3", "b1", "b1 b2"].into_iter().zip(0..) {
        let third = Area::new(area.column + 10 * place, area.row, 10, area.height);
        let target = draw_sea(screen, third, ONE_BOAT, shots, Ships::Hidden);
        let verdict = target.shots[0].verdict;
        let attr = panel::verdict_attr(verdict);
        shell::centered(screen, caption(third), verdict.word(), attr);
    }
}

/// One sea, as each of them sees it.
fn draw_friends(screen: &mut Screen, area: Area) {
    let views = [(JOHNNY, Ships::Shown), (ROY, Ships::Hidden)];
    for ((name, ships), place) in views.into_iter().zip(0..) {
        let half = Area::new(area.column + 16 * place, area.row, 14, area.height);
        draw_sea(screen, half, TWO_SHIPS, "c1 b3 a1", ships);
        shell::centered(screen, caption(half), name, theme::ACCENT);
    }
}

fn draw_wasted_shots(screen: &mut Screen, area: Area) {
    let left = Area { width: 14, ..area };
    let target = draw_sea(screen, left, ONE_BOAT, "b1 b1 b2 b2", Ships::Hidden);
    for (shot, row) in target.shots.iter().rev().zip(0..) {
        let line = format!("{} {}", shot.at, shot.verdict);
        let attr = panel::verdict_attr(shot.verdict);
        screen.print(area.at(left.width + 1, 2 * row), &line, attr);
    }
}

/// Draws a sea after these shots, leaving room for its labels and a caption.
fn draw_sea(screen: &mut Screen, area: Area, sea: &str, shots: &str, ships: Ships) -> Target {
    let replay = Replay::read(&mut format!("{sea} {shots}").as_bytes());
    let Replay { sea, score, shots } = replay.expect("the pictures' seas are well formed");
    let mut target = Target::of_file(sea, score);
    shots.into_iter().for_each(|at| _ = target.land(at));
    let water = Area::new(area.column + 1, area.row + 1, area.width - 2, 6);
    Board::within(water, &target.sea).draw(screen, &target, ships);
    target
}

fn caption(area: Area) -> Area {
    Area::new(area.column, area.row + 7, area.width, 1)
}
