//! The pictures of the menu's own rows.

use crate::screen::{Area, Attr, Color, Screen};
use crate::shell::{self, theme};

pub(super) fn cassette(screen: &mut Screen, area: Area) {
    const LABEL: Attr = Attr::new(Color::Black, Color::Yellow).bright();
    let (body, corner) = (
        Area::new(area.column + 1, area.row + 3, 14, 9),
        area.at(1, 3).corner(),
    );
    screen.fill(body, theme::TEXT.with_paper(Color::Blue));
    screen.fill(Area::new(body.column + 1, body.row + 1, 12, 5), LABEL);
    screen.print(body.at(2, 1), "LOAD \"\"", LABEL);
    shell::outline(screen, body);
    screen.rectangle(corner.offset(20, 22), corner.offset(91, 43));
    screen.rectangle(corner.offset(24, 58), corner.offset(87, 71));
    screen.fill_rectangle(corner.offset(46, 28), corner.offset(58, 37));
    for x in [33, 78] {
        screen.circle(corner.offset(x, 32), 7);
        screen.fill_circle(corner.offset(x, 32), 2);
        screen.circle(corner.offset(x, 65), 2);
    }
}

/// A maze, a listing and a ship, none of them finished.
pub(super) fn loose_ends(screen: &mut Screen, area: Area) {
    for column in [2, 4, 8, 10] {
        screen.sprite(
            area.at(column, 2),
            "wall",
            theme::STRONG.with_ink(Color::Blue),
        );
    }
    screen.sprite(area.at(6, 3), "mouse", theme::STRONG);
    screen.print(area.at(2, 7), "10 PRINT \"Hol█", theme::GOOD);
    for (part, column) in ["stern", "funnels", "fire", "bow"]
        .into_iter()
        .zip((3..).step_by(2))
    {
        screen.sprite(
            area.at(column, 10),
            part,
            if part == "fire" {
                theme::BAD
            } else {
                theme::TEXT
            },
        );
    }
}

pub(super) fn sleeping_cat(screen: &mut Screen, area: Area) {
    screen.sprite(area.at(6, 8), "cat-asleep", theme::GOOD);
    for (z, step) in "zzZ".chars().zip(0..) {
        screen.put(area.at(9 + step, 7 - step), z, theme::HEADING);
    }
}
