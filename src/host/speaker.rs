//! The beeper on a real loudspeaker. The window queues each tick's samples, and the sound
//! device's thread takes them at its own rate.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Device, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};

use crate::sound::{SAMPLE_RATE, SAMPLES_PER_TICK};

/// Two clocks never quite agree; past this much, sound is dropped so that it does not lag.
const LONGEST_QUEUE: usize = 6 * SAMPLES_PER_TICK;

type Queue = Arc<Mutex<VecDeque<i16>>>;

pub(super) struct Speaker {
    queue: Queue,
    _playing: Stream,
}

impl Speaker {
    /// None if there is no usable device, and then the game plays on in silence.
    pub(super) fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?;
        let queue = Queue::default();
        let start = match config.sample_format() {
            SampleFormat::I16 => stream::<i16>,
            SampleFormat::I32 => stream::<i32>,
            SampleFormat::U16 => stream::<u16>,
            _ => stream::<f32>,
        };
        let playing = start(&device, config.into(), Arc::clone(&queue))?;
        playing.play().ok()?;
        Some(Self {
            queue,
            _playing: playing,
        })
    }

    pub(super) fn play(&self, samples: impl Iterator<Item = i16>) {
        if let Ok(mut queue) = self.queue.lock()
            && queue.len() < LONGEST_QUEUE
        {
            queue.extend(samples);
        }
    }
}

fn stream<T: SizedSample + FromSample<i16>>(
    device: &Device,
    config: StreamConfig,
    queue: Queue,
) -> Option<Stream> {
    let (channels, device_rate) = (usize::from(config.channels), config.sample_rate);
    let (mut level, mut owed) = (0, 0);
    let fill = move |out: &mut [T], _: &cpal::OutputCallbackInfo| {
        let Ok(mut queue) = queue.lock() else { return };
        for frame in out.chunks_mut(channels) {
            // Repeating or skipping samples is all the resampling that a square wave needs.
            owed += SAMPLE_RATE;
            while owed >= device_rate {
                owed -= device_rate;
                level = queue.pop_front().unwrap_or(0);
            }
            frame.fill(T::from_sample(level));
        }
    };
    device.build_output_stream(config, fill, |_| {}, None).ok()
}
