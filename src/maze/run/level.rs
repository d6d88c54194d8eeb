//! One maze of a run, and how hard it is.
//!
//! Every level can be won: the clock allows for several times the shortest way, and each cat sleeps
//! until it can no longer cut off a mouse that takes it.

use super::walker::{STRAIGHT, Walker};
use super::{Cat, MOUSE_PACE, SECOND};
use crate::maze::{Generator, Heading, Maze, Pos, Recipe, WALL};
use crate::rng::Rng;

/// Enough for a way round most cats, and too few to spoil the dead ends.
const LOOPS_PERCENT: u8 = 14;
/// The levels at which another cat comes.
const CAT_LEVELS: [u32; 3] = [3, 6, 9];
/// How long a mouse on the shortest way may dawdle, and still meet no cat.
const HEAD_START: u32 = 4 * SECOND;

pub(crate) struct Level {
    /// From 1.
    pub(crate) number: u32,
    pub(crate) maze: Maze,
    /// How far the lantern shines, in sixteenths of a cell.
    pub(crate) reach: i32,
    pub(crate) ticks: u32,
    pub(super) cats: Vec<Cat>,
    pub(super) crumbs: Vec<Pos>,
}

impl Level {
    pub(super) fn new(number: u32, rng: &mut Rng) -> Self {
        let side = |first: u32, growth: u32| (first + growth * number).min(Maze::LONGEST_SIDE - 1);
        let (width, height) = (side(7, 4), side(5, 2));
        let recipe = Recipe::new(Generator::Backtracker, width, height).loops(LOOPS_PERCENT);
        let mut maze = recipe.generate(rng.seed()).expect("the size is legal");
        let is_room = |pos: &Pos| pos.column % 2 == 1 && pos.row % 2 == 1;
        let rooms: Vec<Pos> = maze.positions().filter(is_room).collect();

        let door = Pos::new([1, width][rng.below(2)], [1, height][rng.below(2)]);
        let from_door = Distances::new(&maze, door);
        let farthest = rooms.iter().map(|&room| from_door.to(room)).max();
        let is_far = |room: &Pos| 4 * from_door.to(*room) >= 3 * farthest.unwrap_or(0);
        let far_rooms: Vec<Pos> = rooms.iter().copied().filter(is_far).collect();
        let cheese = far_rooms[rng.below(far_rooms.len())];
        maze.place_ends(door, vec![cheese]);

        let way = Distances::new(&maze, cheese).way_from(door);
        let mut aside: Vec<Pos> = rooms.into_iter().filter(|it| !way.contains(it)).collect();
        let mut any_aside =
            || (!aside.is_empty()).then(|| aside.swap_remove(rng.below(aside.len())));
        let cats = CAT_LEVELS.iter().filter(|&&from| number >= from).count();
        // The first cat follows the mouse in, and the others lie in wait.
        let lairs = std::iter::once(door).chain(std::iter::from_fn(&mut any_aside));
        let cat_pace = 18_u32.saturating_sub(number).max(MOUSE_PACE + 2);
        let cats = lairs
            .take(cats)
            .map(|lair| cat(&maze, lair, cat_pace, &way));
        let cats = cats.collect();
        let crumbs = std::iter::from_fn(any_aside).take(1 + number as usize);

        let tenths_of_the_way = 52_u32.saturating_sub(2 * number).max(25);
        Self {
            number,
            reach: 80_u32.saturating_sub(4 * number).max(48) as i32,
            ticks: 12 * SECOND + way.len() as u32 * MOUSE_PACE * tenths_of_the_way / 10,
            cats,
            crumbs: crumbs.collect(),
            maze,
        }
    }

    pub(crate) fn cheese(&self) -> Pos {
        self.maze.goals[0]
    }

    /// Whether it has a cat more than the level before.
    pub(crate) fn has_new_cat(&self) -> bool {
        CAT_LEVELS.contains(&self.number)
    }
}

fn cat(maze: &Maze, lair: Pos, pace: u32, way: &[Pos]) -> Cat {
    let from_lair = Distances::new(maze, lair);
    let lead = |(&cell, moves): (&Pos, u32)| {
        (moves * MOUSE_PACE).saturating_sub(from_lair.to(cell) * pace)
    };
    Cat {
        walker: Walker::new(lair, pace),
        nap: HEAD_START + way.iter().zip(0_u32..).map(lead).max().unwrap_or(0),
    }
}

/// The fewest moves from one cell to every other.
pub(super) struct Distances {
    moves: Vec<u32>,
    stride: usize,
}

impl Distances {
    pub(super) fn new(maze: &Maze, source: Pos) -> Self {
        let (stride, mut moves) = (maze.stride(), vec![u32::MAX; maze.cells.len()]);
        let mut queue = std::collections::VecDeque::from([maze.index(source)]);
        moves[maze.index(source)] = 0;
        while let Some(at) = queue.pop_front() {
            for next in [at - stride, at + 1, at + stride, at - 1] {
                if maze.cells[next] != WALL && moves[next] == u32::MAX {
                    moves[next] = moves[at] + 1;
                    queue.push_back(next);
                }
            }
        }
        Self { moves, stride }
    }

    fn to(&self, pos: Pos) -> u32 {
        self.moves[pos.index(self.stride)]
    }

    /// A heading that leads nearer to the source.
    pub(super) fn nearer(&self, from: Pos) -> Option<Heading> {
        let is_nearer = |&heading: &Heading| self.to(from.step(heading)) < self.to(from);
        STRAIGHT.into_iter().find(is_nearer)
    }

    /// A shortest way to the source, both ends included.
    fn way_from(&self, from: Pos) -> Vec<Pos> {
        std::iter::successors(Some(from), |&at| Some(at.step(self.nearer(at)?))).collect()
    }
}
