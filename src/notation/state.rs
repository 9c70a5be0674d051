//! The state of a battle as JSON.

use serde_json::{Value, json};

use super::{
    modules,
    scenario::{self, SpaceListLayout},
    state_format::*,
    write::{load_id, write_lasting},
    write_order,
};
use crate::rules::*;

/// The state that `ramrod run --json` reports, and that scenario tests look into.
pub fn state(battle: &Battle) -> Value {
    laid_out(battle, SpaceListLayout::EachSpace)
}

/// The same as a save holds it, with changed terrain and smoke in runs.
pub(crate) fn state_in_runs(battle: &Battle) -> Value {
    laid_out(battle, SpaceListLayout::Runs)
}

fn laid_out(battle: &Battle, layout: SpaceListLayout) -> Value {
    let level = &**battle.level();
    let (ground, has_momentum) = (battle.ground(), battle.has(Module::Momentum));
    let lying = ground.weapons.iter().map(|&LyingWeapon { space, weapon }| LyingWeaponJson {
        at: space,
        kind: &level.data.weapon(weapon.kind).id,
        loaded: weapon.is_loaded(),
        reloads: reloads(level, weapon),
    });
    let mounts = ground.mounts.iter().map(|mount| RiderlessMountJson {
        at: mount.space,
        kind: &level.data.mount(mount.kind).id,
        tail: mount.tail,
        condition: battle.has(Module::Options).then_some(mount.steed.0),
    });
    let surprised = Side::BOTH.into_iter().filter(|side| battle.flow().surprised[side.index()]);
    let pools = Side::BOTH.into_iter().map(|side| (level.side_id(side), battle.momentum(side).0));
    let fuses = battle.flow().momentum_state.fuses.iter().flatten();
    let state = StateJson {
        round: battle.round().0,
        winner: battle.verdict().map(|verdict| winner(level, verdict)),
        decision: battle.decision().map(|now| DecisionJson {
            kind: decision_kind(now),
            side: battle.deciding_side().map(|side| level.side_id(side)),
            unit: now.unit().map(|unit| level.unit_id(unit)),
        }),
        activation: battle.activation().map(|activation| ActivationJson {
            unit: level.unit_id(activation.unit),
            has_move: !activation.move_spent,
            has_action: !activation.action_spent,
        }),
        last_roll: battle.last_roll().map(|last| roll(level, last)),
        units: level.units().map(|id| (level.unit_id(id), unit(battle, id))).collect(),
        weapons: lying.collect(),
        mounts: mounts.collect(),
        surprised: surprised.map(|side| level.side_id(side)).collect(),
        objectives: scenario::objectives(battle),
        clocks: scenario::clocks(battle),
        loot: scenario::loot(battle),
        terrain: scenario::terrain(battle, layout),
        smoke: scenario::smoke(battle, layout),
        spent_triggers: scenario::spent_triggers(battle),
        ending: battle.verdict().map(|verdict| scenario::ending(level, verdict.ending)),
        flags: level.flags().map(|(flag, it)| (it.id.as_str(), battle.is_set(flag))).collect(),
        counters: (level.scenario.counters.iter().map(|it| it.id.as_str()))
            .zip(battle.flow().progress.counts)
            .collect(),
        alarms: scenario::alarms(battle),
        question: scenario::question(battle),
        modules: level.modules().iter().map(Module::name).collect(),
        momentum: has_momentum.then(|| pools.collect()),
        fuses: has_momentum.then(|| fuses.copied().collect()),
    };
    json!(state)
}

/// How many Reload Actions a firearm needs.
fn reloads(level: &Level, weapon: Weapon) -> Option<u8> {
    Some(match weapon.powder? {
        Powder::Loaded => 0,
        Powder::Fired { rammed } => level.data.weapon(weapon.kind).firearm()?.reload - rammed,
    })
}

