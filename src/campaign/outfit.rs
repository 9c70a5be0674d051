//! A level's own version of a profile reaches the company as it does the stand-ins, for as long as
//! that level is the one ahead.

use super::{CampaignState, Member};
use crate::{
    level::campaign::Campaign,
    rules::{Capability, Kit, MOST_WEAPONS, MOST_WORKINGS, Skill, WeaponKind},
};

/// What `all` has more of than `other`.
fn beyond<T: Clone + PartialEq>(all: &[T], other: &[T]) -> Vec<T> {
    let mut left = all.to_vec();
    for item in other {
        left.iter().position(|it| it == item).into_iter().for_each(|place| _ = left.remove(place));
    }
    left
}

impl CampaignState {
    /// The kit that `member` would take into the next battle: the level's, and what they have gained.
    pub fn kit_of(&self, member: &Member) -> Kit {
        let (usual, own) = (&self.campaign.person(member.person).kit, &member.kit);
        let (mut kit, data) =
            (self.stage().kits[member.person.0].clone(), &self.stage().level.data);
        for skill in Skill::ALL {
            let trained = own.skills.of(skill).0.saturating_sub(usual.skills.of(skill).0);
            kit.skills
                .set(skill, Capability(kit.skills.of(skill).0 + trained).min(Capability::MASTER));
        }
        kit.techniques.extend(beyond(&beyond(&own.techniques, &usual.techniques), &kit.techniques));
        kit.items.extend(beyond(&beyond(&own.items, &usual.items), &kit.items));

        kit.workings = beyond(&kit.workings, &beyond(&usual.workings, &own.workings));
        kit.workings.extend(beyond(&own.workings, &usual.workings));
        kit.workings.truncate(MOST_WORKINGS);
        if own.armour != usual.armour {
            kit.armour = own.armour;
        }
        if own.mount != usual.mount {
            kit.mount = own.mount;
        }
        kit.mount = kit.mount.filter(|_| !self.stage().is_on_foot);

        // The level's own kinds of weapon are only lent.
        let is_long = |&kind: &WeaponKind| data.weapon(kind).is_long_firearm();
        let has_room = |kind: &WeaponKind| !is_long(kind) || !own.weapons.iter().any(is_long);
        let issued = std::mem::replace(&mut kit.weapons, own.weapons.clone());
        for (slot, kind) in issued.into_iter().enumerate() {
            if !self.campaign.can_keep(kind) && has_room(&kind) && kit.weapons.len() < MOST_WEAPONS
            {
                kit.weapons.insert(slot.min(kit.weapons.len()), kind);
            }
        }
        kit
    }
}

impl Member {
    /// Hands in the weapons that only `before` issues, and takes those that only `now` does.
    pub(super) fn change_issue(&mut self, campaign: &Campaign, before: &Kit, now: &Kit) {
        let [before, now] = [before, now].map(|kit| {
            Vec::from_iter(kit.weapons.iter().copied().filter(|&it| campaign.can_keep(it)))
        });
        let carried = &mut self.kit.weapons;
        if *carried == before {
            return *carried = now;
        }
        *carried = beyond(carried, &beyond(&before, &now));
        for kind in beyond(&now, &before) {
            if carried.len() < MOST_WEAPONS
                && !(campaign.is_long(kind) && carried.iter().any(|&own| campaign.is_long(own)))
            {
                carried.push(kind);
            }
        }
    }
}
