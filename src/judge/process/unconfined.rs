//! On this system, programs are watched but cannot be confined.

pub(crate) fn obstacle() -> Option<&'static str> {
    Some("that takes Linux, on x86-64 or 64-bit Arm")
}

#[cfg(unix)]
pub(super) fn enter(
    _: &super::launch::Confinement,
    _: super::launch::Limits,
) -> std::io::Result<()> {
    Err(std::io::ErrorKind::Unsupported.into())
}
