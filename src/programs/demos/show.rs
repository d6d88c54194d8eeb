//! A demo as it runs: its acts in turn, round and round.

use super::acts::{Act, Playlist};
use crate::input::Event;
use crate::machine::{Context, Machine, Program};
use crate::rng::Rng;
use crate::screen::Screen;
use crate::script::{Cue, Playhead, Script};
use crate::ui::{Binding, Keymap, Text};

const KEYS: Keymap<()> = Keymap(&[
    Binding::about(Text("demo.running.about"), &[]),
    Binding::any(Text("demo.leave"), ()),
]);

pub(super) struct Show {
    playlist: Playlist,
    act: usize,
    rng: Rng,
    run: ScriptedRun,
}

struct ScriptedRun {
    machine: Machine,
    script: Script,
    playhead: Playhead,
    /// Which of the script's lines of steps is playing, and the tick at which it began.
    scene: (usize, u64),
}

impl ScriptedRun {
    fn new(act: &Act, seed: u64) -> Self {
        Self {
            machine: Machine::new((act.program)(seed)),
            script: act.rom.text.parse().expect("the demos' scripts are tested"),
            playhead: Playhead::default(),
            scene: (0, 0),
        }
    }

    /// Says whether the script had another tick to play.
    fn tick(&mut self) -> bool {
        let Ok(Cue::Tick(event)) = self.playhead.cue(&self.script, &mut self.machine) else {
            return false;
        };
        self.machine.tick(event.as_slice());
        let scene = self.playhead.lines_played(&self.script);
        if scene != self.scene.0 {
            self.scene = (scene, self.machine.ticks());
        }
        true
    }
}

impl Show {
    pub(super) fn new(playlist: Playlist, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let run = ScriptedRun::new(&playlist.acts[0], rng.seed());
        Self {
            playlist,
            act: 0,
            rng,
            run,
        }
    }
}

impl Program for Show {
    fn event(&mut self, event: Event, cx: &mut Context) {
        if KEYS.action(event, cx).is_some() {
            cx.close();
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        loop {
            self.run.machine.set_language(cx.language());
            if self.run.tick() {
                return cx.sound(self.run.machine.note());
            }
            self.act = (self.act + 1) % self.playlist.acts.len();
            self.run = ScriptedRun::new(&self.playlist.acts[self.act], self.rng.seed());
        }
    }

    fn is_busy(&self) -> bool {
        true
    }

    fn draw(&self, screen: &mut Screen) {
        let language = screen.language();
        screen.set_names_keys(false);
        self.run.machine.draw(screen);
        // An act may have put a whole picture in the screen's place.
        screen.set_language(language);
        KEYS.draw_over(screen);
        if self.playlist.has_captions {
            let (scene, start) = self.run.scene;
            let captions = &self.playlist.acts[self.act].captions[scene];
            captions.draw(self.run.machine.ticks() - start, screen);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::acts::{LISTINGS, TOUR};
    use super::*;

    /// A show passes over a failed step, so that it never stops in public.
    #[test]
    fn every_script_runs_to_its_end() {
        let acts = TOUR.acts.iter().chain(LISTINGS.acts);
        for (act, seed) in acts.flat_map(|act| [(act, 0), (act, 1)]) {
            let mut run = ScriptedRun::new(act, seed);
            run.script.run(&mut run.machine, |_| Ok(())).unwrap();
            let ticks = run.machine.ticks();
            assert!((100..6000).contains(&ticks), "{}: {ticks}", act.rom.name);
        }
    }

    #[test]
    fn each_line_of_the_tours_scripts_has_its_captions() {
        for act in TOUR.acts {
            let mut run = ScriptedRun::new(act, 0);
            while run.tick() {}
            assert_eq!(run.scene.0 + 1, act.captions.len(), "{}", act.rom.name);
        }
    }
}
