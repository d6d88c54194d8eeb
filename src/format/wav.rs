//! The beeper as a WAV file: one channel, 16 bits, 44.1 kHz.

use std::io::{Seek, Write};

use hound::{SampleFormat, WavSpec, WavWriter};

use super::unwritten;
use crate::Result;
use crate::sound::SAMPLE_RATE;

pub(crate) struct Soundtrack<W: Write + Seek>(WavWriter<W>);

impl<W: Write + Seek> Soundtrack<W> {
    pub(crate) fn new(out: W) -> Result<Self> {
        let spec = WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        WavWriter::new(out, spec).map(Self).map_err(unwritten)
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
