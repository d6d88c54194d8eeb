//! An unsaved maze in the computer's memory, where it outlives a closed window or a killed process.
//!
//! Each has a key of its own, so that two running copies leave each other's alone. The value is a
//! line each for the format's version, the title and the file, and then the maze as it is saved.

use crate::machine::Context;
use crate::maze::{EditedMaze, Maze};
use crate::rng::Rng;

const KEY: &str = "unsaved-maze.";
const VERSION: &str = "1";
/// The memory is one text file, which is written whole and read at every start.
const MOST_BLOCKS: u64 = 1 << 20;
/// Writing out a large maze is followed by a rest, so that drawing in it stays smooth.
const BLOCKS_A_TICK: u64 = 10_000;

pub(super) struct Draft {
    pub(super) key: String,
    pub(super) title: String,
    pub(super) file: Option<String>,
    pub(super) maze: Maze,
}

impl Draft {
    /// The first whose key comes after this one. Those that cannot be read are left alone.
    pub(super) fn after(key: &str, cx: &Context) -> Option<Self> {
        let all = cx
            .recall_all(KEY)
            .map(|(id, value)| (format!("{KEY}{id}"), value));
        let mut later = all.filter(|(own, _)| own.as_str() > key);
        later.find_map(|(key, value)| Self::read(key, value))
    }

    fn read(key: String, value: &str) -> Option<Self> {
        let [VERSION, title, file, maze] = value.splitn(4, '\n').collect::<Vec<&str>>()[..] else {
            return None;
        };
        Some(Self {
            key,
            title: title.to_owned(),
            file: (!file.is_empty()).then(|| file.to_owned()),
            maze: maze.parse().ok()?,
        })
    }
}

fn blocks(maze: &Maze) -> u64 {
    let (columns, rows) = maze.size_in_blocks();
    u64::from(columns) * u64::from(rows)
}

pub(super) fn has_room_for(maze: &Maze) -> bool {
    blocks(maze) <= MOST_BLOCKS
}

/// Keeps one workshop's draft up to date.
#[derive(Default)]
pub(super) struct Keeper {
    seed: u64,
    ticks: u64,
    rests_until: u64,
    key: Option<String>,
    /// The revision that is remembered under the key; none if the key is another run's.
    kept: Option<u64>,
}

impl Keeper {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            seed,
            ..Self::default()
        }
    }

    /// Moves this draft to a key of its own at the next tick, since its author may still be running.
    pub(super) fn adopt(&mut self, key: String) {
        (self.key, self.kept) = (Some(key), None);
    }

    pub(super) fn tick(
        &mut self,
        edited: &EditedMaze,
        title: &str,
        file: Option<&str>,
        cx: &mut Context,
    ) {
        self.ticks += 1;
        if !edited.is_unsaved() {
            return self.forget(cx);
        }
        let maze = edited.maze();
        if self.kept == Some(edited.revision())
            || self.ticks < self.rests_until
            || !has_room_for(maze)
        {
            return;
        }
        let [title, file] = [title, file.unwrap_or("")].map(|line| line.replace('\n', " "));
        let value = format!("{VERSION}\n{title}\n{file}\n{maze}");
        let own = self.key.clone().filter(|_| self.kept.is_some());
        let key = own.unwrap_or_else(|| self.new_key(&value));
        cx.remember(&key, &value);
        if let Some(adopted) = self.key.replace(key).filter(|_| self.kept.is_none()) {
            cx.forget(&adopted);
        }
        self.kept = Some(edited.revision());
        self.rests_until = self.ticks + blocks(maze) / BLOCKS_A_TICK;
    }

    /// Runs differ in their seeds; given the same, in when they make their first change, and what.
    fn new_key(&self, value: &str) -> String {
        let stir = |sum: u64, byte: u8| sum.wrapping_mul(31).wrapping_add(byte.into());
        let adopted = self.key.as_deref().unwrap_or("");
        let start = Rng::new(self.seed).seed() ^ self.ticks;
        let sum = adopted.bytes().chain(value.bytes()).fold(start, stir);
        format!("{KEY}{sum:016x}")
    }

    pub(super) fn forget(&mut self, cx: &mut Context) {
        if let Some(key) = self.key.take() {
            cx.forget(&key);
        }
        (self.kept, self.rests_until) = (None, 0);
    }
}
