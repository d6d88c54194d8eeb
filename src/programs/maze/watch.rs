//! The workshop's main screen, on which a search is watched.

use super::article;
use super::lesson::{self, LOAD_LINE, MAP, RACE_LINE, RULE_LINE, RUN_LINE, SOLVER_LINE};
use super::panel::{self, NO_MEMORY, brief};
use super::playback::Playback;
use super::viewport;
use crate::input::{Event, Key};
use crate::maze::{Algorithm, Maze, NO_PATH};
use crate::screen::{Area, Attr, Color, Screen};
use crate::ui::{self, Binding, Keymap, Phrase, Text, theme};

pub(super) const BAD_NEWS: Attr = Attr::new(Color::White, Color::Red).bright();
/// How far an arrow scrolls, in cells.
const SCROLL: i32 = 6;
/// While it is paused, the status line names two more keys.
const UNDO_HINT: Area = Area::new(10, 20, 9, 1);
const SOLVERS_HINT: Area = Area::new(21, 20, 11, 1);

#[derive(Clone, Copy)]
pub(super) enum Action {
    Control(Control),
    Restart,
    NextMaze,
    NextSolver,
    Solver(Algorithm),
    NextRule,
    Race,
    NightRun,
    Whole,
    Generate,
    Walk,
    Edit,
    Compare,
    Basic,
    Load,
    Save,
    Leave,
}

/// What can be done to a search that is playing.
#[derive(Clone, Copy)]
pub(super) enum Control {
    Pause,
    Step,
    Undo,
    Faster,
    Slower,
    Finish,
    Look((i32, i32)),
    Leap,
}

/// The controls have the same keys in a race.
pub(super) const PAUSE: &[Key] = &[Key::Char('p'), Key::Char(' ')];
pub(super) const STEP: &[Key] = &[Key::Char('s')];
pub(super) const FASTER: &[Key] = &[Key::Char('+'), Key::Char('=')];
pub(super) const SLOWER: &[Key] = &[Key::Char('-')];
pub(super) const FINISH: &[Key] = &[Key::Char('f'), Key::Enter];
pub(super) const UNDO: &[Key] = &[Key::Char('u'), Key::Backspace, Key::Undo];

pub(super) const KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("maze.about"), article::PAGES),
    Binding::new(PAUSE, Text("maze.pause"), Action::Control(Control::Pause))
        .help(Text("maze.pause.help")),
    Binding::new(STEP, Text("maze.step"), Action::Control(Control::Step))
        .help(Text("maze.step.help")),
    Binding::new(
        FASTER,
        Text("maze.faster"),
        Action::Control(Control::Faster),
    )
    .help(Text("maze.faster.help")),
    Binding::new(
        SLOWER,
        Text("maze.slower"),
        Action::Control(Control::Slower),
    )
    .help(Text("maze.slower.help")),
    Binding::new(
        FINISH,
        Text("maze.finish"),
        Action::Control(Control::Finish),
    )
    .help(Text("maze.finish.help")),
    Binding::new(&[Key::Char('r')], Text("maze.restart"), Action::Restart)
        .help(Text("maze.restart.help")),
    Binding::new(&[Key::Char('n')], Text("maze.next"), Action::NextMaze)
        .help(Text("maze.next.help")),
    Binding::new(&[Key::Char('g')], Text("maze.new"), Action::Generate).help(Text("maze.new.help")),
    Binding::new(&[Key::Char('w')], Text("maze.walk"), Action::Walk).help(Text("maze.walk.help")),
    Binding::new(&[Key::Char('e')], Text("maze.edit"), Action::Edit).help(Text("maze.edit.help")),
    Binding::new(&[Key::Char('c')], Text("maze.compare"), Action::Compare)
        .help(Text("maze.compare.help")),
    Binding::new(&[Key::Escape], Text("keys.menu"), Action::Leave),
    Binding::new(&[Key::Char('a')], Text("maze.solver"), Action::NextSolver)
        .unlisted()
        .button(SOLVER_LINE),
    Binding::each("1-6", Text("lesson.solvers.help"), numbered).unlisted(),
    Binding::new(
        UNDO,
        Text("lesson.undo.help"),
        Action::Control(Control::Undo),
    )
    .unlisted()
    .button(UNDO_HINT),
    Binding::new(&[Key::Char('v')], Text("race.help"), Action::Race)
        .unlisted()
        .button(RACE_LINE),
    Binding::new(&[Key::Char('t')], Text("night.help"), Action::NightRun)
        .unlisted()
        .button(RUN_LINE),
    Binding::new(&[Key::Char('z')], Text("lesson.whole.help"), Action::Whole)
        .unlisted()
        .button(MAP),
    Binding::new(&[Key::Char('m')], Text("maze.rule"), Action::NextRule)
        .unlisted()
        .button(RULE_LINE),
    Binding::new(&[Key::Char('l')], Text("maze.load.help"), Action::Load)
        .unlisted()
        .button(LOAD_LINE),
    Binding::new(&[Key::Char('b')], Text("maze.basic"), Action::Basic).unlisted(),
    Binding::new(&[Key::Save], Text("maze.write.help"), Action::Save).unlisted(),
    Binding::each("←↑↓→", Text("maze.look.help"), |key| {
        Some(Action::Control(Control::Look(key.arrow()?)))
    })
    .unlisted(),
    viewport::leaping(Action::Control(Control::Leap)),
    Binding::mouse(Text("mouse.wheel"), Text("keys.scroll")),
    Binding::mouse(Text("mouse.click"), Text("maze.click.key")),
]);

