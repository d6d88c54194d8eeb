//! The built-in listings.

use crate::programs::rom::Rom;

pub(crate) const LISTINGS: &[Rom] = &[
    rom!(".", "laberint", ".bas", "the article's mouse, as a listing"),
    rom!(".", "barcos", ".bas", "Johnny hides, and you are Roy"),
    rom!(".", "moire", ".bas", "lines that undo each other"),
    rom!(".", "tiles", ".bas", "two tiles, and the toss of a coin"),
    rom!(".", "threads", ".bas", "straight threads that make a heart"),
];
