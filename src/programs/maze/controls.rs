//! The keys of every screen that plays steps back: a search, a race, and a person's own mouse.

use crate::input::Key;
use crate::shell::{Binding, Text};

#[derive(Clone, Copy)]
pub(super) enum Control {
    Pause,
    Restart,
    Step,
    Undo,
    Rewind,
    Faster,
    Slower,
    Finish,
}

/// It decides which controls have buttons.
#[derive(Clone, Copy)]
pub(super) enum Stage {
    Running,
    Paused,
    Over,
}

/// A binding for each [`Control`], in order, as a screen's own action. It is a macro because a
/// constant cannot call a function that it is given.
macro_rules! controls {
    ($stage:expr, $action:path) => {{
        use $crate::programs::maze::controls::{Control, bindings};
        bindings(
            $stage,
            [
                $action(Control::Pause),
                $action(Control::Restart),
                $action(Control::Step),
                $action(Control::Undo),
                $action(Control::Rewind),
                $action(Control::Faster),
                $action(Control::Slower),
                $action(Control::Finish),
            ],
        )
    }};
}
pub(super) use controls;

pub(super) const fn bindings<A: Copy>(stage: Stage, actions: [A; 8]) -> [Binding<A>; 8] {
    const UNDO_KEYS: &[Key] = &[Key::Char('u'), Key::Backspace, Key::Undo];
    let (is_paused, is_over) = (matches!(stage, Stage::Paused), matches!(stage, Stage::Over));
    let [pause, restart, step, undo, rewind, faster, slower, finish] = actions;
    let pausing = if is_paused {
        Text("maze.go-on")
    } else {
        Text("maze.pause")
    };
    [
        Binding::new(&[Key::Char('p'), Key::Char(' ')], pausing, pause)
            .help(Text("maze.pause.help"))
            .in_band_if(!is_over),
        Binding::new(&[Key::Char('r')], Text("maze.restart"), restart)
            .help(Text("maze.restart.help"))
            .in_band_if(is_over),
        Binding::new(&[Key::Char('s')], Text("maze.step"), step)
            .help(Text("maze.step.help"))
            .in_band_if(is_paused),
        Binding::new(UNDO_KEYS, Text("lesson.undo"), undo)
            .help(Text("lesson.undo.help"))
            .in_band_if(is_paused),
        Binding::menu(&[Key::Char('0')], Text("lesson.rewind"), rewind),
        Binding::menu(
            &[Key::Char('+'), Key::Char('=')],
            Text("maze.faster.help"),
            faster,
        ),
        Binding::menu(&[Key::Char('-')], Text("maze.slower.help"), slower),
        Binding::menu(
            &[Key::Char('f'), Key::Enter],
            Text("maze.finish.help"),
            finish,
        ),
    ]
}
