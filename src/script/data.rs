//! Any bytes in a script's quotes, with `%0A` for a line feed as in a URL. Text stays legible.

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, percent_encode};

const ESCAPED: &AsciiSet = &CONTROLS.add(b'"').add(b'\\').add(b'%');

pub(super) fn quoted(bytes: impl AsRef<[u8]>) -> String {
    format!("\"{}\"", percent_encode(bytes.as_ref(), ESCAPED))
}

/// The bytes that the text between the quotes stands for.
pub(super) fn bytes(text: &str) -> Vec<u8> {
    percent_decode_str(text).collect()
}
