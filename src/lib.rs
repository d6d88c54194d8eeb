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
//! | `window` | yes | `Window`, through `minifb` |
//! | `cli` | yes | the `xagua` command |
//! | `pictures` | yes | JPEG, GIF and BMP pictures; PNG needs no feature |
//! | `audio` | yes | live sound in the window, through miniaudio |

// In layers: a module never imports from a group below its own.
mod error;
mod language;
mod picture;
mod rng;
mod tape;
mod text;

pub mod basic;
pub mod battleship;
pub mod contest;
pub mod maze;

mod input;
mod screen;
mod sound;

mod format;
mod machine;
mod script;

mod host;
pub mod snapshot;
mod ui;

pub mod programs;

pub use error::{Error, ErrorKind, Reason, Result};
#[cfg(feature = "window")]
pub use host::Window;
pub use host::{Capture, Driver, Memory, write_file};
pub use input::{Button, DiskReply, Event, Input, Key, Pointer};
pub use language::Language;
pub use machine::{Answer, Context, FolderEntry, Machine, Program, Request, RequestId};
pub use rng::Rng;
pub use screen::{Area, Attr, Cell, Color, Font, Frame, Point, Screen, Sprite, Tile};
pub use script::Script;

/// Compiles the manual's examples along with the doc tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/snapshot-testing.md")]
struct Manual;

#[cfg(doctest)]
#[doc = include_str!("../docs/games.md")]
struct Games;

#[cfg(doctest)]
#[doc = include_str!("../docs/hosts.md")]
struct HostsManual;
