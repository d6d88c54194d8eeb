//! The prompt: a line to type, under the listing or under what a program has left on the screen.

use super::command::{self, Command};
use super::line::Line;
use super::listing::Listing;
use super::{keywords, syntax};
use crate::input::{Event, Key};
use crate::machine::Context;
use crate::screen::{Area, Attr, Color, Screen};
use crate::sound::effect;
use crate::ui::{self, Binding, Keymap, Phrase, Text, theme};

/// The rows under those that belong to a program.
const LOWER_SCREEN: Area = Area::new(0, 22, 32, 2);
const MOST_LINE_ROWS: i32 = 10;
const FIRST_PROGRAM: &str = "10 INK RND*6\n20 CIRCLE 128,88,RND*80\n30 GO TO 10\nRUN";
const ALARM: Attr = Attr::new(Color::White, Color::Red).bright();

#[derive(Clone, Copy)]
enum Action {
    Enter,
    Escape,
    Menu,
    Save,
    Undo,
    Key(Key),
}

const fn enter(words: Text) -> Binding<Action> {
    Binding::new(&[Key::Enter], words, Action::Enter).help(Text("basic.enter.help"))
}

const fn escape(words: Text) -> Binding<Action> {
    Binding::new(&[Key::Escape], words, Action::Escape).help(Text("basic.escape.help"))
}

const MENU: Binding<Action> =
    Binding::new(&[Key::Tab], Text("basic.options"), Action::Menu).help(Text("basic.options.help"));
const DELETE: Binding<Action> = Binding::new(
    &[Key::Backspace],
    Text("basic.delete"),
    Action::Key(Key::Backspace),
)
.help(Text("basic.delete.help"));

const SAVE: Binding<Action> = Binding::new(&[Key::Save], Text("basic.save"), Action::Save);

/// Every key works in every state, and the band names those that matter most in each.
const fn bindings(
    enter: Binding<Action>,
    [delete, save]: [Binding<Action>; 2],
    escape: Binding<Action>,
) -> [Binding<Action>; 11] {
    [
        Binding::about(Text("basic.about"), keywords::PAGES),
        enter,
        delete,
        MENU,
        save,
        Binding::new(&[Key::Undo], Text("basic.undo"), Action::Undo).unlisted(),
        escape,
        Binding::each("↑↓", Text("basic.up-down"), |key| {
            Some(Action::Key(key))
        })
        .unlisted(),
        Binding::elsewhere("←→", Text("basic.left-right")).unlisted(),
        Binding::mouse(Text("mouse.click"), Text("basic.click")),
        Binding::mouse(Text("mouse.wheel"), Text("keys.scroll")),
    ]
}

const LEAVE: Binding<Action> = escape(Text("keys.back"));
const IDLE_KEYS: Keymap<Action> = Keymap(&bindings(
    enter(Text("basic.run")),
    [DELETE.unlisted(), SAVE],
    LEAVE,
));
const PICKED_KEYS: Keymap<Action> = Keymap(&bindings(
    enter(Text("basic.edit")),
    [DELETE, SAVE.unlisted()],
    LEAVE,
));
const TYPING_KEYS: Keymap<Action> = Keymap(&bindings(
    enter(Text("basic.enter")),
    [DELETE.unlisted(), SAVE],
    escape(Text("basic.clear")),
));

#[derive(Default)]
pub(super) struct Editor {
    pub(super) listing: Listing,
    /// The listing is out of sight, and the program's screen is shown.
    pub(super) is_under_output: bool,
    line: Line,
    message: Option<(Phrase, Attr)>,
}

impl Editor {
    pub(super) fn show(&mut self, program: &[u8], line: Option<u16>) {
        self.is_under_output = false;
        self.listing.show(program, line);
        self.follow_cursor();
    }

    pub(super) fn follow_cursor(&mut self) {
        self.listing.follow_cursor(self.listing_area());
    }

    pub(super) fn say(&mut self, message: impl Into<Phrase>) {
        self.message = Some((message.into(), theme::ACCENT));
    }

    pub(super) fn hush(&mut self) {
        self.message = None;
    }

    pub(super) fn complain(&mut self, message: impl Into<Phrase>, cx: &mut Context) {
        self.message = Some((message.into(), ALARM));
        cx.play(effect::REFUSAL);
    }

    /// Puts the last line back, since it could not be taken.
    pub(super) fn take_back(&mut self) {
        self.line.key(Key::Up);
    }

