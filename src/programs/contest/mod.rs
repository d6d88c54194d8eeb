//! The practice manual on the screen.

use crate::Result;
use crate::machine::Program;

pub(super) fn open(_problem: Option<&str>) -> Result<Box<dyn Program>> {
    Ok(Box::new(super::menu::Menu::new(0)))
}
