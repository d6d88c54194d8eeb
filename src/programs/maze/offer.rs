//! The offer, at the next start, of the mazes that were left unsaved.

use super::draft::Draft;
use super::thumbnail;
use crate::input::{Event, Key};
use crate::machine::Context;
use crate::screen::{Area, Screen};
use crate::ui::{self, Binding, Confirm, Flow, Keymap, Text, theme};

const PICTURE: Area = Area::new(9, 5, 14, 14);

#[derive(Clone, Copy)]
enum Action {
    Open,
    Drop,
    Later,
}

const KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("maze.offer.about"), &[]),
    Binding::new(&[Key::Enter], Text("maze.offer.open"), Action::Open).button(PICTURE),
    Binding::new(&[Key::Char('d')], Text("maze.offer.drop"), Action::Drop),
    Binding::new(&[Key::Escape], Text("maze.offer.later"), Action::Later),
    Binding::mouse(Text("mouse.click"), Text("maze.offer.click")),
]);

pub(super) struct Offer {
    pub(super) draft: Draft,
    dropping: Option<Confirm>,
}

impl Offer {
    pub(super) fn new(cx: &Context) -> Option<Self> {
        let draft = Draft::after("", cx)?;
        Some(Self {
            draft,
            dropping: None,
        })
    }

    /// It is done when the player wants the draft on show, and goes back when there are no more.
    pub(super) fn event(&mut self, event: Event, cx: &mut Context) -> Flow {
        if let Some(question) = self.dropping.take() {
            match question.event(event, cx) {
                Flow::Stay => self.dropping = Some(question),
                Flow::Back => {}
                Flow::Done(()) => {
                    cx.forget(&self.draft.key);
                    return self.pass_on(cx);
                }
            }
            return Flow::Stay;
        }
        match KEYS.action(event, cx) {
            None => {}
            Some(Action::Open) => return Flow::Done(()),
            Some(Action::Drop) => self.dropping = Some(Confirm(Text("maze.offer.sure").into())),
            Some(Action::Later) => return self.pass_on(cx),
        }
        Flow::Stay
    }

    fn pass_on(&mut self, cx: &Context) -> Flow {
        let Some(draft) = Draft::after(&self.draft.key, cx) else {
            return Flow::Back;
        };
        self.draft = draft;
        Flow::Stay
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        let Draft { title, maze, .. } = &self.draft;
        ui::page(screen, Text("maze.offer.title"));
        let row = |row| Area::new(0, row, Screen::COLUMNS, 1);
        ui::centered(screen, row(2), Text("maze.offer.left"), theme::STRONG);
        ui::centered(screen, row(3), Text("maze.offer.ask"), theme::STRONG);
        thumbnail::draw(maze, screen, PICTURE);
        let caption = format!(
            "{} {}x{}",
            ui::fitted(title, 20),
            maze.width(),
            maze.height()
        );
        ui::centered(screen, row(20), caption, theme::HEADING);
        KEYS.draw(screen);
        self.dropping.iter().for_each(|it| it.draw(screen));
    }
}
