//! The opening screen, where a game is chosen.

use super::fleets::{self, BuiltInFleet};
use super::game::{Game, WORK};
use super::house_rules::{self, RulesMenu};
use super::mode::Mode;
use super::names::{self, Naming};
use super::{backdrop, files, help, panel};
use crate::battleship::Rules;
use crate::input::{Event, Key};
use crate::machine::{Context, Program};
use crate::rng::Rng;
use crate::screen::{Area, Cell, Color, Screen};
use crate::shell::{
    self, Binding, Flow, Keymap, List, ListAction, Phrase, Text, Unfinished, theme,
};

const BACKDROP_TOP: i32 = 2;
const LIST_CORNER: Cell = Cell::new(2, 12);
const LIST_WIDTH: i32 = 28;
const ABOUT: Area = Area::new(0, 21, Screen::COLUMNS, 1);
/// Over the list: a record, or who plays.
const NOTE: Area = Area::new(0, LIST_CORNER.row - 1, Screen::COLUMNS, 1);
/// The list's last row, which names the house rules in force.
const RULES_NOTE: Area = Area::new(LIST_CORNER.column, 20, LIST_WIDTH, 1);

#[derive(Clone, Copy)]
enum Action {
    List(ListAction),
    Load,
    Names,
    Rules,
    Continue,
}

impl From<ListAction> for Action {
    fn from(action: ListAction) -> Self {
        Self::List(action)
    }
}

/// Continue has a button while some game is kept.
const fn keys(has_kept_game: bool) -> [Binding<Action>; 8] {
    [
        Binding::about(Text("battleship.about.lobby"), help::PAGES),
        ListAction::moving().unlisted(),
        Binding::new(
            &[Key::Enter, Key::Char(' ')],
            Text("battleship.key.play"),
            Action::List(ListAction::Choose),
        ),
        Binding::new(
            &[Key::Char('c')],
            Text("battleship.continue"),
            Action::Continue,
        )
        .help(Text("battleship.key.continue"))
        .in_band_if(has_kept_game),
        Binding::new(&[Key::Char('r')], Text("battleship.rules"), Action::Rules)
            .help(Text("battleship.key.rules")),
        Binding::new(&[Key::Char('n')], Text("battleship.names"), Action::Names)
            .help(Text("battleship.key.names"))
            .in_band_if(!has_kept_game),
        Binding::menu(&[Key::Char('l')], Text("battleship.key.load"), Action::Load),
        Binding::back(Action::List(ListAction::Back)),
    ]
}

/// What stands in the middle of the screen.
enum Page {
    Games,
    Fleets(List<BuiltInFleet>),
    Rules(RulesMenu),
}

pub(super) struct Lobby {
    /// The one with no mode leads to the built-in fleets.
    games: List<Option<Mode>>,
    page: Page,
    naming: Option<Naming>,
    /// What is remembered, as of the last tick.
    records: [Option<u64>; Mode::ALL.len()],
    note: Option<Phrase>,
    rules: Rules,
    has_kept_game: bool,
    rng: Rng,
}

/// The fewest shots in each game that keeps a record, under the rules in force.
pub(in crate::programs) fn records(cx: &Context) -> Vec<(Text, Option<u64>)> {
    let best = |mode: Mode| {
        Some((
            mode.title(),
            mode.record(house_rules::chosen(cx))?.shots(cx),
        ))
    };
    Mode::ALL.into_iter().filter_map(best).collect()
}

impl Lobby {
    pub(super) fn new(seed: u64) -> Self {
        let modes = Mode::ALL.map(|mode| (Some(mode), mode.title()));
        let entries = modes.into_iter().chain([(None, Text("battleship.fleets"))]);
        Self {
            games: List::new(Text("battleship.games"), LIST_CORNER, LIST_WIDTH, entries),
            page: Page::Games,
            naming: None,
            records: Default::default(),
            note: None,
            rules: Rules::CLASSIC,
            has_kept_game: false,
            rng: Rng::new(seed),
        }
    }

    fn keys(&self) -> Keymap<Action> {
        Keymap(if self.has_kept_game {
            &const { keys(true) }
        } else {
            &const { keys(false) }
        })
    }

