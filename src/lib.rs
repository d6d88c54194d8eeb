//! A tiny ZX Spectrum-style home computer, made to be tested without a window.
//!
//! A [`Program`] takes keys and draws on a true 6912-byte Spectrum [`Screen`]. A [`Machine`] runs
//! it, in a desktop window or from a key [`Script`], and [`snapshot`] compares the result with a
//! golden file. The same input always gives the same bytes.
//!
//! ```
//! use xagua::{Attr, Color, Context, Event, Key, Machine, Program, Screen};
//!
//! struct Counter(u32);
//!
//! impl Program for Counter {
//!     fn event(&mut self, event: Event, _cx: &mut Context) {
//!         if event == Event::Key(Key::Up) {
//!             self.0 += 1;
//!         }
//!     }
//!
//!     fn draw(&self, screen: &mut Screen) {
//!         let attr = Attr::new(Color::Yellow, Color::Blue);
//!         screen.print((1, 1), &format!("Count: {}", self.0), attr);
//!     }
//! }
//!
//! let mut machine = Machine::new(Counter(0));
//! machine.run(r#"up up expect "Count: 2""#)?;
//! assert_eq!(machine.screen().attr((1, 1)).ink(), Color::Yellow);
//! # Ok::<(), xagua::Error>(())
//! ```
//!
//! The computer's own [`programs`] are built on [`maze`], [`battleship`], [`basic`] and [`contest`], which
//! know nothing of the screen and can be used alone.
//!
//! # Features
//!
//! | Feature | Default | Adds |
//! |---|---|---|
//! | `programs` | yes | the built-in programs and their engines |
//! | `window` | yes | `Window`, through `minifb` |
//! | `cli` | yes | the `xagua` command |
//! | `pictures` | yes | JPEG, GIF, WebP and BMP pictures; PNG needs no feature |
//! | `audio` | yes | live sound in the window, through miniaudio |

#![cfg_attr(
    not(all(feature = "cli", feature = "window")),
    allow(
        dead_code,
        unused_imports,
        reason = "a build with every feature uses them"
    )
)]

// In layers: a module never imports from a group below its own.
mod error;
mod language;
#[cfg(feature = "programs")]
mod picture;
mod rng;
mod tape;
mod text;
#[cfg(any(feature = "programs", feature = "window"))]
mod words;

#[cfg(feature = "programs")]
pub mod basic;
#[cfg(feature = "programs")]
pub mod battleship;
#[cfg(feature = "programs")]
pub mod contest;
#[cfg(feature = "programs")]
pub mod maze;

mod input;
mod screen;
mod sound;

mod format;
mod machine;
mod script;

mod host;
pub mod snapshot;

#[cfg(feature = "programs")]
mod shell;

#[cfg(feature = "programs")]
pub mod programs;

#[cfg(feature = "cli")]
mod judge;

#[cfg(feature = "cli")]
mod cli;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::command;
pub use error::{Error, ErrorKind, Reason, Result};
#[cfg(feature = "window")]
pub use host::Window;
pub use host::{Capture, Driver, Memory, Television};
pub use input::{Button, DiskReply, Event, Input, Key, Pointer};
pub use language::Language;
pub use machine::{Answer, Context, FolderEntry, Machine, Program, Request, RequestId};
pub use rng::Rng;
pub use screen::{Area, Attr, Cell, Color, Font, Frame, Pad, Point, Screen, Sprite, Tile};
pub use script::Script;

/// Runs the manual's examples along with the doc tests.
#[cfg(all(doctest, feature = "programs"))]
#[doc = include_str!("../docs/battleship.md")]
#[doc = include_str!("../docs/games.md")]
#[doc = include_str!("../docs/hosts.md")]
#[doc = include_str!("../docs/maze-search.md")]
#[doc = include_str!("../docs/snapshot-testing.md")]
struct Manual;
