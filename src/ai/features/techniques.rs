//! Techniques, by what they grant and not by name, so that a level's own are read too.

use crate::rules::*;

const CUES: usize = 4;
const FAMILIES: usize = 6;

/// Where each kind of grant begins among the features.
const REACT: usize = 2;
const EXTRA: usize = REACT + CUES;
const BOOST: usize = EXTRA + FAMILIES;
const ON_HIT: usize = BOOST + FAMILIES;
const ALLOWS: usize = ON_HIT + FAMILIES;
pub(super) const GRANTS: usize = ALLOWS + Permission::ALL.len();

/// The kinds of grant that a combatant has left, with a bit for each.
#[derive(Clone, Copy, Default)]
pub(in crate::ai) struct Grants(u64);

impl Grants {
    pub fn of(battle: &Battle, unit: UnitId) -> Self {
        let rules = |technique| battle.level().data.technique(technique);
        let is_left = |&technique: &TechniqueKind| {
            rules(technique).limit != Some(TechniqueLimit::Battle)
                || !battle.unit(unit).spent_techniques.contains(technique)
        };
        let grants = battle.techniques_of(unit).filter(is_left).flat_map(|it| &rules(it).grants);
        Self(grants.fold(0, |all, grant| all | bits(grant)))
    }

    pub(super) fn each(mut self, mut with: impl FnMut(usize)) {
        while self.0 != 0 {
            with(self.0.trailing_zeros() as usize);
            self.0 &= self.0 - 1;
        }
    }
}

fn bits(grant: &Grant) -> u64 {
    let families = |deeds: &[DeedKind]| deeds.iter().fold(0, |all, &deed| all | 1 << family(deed));
    match grant {
        Grant::KeepsReaction(_) => 1,
        Grant::Rally(_) => 2,
        Grant::React { cue, .. } => 1 << (REACT + *cue as usize),
        Grant::Extra { orders, .. } => families(orders) << EXTRA,
        Grant::Boost(deeds) => families(deeds) << BOOST,
        Grant::OnHit(deeds, _) => families(deeds) << ON_HIT,
        Grant::Allows(permission) => 1 << (ALLOWS + *permission as usize),
    }
}

fn family(deed: DeedKind) -> usize {
    use DeedKind::*;
    match deed {
        Melee | Strike => 0,
        Shoot | Scatter => 1,
        Grapple | Pin | Shove | Disarm | KnockDown => 2,
        Move | Withdraw | Sprint => 3,
        Reload => 4,
        _ => 5,
    }
}
