//! A combatant's state as a list of short labels, for the window and for text play alike.

use super::{Named, capitalised, say};
use crate::rules::{
    Battle, Hold, Load, Powder, Presence, Stance, UNSTABLE_SEGMENTS, UnitId, Weapon, WorkingKind,
};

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
    Absent(Presence),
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
        (Status::Armour, battle.sheet(unit).armour),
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
    let gear = combatant.arms.iter().map(Status::Carries).chain(workings);
    gear.chain(combatant.burden.0.map(Status::Burden)).chain(flags).collect()
}

impl Named for Status {
    fn name_in(self, level: &crate::rules::Level) -> String {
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
            Self::Absent(Presence::Awaited) => say!("status-awaited"),
            Self::Absent(_) => say!("status-left"),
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
