//! The blue band at the bottom of every screen, which names its keys.

use super::{Text, theme, width};
use crate::language::Language;
use crate::screen::{Area, Screen};

/// The deepest band that a program has.
pub(super) const MOST_ROWS: i32 = 3;

/// A key and what it does: `R rotate`.
pub(super) struct Hint {
    pub(super) label: String,
    pub(super) words: &'static str,
}

impl Hint {
    pub(super) fn new(label: String, words: Text, language: Language) -> Self {
        let words = words.wording(language);
        Self { label, words }
    }

    fn width(&self) -> i32 {
        width(&self.label) + 1 + width(self.words)
    }
}

/// Each hint's place. Rows fill from the left, and then spread their spare columns between hints.
pub(super) fn layout(hints: &[Hint]) -> Vec<Area> {
    let used = |row: &[i32]| row.iter().sum::<i32>();
    let mut rows: Vec<Vec<i32>> = Vec::new();
    for width in hints.iter().map(Hint::width) {
        match rows.last_mut() {
            Some(row) if used(row) + row.len() as i32 + width <= Screen::COLUMNS => row.push(width),
            _ => rows.push(vec![width]),
        }
    }
    let mut places = Vec::new();
    for (widths, row) in rows.iter().zip(Screen::ROWS - rows.len() as i32..) {
        let (spare, gaps) = (Screen::COLUMNS - used(widths), widths.len() as i32 - 1);
        let gap = (spare / gaps.max(1)).min(2);
        let mut column = (spare - gap * gaps) / 2;
        for &width in widths {
            places.push(Area::new(column, row, width, 1));
            column += width + gap;
        }
    }
    places
}

pub(super) fn draw(screen: &mut Screen, hints: &[Hint]) {
    let places = layout(hints);
    if let Some(first) = places.first() {
        let band = Area::new(0, first.row, Screen::COLUMNS, Screen::ROWS);
        screen.fill(band, theme::HINT);
    }
    for (area, hint) in places.into_iter().zip(hints) {
        let after = screen.print(area.at(0, 0), &hint.label, theme::HINT_KEY);
        screen.print(after.offset(1, 0), hint.words, theme::HINT);
    }
}

/// The rows that a band on this screen takes up.
pub(super) fn area(screen: &Screen) -> Area {
    let is_hint = |cell| [theme::HINT, theme::HINT_KEY].contains(&screen.attr(cell));
    let is_band = |&row: &i32| Area::new(0, row, Screen::COLUMNS, 1).cells().all(is_hint);
    let rows = (Screen::ROWS - MOST_ROWS..Screen::ROWS).rev();
    let rows = rows.take_while(is_band).count() as i32;
    Area::new(0, Screen::ROWS - rows, Screen::COLUMNS, rows)
}

pub(super) fn clear(screen: &mut Screen) {
    screen.fill(area(screen), theme::HINT);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hints_are_centred_and_spill_onto_a_row_above() {
        let hint = |words| Hint {
            label: "K".to_owned(),
            words,
        };
        let places = layout(&["thirteen long", "fourteen, long", "next"].map(hint));
        let expected = [(0, 22, 15), (16, 22, 16), (13, 23, 6)];
        assert_eq!(
            places,
            expected.map(|(column, row, width)| Area::new(column, row, width, 1))
        );
    }
}
