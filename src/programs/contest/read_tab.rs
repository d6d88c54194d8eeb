//! The Read tab: a problem's page.

use super::navigation::{Action, Turn, either};
use super::text_view::{Scroll, Style, TextView};
use super::{difficulty, pictures};
use crate::contest::Problem;
use crate::ui::{Binding, Flow, Keymap, Text, theme};
use crate::{Area, Context, Event, Key, Screen};

const PAGE: Area = Area::new(0, 2, Screen::COLUMNS, 20);

const LINE: Binding<Action<Scroll>> = Binding::each("↑↓", Text("contest.keys.line"), |key| {
    either(
        key,
        [(Key::Up, Scroll::LineUp), (Key::Down, Scroll::LineDown)],
    )
});
const LEAF: Binding<Action<Scroll>> = Binding::each("←→", Text("contest.keys.page"), |key| {
    either(
        key,
        [(Key::Left, Scroll::PageUp), (Key::Right, Scroll::PageDown)],
    )
});
const MORE: Binding<Action<Scroll>> = Action::own(
    &[Key::Char(' ')],
    Text("contest.keys.more"),
    Scroll::PageDown,
);
const NEXT: Binding<Action<Scroll>> = Action::next_tab(Text("contest.keys.next-tab")).unlisted();

const KEYS: Keymap<Action<Scroll>> = Keymap(&[
    LINE,
    LEAF,
    MORE,
    Action::TRY,
    Action::WATCH,
    Action::LIST,
    NEXT,
]);
const KEYS_WITHOUT_PICTURE: Keymap<Action<Scroll>> =
    Keymap(&[LINE, LEAF, MORE, Action::TRY, Action::LIST, NEXT]);

pub(super) struct ReadTab {
    keys: Keymap<Action<Scroll>>,
    page: TextView,
}

impl ReadTab {
    pub(super) fn new(problem: &Problem) -> Self {
        Self {
            keys: pictures::reader(problem).map_or(KEYS_WITHOUT_PICTURE, |_| KEYS),
            page: page(problem),
        }
    }

    pub(super) fn event(&mut self, event: Event, cx: &mut Context) -> Flow<Turn> {
        match (self.keys.action(event, cx), event) {
            (Some(Action::Turn(turn)), _) => return Flow::Done(turn),
            (Some(Action::Back), _) => return Flow::Back,
            (Some(Action::Own(scroll)), _) => self.page.scroll(scroll, cx.language()),
            (None, Event::Click(cell)) => self.page.click(cell, cx.language()),
            (None, _) => {}
        }
        Flow::Stay
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        self.page.draw(screen);
        self.keys.draw(screen);
    }
}

fn page(problem: &Problem) -> TextView {
    let mut page = TextView::new(PAGE);
    page.add_blank();
    page.add(Style::Prose, problem.title(), theme::ACCENT);
    let origin = match problem.number() {
        Some(number) => Text("contest.page.numbered")
            .with(problem.contest())
            .with(number),
        None => problem.contest().into(),
    };
    page.add(Style::Prose, origin, theme::TEXT);
    let level = difficulty::look(problem.difficulty());
    page.add(
        Style::Prose,
        level.words.with(level.pips),
        theme::STRONG.with_ink(level.color),
    );
    for section in problem.sections() {
        page.add_blank();
        page.add(Style::Heading, section.heading(), theme::HEADING);
        match section.is_verbatim() {
            true => page.add(Style::Verbatim, section.text(), theme::GOOD),
            false => page.add(Style::Prose, section.text(), theme::STRONG),
        }
    }
    page.add_blank();
    page.add(Style::Heading, Text("contest.page.judge"), theme::HEADING);
    page.add(
        Style::Verbatim,
        Text("contest.page.command").with(problem.id()),
        theme::GOOD,
    );
    page.add_blank();
    page
}
