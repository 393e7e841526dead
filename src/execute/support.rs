//! The crate that runs beside a notebook's cells, in the same standard library as they do.
//!
//! It is no part of the binary: `tools.rs` compiles this file into the cache. It speaks to the tool through
//! the markers that `steps/stream.rs` reads.

use std::fmt::{Debug, Display};
use std::io::Write;
use std::marker::PhantomData;
use std::sync::LazyLock;

/// Reports panics as markers, so that the tool can name the author's line.
#[unsafe(no_mangle)]
pub extern "C" fn tefter_start() {
    std::panic::set_hook(Box::new(|panic| {
        let message = panic.payload_as_str().unwrap_or("a panic with no message");
        let (file, line) = panic.location().map_or(("", 0), |place| (place.file(), place.line()));
        let marker = format!("\x1etefter:panic [{:?},{line},{:?}]\n", file.as_bytes(), message.as_bytes());
        let _ = std::io::stdout().write_all(marker.as_bytes());
        // In WebAssembly nothing runs after this.
        if cfg!(panic = "abort") {
            println!("EVCXR_PANIC_NOTIFICATION");
            tefter_end();
        }
    }));
}

/// Ends a cell on both streams, which also flushes a last line that has no line end.
#[unsafe(no_mangle)]
pub extern "C" fn tefter_end() {
    let _ = std::io::stderr().write_all(b"\x1etefter:end\n");
    let _ = std::io::stdout().write_all(b"\x1etefter:end\n");
}

/// Runs a whole notebook, given the language that it was started in.
pub fn run(cells: fn(&str) -> Result<(), Failed>) {
    tefter_start();
    let language = std::env::args().nth(1).unwrap_or_default();
    if std::panic::catch_unwind(|| cells(&language)).is_err() {
        println!("EVCXR_PANIC_NOTIFICATION");
    }
    tefter_end();
}

/// Ends the program without dropping its variables, as evcxr does.
pub fn finish() -> ! {
    std::process::exit(0)
}

/// The parameters that have a value other than the author's, a line each, as `steps/invocation.rs` writes them.
static GIVEN: LazyLock<String> =
    LazyLock::new(|| std::io::read_to_string(std::io::stdin()).unwrap_or_default());

fn items(name: &str) -> Option<impl Iterator<Item = String>> {
    let text = |digits: &str| {
        let bytes = (0..digits.len()).step_by(2).flat_map(|at| u8::from_str_radix(&digits[at..at + 2], 16));
        String::from_utf8(bytes.collect()).unwrap_or_default()
    };
    let line = GIVEN.lines().find(|line| line.split(' ').next() == Some(name))?;
    Some(line.split(' ').skip(1).map(text))
}

/// Whether the parameter has a value other than the author's.
pub fn is_given(name: &str) -> bool {
    items(name).is_some()
}

/// The value of a parameter that [`is_given`].
pub fn given<T: Parameter>(name: &str) -> T {
    items(name).and_then(|mut items| T::read(&mut items)).expect("the tool checks a value against its type")
}

/// A type that `tefter.toml` can set.
pub trait Parameter: Sized {
    /// Takes as many items as the type holds.
    fn read(items: &mut dyn Iterator<Item = String>) -> Option<Self>;
}

macro_rules! parameters {
    ($($kind:ty),+) => {$(
        impl Parameter for $kind {
            fn read(items: &mut dyn Iterator<Item = String>) -> Option<Self> {
                items.next()?.parse().ok()
            }
        }
    )+};
}
parameters!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize, f32, f64, bool, String);

impl Parameter for &str {
    fn read(items: &mut dyn Iterator<Item = String>) -> Option<Self> {
        Some(items.next()?.leak())
    }
}

impl<T: Parameter> Parameter for Vec<T> {
    fn read(items: &mut dyn Iterator<Item = String>) -> Option<Self> {
        let mut list = Vec::new();
        while let Some(item) = T::read(items) {
            list.push(item);
        }
        Some(list)
    }
}

impl<T: Parameter> Parameter for &[T] {
    fn read(items: &mut dyn Iterator<Item = String>) -> Option<Self> {
        Some(Vec::read(items)?.leak())
    }
}

impl<T: Parameter, const N: usize> Parameter for [T; N] {
    fn read(items: &mut dyn Iterator<Item = String>) -> Option<Self> {
        Vec::read(items)?.try_into().ok()
    }
}

/// What a failed `?` returns. It reports the error as evcxr does.
pub struct Failed;

impl<E: Display> From<E> for Failed {
    fn from(error: E) -> Self {
        eprintln!("{error}");
        println!("EVCXR_ERROR_OCCURRED");
        Self
    }
}

/// Shows a value that has no `evcxr_display` of its own. Being on `&T`, it is the last method tried.
pub trait Plain<T: ?Sized> {
    /// Prints the value with `Debug`.
    fn evcxr_display(&self) -> Shown<T>
    where
        T: Debug;
}

/// Marks a value of type `T` that was shown by [`Plain`].
pub struct Shown<T: ?Sized>(PhantomData<T>);

impl<T: ?Sized> Plain<T> for &T {
    fn evcxr_display(&self) -> Shown<T>
    where
        T: Debug,
    {
        println!("EVCXR_BEGIN_CONTENT text/plain\n{self:?}\nEVCXR_END_CONTENT");
        Shown(PhantomData)
    }
}

/// A type that inference fills in further down, and whose name is known before any cell runs.
pub type Slot<T> = PhantomData<T>;

/// Fills a slot with the type of a variable that evcxr could keep.
pub fn keep<T: 'static>(_: Slot<T>, _: &T) {}

/// Fills a slot with the type of a value.
pub fn tie<T>(_: Slot<T>, _: T) {}

/// The name of the type in a slot.
pub fn name<T>(_: Slot<T>) -> &'static str {
    std::any::type_name::<T>()
}

/// Leaves the notebook to evcxr unless a variable has the type that its own cell alone gives it.
pub fn check_variable(step: usize, variable: &str, alone: &str, in_program: &str) {
    if alone != in_program {
        unsure(step, "unsure-type", variable);
    }
    if alone.contains("{{closure}}") {
        unsure(step, "unsure-closure", variable);
    }
}

/// Leaves the notebook to evcxr if a value that is shown plainly may point to one that shows itself.
pub fn check_display(step: usize, shown: &str) {
    const NO_POINTERS: [&str; 10] = [
        "tefter::",
        "polars",
        "plotters",
        "(",
        "[",
        "alloc::vec::",
        "alloc::collections::",
        "std::collections::",
        "core::option::",
        "core::result::",
    ];
    let Some(name) = shown.strip_prefix("tefter_support::Shown<") else { return };
    let has_display = NO_POINTERS[..3].iter().any(|library| name.contains(library));
    if has_display && !NO_POINTERS.iter().any(|start| name.starts_with(start)) {
        unsure(step, "unsure-pointer", "");
    }
}

/// Ends the program before any cell has run, with a message of the catalogue and the name that it mentions.
pub fn unsure(step: usize, message: &str, name: &str) -> ! {
    println!("\x1etefter:unsure [{step},{message:?},{:?}]", name.as_bytes());
    finish()
}
