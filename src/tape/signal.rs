//! A tape as sound, at the timings of the ROM's SAVE. Each change of level ends a pulse, and only
//! the lengths of the pulses matter. They are in T-states, the ticks of the processor's clock.

use std::iter::repeat_n;

use super::{DATA, PAUSE_MS};

const T_STATES_A_SECOND: u64 = 3_500_000;
const PILOT: u64 = 2168;
const SYNC: [u64; 2] = [667, 735];
/// A bit is two of these pulses: for a 0, and for a 1.
const BITS: [u64; 2] = [855, 1710];
/// One more pulse, so that the last bit ends in a full change of level.
const TAIL: u64 = 945;
/// A Spectrum needs a loud signal, and a sound card some room to overshoot.
const LEVEL: i8 = 112;

/// The samples of these blocks, at so many a second.
pub(super) fn samples<'a>(
    blocks: impl Iterator<Item = &'a [u8]>,
    rate: u32,
) -> impl Iterator<Item = i8> {
    let pause = (0, T_STATES_A_SECOND * u64::from(PAUSE_MS) / 1000);
    let levels = [LEVEL, -LEVEL].into_iter().cycle();
    let stretches = blocks.flat_map(move |block| levels.clone().zip(pulses(block)).chain([pause]));
    // Each edge is placed from the start of the tape, so that no error of rounding builds up.
    let sample_at =
        move |time| (time * u64::from(rate) + T_STATES_A_SECOND / 2) / T_STATES_A_SECOND;
    let mut time = 0;
    // Some players swallow their first moments, so there is a pause at the start too.
    [pause]
        .into_iter()
        .chain(stretches)
        .flat_map(move |(level, length)| {
            time += length;
            repeat_n(level, (sample_at(time) - sample_at(time - length)) as usize)
        })
}

fn pulses(block: &[u8]) -> impl Iterator<Item = u64> {
    let is_data = block.first().is_some_and(|&flag| flag > DATA / 2);
    let bits = |&byte: &u8| (0..8).rev().map(move |bit| usize::from(byte >> bit & 1));
    repeat_n(PILOT, if is_data { 3223 } else { 8063 })
        .chain(SYNC)
        .chain(block.iter().flat_map(bits).flat_map(|bit| [BITS[bit]; 2]))
        .chain([TAIL])
}
