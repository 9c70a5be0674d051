//! The kinds of place that each setting has, and how each is drawn.

mod deck;
mod farmland;
mod fort;
mod hull;
mod quay;
mod town;

use super::{MapSize, plan::MapPlan};
use crate::random::Random;

pub(super) struct Layout {
    /// Titles, with a `*` for the name of a place.
    pub names: &'static [&'static str],
    pub description: &'static str,
    pub draw: fn(MapSize, &mut Random) -> MapPlan,
}

pub(super) fn of(setting: &str, size: MapSize) -> &'static [Layout] {
    match setting {
        "quay" => quay::LAYOUTS,
        "town" => town::LAYOUTS,
        "deck" => deck::layouts(size),
        "fort" => fort::LAYOUTS,
        _ => farmland::LAYOUTS,
    }
}
