//! Tests that run the real `tefter` binary.
#![cfg(feature = "tool")]

mod export;
mod files;
mod new;
mod pages;
mod parameters;
mod solve;
mod support;
