//! The opening screen, where a game is chosen.

use super::fleets::{self, BuiltInFleet};
use super::game::Game;
use super::house_rules::{self, RulesMenu};
use super::kept::{self, KeptGame};
use super::mode::Mode;
use super::names::{self, Naming};
use super::{backdrop, files, help, panel};
use crate::battleship::{Level, Rules};
use crate::input::{Event, Key};
use crate::machine::{Context, Program};
use crate::rng::Rng;
use crate::screen::{Area, Attr, Cell, Color, Screen};
use crate::ui::{self, Binding, Flow, Keymap, List, ListAction, Notice, Phrase, Text, theme};

const BACKDROP_TOP: i32 = 2;
const LIST_CORNER: Cell = Cell::new(2, 12);
const LIST_WIDTH: i32 = 28;
const ABOUT: Area = Area::new(0, 22, Screen::COLUMNS, 1);
/// Over the list: a record, or who plays.
const NOTE: Area = Area::new(0, LIST_CORNER.row - 1, Screen::COLUMNS, 1);
const LOAD_BUTTON: Area = Area::new(LIST_CORNER.column, 21, 9, 1);
const RULES_BUTTON: Area = Area::new(LIST_CORNER.column + 10, 21, 8, 1);
/// It is there while some game is kept.
const CONTINUE_BUTTON: Area = Area::new(LIST_CORNER.column, 10, LIST_WIDTH, 1);
/// The list's last row, which names the house rules in force.
const RULES_NOTE: Area = Area::new(LIST_CORNER.column, 20, LIST_WIDTH, 1);
const NAMES_BUTTON: Area = Area::new(LIST_CORNER.column + LIST_WIDTH - 9, 21, 9, 1);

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

const KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("battleship.about.lobby"), help::PAGES),
    ListAction::moving("↑↓"),
    Binding::new(
        &[Key::Enter, Key::Char(' ')],
        Text("battleship.key.play"),
        Action::List(ListAction::Choose),
    ),
    Binding::new(
        &[Key::Escape],
        Text("keys.back"),
        Action::List(ListAction::Back),
    ),
    Binding::new(&[Key::Char('l')], Text("battleship.key.load"), Action::Load)
        .unlisted()
        .button(LOAD_BUTTON),
    Binding::new(
        &[Key::Char('n')],
        Text("battleship.key.names"),
        Action::Names,
    )
    .unlisted()
    .button(NAMES_BUTTON),
    Binding::new(
        &[Key::Char('r')],
        Text("battleship.key.rules"),
        Action::Rules,
    )
    .unlisted()
    .button(RULES_BUTTON),
    Binding::new(
        &[Key::Char('c')],
        Text("battleship.key.continue"),
        Action::Continue,
    )
    .unlisted()
    .button(CONTINUE_BUTTON),
    Binding::mouse(Text("mouse.click"), Text("battleship.key.play")),
]);

#[derive(Clone, Copy)]
enum Choice {
    Play(Mode),
    Fleets,
}

/// Each entry, its name, and a line about it.
const ENTRIES: [(Choice, Text, Text); 7] = [
    (
        Choice::Play(Mode::Computer(Level::Easy)),
        Text("battleship.easy"),
        Text("battleship.easy.about"),
    ),
    (
        Choice::Play(Mode::Computer(Level::Normal)),
        Text("battleship.normal"),
        Text("battleship.normal.about"),
    ),
    (
        Choice::Play(Mode::Computer(Level::Hard)),
        Text("battleship.hard"),
        Text("battleship.hard.about"),
    ),
    (
        Choice::Play(Mode::Pair),
        Text("battleship.pair"),
        Text("battleship.pair.about"),
    ),
    (
        Choice::Play(Mode::RoyAlone),
        Text("battleship.alone"),
        Text("battleship.alone.about"),
    ),
    (
        Choice::Play(Mode::JohnnyHides),
        Text("battleship.hide"),
        Text("battleship.hide.about"),
    ),
    (
        Choice::Fleets,
        Text("battleship.fleets"),
        Text("battleship.fleets.about"),
    ),
];

