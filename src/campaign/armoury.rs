//! The company's stores, and handing them out.

use super::{CampError, CampaignState};
use crate::{
    level::campaign::{Campaign, Gear, PersonId},
    rules::WeaponKind,
};

/// No one is handed more weapons than this, or more Workings, or all would go to the best fighter.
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

fn remove_one<T: PartialEq>(wanted: T, from: &mut Vec<T>) {
    if let Some(place) = from.iter().position(|it| *it == wanted) {
        from.remove(place);
    }
}

impl CampaignState {
    /// Each kind in the stores, and how many.
    pub fn stores(&self) -> impl Iterator<Item = (Gear, usize)> {
        let count = |kind| self.stores.iter().filter(|&&own| own == kind).count();
        let kinds = Gear::all(&self.campaign.data).map(move |(_, kind)| (kind, count(kind)));
        kinds.filter(|&(_, count)| count > 0)
    }

    /// What `person` would give up for `gear`: their long firearm, as in rule 4.9, or their mount.
    fn exchanged_for(&self, person: PersonId, gear: Gear) -> Option<Gear> {
        Gear::in_kit(&self.member(person)?.kit).find(|&own| match (own, gear) {
            (Gear::Weapon(own), Gear::Weapon(new)) => {
                self.campaign.is_long(own) && self.campaign.is_long(new)
            }
            (Gear::Mount(_), Gear::Mount(_)) => true,
            _ => false,
        })
    }

    pub(super) fn check_give(&self, person: PersonId, gear: Gear) -> Result<(), CampError> {
        let kit = &self.living(person)?.kit;
        let is_laden = match gear {
            Gear::Weapon(_) => kit.weapons.len() >= MOST_ISSUED,
            Gear::Working(_) => kit.workings.len() >= MOST_ISSUED,
            Gear::Armour => kit.armour,
            Gear::Mount(_) => false,
        };
        if !self.stores.contains(&gear) {
            Err(CampError::NotInStores(gear))
        } else if is_laden && self.exchanged_for(person, gear).is_none() {
            Err(CampError::Laden(person, gear))
        } else {
            Ok(())
        }
    }

    pub(super) fn check_stow(&self, person: PersonId, gear: Gear) -> Result<(), CampError> {
        let member = self.living(person)?;
        let carried = Gear::in_kit(&member.kit).filter(|&own| own == gear).count();
        // The stores do not remember what has been used, so it would come back out as new.
        let used = member.used.iter().filter(|&&kind| Gear::Working(kind) == gear).count();
        match carried {
            0 => Err(CampError::NotCarried(person, gear)),
            _ if carried <= used => Err(CampError::Used(gear)),
            _ => Ok(()),
        }
    }

    pub(super) fn give(&mut self, person: PersonId, gear: Gear) {
        if let Some(old) = self.exchanged_for(person, gear) {
            self.stow(person, old);
        }
        remove_one(gear, &mut self.stores);
        let kit = &mut self.member_mut(person).kit;
        match gear {
            Gear::Weapon(kind) => kit.weapons.push(kind),
            Gear::Working(kind) => kit.workings.push(kind),
            Gear::Mount(kind) => kit.mount = Some(kind),
            Gear::Armour => kit.armour = true,
        }
    }

    pub(super) fn stow(&mut self, person: PersonId, gear: Gear) {
        let kit = &mut self.member_mut(person).kit;
        match gear {
            Gear::Weapon(kind) => remove_one(kind, &mut kit.weapons),
            Gear::Working(kind) => remove_one(kind, &mut kit.workings),
            Gear::Mount(_) => kit.mount = None,
            Gear::Armour => kit.armour = false,
        }
        self.stores.push(gear);
    }
}
