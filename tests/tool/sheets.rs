//! The sheets.
