//! The widgets' untyped forms, for the screens that have no keymap yet.

mod dialog;
mod list;

use super::*;
pub(crate) use dialog::Confirm;
pub(crate) use list::List;
