//! Tests that run the real `tefter` binary.
#![cfg(feature = "tool")]

mod building;
mod caching;
mod course;
mod engines;
mod export;
mod failures;
mod files;
mod new;
mod pages;
mod parameters;
mod play;
mod serve;
mod solve;
mod support;
mod variants;
