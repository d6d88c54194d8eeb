//! The start-up menu, and the moment of switching on.

use super::columns::{centered, paragraph, print};
use super::document::count_drafts;
use super::furniture::Flow;
use super::gallery::{Exhibit, Gallery};
use super::keys::{Binding, Keymap};
use super::list::{ListAction, following};
use super::theme;
use crate::input::{Event, Key};
use crate::language::Language;
use crate::machine::{Context, Program};
use crate::rng::Rng;
use crate::screen::{Area, Attr, Color, Screen};
use crate::sound::Effect;
use crate::sound::Note::{Rest, Tone};
use crate::words::Text;

/// The ticks of switching on: the test of the memory, and then the copyright line.
const TESTING_TICKS: u32 = 30;
const WAKING_TICKS: u32 = 85;
const BEEP: Effect = &[(Rest, TESTING_TICKS as u8), (Tone(880), 4), (Tone(1319), 8)];
const LANGUAGES: Area = Area::new(0, 17, 15, 3);
const WAITING: Area = Area::new(0, 20, Screen::COLUMNS, 1);

/// What a row does, given a seed.
pub(crate) type Start = Box<dyn Fn(u64, &mut Context)>;
/// A row, with the letter that also chooses it.
pub(crate) type Row = (Option<char>, Exhibit<Start>);

#[derive(Clone, Copy)]
enum Action {
    List(ListAction),
    Letter(char),
    NextLanguage,
}

impl From<ListAction> for Action {
    fn from(action: ListAction) -> Self {
        Self::List(action)
    }
}

/// Escape does nothing here, so that holding it down never switches off.
const KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("menu.about"), &[]),
    ListAction::moving(),
    Binding::new(
        &[Key::Enter, Key::Char(' ')],
        Text("menu.start"),
        Action::List(ListAction::Choose),
    ),
    Binding::new(
        &[Key::Char('i')],
        Text("menu.language"),
        Action::NextLanguage,
    ),
    Binding::each("B L", Text("menu.letters"), |key| match key.lowercase() {
        Key::Char(letter) => Some(Action::Letter(letter)),
        _ => None,
    })
    .unlisted(),
]);

pub(crate) struct Menu {
    gallery: Gallery<Start>,
    letters: Vec<Option<char>>,
    /// The ticks since it was switched on, until it has woken.
    waking: Option<u32>,
    drafts: usize,
    rng: Rng,
}

impl Menu {
    pub(crate) fn new(seed: u64, rows: Vec<Row>, wakes: bool) -> Self {
        let (letters, exhibits) = rows.into_iter().unzip();
        Self {
            gallery: Gallery::new(Text("menu.title"), exhibits),
            letters,
            waking: wakes.then_some(0),
            drafts: 0,
            rng: Rng::new(seed),
        }
    }
}

impl Program for Menu {
    fn event(&mut self, event: Event, cx: &mut Context) {
        // A script's first key comes before the first tick, and so has nothing to skip.
        if self.waking.take().is_some_and(|ticks| ticks > 0) {
            return cx.beep(0, 1);
        }
        let action = match (KEYS.action(event, cx), event) {
            (Some(Action::List(action)), _) => Some(action),
            (Some(Action::Letter(letter)), _) => {
                let row = self.letters.iter().position(|&it| it == Some(letter));
                row.map(ListAction::Pick)
            }
            (Some(Action::NextLanguage), _) => {
                return choose(following(Language::ALL, cx.language()), cx);
            }
            (None, Event::Click(cell)) if LANGUAGES.contains(cell) => {
                return choose(Language::ALL[(cell.row - LANGUAGES.row) as usize], cx);
            }
            (None, _) => None,
        };
        if let Flow::Done(start) = self.gallery.act(action, event) {
            start(self.rng.seed(), cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.waking == Some(0) {
            cx.play(BEEP);
        }
        self.waking = self
            .waking
            .map(|ticks| ticks + 1)
            .filter(|&it| it < WAKING_TICKS);
        if self.waking.is_none() {
            self.drafts = count_drafts(cx);
            self.gallery.tick(cx);
        }
    }

    fn is_busy(&self) -> bool {
        self.gallery.is_busy()
    }

    fn draw(&self, screen: &mut Screen) {
        if let Some(ticks @ 1..) = self.waking {
            return draw_waking(screen, ticks);
        }
        screen.clear(theme::TEXT);
        screen.print_large((0, 0), "xagua", 3, theme::STRONG);
        for (ink, row) in [Color::Red, Color::Yellow, Color::Green]
            .into_iter()
            .zip(0..)
        {
            screen.tint(Area::new(0, row, 15, 1), theme::STRONG.with_ink(ink));
        }
        paragraph(
            screen,
            Area::new(16, 1, 16, 2),
            Text("menu.motto"),
            theme::HEADING,
        );
        self.gallery.draw(screen);
        for (&language, row) in Language::ALL.iter().zip(0..) {
            let is_chosen = language == screen.language();
            let (mark, attr) = if is_chosen {
                ('●', theme::ACCENT)
            } else {
                ('○', theme::TEXT)
            };
            let name = format!("{mark} {}", Text("language").wording(language));
            screen.print(LANGUAGES.at(1, row), &name, attr);
        }
        if self.drafts > 0 {
            centered(
                screen,
                WAITING,
                Text("menu.waiting").with(self.drafts),
                theme::ACCENT,
            );
        }
        KEYS.draw(screen);
    }
}

fn choose(language: Language, cx: &mut Context) {
    cx.set_language(language);
    cx.remember("language", language.code());
}

/// A Spectrum fills its memory to test it, which shows as thin red lines, and then clears it.
fn draw_waking(screen: &mut Screen, ticks: u32) {
    if ticks >= TESTING_TICKS {
        print(
            screen,
            (0, Screen::ROWS - 1),
            Text("menu.copyright"),
            Attr::default(),
        );
        return;
    }
    let filled = (ticks * 2 * Screen::ROWS as u32 / TESTING_TICKS) as i32;
    for cell in Area::SCREEN.cells() {
        let is_filled = (filled - Screen::ROWS..filled).contains(&(Screen::ROWS - 1 - cell.row));
        let tile = [if is_filled { 2 } else { 0 }; 8];
        screen.set_tile(cell, tile, Attr::new(Color::Red, Color::Black));
    }
    screen.stripe_border(|line| [Color::Red, Color::Cyan][(line + ticks as usize) / 10 % 2]);
}
