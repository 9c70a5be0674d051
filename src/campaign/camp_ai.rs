//! The AI's decisions between battles. They are the same for every grade, which tells only in the field.

use std::cmp::Reverse;

use super::{Advance, CampOrder, CampaignPhase, CampaignState, Member, armoury::MOST_ISSUED};
use crate::{
    level::campaign::{Days, Gear},
    rules::{Condition, Distance, Skill},
};

impl CampaignState {
    /// An order that will be accepted, or `None` in a battle or once it is all over. It never retries.
    pub fn ai_order(&self) -> Option<CampOrder> {
        let if_open = |order: CampOrder| self.check(order).ok().map(|()| order);
        match self.phase {
            CampaignPhase::Choice { .. } => {
                let pips = self.camp_dice().roll_two()[0].pips();
                Some(CampOrder::Choose(usize::from(pips) % self.stage().choice.len()))
            }
            CampaignPhase::Camp => {
                let advances = self.survivors().flat_map(|member| self.advances_for(member));
                // The guns that reach furthest go first.
                let mut stores = Vec::from_iter(self.stores().map(|(gear, _)| gear));
                stores.sort_by_key(|&gear| Reverse(self.range_of(gear)));
                let gifts = stores.into_iter().filter_map(|gear| self.gift_of(gear));
                let rest = if_open(CampOrder::Rest(Days(1)));
                let mut mustered = self.clone();
                mustered.muster();
                (advances.chain(gifts).find_map(if_open))
                    .or(rest.filter(|_| self.should_rest()))
                    .or_else(|| if_open(CampOrder::Hire))
                    .or((mustered.party != self.party).then_some(CampOrder::Muster))
                    .or_else(|| if_open(CampOrder::March))
                    .or(rest.filter(|_| self.party.len() < self.stage().fewest))
                    .or(Some(CampOrder::Forgo))
            }
            _ => if_open(CampOrder::Onward),
        }
    }

    /// The Skill that they mostly fight with, or else a Technique.
    fn advances_for(&self, member: &Member) -> Vec<CampOrder> {
        let skills = &member.kit.skills;
        let is_a_gunner = skills.of(Skill::Firearms) > skills.of(Skill::CloseCombat);
        let skill = if is_a_gunner { Skill::Firearms } else { Skill::CloseCombat };
        let techniques = self.offered_to(member).into_iter().map(Advance::Learn);
        let all = [Advance::Train(skill)].into_iter().chain(techniques);
        all.map(|advance| CampOrder::Advance(member.person, advance)).collect()
    }

    fn range_of(&self, gear: Gear) -> Option<Distance> {
        let Gear::Weapon(kind) = gear else { return None };
        Some(self.campaign.data.weapon(kind).firearm()?.normal)
    }

    /// Gives `gear` to whoever lacks its like, and has most of the Skill that it calls for.
    fn gift_of(&self, gear: Gear) -> Option<CampOrder> {
        let data = &self.campaign.data;
        let skill = match gear {
            Gear::Weapon(kind) if !data.weapon(kind).is_melee() => Skill::Firearms,
            Gear::Weapon(_) | Gear::Armour => Skill::CloseCombat,
            Gear::Working(kind) => data.working(kind).skill,
            Gear::Mount(_) => Skill::Mobility,
        };
        let lacks_it = |Member { kit, .. }: &&Member| {
            let mut carried = kit.weapons.iter().map(|&kind| data.weapon(kind));
            match gear {
                Gear::Weapon(kind) if data.weapon(kind).is_melee() => {
                    data.weapon(kind).guards && !carried.any(|it| it.is_melee() && it.guards)
                }
                Gear::Weapon(kind) if data.weapon(kind).is_long_firearm() => {
                    kit.weapons.len() < MOST_ISSUED
                        && !carried.any(|it| it.is_long_firearm() || it.has_reach())
                }
                Gear::Weapon(_) => carried.all(|weapon| weapon.is_melee()),
                Gear::Working(_) => kit.workings.is_empty(),
                Gear::Mount(_) => kit.mount.is_none(),
                Gear::Armour => !kit.armour,
            }
        };
        let taker =
            self.survivors().filter(lacks_it).min_by_key(|it| Reverse(it.kit.skills.of(skill)))?;
        Some(CampOrder::Give(taker.person, gear))
    }

    /// While a full party is not fit, and the company is no later than an even pace would have it; or
    /// while too few can go at all, and no volunteer is to be had.
    fn should_rest(&self) -> bool {
        let (stages, ahead) = (&self.campaign.stages, self.road_ahead());
        let (behind, last_day) = (usize::from(self.fought), usize::from(self.campaign.last_day.0));
        let is_early = usize::from(self.day.0) * (behind + ahead.len()) < last_day * (behind + 1);
        // There will be no rest before the battle after, so that needs fresh people too.
        let is_joined = ahead.get(1).is_some_and(|&place| stages[place].is_joined);
        let wanted = if is_joined { self.members.len() } else { self.stage().most };
        let fit = self.survivors().filter(|it| it.condition == Condition::Unhurt).count();
        let is_short = self.is_short_handed() && self.next_volunteer().is_none();
        (is_early && fit < wanted || is_short) && self.survivors().any(Member::is_a_patient)
    }
}
