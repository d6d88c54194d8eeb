//! A program as it runs: our keys as the Spectrum's, its sound, and its pace.

use super::transfer::{Outcome, Transfer};
use super::work::Opened;
use crate::basic::characters::Character;
use crate::basic::{Interpreter, State};
use crate::input::{Event, Key};
use crate::machine::{Context, TICKS_PER_SECOND};
use crate::screen::{Color, Pad, Screen};
use crate::shell::{Binding, Keymap, Origin, Phrase, Text};

/// Few enough that the dearest of them fit in a tick.
const FRAMES_FLAT_OUT: u32 = 200;
/// The ticks for which a typed key moves the joystick, as it holds down the Spectrum's key.
const TAP_TICKS: u8 = 5;
/// In the order of the Kempston's bits.
const JOYSTICK: [Key; 5] = [Key::Right, Key::Left, Key::Down, Key::Up, Key::Char(' ')];

#[derive(Clone, Copy)]
enum Action {
    Break,
    FlatOut,
    Type(Key),
}

/// The whole screen is the program's, so there are no buttons.
const KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("basic.running.about"), &[]),
    Binding::new(&[Key::Escape], Text("basic.break"), Action::Break).unlisted(),
    Binding::new(&[Key::Tab], Text("basic.flat-out"), Action::FlatOut).unlisted(),
    Binding::each("A-Z", Text("basic.to-program"), |key| {
        Some(Action::Type(key))
    })
    .unlisted(),
    Binding::elsewhere("←↑↓→", Text("basic.joystick")).unlisted(),
]);

#[derive(Default)]
pub(super) struct Running {
    is_flat_out: bool,
    /// The joystick's bits for the last key typed, and the ticks that they have left.
    tap: (u8, u8),
    transfer: Option<Transfer>,
    has_saved: bool,
    /// The player has let `MERGE` overwrite their lines in this run.
    pub(super) may_overwrite: bool,
    ticks: u32,
    /// The last program that came from a file, and that file's path.
    loaded: Option<(String, Opened)>,
}

impl Running {
    /// Returns the cause, if a file could not be loaded.
    pub(super) fn event(
        &mut self,
        event: Event,
        basic: &mut Interpreter,
        cx: &mut Context,
    ) -> Option<Phrase> {
        if let Some(transfer) = &mut self.transfer {
            let outcome = transfer.event(event, basic, cx);
            self.transfer
                .take_if(|_| basic.state() != State::AwaitingHost);
            match outcome? {
                Outcome::SavedLines => self.has_saved = true,
                Outcome::Loaded(path, opened) => self.loaded = Some((path, *opened)),
                Outcome::Failed(cause) => return Some(cause),
            }
            return None;
        }
        if event == Event::Paste && basic.state() == State::AwaitingInput {
            let line = cx.pasted().lines().next().unwrap_or_default();
            line.chars()
                .filter_map(Character::of)
                .for_each(|it| basic.type_key(it));
        }
        // No band is drawn, so there is nothing to click.
        let Event::Key(_) = event else {
            return None;
        };
        match KEYS.action(event, cx)? {
            Action::Break => basic.press_break(),
            Action::FlatOut => self.is_flat_out ^= true,
            Action::Type(key) => {
                self.tap = (joystick_bit(key), TAP_TICKS);
                typed(key).into_iter().for_each(|code| basic.type_key(code));
            }
        }
        None
    }

    /// Whether its lines have been put on tape since this was last asked.
    pub(super) fn take_saved(&mut self) -> bool {
        std::mem::take(&mut self.has_saved)
    }

    pub(super) fn take_loaded(&mut self) -> Option<(String, Opened)> {
        self.loaded.take()
    }

    /// Counts a tick, and says whether it is the first of a second.
    pub(super) fn starts_a_second(&mut self) -> bool {
        self.ticks = self.ticks.checked_sub(1).unwrap_or(TICKS_PER_SECOND - 1);
        self.ticks == TICKS_PER_SECOND - 1
    }

    pub(super) fn tick(&mut self, basic: &mut Interpreter, origin: &Origin, cx: &mut Context) {
        if let Some(transfer) = &mut self.transfer {
            return transfer.tick(cx);
        }
        let keyboard = &mut basic.keyboard;
        keyboard.held.clear();
        keyboard.joystick = if self.tap.1 > 0 { self.tap.0 } else { 0 };
        self.tap.1 = self.tap.1.saturating_sub(1);
        if cx.held_keys().next().is_some() {
            hold_keys(basic, cx);
        }

        basic.run_frame();
        if self.is_flat_out {
            for _ in 1..FRAMES_FLAT_OUT {
                if basic.is_busy() {
                    basic.run_frame();
                }
            }
        } else if let Some(hertz) = basic.beep() {
            cx.beep(hertz, 1);
        }
        if basic.state() == State::AwaitingHost {
            self.transfer = Transfer::new(basic, origin.folder(cx), cx);
        }
    }

    pub(super) fn is_busy(&self, basic: &Interpreter) -> bool {
        basic.is_busy() || self.transfer.as_ref().is_some_and(Transfer::is_busy)
    }

    /// The screen is the program's, so it is the border that shows the pace.
    pub(super) fn draw(&self, basic: &Interpreter, screen: &mut Screen) {
        draw_output(basic, screen);
        screen.set_pad(if basic.state() == State::AwaitingInput {
            Pad::Keyboard
        } else {
            Pad::Joystick
        });
        self.transfer.iter().for_each(|it| it.draw(screen));
        if self.is_flat_out && basic.is_busy() {
            screen.stripe_border(|line| [Color::Blue, Color::Yellow][line / 4 % 2]);
        }
    }
}

pub(super) fn draw_output(basic: &Interpreter, screen: &mut Screen) {
    screen.bytes_mut().copy_from_slice(basic.screen());
    screen.set_border(Color::ALL[usize::from(basic.border())]);
}

#[inline(never)]
fn hold_keys(basic: &mut Interpreter, cx: &Context) {
    let keyboard = &mut basic.keyboard;
    for key in cx.held_keys() {
        keyboard.held.extend(typed(key).map(|it| it.code));
        keyboard.joystick |= joystick_bit(key);
    }
    keyboard.held.sort_unstable();
}

fn joystick_bit(key: Key) -> u8 {
    JOYSTICK
        .iter()
        .position(|&it| it == key)
        .map_or(0, |bit| 1 << bit)
}

/// The character or the control code that a key gives.
fn typed(key: Key) -> Option<Character> {
    let code: u8 = match key {
        Key::Char(c) => return Character::of(c),
        Key::Left => 8,
        Key::Right => 9,
        Key::Down => 10,
        Key::Up => 11,
        Key::Backspace | Key::Delete => 12,
        Key::Enter => 13,
        _ => return None,
    };
    Some(code.into())
}
