//! Damaged levels.
