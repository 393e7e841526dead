//! Tests that run the real `tefter` binary.
#![cfg(feature = "tool")]

mod adapting;
mod building;
mod caching;
mod course;
mod workshop;
mod sheets;
mod folder;
mod class;
mod engines;
mod export;
mod failures;
mod files;
mod guide;
#[cfg(unix)]
mod limits;
mod new;
mod pages;
mod parameters;
mod play;
mod serve;
mod solve;
#[path = "../common/stone_rules.rs"]
mod stone_rules;
mod support;
mod variants;
