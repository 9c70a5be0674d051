//! Levels made from a seed, and forces bought with points.
