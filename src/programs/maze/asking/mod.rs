//! Asking how a file is to be read: which are its walls, where is the start, and where the cheese.

mod ends;
mod plate;
mod tracing;
mod walls;

use std::rc::Rc;

use self::ends::{Clicked, Ends};
use self::plate::Plate;
use self::tracing::Tracing;
use self::walls::Walls;
use crate::input::Event;
use crate::machine::Context;
use crate::maze::{Board, Doubt, Maze, MazeFile, ReadOptions, Unread};
use crate::screen::{Area, Screen};
use crate::shell::{self, Flow, Origin, Text};
use crate::{Error, Result};

/// All of the screen between the title and the status line.
const ROOM: Area = Area::new(0, 1, 32, 20);

/// A file, kept so that it can be read again in another way.
#[derive(Clone)]
pub(super) struct Source {
    pub(super) origin: Origin,
    pub(super) bytes: Rc<Vec<u8>>,
}

pub(super) struct Asking {
    pub(super) source: Source,
    /// Each reading of the walls.
    boards: Vec<Board>,
    /// The file, if it is a picture.
    plate: Option<Plate>,
    walls: Walls,
    stage: Stage,
}

enum Stage {
    Walls,
    Ends(Box<Ends>),
    Tracing(Box<Tracing>),
}

impl Asking {
    pub(super) fn about(source: Source, doubt: Doubt) -> Result<Self> {
        let is_picture = MazeFile::is_picture(&source.bytes);
        let plate = is_picture.then(|| Plate::new(&source.bytes)).transpose()?;
        let text = if is_picture { &[][..] } else { &source.bytes };
        let mut asking = Self {
            walls: Walls::new(text, doubt.cause.line()),
            source,
            boards: doubt.boards,
            plate,
            stage: Stage::Walls,
        };
        if asking.boards.len() == 1 {
            asking.ask_for_ends();
        }
        Ok(asking)
    }

    /// Asks everything, however clear the file is.
    pub(super) fn anew(source: Source) -> Result<Self> {
        let mut options = ReadOptions::default();
        options.is_asking = true;
        match MazeFile::read(&source.bytes[..], options) {
            Err(Unread::Doubt(doubt)) => Self::about(source, doubt),
            Err(Unread::Refused(error)) => Err(error),
            Ok(_) => Err(Error::new("there is nothing to ask about it")),
        }
    }

    /// Shows a picture that has no grid, and its path.
    pub(super) fn tracing(source: Source, file: MazeFile) -> Result<Self> {
        let mut asking = Self::anew(source)?;
        if let Some(plate) = &asking.plate {
            asking.stage = Stage::Tracing(Box::new(Tracing::new(file, plate)?));
        }
        Ok(asking)
    }

    fn board(&self) -> &Board {
        &self.boards[self.walls.selected]
    }

    fn ask_for_ends(&mut self) {
        self.stage = Stage::Ends(Box::new(Ends::new(self.board())));
    }

    /// It is done with the maze as the player has read it.
    pub(super) fn event(&mut self, event: Event, cx: &mut Context) -> Flow<Maze> {
        match &mut self.stage {
            Stage::Walls => match self.walls.event(event, self.boards.len(), cx) {
                Flow::Stay => {}
                Flow::Back => return Flow::Back,
                Flow::Done(()) => self.ask_for_ends(),
            },
            Stage::Ends(ends) => match ends.event(event, self.plate.as_ref(), cx) {
                Flow::Stay => {}
                Flow::Back if self.boards.len() == 1 => return Flow::Back,
                Flow::Back => self.stage = Stage::Walls,
                Flow::Done(Clicked::Cells(maze)) => return Flow::Done(maze),
                Flow::Done(Clicked::Pixels([start, goal])) => {
                    let mut options = self.board().options.start(Some(start)).goal(Some(goal));
                    (options.is_asking, options.is_in_pixels) = (false, true);
                    return self.read_picture(options);
                }
            },
            Stage::Tracing(tracing) => match tracing.event(event, cx) {
                Flow::Stay => {}
                Flow::Back => return Flow::Back,
                Flow::Done(Some(maze)) => return Flow::Done(maze),
                Flow::Done(None) => self.stage = Stage::Walls,
            },
        }
        Flow::Stay
    }

    fn read_picture(&mut self, options: ReadOptions) -> Flow<Maze> {
        let read = MazeFile::read(&self.source.bytes[..], options).ok();
        let tracing = match read.zip(self.plate.as_ref()) {
            Some((file, plate)) if plate.is_by_pixels(&file.maze) => Tracing::new(file, plate).ok(),
            Some((file, _)) => return Flow::Done(file.maze),
            None => None,
        };
        self.stage = match tracing {
            Some(tracing) => Stage::Tracing(Box::new(tracing)),
            None => Stage::Ends(Box::new(Ends::new(self.board()).saying(Text("ask.no-way")))),
        };
        Flow::Stay
    }

    pub(super) fn tick(&mut self, cx: &Context) {
        match &mut self.stage {
            Stage::Walls => self.walls.tick(cx),
            Stage::Ends(ends) => ends.tick(cx),
            Stage::Tracing(tracing) => tracing.tick(),
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        matches!(&self.stage, Stage::Tracing(tracing) if tracing.is_busy())
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        shell::page(screen, self.source.origin.name().to_owned());
        if let (Some(plate), Stage::Ends(_) | Stage::Tracing(_)) = (&self.plate, &self.stage) {
            plate.draw(screen);
        }
        match &self.stage {
            Stage::Walls => self.walls.draw(screen, &self.boards, self.plate.as_ref()),
            Stage::Ends(ends) => ends.draw(screen),
            Stage::Tracing(tracing) => tracing.draw(screen),
        }
    }
}
