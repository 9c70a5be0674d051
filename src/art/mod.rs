//! Every picture in the game, painted on demand at the size it is shown.
//!
//! Drawn parts live in the SVG sheets under `assets/art/`. This module stacks and recolours them,
//! and adds whatever depends on a space's neighbours. Lengths are in units, 64 to a space.

mod ambient_animation;
mod canvas;
mod colour;
mod dial;
mod dress;
mod figure;
mod heat;
mod landscape;
mod lettering;
pub(crate) mod likeness;
mod map_export;
pub(crate) mod markings;
mod name_plate;
mod piece;
mod png;
mod portrait;
mod route_map;
mod sheet;
mod sketch;

pub(crate) use ambient_animation::{AmbientAnimation, AmbientKind};
pub(crate) use canvas::Picture;
pub(crate) use colour::Team;
pub(crate) use figure::{Figure, Pose};
pub(crate) use heat::{heat_map, heat_shares};
pub(crate) use landscape::{Area, Landscape, light, looks};
pub(crate) use lettering::Typeface;
pub(crate) use map_export::{ExportedPng, MapExport, SPACE_PIXELS};
pub(crate) use name_plate::{NamePlate, TurnState};
pub(crate) use piece::Piece;
pub(crate) use png::is_our_png;
pub(crate) use route_map::{RouteMap, Stop, StopState};

/// How many spaces away one space's change can show, except on a house, which is shaped as a whole.
/// It holds between any two maps that [`Landscape::changed`] makes from the same first map.
pub(crate) const REACH_OF_A_CHANGE: u32 = 4;

/// The width of one space, in units.
const SPACE: f32 = 64.0;
