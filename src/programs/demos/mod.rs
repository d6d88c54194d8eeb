//! The demos. Each is one of the real programs, on a machine of its own, played by a key script.

mod colours;
mod specimen;

use self::colours::Colours;
use self::specimen::Specimen;
use super::loader::Loader;
use super::{Rom, battleship, title};
use crate::input::{Event, Key};
use crate::machine::{Context, Machine, Program};
use crate::rng::Rng;
use crate::screen::{Area, Cell, Screen};
use crate::script::{Cue, Playhead, Script};
use crate::ui::old::List;
use crate::ui::{self, Hint, hints, theme};
use crate::{Result, text};

/// The last is the tour, which has no program of its own.
pub(super) const DEMOS: &[Rom] = &[
    rom!(
        "demos",
        "loading",
        ".keys",
        "A title screen loads from tape"
    ),
    rom!("demos", "mouse", ".keys", "Mazes made and solved, for ever"),
    rom!("demos", "fleet", ".keys", "Two computer admirals fight"),
    rom!("demos", "colours", ".keys", "The palette, FLASH and clash"),
    rom!("demos", "font", ".keys", "The letters and the tiles"),
    Rom {
        name: "tour",
        about: "All of them in turn",
        text: "",
    },
];

/// The program that each demo's script plays, given a seed.
const PROGRAMS: [fn(u64) -> Box<dyn Program>; DEMOS.len() - 1] = [
    |_| Box::new(Loader::new(title::picture())),
    super::maze,
    battleship::admirals,
    |_| Box::new(Colours::default()),
    |_| Box::new(Specimen),
];

pub(super) fn named(name: &str, seed: u64) -> Result<Box<dyn Program>> {
    let numbers: Vec<usize> = (0..DEMOS.len()).collect();
    let demo = text::choose("demo", name, &numbers, |demo| DEMOS[demo].name)?;
    Ok(Box::new(Show::new(demo, seed)))
}

/// A demo that starts again, or gives way to the next, whenever its script ends.
struct Show {
    act: usize,
    touring: bool,
    rng: Rng,
    stage: Stage,
}

struct Stage {
    machine: Machine,
    script: Script,
    player: Playhead,
}

impl Stage {
    fn new(act: usize, seed: u64) -> Self {
        Self {
            machine: Machine::new(PROGRAMS[act](seed)),
            script: DEMOS[act]
                .text
                .parse()
                .expect("the demos' scripts are sound"),
            player: Playhead::default(),
        }
    }
}

impl Show {
    fn new(demo: usize, seed: u64) -> Self {
        let (act, mut rng) = (demo % PROGRAMS.len(), Rng::new(seed));
        let stage = Stage::new(act, rng.seed());
        Self {
            act,
            touring: act != demo,
            rng,
            stage,
        }
    }
}

impl Program for Show {
    fn event(&mut self, _: Event, cx: &mut Context) {
        cx.close();
    }

    fn tick(&mut self, cx: &mut Context) {
        loop {
            let Stage {
                machine,
                script,
                player,
            } = &mut self.stage;
            if let Ok(Cue::Tick(event)) = player.cue(script, machine) {
                machine.tick(event.as_slice());
                return cx.sound(machine.note());
            }
            self.act = (self.act + usize::from(self.touring)) % PROGRAMS.len();
            self.stage = Stage::new(self.act, self.rng.seed());
        }
    }

    fn is_busy(&self) -> bool {
        true
    }

    fn draw(&self, screen: &mut Screen) {
        screen.clone_from(self.stage.machine.screen());
        hints::replace(screen, &[Hint::new("Any key", "leaves the demo")]);
    }
}

/// The list of demos.
pub(super) struct Foyer {
    list: List,
    rng: Rng,
}

impl Foyer {
    const KEYS: &[Hint] = &[
        Hint::new("↑↓", "choose"),
        Hint::new("Enter", "play"),
        Hint::new("Esc", "menu"),
    ];

    pub(super) fn new(seed: u64) -> Self {
        let capitalised = DEMOS
            .iter()
            .map(|demo| demo.name[..1].to_uppercase() + &demo.name[1..]);
        Self {
            list: List::new("Demos", Cell::new(8, 4), 16, capitalised),
            rng: Rng::new(seed),
        }
    }
}

impl Program for Foyer {
    fn event(&mut self, event: Event, cx: &mut Context) {
        match hints::translate(event, Self::KEYS) {
            Event::Key(Key::Escape) => cx.close(),
            event => {
                if let Some(demo) = self.list.event(event) {
                    cx.open(Show::new(demo, self.rng.seed()));
                }
            }
        }
    }

    fn draw(&self, screen: &mut Screen) {
        self.list.draw(screen);
        let plain = theme::TEXT.inverse();
        ui::centered(
            screen,
            Area::new(0, 14, 32, 1),
            DEMOS[self.list.selected()].about,
            plain,
        );
        screen.sprite((13, 17), "mouse", plain);
        screen.sprite((17, 17), "cheese", plain);
        hints::draw(screen, Self::KEYS);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A show passes over a failed step, so that it never stops in public.
    #[test]
    fn every_script_runs_to_its_end() {
        for (act, seed) in (0..PROGRAMS.len()).flat_map(|act| [(act, 0), (act, 1)]) {
            let Stage {
                mut machine,
                script,
                ..
            } = Stage::new(act, seed);
            script.run(&mut machine, |_| Ok(())).unwrap();
            assert!(
                (100..6000).contains(&machine.ticks()),
                "{}: {}",
                DEMOS[act].name,
                machine.ticks()
            );
        }
    }
}