fn unit(battle: &Battle, id: UnitId) -> UnitJson<'_> {
    let (level, unit) = (battle.level(), battle.unit(id));
    let weapon_id = |weapon: Weapon| level.data.weapon(weapon.kind).id.as_str();
    let burden = |kind| {
        let load = unit.burden.0.filter(|&load| Order::TakeUp(load).kind() == kind);
        load.map(|load| load_id(level, load))
    };
    let workings = |wanted: bool| {
        let such = battle.workings_of(id).filter(|&(_, used)| used == wanted);
        such.map(|(kind, _)| level.data.working(kind).id.as_str()).collect()
    };
    let has_a_module = level.modules().any();
    UnitJson {
        side: battle.side_of(id).map(|side| level.side_id(side)),
        changed: unit.altered.sheet,
        given_role: unit.altered.role,
        ally: battle.sheet(id).is_an_ally,
        at: unit.at(),
        facing: unit.facing.0,
        condition: unit.condition,
        unstable: unit.unstable.0.is_some(),
        stance: unit.stance,
        in_cover: unit.cover.0,
        reaction: unit.reaction.0,
        off_balance: unit.off_balance.0,
        exposed: unit.exposed.0,
        hold: hold(unit.hold),
        mount: unit.mount.0.map(|mount| level.data.mount(mount).id.as_str()),
        readied: unit.readied.0.is_some(),
        setup: unit.setup.0,
        weapons: unit.arms.iter().map(weapon_id).collect(),
        loaded: unit.arms.iter().filter(|weapon| weapon.is_loaded()).map(weapon_id).collect(),
        activations: if unit.is_able() { unit.activations.0 } else { 0 },
        presence: unit.presence,
        last_at: unit.space,
        reloads: unit.arms.iter().map(|weapon| reloads(level, weapon)).collect(),
        dying: unit.unstable.0,
        held_by: unit.hold.holder().map(|holder| level.unit_id(holder)),
        ready: unit.readied.0.map(|ready| write_order(level, &Order::Ready(ready))),
        carrying: burden(OrderKind::Carry),
        leading: burden(OrderKind::Lead),
        workings: workings(false),
        used: workings(true),
        techniques: battle
            .techniques_of(id)
            .map(|it| level.data.technique(it).id.as_str())
            .collect(),
        spent_techniques: (level.data.technique_kinds())
            .filter_map(|(id, technique)| unit.spent_techniques.contains(technique).then_some(id))
            .collect(),
        crawled: unit.crawled.0,
        tail: unit.tail.0,
        in_force: has_a_module
            .then(|| unit.in_force.iter().map(|it| write_lasting(level, it)).collect()),
        at_hand: has_a_module.then(|| battle.at_hand(id).map(weapon_id).collect()),
        strain: battle.has(Module::Strain).then_some(unit.strain.0),
        mount_condition: (battle.has(Module::Options) && unit.is_rider()).then_some(unit.steed.0),
    }
}

pub(super) fn roll(level: &Level, roll: &Roll) -> Value {
    let facts = json!({
        "by": level.unit_id(roll.stakes.roller),
        "dice": roll.dice.map(Die::pips),
        "total": roll.total(),
        "risk": roll.stakes.risk(),
        "effect": roll.stakes.total_effect(),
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
        Decision::Answer(_) => "answer",
    }
}

pub(crate) fn reaction(reaction: Reaction) -> &'static str {
    match reaction {
        Reaction::Guard => "guard",
        Reaction::Turn => "turn",
        // A program that knows only the core's Reactions can answer a Technique's as it does a Strike.
        Reaction::Strike | Reaction::Technique(_) => "strike",
        Reaction::Readied => "readied",
        Reaction::Defence => "defence",
    }
}

pub(super) fn hold(hold: Hold) -> Option<&'static str> {
    match hold {
        Hold::Grappled(_) => Some("Grappled"),
        Hold::Pinned(_) => Some("Pinned"),
        Hold::Free | Hold::Holding(_) => None,
    }
}
