//! A window that is left running on the whole screen: the display stays awake, and the pointer is
//! seen only while someone moves it.

use std::time::{Duration, Instant};

use super::desktop::{Desktop, NativeWindow};
use super::mouse::Gesture;

const POINTER_LINGERS: Duration = Duration::from_secs(2);
const WAKING: Duration = Duration::from_secs(20);

#[derive(Default)]
pub(super) struct FullScreen {
    pointer: Option<(i32, i32)>,
    moved: Option<Instant>,
    is_pointer_hidden: bool,
    woken: Option<Instant>,
}

impl FullScreen {
    /// The pointer's first place is no move, and some systems report its place on every frame.
    pub(super) fn follow(&mut self, gesture: Gesture) {
        if let Gesture::Move(Some(to)) = gesture
            && self.pointer.replace(to).is_some_and(|from| from != to)
        {
            self.moved = Some(Instant::now());
        }
    }

    pub(super) fn tend(&mut self, window: &mut NativeWindow) {
        let is_still = self.moved.is_none_or(|it| it.elapsed() >= POINTER_LINGERS);
        if std::mem::replace(&mut self.is_pointer_hidden, is_still) != is_still {
            window.show_pointer(!is_still);
        }
        if self.woken.is_none_or(|it| it.elapsed() >= WAKING) {
            window.keep_awake();
            self.woken = Some(Instant::now());
        }
    }
}
