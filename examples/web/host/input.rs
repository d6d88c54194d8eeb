//! The page's words for input, which are those of a key script.

use xagua::{Button, Event, Input, Key, Point};

const KEYS: &[(&str, Key)] = &[
    ("up", Key::Up),
    ("down", Key::Down),
    ("left", Key::Left),
    ("right", Key::Right),
    ("enter", Key::Enter),
    ("escape", Key::Escape),
    ("backspace", Key::Backspace),
    ("delete", Key::Delete),
    ("tab", Key::Tab),
    ("mute", Key::Mute),
    ("help", Key::Help),
    ("page-up", Key::PageUp),
    ("page-down", Key::PageDown),
    ("home", Key::Home),
    ("end", Key::End),
    ("undo", Key::Undo),
    ("save", Key::Save),
];

const BUTTONS: &[(&str, Button)] = &[
    ("left-button", Button::Left),
    ("middle-button", Button::Middle),
    ("right-button", Button::Right),
];

/// Unlike a script's, a click is at a pixel.
pub(crate) fn read(words: &[&str]) -> Option<Input> {
    let point = |x: &str, y: &str| Some(Point::new(x.parse().ok()?, y.parse().ok()?));
    Some(match *words {
        ["type", name] => key(name)?.into(),
        ["hold", name] => control(name, Input::Hold, Input::HoldButton)?,
        ["release", name] => control(name, Input::Release, Input::ReleaseButton)?,
        ["click", x, y] => Event::Click(point(x, y)?.cell()).into(),
        ["point", "away"] => Input::Point(None),
        ["point", x, y] => Input::Point(Some(point(x, y)?)),
        ["wheel", notches] => Input::Wheel(notches.parse().ok()?),
        _ => return None,
    })
}

fn control(name: &str, of_key: fn(Key) -> Input, of_button: fn(Button) -> Input) -> Option<Input> {
    let button = named(BUTTONS, name).map(of_button);
    button.or_else(|| key(name).map(of_key))
}

fn key(name: &str) -> Option<Key> {
    named(KEYS, name).or_else(|| name.parse().ok().map(Key::Char))
}

fn named<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    let row = table.iter().find(|&&(own, _)| own == name);
    row.map(|&(_, value)| value)
}
