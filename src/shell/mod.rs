//! What is no program's own: keys and buttons, widgets, the menu, the file browser and unsaved work.
//!
//! A widget is a plain struct that its program owns, feeds with events, and draws.

mod columns;
mod dialog;
mod document;
mod field;
mod furniture;
mod gallery;
mod keys;
mod list;
pub(crate) mod load;
pub(crate) mod menu;
mod reasons;
mod scroll;
pub(crate) mod theme;

pub(crate) use self::columns::{
    TINY_WIDTH, brief, centered, fitted, paragraph, print, say, tiny, width, wrap,
};
pub(crate) use self::dialog::{Notice, Prompt, Question, dialog};
pub(crate) use self::document::{
    Document, Draft, Fingerprint, Kind, Origin, Saving, Unfinished, Work, offer,
};
pub(crate) use self::field::Field;
pub(crate) use self::furniture::{Flow, boxed, dim, outline, page, title_bar};
pub(crate) use self::gallery::{Exhibit, Gallery, Preview};
pub(crate) use self::keys::{BAND, Binding, HelpPage, Keymap};
pub(crate) use self::list::{List, ListAction, following};
pub(crate) use self::reasons::why;
pub(crate) use self::scroll::{Scroll, Scroller};
pub(crate) use crate::words::{Phrase, Text};
