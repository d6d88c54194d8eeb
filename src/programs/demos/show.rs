//! A demo as it runs: its acts in turn, round and round.

use super::acts::Act;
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
    acts: &'static [Act],
    act: usize,
    rng: Rng,
    run: ScriptedRun,
}

struct ScriptedRun {
    machine: Machine,
    script: Script,
    playhead: Playhead,
}

impl ScriptedRun {
    fn new(act: &Act, seed: u64) -> Self {
        Self {
            machine: Machine::new((act.program)(seed)),
            script: act.rom.text.parse().expect("the demos' scripts are tested"),
            playhead: Playhead::default(),
        }
    }
}

impl Show {
    pub(super) fn new(acts: &'static [Act], seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let run = ScriptedRun::new(&acts[0], rng.seed());
        Self {
            acts,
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
            let run = &mut self.run;
            run.machine.set_language(cx.language());
            if let Ok(Cue::Tick(event)) = run.playhead.cue(&run.script, &mut run.machine) {
                run.machine.tick(event.as_slice());
                return cx.sound(run.machine.note());
            }
            self.act = (self.act + 1) % self.acts.len();
            self.run = ScriptedRun::new(&self.acts[self.act], self.rng.seed());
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
    }
}

#[cfg(test)]
mod tests {
    use super::super::acts::{ACTS, LISTING_ACTS, RACE};
    use super::*;

    /// A show passes over a failed step, so that it never stops in public.
    #[test]
    fn every_script_runs_to_its_end() {
        for (act, seed) in ACTS
            .iter()
            .chain(LISTING_ACTS)
            .chain([&RACE])
            .flat_map(|act| [(act, 0), (act, 1)])
        {
            let mut run = ScriptedRun::new(act, seed);
            run.script.run(&mut run.machine, |_| Ok(())).unwrap();
            let ticks = run.machine.ticks();
            assert!((100..6000).contains(&ticks), "{}: {ticks}", act.rom.name);
        }
    }
}