    fn keys(&self) -> &'static Keymap<Action> {
        match (self.line.is_empty(), self.listing.is_picked) {
            (false, _) => &TYPING_KEYS,
            (true, true) => &PICKED_KEYS,
            (true, false) => &IDLE_KEYS,
        }
    }

    pub(super) fn event(&mut self, event: Event, cx: &mut Context) -> Option<Command> {
        if self.is_under_output && matches!(event, Event::Click(_)) {
            self.is_under_output = false;
            return None;
        }
        let action = self.keys().action(event, cx);
        let is_at_listing = self.line.is_empty() && !self.is_under_output;
        // A message that came with a report waits to be seen under the listing.
        let is_unseen = self.is_under_output && self.line.is_empty();
        self.message
            .take_if(|_| !is_unseen && !matches!(event, Event::Disk(_)));
        match (action, event) {
            (Some(Action::Enter), _) if !self.line.is_empty() => return self.enter(cx),
            (Some(Action::Escape), _) if !self.line.is_empty() => self.line.replace(""),
            (Some(Action::Enter | Action::Escape), _) if self.is_under_output => {
                self.is_under_output = false
            }
            (Some(Action::Enter), _) if self.listing.is_picked => self.edit(),
            (Some(Action::Enter), _) => return (!self.listing.is_empty()).then_some(Command::Run),
            (Some(Action::Escape), _) => return Some(Command::Leave),
            // Tab may have been meant for the program that has just ended.
            (Some(Action::Menu), _) => return (!self.is_under_output).then_some(Command::Options),
            (Some(Action::Save), _) => return Some(Command::Save),
            (Some(Action::Undo), _) => return Some(Command::Undo),
            (Some(Action::Key(key)), _) if is_at_listing && !self.listing.is_empty() => {
                return self.move_in_listing(key);
            }
            (Some(Action::Key(key)), _) => self.line.key(key),
            (None, Event::Click(cell)) if self.line_area().contains(cell) => {
                self.line.click(cell, self.line_area())
            }
            (None, Event::Click(cell)) if self.listing.click(cell, self.listing_area()) => {
                self.edit()
            }
            (None, _) => {}
        }
        None
    }

    fn move_in_listing(&mut self, key: Key) -> Option<Command> {
        let area = self.listing_area();
        match key {
            Key::Up => self.listing.pick(-isize::from(self.listing.is_picked)),
            Key::Down => self.listing.pick(1),
            Key::Home => self.listing.pick(isize::MIN),
            Key::End => self.listing.pick(isize::MAX),
            Key::PageUp | Key::PageDown => {
                let pages = if key == Key::PageUp { -1 } else { 1 };
                self.listing.scroll(pages * area.height as isize, area);
                return None;
            }
            Key::Left | Key::Right => self.edit(),
            Key::Backspace if self.listing.is_picked => {
                return Some(Command::Store(self.listing.number()?, Vec::new()));
            }
            _ => {
                self.listing.is_picked = false;
                self.line.key(key);
                return None;
            }
        }
        self.follow_cursor();
        None
    }

    fn edit(&mut self) {
        self.line.replace(&self.listing.text().unwrap_or_default());
        self.follow_cursor();
    }

    fn enter(&mut self, cx: &mut Context) -> Option<Command> {
        let command = command::read(&self.line.text());
        match &command {
            Ok(_) => self.line.replace(""),
            Err(mistake) => {
                self.line.mark_mistake(mistake.at);
                self.complain(&mistake.cause, cx);
            }
        }
        command.ok()
    }

    pub(super) fn tick(&mut self, cx: &Context) {
        let notches = cx.pointer().wheel();
        if notches != 0 {
            self.listing
                .scroll(3 * notches as isize, self.listing_area());
        }
    }

    fn line_area(&self) -> Area {
        let rows = self.line.rows().min(MOST_LINE_ROWS);
        Area::new(0, LOWER_SCREEN.row - rows, Screen::COLUMNS, rows)
    }

    /// It ends at the bar, which is on the row above the line.
    fn listing_area(&self) -> Area {
        Area::new(0, 1, Screen::COLUMNS, self.line_area().row - 2)
    }

    pub(super) fn draw(&self, title: &str, screen: &mut Screen) {
        ui::page(screen, title);
        screen.set_border(Color::White);
        let area = self.listing_area();
        screen.fill(area, Attr::default());
        match self.listing.is_empty() {
            true => draw_welcome(screen),
            false => self.listing.draw(screen, area),
        }
        self.draw_bar(screen, area.row + area.height);
        self.line.draw(screen, self.line_area());
        screen.fill(LOWER_SCREEN, theme::HINT);
        self.keys().draw(screen);
    }

    /// A message, which grows upwards, or else an example of the keyword that is being typed.
    fn draw_bar(&self, screen: &mut Screen, row: i32) {
        let example = self.line.last_keyword().and_then(keywords::example);
        let hint = match example {
            Some(example) => Text("basic.example").with(example),
            None if !self.line.is_empty() => Phrase::default(),
            None if self.listing.is_empty() => Text("basic.first-tip").into(),
            None => Text("basic.tip").into(),
        };
        let (words, attr) = self.message.clone().unwrap_or((hint, theme::TEXT));
        let rows = ui::wrap(&ui::say(screen, &words), Screen::COLUMNS)
            .len()
            .clamp(1, 5) as i32;
        let bar = Area::new(0, row + 1 - rows, Screen::COLUMNS, rows);
        screen.fill(bar, attr);
        ui::paragraph(screen, bar, words, attr);
    }

    /// The report stays until something is typed over it.
    pub(super) fn draw_under_output(&self, screen: &mut Screen, names_keys: bool) {
        let is_blank =
            |row| (0..Screen::COLUMNS).all(|column| screen.tile((column, row)) == [0; 8]);
        if !self.line.is_empty() {
            self.line.draw(screen, LOWER_SCREEN);
        } else if names_keys && is_blank(LOWER_SCREEN.row) {
            let row = Area {
                height: 1,
                ..LOWER_SCREEN
            };
            screen.fill(row, theme::HINT);
            let after = ui::print(screen, row.at(0, 0), Text("key.enter"), theme::HINT_KEY);
            ui::print(
                screen,
                after.offset(1, 0),
                Text("basic.to-listing"),
                theme::HINT,
            );
        }
    }
}

fn draw_welcome(screen: &mut Screen) {
    let (plain, card) = (Attr::default(), Area::new(3, 7, 26, 6));
    ui::paragraph(screen, Area::new(1, 2, 30, 4), Text("basic.welcome"), plain);
    screen.fill(card, theme::PANEL);
    ui::outline(screen, card);
    for (line, row) in FIRST_PROGRAM.lines().zip(1..) {
        syntax::print(screen, card.at(1, row), line, theme::PANEL);
    }
    ui::paragraph(
        screen,
        Area::new(1, 14, 30, 5),
        Text("basic.welcome.more"),
        plain,
    );
}
