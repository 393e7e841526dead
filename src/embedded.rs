//! The files that the binary carries, so that it works away from its checkout.
//!
//! - `LIBRARY`: the manifest, the lock and the sources of what cells call, by path in the package.
//! - `TEMPLATES`: `templates/`, by path within it.
//! - `COURSE`: `notebooks/`, by path within it.

/// Pairs of a relative path, with forward slashes, and the file's text.
pub type Files = &'static [(&'static str, &'static str)];

include!(concat!(env!("OUT_DIR"), "/embedded.rs"));
