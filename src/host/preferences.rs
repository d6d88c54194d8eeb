//! What the window remembers from one run to the next: its size, and whether the sound is on.

use std::time::{Duration, Instant};

use super::layout::Size;
use crate::machine::{Machine, Request};
use crate::screen::Frame;

const SIZE: &str = "window";
const SOUND: &str = "sound";
pub(super) const USUAL_SCALE: usize = 3;
/// Room for the frame and the title bar that a desktop adds.
const DECORATION: Size = (16, 48);
/// A size is remembered once it has lasted this long, and not at every step of a drag.
const SETTLING: Duration = Duration::from_millis(500);

pub(super) struct Preferences {
    /// What is remembered, and then what the window has. Only a change from it is a choice, so a
    /// scale is not remembered, even on the way back from the full screen.
    size: Option<Size>,
    is_muted: bool,
    /// When the size changed, if it is yet to be remembered.
    resized: Option<Instant>,
}

impl Preferences {
    /// A value that makes no sense counts as none.
    pub(super) fn of(machine: &Machine) -> Self {
        let recall = |key| machine.memory().peek_at(key);
        let size = recall(SIZE).and_then(|size| {
            let (width, height) = size.split_once('x')?;
            let side = |side: &str| side.parse::<u16>().ok().map(usize::from);
            Some((side(width)?, side(height)?))
        });
        Self {
            size,
            is_muted: recall(SOUND) == Some("off"),
            resized: None,
        }
    }

    pub(super) fn is_muted(&self) -> bool {
        self.is_muted
    }

    /// A `scale` is obeyed. Any other size is cut to fit the desktop, and kept large enough to see.
    pub(super) fn first_size(&self, scale: Option<usize>, desktop: Option<Size>) -> Size {
        let scaled = |scale| (Frame::WIDTH * scale, Frame::HEIGHT * scale);
        if let Some(scale) = scale {
            return scaled(scale);
        }
        // On a dense display the usual scale is tiny, so it takes up to two thirds of the height.
        let ample = desktop.map_or(0, |(_, height)| height * 2 / 3 / Frame::HEIGHT);
        let wanted = self.size.unwrap_or(scaled(ample.max(USUAL_SCALE)));
        let room = desktop.unwrap_or(scaled(12));
        let width = wanted.0.min(room.0.saturating_sub(DECORATION.0));
        let height = wanted.1.min(room.1.saturating_sub(DECORATION.1));
        (width.max(Frame::WIDTH), height.max(Frame::HEIGHT))
    }

    pub(super) fn set_muted(&mut self, is_muted: bool) -> Option<Request> {
        let was_muted = std::mem::replace(&mut self.is_muted, is_muted);
        (is_muted != was_muted).then(|| remember(SOUND, if is_muted { "off" } else { "on" }))
    }

    pub(super) fn note_opening(&mut self, size: Size) {
        self.size = Some(size);
    }

    pub(super) fn note_resize(&mut self) {
        self.resized = Some(Instant::now());
    }

    /// Whether a new size has settled. It says so once.
    pub(super) fn take_resize(&mut self, is_closing: bool) -> bool {
        let is_settled = |when: &mut Instant| is_closing || when.elapsed() >= SETTLING;
        self.resized.take_if(is_settled).is_some()
    }

    /// A minimised window is 1x1 on Windows, which is nobody's choice.
    pub(super) fn set_size(&mut self, size: Size) -> Option<Request> {
        let (width, height) = size;
        (width.min(height) > 1 && self.size.replace(size) != Some(size))
            .then(|| remember(SIZE, &format!("{width}x{height}")))
    }
}

pub(super) fn remember(key: &str, value: &str) -> Request {
    let (key, value) = (key.to_owned(), Some(value.to_owned()));
    Request::Remember { key, value }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::Program;
    use crate::screen::Screen;

    struct Blank;

    impl Program for Blank {
        fn draw(&self, _: &mut Screen) {}
    }

    #[test]
    fn the_first_size_is_the_scale_or_else_what_is_remembered_and_fits() {
        for (remembered, scale, expected) in [
            ("", None, (960, 672)),
            ("800x600", None, (800, 600)),
            ("800x600", Some(4), (1280, 960)),
            ("5000x1", None, (1264, 240)),
            ("-3x99999999", None, (960, 672)),
        ] {
            let mut machine = Machine::new(Blank);
            machine.set_remembered(SIZE, remembered);
            let size = Preferences::of(&machine).first_size(scale, Some((1280, 720)));
            assert_eq!(size, expected, "{remembered}");
        }
    }

    #[test]
    fn a_minimised_size_is_not_remembered() {
        let mut preferences = Preferences::of(&Machine::new(Blank));
        assert!(preferences.set_size((800, 600)).is_some());
        assert!(preferences.set_size((1, 1)).is_none());
    }

    #[test]
    fn the_first_window_grows_on_a_dense_display() {
        let preferences = Preferences::of(&Machine::new(Blank));
        let sizes = [None, Some((1920, 1040)), Some((3840, 2080))];
        let sizes = sizes.map(|desktop| preferences.first_size(None, desktop));
        assert_eq!(sizes, [(960, 720), (960, 720), (1600, 1200)]);
    }
}
