//! Who goes to the next battle, and where they stand.

use std::cmp::Reverse;

use super::{CampError, CampaignState, Member};
use crate::{
    level::campaign::{PersonId, Soldier},
    rules::{Direction, Level, Skill, Space},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Placing {
    pub person: PersonId,
    pub space: Space,
    pub facing: Direction,
}

impl CampaignState {
    pub fn party(&self) -> &[Placing] {
        &self.party
    }

    pub fn placing(&self, person: PersonId) -> Option<Placing> {
        self.party.iter().copied().find(|placing| placing.person == person)
    }

    /// The next battle's level, with the party in it as they now are.
    pub fn field(&self) -> Result<Level, CampError> {
        let soldiers = self.party.iter().filter_map(|&Placing { person, space, facing }| {
            let member @ Member { condition, used, .. } = self.member(person)?;
            let (person, kit) = (self.campaign.person(person), self.kit_of(member));
            let (strain, has_directed) = (member.strain, member.has_directed);
            Some(Soldier {
                person,
                kit,
                condition: *condition,
                used,
                strain,
                has_directed,
                space,
                facing,
            })
        });
        let extras: Vec<_> = self.extras().filter(|it| it.from_day <= Some(self.day)).collect();
        let is_set = |id: &str| self.campaign.flag_called(id).is_some_and(|flag| self.is_set(flag));
        let level = self.stage().field(&soldiers.collect::<Vec<_>>(), &extras, is_set);
        level.map_err(|problems| CampError::Unfieldable(problems.first().to_owned()))
    }

    pub(super) fn check_send(
        &self,
        person: PersonId,
        space: Option<Space>,
    ) -> Result<(), CampError> {
        let is_going = self.placing(person).is_some();
        let is_taken = |space| self.party.iter().any(|it| it.space == space);
        match space {
            _ if !self.living(person)?.is_able() => Err(CampError::Broken(person)),
            _ if self.stage().guests.contains(&person) => Err(CampError::Guest(person)),
            _ if !is_going && self.party.len() >= self.stage().most => {
                Err(CampError::TooMany(self.stage().most))
            }
            Some(space) if !self.stage().deployment.contains(&space) => {
                Err(CampError::Outside(space))
            }
            Some(space) if !is_going && is_taken(space) => Err(CampError::Taken(space)),
            _ => Ok(()),
        }
    }

    /// Two who are both going change places.
    pub(super) fn send(
        &mut self,
        person: PersonId,
        space: Option<Space>,
        facing: Option<Direction>,
    ) {
        if self.placing(person).is_none() {
            self.party.extend(self.vacancy(person));
        }
        let Some(old) = self.placing(person) else { return };
        let (space, facing) = (space.unwrap_or(old.space), facing.unwrap_or(old.facing));
        for placing in &mut self.party {
            if placing.person == person {
                *placing = Placing { person, space, facing };
            } else if placing.space == space {
                placing.space = old.space;
            }
        }
    }

    /// Where their own stand-in stands, or else any other, or else anywhere that is free.
    fn vacancy(&self, person: PersonId) -> Option<Placing> {
        let (stage, id) = (self.stage(), &self.campaign.person(person).id);
        let mut stand_ins: Vec<_> =
            stage.stand_ins.iter().map(|&unit| stage.level.sheet(unit)).collect();
        stand_ins.sort_by_key(|sheet| sheet.id != *id);
        let usual = stand_ins.first()?.start.facing.0;
        let places = stand_ins.iter().map(|sheet| (sheet.start.space, sheet.start.facing.0));
        let mut places = places.chain(stage.deployment.iter().map(|&space| (space, usual)));
        let (space, facing) = places.find(|&(space, _)| {
            stage.deployment.contains(&space) && self.party.iter().all(|it| it.space != space)
        })?;
        Some(Placing { person, space, facing })
    }

    /// Whether too few are able to fill the next battle's places.
    pub(super) fn is_short_handed(&self) -> bool {
        self.members.iter().filter(|it| self.could_go(it)).count() < self.stage().most
    }

    fn could_go(&self, member: &Member) -> bool {
        member.is_able() && !self.stage().guests.contains(&member.person)
    }

    pub fn next_volunteer(&self) -> Option<PersonId> {
        let mut people = (0..).map(PersonId).zip(&self.campaign.people);
        let is_free = |id| self.member(id).is_none() && !self.stage().guests.contains(&id);
        people.find(|&(id, person)| person.is_a_volunteer && is_free(id)).map(|(id, _)| id)
    }

    pub(super) fn check_hire(&self) -> Result<(), CampError> {
        self.next_volunteer().ok_or(CampError::NoVolunteer)?;
        self.is_short_handed().then_some(()).ok_or(CampError::NotShortHanded)
    }

    pub(super) fn hire(&mut self) {
        let Some(volunteer) = self.next_volunteer() else { return };
        let news = self.enlist(volunteer);
        self.messages.extend(news);
        self.send(volunteer, None, None);
    }

    /// Sends those who must go, then the least hurt, and among those the best fighters.
    pub(super) fn muster(&mut self) {
        let stage = self.stage();
        let mut able: Vec<_> = self.members.iter().filter(|it| self.could_go(it)).collect();
        able.sort_by_key(|Member { person, kit, condition, .. }| {
            let [blade, gun] = [Skill::CloseCombat, Skill::Firearms].map(|it| kit.skills.of(it).0);
            (!stage.must_go.contains(person), *condition, Reverse((blade.max(gun), blade + gun)))
        });
        let mut going: Vec<_> = able.iter().take(self.stage().most).map(|it| it.person).collect();
        let has_a_stand_in = |id| stage.stand_ins.iter().any(|&it| stage.level.unit_id(it) == id);
        going.sort_by_key(|&person| !has_a_stand_in(self.campaign.person(person).id.as_str()));
        self.party.clear();
        going.into_iter().for_each(|person| self.send(person, None, None));
    }
}
