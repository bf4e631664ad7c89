//! The engine as WebAssembly. Its worker writes a call into one buffer, and reads the answer from the same.

mod player;

use std::cell::RefCell;

use player::Player;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static PLAYER: RefCell<Player> = RefCell::default();
}

/// Only the attribute that keeps these names counts as unsafe.
#[allow(unsafe_code)]
mod exports {
    use super::{BUFFER, PLAYER};

    /// Gives the buffer this length, and says where it is.
    #[unsafe(no_mangle)]
    extern "C" fn buffer(length: usize) -> *mut u8 {
        BUFFER.with_borrow_mut(|buffer| {
            buffer.resize(length, 0);
            buffer.as_mut_ptr()
        })
    }

    /// The buffer holds a call as JSON of this length, and then any bytes that go with it. Gives the answer's length.
    #[unsafe(no_mangle)]
    extern "C" fn call(json_length: usize) -> usize {
        BUFFER.with_borrow_mut(|buffer| {
            let (json, bytes) = buffer.split_at_checked(json_length).unwrap_or_default();
            *buffer = PLAYER.with_borrow_mut(|player| player.answer(json, bytes)).to_string().into_bytes();
            buffer.len()
        })
    }
}
