//! The prompt: a line to type, under the listing or under what a program has left on the screen.

use super::command::{self, Command};
use super::line::Line;
use super::listing::Listing;
use super::variables::Panel;
use super::{keywords, syntax};
use crate::basic::Ending;
use crate::basic::listing::{LAST_LINE, tokenise_typed};
use crate::input::{Event, Key};
use crate::machine::Context;
use crate::screen::{Area, Attr, Color, Pad, Screen};
use crate::shell::{self, Binding, Field, Keymap, Phrase, Scroll, Text, theme};
use crate::sound::effect;

/// The rows under those that belong to a program.
const LOWER_SCREEN: Area = Area::new(0, 22, 32, 2);
const MOST_LINE_ROWS: i32 = 10;
const FIRST_PROGRAM: &str = "10 INK RND*6\n20 CIRCLE 128,88,RND*80\n30 GO TO 10\nRUN";

#[derive(Clone, Copy)]
enum Action {
    Enter,
    Escape,
    Scroll(Scroll),
    Key(Key),
    Do(&'static Command),
}

/// Every key works in every state, and the band names what Enter and Escape then do.
const fn bindings(enter: Text, escape: Text, can_save: bool) -> [Binding<Action>; 17] {
    const fn option(words: Text, command: &'static Command) -> Binding<Action> {
        Binding::menu(&[], words, Action::Do(command))
    }
    [
        Binding::about(Text("basic.about"), keywords::PAGES).needing(Pad::Keyboard),
        Binding::new(&[Key::Enter], enter, Action::Enter).help(Text("basic.enter.help")),
        Binding::new(&[Key::Escape], escape, Action::Escape).help(Text("basic.escape.help")),
        option(Text("basic.option.run"), &Command::Run),
        option(Text("basic.option.examples"), &Command::Examples),
        option(Text("basic.option.load"), &Command::Browse),
        Binding::new(&[Key::Save], Text("basic.save"), Action::Do(&Command::Save))
            .in_band_if(can_save),
        option(Text("basic.option.save"), &Command::SaveAs),
        option(Text("basic.option.renumber"), &Command::RENUMBER),
        Binding::menu(
            &[Key::Undo],
            Text("basic.option.undo"),
            Action::Do(&Command::Undo),
        ),
        option(Text("basic.option.screen"), &Command::Output),
        option(Text("basic.option.variables"), &Command::Variables),
        option(Text("basic.option.new"), &Command::New),
        Binding::new(
            &[Key::Backspace],
            Text("basic.delete.help"),
            Action::Key(Key::Backspace),
        )
        .unlisted(),
        Binding::each("←↑↓→", Text("basic.up-down"), |key| {
            (Field::takes(key) || key.arrow().is_some()).then_some(Action::Key(key))
        })
        .unlisted(),
        Binding::scrolling(Action::Scroll),
        Binding::mouse(Text("mouse.click"), Text("basic.click")),
    ]
}

const BACK: Text = Text("keys.back");
const EMPTY_KEYS: Keymap<Action> = Keymap(&bindings(Text("basic.examples"), BACK, false));
const IDLE_KEYS: Keymap<Action> = Keymap(&bindings(Text("basic.run"), BACK, true));
const PICKED_KEYS: Keymap<Action> = Keymap(&bindings(Text("basic.edit"), BACK, true));
const TYPING_KEYS: Keymap<Action> =
    Keymap(&bindings(Text("basic.enter"), Text("basic.clear"), false));

#[derive(Default)]
pub(super) struct Editor {
    pub(super) listing: Listing,
    /// The listing is out of sight, and the program's screen is shown.
    pub(super) is_under_output: bool,
    pub(super) line: Line,
    /// The line that is being edited has a name spelt like a keyword, which must stay a name.
    prefers_capitals: bool,
    message: Option<(Phrase, Attr)>,
    /// These two are of the last stop, until the listing changes.
    variables: Panel,
    cause: Option<String>,
}

impl Editor {
    pub(super) fn show(&mut self, program: &[u8], line: Option<u16>) {
        (self.is_under_output, self.variables, self.cause) = (false, Panel::default(), None);
        self.listing.show(program, line);
        self.follow_cursor();
    }

