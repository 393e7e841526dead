//! Tests that run the real `tefter` binary.
#![cfg(feature = "tool")]

mod export;
mod files;
mod new;
mod parameters;
mod support;
