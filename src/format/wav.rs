//! The beeper, or a tape, as a WAV file: one channel at 44.1 kHz.

use std::io::{Cursor, Seek, Write};

use hound::{SampleFormat, WavSpec, WavWriter};

use super::unwritten;
use crate::sound::SAMPLE_RATE;
use crate::{Result, tape};

pub(crate) struct Soundtrack<W: Write + Seek>(WavWriter<W>);

impl<W: Write + Seek> Soundtrack<W> {
    pub(crate) fn new(out: W) -> Result<Self> {
        WavWriter::new(out, spec(16)).map(Self).map_err(unwritten)
    }

    pub(crate) fn extend(&mut self, samples: impl ExactSizeIterator<Item = i16>) -> Result<()> {
        let mut batch = self.0.get_i16_writer(samples.len() as u32);
        samples.for_each(|sample| batch.write_sample(sample));
        batch.flush().map_err(unwritten)
    }

    pub(crate) fn finish(self) -> Result<()> {
        self.0.finalize().map_err(unwritten)
    }
}

/// A recording of a `.tap`, which a real Spectrum loads through a cable.
pub(crate) fn of_tape(tap: &[u8]) -> Result<Vec<u8>> {
    let mut file = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut file, spec(8)).map_err(unwritten)?;
    tape::to_samples(tap, SAMPLE_RATE)
        .try_for_each(|sample| writer.write_sample(sample))
        .and_then(|()| writer.finalize())
        .map_err(unwritten)?;
    Ok(file.into_inner())
}

fn spec(bits_per_sample: u16) -> WavSpec {
    WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample,
        sample_format: SampleFormat::Int,
    }
}
