//! The system's default sound device, through miniaudio.
#![allow(unsafe_code, reason = "its safe wrapper does not compile for MinGW")]

use std::ffi::c_void;
use std::marker::PhantomData;
use std::{ptr, slice};

use maudio_sys::ffi as ma;

use super::player::Player;
use crate::sound::SAMPLE_RATE;

/// Not all that it knows: JACK complains aloud, and the null device would pass for a real one.
const SYSTEMS: [ma::ma_backend; 4] = [
    ma::ma_backend_ma_backend_wasapi,
    ma::ma_backend_ma_backend_coreaudio,
    ma::ma_backend_ma_backend_pulseaudio,
    ma::ma_backend_ma_backend_alsa,
];

/// It has the player to itself until it is dropped.
pub(super) struct Device<'a> {
    /// From a box, since miniaudio's threads hold its address.
    raw: *mut ma::ma_device,
    player: PhantomData<&'a mut Player>,
}

impl<'a> Device<'a> {
    pub(super) fn start(player: &'a mut Player) -> Option<Self> {
        let mut room = Box::<ma::ma_device>::new_uninit();
        // SAFETY: the device is used only once it is set up, and the player outlives it.
        unsafe {
            let mut wanted = ma::ma_device_config_init(ma::ma_device_type_ma_device_type_playback);
            wanted.playback.format = ma::ma_format_ma_format_s16;
            wanted.playback.channels = 1;
            wanted.sampleRate = SAMPLE_RATE;
            wanted.dataCallback = Some(fill);
            wanted.pUserData = ptr::from_mut(player).cast();
            let (systems, count, raw) = (SYSTEMS.as_ptr(), SYSTEMS.len() as u32, room.as_mut_ptr());
            let result = ma::ma_device_init_ex(systems, count, ptr::null(), &wanted, raw);
            let device = (result == ma::ma_result_MA_SUCCESS).then(|| Self {
                raw: Box::into_raw(room).cast(),
                player: PhantomData,
            })?;
            (ma::ma_device_start(device.raw) == ma::ma_result_MA_SUCCESS).then_some(device)
        }
    }
}

impl Drop for Device<'_> {
    fn drop(&mut self) {
        // SAFETY: `ma_device_uninit` ends the threads that use the box.
        unsafe {
            // Unless it is stopped first, that waits for ever on a sound server that has gone.
            ma::ma_device_stop(self.raw);
            ma::ma_device_uninit(self.raw);
            drop(Box::from_raw(self.raw));
        }
    }
}

unsafe extern "C" fn fill(
    device: *mut ma::ma_device,
    out: *mut c_void,
    _: *const c_void,
    count: u32,
) {
    // SAFETY: `start` lent the player to this thread, and asked for one channel of 16 bits.
    unsafe {
        let player = &mut *(*device).pUserData.cast::<Player>();
        player.fill(slice::from_raw_parts_mut(out.cast(), count as usize));
    }
}

/// ALSA writes a page to standard error when it finds no card. This stops it on this thread, for as
/// long as the library is kept.
#[cfg(target_os = "linux")]
pub(super) fn hush_alsa() -> Option<libloading::Library> {
    use std::ffi::{c_char, c_int};

    type Text = *const c_char;
    /// The last argument is a `va_list`, which x86-64 and 64-bit Arm both pass as a pointer.
    type Handler = extern "C" fn(Text, c_int, Text, c_int, Text, *mut c_void);
    extern "C" fn ignore(_: Text, _: c_int, _: Text, _: c_int, _: Text, _: *mut c_void) {}

    // SAFETY: this is the call's signature in `alsa/error.h`.
    unsafe {
        let alsa = libloading::Library::new("libasound.so.2").ok()?;
        let set = alsa.get::<extern "C" fn(Handler) -> Option<Handler>>(b"snd_lib_error_set_local");
        set.ok()?(ignore);
        Some(alsa)
    }
}
