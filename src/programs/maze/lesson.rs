//! What the workshop tells of a search: the solver's tables beside the board, and a sentence on the
//! last step under it.

use super::board::Look;
use super::panel::{self, ARROWS, PANEL, Panel, brief, measure, rule_name, solver_name};
use super::playback::{LETTERS, Playback};
use crate::maze::{Algorithm, Candidate, Deed, Maze, Moves};
use crate::screen::{Area, Attr, Color, Screen};
use crate::shell::{self, Phrase, Text, theme};

/// The board gives its last row to the sentence.
pub(super) const BOARD: Area = Area {
    height: panel::BOARD.height - 1,
    ..panel::BOARD
};
const COLUMN: Area = Area {
    height: BOARD.height,
    ..PANEL
};
const SENTENCE: Area = Area::new(0, BOARD.row + BOARD.height, 32, 1);
const MEANING: Attr = Attr::new(Color::Green, Color::Black);
/// Those of a table of the frontier.
const ROWS: i32 = 5;

/// A maze that scrolls has its map here.
pub(super) const MAP: Area = Area::new(COLUMN.column, SENTENCE.row - 4, COLUMN.width, 4);

/// The solver and its rule, its tables if they are wanted, and the map.
pub(super) fn draw_column(screen: &mut Screen, maze: &Maze, playback: &Playback, has_tables: bool) {
    let (search, scrolls) = (playback.search(), playback.view.scrolls());
    let mut panel = Panel::within(screen, COLUMN);
    panel.line(solver_name(search.algorithm()), theme::STRONG);
    panel.line(rule_name(search.rule()), theme::TEXT);
    panel.line(motto(search.algorithm()), theme::ACCENT);
    match search.algorithm() {
        _ if !has_tables => {}
        Algorithm::Mouse => article_tables(&mut panel, playback, !scrolls),
        _ => frontier_tables(&mut panel, playback, !scrolls),
    }
    panel.map(maze, &playback.view, &playback.sketch, Text("maze.look"));
}

/// The article's three tables, each with the meaning of its Basque name.
fn article_tables(panel: &mut Panel<'_>, playback: &Playback, has_room: bool) {
    let (search, gap) = (playback.search(), i32::from(has_room));
    panel.row += gap;
    headings(panel, playback);
    panel.row += gap;
    panel.figure("MARKA", &brief(playback.visited()), theme::HEADING);
    panel.line(Text("lesson.marka"), MEANING);
    panel.row += gap;
    stack(panel, playback, if has_room { 3 } else { 2 });
    panel.count(Text("maze.back"), search.retreats());
}

fn frontier_tables(panel: &mut Panel<'_>, playback: &Playback, has_room: bool) {
    panel.gap();
    key(panel, Look::Frontier, Text("maze.look.frontier"));
    let end = panel.row + 1 + ROWS;
    match playback.search().algorithm() {
        Algorithm::Bfs => queue(panel, playback, ROWS),
        _ => best(panel, playback),
    }
    panel.row = end + i32::from(has_room);
    key(panel, Look::Visited, Text("maze.look.visited"));
    panel.count(Text("maze.cells"), playback.visited());
    if has_room {
        panel.gap();
        key(panel, Look::Path(None), Text("maze.look.path"));
    }
}

pub(super) fn draw_sentence(screen: &mut Screen, playback: &Playback) {
    screen.fill(SENTENCE, theme::STRONG);
    shell::centered(screen, SENTENCE, sentence(playback), theme::STRONG);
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
        if shell::width(&cell) + 1 + shell::width(&distance) > PANEL.width {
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

/// Whether a candidate's numbers fit on one row.
fn are_short(playback: &Playback, candidates: &[Candidate]) -> bool {
    let search = playback.search();
    let is_whole = search.rule() != Moves::Octile && search.algorithm() != Algorithm::Greedy;
    is_whole && candidates.iter().all(|it| it.f < 100.0)
}

/// The candidates that the table has room for, and that so have a letter on the board.
pub(super) fn lettered(playback: &Playback, has_tables: bool) -> Vec<Candidate> {
    use Algorithm::{AStar, Dijkstra, Greedy};
    let has_table =
        has_tables && matches!(playback.search().algorithm(), AStar | Dijkstra | Greedy);
    let mut candidates = if has_table {
        playback.lesson.candidates(ROWS as usize)
    } else {
        Vec::new()
    };
    if !are_short(playback, &candidates) {
        // The numbers are named where they stand, so they have the heading's row too.
        candidates.truncate((ROWS as usize).div_ceil(2));
    }
    candidates
}

/// The best candidates with their g, h and f: a row each, or two if the numbers are long.
fn best(panel: &mut Panel<'_>, playback: &Playback) {
    let candidates = lettered(playback, true);
    let is_short = are_short(playback, &playback.lesson.candidates(ROWS as usize));
    if is_short && !candidates.is_empty() {
        panel.heading("   g +h  =f");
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
}

/// NORANTZA: the heading that the mouse is trying, and those that it has tried.
pub(super) fn headings(panel: &mut Panel<'_>, playback: &Playback) {
    panel.heading("NORANTZA");
    panel.line(Text("lesson.norantza"), MEANING);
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
    panel.line(Text("lesson.bidea"), MEANING);
    let end = panel.row + rows;
    let mut at = playback.search().position();
    for (depth, &heading) in stack.iter().rev().take(rows as usize).enumerate() {
        at = at.step(heading.opposite());
        let (cell, arrow) = (at.to_string(), ARROWS[heading as usize]);
        // Straight after a long position, the heading's number would read as part of it.
        let taken = if shell::width(&cell) + 3 > PANEL.width {
            arrow.to_string()
        } else {
            format!("{}{arrow}", heading as usize + 1)
        };
        let attr = if depth == 0 {
            theme::ACCENT
        } else {
            theme::TEXT
        };
        panel.figure(shell::fitted(&cell, PANEL.width - 1), &taken, attr);
    }
    panel.row = end;
}
