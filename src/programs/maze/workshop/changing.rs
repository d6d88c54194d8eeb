//! How another maze comes to be in the workshop: from the collection, a generator, a file, or the
//! answer to a question.

use std::mem;

use super::{WORK, Workshop};
use crate::input::Event;
use crate::machine::Context;
use crate::maze::{EditedMaze, Generator, Maze, ReadOptions, Recipe};
use crate::programs::maze::asking::{Asking, Source};
use crate::programs::maze::playback::Pace;
use crate::programs::maze::work::{self, Opened};
use crate::shell::load::{Browser, File};
use crate::shell::{self, Flow, Origin};

#[derive(Clone, Copy)]
pub(super) enum Departure {
    Menu,
    Load,
    NextMaze,
    NewMaze(Generator, Recipe),
}

/// Why the player is being asked how to read a file.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Occasion {
    /// The workshop opened with it, so there is nothing to go back to.
    Opening,
    Loading,
    /// The answer is an edit of the maze that is open.
    Correcting,
}

impl Workshop {
    pub(super) fn ask_to(&mut self, departure: Departure, cx: &mut Context) {
        if let Some(departure) = self.document.leave(departure, &self.edited, cx) {
            self.depart(departure, cx);
        }
    }

    pub(super) fn depart(&mut self, departure: Departure, cx: &mut Context) {
        match departure {
            Departure::Menu => self.document.close(cx),
            Departure::Load => {
                let browser = Browser::new(Some(WORK.program), |_| WORK.program, WORK.preview, cx);
                self.browser = Some(Box::new(browser));
            }
            Departure::NextMaze => {
                let (origin, maze, is_own) = self.collection.take_next();
                self.change_to(origin, maze, is_own, cx);
            }
            Departure::NewMaze(generator, recipe) => {
                let maze = recipe.generate(self.rng.seed());
                let maze = maze.expect("the sizes on offer are legal");
                self.change_to(Origin::named(generator.name()), maze, false, cx);
            }
        }
    }

    fn change_to(&mut self, origin: Origin, maze: Maze, is_own: bool, cx: &mut Context) {
        let left = mem::replace(&mut self.edited, EditedMaze::new(maze));
        self.source = None;
        let was_own = mem::replace(&mut self.is_own, is_own) || self.document.origin().has_file();
        let saved = self.document.saved_version().filter(|_| was_own);
        if let Some(maze) = saved.and_then(|version| left.into_version(version)) {
            self.collection
                .set_aside(self.document.origin().clone(), maze);
        }
        self.document.replace(origin, &self.edited, cx);
        self.restart_at(Pace {
            speed: None,
            ..self.pace()
        });
    }

    pub(super) fn browse(&mut self, mut browser: Box<Browser>, event: Event, cx: &mut Context) {
        let open = |File { path, bytes }: &File| {
            work::read(&bytes[..], ReadOptions::default(), |it| {
                Origin::file(path.clone(), it)
            })
        };
        match browser.event(event, cx, open) {
            Flow::Stay => self.browser = Some(browser),
            Flow::Back => {}
            Flow::Done(Opened::Question(asking)) => self.asking = Some((asking, Occasion::Loading)),
            Flow::Done(Opened::Maze(origin, file, source)) => {
                self.change_to(origin, file.maze, true, cx);
                self.note_source(source);
            }
        }
    }

    /// The maze is now as this file was read.
    pub(in crate::programs::maze) fn note_source(&mut self, source: Option<Source>) {
        self.source = source.map(|source| (source, self.edited.version()));
    }

    /// Asks about the maze's file, or about the maze itself if it has been edited since.
    pub(super) fn correct(&mut self) {
        let source = match &self.source {
            Some((source, version)) if *version == self.edited.version() => Ok(source.clone()),
            _ => self.edited.maze().to_file().map(|bytes| Source {
                origin: self.document.origin().clone(),
                bytes: bytes.into(),
            }),
        };
        match source.and_then(Asking::anew) {
            Ok(asking) => self.asking = Some((Box::new(asking), Occasion::Correcting)),
            Err(error) => self.news = Some(shell::why(&error)),
        }
    }

    pub(super) fn answer(
        &mut self,
        (mut asking, occasion): (Box<Asking>, Occasion),
        event: Event,
        cx: &mut Context,
    ) {
        match asking.event(event, cx) {
            Flow::Stay => self.asking = Some((asking, occasion)),
            Flow::Back if occasion == Occasion::Opening => self.document.close(cx),
            Flow::Back => {}
            Flow::Done(maze) => {
                if occasion == Occasion::Correcting {
                    self.edited.replace(maze);
                    self.restart();
                } else {
                    self.change_to(asking.source.origin.clone(), maze, true, cx);
                }
                self.note_source(Some(asking.source));
            }
        }
    }
}
