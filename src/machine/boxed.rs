//! A program in a box is a program too, and there is a way back to its own type.

use std::any::Any;

use super::{Context, Program};
use crate::Result;
use crate::input::Event;
use crate::screen::Screen;

/// Every type has it. Unlike [`Any`], it does not forbid a program to borrow.
pub trait AsAny {
    fn as_any(&self) -> &dyn Any
    where
        Self: 'static;
}

impl<T> AsAny for T {
    fn as_any(&self) -> &dyn Any
    where
        Self: 'static,
    {
        self
    }
}

/// A program as its own type, through any boxes.
pub(super) fn downcast<P: 'static>(program: &dyn Any) -> Option<&P> {
    if let Some(boxed) = program.downcast_ref::<Box<dyn Program>>() {
        return downcast((**boxed).as_any());
    }
    let boxed = program.downcast_ref::<Box<P>>();
    program.downcast_ref().or(boxed.map(Box::as_ref))
}

impl<P: Program + ?Sized> Program for Box<P> {
    fn event(&mut self, event: Event, cx: &mut Context) {
        (**self).event(event, cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        (**self).tick(cx);
    }

    fn is_busy(&self) -> bool {
        (**self).is_busy()
    }

    fn draw(&self, screen: &mut Screen) {
        (**self).draw(screen);
    }

    fn keep_work(&mut self, cx: &mut Context) {
        (**self).keep_work(cx);
    }

    fn may_switch_off(&mut self, cx: &mut Context) -> bool {
        (**self).may_switch_off(cx)
    }

    fn work(&self) -> Option<(String, Vec<u8>)> {
        (**self).work()
    }

    fn expect_basic(&self, condition: &str) -> Option<Result<()>> {
        (**self).expect_basic(condition)
    }
}
