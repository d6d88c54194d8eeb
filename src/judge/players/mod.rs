//! People's own mice and shooters: programs that play a line at a time.

pub(crate) mod device;
pub(crate) mod mouse;
pub(crate) mod roster;
pub(crate) mod shooter;
mod speaker;
