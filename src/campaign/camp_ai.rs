//! The AI's decisions between battles. They are the same for every grade, which tells only in the field.

use super::{Advance, CampOrder, CampaignPhase, CampaignState, Member};
use crate::{
    level::campaign::Days,
    rules::{Condition, Skill},
};

impl CampaignState {
    /// An order that will be accepted, or `None` in a battle or once it is all over. It never retries.
    pub fn ai_order(&self) -> Option<CampOrder> {
        let is_open = |order: &CampOrder| self.check(*order).is_ok();
        match self.phase {
            CampaignPhase::Choice { .. } => {
                let pips = self.camp_dice().roll_two()[0].pips();
                Some(CampOrder::Choose(usize::from(pips) % self.stage().choice.len()))
            }
            CampaignPhase::Camp => {
                let own = self.survivors().flat_map(|member| self.wants(member)).find(is_open);
                let rest = Some(CampOrder::Rest(Days(1))).filter(is_open);
                let mut mustered = self.clone();
                mustered.muster();
                own.or(rest.filter(|_| self.should_rest()))
                    .or((mustered.party != self.party).then_some(CampOrder::Muster))
                    .or(Some(CampOrder::March).filter(is_open))
                    .or(rest.filter(|_| self.party.len() < self.stage().fewest))
                    .or(Some(CampOrder::Forgo))
            }
            _ => Some(CampOrder::Onward).filter(is_open),
        }
    }

    /// A better Skill, a blade that guards, and a pistol.
    fn wants(&self, member: &Member) -> Vec<CampOrder> {
        let (kit, data) = (&member.kit, &self.campaign.data);
        let carried = || kit.weapons.iter().map(|&kind| data.weapon(kind));
        let is_a_gunner = kit.skills.of(Skill::Firearms) > kit.skills.of(Skill::CloseCombat);
        let mut skills = [Skill::CloseCombat, Skill::Firearms];
        skills.rotate_left(is_a_gunner.into());
        let training =
            skills.map(Advance::Train).into_iter().find(|&it| member.price(it).is_some());

        let lacks_a_blade = !carried().any(|weapon| weapon.is_melee() && weapon.guards);
        let lacks_a_gun = carried().all(|weapon| weapon.is_melee());
        let arms =
            self.stores().map(|(kind, _)| (kind, data.weapon(kind))).filter(|(_, weapon)| {
                if weapon.is_melee() { lacks_a_blade && weapon.guards } else { lacks_a_gun }
            });
        let arms = arms.map(|(kind, _)| CampOrder::Give(member.person, kind));
        training.map(|it| CampOrder::Advance(member.person, it)).into_iter().chain(arms).collect()
    }

    /// The stages to the end, this one first, if each is won and each first option is chosen.
    pub fn road_ahead(&self) -> Vec<usize> {
        let stages = &self.campaign.stages;
        let next = |&place: &usize| {
            let stage = &stages[place];
            let chosen = stage.choice.first().and_then(|choice| choice.next);
            Some(chosen.or(stage.won.next).unwrap_or(stage.next)).filter(|&it| it < stages.len())
        };
        std::iter::successors(Some(self.stage), next).collect()
    }

    /// While a full party is not fit, and the company is no later than an even pace would have it; or
    /// while too few can go at all.
    fn should_rest(&self) -> bool {
        let (stages, ahead) = (&self.campaign.stages, self.road_ahead());
        let (behind, last_day) = (usize::from(self.fought), usize::from(self.campaign.last_day.0));
        let is_early = usize::from(self.day.0) * (behind + ahead.len()) < last_day * (behind + 1);
        // There will be no rest before the battle after, so that needs fresh people too.
        let is_joined = ahead.get(1).is_some_and(|&place| stages[place].is_joined);
        let wanted = if is_joined { self.members.len() } else { self.stage().most };
        let fit = self.survivors().filter(|it| it.condition == Condition::Unhurt).count();
        let is_short = self.survivors().filter(|it| it.is_able()).count() < self.stage().most;
        (is_early && fit < wanted || is_short) && self.survivors().any(Member::is_a_patient)
    }
}
