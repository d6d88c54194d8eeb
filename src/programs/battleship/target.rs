//! A sea under fire: its referee, what the shooter knows of it, and the shot now landing.
//!
//! A shot takes effect at once. Its animation only decorates the result, so nothing waits for it.

use std::collections::VecDeque;

use crate::battleship::{
    CellState, Clues, Coord, Fleet, HeatMap, Opponent, Score, Sea, Verdict, odds,
};
use crate::machine::Context;
use crate::rng::Rng;
use crate::sound::effect;

/// As many shots as any screen lists.
const REMEMBERED_SHOTS: usize = 7;
/// A splash or an explosion has three frames.
pub(super) const FRAME_TICKS: u32 = 6;
pub(super) const BLAST_TICKS: u32 = 3 * FRAME_TICKS;
/// A ship burns, and then goes down.
pub(super) const SINKING_TICKS: u32 = 44;
/// Further from the shot than a screen is wide, a sinking ship is not animated.
const WRECK_REACH: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct Shot {
    pub(super) at: Coord,
    pub(super) verdict: Verdict,
}

/// The animation of the latest shot.
pub(super) struct Blast {
    pub(super) shot: Shot,
    pub(super) age: u32,
    /// The ship that it sank, if any.
    pub(super) wreck: Vec<Coord>,
}

pub(super) struct Target {
    pub(super) sea: Sea,
    /// Only the game's own fleet gives clues; a file's ships follow looser rules.
    pub(super) clues: Option<Clues>,
    pub(super) score: Score,
    /// Newest first.
    pub(super) shots: VecDeque<Shot>,
    pub(super) blast: Option<Blast>,
}

impl Target {
    pub(super) fn new(sea: Sea, score: Score) -> Self {
        Self {
            sea,
            clues: None,
            score,
            shots: VecDeque::new(),
            blast: None,
        }
    }

    pub(super) fn of_fleet(fleet: &Fleet) -> Self {
        Self {
            clues: Some(Clues::default()),
            ..Self::new(fleet.sea(), Score::default())
        }
    }

    pub(super) fn fire(&mut self, at: Coord, cx: &mut Context) -> Verdict {
        let verdict = self.land(at);
        let (sound, wreck) = match verdict {
            Verdict::Water => (effect::SPLASH, Vec::new()),
            Verdict::Hit => (effect::HIT, Vec::new()),
            Verdict::Sunk => (effect::SINKING, self.wreck_at(at)),
        };
        cx.play(sound);
        let shot = Shot { at, verdict };
        self.blast = Some(Blast {
            shot,
            age: 0,
            wreck,
        });
        verdict
    }

    /// Takes the computer's shot, and tells it the verdict.
    pub(super) fn take_shot_from(&mut self, computer: &mut Opponent, cx: &mut Context) {
        if let Some(shot) = computer.shot() {
            (computer.hear(self.fire(shot, cx))).expect("the referee of a legal fleet is believed");
        }
    }

    /// Fires with no sound and no animation.
    pub(super) fn land(&mut self, at: Coord) -> Verdict {
        let verdict = self.sea.fire(at);
        if let Some(clues) = self.clues.as_mut().filter(|clues| !clues.fired().has(at)) {
            clues.note(at, verdict);
        }
        self.score.add(verdict);
        self.shots.truncate(REMEMBERED_SHOTS - 1);
        self.shots.push_front(Shot { at, verdict });
        self.blast = None;
        verdict
    }

    fn wreck_at(&self, at: Coord) -> Vec<Coord> {
        let reach = |step| self.sea.ship_beyond(at, step).take(WRECK_REACH);
        let beyond = [(-1, 0), (1, 0), (0, -1), (0, 1)]
            .into_iter()
            .flat_map(reach);
        beyond.chain([at]).collect()
    }

    pub(super) fn tick(&mut self) {
        self.blast.take_if(|blast| {
            blast.age += 1;
            blast.age
                >= if blast.wreck.is_empty() {
                    BLAST_TICKS
                } else {
                    SINKING_TICKS
                }
        });
    }

    pub(super) fn is_busy(&self) -> bool {
        self.blast.is_some()
    }

    pub(super) fn is_beaten(&self) -> bool {
        self.sea.afloat() == 0
    }

    /// Whether this cell has not been fired at, but lies beside a wreck.
    pub(super) fn is_ruled_out(&self, at: Coord) -> bool {
        let is_known = |clues: &Clues| !clues.unknown().has(at);
        self.sea.state(at) == CellState::Water && self.clues.as_ref().is_some_and(is_known)
    }

    /// The hard opponent's odds. They have their own random numbers, so a hint changes no game.
    pub(super) fn odds(&self) -> Option<HeatMap> {
        let clues = self.clues.as_ref().filter(|_| !self.is_beaten())?;
        Some(odds(clues, &mut Rng::new(0)))
    }
}
