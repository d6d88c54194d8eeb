//! The list of unsaved work and unfinished games, from which each is taken up or dropped.

use super::draft;
use super::kind::Kind;
use crate::input::{Event, Key};
use crate::machine::{Context, Program};
use crate::screen::{Area, Cell, Screen};
use crate::shell::columns::centered;
use crate::shell::dialog::{Notice, Question};
use crate::shell::furniture::{Flow, page};
use crate::shell::keys::{Binding, Keymap};
use crate::shell::list::{List, ListAction};
use crate::shell::load::Glance;
use crate::shell::theme;
use crate::words::Text;

const LIST_CORNER: Cell = Cell::new(0, 2);
const LIST_WIDTH: i32 = 21;

#[derive(Clone, Copy)]
enum Action {
    List(ListAction),
    Drop,
}

impl From<ListAction> for Action {
    fn from(action: ListAction) -> Self {
        Self::List(action)
    }
}

const ABOUT: Binding<Action> = Binding::about(Text("unfinished.about"), &[]);
const BACK: Binding<Action> = Binding::back(Action::List(ListAction::Back));
const EMPTY_KEYS: Keymap<Action> = Keymap(&[ABOUT, BACK]);
const KEYS: Keymap<Action> = Keymap(&[
    ABOUT,
    ListAction::moving(),
    Binding::new(
        &[Key::Enter],
        Text("load.open"),
        Action::List(ListAction::Choose),
    ),
    Binding::new(
        &[Key::Char('d'), Key::Delete],
        Text("unfinished.drop"),
        Action::Drop,
    ),
    BACK,
]);

/// A draft's kind and its key.
type Entry = (&'static Kind, String);

/// It gives way to the program that takes up a draft.
pub(crate) struct Unfinished {
    kinds: Vec<&'static Kind>,
    seed: u64,
    /// None if there is no draft.
    list: Option<List<Entry>>,
    glance: Option<Glance>,
    dropping: Option<Question<()>>,
    notice: Option<Notice>,
}

impl Unfinished {
    pub(crate) fn new(kinds: Vec<&'static Kind>, seed: u64, cx: &Context) -> Self {
        let mut rows = Vec::new();
        for &kind in &kinds {
            for key in draft::keys(kind.program, cx) {
                let title = (kind.title)(draft::name(&key, cx));
                rows.push(((kind, key), title));
            }
        }
        let list = |rows| List::new(Text("unfinished.name"), LIST_CORNER, LIST_WIDTH, rows);
        let mut unfinished = Self {
            kinds,
            seed,
            list: Some(rows).filter(|rows| !rows.is_empty()).map(list),
            glance: None,
            dropping: None,
            notice: None,
        };
        unfinished.look(cx);
        unfinished
    }

    /// Whether there is a draft of this kind.
    pub(crate) fn has(kind: &Kind, cx: &Context) -> bool {
        !draft::keys(kind.program, cx).is_empty()
    }

    fn look(&mut self, cx: &Context) {
        let glance = |(kind, key): &Entry| Glance::new(kind.preview, &draft::read(key, cx)?.bytes);
        self.glance = self.list.as_ref().map(List::selected).and_then(glance);
    }

    fn keys(&self) -> Keymap<Action> {
        if self.list.is_some() {
            KEYS
        } else {
            EMPTY_KEYS
        }
    }

    /// One that cannot be read is left as it is, for a later release.
    fn take_up(&mut self, (kind, key): &Entry, cx: &mut Context) {
        match draft::read(key, cx).map(|draft| (kind.resume)(&draft, self.seed, cx)) {
            Some(Ok(program)) => {
                cx.open(program);
                cx.close();
            }
            _ => self.notice = Some(Notice(Text("unfinished.damaged").into())),
        }
    }
}

impl Program for Unfinished {
    fn event(&mut self, event: Event, cx: &mut Context) {
        if self.notice.is_some() {
            self.notice
                .take_if(|notice| notice.event(event, cx) != Flow::Stay);
            return;
        }
        if let (Some(question), Some(list)) = (&mut self.dropping, &self.list) {
            match question.event(event, cx) {
                Flow::Stay => {}
                Flow::Back => self.dropping = None,
                Flow::Done(()) => {
                    cx.forget(&list.selected().1);
                    *self = Self::new(std::mem::take(&mut self.kinds), self.seed, cx);
                }
            }
            return;
        }
        let action = match self.keys().action(event, cx) {
            Some(Action::List(ListAction::Back)) => return cx.close(),
            Some(Action::List(action)) => Some(action),
            Some(Action::Drop) => {
                return self.dropping = Some(Question::yes_or_no(Text("unfinished.sure")));
            }
            None => None,
        };
        match self.list.as_mut().map(|list| list.act(action, event)) {
            Some(Flow::Done(entry)) => self.take_up(&entry, cx),
            _ => self.look(cx),
        }
    }

    fn draw(&self, screen: &mut Screen) {
        page(screen, Text("unfinished.title"));
        match &self.list {
            Some(list) => list.draw(screen),
            None => centered(
                screen,
                Area::new(0, 10, 32, 1),
                Text("unfinished.none"),
                theme::STRONG,
            ),
        }
        self.glance.iter().for_each(|it| it.draw(screen));
        self.keys().draw(screen);
        self.dropping.iter().for_each(|it| it.draw(screen));
        self.notice.iter().for_each(|it| it.draw(screen));
    }
}

/// Asks whether to look at the drafts of this kind, if there are any.
pub(crate) fn offer(kind: &'static Kind, seed: u64, cx: &mut Context) {
    struct Offer(Question<()>, &'static Kind, u64);

    impl Program for Offer {
        fn event(&mut self, event: Event, cx: &mut Context) {
            match self.0.event(event, cx) {
                Flow::Stay => return,
                Flow::Back => {}
                Flow::Done(()) => cx.open(Unfinished::new(vec![self.1], self.2, cx)),
            }
            cx.close();
        }

        fn draw(&self, screen: &mut Screen) {
            self.0.draw(screen);
        }
    }

    if let count @ 1.. = draft::keys(kind.program, cx).len() {
        let answers = [
            ('y', Text("unfinished.see"), Some(())),
            ('n', Text("unfinished.later"), None),
        ];
        let question = Question::new(Text("unfinished.offer").with(count), answers);
        cx.open_aside(Offer(question, kind, seed));
    }
}
