//! SkoolKit's 48K Spectrum, with our font, as the judge of our BASIC.

use std::process::Command;

use xagua::basic::BasicFile;
use xagua::{Font, Screen};

use crate::run::Folder;
use crate::tool;

const RAM: usize = 16_384;
const ERR_NR: usize = 23_610 - RAM;
const PPC: usize = 23_621 - RAM;
const SUBPPC: usize = 23_623 - RAM;

/// How a program ended.
pub(crate) struct Stop {
    /// As it was before the report was written on it.
    pub(crate) screen: Screen,
    /// Its code and place, without its words: `9 120:1`.
    pub(crate) report: String,
    pub(crate) frames: u32,
}

/// Loads each `.tap`'s program and runs it to its report, on a clear screen. Whenever `INPUT` or
/// `scroll?` waits, it gets the next of `keys`, and every program must take them all.
pub(crate) fn run(tapes: &[Vec<u8>], keys: &[u8]) -> Vec<Stop> {
    let folder = Folder::new();
    let font = Font::default();
    let characters = (' '..='_').chain(['£']).chain('a'..='~').chain(['©']);
    let glyphs = characters.map(|c| font.glyph(c));
    folder.write("font", glyphs.flatten().collect::<Vec<u8>>());
    folder.write("keys", keys);
    let mut python = Command::new("python3");
    python.args(["-c", include_str!("spectrum.py")]);
    python.args([folder.path("font"), folder.path("keys")]);
    for (nth, tape) in tapes.iter().enumerate() {
        folder.write(&nth.to_string(), tape);
        python.arg(folder.path(&nth.to_string()));
    }
    let times = String::from_utf8(tool(&mut python)).unwrap();
    let stop = |(nth, frames): (usize, &str)| {
        let ram = folder.read(&format!("{nth}.ram"));
        let code = char::from_digit(ram[ERR_NR].wrapping_add(1).into(), 36).unwrap();
        let line = u16::from_le_bytes([ram[PPC], ram[PPC + 1]]);
        Stop {
            screen: Screen::from_bytes(*ram.first_chunk().unwrap()),
            report: format!("{} {line}:{}", code.to_ascii_uppercase(), ram[SUBPPC]),
            frames: frames.parse().unwrap(),
        }
    };
    times.lines().enumerate().map(stop).collect()
}

/// A listing as a `.tap` of our making.
pub(crate) fn tape(listing: &str) -> Vec<u8> {
    BasicFile::read(listing.as_bytes()).unwrap().to_tap()
}

#[test]
#[ignore = "needs SkoolKit"]
fn the_spectrum_runs_a_tape_to_its_report() {
    let listing = "10 INPUT n\n20 PAUSE 50: PRINT 6*n: STOP\n";
    let stop = run(&[tape(listing)], b"7\r").remove(0);
    assert_eq!(stop.screen.text().trim(), "42");
    assert_eq!(stop.report, "9 20:3");
    assert!((50..60).contains(&stop.frames), "{}", stop.frames);
}
