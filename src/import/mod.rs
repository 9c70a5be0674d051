//! Levels from Tiled maps.
