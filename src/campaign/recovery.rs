//! Strained clears when the Scene ends. As days pass, in camp or on the road, Treated Wounded mends
//! and Treated Broken becomes Wounded. That is quicker with a Physician or a hospital, and slower for
//! one who was Unstable.

use super::{CampError, CampaignState, Member, StoryMessage};
use crate::{
    level::campaign::{Days, PersonId},
    rules::{Band, Condition, Dice, Permission, Skill},
    text::say,
};

impl CampaignState {
    pub fn has_a_physician(&self) -> bool {
        let mut techniques = self.survivors().flat_map(|member| &member.kit.techniques);
        techniques.any(|&it| self.campaign.data.technique(it).allows(Permission::Physician))
    }

    /// How much more rest would make `member` one step better, once they are Treated.
    pub fn days_to_mend(&self, member: &Member) -> Option<Days> {
        self.days_under(member, self.stage().has_a_hospital)
    }

    fn days_under(&self, member: &Member, has_a_hospital: bool) -> Option<Days> {
        let care = u16::from(self.has_a_physician()) + u16::from(has_a_hospital);
        let needed = match member.condition {
            Condition::Wounded => 3 - care,
            Condition::Broken => 7 - 2 * care + 2 * u16::from(member.was_unstable),
            _ => return None,
        };
        Some(Days(needed.saturating_sub(member.rested.unwrap_or_default().0).max(1)))
    }

    /// Rolls the best Medicine among the able, who cannot Treat themselves. Says whether it succeeded.
    pub(super) fn treat(&mut self, patient: PersonId, dice: &mut Dice) -> bool {
        let healers = self.members.iter().filter(|it| it.is_able() && it.person != patient);
        let medicine =
            healers.map(|it| it.kit.skills.of(Skill::Medicine)).max().unwrap_or_default();
        let total = dice.roll_two().iter().map(|die| die.pips()).sum::<u8>() + medicine.0;
        let is_treated = Band::of(total) != Band::Failure;
        self.member_mut(patient).rested = is_treated.then_some(Days(0));
        is_treated
    }

    pub(super) fn check_rest(&self, days: Days) -> Result<(), CampError> {
        // A company that cannot take the field has no choice but to stop.
        let could_go = self.members.iter().filter(|it| it.is_able()).count() >= self.stage().fewest;
        if self.stage().is_joined && could_go {
            Err(CampError::NoRest)
        } else if days > self.days_left() && could_go {
            Err(CampError::NoTime)
        } else {
            Ok(())
        }
    }

    pub(super) fn rest(&mut self, days: Days) {
        for _ in 0..days.0 {
            self.pass_a_day(self.stage().has_a_hospital);
            if self.day > self.campaign.last_day {
                return self.lose();
            }
        }
    }

    /// Days that the story takes, away from any hospital.
    pub(super) fn travel(&mut self, days: Days) {
        if days.0 > 0 {
            self.messages.push(StoryMessage::news(say!("camp-days-pass", days = days.0)));
        }
        (0..days.0).for_each(|_| self.pass_a_day(false));
    }

    fn pass_a_day(&mut self, has_a_hospital: bool) {
        self.day += Days(1);
        self.members.iter_mut().for_each(Member::take_a_breather);
        let (mut dice, patients) = (self.camp_dice(), self.survivors());
        let patients = patients.filter(|it| it.is_a_patient()).map(|it| (it.person, it.rested));
        for (patient, rested) in patients.collect::<Vec<_>>() {
            if rested.is_some() || self.treat(patient, &mut dice) {
                self.mend(patient, has_a_hospital);
            }
        }
    }

    fn mend(&mut self, person: PersonId, has_a_hospital: bool) {
        let days = self.member(person).and_then(|it| self.days_under(it, has_a_hospital));
        let is_due = days == Some(Days(1));
        let name = self.campaign.person(person).name.clone();
        let is_up = StoryMessage::news(say!("camp-on-their-feet", name = name));
        let member = self.member_mut(person);
        let news = match member.condition {
            _ if !is_due => {
                member.rested = member.rested.map(|days| Days(days.0 + 1));
                return;
            }
            Condition::Broken => {
                (member.condition, member.rested) = (Condition::Wounded, Some(Days(0)));
                member.was_unstable = false;
                is_up
            }
            // Strained, which has cleared by the next battle.
            _ => {
                (member.condition, member.rested) = (Condition::Unhurt, None);
                // After a long march, only the latest is news.
                self.messages.retain(|told| *told != is_up);
                StoryMessage::news(say!("camp-mended", name = name))
            }
        };
        self.messages.push(news);
    }
}
