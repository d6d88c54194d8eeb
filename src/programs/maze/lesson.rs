//! What the workshop tells of a search: the solver's tables beside the board, and a sentence on the
//! last step under it.

use super::board::Look;
use super::panel::{self, ARROWS, PANEL, Panel, brief, measure, rule_name, solver_name};
use super::playback::{LETTERS, Playback};
use crate::maze::{Algorithm, Candidate, Deed, Maze, Moves};
use crate::screen::{Area, Attr, Color, Screen};
use crate::ui::{self, Phrase, Text, theme};

/// The board gives its last row to the sentence. 18x18 cells still fit, as do 8x8 large ones.
pub(super) const BOARD: Area = Area {
    height: panel::BOARD.height - 1,
    ..panel::BOARD
};
const COLUMN: Area = Area {
    height: BOARD.height,
    ..PANEL
};
const SENTENCE: Area = Area::new(0, BOARD.row + BOARD.height, 32, 1);
const SENTENCE_ATTR: Attr = Attr::new(Color::Black, Color::White).bright();

/// The lines that open the column, which are buttons.
pub(super) const LOAD_LINE: Area = line(0);
pub(super) const SOLVER_LINE: Area = line(1);
pub(super) const RULE_LINE: Area = line(2);
pub(super) const RACE_LINE: Area = line(3);
pub(super) const RUN_LINE: Area = line(4);
/// A maze that scrolls has its map here, which is a button too.
pub(super) const MAP: Area = Area::new(COLUMN.column, SENTENCE.row - 4, COLUMN.width, 4);

const fn line(row: i32) -> Area {
    Area::new(COLUMN.column, COLUMN.row + row, COLUMN.width, 1)
}

pub(super) fn draw(screen: &mut Screen, maze: &Maze, playback: &Playback, is_whole: bool) {
    let (search, scrolls) = (playback.search(), playback.view.scrolls());
    let (solver, rule) = (solver_name(search.algorithm()), rule_name(search.rule()));
    let names_keys = screen.names_keys();
    let mut panel = Panel::within(screen, COLUMN);
    if names_keys {
        panel.signed('L', theme::HINT_KEY, Text("maze.load"));
        panel.signed('A', theme::HINT_KEY, solver);
        panel.signed('M', theme::HINT_KEY, rule);
        panel.signed('V', theme::HINT_KEY, Text("race.name"));
        panel.night_run();
    } else {
        panel.gap();
        panel.line(solver, theme::STRONG);
        panel.line(rule, theme::TEXT);
        if scrolls {
            panel.gap();
        }
    }
    // The map takes the place of the gap, and of some of what follows.
    if !scrolls {
        panel.gap();
    }
    panel.line(motto(search.algorithm()), theme::ACCENT);
    let mut lettered = Vec::new();
    if search.algorithm() == Algorithm::Mouse {
        headings(&mut panel, playback);
        stack(&mut panel, playback, if scrolls { 1 } else { 4 });
        panel.count(Text("maze.ahead"), search.advances());
        panel.count(Text("maze.back"), search.retreats());
    } else {
        key(&mut panel, Look::Frontier, Text("maze.look.frontier"));
        let rows = if scrolls { 4 } else { 5 };
        let end = panel.row + 1 + rows;
        match search.algorithm() {
            Algorithm::Bfs => queue(&mut panel, playback, rows),
            Algorithm::Jps => {}
            _ => lettered = best(&mut panel, playback, rows),
        }
        panel.row = end;
        if !scrolls {
            key(&mut panel, Look::Visited, Text("maze.look.visited"));
            key(&mut panel, Look::Path(None), Text("maze.look.path"));
        }
        panel.count(Text("maze.cells"), search.visited());
    }
    panel.map(maze, &playback.view, &playback.sketch, Text("maze.look"));
    if scrolls && names_keys {
        screen.put(MAP.at(7, 2), 'Z', theme::HINT_KEY);
        ui::print(screen, MAP.at(7, 3), Text("lesson.whole"), theme::STRONG);
    }
    match is_whole && scrolls {
        true => playback.draw_whole(maze, screen, BOARD),
        false => playback.draw_lettered(maze, screen, &lettered),
    }
    screen.fill(SENTENCE, SENTENCE_ATTR);
    ui::centered(screen, SENTENCE, sentence(playback), SENTENCE_ATTR);
}

fn motto(algorithm: Algorithm) -> Text {
    match algorithm {
        Algorithm::Mouse => Text("lesson.depth-first"),
        Algorithm::Bfs => Text("maze.motto.bfs"),
        Algorithm::AStar => Text("maze.motto.astar"),
        Algorithm::Dijkstra => Text("maze.motto.dijkstra"),
        Algorithm::Greedy => Text("maze.motto.greedy"),
        Algorithm::Jps => Text("maze.motto.jps"),
    }
}

