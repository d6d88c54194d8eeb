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
/// The band at the bottom that names the keys.
pub(crate) const HINT: Attr = Attr::new(Color::White, Color::Blue);
/// A key is drawn as its cap, which shows where each hint starts in a crowded band.
pub(crate) const HINT_KEY: Attr = Attr::new(Color::Black, Color::Cyan);
