//! A run as an AVI stream with no compression and no end: the simplest way to hand an encoder
//! picture and sound, in step, through one pipe.

use std::io::{self, Write};

use crate::machine::TICKS_PER_SECOND;
use crate::sound::SAMPLE_RATE;

const ENDLESS: [u8; 4] = [0xFF; 4];

/// Announces `0xRRGGBB` pictures of this size, and the beeper's samples.
pub(crate) fn heading(width: usize, height: usize) -> Vec<u8> {
    let (width, height) = (width as u32, height as u32);
    let words = |words: &[u32]| Vec::from_iter(words.iter().flat_map(|it| it.to_le_bytes()));
    let halves = |low: u32, high: u32| high << 16 | low;
    let stream = |kind: &[u8], rate: u32, sample_bytes: u32, format: &[u32]| {
        let header = words(&[0, 0, 0, 0, 1, rate, 0, 0, 0, 0, sample_bytes, 0, 0]);
        let header = chunk(b"strh", &[kind, &header]);
        chunk(
            b"LIST",
            &[b"strl", &header, &chunk(b"strf", &[&words(format)])],
        )
    };
    // A negative height puts the top row first.
    let bitmap = [
        40,
        width,
        height.wrapping_neg(),
        halves(1, 32),
        0,
        0,
        0,
        0,
        0,
        0,
    ];
    let wave = [halves(1, 1), SAMPLE_RATE, 2 * SAMPLE_RATE, halves(2, 16)];
    let microseconds = 1_000_000 / TICKS_PER_SECOND;
    let main = words(&[microseconds, 0, 0, 0, 0, 0, 2, 0, width, height, 0, 0, 0, 0]);
    let headers = chunk(
        b"LIST",
        &[
            b"hdrl",
            &chunk(b"avih", &[&main]),
            &stream(b"vids", TICKS_PER_SECOND, 0, &bitmap),
            &stream(b"auds", SAMPLE_RATE, 2, &wave),
        ],
    );
    [
        b"RIFF",
        &ENDLESS,
        b"AVI ",
        &headers[..],
        b"LIST",
        &ENDLESS,
        b"movi",
    ]
    .concat()
}

/// A picture as a chunk, which may be written for many ticks.
pub(crate) fn picture(pixels: &[u32]) -> Vec<u8> {
    let bytes: Vec<[u8; 4]> = pixels.iter().map(|it| it.to_le_bytes()).collect();
    chunk(b"00db", &[bytes.as_flattened()])
}

pub(crate) fn write_tick(
    mut out: impl Write,
    picture: &[u8],
    samples: impl Iterator<Item = i16>,
) -> io::Result<()> {
    let sound: Vec<u8> = samples.flat_map(i16::to_le_bytes).collect();
    out.write_all(picture)?;
    out.write_all(&chunk(b"01wb", &[&sound]))
}

/// All our lengths are even, so none needs padding.
fn chunk(name: &[u8; 4], parts: &[&[u8]]) -> Vec<u8> {
    let length = parts.iter().map(|part| part.len() as u32).sum::<u32>();
    [&[name, &length.to_le_bytes()[..]], parts]
        .concat()
        .concat()
}
