//! The start-up menu, over a little maze that the mouse runs while one chooses.

use super::basic;
use super::launch::{Launch, Open};
use super::load::Load;
use super::maze::Playback;
use crate::input::{Event, Key};
use crate::language::Language;
use crate::machine::{Context, Program};
use crate::maze::{Algorithm, Generator, Maze, Moves, Recipe, Search};
use crate::rng::Rng;
use crate::screen::{Area, Attr, Cell, Color, Screen};
use crate::ui::{self, Binding, Flow, Keymap, List, ListAction, Phrase, Text, following, theme};

/// A line of the menu.
#[derive(Clone)]
pub(super) struct Item {
    pub(super) name: Text,
    pub(super) about: Phrase,
    /// None switches off.
    pub(super) open: Option<Open>,
}

#[derive(Clone, Copy)]
enum Action {
    List(ListAction),
    Load,
    Basic,
    NextLanguage,
}

impl From<ListAction> for Action {
    fn from(action: ListAction) -> Self {
        Self::List(action)
    }
}

const LOAD_BUTTON: Area = Area::new(1, 7, 6, 5);
/// It leaves out the top row, where stored scripts click on nothing.
const BASIC_BUTTON: Area = Area::new(0, 1, 6, 3);
const LANGUAGE_BUTTON: Area = Area::new(25, 7, 7, 5);

/// Escape does nothing here, so that holding it down never switches off.
const KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("menu.about"), &[]),
    ListAction::moving("↑↓ 1-5"),
    Binding::new(
        &[Key::Enter, Key::Char(' ')],
        Text("menu.start"),
        Action::List(ListAction::Choose),
    ),
    Binding::elsewhere("F2", Text("menu.picture")),
    Binding::elsewhere("F3", Text("menu.mute")),
    Binding::new(&[Key::Char('l')], Text("menu.load"), Action::Load)
        .unlisted()
        .button(LOAD_BUTTON),
    Binding::new(&[Key::Char('b')], Text("basic.in-menu"), Action::Basic)
        .unlisted()
        .button(BASIC_BUTTON),
    Binding::new(
        &[Key::Char('i')],
        Text("menu.language"),
        Action::NextLanguage,
    )
    .unlisted()
    .button(LANGUAGE_BUTTON),
]);

const STRIP: Area = Area::new(0, 15, 32, 7);

pub(super) struct Menu {
    list: List<Item>,
    load: fn(u64, &mut Context) -> Load,
    rng: Rng,
    maze: Maze,
    playback: Playback,
}

impl Menu {
    pub(super) fn new(
        seed: u64,
        programs: impl Iterator<Item = Item>,
        load: fn(u64, &mut Context) -> Load,
    ) -> Self {
        let off = Item {
            name: Text("menu.off"),
            about: Text("menu.off.about").into(),
            open: None,
        };
        let entries = programs.chain([off]).map(|item| (item.clone(), item.name));
        let mut rng = Rng::new(seed);
        let recipe = Recipe::new(
            Generator::Wilson,
            STRIP.width as u32 - 2,
            STRIP.height as u32 - 2,
        );
        let maze = recipe
            .generate(rng.seed())
            .expect("the strip is of a legal size");
        Self {
            list: List::new(Text("menu.title"), Cell::new(8, 6), 16, entries),
            playback: Playback::new(
                &maze,
                Search::new(&maze, Algorithm::Mouse, Moves::Four),
                STRIP,
            )
            .brisk(),
            load,
            rng,
            maze,
        }
    }
}

impl Program for Menu {
    fn event(&mut self, event: Event, cx: &mut Context) {
        let action = match KEYS.action(event, cx) {
            Some(Action::Load) => {
                let load = (self.load)(self.rng.clone().seed(), cx);
                return cx.open(load);
            }
            Some(Action::Basic) => return cx.open(basic::prompt(self.rng.clone().seed())),
            Some(Action::NextLanguage) => return choose_language(event, cx),
            Some(Action::List(action)) => Some(action),
            None => None,
        };
        let Flow::Done(item) = self.list.act(action, event) else {
            return;
        };
        let launch = Launch::new(self.rng.seed());
        match item.open {
            Some(open) => open(launch).into_iter().for_each(|it| cx.open(it)),
            None => cx.close(),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.playback.tick(&self.maze, cx);
    }

    fn is_busy(&self) -> bool {
        self.playback.is_busy()
    }

    fn draw(&self, screen: &mut Screen) {
        let plain = Attr::default();
        screen.print_large((6, 0), "xagua", 4, plain);
        ui::centered(
            screen,
            Area::new(0, 4, 32, 1),
            Text("menu.motto"),
            plain.with_ink(Color::Blue),
        );
        self.list.draw(screen);
        ui::centered(
            screen,
            Area::new(0, 13, 32, 1),
            &self.list.selected().about,
            plain,
        );
        draw_load_button(screen);
        draw_basic_button(screen);
        draw_languages(screen);
        self.playback.draw(&self.maze, screen);
        KEYS.draw(screen);
    }
}

/// The one that is clicked, or else the next.
fn choose_language(event: Event, cx: &mut Context) {
    let is_clicked =
        |&(_, row): &(Language, i32)| matches!(event, Event::Click(cell) if cell.row == row);
    let clicked = languages().find(is_clicked).map(|(language, _)| language);
    let language = clicked.unwrap_or(following(Language::ALL, cx.language()));
    cx.set_language(language);
    cx.remember("language", language.code());
}

/// Each with its row.
fn languages() -> impl Iterator<Item = (Language, i32)> {
    Language::ALL.iter().copied().zip(LANGUAGE_BUTTON.row..)
}

fn draw_languages(screen: &mut Screen) {
    for (language, row) in languages() {
        let attr = match language == screen.language() {
            true => theme::SELECTED,
            false => Attr::default().with_ink(Color::Blue),
        };
        let name = format!("{:7}", Text("language").wording(language));
        screen.print((LANGUAGE_BUTTON.column, row), &name, attr);
    }
    label(screen, LANGUAGE_BUTTON.at(1, 4), 'I', "dioma");
}

fn draw_load_button(screen: &mut Screen) {
    let corner = LOAD_BUTTON.at(0, 0).corner();
    screen.tint(
        Area {
            height: 4,
            ..LOAD_BUTTON
        },
        Attr::default().with_ink(Color::Blue),
    );
    screen.rectangle(corner.offset(2, 0), corner.offset(45, 27));
    screen.fill_rectangle(corner.offset(6, 3), corner.offset(41, 6));
    screen.rectangle(corner.offset(12, 22), corner.offset(35, 27));
    for x in [14, 33] {
        screen.circle(corner.offset(x, 14), 4);
        screen.plot(corner.offset(x, 14));
    }
    screen.line(corner.offset(14, 18), corner.offset(33, 18));
    label(screen, LOAD_BUTTON.at(1, 4), 'L', "OAD");
}

/// A television, with a line number and a cursor on it.
fn draw_basic_button(screen: &mut Screen) {
    let (set, blue) = (Area::new(0, 0, 6, 3), Attr::default().with_ink(Color::Blue));
    screen.tint(set, blue);
    screen.print(set.at(1, 1), "10█", blue);
    screen.rectangle((2, 3), (37, 20));
    label(screen, BASIC_BUTTON.at(0, 2), 'B', "ASIC");
}

/// A button's name, whose first letter is its key.
fn label(screen: &mut Screen, at: Cell, key: char, name: &str) {
    screen.put(at, key, theme::HINT_KEY);
    screen.print(at.offset(1, 0), name, Attr::default());
}
