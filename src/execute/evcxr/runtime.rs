//! The process that runs cells. It stands in for evcxr's own, which cannot load from a path with a space
//! and leaves a cell's last unfinished line in a buffer.

use std::ffi::{OsStr, c_void};

use libloading::Library;

use super::Fallible;

pub fn main(support: &OsStr) -> Fallible {
    // Libraries are never unloaded: variables and hooks point into them.
    // SAFETY: the support crate has no initialisers, and defines both functions with this signature.
    let (start, end) = unsafe {
        let support = Box::leak(Box::new(Library::new(support)?));
        (*support.get::<extern "C" fn()>("tefter_start")?, *support.get::<extern "C" fn()>("tefter_end")?)
    };
    start();
    let mut variables = std::ptr::null_mut();
    for line in std::io::stdin().lines() {
        let line = line?;
        let Some((file, function)) =
            line.strip_prefix(super::relay::RUN).and_then(|rest| rest.rsplit_once(' '))
        else {
            continue;
        };
        // SAFETY: evcxr compiled the file just now, with this function, which takes the store of variables
        // that the previous one returned. What the cell itself does is its author's business.
        unsafe {
            let cell = Box::leak(Box::new(Library::new(file)?));
            variables = cell.get::<extern "C" fn(*mut c_void) -> *mut c_void>(function)?(variables);
        }
        end();
    }
    Ok(())
}
