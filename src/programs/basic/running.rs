//! A program as it runs: our keys as the Spectrum's, its sound, and its pace.

use super::transfer::Transfer;
use super::work::Work;
use crate::basic::characters::code_of;
use crate::basic::{Interpreter, State};
use crate::input::{Event, Key};
use crate::machine::Context;
use crate::screen::{Color, Screen};
use crate::ui::{Binding, Keymap, Phrase, Text};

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

const KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("basic.running.about"), &[]),
    Binding::new(&[Key::Escape], Text("basic.break"), Action::Break),
    Binding::new(&[Key::Tab], Text("basic.flat-out"), Action::FlatOut),
    Binding::each("A-Z", Text("basic.to-program"), |key| {
        Some(Action::Type(key))
    }),
    Binding::elsewhere("←↑↓→", Text("basic.joystick")),
]);

#[derive(Default)]
pub(super) struct Running {
    is_flat_out: bool,
    /// The joystick's bits for the last key typed, and the ticks that they have left.
    tap: (u8, u8),
    transfer: Option<Transfer>,
}

impl Running {
    /// Returns the cause, if a file could not be loaded.
    pub(super) fn event(
        &mut self,
        event: Event,
        basic: &mut Interpreter,
        work: &mut Work,
        cx: &mut Context,
    ) -> Option<Phrase> {
        if let Some(transfer) = &mut self.transfer {
            let trouble = transfer.event(event, basic, work, cx);
            self.transfer
                .take_if(|_| basic.state() != State::AwaitingHost);
            return trouble;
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
                code(key).into_iter().for_each(|code| basic.type_key(code));
            }
        }
        None
    }

    pub(super) fn tick(&mut self, basic: &mut Interpreter, work: &Work, cx: &mut Context) {
        if let Some(transfer) = &mut self.transfer {
            return transfer.tick(cx);
        }
        let keyboard = &mut basic.keyboard;
        keyboard.held.clear();
        keyboard.joystick = if self.tap.1 > 0 { self.tap.0 } else { 0 };
        self.tap.1 = self.tap.1.saturating_sub(1);
        for key in cx.held_keys() {
            keyboard.held.extend(code(key));
            keyboard.joystick |= joystick_bit(key);
        }
        keyboard.held.sort_unstable();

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
            self.transfer = Transfer::new(basic, work, cx);
        }
    }

    pub(super) fn is_busy(&self, basic: &Interpreter) -> bool {
        basic.is_busy() || self.transfer.as_ref().is_some_and(Transfer::is_busy)
    }

    /// The screen is the program's, so it is the border that shows the pace.
    pub(super) fn draw(&self, basic: &Interpreter, screen: &mut Screen) {
        draw_output(basic, screen);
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

fn joystick_bit(key: Key) -> u8 {
    JOYSTICK
        .iter()
        .position(|&it| it == key)
        .map_or(0, |bit| 1 << bit)
}

/// A key's code in the Spectrum's character set.
fn code(key: Key) -> Option<u8> {
    match key {
        Key::Char(c) => code_of(c),
        Key::Left => Some(8),
        Key::Right => Some(9),
        Key::Down => Some(10),
        Key::Up => Some(11),
        Key::Backspace => Some(12),
        Key::Enter => Some(13),
        _ => None,
    }
}
