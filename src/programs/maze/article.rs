//! The help's pages on the article of 1986. Their pictures are the real mouse, stopped on its way.

use super::controls::Control;
use super::lesson;
use super::panel::Panel;
use super::playback::Playback;
use crate::machine::Context;
use crate::maze::{Algorithm, Maze, Moves, Search};
use crate::screen::{Area, Screen};
use crate::shell::{HelpPage, Text};

/// It has two dead ends, and corners to slip between.
const MAZE: &str = "0 0 1 0 0 1 1 0\n1 1 0 1 1 1 0 1\n1 1 1 0 0 0 1 0";

pub(super) const PAGES: &[HelpPage] = &[
    HelpPage {
        title: Text("maze.article.title"),
        text: Text("maze.article"),
        picture: Some(|screen, area| _ = after(0, screen, area)),
    },
    HelpPage {
        title: Text("maze.norantza.title"),
        text: Text("maze.norantza"),
        picture: Some(|screen, area| beside(2, screen, area, lesson::headings)),
    },
    HelpPage {
        title: Text("maze.marka.title"),
        text: Text("maze.marka"),
        picture: Some(|screen, area| _ = after(8, screen, area)),
    },
    HelpPage {
        title: Text("maze.bidea.title"),
        text: Text("maze.bidea"),
        picture: Some(|screen, area| {
            beside(9, screen, area, |panel, playback| {
                lesson::stack(panel, playback, 5)
            })
        }),
    },
    HelpPage {
        title: Text("maze.ending.title"),
        text: Text("maze.ending"),
        picture: Some(|screen, area| _ = after(20, screen, area)),
    },
    HelpPage {
        title: Text("maze.rivals.title"),
        text: Text("maze.rivals"),
        picture: None,
    },
    HelpPage {
        title: Text("lesson.numbers.title"),
        text: Text("lesson.numbers"),
        picture: None,
    },
];

/// Draws the maze after so many steps.
fn after(steps: u32, screen: &mut Screen, room: Area) -> Playback {
    let maze: Maze = MAZE.parse().expect("the help's maze is tested");
    let search = Search::new(&maze, Algorithm::Mouse, Moves::Eight);
    let mut playback = Playback::new(&maze, search, room);
    playback.control(Control::Pause, &maze);
    (0..steps).for_each(|_| playback.control(Control::Step, &maze));
    while playback.is_busy() {
        playback.tick(&maze, &mut Context::default());
    }
    playback.draw(&maze, screen);
    playback
}

/// The same, with one of the mouse's tables at its side.
fn beside(steps: u32, screen: &mut Screen, area: Area, table: fn(&mut Panel<'_>, &Playback)) {
    let playback = after(steps, screen, Area { width: 18, ..area });
    let side = Area::new(area.column + 19, area.row + 2, 11, area.height - 2);
    table(&mut Panel::within(screen, side), &playback);
}
