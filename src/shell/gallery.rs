//! A list beside a television, on which the selected entry is seen running.

use super::columns::centered;
use super::furniture::Flow;
use super::list::{List, ListAction};
use super::theme;
use crate::input::Event;
use crate::machine::{Context, Machine, Program};
use crate::screen::{Area, Cell, Screen};
use crate::script::{Cue, Playhead, Script};
use crate::words::{Phrase, Text};

const LIST_WIDTH: i32 = 15;
pub(crate) const TELEVISION: Area = Area::new(16, 4, 16, 16);
const ABOUT: Area = Area::new(0, 21, Screen::COLUMNS, 1);
/// A preview then stands still, so that the screen settles.
const PREVIEW_TICKS: u64 = 320;

/// A part of the screen of a real program, on a silent machine of its own.
pub(crate) struct Preview {
    machine: Machine,
    script: Script,
    playhead: Playhead,
    /// The top left of that part.
    corner: Cell,
    is_over: bool,
}

impl Preview {
    /// `keys` is the key script that plays it.
    pub(crate) fn new(program: impl Program + 'static, keys: &str, corner: (i32, i32)) -> Self {
        Self {
            machine: Machine::new(program),
            script: keys.parse().expect("our own scripts are tested"),
            playhead: Playhead::default(),
            corner: corner.into(),
            is_over: false,
        }
    }

    /// A picture that is drawn in the area that it is given.
    pub(crate) fn still(draw: impl Fn(&mut Screen, Area) + 'static) -> Self {
        struct Still<F>(F);
        impl<F: Fn(&mut Screen, Area)> Program for Still<F> {
            fn draw(&self, screen: &mut Screen) {
                screen.clear(theme::TEXT);
                self.0(screen, TELEVISION);
            }
        }
        Self::new(Still(draw), "", (TELEVISION.column, TELEVISION.row))
    }

    /// Runs so many ticks at once, to start where there is something to see.
    #[must_use]
    pub(crate) fn after(mut self, ticks: u32) -> Self {
        (0..ticks).for_each(|_| self.tick());
        self
    }

    fn tick(&mut self) {
        match self.playhead.cue(&self.script, &mut self.machine) {
            Ok(Cue::Tick(event)) => self.machine.tick(event.as_slice()),
            _ => self.is_over = true,
        }
    }

    fn draw(&self, screen: &mut Screen) {
        let mut whole = Screen::new();
        whole.set_language(screen.language());
        whole.set_names_keys(false);
        self.machine.draw(&mut whole);
        for cell in TELEVISION.cells() {
            let from =
                (self.corner).offset(cell.column - TELEVISION.column, cell.row - TELEVISION.row);
            screen.set_tile(cell, whole.tile(from), whole.attr(from));
        }
    }
}

/// An entry of a [`Gallery`].
pub(crate) struct Exhibit<T> {
    pub(crate) value: T,
    /// Up to 12 columns.
    pub(crate) name: Phrase,
    /// A line about it.
    pub(crate) about: Phrase,
    pub(crate) preview: Box<dyn Fn(&Context) -> Preview>,
}

/// It takes the rows from 4 to 21.
pub(crate) struct Gallery<T> {
    exhibits: Vec<Exhibit<T>>,
    list: List<usize>,
    /// The entry that it shows, and the ticks for which it has.
    preview: Option<(usize, Preview, u64)>,
}

impl<T> Gallery<T> {
    pub(crate) fn new(title: Text, exhibits: Vec<Exhibit<T>>) -> Self {
        let names = exhibits.iter().map(|it| &it.name).enumerate();
        Self {
            list: List::new(title, Cell::new(0, TELEVISION.row), LIST_WIDTH, names),
            exhibits,
            preview: None,
        }
    }

    /// Takes an event, and what the screen's table made of it. A click on the television chooses.
    pub(crate) fn act(&mut self, action: Option<ListAction>, event: Event) -> Flow<&T> {
        let is_on_television = matches!(event, Event::Click(cell) if TELEVISION.contains(cell));
        match self.list.act(
            action.or(is_on_television.then_some(ListAction::Choose)),
            event,
        ) {
            Flow::Stay => Flow::Stay,
            Flow::Back => Flow::Back,
            Flow::Done(at) => {
                // What it shows may have changed by the time that the player is back.
                self.preview = None;
                Flow::Done(&self.exhibits[at].value)
            }
        }
    }

    pub(crate) fn tick(&mut self, cx: &Context) {
        self.list.tick(cx);
        let selected = *self.list.selected();
        self.preview.take_if(|(shown, ..)| *shown != selected);
        let start = || (selected, (self.exhibits[selected].preview)(cx), 0);
        let (_, preview, ticks) = self.preview.get_or_insert_with(start);
        if *ticks < PREVIEW_TICKS && !preview.is_over {
            preview.tick();
            *ticks += 1;
        }
    }

    pub(crate) fn is_busy(&self) -> bool {
        (self.preview.as_ref()).is_none_or(|(_, it, ticks)| *ticks < PREVIEW_TICKS && !it.is_over)
    }

    pub(crate) fn draw(&self, screen: &mut Screen) {
        self.list.draw(screen);
        self.preview.iter().for_each(|(_, it, _)| it.draw(screen));
        let about = &self.exhibits[*self.list.selected()].about;
        centered(screen, ABOUT, about, theme::HEADING);
    }
}
