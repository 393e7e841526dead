//! The class.
