//! The list from which a demo is chosen.

use super::acts::{ACTS, Act, BEST};
use super::show::{Manner, Show, Source};
use crate::input::Event;
use crate::machine::{Context, Program};
use crate::rng::Rng;
use crate::screen::Screen;
use crate::shell::{self, Exhibit, Flow, Gallery, Keymap, ListAction, Preview, Text};

const KEYS: Keymap<ListAction> = Keymap(&ListAction::keys(Text("demo.about"), Text("demo.play")));

pub(super) struct DemoList {
    gallery: Gallery<(&'static [Act], Manner)>,
    rng: Rng,
}

impl DemoList {
    pub(super) fn new(seed: u64) -> Self {
        let exhibit = |acts: &'static [Act], manner, (name, about): (Text, Text)| Exhibit {
            value: (acts, manner),
            name: name.into(),
            about: about.into(),
            preview: Box::new(move |_| {
                let (act, (corner, ticks)) = (&acts[0], acts[0].preview);
                Preview::new((act.program)(0), act.rom.text, corner).after(ticks)
            }),
        };
        let tour = exhibit(
            BEST,
            Manner::Tour,
            (Text("demo.tour"), Text("demo.tour.about")),
        );
        let alone = ACTS
            .chunks(1)
            .map(|act| exhibit(act, Manner::Demo, act[0].words));
        Self {
            gallery: Gallery::new(
                Text("menu.demos"),
                [tour].into_iter().chain(alone).collect(),
            ),
            rng: Rng::new(seed),
        }
    }
}

impl Program for DemoList {
    fn event(&mut self, event: Event, cx: &mut Context) {
        match self.gallery.act(KEYS.action(event, cx), event) {
            Flow::Stay => {}
            Flow::Back => cx.close(),
            Flow::Done(&(acts, manner)) => {
                cx.open(Show::new(Source::Acts(acts), manner, self.rng.seed()))
            }
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.gallery.tick(cx);
    }

    fn is_busy(&self) -> bool {
        self.gallery.is_busy()
    }

    fn draw(&self, screen: &mut Screen) {
        shell::page(screen, Text("demo.title"));
        self.gallery.draw(screen);
        KEYS.draw(screen);
    }
}
