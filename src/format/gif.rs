//! A run as a looping GIF.
//!
//! A picture is held back until the next one differs, which gives its duration, and only the
//! rectangle that changed is stored. So memory stays the same however long the run is.

use std::io::Write;

use gif::{DisposalMethod, Encoder, Repeat};

use super::{enlarged, indexed, palette, unwritten};
use crate::Result;
use crate::screen::Frame;

/// Bright black is black, which leaves its place in the palette free.
const UNCHANGED: u8 = 8;
/// A GIF counts in hundredths of a second.
const DELAY_PER_TICK: u16 = 2;
/// The last picture is what a run was for, so it stays at least this long before the loop.
const LAST_DELAY: u16 = 300;

pub(crate) struct Film<W: Write> {
    encoder: Encoder<W>,
    scale: usize,
    /// The picture as it is once `held` has been drawn.
    shown: Vec<u8>,
    held: Option<gif::Frame<'static>>,
}

impl<W: Write> Film<W> {
    pub(crate) fn new(out: W, scale: usize) -> Result<Self> {
        let (width, height) = (
            (Frame::WIDTH * scale) as u16,
            (Frame::HEIGHT * scale) as u16,
        );
        let mut encoder = Encoder::new(out, width, height, &palette()).map_err(unwritten)?;
        encoder.set_repeat(Repeat::Infinite).map_err(unwritten)?;
        Ok(Self {
            encoder,
            scale,
            shown: vec![UNCHANGED; Frame::WIDTH * Frame::HEIGHT],
            held: None,
        })
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.held.is_none()
    }

    /// Adds a tick, which brings a new picture or keeps the last one.
    pub(crate) fn tick(&mut self, picture: Option<&Frame>) -> Result<()> {
        if let Some(picture) = picture
            .map(indexed)
            .filter(|picture| *picture != self.shown)
        {
            let patch = self.patch(&picture);
            self.shown = picture;
            self.release()?;
            self.held = Some(patch);
        }
        if let Some(held) = &mut self.held {
            if held.delay > u16::MAX - DELAY_PER_TICK {
                self.encoder.write_frame(held).map_err(unwritten)?;
                held.delay = 0;
            }
            held.delay += DELAY_PER_TICK;
        }
        Ok(())
    }

    pub(crate) fn finish(mut self) -> Result<W> {
        if let Some(last) = &mut self.held {
            last.delay = last.delay.max(LAST_DELAY);
        }
        self.release()?;
        self.encoder.into_inner().map_err(unwritten)
    }

    fn release(&mut self) -> Result<()> {
        match self.held.take() {
            Some(held) => self.encoder.write_frame(&held).map_err(unwritten),
            None => Ok(()),
        }
    }

    /// The least rectangle that turns what is shown into `picture`, which must differ from it.
    fn patch(&self, picture: &[u8]) -> gif::Frame<'static> {
        let change = |(&new, &old): (&u8, &u8)| if new == old { UNCHANGED } else { new };
        let changes: Vec<u8> = picture.iter().zip(&self.shown).map(change).collect();
        let (mut left, mut top, mut right, mut bottom) = (Frame::WIDTH, Frame::HEIGHT, 0, 0);
        for (y, row) in changes.chunks(Frame::WIDTH).enumerate() {
            let changed = |&pixel: &u8| pixel != UNCHANGED;
            if let Some((first, last)) = row
                .iter()
                .position(changed)
                .zip(row.iter().rposition(changed))
            {
                (left, right) = (left.min(first), right.max(last + 1));
                (top, bottom) = (top.min(y), y + 1);
            }
        }
        let rows = changes.chunks(Frame::WIDTH).take(bottom).skip(top);
        let scaled = |length: usize| (length * self.scale) as u16;
        gif::Frame {
            left: scaled(left),
            top: scaled(top),
            width: scaled(right - left),
            height: scaled(bottom - top),
            buffer: enlarged(rows.map(|row| &row[left..right]), self.scale).into(),
            transparent: Some(UNCHANGED),
            dispose: DisposalMethod::Keep,
            ..gif::Frame::default()
        }
    }
}