    /// Goes under the program's screen. The listing then has its variables, and any failure.
    pub(super) fn show_stop(&mut self, program: &[u8], ending: Ending, variables: Vec<String>) {
        // The cursor waits on the line that stopped, which is the one to mend.
        self.show(
            program,
            Some(ending.place.line).filter(|&line| line <= LAST_LINE),
        );
        if ending.is_failure() && !ending.is_break() {
            self.message
                .get_or_insert((ending.to_string().into(), theme::ALARM));
        }
        (self.is_under_output, self.variables, self.cause) =
            (true, Panel::new(variables), ending.cause);
        self.follow_cursor();
    }

    pub(super) fn follow_cursor(&mut self) {
        // A message may cover the last rows.
        let area = self.listing_area();
        let height = area.height - if self.message.is_some() { 2 } else { 0 };
        self.listing.follow_cursor(Area { height, ..area });
    }

    pub(super) fn say(&mut self, message: impl Into<Phrase>) {
        self.message = Some((message.into(), theme::ACCENT));
    }

    pub(super) fn hush(&mut self) {
        self.message = None;
    }

    pub(super) fn complain(&mut self, message: impl Into<Phrase>, cx: &mut Context) {
        self.message = Some((message.into(), theme::ALARM));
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
            (true, false) if self.listing.is_empty() => &EMPTY_KEYS,
            (true, false) => &IDLE_KEYS,
        }
    }

