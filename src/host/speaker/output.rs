//! The loudspeaker of a build without sound. With sound, `live/` takes this file's place.

use crate::words::Text;

pub(in crate::host) struct Speaker;

impl Speaker {
    pub(in crate::host) fn open() -> Self {
        Self
    }

    pub(in crate::host) fn play(&self, _: impl Iterator<Item = i16>) {}

    pub(in crate::host) fn news(&self, _is_muted: bool) -> Text {
        Text("window.no-sound")
    }
}
