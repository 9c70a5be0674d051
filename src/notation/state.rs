//! The state of a battle as JSON. Programs depend on these names, so they are spelled out here and
//! never derived from the types.

use serde_json::{Map, Value, json};

use super::{
    modules, scene,
    write::{load_id, setup_word},
    write_order,
};
use crate::rules::*;

/// The state that `ramrod run --json` reports, and that scenario tests look into.
pub fn state(battle: &Battle) -> Value {
    let level = &**battle.level();
    let units: Map<_, _> =
        level.units().map(|id| (level.unit_id(id).to_owned(), unit(battle, id))).collect();
    let ground = battle.ground();
    let lying = ground.weapons.iter().map(|lying| {
        let kind = &level.data.weapon(lying.weapon.kind).id;
        json!({"at": lying.space.to_string(), "kind": kind, "loaded": lying.weapon.is_loaded(), "reloads": reloads(level, lying.weapon)})
    });
    let mounts = ground.mounts.iter().map(
        |mount| json!({"at": mount.space.to_string(), "kind": level.data.mount(mount.kind).id}),
    );
    let surprised = Side::BOTH.into_iter().filter(|side| battle.flow().surprised[side.index()]);
    let mut state = json!({
        "round": battle.round().0,
        "winner": battle.verdict().map(|verdict| winner(level, verdict)),
        "decision": battle.decision().map(|now| json!({
            "kind": decision_kind(now),
            "side": battle.deciding_side().map(|side| level.side_id(side)),
            "unit": now.unit().map(|unit| level.unit_id(unit)),
        })),
        "activation": battle.activation().map(|activation| json!({
            "unit": level.unit_id(activation.unit),
            "move": !activation.move_spent,
            "action": !activation.action_spent,
        })),
        "last_roll": battle.last_roll().map(|last| roll(level, last)),
        "units": units,
        "weapons": lying.collect::<Value>(),
        "mounts": mounts.collect::<Value>(),
        "surprised": surprised.map(|side| level.side_id(side)).collect::<Value>(),
        "objectives": scene::objectives(battle),
        "clocks": scene::clocks(battle),
        "loot": scene::loot(battle),
        "terrain": scene::terrain(battle),
        "smoke": scene::smoke(battle),
        "spent_triggers": scene::spent_triggers(battle),
        "ending": battle.verdict().map(|verdict| scene::ending(level, verdict.ending)),
    });
    modules::add_to_state(&mut state, battle);
    state
}

/// How many Reload Actions a firearm needs.
fn reloads(level: &Level, weapon: Weapon) -> Option<u8> {
    Some(match weapon.powder? {
        Powder::Loaded => 0,
        Powder::Fired { rammed } => level.data.weapon(weapon.kind).firearm()?.reload - rammed,
    })
}

fn unit(battle: &Battle, id: UnitId) -> Value {
    let (level, unit) = (battle.level(), battle.unit(id));
    let weapon_id = |weapon: Weapon| level.data.weapon(weapon.kind).id.as_str();
    let burden = |kind| {
        let load = unit.burden.0.filter(|&load| Order::TakeUp(load).kind() == kind);
        load.map(|load| load_id(level, load))
    };
    let workings = |wanted: bool| {
        let such = battle.workings_of(id).filter(|&(_, used)| used == wanted);
        such.map(|(kind, _)| level.data.working(kind).id.as_str()).collect::<Value>()
    };
    json!({
        "side": level.side_of(id).map(|side| level.side_id(side)),
        "at": unit.at().map(|space| space.to_string()),
        "facing": unit.facing.0.name(),
        "condition": condition(unit.condition),
        "unstable": unit.unstable.0.is_some(),
        "stance": stance(unit.stance),
        "in_cover": unit.cover.0,
        "reaction": unit.reaction.0,
        "off_balance": unit.off_balance.0,
        "exposed": unit.exposed.0,
        "hold": hold(unit.hold),
        "mount": unit.mount.0.map(|mount| &level.data.mount(mount).id),
        "readied": unit.readied.0.is_some(),
        "setup": unit.setup.0.map(setup_word),
        "weapons": unit.arms.iter().map(weapon_id).collect::<Value>(),
        "loaded": unit.arms.iter().filter(|weapon| weapon.is_loaded()).map(weapon_id).collect::<Value>(),
        "activations": if unit.is_able() { unit.activations.0 } else { 0 },
        "presence": (["awaited", "present", "left"][unit.presence as usize]),
        "last_at": unit.space.to_string(),
        "reloads": unit.arms.iter().map(|weapon| reloads(level, weapon)).collect::<Value>(),
        "dying": unit.unstable.0,
        "held_by": unit.hold.holder().map(|holder| level.unit_id(holder)),
        "ready": unit.readied.0.map(|ready| write_order(level, &Order::Ready(ready))),
        "carrying": burden(OrderKind::Carry),
        "leading": burden(OrderKind::Lead),
        "workings": workings(false),
        "used": workings(true),
    })
}

pub(super) fn roll(level: &Level, roll: &Roll) -> Value {
    let facts = json!({
        "by": level.unit_id(roll.stakes.roller),
        "dice": roll.dice.map(Die::pips),
        "total": roll.total(),
        "risk": roll.stakes.risk().map(risk),
        "effect": roll.stakes.total_effect().map(effect),
    });
    modules::with_modifiers(facts, level, &roll.stakes)
}

pub(super) fn winner(level: &Level, verdict: Verdict) -> &str {
    verdict.winner.map_or("draw", |side| level.side_id(side))
}

fn decision_kind(decision: Decision) -> &'static str {
    match decision {
        Decision::First(_) => "first",
        Decision::Activate(_) => "activate",
        Decision::Act(_) => "act",
        Decision::React(_, offered) => reaction(offered),
        Decision::Choose(_) => "choose",
    }
}

pub(crate) fn reaction(reaction: Reaction) -> &'static str {
    match reaction {
        Reaction::Guard => "guard",
        Reaction::Turn => "turn",
        Reaction::Strike => "strike",
        Reaction::Readied => "readied",
        Reaction::Defence => "defence",
    }
}

pub(super) fn condition(condition: Condition) -> &'static str {
    ["Unhurt", "Strained", "Wounded", "Broken", "Dead"][condition as usize]
}

pub(super) fn stance(stance: Stance) -> &'static str {
    ["Standing", "Low", "Down"][stance as usize]
}

pub(super) fn risk(risk: Risk) -> &'static str {
    ["Low", "Serious", "Deadly"][risk as usize]
}

pub(super) fn effect(effect: Effect) -> &'static str {
    ["None", "Limited", "Standard", "Great"][effect as usize]
}

pub(super) fn hold(hold: Hold) -> Option<&'static str> {
    match hold {
        Hold::Grappled(_) => Some("Grappled"),
        Hold::Pinned(_) => Some("Pinned"),
        Hold::Free | Hold::Holding(_) => None,
    }
}
