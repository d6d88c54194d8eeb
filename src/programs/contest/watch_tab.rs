//! The Watch tab: plays the picture of each case of an input, or steps through it either way.
//!
//! A picture can draw any of its steps from nothing, so all that is kept here is a number.

use super::navigation::{Action, Turn};
use super::pictures::{Notice, Picture};
use super::tabs;
use crate::contest::fault::Result;
use crate::shell::{self, Binding, Flow, Keymap, Phrase, Text, theme};
use crate::{Area, Attr, Color, Context, Event, Key, Screen};

/// However many steps a picture has, it plays in about this many ticks at most.
const LONGEST_PLAY: usize = 700;
/// The first step is left up for longer, to be taken in.
const OPENING_TICKS: usize = 35;
/// The columns that the tabs leave for the name of the case.
const NAME_WIDTH: i32 = 13;
const ANSWER: Attr = Attr::new(Color::Black, Color::Green).bright();

#[derive(Clone, Copy)]
enum Watching {
    PlayOrPause,
    Step(isize),
    ToStart,
    ToEnd,
    NextCase,
}

const fn keys(space: Text) -> [Binding<Action<Watching>>; 11] {
    [
        Binding::about(Text("contest.watch.about"), &[]),
        Binding::horizontal(Text("contest.keys.step"), |by| {
            Action::Own(Watching::Step(by))
        })
        .help(Text("contest.help.step")),
        Action::own(&[Key::Enter, Key::Char(' ')], space, Watching::PlayOrPause)
            .help(Text("contest.help.play")),
        Action::own(
            &[Key::Char('n')],
            Text("contest.keys.case"),
            Watching::NextCase,
        )
        .help(Text("contest.help.next-case")),
        Action::LIST,
        Action::READ.in_band_if(false),
        Action::TRY.in_band_if(false),
        Action::HINT.in_band_if(false),
        Action::own(&[Key::Home, Key::Up], Text("keys.home"), Watching::ToStart).in_band_if(false),
        Action::own(&[Key::End], Text("contest.help.answer"), Watching::ToEnd).in_band_if(false),
        Action::CLICK_TAB,
    ]
}

pub(super) struct WatchTab {
    input_name: Phrase,
    /// Never empty.
    pictures: Vec<Box<dyn Picture>>,
    case: usize,
    step: usize,
    /// The ticks until the next step, or none while paused.
    wait: Option<usize>,
}

impl WatchTab {
    pub(super) fn new(
        input_name: Phrase,
        cases: impl Iterator<Item = Result<Box<dyn Picture>>>,
    ) -> Self {
        let mut pictures: Vec<_> = cases
            .map(|case| case.unwrap_or_else(|fault| Notice::of_fault(*fault)))
            .collect();
        if pictures.is_empty() {
            pictures.push(Notice::boxed(Text("contest.watch.no-case")));
        }
        let mut watch_tab = Self {
            input_name,
            pictures,
            case: 0,
            step: 0,
            wait: None,
        };
        watch_tab.start();
        watch_tab
    }

    fn picture(&self) -> &dyn Picture {
        &*self.pictures[self.case]
    }

    fn is_over(&self) -> bool {
        self.step == self.picture().last_step()
    }

    pub(super) fn is_playing(&self) -> bool {
        self.wait.is_some()
    }

    fn start(&mut self) {
        self.step = 0;
        self.wait = (!self.is_over()).then_some(OPENING_TICKS);
    }

    fn keys(&self) -> Keymap<Action<Watching>> {
        Keymap(match self.wait {
            Some(_) => &const { keys(Text("contest.keys.pause")) },
            None if self.is_over() => &const { keys(Text("contest.keys.again")) },
            None => &const { keys(Text("contest.keys.play")) },
        })
    }

    pub(super) fn event(&mut self, event: Event, cx: &mut Context) -> Flow<Turn> {
        let action = match self.keys().action(event, cx) {
            Some(Action::Turn(turn)) => return Flow::Done(turn),
            Some(Action::Back) => return Flow::Back,
            Some(Action::Own(action)) => action,
            None => return Flow::Stay,
        };
        match action {
            Watching::PlayOrPause if self.is_over() => self.start(),
            Watching::PlayOrPause => self.wait = self.wait.xor(Some(1)),
            Watching::NextCase if self.case + 1 == self.pictures.len() => {
                return Flow::Done(Turn::NextInput);
            }
            Watching::NextCase => {
                self.case += 1;
                self.start();
            }
            Watching::Step(by) => self.pause_at(self.step.saturating_add_signed(by), cx),
            Watching::ToStart => self.pause_at(0, cx),
            Watching::ToEnd => self.pause_at(usize::MAX, cx),
        }
        Flow::Stay
    }

    fn pause_at(&mut self, step: usize, cx: &mut Context) {
        let step = step.min(self.picture().last_step());
        self.wait = None;
        if step != self.step {
            self.step = step;
            if self.is_over() {
                cx.play(self.picture().finale())
            } else {
                cx.beep(self.picture().pitch(step), 1)
            }
        }
    }

    pub(super) fn tick(&mut self, cx: &mut Context) {
        match &mut self.wait {
            Some(wait @ 2..) => *wait -= 1,
            Some(_) => {
                self.pause_at(self.step + 1, cx);
                let picture = self.picture();
                let pace = picture.pace().min(LONGEST_PLAY / picture.last_step());
                self.wait = (!self.is_over()).then_some(pace);
            }
            None => {}
        }
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        let place = match self.pictures.len() {
            1 => String::new(),
            count => format!(" {}/{count}", self.case + 1),
        };
        let name = shell::say(screen, &self.input_name);
        let name = shell::fitted(&name, NAME_WIDTH - shell::width(&place)) + &place;
        let corner = (Screen::COLUMNS - shell::width(&name), tabs::ROW);
        screen.print(corner, &name, theme::HINT.with_ink(Color::Cyan));

        let picture = self.picture();
        picture.draw(self.step, screen);
        let mut band = picture.band();
        screen.fill(band, theme::STRONG);
        let caption = shell::wrap(&shell::say(screen, picture.caption(self.step)), band.width);
        for (line, row) in caption.iter().zip(band.row..band.row + band.height - 1) {
            shell::centered(screen, Area { row, ..band }, line, theme::STRONG);
        }
        band.row += band.height - 1;
        band.height = 1;
        if !self.is_over() {
            let done = self.step * band.width as usize / picture.last_step();
            for (column, cell) in band.cells().enumerate() {
                let color = if column < done {
                    Color::Green
                } else {
                    Color::Blue
                };
                screen.put(cell, '─', theme::STRONG.with_ink(color));
            }
        } else if let Some(answer) = picture.answer() {
            let labelled = shell::say(screen, Text("contest.watch.output").with(&answer));
            let fits = shell::width(&labelled) <= band.width;
            screen.fill(band, ANSWER);
            shell::centered(screen, band, if fits { &labelled } else { &answer }, ANSWER);
        }
        self.keys().draw(screen);
    }
}