    fn choose(&mut self, action: Option<ListAction>, event: Event, cx: &mut Context) {
        match &mut self.page {
            Page::Fleets(fleets) => match fleets.act(action, event) {
                Flow::Done(fleet) => cx.open(Game::replaying(fleet.replay(), self.rng.seed())),
                Flow::Back => self.page = Page::Games,
                Flow::Stay => {}
            },
            Page::Games | Page::Rules(_) => match self.games.act(action, event) {
                Flow::Done(Some(mode)) => cx.open(Game::new(mode, self.rng.seed(), cx)),
                Flow::Done(None) => self.page = Page::Fleets(list_of_fleets()),
                Flow::Back => cx.close(),
                Flow::Stay => {}
            },
        }
    }

    fn note(&self, cx: &Context) -> Option<Phrase> {
        match (*self.games.selected())? {
            Mode::Pair => {
                let [first, second] = names::of_pair(cx);
                Some(Text("battleship.versus").with(first).with(second))
            }
            mode => Some(Text("battleship.record").with(mode.record(self.rules)?.shots(cx)?)),
        }
    }

    fn draw_games(&self, screen: &mut Screen) {
        self.games.draw(screen);
        for (shots, row) in self.records.into_iter().zip(LIST_CORNER.row + 1..) {
            let shots = shots.map(panel::brief).unwrap_or_default();
            let at = Cell::new(
                LIST_CORNER.column + LIST_WIDTH - 1 - shell::width(&shots),
                row,
            );
            screen.print(at, &shots, screen.attr(at).with_ink(Color::Blue));
        }
        let rules = house_rules::summary(screen, self.rules);
        if !rules.is_empty() {
            screen.fill(RULES_NOTE, theme::ACCENT);
            shell::centered(screen, RULES_NOTE, rules, theme::ACCENT);
        }
        if let Some(note) = &self.note {
            let note = format!(" {} ", shell::say(screen, note));
            shell::centered(screen, NOTE, note, theme::HINT_KEY);
        }
    }
}

fn list_of_fleets() -> List<BuiltInFleet> {
    let entries = fleets::built_in().map(|fleet| (fleet, fleet.rom.name()));
    List::new(Text("battleship.fleets"), LIST_CORNER, LIST_WIDTH, entries)
}

impl Program for Lobby {
    fn event(&mut self, event: Event, cx: &mut Context) {
        if self.naming.is_some() {
            self.naming
                .take_if(|naming| naming.event(event, cx) != Flow::Stay);
            return;
        }
        if let Page::Rules(menu) = &mut self.page {
            if menu.event(event, cx) != Flow::Stay {
                self.page = Page::Games;
            }
            return;
        }
        match self.keys().action(event, cx) {
            Some(Action::Load) => {
                let load = files::load(self.rng.clone().seed(), cx);
                cx.open(load);
            }
            Some(Action::Names) => self.naming = Some(Naming::new(cx)),
            Some(Action::Rules) => self.page = Page::Rules(RulesMenu::new(LIST_CORNER, LIST_WIDTH)),
            Some(Action::Continue) => cx.open(Unfinished::new(vec![&WORK], self.rng.seed(), cx)),
            Some(Action::List(action)) => self.choose(Some(action), event, cx),
            None => self.choose(None, event, cx),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.rules = house_rules::chosen(cx);
        self.note = self.note(cx);
        self.has_kept_game = Unfinished::has(&WORK, cx);
        self.records = Mode::ALL.map(|mode| mode.record(self.rules)?.shots(cx));
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(theme::TEXT);
        backdrop::draw(screen, BACKDROP_TOP, 12);
        let about = match &self.page {
            Page::Games => {
                self.draw_games(screen);
                (self.games.selected())
                    .map_or(Text("battleship.fleets.about"), |mode| mode.words().1)
            }
            Page::Fleets(fleets) => {
                fleets.draw(screen);
                fleets.selected().about
            }
            Page::Rules(menu) => {
                menu.draw(screen, self.rules);
                menu.about()
            }
        };
        screen.fill(ABOUT, theme::HEADING);
        shell::centered(screen, ABOUT, about, theme::HEADING);
        if !matches!(self.page, Page::Rules(_)) {
            self.keys().draw(screen);
        }
        // A dialog would shade only the lower half of the title.
        match &self.naming {
            Some(naming) => naming.draw(screen),
            None => panel::draw_headline(screen, 0, Text("battleship.title"), theme::STRONG),
        }
    }
}
