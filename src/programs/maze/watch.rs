//! The workshop's main screen, on which a search is watched.

use super::article;
use super::controls::{Control, Stage, controls};
use super::lesson::{self, MAP};
use super::panel::{self, NO_MEMORY, brief, solver_name};
use super::playback::Playback;
use crate::input::{Event, Key};
use crate::machine::Context;
use crate::maze::{Algorithm, Maze, NO_PATH};
use crate::screen::{Area, Attr, Screen};
use crate::shell::{Binding, Keymap, Phrase, Scroll, Text, theme};

/// How far an arrow scrolls, in cells.
const SCROLL: i32 = 6;
const WIDE_BOARD: Area = Area {
    width: Screen::COLUMNS,
    ..lesson::BOARD
};

#[derive(Clone, Copy)]
pub(super) enum Action {
    Control(Control),
    Look((i32, i32)),
    Scroll(Scroll),
    NextMaze,
    NextSolver,
    Solver(Algorithm),
    NextRule,
    Race,
    NightRun,
    Tables,
    Whole,
    Generate,
    Walk,
    Edit,
    Compare,
    Basic,
    Load,
    Correct,
    Save,
    Leave,
}

/// What is shown of the search.
#[derive(Clone, Copy, Default)]
pub(super) struct View {
    /// The solver's tables stand beside the board.
    pub(super) has_tables: bool,
    /// A maze that would scroll is shown whole instead.
    pub(super) is_whole: bool,
}

impl View {
    /// The board has the whole width, unless the tables or a map need some.
    pub(super) fn room(self, maze: &Maze) -> Area {
        let fits =
            maze.width() as i32 <= WIDE_BOARD.width && maze.height() as i32 <= WIDE_BOARD.height;
        if fits && !self.has_tables {
            WIDE_BOARD
        } else {
            lesson::BOARD
        }
    }
}

const fn keys(stage: Stage) -> [Binding<Action>; 28] {
    let is_paused = matches!(stage, Stage::Paused);
    let [pause, restart, step, undo, rewind, faster, slower, finish] =
        controls!(stage, Action::Control);
    [
        Binding::about(Text("maze.about"), article::PAGES),
        pause,
        restart,
        step,
        undo,
        Binding::new(&[Key::Char('h')], Text("maze.how"), Action::Tables)
            .help(Text("maze.how.help")),
        (Binding::new(&[Key::Char('e')], Text("maze.edit"), Action::Edit))
            .help(Text("maze.edit.help"))
            .in_band_if(!is_paused),
        (Binding::new(&[Key::Char('n')], Text("maze.next"), Action::NextMaze))
            .help(Text("maze.next.help"))
            .in_band_if(!is_paused),
        Binding::back(Action::Leave),
        faster,
        slower,
        finish,
        rewind,
        Binding::menu(&[Key::Char('g')], Text("maze.new.help"), Action::Generate),
        Binding::menu(&[Key::Char('w')], Text("maze.walk.help"), Action::Walk),
        Binding::menu(&[Key::Char('a')], Text("maze.solver"), Action::NextSolver),
        Binding::menu(&[Key::Char('v')], Text("race.help"), Action::Race),
        Binding::menu(
            &[Key::Char('c')],
            Text("maze.compare.help"),
            Action::Compare,
        ),
        Binding::menu(&[Key::Char('m')], Text("maze.rule"), Action::NextRule),
        Binding::menu(&[Key::Char('z')], Text("lesson.whole.help"), Action::Whole),
        Binding::menu(&[Key::Char('b')], Text("maze.basic"), Action::Basic),
        Binding::menu(&[Key::Char('l')], Text("maze.load.help"), Action::Load),
        Binding::menu(&[Key::Char('o')], Text("ask.correct.help"), Action::Correct),
        Binding::menu(&[Key::Save], Text("maze.write.help"), Action::Save),
        Binding::menu(&[Key::Char('t')], Text("night.help"), Action::NightRun).unlisted(),
        Binding::each("1-6", Text("lesson.solvers.help"), numbered).unlisted(),
        Binding::elsewhere("←↑↓→", Text("maze.look.help")).unlisted(),
        Binding::scrolling(Action::Scroll),
    ]
}

fn keymap(playback: Option<&Playback>) -> Keymap<Action> {
    Keymap(match playback.map_or(Stage::Over, Playback::stage) {
        Stage::Running => &const { keys(Stage::Running) },
        Stage::Paused => &const { keys(Stage::Paused) },
        Stage::Over => &const { keys(Stage::Over) },
    })
}

fn numbered(key: Key) -> Option<Action> {
    let mut solvers = ('1'..).map(Key::Char).zip(Algorithm::ALL);
    solvers.find_map(|(digit, &solver)| (digit == key).then_some(Action::Solver(solver)))
}

/// In a maze that scrolls, the arrows look around until they come to its foot.
pub(super) fn action(
    playback: Option<&Playback>,
    event: Event,
    cx: &mut Context,
) -> Option<Action> {
    let view = playback
        .map(|it| it.view)
        .filter(|view| view.scrolls() && cx.focus().is_none());
    match (view, event) {
        (Some(view), Event::Key(Key::Down)) if view.is_at_foot() => keymap(playback).focus(cx),
        (Some(_), Event::Key(key)) if key.arrow().is_some() => {
            return key
                .arrow()
                .map(|(x, y)| Action::Look((x * SCROLL, y * SCROLL)));
        }
        (Some(_), Event::Click(cell)) if MAP.contains(cell) => return Some(Action::Whole),
        _ => return keymap(playback).action(event, cx),
    }
    None
}

/// There is no playback if there is not enough memory for the search.
pub(super) fn draw(screen: &mut Screen, maze: &Maze, playback: Option<&Playback>, view: View) {
    if let Some(playback) = playback {
        if view.room(maze) == lesson::BOARD {
            lesson::draw_column(screen, maze, playback, view.has_tables);
        }
        if view.is_whole && playback.view.scrolls() {
            playback.draw_whole(maze, screen, lesson::BOARD);
        } else {
            playback.draw_lettered(maze, screen, &lesson::lettered(playback, view.has_tables));
        }
        lesson::draw_sentence(screen, playback);
    }
    let (news, attr) = playback.map_or((NO_MEMORY.into(), theme::ALARM), news);
    panel::status(screen, news, attr);
    keymap(playback).draw(screen);
}

fn news(playback: &Playback) -> (Phrase, Attr) {
    let solver = solver_name(playback.search().algorithm());
    match (playback.has_verdict(), playback.search().path()) {
        (true, Some(path)) => (Text("maze.found").with(path.moves()), theme::GOOD),
        (true, None) => (NO_PATH.into(), theme::ALARM),
        (false, Some(_)) => (Phrase::default(), theme::TEXT),
        (false, None) if playback.paused => {
            let step = brief(playback.lesson.steps());
            (
                Text("maze.paused-at").with(solver).with(step),
                theme::ACCENT,
            )
        }
        (false, None) => match playback.steps_a_second() {
            Some(steps) => (
                Text("maze.searching").with(solver).with(brief(steps)),
                theme::TEXT,
            ),
            None => (Text("maze.flat-out").into(), theme::TEXT),
        },
    }
}