/// What the last step did or, before the first, what the solver is.
fn sentence(playback: &Playback) -> Phrase {
    let (at, algorithm) = (playback.search().position(), playback.search().algorithm());
    let at = at.to_string();
    match (playback.lesson.deed(), algorithm) {
        _ if playback.lesson.is_replaying() => Text("lesson.replaying").into(),
        (Deed::Nothing, Algorithm::Mouse) => Text("lesson.is.mouse").into(),
        (Deed::Nothing, Algorithm::Bfs) => Text("lesson.is.bfs").into(),
        (Deed::Nothing, Algorithm::AStar) => Text("lesson.is.astar").into(),
        (Deed::Nothing, Algorithm::Dijkstra) => Text("lesson.is.dijkstra").into(),
        (Deed::Nothing, Algorithm::Greedy) => Text("lesson.is.greedy").into(),
        (Deed::Nothing, Algorithm::Jps) => Text("lesson.is.jps").into(),
        (Deed::Advanced(heading), _) => Text("lesson.advanced")
            .with(ARROWS[heading as usize])
            .with(at),
        (Deed::Retreated(_), _) => Text("lesson.retreated").with(at),
        (Deed::Took { cell, .. }, Algorithm::Jps) => Text("lesson.jumped").with(cell.to_string()),
        (
            Deed::Took {
                cell,
                added,
                cheapened,
            },
            _,
        ) => {
            let text = match (added, cheapened) {
                (0, 0) => Text("lesson.took.nothing"),
                (_, 0) if algorithm == Algorithm::Bfs => Text("lesson.took.queued"),
                (_, 0) => Text("lesson.took.added"),
                _ => Text("lesson.took.cheapened"),
            };
            text.with(cell.to_string()).with(added).with(cheapened)
        }
        (Deed::Arrived, Algorithm::Mouse) => Text("lesson.arrived").with(at),
        (Deed::Arrived, _) => Text("lesson.its-turn").with(at),
        (Deed::GaveUp, Algorithm::Mouse) => Text("lesson.empty-stack").into(),
        (Deed::GaveUp, _) => Text("lesson.empty-frontier").into(),
    }
}

/// A line of the key to the colours.
fn key(panel: &mut Panel<'_>, look: Look, name: Text) {
    let sign = look.sign().map_or(' ', |(glyph, _)| glyph);
    panel.signed(sign, look.attr(), name);
}

/// The front of the queue: each cell, with its distance if there is room.
fn queue(panel: &mut Panel<'_>, playback: &Playback, rows: i32) {
    let length = brief(playback.lesson.queued() as u64);
    panel.figure(Text("lesson.queue"), &length, theme::HEADING);
    for (place, it) in playback.lesson.candidates(rows as usize).iter().enumerate() {
        let (cell, mut distance) = (it.cell.to_string(), format!("d{}", it.g));
        if ui::width(&cell) + 1 + ui::width(&distance) > PANEL.width {
            distance.clear();
        }
        let attr = match place {
            0 => Look::Next.attr(),
            _ => theme::STRONG,
        };
        panel.line(format!("{cell:11}"), attr);
        panel.row -= 1;
        panel.figure("", &distance, attr);
    }
}

/// The best candidates with their g, h and f: a row each, or two if the numbers are long.
fn best(panel: &mut Panel<'_>, playback: &Playback, rows: i32) -> Vec<Candidate> {
    let search = playback.search();
    let mut candidates = playback.lesson.candidates(rows as usize);
    let is_whole = search.rule() != Moves::Octile && search.algorithm() != Algorithm::Greedy;
    let is_short = is_whole && candidates.iter().all(|it| it.f < 100.0);
    if is_short {
        panel.heading("   g +h  =f");
    } else {
        // The numbers are named where they stand, so they have the heading's row too.
        candidates.truncate((rows as usize).div_ceil(2));
    }
    for (Candidate { g, h, f, .. }, letter) in candidates.iter().zip(LETTERS) {
        let look = match letter {
            'a' => Look::Next,
            _ => Look::Frontier,
        };
        if is_short {
            panel.signed(letter, look.attr(), format!("{g:2}{h:3}{f:4}"));
        } else {
            panel.signed(letter, look.attr(), format!("f {}", measure(*f, 7)));
            let [g, h] = [g, h].map(|&part| measure(part, 4));
            panel.figure(format!("g{g}"), &format!("h{h}"), theme::STRONG);
        }
    }
    candidates
}

/// NORANTZA: the heading that the mouse is trying, and those that it has tried.
pub(super) fn headings(panel: &mut Panel<'_>, playback: &Playback) {
    panel.heading("NORANTZA");
    panel.compass(|number| {
        let attr = match playback.trying() {
            _ if !playback.tries(number) => theme::TEXT.with_ink(Color::Blue),
            Some(trying) if number == trying => theme::ACCENT.inverse(),
            Some(trying) if number < trying => theme::TEXT.with_ink(Color::Magenta),
            _ => theme::TEXT,
        };
        (char::from(b'1' + number as u8), attr)
    });
}

/// The top of BIDEA: each cell behind the mouse, with the heading taken from it.
pub(super) fn stack(panel: &mut Panel<'_>, playback: &Playback, rows: i32) {
    let stack = playback.search().stack();
    panel.figure("BIDEA", &brief(stack.len() as u64), theme::HEADING);
    let end = panel.row + rows;
    let mut at = playback.search().position();
    for (depth, &heading) in stack.iter().rev().take(rows as usize).enumerate() {
        at = at.step(heading.opposite());
        let (cell, arrow) = (at.to_string(), ARROWS[heading as usize]);
        // Straight after a long position, the heading's number would read as part of it.
        let taken = match ui::width(&cell) + 3 > PANEL.width {
            true => arrow.to_string(),
            false => format!("{}{arrow}", heading as usize + 1),
        };
        let attr = if depth == 0 {
            theme::ACCENT
        } else {
            theme::TEXT
        };
        panel.figure(ui::fitted(&cell, PANEL.width - 1), &taken, attr);
    }
    panel.row = end;
}
