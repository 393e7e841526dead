//! Puts the workshop together.
