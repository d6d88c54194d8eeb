//! Allocation that may fail. A search's tables grow with the maze, so they may not fit where the
//! maze did.

use std::collections::TryReserveError;
use std::io;

use bytemuck::Zeroable;

use crate::{Error, ErrorKind, Reason};

/// It has no size, so that a step's result stays in registers.
#[derive(Clone, Copy, Debug)]
pub(super) struct NoMemory;

pub(super) type Fallible<T> = Result<T, NoMemory>;

impl From<TryReserveError> for NoMemory {
    fn from(_: TryReserveError) -> Self {
        Self
    }
}

impl From<NoMemory> for Error {
    fn from(_: NoMemory) -> Self {
        Self::of_kind(
            ErrorKind::Io(io::ErrorKind::OutOfMemory),
            "there is not enough memory to search a maze this large",
        )
        .because(Reason::OutOfMemory)
    }
}

/// The system hands out zeroed pages as they are touched, so a short search pays for few.
pub(super) fn zeros<T: Zeroable>(count: usize) -> Fallible<Vec<T>> {
    bytemuck::try_zeroed_vec(count).map_err(|()| NoMemory)
}

pub(super) fn copy<T: Copy>(items: &[T]) -> Fallible<Vec<T>> {
    let mut copy = Vec::new();
    copy.try_reserve_exact(items.len())?;
    copy.extend_from_slice(items);
    Ok(copy)
}

#[inline(always)]
pub(super) fn push<T>(items: &mut Vec<T>, item: T) -> Fallible<()> {
    if items.len() == items.capacity() {
        items.try_reserve(1)?;
    }
    items.push(item);
    Ok(())
}