fn numbered(key: Key) -> Option<Action> {
    let mut solvers = ('1'..).map(Key::Char).zip(Algorithm::ALL);
    solvers.find_map(|(digit, &solver)| (digit == key).then_some(Action::Solver(solver)))
}

pub(super) fn control(playback: &mut Playback, control: Control, event: Event, maze: &Maze) {
    match control {
        Control::Pause => playback.toggle_pause(),
        Control::Step => playback.single_step(),
        // The hint is a button only while it is shown.
        Control::Undo if matches!(event, Event::Click(_)) && !is_paused(playback) => {}
        Control::Undo => playback.go_back_to(playback.lesson.steps().saturating_sub(1), maze),
        Control::Faster => playback.faster(),
        Control::Slower => playback.slower(),
        Control::Finish => playback.finish(),
        Control::Look((columns, rows)) => playback.scroll((columns * SCROLL, rows * SCROLL)),
        Control::Leap => playback.scroll(playback.view.leap(event)),
    }
}

/// There is no playback if there is not enough memory for the search.
pub(super) fn draw(screen: &mut Screen, maze: &Maze, playback: Option<&Playback>, is_whole: bool) {
    if let Some(playback) = playback {
        lesson::draw(screen, maze, playback, is_whole);
    }
    if playback.is_some_and(is_paused) {
        draw_pause(screen);
    } else {
        let (news, attr) = playback.map_or((NO_MEMORY.into(), BAD_NEWS), news);
        panel::status(screen, news, attr);
    }
    KEYS.draw(screen);
}

fn is_paused(playback: &Playback) -> bool {
    playback.paused && !playback.search().is_finished()
}

fn draw_pause(screen: &mut Screen) {
    ui::print(
        screen,
        (0, UNDO_HINT.row),
        Text("maze.paused"),
        theme::ACCENT,
    );
    for (area, key, words) in [
        (UNDO_HINT, "U", Text("lesson.undo")),
        (SOLVERS_HINT, "1-6", Text("lesson.solvers")),
    ] {
        let after = screen.print(area.at(0, 0), key, theme::HINT_KEY);
        ui::print(screen, after.offset(1, 0), words, theme::STRONG);
    }
}

fn news(playback: &Playback) -> (Phrase, Attr) {
    match (playback.has_verdict(), playback.search().path()) {
        (true, Some(path)) => (Text("maze.found").with(path.moves()), theme::GOOD),
        (true, None) => (NO_PATH.into(), BAD_NEWS),
        (false, Some(_)) => (Phrase::default(), theme::TEXT),
        (false, None) => match playback.pace() {
            Some(pace) => (Text("maze.searching").with(brief(pace)), theme::TEXT),
            None => (Text("maze.flat-out").into(), theme::TEXT),
        },
    }
}
