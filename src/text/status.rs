//! A combatant's state as a list of short labels, for the window and for text play alike.

use super::{Named, capitalised, say};
use crate::rules::*;

/// One thing worth knowing about a combatant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Status {
    Carries(Weapon),
    Armour,
    Unstable(u8),
    Stance(Stance),
    Hold(Hold),
    Cover,
    Reaction,
    Surprised,
    OffBalance,
    Exposed,
    Readied,
    Setup,
    Activated,
    Burden(Load),
    /// A Working, and whether it is used up.
    Working(WorkingKind, bool),
    /// A Technique, and whether it is used up for now.
    Technique(TechniqueKind, bool),
    Absent(Presence),
    /// Its own Strain or its side's Momentum, and the most that there can be.
    Meter(Module, u8, u8),
    Stowed(Weapon),
    InForce(Lasting),
    Leader,
    Retainer(UnitId),
    Value(Creed),
    Shield,
    Lanyard,
    Flyer,
    Size(Size),
    Steed(Condition),
}

pub(crate) fn statuses(battle: &Battle, unit: UnitId) -> Vec<Status> {
    let combatant = battle.unit(unit);
    if combatant.presence != Presence::Present {
        return vec![Status::Absent(combatant.presence)];
    }
    if !combatant.is_able() {
        return combatant.unstable.0.map(Status::Unstable).into_iter().collect();
    }
    let (surprised, fights) = (battle.is_surprised(unit), battle.side_of(unit).is_some());
    let flags = [
        (Status::Armour, battle.has_armour(unit)),
        (Status::Reaction, fights && combatant.reaction.0 && !surprised),
        (Status::Surprised, surprised),
        (Status::Cover, combatant.cover.0),
        (Status::Stance(combatant.stance), combatant.stance != Stance::Standing),
        (Status::Hold(combatant.hold), combatant.hold != Hold::Free),
        (Status::OffBalance, combatant.off_balance.0),
        (Status::Exposed, combatant.exposed.0),
        (Status::Readied, combatant.readied.0.is_some()),
        (Status::Setup, combatant.setup.0.is_some()),
        (Status::Activated, fights && !combatant.can_activate() && battle.active() != Some(unit)),
    ];
    let flags = flags.into_iter().filter_map(|(status, applies)| applies.then_some(status));
    let workings = battle.workings_of(unit).map(|(working, used)| Status::Working(working, used));
    let stowed = combatant.arms.iter().skip(battle.most_at_hand()).map(Status::Stowed);
    let gear = battle.at_hand(unit).map(Status::Carries).chain(stowed).chain(workings);
    let technique = |it| Status::Technique(it, combatant.spent_techniques.contains(it));
    let gear = gear.chain(battle.techniques_of(unit).map(technique));
    let core = gear.chain(combatant.burden.0.map(Status::Burden)).chain(flags);
    of_the_modules(battle, unit).into_iter().chain(core).collect()
}

fn of_the_modules(battle: &Battle, unit: UnitId) -> Vec<Status> {
    let (combatant, sheet) = (battle.unit(unit), battle.sheet(unit));
    let facts = match battle.side_of(unit) {
        Some(_) if battle.has(Module::Strain) => [
            Some(Status::Meter(Module::Strain, combatant.strain.0, sheet.kit.threshold.0)),
            battle.is_fatigued(unit).then_some(Status::InForce(Passive::Fatigue.into())),
            sheet.master.map(Status::Retainer),
        ],
        Some(side) if battle.has(Module::Momentum) => [
            Some(Status::Meter(
                Module::Momentum,
                battle.momentum(side).0,
                battle.numbers(Passive::Pool).amount,
            )),
            (battle.level().leader(side) == Some(unit)).then_some(Status::Leader),
            sheet.kit.creed.map(Status::Value),
        ],
        _ => [None; 3],
    };
    let has_options = battle.has(Module::Options);
    let traits = [
        (Status::Shield, battle.has_shield(unit) && (has_options || battle.has(Module::Strain))),
        (Status::Lanyard, has_options && sheet.has_item(LANYARD)),
        (Status::Flyer, has_options && sheet.kit.flies),
        (Status::Size(sheet.kit.size), has_options && sheet.kit.size != Size::Medium),
        (Status::Steed(combatant.steed.0), combatant.steed != Steed::default()),
    ];
    let traits = traits.map(|(status, applies)| applies.then_some(status));
    facts
        .into_iter()
        .chain(traits)
        .flatten()
        .chain(combatant.in_force.working().map(Status::InForce))
        .collect()
}

impl Named for Status {
    fn name_in(self, level: &Level) -> String {
        match self {
            Self::Carries(Weapon { kind, powder }) => {
                let weapon = capitalised(&kind.name_in(level));
                match powder {
                    None => weapon,
                    Some(Powder::Loaded) => say!("status-loaded", weapon = weapon),
                    Some(Powder::Fired { rammed: 0 }) => say!("status-fired", weapon = weapon),
                    Some(Powder::Fired { .. }) => say!("status-half-loaded", weapon = weapon),
                }
            }
            Self::Burden(load @ (Load::Loot(_) | Load::Body(_))) => {
                say!("status-carrying", load = load.name_in(level))
            }
            Self::Burden(load) => say!("status-leading", load = load.name_in(level)),
            Self::Working(working, false) => capitalised(&working.name_in(level)),
            Self::Working(working, true) => {
                say!("status-working-used", working = capitalised(&working.name_in(level)))
            }
            Self::Technique(technique, false) => technique.name_in(level),
            Self::Technique(technique, true) => {
                say!("status-working-used", working = technique.name_in(level))
            }
            Self::Absent(Presence::Awaited) => say!("status-awaited"),
            Self::Absent(_) => say!("status-left"),
            Self::Meter(Module::Strain, now, most) => say!("meter-strain", now = now, most = most),
            Self::Meter(_, now, most) => say!("meter-momentum", now = now, most = most),
            Self::Stowed(weapon) => {
                say!("meter-stowed", weapon = Self::Carries(weapon).name_in(level))
            }
            Self::InForce(lasting) => lasting.name_in(level),
            Self::Shield => Passive::Shield.name_in(level),
            Self::Lanyard => Passive::Lanyard.name_in(level),
            Self::Flyer => say!("meter-flyer"),
            Self::Size(size) => say!("meter-size", size = size),
            Self::Steed(condition) => {
                capitalised(&say!("fate-mount-harmed", condition = condition.name_in(level)))
            }
            Self::Leader => say!("meter-leader"),
            Self::Retainer(master) => say!("meter-retainer", master = master.name_in(level)),
            Self::Value(creed) => say!("meter-value", value = creed),
            Self::Armour => say!("status-armour"),
            Self::Unstable(marked) => {
                say!("status-unstable", marked = marked, segments = UNSTABLE_SEGMENTS)
            }
            Self::Stance(stance) => stance.name_in(level),
            Self::Hold(Hold::Holding(other)) => {
                say!("status-holding", other = other.name_in(level))
            }
            Self::Hold(Hold::Pinned(_)) => say!("status-pinned"),
            Self::Hold(_) => say!("status-grappled"),
            Self::Cover => say!("status-cover"),
            Self::Reaction => say!("status-reaction"),
            Self::Surprised => say!("status-surprised"),
            Self::OffBalance => say!("status-off-balance"),
            Self::Exposed => say!("status-exposed"),
            Self::Readied => say!("status-readied"),
            Self::Setup => say!("status-setup"),
            Self::Activated => say!("status-activated"),
        }
    }
}
