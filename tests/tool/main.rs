//! Tests that run the real `tefter` binary.
#![cfg(feature = "tool")]

mod adapting;
mod building;
mod caching;
mod class;
mod course;
mod engines;
mod export;
mod failures;
mod files;
mod folder;
mod guide;
#[cfg(unix)]
mod limits;
mod new;
mod pages;
mod parameters;
mod play;
mod serve;
mod sheets;
mod solve;
#[path = "../common/stone_rules.rs"]
mod stone_rules;
mod support;
mod variants;
mod workshop;
