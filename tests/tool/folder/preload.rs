//! A library for `LD_PRELOAD` that counts the calls which change a folder named `site`, and spoils some.
//!
//! `FAULTS` holds three numbers: the calls from the first to the second fail, and the third kills the process.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::sync::atomic::{AtomicUsize, Ordering};

unsafe extern "C" {
    fn dlsym(handle: isize, name: *const c_char) -> *mut c_void;
    fn raise(signal: c_int) -> c_int;
    fn __errno_location() -> *mut c_int;
}

const RTLD_NEXT: isize = -1;
const SIGKILL: c_int = 9;
const EACCES: c_int = 13;

static CALLS: AtomicUsize = AtomicUsize::new(0);

fn fails(path: &CStr) -> bool {
    if !path.to_string_lossy().contains("site/") {
        return false;
    }
    let call = CALLS.fetch_add(1, Ordering::Relaxed) + 1;
    let faults: Vec<usize> = std::env::var("FAULTS").unwrap().split(' ').flat_map(str::parse).collect();
    if call == faults[2] {
        unsafe { raise(SIGKILL) };
    }
    (faults[0]..=faults[1]).contains(&call)
}

macro_rules! spoil {
    ($name:ident($($argument:ident: $type:ty),+) on $path:ident) => {
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name($($argument: $type),+) -> c_int {
            unsafe {
                if fails(CStr::from_ptr($path)) {
                    *__errno_location() = EACCES;
                    return -1;
                }
                let real = dlsym(RTLD_NEXT, concat!(stringify!($name), "\0").as_ptr().cast());
                std::mem::transmute::<*mut c_void, extern "C" fn($($type),+) -> c_int>(real)($($argument),+)
            }
        }
    };
}

spoil!(rename(from: *const c_char, to: *const c_char) on to);
spoil!(unlink(path: *const c_char) on path);
spoil!(mkdir(path: *const c_char, mode: u32) on path);
spoil!(linkat(here: c_int, from: *const c_char, there: c_int, to: *const c_char, flags: c_int) on to);
