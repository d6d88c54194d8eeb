//! Choosing the house rules, which hold for every new game until they are changed.

use super::help;
use crate::battleship::{HouseRule, Rules};
use crate::input::{Event, Key};
use crate::machine::Context;
use crate::screen::{Cell, Color, Screen};
use crate::shell::{self, Binding, Flow, Keymap, List, ListAction, Text};

const KEY: &str = "battleship.rules";

const KEYS: Keymap<ListAction> = Keymap(&[
    Binding::about(Text("battleship.about.rules"), help::PAGES),
    ListAction::moving(),
    Binding::new(
        &[Key::Enter, Key::Char(' ')],
        Text("battleship.key.switch"),
        ListAction::Choose,
    ),
    Binding::back(ListAction::Back),
]);

struct Words {
    name: Text,
    brief: Text,
    about: Text,
}

fn words(rule: HouseRule) -> Words {
    match rule {
        HouseRule::School => Words {
            name: Text("battleship.rule.school"),
            brief: Text("battleship.rule.school.brief"),
            about: Text("battleship.rule.school.about"),
        },
        HouseRule::Touching => Words {
            name: Text("battleship.rule.touching"),
            brief: Text("battleship.rule.touching.brief"),
            about: Text("battleship.rule.touching.about"),
        },
        HouseRule::Again => Words {
            name: Text("battleship.rule.again"),
            brief: Text("battleship.rule.again.brief"),
            about: Text("battleship.rule.again.about"),
        },
    }
}

pub(super) fn chosen(cx: &Context) -> Rules {
    (cx.recall(KEY).and_then(|rules| rules.parse().ok())).unwrap_or_default()
}

/// A word for each rule in force.
pub(super) fn summary(screen: &Screen, rules: Rules) -> String {
    let names = rules
        .in_force()
        .map(|rule| shell::say(screen, words(rule).brief));
    Vec::from_iter(names).join(", ")
}

pub(super) struct RulesMenu {
    list: List<HouseRule>,
    /// Where the first rule is ticked.
    tick: Cell,
}

impl RulesMenu {
    pub(super) fn new(corner: Cell, width: i32) -> Self {
        let entries = HouseRule::ALL.iter().map(|&rule| (rule, words(rule).name));
        Self {
            list: List::new(Text("battleship.rules.title"), corner, width, entries),
            tick: corner.offset(width - 2, 1),
        }
    }

    pub(super) fn event(&mut self, event: Event, cx: &mut Context) -> Flow {
        let rules = chosen(cx);
        let rules = match self.list.event(event, &KEYS, cx) {
            Flow::Done(rule) if rules.has(rule) => rules.without(rule),
            Flow::Done(rule) => rules.with(rule),
            Flow::Back => return Flow::Back,
            Flow::Stay => return Flow::Stay,
        };
        cx.remember(KEY, &rules.to_string());
        Flow::Stay
    }

    pub(super) fn about(&self) -> Text {
        words(*self.list.selected()).about
    }

    pub(super) fn draw(&self, screen: &mut Screen, rules: Rules) {
        self.list.draw(screen);
        for (&rule, row) in HouseRule::ALL.iter().zip(0..) {
            let at = self.tick.offset(0, row);
            let (mark, ink) = if rules.has(rule) {
                ('✓', Color::Blue)
            } else {
                ('×', Color::Red)
            };
            screen.put(at, mark, screen.attr(at).with_ink(ink));
        }
        KEYS.draw(screen);
    }
}
