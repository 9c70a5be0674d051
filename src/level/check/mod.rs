//! Turning the formats' values into a level that can be played: looking up each name, and judging
//! each field against the others.

mod conditions;
mod faces;
mod factions;
mod grid;
mod ids;
mod kit;
mod legend;
mod level;
mod map;
mod modules;
mod name_scope;
mod objectives;
mod partial_level;
mod places;
mod roles;
mod roster;
mod scenery;
mod sides;
mod tables;
mod techniques;
mod trigger_actions;
mod triggers;
mod unit_changes;
mod units;
mod values;
mod weapons;

pub(crate) use faces::{check_picture, is_a_picture};
pub(crate) use partial_level::PartialLevel;

pub(super) use self::{
    ids::{Taken, name_or_id},
    places::Places,
};

/// What nearly every check uses.
pub(super) mod prelude {
    pub(crate) use std::sync::Arc;

    pub(in crate::level) use crate::level::{
        format::{limits::*, *},
        problem::Problem,
        read::Reader,
    };
    pub(crate) use crate::rules::*;
}
