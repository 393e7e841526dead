//! The rules of games, and nothing else.
