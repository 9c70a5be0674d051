//! One of the company.

use super::{CampError, CampaignState, advancement::Experience, deeds::Deeds};
use crate::{
    level::campaign::{Campaign, Days, PersonId},
    rules::{Condition, Kit, Strain, WorkingKind},
};

#[derive(Clone, Debug)]
pub(crate) struct Member {
    pub person: PersonId,
    /// What goes with them from level to level. [`CampaignState::kit_of`] adds what one level
    /// changes.
    pub kit: Kit,
    pub condition: Condition,
    /// How long they have rested since their wound was Treated, if it has been.
    pub rested: Option<Days>,
    /// What they have still to spend.
    pub experience: Experience,
    pub deeds: Deeds,
    /// The limited Workings that they have not yet had back.
    pub used: Vec<WorkingKind>,
    /// Whether they were Unstable when they were last Broken, which takes longer to mend.
    pub was_unstable: bool,
    /// These two last to the end of the Scene.
    pub strain: Strain,
    pub has_directed: bool,
}

impl Member {
    /// With the weapons that the battle at `stage` issues.
    pub(super) fn joining(campaign: &Campaign, person: PersonId, stage: usize) -> Self {
        let mut member = Self {
            person,
            kit: campaign.person(person).kit.clone(),
            condition: Condition::Unhurt,
            rested: None,
            experience: Experience(0),
            deeds: Deeds::default(),
            used: Vec::new(),
            was_unstable: false,
            strain: Strain(0),
            has_directed: false,
        };
        member.change_issue(
            campaign,
            &campaign.person(person).kit,
            &campaign.stages[stage].kits[person.0],
        );
        member
    }

    /// The Scene is over.
    pub(super) fn take_a_breather(&mut self) {
        if self.condition == Condition::Strained {
            self.condition = Condition::Unhurt;
        }
        (self.strain, self.has_directed) = (Strain(0), false);
    }

    pub fn is_alive(&self) -> bool {
        self.condition != Condition::Dead
    }

    pub fn is_able(&self) -> bool {
        self.condition < Condition::Broken
    }

    /// Whether it takes rest to mend them.
    pub fn is_a_patient(&self) -> bool {
        matches!(self.condition, Condition::Wounded | Condition::Broken)
    }
}

impl CampaignState {
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    pub fn member(&self, person: PersonId) -> Option<&Member> {
        self.members.iter().find(|member| member.person == person)
    }

    pub(super) fn living(&self, person: PersonId) -> Result<&Member, CampError> {
        self.member(person).filter(|member| member.is_alive()).ok_or(CampError::Absent(person))
    }

    pub fn survivors(&self) -> impl Iterator<Item = &Member> + Clone {
        self.members.iter().filter(|member| member.is_alive())
    }

    /// The order that names them has been checked.
    pub(super) fn member_mut(&mut self, person: PersonId) -> &mut Member {
        let member = self.members.iter_mut().find(|member| member.person == person);
        member.expect("they are of the company")
    }
}
