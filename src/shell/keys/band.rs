//! The buttons at the foot of every screen: each has its key over its word.

use crate::screen::{Area, Color, Screen};
use crate::shell::columns::{centered, width};
use crate::shell::theme;

pub(crate) const BAND: Area = Area::new(0, Screen::ROWS - 2, Screen::COLUMNS, 2);
/// The most columns that a button grows by, when there are some to spare.
const MOST_PADDING: i32 = 2;

/// A key and what it does.
pub(super) struct Hint {
    pub(super) label: String,
    pub(super) words: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Look {
    /// It names some keys, and cannot be pressed.
    Flat,
    Button,
    Focused,
}

impl Hint {
    fn width(&self) -> i32 {
        width(&self.label).max(width(self.words))
    }

    pub(super) fn draw(&self, screen: &mut Screen, area: Area, look: Look) {
        let attr = match look {
            Look::Flat => theme::HINT,
            Look::Button => theme::PANEL,
            Look::Focused => theme::FOCUSED,
        };
        let key_ink = if look == Look::Flat {
            Color::Cyan
        } else {
            Color::Blue
        };
        let row = area.row + (area.height - 2) / 2;
        screen.fill(area, attr);
        centered(
            screen,
            Area { row, ..area },
            &self.label,
            attr.with_ink(key_ink),
        );
        centered(
            screen,
            Area {
                row: row + 1,
                ..area
            },
            self.words,
            attr,
        );
        if look != Look::Flat {
            screen.add_target(self.words, area);
        }
    }
}

/// Each hint's place, or none if they do not all fit.
pub(super) fn layout(hints: &[Hint]) -> Option<Vec<Area>> {
    let mut widths: Vec<i32> = hints.iter().map(Hint::width).collect();
    let spare = |widths: &[i32]| BAND.width + 1 - widths.iter().map(|it| it + 1).sum::<i32>();
    if spare(&widths) < 0 {
        return None;
    }
    // The narrowest grow first, and by a column on each side, so that their words stay centred.
    let mut order: Vec<usize> = (0..widths.len()).collect();
    order.sort_by_key(|&at| widths[at]);
    for at in order {
        widths[at] += if spare(&widths) >= MOST_PADDING {
            MOST_PADDING
        } else {
            0
        };
    }
    let mut column = spare(&widths) / 2;
    let place = |width: i32| {
        column += width + 1;
        Area::new(column - width - 1, BAND.row, width, BAND.height)
    };
    Some(widths.into_iter().map(place).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn buttons_are_centred_and_padded_while_there_is_room() {
        let columns = |words: &[&'static str]| {
            let hint = |&words| Hint {
                label: "K".to_owned(),
                words,
            };
            let places = layout(&words.iter().map(hint).collect::<Vec<_>>())?;
            Some(Vec::from_iter(
                places.iter().map(|it| (it.column, it.width)),
            ))
        };
        assert_eq!(columns(&["go", "back"]), Some(vec![(10, 4), (15, 6)]));
        assert_eq!(
            columns(&["fifteen columns", "fourteen, long"]),
            Some(vec![(0, 15), (16, 16)])
        );
        assert_eq!(columns(&["sixteen, columns", "sixteen, columns"]), None);
    }
}
