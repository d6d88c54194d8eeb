//! The colours that the programs share.

use crate::screen::{Attr, Color};

pub(crate) const TEXT: Attr = Attr::new(Color::White, Color::Black);
pub(crate) const STRONG: Attr = TEXT.bright();
pub(crate) const HEADING: Attr = Attr::new(Color::Cyan, Color::Black).bright();
pub(crate) const ACCENT: Attr = Attr::new(Color::Yellow, Color::Black).bright();
pub(crate) const GOOD: Attr = Attr::new(Color::Green, Color::Black).bright();
pub(crate) const BAD: Attr = Attr::new(Color::Red, Color::Black).bright();
/// The inside of a menu or a dialog.
pub(crate) const PANEL: Attr = Attr::new(Color::Black, Color::White).bright();
pub(crate) const SELECTED: Attr = Attr::new(Color::Black, Color::Cyan).bright();
/// The button that the arrows are on.
pub(crate) const FOCUSED: Attr = Attr::new(Color::Black, Color::Yellow).bright();
pub(crate) const CURSOR: Attr = Attr::new(Color::White, Color::Blue).bright().flashing();
pub(crate) const ALARM: Attr = Attr::new(Color::White, Color::Red).bright();
/// The band at the bottom, under the buttons.
pub(crate) const HINT: Attr = Attr::new(Color::White, Color::Blue);
/// A key that is named outside the band.
pub(crate) const HINT_KEY: Attr = Attr::new(Color::Black, Color::Cyan);

/// A row of a menu.
pub(crate) const fn row(is_selected: bool) -> Attr {
    if is_selected { SELECTED } else { PANEL }
}
