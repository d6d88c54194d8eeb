//! A game as a program: its sitting, the mouse, and the document that keeps it until it is over.

use super::game_screen::Outcome;
use super::gesture::{Gesture, Mouse};
use super::house_rules;
use super::kept::{KeptGame, Tally};
use super::mode::Mode;
use super::previews;
use super::sitting::Sitting;
use super::solo::Solo;
use crate::battleship::Replay;
use crate::input::Event;
use crate::machine::{Context, Program};
use crate::screen::Screen;
use crate::shell::{Document, Draft, Flow, Kind, Origin, Scroll, Text};
use crate::{Error, Result};

/// A draft is named after its mode, or else it is a sea from a file.
pub(in crate::programs) static WORK: Kind = Kind {
    program: "battleship",
    file_name: None,
    title: |name| {
        Mode::named(name)
            .map_or(Text("battleship.from-file"), Mode::title)
            .into()
    },
    preview: previews::of_kept,
    resume: Game::resume,
};
const FROM_FILE: &str = "file";

pub(super) struct Game {
    sitting: Sitting,
    document: Document<()>,
    mouse: Mouse,
}

impl Game {
    fn of(sitting: Sitting, origin: Origin, cx: &Context) -> Self {
        Self {
            document: Document::new(&WORK, origin, &sitting),
            sitting,
            mouse: Mouse(cx.pointer()),
        }
    }

    /// A first game, under the rules that were chosen in the lobby.
    pub(super) fn new(mode: Mode, seed: u64, cx: &Context) -> Self {
        let sitting = Sitting::new(mode, house_rules::chosen(cx), Tally::default(), seed, cx);
        Self::of(sitting, Origin::named(mode.name()), cx)
    }

    pub(super) fn replaying(replay: Replay, seed: u64) -> Self {
        Self::of(
            Sitting::replaying(Solo::replaying(replay), seed),
            Origin::named(FROM_FILE),
            &Context::default(),
        )
    }

    fn resume(draft: &Draft, seed: u64, cx: &Context) -> Result<Box<dyn Program>> {
        let sitting = match Mode::named(draft.origin.name()) {
            Some(mode) => {
                let kept = KeptGame::read(&draft.bytes).filter(|kept| kept.is_of(mode));
                Sitting::resumed(
                    mode,
                    &kept.ok_or_else(|| Error::new("it is damaged"))?,
                    seed,
                    cx,
                )
            }
            None => Sitting::replaying(Solo::taken_up(Replay::read(&mut &draft.bytes[..])?), seed),
        };
        Ok(Box::new(Self::of(sitting, draft.origin.clone(), cx)))
    }

    fn follow(&mut self, flow: Flow<Outcome>, cx: &mut Context) {
        match flow {
            Flow::Done(outcome) => self.sitting.follow(outcome, cx),
            Flow::Back if self.document.leave((), &self.sitting, cx).is_some() => {
                self.document.close(cx)
            }
            Flow::Back | Flow::Stay => {}
        }
    }

    fn is_interrupted(&self) -> bool {
        self.document.is_asking() || self.sitting.hand_over.is_some()
    }

    fn follow_mouse(&mut self, wheel: Option<Scroll>, cx: &Context) {
        let changes = self.mouse.changes(cx.pointer());
        if !self.is_interrupted() {
            let gestures = changes.chain(wheel.map(Gesture::Wheel));
            gestures.for_each(|it| self.sitting.current.gesture(it));
        }
    }
}

impl Program for Game {
    fn event(&mut self, event: Event, cx: &mut Context) {
        // The move that leads to a click must not be seen after it. The wheel waits for the tick.
        self.follow_mouse(None, cx);
        if self.document.is_asking() {
            if self.document.event(event, &self.sitting, cx) == Flow::Done(()) {
                self.document.close(cx);
            }
        } else if let Some(hand_over) = &self.sitting.hand_over {
            match hand_over.event(event, cx) {
                Flow::Done(()) => self.sitting.hand_over = None,
                Flow::Back => self.follow(Flow::Back, cx),
                Flow::Stay => {}
            }
        } else {
            let flow = self.sitting.current.event(event, cx);
            self.follow(flow, cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.follow_mouse(Scroll::of_wheel(cx), cx);
        if self.is_busy() {
            let flow = self.sitting.current.tick(cx);
            self.follow(flow, cx);
        }
        self.document.tick(&self.sitting, cx);
    }

    fn is_busy(&self) -> bool {
        !self.is_interrupted() && self.sitting.current.is_busy()
    }

    fn draw(&self, screen: &mut Screen) {
        match &self.sitting.hand_over {
            Some(hand_over) => hand_over.draw(screen),
            None => self.sitting.current.draw(screen),
        }
        self.document.draw(screen);
    }

    fn keep_work(&mut self, cx: &mut Context) {
        self.document.keep(&self.sitting, cx);
    }

    fn may_switch_off(&mut self, cx: &mut Context) -> bool {
        self.document.may_switch_off(&self.sitting, cx)
    }
}
