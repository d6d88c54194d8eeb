//! What stands beside a sea: headings, verdicts, the ships afloat and the score.

use super::cell_art::{CellArt, Zoom};
use super::target::{Shot, Target};
use crate::battleship::{Heading, Score, Verdict};
use crate::screen::{Area, Attr, Cell, Color, Screen};
use crate::shell::{self, Phrase, Text, theme};

/// The columns to the right of the main board.
pub(super) const SIDE_PANEL: Area = Area::new(22, 2, 10, 20);
pub(super) const LOST_SHIP: Attr = Attr::new(Color::Red, Color::Black);

pub(super) fn verdict_attr(verdict: Verdict) -> Attr {
    match verdict {
        Verdict::Water => theme::HEADING,
        Verdict::Hit => theme::ACCENT,
        Verdict::Sunk => theme::BAD,
    }
}

/// Writes `b7 tocat`, in the verdict's colour.
pub(super) fn draw_shot(screen: &mut Screen, row: Area, shot: Shot) {
    let text = format!("{} {}", shot.at, shot.verdict);
    shell::centered(screen, row, &text, verdict_attr(shot.verdict));
}

/// The same in the side panel, where `b7 enfonsat` would not fit: colour sets the cell apart.
pub(super) fn draw_shot_aside(screen: &mut Screen, corner: Cell, shot: Shot) {
    draw_heading(
        screen,
        corner,
        "",
        shot.verdict.word(),
        verdict_attr(shot.verdict),
    );
    screen.print(corner, &shot.at.to_string(), theme::STRONG);
}

/// Writes a heading as wide as the side panel, with a note at its right end.
pub(super) fn draw_heading(
    screen: &mut Screen,
    corner: Cell,
    title: impl Into<Phrase>,
    note: impl Into<Phrase>,
    attr: Attr,
) {
    screen.fill(
        Area::new(corner.column, corner.row, SIDE_PANEL.width, 1),
        attr,
    );
    shell::print(screen, corner, title, attr);
    let note = shell::say(screen, note);
    screen.print(
        corner.offset(SIDE_PANEL.width - shell::width(&note), 0),
        &note,
        attr,
    );
}

/// Writes a line at double size in the middle of the screen.
pub(super) fn draw_headline(screen: &mut Screen, row: i32, text: impl Into<Phrase>, attr: Attr) {
    let text = shell::say(screen, text);
    screen.print_large(
        (Screen::COLUMNS / 2 - shell::width(&text), row),
        &text,
        2,
        attr,
    );
}

/// Flashes the end of a game on a row.
pub(super) fn draw_banner(screen: &mut Screen, row: i32, news: Phrase, color: Color) {
    let (row, attr) = (
        Area::new(0, row, Screen::COLUMNS, 1),
        theme::STRONG.with_ink(color).flashing(),
    );
    screen.fill(row, attr);
    shell::centered(screen, row, news, attr);
}

pub(super) fn draw_small_ship(screen: &mut Screen, stern: Cell, length: usize, attr: Attr) {
    for astern in 0..length {
        let part = CellArt::ship(astern, length - 1 - astern, Heading::Across).colored(attr);
        part.draw(screen, stern.offset(astern as i32, 0), Zoom::Small);
    }
}

/// The length of each ship of the game's own fleet, and whether it is afloat.
fn roll_call(target: &Target) -> Vec<(usize, bool)> {
    let Some(clues) = &target.clues else {
        return Vec::new();
    };
    let mut afloat = clues.afloat().iter().peekable();
    let lengths = clues.rules().lengths().iter();
    (lengths.map(|&length| (length, afloat.next_if_eq(&&length).is_some()))).collect()
}

/// Draws the ships on up to three rows of the side panel, with those that have sunk crossed out.
pub(super) fn draw_fleet(screen: &mut Screen, corner: Cell, target: &Target) {
    let (mut across, mut down) = (0, 0);
    for (length, is_afloat) in roll_call(target) {
        if across + length as i32 > SIDE_PANEL.width {
            (across, down) = (0, down + 1);
        }
        let stern = corner.offset(across, down);
        if is_afloat {
            draw_small_ship(screen, stern, length, theme::TEXT)
        } else {
            screen.print(stern, &"×".repeat(length), LOST_SHIP);
        }
        across += length as i32 + 1;
    }
}

/// Draws the ships on one row, a block to a cell. Of one that has sunk, only a line is left.
pub(super) fn draw_fleet_in_a_row(screen: &mut Screen, corner: Cell, target: &Target) {
    let ships = roll_call(target);
    let (pitch, gap) = if ships.len() > 5 { (3, 2) } else { (4, 3) };
    screen.fill(
        Area::new(corner.column, corner.row, SIDE_PANEL.width, 1),
        theme::GOOD,
    );
    let mut at = corner.corner().offset(0, 5);
    for (length, is_afloat) in ships {
        screen.line(at, at.offset(length as i32 * pitch - 2, 0));
        for _ in 0..length {
            if is_afloat {
                screen.fill_rectangle(at.offset(0, -4), at.offset(pitch - 2, 0));
            }
            at = at.offset(pitch, 0);
        }
        at = at.offset(gap, 0);
    }
}

/// Writes the shots and the accuracy on two rows of the side panel.
pub(super) fn draw_score(screen: &mut Screen, corner: Cell, score: Score) {
    draw_heading(
        screen,
        corner,
        Text("battleship.shots"),
        brief(score.shots),
        theme::TEXT,
    );
    draw_heading(
        screen,
        corner.offset(0, 1),
        Text("battleship.hits"),
        Text("battleship.percent").with(score.accuracy()),
        theme::TEXT,
    );
}

/// A count in at most four characters: `9999`, `12k`, `2M`.
pub(super) fn brief(count: u64) -> String {
    shell::brief(count, 4)
}
