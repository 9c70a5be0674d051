//! The modules' names, and what they add to the JSON. With none on, that is nothing.

use serde_json::{Map, Value, json};

use super::{
    quoted,
    state::condition,
    write::{gear_id, write_ploy},
};
use crate::{
    rules::*,
    text::{Named, say},
};

pub(super) fn add_to_state(state: &mut Value, battle: &Battle) {
    let level = battle.level();
    if !level.modules().any() {
        return;
    }
    state["modules"] = level.modules().iter().map(Module::name).collect();
    if battle.has(Module::Momentum) {
        let pools =
            Side::BOTH.map(|side| (level.side_id(side).to_owned(), battle.momentum(side).0.into()));
        state["momentum"] = Map::from_iter(pools).into();
        state["fuses"] =
            battle.flow().impetus.fuses.iter().flatten().map(Space::to_string).collect();
    }
    for unit in level.units() {
        let facts = &mut state["units"][level.unit_id(unit)];
        facts["in_force"] =
            battle.unit(unit).edges.iter().map(|ploy| write_ploy(level, ploy)).collect();
        facts["at_hand"] =
            battle.at_hand(unit).map(|weapon| &*battle.weapon(weapon.kind).id).collect();
        if battle.has(Module::Strain) {
            facts["strain"] = battle.unit(unit).strain.0.into();
        }
        if battle.has(Module::Options) && battle.unit(unit).is_rider() {
            facts["mount_condition"] = condition(battle.unit(unit).steed.0).into();
        }
    }
    for (place, mount) in
        battle.ground().mounts.iter().enumerate().filter(|_| battle.has(Module::Options))
    {
        state["mounts"][place]["condition"] = condition(mount.steed.0).into();
    }
}

/// For a roll or a forecast.
pub(super) fn with_modifiers(mut facts: Value, level: &Level, stakes: &Stakes) -> Value {
    if level.modules().any() {
        let each = stakes.modifiers.iter().filter(|it| it.change != 0).map(|it| {
            let whose = if it.is_the_targets { "their_" } else { "" };
            (format!("{whose}{}", it.cause.id()), it.change.into())
        });
        facts["modifiers"] = Map::from_iter(each).into();
        facts["bonus"] = stakes.bonus().into();
        facts["rerolls"] = (stakes.throw == Throw::LowerAgain).into();
        facts["best_of_three"] = (stakes.throw == Throw::BestOfThree).into();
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
        Gained { ploy, .. } => ("gained", json!({"ploy": write_ploy(level, ploy)})),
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
        Clung { .. } => ("clung", Value::Null),
        Retained { .. } => ("retained", Value::Null),
        Sundered { gear, .. } => ("sundered", json!({"gear": gear_id(level, gear)})),
        MountHarmed { was, now, .. } => {
            ("mount_harmed", json!({"was": condition(was), "now": condition(now)}))
        }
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
