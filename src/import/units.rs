//! One unit, from an object's properties.

use super::{
    ids::{Ids, shortened},
    objects::{MapObject, ObjectKind},
    report::{ImportReport, Topic},
    validation::{RonField, bare, items, list, sift, trial},
    words::{direction, truth, words},
};
use crate::{
    level::{format::UnitFormat, in_quotes},
    notation::quoted,
    rules::{Direction, Skill, Space, UnitId},
};

/// For a unit that the map does not equip.
const USUAL_PROFILE: &str = "musketeer";

pub(super) struct Unit {
    pub id: String,
    pub name: Option<String>,
    pub at: Space,
    /// With none, it will face the nearest enemy.
    pub facing: Option<Direction>,
    /// A unit that has its other fields.
    pub fields: UnitFormat,
    pub is_able: bool,
}

impl Unit {
    /// Its place is left for later.
    pub fn from(thing: &MapObject, side: &str, ids: &mut Ids, report: &mut ImportReport) -> Self {
        let id = ids.fresh(thing.own("id").or(thing.name()).unwrap_or(&thing.class), side);
        if let Some(given) = thing.own("id").filter(|&given| given != id) {
            report.note(Topic::Changed, format!("the id `{}` is now `{id}`", quoted(given)));
        }
        if let Some(given) = thing.given_facing().filter(|&given| direction(given).is_none()) {
            report.note(
                Topic::Unread,
                format!("`facing` of `{id}`: `{}` is no direction", quoted(given)),
            );
        }
        let read = sift(
            fields(thing),
            |unit| trial(["a", "b"], &[], unit),
            |field, why| {
                report.note(Topic::Unread, format!("`{field}` of `{id}`: {why}"));
            },
        );
        let is_able = read.as_ref().is_none_or(|(level, _)| level.sheet(UnitId(2)).start.is_able());
        let fields = read.and_then(|(_, level)| level.neutrals.values().next().cloned());
        let mut fields = fields.unwrap_or_default();
        let UnitFormat { profile, kit, .. } = &mut fields;
        if profile.is_absent() && kit.weapons.is_absent() && kit.skills.is_absent() {
            *profile = USUAL_PROFILE.into();
            report.note(Topic::Units, format!("a unit with no profile became a {USUAL_PROFILE}"));
        }
        let name = thing.name().filter(|&name| name != id).map(shortened);
        Self { id, name, at: Space::default(), facing: thing.facing(Direction::N), fields, is_able }
    }

    pub fn of_profile(profile: &str, id: String, at: Space) -> Self {
        let fields = UnitFormat::default().with_profile(profile);
        Self { id, name: None, at, facing: None, fields, is_able: true }
    }
}

/// Each field that the object has a property for, in an order in which none needs a later one.
fn fields(thing: &MapObject) -> Vec<RonField> {
    let implied = || thing.names().find_map(|name| ObjectKind::Unit.kind_named(name));
    let strings = |key| thing.property(key).map(|all| list(items(all).map(in_quotes)));
    let armour = thing.property("armour").or(thing.property("armor"));
    let mount =
        |kind: &str| if kind.eq_ignore_ascii_case("none") { bare("None") } else { in_quotes(kind) };
    let fields = [
        ("profile", thing.property("profile").or_else(implied).map(in_quotes)),
        ("skills", skills(thing)),
        ("weapons", strings("weapons").or_else(|| strings("weapon"))),
        ("fired", strings("fired")),
        ("armour", armour.map(|text| truth(text).map_or_else(|| bare(text), |is| is.to_string()))),
        ("mount", thing.property("mount").map(mount)),
        ("techniques", thing.property("techniques").map(|all| list(items(all).map(bare)))),
        ("items", strings("items")),
        ("workings", strings("workings")),
        ("condition", thing.property("condition").map(bare)),
        ("activations", thing.property("activations").map(bare)),
    ];
    fields.into_iter().filter_map(|(field, value)| Some((field, value?))).collect()
}

/// From `skills`, as `Firearms: 2, Athletics: 1`, and from a property named for each Skill.
fn skills(thing: &MapObject) -> Option<String> {
    let listed = items(thing.property("skills").unwrap_or_default()).map(|entry| {
        let (skill, level) = entry.rsplit_once([':', '=', ' ']).unwrap_or((entry, ""));
        format!("{}: {}", bare(skill.trim_end_matches([':', '=', ' '])), bare(level))
    });
    let named = Skill::ALL.iter().filter_map(|skill| {
        let level = thing.property(&words(&skill.to_string()).join("_"))?;
        Some(format!("{skill}: {}", bare(level)))
    });
    let entries: Vec<_> = listed.chain(named).collect();
    (!entries.is_empty()).then(|| format!("{{{}}}", entries.join(", ")))
}
