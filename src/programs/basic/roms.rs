//! The built-in listings.

use crate::programs::rom::Rom;

pub(in crate::programs) const LISTINGS: &[Rom] = &[rom!(
    ".",
    "laberint",
    ".bas",
    "the article's mouse, as a listing"
)];
