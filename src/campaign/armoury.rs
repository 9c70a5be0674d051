//! The company's spare weapons, and handing them out.

use super::{CampError, CampaignState};
use crate::{
    level::campaign::{Campaign, PersonId},
    rules::WeaponKind,
};

/// No one is handed more than this many, or every pistol would go to the best shot.
pub(super) const MOST_ISSUED: usize = 3;

impl Campaign {
    pub(super) fn is_long(&self, weapon: WeaponKind) -> bool {
        self.data.weapon(weapon).is_long_firearm()
    }

    /// A level's own weapons stay in it.
    pub(super) fn can_keep(&self, weapon: WeaponKind) -> bool {
        self.data.carried_kinds().any(|(_, kind)| kind == weapon)
    }
}

fn shift(weapon: WeaponKind, from: &mut Vec<WeaponKind>) -> Option<WeaponKind> {
    from.iter().position(|&own| own == weapon).map(|place| from.remove(place))
}

impl CampaignState {
    /// Each kind in the stores, and how many.
    pub fn stores(&self) -> impl Iterator<Item = (WeaponKind, usize)> {
        let count = |kind| self.stores.iter().filter(|&&own| own == kind).count();
        let kinds = self.campaign.data.carried_kinds().map(move |(_, kind)| (kind, count(kind)));
        kinds.filter(|&(_, count)| count > 0)
    }

    /// The long firearm that `person` would give up for `weapon`, as in rule 4.9.
    fn exchanged_for(&self, person: PersonId, weapon: WeaponKind) -> Option<WeaponKind> {
        let carried = &self.member(person)?.kit.weapons;
        carried
            .iter()
            .copied()
            .find(|&own| self.campaign.is_long(own) && self.campaign.is_long(weapon))
    }

    pub(super) fn check_give(&self, person: PersonId, weapon: WeaponKind) -> Result<(), CampError> {
        let is_laden = self.living(person)?.kit.weapons.len() >= MOST_ISSUED;
        if !self.stores.contains(&weapon) {
            Err(CampError::NotInStores(weapon))
        } else if is_laden && self.exchanged_for(person, weapon).is_none() {
            Err(CampError::Laden(person))
        } else {
            Ok(())
        }
    }

    pub(super) fn check_stow(&self, person: PersonId, weapon: WeaponKind) -> Result<(), CampError> {
        let is_carried = self.living(person)?.kit.weapons.contains(&weapon);
        is_carried.then_some(()).ok_or(CampError::NotCarried(person, weapon))
    }

    pub(super) fn give(&mut self, person: PersonId, weapon: WeaponKind) {
        if let Some(old) = self.exchanged_for(person, weapon) {
            self.stow(person, old);
        }
        let weapon = shift(weapon, &mut self.stores);
        self.member_mut(person).kit.weapons.extend(weapon);
    }

    pub(super) fn stow(&mut self, person: PersonId, weapon: WeaponKind) {
        let weapon = shift(weapon, &mut self.member_mut(person).kit.weapons);
        self.stores.extend(weapon);
    }
}
