//! The band at the bottom of every screen that names its keys. A click on a hint presses its key,
//! so whatever the band lists can be done with the mouse alone.

use super::{theme, width};
use crate::input::{Event, Key};
use crate::screen::{Area, Screen};

/// The deepest band that a program has.
pub(super) const MOST_ROWS: i32 = 3;

/// A key and what it does: `R rotate`.
#[derive(Clone, Copy)]
pub(crate) struct Hint {
    label: &'static str,
    action: &'static str,
    key: Option<Key>,
}

impl Hint {
    /// `label` is one character, or `Esc`, `Enter`, `Space`, `Tab` or `Del` (backspace). Anything
    /// else, such as `←↑↓→`, stands for several keys and cannot be clicked.
    pub(crate) const fn new(label: &'static str, action: &'static str) -> Self {
        let key = match label.as_bytes() {
            [letter] => Some(Key::Char(letter.to_ascii_lowercase() as char)),
            b"Esc" => Some(Key::Escape),
            b"Enter" => Some(Key::Enter),
            b"Space" => Some(Key::Char(' ')),
            b"Tab" => Some(Key::Tab),
            b"Del" => Some(Key::Backspace),
            _ => None,
        };
        Self { label, action, key }
    }

    fn width(self) -> i32 {
        width(self.label) + 1 + width(self.action)
    }
}

/// Fills rows from the left, then spreads each row's spare columns between its hints.
fn layout(hints: &[Hint]) -> Vec<(Area, Hint)> {
    let used = |row: &[Hint]| row.iter().map(|hint| hint.width()).sum::<i32>();
    let mut rows: Vec<Vec<Hint>> = Vec::new();
    for &hint in hints {
        match rows.last_mut() {
            Some(row) if used(row) + row.len() as i32 + hint.width() <= Screen::COLUMNS => {
                row.push(hint)
            }
            _ => rows.push(vec![hint]),
        }
    }
    let mut placed = Vec::new();
    for (hints, row) in rows.iter().zip(Screen::ROWS - rows.len() as i32..) {
        let (spare, gaps) = (Screen::COLUMNS - used(hints), hints.len() as i32 - 1);
        let gap = (spare / gaps.max(1)).min(2);
        let mut column = (spare - gap * gaps) / 2;
        for &hint in hints {
            placed.push((Area::new(column, row, hint.width(), 1), hint));
            column += hint.width() + gap;
        }
    }
    placed
}

/// Draws the band, on as many of the bottom rows as it needs.
pub(crate) fn draw(screen: &mut Screen, hints: &[Hint]) {
    let placed = layout(hints);
    if let Some((first, _)) = placed.first() {
        screen.fill(
            Area::new(0, first.row, Screen::COLUMNS, Screen::ROWS),
            theme::HINT,
        );
    }
    for (area, hint) in placed {
        let after = screen.print(area.at(0, 0), hint.label, theme::HINT_KEY);
        screen.print(after.offset(1, 0), hint.action, theme::HINT);
    }
}

/// The rows that a band on this screen takes up.
fn band(screen: &Screen) -> Area {
    let is_hint = |cell| [theme::HINT, theme::HINT_KEY].contains(&screen.attr(cell));
    let is_band = |&row: &i32| Area::new(0, row, Screen::COLUMNS, 1).cells().all(is_hint);
    let rows = (Screen::ROWS - MOST_ROWS..Screen::ROWS)
        .rev()
        .take_while(is_band)
        .count() as i32;
    Area::new(0, Screen::ROWS - rows, Screen::COLUMNS, rows)
}

/// Draws the band over whatever band is there already, however deep.
pub(crate) fn replace(screen: &mut Screen, hints: &[Hint]) {
    screen.fill(band(screen), theme::HINT);
    draw(screen, hints);
}

/// Turns a click on one of these hints into its key, and lets any other event through.
pub(crate) fn translate(event: Event, hints: &[Hint]) -> Event {
    let Event::Click(cell) = event else {
        return event;
    };
    let clicked = layout(hints)
        .into_iter()
        .find(|(area, _)| area.contains(cell));
    clicked
        .and_then(|(_, hint)| hint.key)
        .map_or(event, Event::Key)
}
