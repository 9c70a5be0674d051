//! The formats of levels, campaigns and rule data, each declared once as serde types.
//!
//! A field's declaration gives its Rust type, what it may hold, and its documentation. From those,
//! `read` finds faults and hints, `edit` makes the editor's forms, [`to_ron`] writes the value, and
//! a test writes the tables of the manual. `check` then turns the values into a playable level.

#[macro_use]
mod macros;

mod campaign;
mod faction;
mod field;
mod level;
pub(crate) mod limits;
mod names;
#[cfg(test)]
mod reference;
mod rule_data;
mod scenario;
mod schema;
mod story;
mod technique;
#[cfg(test)]
mod tests;
mod unit;
mod write;

pub(crate) use self::{
    campaign::*,
    faction::*,
    field::{Field, List, Member, Pairs},
    level::*,
    names::{LOOT_LOOKS, NameSource, Names, PROPS, PropSite, SETTINGS, SURFACES},
    rule_data::*,
    scenario::*,
    schema::{EntryKind, FieldSpec, Kind, Record},
    story::*,
    technique::*,
    unit::*,
    write::to_ron,
};

/// What the files of declarations use.
mod prelude {
    pub(super) use serde::{Deserialize, Serialize};

    pub(super) use super::{
        Field, List, Member, Pairs,
        limits::*,
        names::*,
        schema::{
            Choices, EntryKind, FieldSpec, Kind, Record, choice, choice_of, group, optional,
            required,
        },
    };
    pub(super) use crate::rules::*;
}
