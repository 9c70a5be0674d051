//! A combatant's state as a list of short labels, for the window and for text play alike.

use super::{Named, capitalised, say};
use crate::rules::{Battle, Hold, Powder, Stance, UNSTABLE_SEGMENTS, UnitId, Weapon};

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
}

pub(crate) fn statuses(battle: &Battle, unit: UnitId) -> Vec<Status> {
    let combatant = battle.unit(unit);
    if !combatant.is_able() {
        return combatant.unstable.0.map(Status::Unstable).into_iter().collect();
    }
    let surprised = battle.is_surprised(unit);
    let flags = [
        (Status::Armour, battle.sheet(unit).armour),
        (Status::Reaction, combatant.reaction.0 && !surprised),
        (Status::Surprised, surprised),
        (Status::Cover, combatant.cover.0),
        (Status::Stance(combatant.stance), combatant.stance != Stance::Standing),
        (Status::Hold(combatant.hold), combatant.hold != Hold::Free),
        (Status::OffBalance, combatant.off_balance.0),
        (Status::Exposed, combatant.exposed.0),
        (Status::Readied, combatant.readied.0.is_some()),
        (Status::Setup, combatant.setup.0.is_some()),
        (Status::Activated, !combatant.can_activate() && battle.active() != Some(unit)),
    ];
    let flags = flags.into_iter().filter_map(|(status, applies)| applies.then_some(status));
    combatant.arms.iter().map(Status::Carries).chain(flags).collect()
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
