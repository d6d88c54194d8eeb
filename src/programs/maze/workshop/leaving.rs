//! Leaving a maze for another, and the questions that keep its changes from being lost.

use super::{Departure, Question, Workshop};
use crate::input::Event;
use crate::machine::Context;
use crate::maze::{EditedMaze, Maze, ReadOptions};
use crate::programs::load::{self, Browser, File, recent};
use crate::programs::maze::origin::Origin;
use crate::programs::maze::roms::{self, MAZES};
use crate::programs::maze::saving::{self, Destination, Saving};
use crate::programs::maze::thumbnail;
use crate::ui::unsaved::{self, Changes};
use crate::ui::{Flow, Text};

/// The catalogue's name for this program.
const NAME: &str = "maze";

impl Workshop {
    pub(super) fn ask_to(&mut self, departure: Departure, cx: &mut Context) {
        if self.edited.is_unsaved() {
            self.question = Some(Question::Leave(departure));
        } else {
            self.depart(departure, cx);
        }
    }

    fn depart(&mut self, departure: Departure, cx: &mut Context) {
        let (origin, maze) = match departure {
            Departure::Menu => {
                self.keeper.forget(cx);
                return cx.close();
            }
            // Nothing is dropped until a file has been opened.
            Departure::Load => {
                let browser = Browser::new(Some(NAME), |_| NAME, thumbnail::preview, cx);
                return self.question = Some(Question::Load(Box::new(browser)));
            }
            Departure::NextMaze => self.next_maze(),
            Departure::NewMaze(generator, recipe) => {
                let maze = recipe.generate(self.rng.seed());
                let maze = maze.expect("the sizes on offer are legal");
                (Origin::Generated(generator), maze)
            }
        };
        self.change_to(origin, EditedMaze::new(maze), cx);
    }

    pub(super) fn change_to(&mut self, origin: Origin, edited: EditedMaze, cx: &mut Context) {
        // A rule that the player chose carries over; one that came with the maze does not.
        if self.moves == self.edited.maze().rule() {
            self.moves = edited.maze().rule();
        }
        let left = std::mem::replace(&mut self.edited, edited);
        if let Some(own) = std::mem::replace(&mut self.origin, origin).set_aside() {
            self.own = Some((own, left.into_saved()));
        }
        self.keeper.forget(cx);
        self.news = None;
        self.destination.written = None;
        self.restart();
    }

    /// The maze becomes the player's own, under the file's name.
    fn saved_as(&mut self, path: String, cx: &mut Context) {
        self.edited.mark_saved();
        // A key script may go on waiting for the title that the maze had.
        let is_scripted = !load::has_folder(cx);
        self.origin = self.origin.saved_as(load::file_name(&path), is_scripted);
        self.news = Some(Text("maze.saved").with(saving::shortened(&path, &self.destination, cx)));
        recent::add(cx, NAME, &path);
        self.destination.written = Some(path);
    }

    /// The question is open again afterwards only if it stays.
    pub(super) fn answer(&mut self, mut question: Question, event: Event, cx: &mut Context) {
        let maze = self.edited.maze();
        let stays = match &mut question {
            &mut Question::Leave(departure) => {
                stays(unsaved::event(event, cx), |changes| match changes {
                    Changes::Drop => self.depart(departure, cx),
                    Changes::Save => {
                        let saving = Saving::again(&self.destination, self.edited.maze(), cx);
                        self.question = Some(Question::Save(saving, Some(departure)));
                    }
                })
            }
            Question::Save(saving, departure) => stays(
                saving.event(event, maze, &mut self.destination, cx),
                |path| {
                    self.saved_as(path, cx);
                    departure.iter().for_each(|&it| self.depart(it, cx));
                },
            ),
            Question::Load(browser) => stays(browser.event(event, cx, read), |(path, maze)| {
                let origin = Origin::own(load::file_name(&path));
                self.change_to(origin, EditedMaze::new(maze), cx);
                self.destination = Destination::beside(Some(path));
            }),
            Question::Offer(offer) => {
                stays(offer.event(event, cx), |()| self.recover(&offer.draft, cx))
            }
        };
        if stays {
            self.question = Some(question);
        }
    }

    /// The built-in mazes in turn, and after the last of them the player's own.
    fn next_maze(&mut self) -> (Origin, Maze) {
        let next = self.origin.next();
        let own = self.own.take_if(|_| next.is_none());
        let rom = next.unwrap_or(&MAZES[0]);
        own.unwrap_or_else(|| (Origin::BuiltIn(rom), roms::parsed(rom)))
    }
}

/// Passes on a question's result, if it has one, and says whether it stays open.
fn stays<T>(flow: Flow<T>, done: impl FnOnce(T)) -> bool {
    let stays = matches!(flow, Flow::Stay);
    if let Flow::Done(result) = flow {
        done(result);
    }
    stays
}

fn read(file: &File) -> crate::Result<(String, Maze)> {
    let maze = Maze::read(&file.bytes[..], ReadOptions::default())?;
    Ok((file.path.clone(), maze))
}
