//! Recovering an unsaved maze when the computer starts at its menu.

use super::offer::Offer;
use super::workshop::Workshop;
use crate::input::Event;
use crate::machine::{Context, Program};
use crate::screen::Screen;
use crate::ui::Flow;

/// The offer over the menu, which gives way to a workshop.
struct OverMenu(Offer, u64);

/// Opens it, if there is anything to offer.
pub(in crate::programs) fn offer_unsaved(seed: u64, cx: &mut Context) {
    if let Some(offer) = Offer::new(cx) {
        cx.open(OverMenu(offer, seed));
    }
}

impl Program for OverMenu {
    fn event(&mut self, event: Event, cx: &mut Context) {
        let Self(offer, seed) = self;
        match offer.event(event, cx) {
            Flow::Stay => return,
            Flow::Back => {}
            Flow::Done(()) => {
                let mut workshop = Workshop::built_in(*seed);
                workshop.recover(&offer.draft, cx);
                cx.open(workshop);
            }
        }
        cx.close();
    }

    fn draw(&self, screen: &mut Screen) {
        self.0.draw(screen);
    }
}
