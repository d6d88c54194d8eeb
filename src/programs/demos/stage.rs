//! One piece of a show, on a machine of its own that has no disk and remembers nothing.

use super::acts::{Act, Visitor};
use crate::input::{DiskReply, Event};
use crate::machine::{Context, Machine, Program, TICKS_PER_SECOND};
use crate::programs::basic;
use crate::screen::Screen;
use crate::script::{Cue, Playhead, Script};
use crate::shell::{Phrase, Text};

const SECOND: u64 = TICKS_PER_SECOND as u64;
/// How long a piece with no script lasts, unless it is told.
const USUAL_TICKS: u64 = 20 * SECOND;
/// After so long with no input, the visitor has left.
const PATIENCE: u64 = 60 * SECOND;
/// Long enough to read two rows from across a room.
const CAPTION_TICKS: u64 = 4 * SECOND;
/// How long the band covers the foot of a piece that is not ours.
const INVITATION_TICKS: u64 = 3 * SECOND;

pub(super) enum Turn {
    GoesOn,
    Over,
    /// With the cause.
    Failed(String),
}

pub(super) struct Stage {
    machine: Machine,
    player: Player,
    /// The tick at which its time is up. An act may instead end with its script.
    end: Option<u64>,
}

enum Player {
    Nobody,
    Script(Box<Playing>),
    /// With the ticks since their last input.
    Visitor(u64),
}

struct Playing {
    act: &'static Act,
    script: Script,
    playhead: Playhead,
    /// Which of the script's lines of steps is playing, and the tick at which it began.
    scene: (usize, u64),
}

impl Stage {
    pub(super) fn new(program: impl Program + 'static, ticks: Option<u64>) -> Self {
        Self {
            machine: Machine::new(program),
            player: Player::Nobody,
            end: ticks.or(Some(USUAL_TICKS)),
        }
    }

    pub(super) fn of_act(act: &'static Act, seed: u64, ticks: Option<u64>) -> Self {
        Self {
            machine: Machine::new((act.program)(seed)),
            player: Player::Script(Box::new(Playing {
                act,
                script: act.rom.text.parse().expect("the demos' scripts are tested"),
                playhead: Playhead::default(),
                scene: (0, 0),
            })),
            end: ticks,
        }
    }

    pub(super) fn has_visitor(&self) -> bool {
        matches!(self.player, Player::Visitor(_))
    }

    pub(super) fn is_playable(&self) -> bool {
        !matches!(self.visitor(), Visitor::Skips)
    }

    fn visitor(&self) -> Visitor {
        match &self.player {
            Player::Script(playing) => playing.act.visitor,
            Player::Nobody | Player::Visitor(_) => Visitor::TakesOver,
        }
    }

    /// The first key only hands the piece over, so that it can do no harm.
    pub(super) fn event(&mut self, event: Event, seed: u64, cx: &Context) {
        match self.visitor() {
            _ if self.has_visitor() => {
                self.machine.follow_controls(cx);
                self.machine.deliver(event);
            }
            Visitor::TakesOver => {}
            Visitor::Starts(start) => self.machine = Machine::new(start(seed)),
            Visitor::Skips => return self.end = Some(0),
        }
        self.player = Player::Visitor(0);
    }

    pub(super) fn tick(&mut self, cx: &mut Context) -> Turn {
        let machine = &mut self.machine;
        machine.set_language(cx.language());
        let is_time_up = self.end.is_some_and(|end| machine.ticks() >= end);
        match &mut self.player {
            _ if machine.is_halted() => return Turn::Over,
            Player::Visitor(PATIENCE..) => return Turn::Over,
            Player::Visitor(idle) => {
                machine.follow_controls(cx);
                *idle += 1;
            }
            _ if is_time_up => return Turn::Over,
            Player::Nobody => {}
            Player::Script(playing) => {
                match playing.playhead.cue(&playing.script, machine) {
                    Ok(Cue::Tick(event)) => event.into_iter().for_each(|it| machine.deliver(it)),
                    _ if self.end.is_none() => return Turn::Over,
                    _ => {}
                }
                let scene = playing.playhead.lines_played(&playing.script);
                if scene != playing.scene.0 {
                    playing.scene = (scene, machine.ticks());
                }
            }
        }
        machine.pass_tick();
        cx.sound(machine.note());

        let mut requests = machine.take_requests();
        requests.retain(|request| request.needs_answer());
        requests
            .iter()
            .for_each(|_| machine.answer(DiskReply::Denied.into()));
        let failure = || {
            basic::interpreter(machine)?
                .ending()
                .filter(|it| it.is_failure())
        };
        match self.player {
            Player::Nobody if !requests.is_empty() => {
                Turn::Failed("it asks for the disk, which a show does not allow".to_owned())
            }
            Player::Nobody => failure().map_or(Turn::GoesOn, |it| Turn::Failed(it.to_string())),
            _ => Turn::GoesOn,
        }
    }

    /// What an act has to say now. After each round of its captions, the band has a turn.
    pub(super) fn caption(&self) -> Option<Phrase> {
        let Player::Script(playing) = &self.player else {
            return None;
        };
        let (scene, start) = playing.scene;
        let texts: &[Text] = playing.act.captions.get(scene)?;
        let turn = (self.machine.ticks() - start) / CAPTION_TICKS % (texts.len() as u64 + 1);
        texts.get(turn as usize).map(|&text| text.into())
    }

    /// Whether the show's own band belongs over the foot of the screen.
    pub(super) fn wants_band(&self) -> bool {
        match self.player {
            Player::Nobody => self.machine.ticks() < INVITATION_TICKS,
            Player::Script(_) => true,
            Player::Visitor(_) => false,
        }
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        let (language, focus) = (screen.language(), screen.focus);
        if let Player::Script(_) = self.player {
            screen.set_names_keys(false);
            self.machine.draw(screen);
        } else {
            screen.clone_from(self.machine.screen());
        }
        // A piece may have put a whole picture in the screen's place.
        screen.set_language(language);
        screen.focus = focus;
    }
}

#[cfg(test)]
mod tests {
    use super::super::acts::ACTS;
    use super::*;

    /// A show ends an act at a failed step, so that it never stops in public.
    #[test]
    fn every_script_runs_to_its_end_and_has_captions_for_each_line() {
        for (act, seed) in ACTS.iter().flat_map(|act| [(act, 0), (act, 1)]) {
            let (name, script) = (act.rom.name, act.rom.text.parse::<Script>().unwrap());
            let mut machine = Machine::new((act.program)(seed));
            (script.run(&mut machine, |_| Ok(())))
                .unwrap_or_else(|error| panic!("{name}: {error}"));
            let ticks = machine.ticks();
            assert!((100..6000).contains(&ticks), "{name}: {ticks}");
            let lines = act
                .rom
                .text
                .lines()
                .filter(|it| !it.is_empty() && !it.starts_with('#'));
            assert_eq!(lines.count(), act.captions.len(), "{name}");
        }
    }
}
