//! What release 1.0.0 promised: its library, and the files in `tests/formats/1.0.0/`.
//!
//! A failure here is a broken promise. Mend the code, and leave the tests and the files as they are.

mod api;
mod files;
mod scripts;

use std::fs;

fn stored(name: &str) -> Vec<u8> {
    fs::read(format!("tests/formats/1.0.0/{name}")).unwrap()
}

fn stored_text(name: &str) -> String {
    String::from_utf8(stored(name)).unwrap()
}
