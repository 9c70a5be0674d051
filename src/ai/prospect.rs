//! What a combatant is worth, and what one might soon do to another. These are estimates for the
//! AI alone. A Score of 100 is one unhurt combatant.

use crate::rules::*;

pub(super) type Score = f32;

/// What an attack that still needs a Move keeps of its promise.
const SHOT_AFTER_MOVING: Score = 0.5;
const BLOW_AFTER_MOVING: Score = 0.75;
/// And one that must wait for a Reload, or go round a wall.
const SHOT_AFTER_RELOADING: Score = 0.22;
const BLOW_OUT_OF_SIGHT: Score = 0.5;

fn health(condition: Condition) -> Score {
    match condition {
        Condition::Unhurt => 100.0,
        Condition::Strained => 88.0,
        Condition::Wounded => 56.0,
        Condition::Broken => 0.0,
        Condition::Dead => -10.0,
    }
}

fn health_lost(combatant: &Combatant, harm: Option<Harm>) -> Score {
    let before = combatant.condition;
    harm.map_or(0.0, |harm| health(before) - health(before.after(harm)))
}

/// How much more than a raw recruit `unit` counts for.
fn quality(battle: &Battle, unit: UnitId) -> Score {
    let sheet = battle.sheet(unit);
    let best = sheet.skills.of(Skill::CloseCombat).max(sheet.skills.of(Skill::Firearms));
    0.9 + 0.1 * Score::from(best.0)
        + 0.4 * Score::from(sheet.activations - 1)
        + if battle.level().is_marked(unit) { 1.0 } else { 0.0 }
}

/// What `unit` is worth to its side, wherever it stands.
pub(super) fn worth(battle: &Battle, unit: UnitId) -> Score {
    let combatant = battle.unit(unit);
    let body = health(combatant.condition) * quality(battle, unit);
    // One who is off the board keeps its worth, or springing an ambush would seem a loss.
    if combatant.has_fallen() {
        return body - if combatant.unstable.0.is_some() { 5.0 } else { 0.0 };
    }
    let powder = combatant.arms.iter().map(|weapon| match weapon.powder {
        // A Scatter gun is wasted on anything but Contact.
        Some(Powder::Loaded) if battle.weapon(weapon.kind).scatters() => 12.0,
        Some(Powder::Loaded) => 6.0,
        Some(Powder::Fired { rammed }) => 5.0 * Score::from(rammed.min(1)),
        None => 0.0,
    });
    let assets = [
        (8.0, battle.carries(unit, |weapon| weapon.is_melee())),
        (8.0, battle.carries(unit, |weapon| !weapon.is_melee())),
        (10.0, combatant.is_rider()),
        (-4.0, combatant.burden.0.is_some()),
        (1.5, combatant.reaction.0),
        (2.0, combatant.setup.0.is_some()),
        (-1.5, combatant.off_balance.0),
        (-1.5, combatant.exposed.0),
        (-4.0, combatant.stance == Stance::Low),
        (-10.0, combatant.stance == Stance::Down),
        (-6.0, combatant.hold.holder().is_some()),
        (-14.0, matches!(combatant.hold, Hold::Pinned(_))),
    ];
    let unused = battle.workings_of(unit).filter(|&(_, used)| !used);
    let workings = unused
        .map(|(kind, _)| if battle.level().data.working(kind).is_hostile() { 8.0 } else { 2.0 });
    body + workings.sum::<Score>()
        + powder.sum::<Score>()
        + assets.iter().filter(|(_, has)| *has).map(|(score, _)| score).sum::<Score>()
}

/// The worth that `target` can expect to lose to one attack.
fn expected_loss(
    battle: &Battle,
    target: UnitId,
    capability: Capability,
    effect: Effect,
    protected: bool,
) -> Score {
    let loss = |effect: Effect| health_lost(battle.unit(target), effect.harm());
    let [success, partial, _] = capability.chances().map(|chance| Score::from(chance.ways) / 36.0);
    let softened = if protected { effect.one_step_less() } else { effect };
    (success * loss(effect) + partial * loss(softened)) * quality(battle, target)
}

/// What an attack on `target` from where `unit` stands is worth, less what it risks.
pub(super) fn attack_now(battle: &Battle, unit: UnitId, target: UnitId) -> Option<Score> {
    let value = |weapon| {
        let stakes = battle.stakes(unit, Attempt::Attack(target, Some(weapon))).ok()?;
        let protected = match stakes.deed {
            Deed::Melee { protection, .. } => {
                protection.is_some() || battle.could_guard(target, unit)
            }
            Deed::Shot { protection, .. } => protection.is_some(),
            _ => false,
        };
        let [.., failure] = stakes.capability.chances();
        let risked = health_lost(battle.unit(unit), stakes.risk()?.harm(failure.band));
        let gain =
            expected_loss(battle, target, stakes.capability, stakes.total_effect()?, protected);
        Some(gain - risked * Score::from(failure.ways) / 36.0)
    };
    battle.unit(unit).arms.kinds_or_unarmed().filter_map(value).reduce(Score::max)
}

/// The most that `unit` might do to `target` in its next Activation.
pub(super) fn prospect(battle: &Battle, unit: UnitId, target: UnitId) -> Score {
    let (attacker, victim) = (battle.unit(unit), battle.unit(target));
    if attacker.is_helpless() || battle.side_of(unit).is_none() || !victim.is_able() {
        return 0.0;
    }
    let distance = attacker.space.distance(victim.space).0;
    let stride = if attacker.hold.holder().is_some() { 0 } else { battle.move_points(unit).0 };
    let skills = battle.sheet(unit).skills;
    let armour = battle.sheet(target).armour;
    let later = attacker.arms.iter().map(|weapon| {
        let rules = battle.weapon(weapon.kind);
        match rules.firearm() {
            Some(firearm) if distance <= firearm.normal.0.saturating_add(stride) => {
                let delay =
                    if weapon.is_loaded() { SHOT_AFTER_MOVING } else { SHOT_AFTER_RELOADING };
                let protected = armour || victim.cover.0 && !victim.exposed.0;
                delay
                    * expected_loss(
                        battle,
                        target,
                        skills.of(Skill::Firearms),
                        rules.effect,
                        protected,
                    )
            }
            None if distance <= rules.range().0 + stride => blow_after_moving(battle, unit, target),
            _ => 0.0,
        }
    });
    later.fold(attack_now(battle, unit, target).unwrap_or(0.0).max(0.0), Score::max)
}

fn blow_after_moving(battle: &Battle, unit: UnitId, target: UnitId) -> Score {
    let (from, victim) = (battle.unit(unit).space, battle.unit(target));
    let could_be_flanked = battle
        .enemies_of(target)
        .any(|ally| ally != unit && battle.adjacent(battle.unit(ally).space, victim.space));
    let effect = match victim.stance == Stance::Down || victim.is_helpless() || could_be_flanked {
        true => Effect::Great,
        false => Effect::Standard,
    };
    let guards =
        battle.can_react(target, Reaction::Guard) && battle.carries(target, |weapon| weapon.guards);
    let facing_it = victim.facing.0.front().contains(&victim.space.direction_to(from));
    let protected = battle.sheet(target).armour || guards && facing_it;
    let way = if battle.has_sightline(from, victim.space) {
        BLOW_AFTER_MOVING
    } else {
        BLOW_OUT_OF_SIGHT
    };
    way * expected_loss(
        battle,
        target,
        battle.sheet(unit).skills.of(Skill::CloseCombat),
        effect,
        protected,
    )
}
