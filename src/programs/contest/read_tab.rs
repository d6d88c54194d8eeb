//! The two tabs that are for reading: a problem's page, and the hints that the page leaves out.

use super::navigation::{Action, Turn};
use super::text_view::{Block, Style, TextView, blank};
use super::{difficulty, pictures};
use crate::contest::{Problem, Section};
use crate::shell::{Binding, Flow, Keymap, Scroll, Text, theme};
use crate::{Area, Context, Event, Key, Language, Screen};

const PAGE: Area = Area::new(0, 2, Screen::COLUMNS, 20);

/// The table of a tab, given what it is about and the keys to the other tabs.
macro_rules! keys {
    ($about:expr, $($turn:expr),*) => {
        Keymap(&[
            Binding::about($about, &[]),
            Binding::vertical(Text("contest.keys.line"), |by| Action::Own(Scroll::Lines(by)))
                .help(Text("contest.help.line")),
            Binding::horizontal(Text("contest.help.page"), |by| Action::Own(Scroll::Pages(by))).unlisted(),
            Action::own(&[Key::Char(' ')], Text("keys.page-down"), Scroll::Pages(1)).unlisted(),
            $($turn,)*
            Action::LIST,
            Binding::scrolling(Action::Own),
            Action::CLICK_TAB,
        ])
    };
}
type Keys = Keymap<Action<Scroll>>;
const KEYS: Keys = keys!(
    Text("contest.page.about"),
    Action::TRY,
    Action::WATCH,
    Action::HINT
);
const KEYS_WITHOUT_PICTURE: Keys = keys!(Text("contest.page.about"), Action::TRY, Action::HINT);
const HINT_KEYS: Keys = keys!(
    Text("contest.hint.about"),
    Action::READ,
    Action::TRY,
    Action::WATCH
);
const HINT_KEYS_WITHOUT_PICTURE: Keys =
    keys!(Text("contest.hint.about"), Action::READ, Action::TRY);

pub(super) struct ReadTab {
    keys: Keys,
    page: TextView,
}

impl ReadTab {
    pub(super) fn page(problem: &'static Problem) -> Self {
        Self {
            keys: pictures::reader(problem).map_or(KEYS_WITHOUT_PICTURE, |_| KEYS),
            page: TextView::new(PAGE, |language| page(problem, language)),
        }
    }

    pub(super) fn hints(problem: &'static Problem) -> Self {
        Self {
            keys: pictures::reader(problem).map_or(HINT_KEYS_WITHOUT_PICTURE, |_| HINT_KEYS),
            page: TextView::new(PAGE, |language| {
                let sections = problem.page(language).sections().into_iter();
                let hints = sections.filter(Section::is_hint).flat_map(section);
                hints.chain([blank()]).collect()
            }),
        }
    }

    pub(super) fn event(&mut self, event: Event, cx: &mut Context) -> Flow<Turn> {
        match (self.keys.action(event, cx), event) {
            (Some(Action::Turn(turn)), _) => return Flow::Done(turn),
            (Some(Action::Back), _) => return Flow::Back,
            (Some(Action::Own(by)), _) => {
                if !self.page.scroll(by, cx.language()) && by == Scroll::Lines(1) {
                    self.keys.focus(cx);
                }
            }
            (None, Event::Click(cell)) => self.page.click(cell, cx.language()),
            (None, _) => {}
        }
        Flow::Stay
    }

    pub(super) fn turn_wheel(&mut self, scroll: Scroll, cx: &Context) {
        self.page.scroll(scroll, cx.language());
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        self.page.draw(screen);
        self.keys.draw(screen);
    }
}

fn page(problem: &Problem, language: Language) -> Vec<Block> {
    let page = problem.page(language);
    let origin = match problem.code() {
        Some(number) => Text("contest.page.numbered")
            .with(page.contest())
            .with(number),
        None => page.contest().into(),
    };
    let look = difficulty::look(problem.difficulty());
    let level = format!("{} {}", look.pips, page.difficulty());
    let mut blocks = vec![
        blank(),
        (Style::Prose, page.title().into(), theme::ACCENT),
        (Style::Prose, origin, theme::TEXT),
        (
            Style::Prose,
            level.into(),
            theme::STRONG.with_ink(look.color),
        ),
    ];
    let sections = page.sections().into_iter();
    blocks.extend(sections.filter(|it| !it.is_hint()).flat_map(section));
    let command = format!("xagua contest check {problem} -- ./a.out");
    blocks.extend([
        blank(),
        (
            Style::Heading,
            Text("contest.page.judge").into(),
            theme::HEADING,
        ),
        (Style::Verbatim, command.into(), theme::GOOD),
        blank(),
        (
            Style::Prose,
            Text("contest.page.stuck").into(),
            theme::ACCENT,
        ),
        blank(),
    ]);
    blocks
}

fn section(section: Section) -> [Block; 3] {
    let (style, attr) = if section.is_verbatim() {
        (Style::Verbatim, theme::GOOD)
    } else {
        (Style::Prose, theme::STRONG)
    };
    let heading = (Style::Heading, section.heading().into(), theme::HEADING);
    [blank(), heading, (style, section.text().into(), attr)]
}