/// What stands in the middle of the screen.
enum Page {
    Games,
    Fleets(List<BuiltInFleet>),
    Kept(List<Mode>),
    Rules(RulesMenu),
}

pub(super) struct Lobby {
    /// Each is its place in [`ENTRIES`].
    games: List<usize>,
    page: Page,
    naming: Option<Naming>,
    notice: Option<Notice>,
    /// What is remembered, as of the last tick.
    records: [Option<u64>; ENTRIES.len()],
    names: Option<[String; 2]>,
    rules: Rules,
    has_kept_game: bool,
    rng: Rng,
}

impl Lobby {
    pub(super) fn new(seed: u64) -> Self {
        let entries = ENTRIES.map(|(_, name, _)| name).into_iter().enumerate();
        Self {
            games: List::new(Text("battleship.games"), LIST_CORNER, LIST_WIDTH, entries),
            page: Page::Games,
            naming: None,
            notice: None,
            records: Default::default(),
            names: None,
            rules: Rules::CLASSIC,
            has_kept_game: false,
            rng: Rng::new(seed),
        }
    }

    fn choose(&mut self, action: Option<ListAction>, event: Event, cx: &mut Context) {
        match &mut self.page {
            Page::Fleets(fleets) => match fleets.act(action, event) {
                Flow::Done(fleet) => cx.open(Game::replaying(fleet.replay(), self.rng.seed())),
                Flow::Back => self.page = Page::Games,
                Flow::Stay => {}
            },
            Page::Kept(games) => match games.act(action, event) {
                Flow::Done(mode) => self.resume(mode, cx),
                Flow::Back => self.page = Page::Games,
                Flow::Stay => {}
            },
            Page::Games | Page::Rules(_) => match self.games.act(action, event) {
                Flow::Done(entry) => match ENTRIES[entry].0 {
                    Choice::Play(mode) => cx.open(Game::new(mode, self.rng.seed(), cx)),
                    Choice::Fleets => self.page = Page::Fleets(list_of_fleets()),
                },
                Flow::Back => cx.close(),
                Flow::Stay => {}
            },
        }
    }

    /// Asks which game, if several are kept.
    fn offer_kept(&mut self, cx: &mut Context) {
        match kept_games(cx)[..] {
            [] => {}
            [(mode, _)] => self.resume(mode, cx),
            ref games => {
                let (title, games) = (Text("battleship.kept"), games.iter().copied());
                self.page = Page::Kept(List::new(title, LIST_CORNER, LIST_WIDTH, games));
            }
        }
    }

    fn resume(&mut self, mode: Mode, cx: &mut Context) {
        self.page = Page::Games;
        match KeptGame::recall(mode, cx) {
            Some(game) => cx.open(Game::resumed(mode, &game, self.rng.seed(), cx)),
            None => self.notice = Some(Notice(Text("battleship.kept.damaged").into())),
        }
    }

    fn note(&self) -> Option<Phrase> {
        let entry = *self.games.selected();
        match ENTRIES[entry].0 {
            Choice::Play(Mode::Pair) => {
                let [first, second] = self.names.as_ref()?;
                Some(Text("battleship.versus").with(first).with(second))
            }
            _ => Some(Text("battleship.record").with(self.records[entry]?)),
        }
    }

    fn draw_buttons(&self, screen: &mut Screen) {
        for (button, name) in [
            (LOAD_BUTTON, Phrase::from("LOAD")),
            (RULES_BUTTON, Text("battleship.rules").into()),
            (NAMES_BUTTON, Text("battleship.names").into()),
        ] {
            draw_button(screen, button, name, theme::ACCENT.inverse());
        }
        if self.has_kept_game {
            let name = Text("battleship.continue").into();
            draw_button(screen, CONTINUE_BUTTON, name, theme::GOOD.inverse());
        }
    }

