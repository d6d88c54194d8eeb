//! The window queues each tick's samples, and the sound device's thread takes them at its own rate.
//!
//! miniaudio finds the system's sound library as the program runs, and follows the default device.
//! A thread of ours looks for another whenever there is none, or it has stopped asking for sound.

mod device;
mod player;

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::time::Duration;

use self::device::Device;
use self::player::{Player, Pulse, Tick};
use crate::words::Text;

/// A device that has asked for nothing in this time is gone. A Bluetooth one is slow to wake.
const PATIENCE: Duration = Duration::from_secs(3);

pub(in crate::host) struct Speaker {
    ticks: SyncSender<Tick>,
    pulse: Arc<Pulse>,
    /// The thread ends when this is dropped.
    _open: Sender<()>,
}

impl Speaker {
    /// With no device, the game plays on in silence until there is one.
    pub(in crate::host) fn open() -> Self {
        let ((ticks, player), (_open, closing)) = (Player::new(), mpsc::channel());
        let pulse = player.pulse.clone();
        _ = std::thread::Builder::new().spawn(move || keep_a_device(player, &closing));
        Self {
            ticks,
            pulse,
            _open,
        }
    }

    /// A tick that no device has room for is dropped.
    pub(in crate::host) fn play(&self, mut samples: impl Iterator<Item = i16>) {
        _ = self
            .ticks
            .try_send(std::array::from_fn(|_| samples.next().unwrap_or(0)));
    }

    /// What to say when the sound has been turned off or on.
    pub(in crate::host) fn news(&self, is_muted: bool) -> Text {
        match (is_muted, self.pulse.is_alive.load(Relaxed)) {
            (true, _) => Text("window.sound-off"),
            (false, true) => Text("window.sound-on"),
            (false, false) => Text("window.no-device"),
        }
    }
}

fn keep_a_device(mut player: Player, closing: &Receiver<()>) {
    #[cfg(target_os = "linux")]
    let _alsa = device::hush_alsa();
    let pulse = player.pulse.clone();
    loop {
        player.drop_stale_sound();
        let _device = Device::start(&mut player);
        loop {
            if closing.recv_timeout(PATIENCE) != Err(RecvTimeoutError::Timeout) {
                return;
            } else if !pulse.has_asked.swap(false, Relaxed) {
                break pulse.is_alive.store(false, Relaxed);
            }
        }
    }
}
