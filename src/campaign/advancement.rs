//! Survivors earn experience, and spend it on Skills, from Familiar up to Master, and on Techniques.

use std::fmt;

use super::{CampError, Member};
use crate::rules::{Capability, MEDICAL_KIT, Permission, RuleData, Skill, TechniqueKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Experience(pub u16);

impl Experience {
    const OF_A_TECHNIQUE: Self = Self(4);

    /// What each survivor of a battle earns.
    pub(super) fn earned(is_won: bool) -> Self {
        Self(1 + u16::from(is_won))
    }
}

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

impl Member {
    /// `None` if they have it already.
    pub fn price(&self, advance: Advance) -> Option<Experience> {
        match advance {
            Advance::Train(skill) => {
                let now = self.kit.skills.of(skill);
                (now < Capability::MASTER).then(|| Experience(2 * (u16::from(now.0) + 1)))
            }
            Advance::Learn(technique) => {
                (!self.kit.techniques.contains(&technique)).then_some(Experience::OF_A_TECHNIQUE)
            }
        }
    }

    pub(super) fn check_advance(&self, advance: Advance, data: &RuleData) -> Result<(), CampError> {
        let price = self.price(advance).ok_or(CampError::NothingToLearn(self.person))?;
        if let Advance::Learn(technique) = advance
            && let Some((skill, least)) = data.technique(technique).needs
            && self.kit.skills.of(skill) < least
        {
            return Err(CampError::Ungrounded(skill, least));
        }
        (price <= self.experience).then_some(()).ok_or(CampError::Inexperienced(self.person, price))
    }

    pub(super) fn advance(&mut self, advance: Advance, data: &RuleData) {
        self.experience.0 -= self.price(advance).map_or(0, |price| price.0);
        let kit = &mut self.kit;
        match advance {
            Advance::Train(skill) => kit.skills.set(skill, Capability(kit.skills.of(skill).0 + 1)),
            Advance::Learn(technique) => self.learn(technique, data),
        }
    }

    pub(super) fn learn(&mut self, technique: TechniqueKind, data: &RuleData) {
        self.kit.techniques.push(technique);
        // It would be of no use without one.
        let lacks_a_kit = !self.kit.items.iter().any(|item| item == MEDICAL_KIT);
        if data.technique(technique).allows(Permission::TreatEngaged) && lacks_a_kit {
            self.kit.items.push(MEDICAL_KIT.to_owned());
        }
    }
}
