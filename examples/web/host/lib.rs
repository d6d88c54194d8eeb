//! The computer as a WebAssembly module, for the page in `../site`. See `docs/browser.md`.
//!
//! A module and its page can exchange only numbers. So a call is a list of byte strings, which the
//! page writes into the module's memory, and its reply is another. `site/computer.js` is the other
//! end, and [`Host::call`] lists the calls.

#![allow(
    unsafe_code,
    reason = "an export needs `no_mangle`; nothing else here is unsafe"
)]

mod host;
mod input;

use std::cell::RefCell;

use crate::host::{Field, Host};

thread_local! {
    static HOST: RefCell<Host> = RefCell::new(Host::new());
    static ARGUMENTS: RefCell<Vec<Field>> = const { RefCell::new(Vec::new()) };
    static REPLY: RefCell<Vec<Field>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for one more field of the next call, and says where to write it.
#[unsafe(no_mangle)]
pub extern "C" fn xagua_argument(length: usize) -> *mut u8 {
    let mut field = vec![0; length];
    let place = field.as_mut_ptr();
    ARGUMENTS.with_borrow_mut(|arguments| arguments.push(field));
    place
}

/// Makes the call, and counts the fields of its reply. A refusal is -1, and has its cause as a field.
#[unsafe(no_mangle)]
pub extern "C" fn xagua_call() -> i32 {
    let (count, fields) = match HOST.with_borrow_mut(|host| host.call(&ARGUMENTS.take())) {
        Ok(fields) => (fields.len() as i32, fields),
        Err(cause) => (-1, vec![cause.into()]),
    };
    REPLY.set(fields);
    count
}

/// Where a field of the reply is, until the next call.
#[unsafe(no_mangle)]
pub extern "C" fn xagua_reply(field: usize) -> *const u8 {
    REPLY.with_borrow(|reply| reply[field].as_ptr())
}

/// How many bytes that field has.
#[unsafe(no_mangle)]
pub extern "C" fn xagua_reply_length(field: usize) -> usize {
    REPLY.with_borrow(|reply| reply[field].len())
}
