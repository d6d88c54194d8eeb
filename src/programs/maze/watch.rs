//! The workshop's main screen, on which a search is watched.

use super::article;
use super::panel::{self, LOAD_LINE, NO_MEMORY, RULE_LINE, SOLVER_LINE, brief};
use super::playback::Playback;
use super::viewport;
use crate::input::{Event, Key};
use crate::maze::{Maze, NO_PATH};
use crate::screen::{Attr, Color, Screen};
use crate::ui::{Binding, Keymap, Phrase, Text, theme};

const BAD_NEWS: Attr = Attr::new(Color::White, Color::Red).bright();
/// How far an arrow scrolls, in cells.
const SCROLL: i32 = 6;

#[derive(Clone, Copy)]
pub(super) enum Action {
    Control(Control),
    Restart,
    NextMaze,
    NextSolver,
    NextRule,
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
    Faster,
    Slower,
    Finish,
    Look((i32, i32)),
    Leap,
}

pub(super) const KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("maze.about"), article::PAGES),
    Binding::new(
        &[Key::Char('p'), Key::Char(' ')],
        Text("maze.pause"),
        Action::Control(Control::Pause),
    )
    .help(Text("maze.pause.help")),
    Binding::new(
        &[Key::Char('s')],
        Text("maze.step"),
        Action::Control(Control::Step),
    )
    .help(Text("maze.step.help")),
    Binding::new(
        &[Key::Char('+'), Key::Char('=')],
        Text("maze.faster"),
        Action::Control(Control::Faster),
    )
    .help(Text("maze.faster.help")),
    Binding::new(
        &[Key::Char('-')],
        Text("maze.slower"),
        Action::Control(Control::Slower),
    )
    .help(Text("maze.slower.help")),
    Binding::new(
        &[Key::Char('f'), Key::Enter],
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

pub(super) fn control(playback: &mut Playback, control: Control, event: Event) {
    match control {
        Control::Pause => playback.toggle_pause(),
        Control::Step => playback.single_step(),
        Control::Faster => playback.faster(),
        Control::Slower => playback.slower(),
        Control::Finish => playback.finish(),
        Control::Look((columns, rows)) => playback.scroll((columns * SCROLL, rows * SCROLL)),
        Control::Leap => playback.scroll(playback.view.leap(event)),
    }
}

/// There is no playback if there is not enough memory for the search.
pub(super) fn draw(screen: &mut Screen, maze: &Maze, playback: Option<&Playback>) {
    if let Some(playback) = playback {
        playback.draw(maze, screen);
        panel::draw_search(screen, maze, playback);
    }
    let (news, attr) = playback.map_or((NO_MEMORY.into(), BAD_NEWS), news);
    panel::status(screen, news, attr);
    KEYS.draw(screen);
}

fn news(playback: &Playback) -> (Phrase, Attr) {
    match (playback.has_verdict(), playback.search.path()) {
        (true, Some(path)) => (Text("maze.found").with(path.moves()), theme::GOOD),
        (true, None) => (NO_PATH.into(), BAD_NEWS),
        (false, Some(_)) => (Phrase::default(), theme::TEXT),
        (false, None) if playback.paused => (Text("maze.paused").into(), theme::ACCENT),
        (false, None) => match playback.pace() {
            Some(pace) => (Text("maze.searching").with(brief(pace)), theme::TEXT),
            None => (Text("maze.flat-out").into(), theme::TEXT),
        },
    }
}
