//! The beeper on a real loudspeaker, in a build that has one.

// The systems are those for which `Cargo.toml` asks for `maudio-sys`.
#[cfg_attr(
    all(
        feature = "audio",
        any(target_arch = "x86_64", target_arch = "aarch64"),
        any(
            windows,
            target_os = "macos",
            all(target_os = "linux", target_env = "gnu")
        )
    ),
    path = "live/mod.rs"
)]
mod output;

pub(super) use output::Speaker;
