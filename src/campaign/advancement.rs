//! Deeds earn experience, and experience buys an advance: one of two Techniques, or a Skill.

use std::fmt;

use super::{CampError, CampaignState, Member};
use crate::{
    level::campaign::PersonId,
    random::Random,
    rules::{Capability, MEDICAL_KIT, Permission, RuleData, Skill, TechniqueKind},
};

/// How many Techniques an advance offers.
const OFFERED: usize = 2;
/// The first advance that can make someone Trained, Expert and Master. Otherwise +1 on every roll
/// would be better than any Technique, and the whole company would be Masters by the middle.
const EARLIEST_ADVANCE: [u16; 3] = [1, 2, 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Experience(pub u16);

impl fmt::Display for Experience {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Advance {
    Train(Skill),
    Learn(TechniqueKind),
}

impl CampaignState {
    fn advances_taken(&self, member: &Member) -> u16 {
        let (first, now) = (&self.campaign.person(member.person).kit, &member.kit);
        let ranks = Skill::ALL.map(|it| now.skills.of(it).0.saturating_sub(first.skills.of(it).0));
        let learnt = now.techniques.len().saturating_sub(first.techniques.len());
        u16::from(ranks.iter().sum::<u8>()) + learnt as u16
    }

    /// Any one battle pays for the first.
    pub fn price_of_an_advance(&self, member: &Member) -> Experience {
        match self.advances_taken(member) {
            0 => Experience(1),
            taken => Experience(2 + 2 * taken),
        }
    }

    /// Whether `member` can afford an advance, and has something left to spend it on.
    pub fn can_advance(&self, member: &Member) -> bool {
        let techniques = self.offered_to(member).into_iter().map(Advance::Learn);
        let mut all = techniques.chain(Skill::ALL.map(Advance::Train));
        all.any(|advance| self.check_advance(member.person, advance).is_ok())
    }

    /// The first of their own `learns` that they do not know, and then any that would suit them.
    pub fn offered_to(&self, member: &Member) -> Vec<TechniqueKind> {
        let (kit, data) = (&member.kit, &self.campaign.data);
        let own = &self.campaign.person(member.person).learns;
        let mut random = Random::seeded(self.seed ^ (member.person.0 as u64) << 32);
        let others = random.shuffled(data.technique_kinds().map(|(_, kind)| kind)).into_iter();
        let others = others.filter(|it| !own.contains(it) && data.technique(*it).suits(kit, data));
        let all = own.iter().copied().chain(others);
        all.filter(|it| !kit.techniques.contains(it)).take(OFFERED).collect()
    }

    pub(super) fn check_advance(
        &self,
        person: PersonId,
        advance: Advance,
    ) -> Result<(), CampError> {
        let member = self.living(person)?;
        match advance {
            Advance::Learn(technique) if !self.offered_to(member).contains(&technique) => {
                return Err(CampError::NotOffered(person));
            }
            Advance::Train(skill) => {
                let now = member.kit.skills.of(skill);
                if now >= Capability::MASTER {
                    return Err(CampError::NothingToLearn(person));
                }
                let earliest = EARLIEST_ADVANCE[usize::from(now.0)];
                if self.advances_taken(member) + 1 < earliest {
                    return Err(CampError::TooSoon(Capability(now.0 + 1), earliest));
                }
            }
            Advance::Learn(_) => {}
        }
        let price = self.price_of_an_advance(member);
        (price <= member.experience).then_some(()).ok_or(CampError::Inexperienced(person, price))
    }

    pub(super) fn advance(&mut self, person: PersonId, advance: Advance) {
        let price = self.member(person).map_or(0, |member| self.price_of_an_advance(member).0);
        let data = std::sync::Arc::clone(&self.campaign.data);
        let member = self.member_mut(person);
        member.experience.0 -= price;
        let skills = &mut member.kit.skills;
        match advance {
            Advance::Train(skill) => skills.set(skill, Capability(skills.of(skill).0 + 1)),
            Advance::Learn(technique) => member.learn(technique, &data),
        }
    }
}

impl Member {
    pub(super) fn learn(&mut self, technique: TechniqueKind, data: &RuleData) {
        self.kit.techniques.push(technique);
        // It would be of no use without one.
        let lacks_a_kit = !self.kit.items.iter().any(|item| item == MEDICAL_KIT);
        if data.technique(technique).allows(Permission::TreatEngaged) && lacks_a_kit {
            self.kit.items.push(MEDICAL_KIT.to_owned());
        }
    }
}
