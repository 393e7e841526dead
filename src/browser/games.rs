//! The root of the games' engine, a WebAssembly library of its own: the rules, the solver and their words, and
//! nothing else of Tefter. `src/execute/wasm` compiles it.
//!
//! A page writes a request where [`reserve`] says, and reads the bytes that [`answer`] points at, up to a zero.

// Most of the solver is for lessons, and the linker leaves it out.
#![allow(unused)]

#[path = "../games/mod.rs"]
mod games;
#[path = "../solve/mod.rs"]
mod solve;
#[path = "../words/mod.rs"]
mod words;

use std::cell::RefCell;

use solve::described::page::Engine;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// How much of the time for this answer is gone, from 0 to 1.
    safe fn spent() -> f64;
}

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::default();
    /// The request, and then its answer.
    static TEXT: RefCell<Vec<u8>> = RefCell::default();
}

#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    TEXT.with_borrow_mut(|text| {
        text.resize(length, 0);
        text.as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
extern "C" fn answer() -> *const u8 {
    TEXT.with_borrow_mut(|text| {
        let answer =
            ENGINE.with_borrow_mut(|engine| engine.answer(&String::from_utf8_lossy(text), &|| spent()));
        *text = (answer + "\0").into_bytes();
        text.as_ptr()
    })
}
