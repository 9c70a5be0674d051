//! Damaged orders and saves.
