//! The modules' names, and what they add to the JSON. With none on, that is nothing.

use serde_json::{Map, Value, json};

use super::{
    quoted,
    write::{gear_id, write_lasting, write_ploy},
};
use crate::{
    rules::*,
    text::{Named, say},
};

/// For a roll or a forecast.
pub(super) fn with_modifiers(mut facts: Value, level: &Level, stakes: &Stakes) -> Value {
    if level.modules().any() {
        let each = stakes.modifiers.iter().filter(|it| it.change != 0).map(|it| {
            let whose = if it.is_the_targets { "their_" } else { "" };
            (format!("{whose}{}", it.cause.id()), it.change.into())
        });
        facts["modifiers"] = Map::from_iter(each).into();
        facts["bonus"] = stakes.bonus().into();
        facts["rerolls"] = stakes.throw.rerolls.into();
        facts["keeps_partial"] = stakes.throw.keeps_partial.into();
        facts["best_of_three"] = stakes.throw.best_of_three.into();
    }
    facts
}

pub(super) fn steps(level: &Level, stakes: &Stakes) -> impl Iterator<Item = Value> {
    let each = stakes.modifiers.iter().filter(|it| it.steps != 0);
    each.map(|it| json!({"change": it.steps, "cause": it.cause.name_in(level)}))
}

pub(super) fn event(level: &Level, event: ModuleEvent) -> (&'static str, Value) {
    use ModuleEvent::*;
    match event {
        Used { ploy, .. } => ("ploy", json!({"ploy": write_ploy(level, ploy)})),
        Gained { lasting, .. } => ("gained", json!({"ploy": write_lasting(level, lasting)})),
        Strain { was, now, .. } => ("strain", json!({"was": was.0, "now": now.0})),
        Collapsed { .. } => ("collapsed", Value::Null),
        Rested { dice, .. } => ("rested", json!({"dice": dice.map(Die::pips)})),
        Momentum { side, was, now } => {
            ("momentum", json!({"side": level.side_id(side), "was": was.0, "now": now.0}))
        }
        Revived { .. } => ("revived", Value::Null),
        LostAction { .. } => ("lost_action", Value::Null),
        Interposed { .. } => ("interposed", Value::Null),
        Teetering { .. } => ("teetering", Value::Null),
        RiderlessHarmed { at, now } => ("riderless_harmed", json!({"at": at, "now": now})),
        Clung { .. } => ("clung", Value::Null),
        Retained { .. } => ("retained", Value::Null),
        Sundered { gear, .. } => ("sundered", json!({"gear": gear_id(level, gear)})),
        MountHarmed { was, now, .. } => ("mount_harmed", json!({"was": was, "now": now})),
    }
}

/// The modules that have these names, in any letter case.
pub(crate) fn read_modules<'a>(names: impl Iterator<Item = &'a str>) -> Result<Modules, String> {
    let known = Module::ALL.map(Module::name).join(", ");
    let read = |name: &str| {
        Module::named(name.trim())
            .ok_or_else(|| say!("module-unknown", name = quoted(name), known = known))
    };
    Modules::of(names.map(read).collect::<Result<Vec<_>, _>>()?).map_err(|why| why.to_string())
}