    fn draw_games(&self, screen: &mut Screen) {
        self.games.draw(screen);
        for (shots, row) in self.records.into_iter().zip(LIST_CORNER.row + 1..) {
            let shots = shots.map(panel::brief).unwrap_or_default();
            let at = Cell::new(LIST_CORNER.column + LIST_WIDTH - 1 - ui::width(&shots), row);
            screen.print(at, &shots, screen.attr(at).with_ink(Color::Blue));
        }
        let rules = house_rules::summary(screen, self.rules);
        if !rules.is_empty() {
            screen.fill(RULES_NOTE, theme::ACCENT);
            ui::centered(screen, RULES_NOTE, rules, theme::ACCENT);
        }
        if let Some(note) = self.note() {
            let note = format!(" {} ", ui::say(screen, note));
            ui::centered(screen, NOTE, note, theme::HINT_KEY);
        }
    }
}

fn kept_games(cx: &Context) -> Vec<(Mode, Text)> {
    let kept = |(choice, name, _)| match choice {
        Choice::Play(mode) if kept::exists(mode, cx) => Some((mode, name)),
        _ => None,
    };
    ENTRIES.into_iter().filter_map(kept).collect()
}

fn list_of_fleets() -> List<BuiltInFleet> {
    let entries = fleets::built_in().map(|fleet| (fleet, fleet.rom.name()));
    List::new(Text("battleship.fleets"), LIST_CORNER, LIST_WIDTH, entries)
}

/// The name's first letter is its key.
fn draw_button(screen: &mut Screen, button: Area, name: Phrase, attr: Attr) {
    let name = ui::say(screen, name);
    let first = button.at((button.width - ui::width(&name)) / 2, 0);
    screen.fill(button, attr);
    screen.print(first, &name, attr);
    screen.set_attr(first, attr.with_ink(Color::Red));
}

impl Program for Lobby {
    fn event(&mut self, event: Event, cx: &mut Context) {
        if self.naming.is_some() {
            self.naming
                .take_if(|naming| naming.event(event, cx) != Flow::Stay);
            return;
        }
        if self.notice.is_some() {
            self.notice
                .take_if(|notice| notice.event(event, cx) != Flow::Stay);
            return;
        }
        if let Page::Rules(menu) = &mut self.page {
            if menu.event(event, cx) != Flow::Stay {
                self.page = Page::Games;
            }
            return;
        }
        match KEYS.action(event, cx) {
            Some(Action::Load) => {
                let load = files::load(self.rng.clone().seed(), cx);
                cx.open(load);
            }
            Some(Action::Names) => self.naming = Some(Naming::new(cx)),
            Some(Action::Rules) => self.page = Page::Rules(RulesMenu::new(LIST_CORNER, LIST_WIDTH)),
            Some(Action::Continue) => self.offer_kept(cx),
            Some(Action::List(action)) => self.choose(Some(action), event, cx),
            None => self.choose(None, event, cx),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.names = Some(names::of_pair(cx));
        self.rules = house_rules::chosen(cx);
        self.has_kept_game = !kept_games(cx).is_empty();
        self.records = ENTRIES.map(|(choice, ..)| match choice {
            Choice::Play(mode) => mode.record(self.rules)?.shots(cx),
            Choice::Fleets => None,
        });
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clear(theme::TEXT);
        backdrop::draw(screen, BACKDROP_TOP, 12);
        let about = match &self.page {
            Page::Games => {
                self.draw_games(screen);
                ENTRIES[*self.games.selected()].2
            }
            Page::Fleets(fleets) => {
                fleets.draw(screen);
                fleets.selected().about
            }
            Page::Kept(games) => {
                games.draw(screen);
                Text("battleship.kept.about")
            }
            Page::Rules(menu) => {
                menu.draw(screen, self.rules);
                menu.about()
            }
        };
        ui::centered(screen, ABOUT, about, theme::HEADING);
        if !matches!(self.page, Page::Rules(_)) {
            self.draw_buttons(screen);
            KEYS.draw(screen);
        }
        // A dialog would shade only the lower half of the title.
        match (&self.naming, &self.notice) {
            (Some(naming), _) => naming.draw(screen),
            (_, Some(notice)) => notice.draw(screen),
            _ => panel::draw_headline(screen, 0, Text("battleship.title"), theme::STRONG),
        }
    }
}