    pub(super) fn event(&mut self, event: Event, cx: &mut Context) -> Option<Command> {
        // Tab may have been meant for the program that has just ended, so it opens no menu there.
        if self.is_under_output && matches!(event, Event::Click(_) | Event::Key(Key::Tab)) {
            self.is_under_output &= !matches!(event, Event::Click(_));
            return None;
        }
        let action = self.keys().action(event, cx);
        self.prefers_capitals &= !self.line.is_empty();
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
            (Some(Action::Enter), _) if self.listing.is_empty() => return Some(Command::Examples),
            (Some(Action::Enter), _) => return Some(Command::Run),
            (Some(Action::Escape), _) => return Some(Command::Leave),
            (Some(Action::Do(command)), _) => return Some(command.clone()),
            (Some(Action::Scroll(by)), _) => self.listing.scroll(by, self.listing_area()),
            (Some(Action::Key(Key::Down)), _) if is_at_listing && self.listing.is_at_end() => {
                self.listing.is_picked = false;
                self.keys().focus(cx);
            }
            (Some(Action::Key(Key::Down)), _)
                if self.line.is_at_foot() && !self.is_under_output =>
            {
                self.keys().focus(cx);
            }
            (Some(Action::Key(key)), _) if is_at_listing && !self.listing.is_empty() => {
                return self.move_in_listing(key);
            }
            (Some(Action::Key(key)), _) => self.line.key(key),
            (None, Event::Click(cell)) if self.variables.area().contains(cell) => {
                return Some(Command::Variables);
            }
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
        match key {
            Key::Up => self.listing.pick(-isize::from(self.listing.is_picked)),
            Key::Down => self.listing.pick(1),
            Key::Home => self.listing.pick(isize::MIN),
            Key::End => self.listing.pick(isize::MAX),
            Key::Left | Key::Right => self.edit(),
            Key::Backspace | Key::Delete if self.listing.is_picked => {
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
        let text = self.listing.text().unwrap_or_default();
        self.prefers_capitals = tokenise_typed(&text, true) != tokenise_typed(&text, false);
        self.line.replace(&text);
        self.follow_cursor();
    }

    fn enter(&mut self, cx: &mut Context) -> Option<Command> {
        let command = command::read(&self.line.text(), self.prefers_capitals);
        match &command {
            Ok(_) => self.line.replace(""),
            Err(mistake) => {
                self.line.mark_mistake(mistake.at);
                self.complain(&mistake.cause, cx);
            }
        }
        command.ok()
    }

    /// Types a pasted line, and enters it if it has its line end. An error leaves it at the prompt.
    pub(super) fn paste(&mut self, line: &str, cx: &mut Context) -> Result<Option<Command>, ()> {
        let is_comment = self.line.is_empty() && line.trim_start().starts_with('#');
        (self.message, self.listing.is_picked) = (None, false);
        if !is_comment && !self.line.insert(line.trim_end_matches('\n')) {
            self.complain(Text("basic.no-room"), cx);
            return Err(());
        }
        if self.line.is_empty() || !line.ends_with('\n') {
            return Ok(None);
        }
        self.enter(cx).map(Some).ok_or(())
    }

    pub(super) fn tick(&mut self, cx: &Context) {
        if let Some(by) = Scroll::of_wheel(cx) {
            self.listing.scroll(by, self.listing_area());
        }
    }

    fn line_area(&self) -> Area {
        let rows = self.line.rows().min(MOST_LINE_ROWS);
        Area::new(0, LOWER_SCREEN.row - rows, Screen::COLUMNS, rows)
    }

    /// It ends at the bar, which is on the row above the line.
    fn listing_area(&self) -> Area {
        let top = 1 + self.variables.area().height;
        Area::new(0, top, Screen::COLUMNS, self.line_area().row - 1 - top)
    }

    pub(super) fn draw(&self, title: &str, screen: &mut Screen) {
        shell::page(screen, title);
        screen.set_border(Color::White);
        let area = self.listing_area();
        screen.fill(area, Attr::default());
        if self.listing.is_empty() {
            draw_welcome(screen)
        } else {
            self.listing.draw(screen, area)
        }
        self.variables.draw(screen);
        self.draw_bar(screen, area.row + area.height);
        self.line.draw(screen, self.line_area());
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
        let rows = shell::wrap(&shell::say(screen, &words), Screen::COLUMNS)
            .len()
            .clamp(1, 5) as i32;
        let bar = Area::new(0, row + 1 - rows, Screen::COLUMNS, rows);
        screen.fill(bar, attr);
        shell::paragraph(screen, bar, words, attr);
    }

    /// The report stays until something is typed over it.
    pub(super) fn draw_under_output(&self, screen: &mut Screen, names_keys: bool) {
        screen.set_pad(Pad::Keyboard);
        let is_blank =
            |row| (0..Screen::COLUMNS).all(|column| screen.tile((column, row)) == [0; 8]);
        if !self.line.is_empty() {
            self.line.draw(screen, LOWER_SCREEN);
            if self.line.is_marked {
                self.draw_bar(screen, LOWER_SCREEN.row - 1);
            }
        } else if is_blank(LOWER_SCREEN.row) && (names_keys || self.cause.is_some()) {
            self.draw_hint(
                screen,
                Area {
                    height: 1,
                    ..LOWER_SCREEN
                },
            );
        }
    }

    /// What the report was about, and then the way to the listing, if there is room.
    fn draw_hint(&self, screen: &mut Screen, row: Area) {
        screen.fill(row, theme::HINT);
        let (mut at, mut words) = (row.at(0, 0), Text("basic.to-listing"));
        if let Some(cause) = &self.cause {
            screen.fill(row, theme::ALARM);
            let after = screen.print(at, &shell::fitted(cause, row.width), theme::ALARM);
            words = Text("basic.listing");
            let [key, label] =
                [Text("key.enter"), words].map(|it| shell::width(&shell::say(screen, it)));
            at = row.at(row.width - key - 1 - label, 0);
            if at.column <= after.column {
                return;
            }
        }
        let after = shell::print(screen, at, Text("key.enter"), theme::HINT_KEY);
        screen.print(
            after,
            &format!(" {}", shell::say(screen, words)),
            theme::HINT,
        );
    }
}

fn draw_welcome(screen: &mut Screen) {
    let (plain, card) = (Attr::default(), Area::new(3, 7, 26, 6));
    shell::paragraph(screen, Area::new(1, 2, 30, 4), Text("basic.welcome"), plain);
    screen.fill(card, theme::PANEL);
    shell::outline(screen, card);
    for (line, row) in FIRST_PROGRAM.lines().zip(1..) {
        syntax::print(screen, card.at(1, row), line, theme::PANEL);
    }
    shell::paragraph(
        screen,
        Area::new(1, 14, 30, 5),
        Text("basic.welcome.more"),
        plain,
    );
}
