//! What the tour tells a passer-by.

use crate::programs::title;
use crate::screen::{Area, Attr, Color, Screen};
use crate::ui::{self, Text};

/// Long enough to read two rows from across a room.
const TICKS_EACH: u64 = 200;
const ATTR: Attr = Attr::new(Color::Black, Color::Yellow).bright();

/// The captions that take turns while one line of an act's script plays. Each stands in rows that
/// its program can spare.
pub(super) struct Captions(Area, &'static [Text]);

impl Captions {
    pub(super) fn draw(&self, ticks: u64, screen: &mut Screen) {
        let Self(area, texts) = *self;
        let text = texts[(ticks / TICKS_EACH % texts.len() as u64) as usize];
        screen.fill(area, ATTR);
        let lines = ui::wrap(&ui::say(screen, text), area.width);
        for (line, row) in lines.iter().zip(area.row..) {
            ui::centered(screen, Area { row, ..area }, line, ATTR);
        }
    }
}

const UNDER_TITLE: Area = Area::new(0, 1, Screen::COLUMNS, 1);
const IN_TITLE_PICTURE: Area = Area::new(0, title::SPARE_ROW, Screen::COLUMNS, 1);

/// The last row names the way out.
const fn foot(rows: i32) -> Area {
    Area::new(0, Screen::ROWS - 1 - rows, Screen::COLUMNS, rows)
}

pub(super) const LOADING: &[Captions] = &[Captions(
    IN_TITLE_PICTURE,
    &[
        Text("tour.tape"),
        Text("tour.tape.order"),
        Text("tour.tape.time"),
    ],
)];

pub(super) const MOUSE: &[Captions] = &[
    Captions(foot(2), &[Text("tour.mouse"), Text("tour.mouse.back")]),
    Captions(foot(2), &[Text("tour.mouse.new")]),
    Captions(foot(2), &[Text("tour.bfs")]),
    Captions(foot(2), &[Text("tour.astar")]),
    Captions(foot(2), &[Text("tour.mouse.large")]),
];

pub(super) const FLEET: &[Captions] = &[Captions(
    UNDER_TITLE,
    &[
        Text("tour.fleet"),
        Text("tour.fleet.hidden"),
        Text("tour.fleet.hit"),
        Text("tour.fleet.sunk"),
    ],
)];

pub(super) const COLOURS: &[Captions] = &[Captions(
    UNDER_TITLE,
    &[
        Text("tour.colours"),
        Text("tour.colours.two"),
        Text("tour.colours.mice"),
    ],
)];

pub(super) const FONT: &[Captions] = &[Captions(UNDER_TITLE, &[Text("tour.font")])];

pub(super) const RACE: &[Captions] = &[
    Captions(foot(2), &[Text("tour.race"), Text("tour.race.rooms")]),
    Captions(foot(2), &[Text("tour.race.corridors")]),
];

pub(super) const CONTEST: &[Captions] = &[
    Captions(foot(1), &[Text("tour.contest")]),
    Captions(foot(1), &[Text("tour.contest.cup")]),
    Captions(foot(1), &[Text("tour.contest.stars")]),
    Captions(foot(1), &[Text("tour.contest.robot")]),
];

pub(super) const BASIC: &[Captions] = &[
    Captions(foot(3), &[Text("tour.basic")]),
    Captions(foot(1), &[Text("tour.basic.pins")]),
    Captions(foot(1), &[Text("tour.basic.lines")]),
    Captions(foot(1), &[Text("tour.basic.heart")]),
];
