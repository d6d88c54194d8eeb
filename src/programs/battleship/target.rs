//! A sea under fire: its referee, what the shooter knows of it, and the shot now landing.
//!
//! A shot takes effect at once. Its animation only decorates the result, so nothing waits for it.

use std::collections::VecDeque;

use super::kept::Front;
use super::waters::Waters;
use crate::battleship::{
    Clues, Coord, Fleet, HeatMap, HouseSea, Opponent, Score, Sea, Verdict, odds,
};
use crate::machine::Context;
use crate::rng::Rng;
use crate::sound::effect;

/// As many shots as any screen lists.
const REMEMBERED_SHOTS: usize = 7;
/// A splash or an explosion has three frames.
pub(super) const FRAME_TICKS: u32 = 6;
const BLAST_TICKS: u32 = 3 * FRAME_TICKS;
/// A ship burns, and then cools to a wreck.
const SINKING_TICKS: u32 = 44;
const BURNING_TICKS: u32 = 28;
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

impl Blast {
    /// Which of its three pictures the splash or the explosion shows, while it lasts.
    pub(super) fn frame(&self) -> Option<usize> {
        (self.age < BLAST_TICKS).then_some((self.age / FRAME_TICKS) as usize)
    }

    /// How far the wreck has cooled, in eighths, once it has stopped burning.
    pub(super) fn eighths_cooled(&self) -> Option<usize> {
        let age = self.age.checked_sub(BURNING_TICKS)?;
        Some((age * 8 / (SINKING_TICKS - BURNING_TICKS)) as usize)
    }

    fn ticks(&self) -> u32 {
        if self.wreck.is_empty() {
            BLAST_TICKS
        } else {
            SINKING_TICKS
        }
    }
}

pub(super) struct Target {
    pub(super) sea: Waters,
    /// Only the game's own fleet gives clues; a file's ships follow looser rules.
    pub(super) clues: Option<Clues>,
    pub(super) score: Score,
    /// Newest first.
    pub(super) shots: VecDeque<Shot>,
    pub(super) blast: Option<Blast>,
    /// Every shot at the game's own fleet, oldest first.
    calls: Vec<Coord>,
}

impl Target {
    pub(super) fn of_file(sea: Sea, score: Score) -> Self {
        Self {
            score,
            ..Self::new(Waters::File(sea), None)
        }
    }

    pub(super) fn of_fleet(fleet: &Fleet) -> Self {
        let clues = Clues::new(fleet.rules());
        Self::new(Waters::Game(HouseSea::new(fleet.clone())), Some(clues))
    }

    pub(super) fn of_front(front: &Front) -> Self {
        let mut target = Self::of_fleet(&front.fleet);
        front.shots.iter().for_each(|&at| _ = target.land(at));
        target
    }

    fn new(sea: Waters, clues: Option<Clues>) -> Self {
        Self {
            sea,
            clues,
            score: Score::default(),
            shots: VecDeque::new(),
            blast: None,
            calls: Vec::new(),
        }
    }

    fn game_sea(&self) -> Option<&HouseSea> {
        match &self.sea {
            Waters::Game(sea) => Some(sea),
            Waters::File(_) => None,
        }
    }

    /// What is kept of it. A file keeps itself.
    pub(super) fn front(&self) -> Option<Front> {
        let (fleet, shots) = (self.game_sea()?.fleet().clone(), self.calls.clone());
        Some(Front { fleet, shots })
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
    pub(super) fn take_shot_from(
        &mut self,
        computer: &mut Opponent,
        cx: &mut Context,
    ) -> Option<Verdict> {
        let shot = computer.shot()?;
        let verdict = self.fire(shot, cx);
        let heard = match self.game_sea()?.wreck(shot) {
            Some(ship) => computer.hear_sunk(ship),
            None => computer.hear(verdict),
        };
        heard.expect("the referee of a legal fleet is believed");
        Some(verdict)
    }

    /// Fires with no sound and no animation.
    pub(super) fn land(&mut self, at: Coord) -> Verdict {
        let verdict = self.sea.fire(at);
        if let (Waters::Game(sea), Some(clues)) = (&self.sea, &mut self.clues) {
            self.calls.push(at);
            match sea.ship_at(at) {
                _ if clues.fired().has(at) => {}
                Some(ship) if verdict == Verdict::Sunk => _ = clues.note_wreck(at, ship),
                _ => _ = clues.note(at, verdict),
            }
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
            blast.age >= blast.ticks()
        });
    }

    /// Whether anything is moving.
    pub(super) fn is_busy(&self) -> bool {
        self.blast.is_some()
    }

    /// What flames and smoke move by. It stands still between shots.
    pub(super) fn clock(&self) -> i32 {
        self.blast.as_ref().map_or(0, |blast| blast.age as i32)
    }

    pub(super) fn is_on_fire(&self) -> bool {
        self.clues.as_ref().is_some_and(Clues::has_open_hit)
    }

    pub(super) fn is_beaten(&self) -> bool {
        self.sea.afloat() == 0
    }

    /// Whether no ship can be in this cell.
    pub(super) fn is_ruled_out(&self, at: Coord) -> bool {
        self.clues
            .as_ref()
            .is_some_and(|clues| !clues.unknown().has(at))
    }

    /// The hard opponent's odds. They have their own random numbers, so a hint changes no game.
    pub(super) fn odds(&self) -> Option<HeatMap> {
        let clues = self.clues.as_ref().filter(|_| !self.is_beaten())?;
        Some(odds(clues, &mut Rng::new(0)))
    }
}
