//! The company between battles. A [`CampaignState`] is one playing of a campaign, and
//! [`CampaignState::step`] is the only way to change it.

mod advancement;
mod aftermath;
mod armoury;
mod camp_ai;
mod deeds;
mod json;
mod member;
mod order;
mod outfit;
mod party;
mod recovery;
mod route;
mod save;
mod single_battle;
mod story;
#[cfg(test)]
mod tests;
mod words;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

pub(crate) use advancement::Advance;
pub(crate) use member::Member;
pub(crate) use order::{CampError, CampOrder};
use party::Placing;
pub(crate) use route::Term;
pub(crate) use save::{CampaignFiles, OpenedCampaign, campaign_states};
pub(crate) use single_battle::single_battles;
pub(crate) use story::StoryMessage;

use crate::{
    ai::Grade,
    level::campaign::{Campaign, CampaignBattle, Day, Days, Flag, Gear, PersonId},
    record::{Players, Record},
    rules::{Dice, Side},
};

/// The enemy's grade, unless the player names another.
pub(crate) const NORMAL_GRADE: Grade = Grade::Veteran;

/// No fresh seed is this large, so no two battles of any two campaigns share their dice.
const SEEDS_APART: u64 = 1_000_000;

#[derive(Clone)]
pub(crate) struct CampaignState {
    campaign: Arc<Campaign>,
    seed: u64,
    enemy: Grade,
    day: Day,
    /// The battle that is ahead, under way, or just fought.
    stage: usize,
    phase: CampaignPhase,
    /// How many battles have been begun, retries and all; and how many are behind the company.
    marches: u32,
    fought: u16,
    /// Whether each battle that has been fought was won, by its place.
    results: BTreeMap<usize, bool>,
    flags: BTreeSet<Flag>,
    stores: Vec<Gear>,
    /// Everyone who has ever joined, the Dead too.
    members: Vec<Member>,
    party: Vec<Placing>,
    /// What has been told since the last battle.
    messages: Vec<StoryMessage>,
}

#[derive(Clone)]
pub(crate) enum CampaignPhase {
    Camp,
    /// It stays here once the battle is over, until the player goes on or tries again.
    Battle(Box<Record>),
    /// With the stage that follows, unless the choice names another.
    Choice {
        next: usize,
    },
    Victory,
    Defeat,
}

impl CampaignState {
    pub fn begin(campaign: Arc<Campaign>, enemy: Grade, seed: u64) -> Self {
        Self::begin_at(campaign, enemy, seed, 0, BTreeSet::new())
    }

    /// In the camp before any battle, with the company that set out and these flags set.
    pub fn begin_at(
        campaign: Arc<Campaign>,
        enemy: Grade,
        seed: u64,
        stage: usize,
        flags: BTreeSet<Flag>,
    ) -> Self {
        let founders =
            (0..campaign.founders).map(|it| Member::joining(&campaign, PersonId(it), stage));
        let mut campaign_state = Self {
            members: founders.collect(),
            stores: campaign.stores.clone(),
            campaign,
            seed,
            enemy,
            day: Day(1),
            stage,
            phase: CampaignPhase::Camp,
            marches: 0,
            fought: 0,
            results: BTreeMap::new(),
            flags,
            party: Vec::new(),
            messages: Vec::new(),
        };
        campaign_state.arrive(stage);
        campaign_state
    }

    /// Carries out an order. One that is refused changes nothing.
    pub fn step(&mut self, order: CampOrder) -> Result<(), CampError> {
        self.check(order)?;
        match order {
            CampOrder::Rest(days) => self.rest(days),
            CampOrder::Muster => self.muster(),
            CampOrder::Send(person, space, facing) => self.send(person, space, facing),
            CampOrder::Keep(person) => self.party.retain(|placing| placing.person != person),
            CampOrder::Hire => self.hire(),
            CampOrder::Give(person, gear) => self.give(person, gear),
            CampOrder::Stow(person, gear) => self.stow(person, gear),
            CampOrder::Advance(person, advance) => self.advance(person, advance),
            CampOrder::March => return self.march(),
            CampOrder::Forgo => self.forgo(),
            CampOrder::Retry => {
                self.phase = CampaignPhase::Camp;
                self.travel(self.price_of_a_retry());
            }
            CampOrder::Onward => self.leave_the_field(),
            CampOrder::Choose(option) => self.choose(option),
        }
        Ok(())
    }

    pub fn check(&self, order: CampOrder) -> Result<(), CampError> {
        match (&self.phase, order) {
            (CampaignPhase::Victory | CampaignPhase::Defeat, _) => Err(CampError::Over),
            (CampaignPhase::Battle(record), _) => match (record.battle().verdict(), order) {
                (None, _) => Err(CampError::InBattle),
                (Some(verdict), CampOrder::Retry) if verdict.winner == Some(Side::First) => {
                    Err(CampError::AlreadyWon)
                }
                (Some(_), CampOrder::Retry | CampOrder::Onward) => Ok(()),
                (Some(_), _) => Err(CampError::OnTheField),
            },
            (CampaignPhase::Choice { .. }, CampOrder::Choose(it))
                if it < self.stage().choice.len() =>
            {
                Ok(())
            }
            (CampaignPhase::Choice { .. }, _) => {
                Err(CampError::MustChoose(self.stage().choice.len()))
            }
            (CampaignPhase::Camp, CampOrder::Retry | CampOrder::Onward | CampOrder::Choose(_)) => {
                Err(CampError::InCamp)
            }
            (CampaignPhase::Camp, CampOrder::Muster | CampOrder::Forgo) => Ok(()),
            (CampaignPhase::Camp, CampOrder::Rest(days)) => self.check_rest(days),
            (CampaignPhase::Camp, CampOrder::Send(person, space, _)) => {
                self.check_send(person, space)
            }
            (CampaignPhase::Camp, CampOrder::Keep(person))
                if self.stage().must_go.contains(&person) =>
            {
                Err(CampError::MustGo(person))
            }
            (CampaignPhase::Camp, CampOrder::Keep(person)) => self.living(person).map(|_| ()),
            (CampaignPhase::Camp, CampOrder::Hire) => self.check_hire(),
            (CampaignPhase::Camp, CampOrder::Give(person, gear)) => self.check_give(person, gear),
            (CampaignPhase::Camp, CampOrder::Stow(person, gear)) => self.check_stow(person, gear),
            (CampaignPhase::Camp, CampOrder::Advance(person, it)) => self.check_advance(person, it),
            (CampaignPhase::Camp, CampOrder::March) if self.party.len() < self.stage().fewest => {
                Err(CampError::TooFew(self.stage().fewest))
            }
            (CampaignPhase::Camp, CampOrder::March) => self.field().map(|_| ()),
        }
    }

    /// It is never more than is left, so that trying again cannot itself lose the campaign.
    fn price_of_a_retry(&self) -> Days {
        self.campaign.retry_days.min(self.days_left())
    }

    pub fn days_left(&self) -> Days {
        Days(self.campaign.last_day.0.saturating_sub(self.day.0))
    }

    fn march(&mut self) -> Result<(), CampError> {
        let level = self.field()?;
        self.marches = self.marches.saturating_add(1);
        let seed = self.seed.wrapping_add(u64::from(self.marches) * SEEDS_APART);
        self.phase = CampaignPhase::Battle(Box::new(Record::new(level.into(), Dice::seeded(seed))));
        Ok(())
    }

    /// Whether `record` is of the battle that is under way.
    pub fn is_fighting(&self, record: &Record) -> bool {
        self.battle().is_some_and(|own| {
            own.seed() == record.seed() && own.level().origin.level == record.level().origin.level
        })
    }

    /// Takes the battle as far as `record` has it, if that is the one under way.
    pub fn follow(&mut self, record: &Record) {
        if self.is_fighting(record) {
            self.phase = CampaignPhase::Battle(Box::new(record.clone()));
        }
    }

    /// The dice for the camp's own rolls. They follow from the day, so loading a save changes none.
    fn camp_dice(&self) -> Dice {
        Dice::seeded(!self.seed ^ u64::from(self.day.0) << 48 ^ u64::from(self.marches) << 24)
    }

    pub fn battle(&self) -> Option<&Record> {
        if let CampaignPhase::Battle(record) = &self.phase { Some(record) } else { None }
    }

    pub fn campaign(&self) -> &Arc<Campaign> {
        &self.campaign
    }

    pub fn stage(&self) -> &CampaignBattle {
        &self.campaign.stages[self.stage]
    }

    pub fn phase(&self) -> &CampaignPhase {
        &self.phase
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, CampaignPhase::Victory | CampaignPhase::Defeat)
    }

    pub fn day(&self) -> Day {
        self.day
    }

    pub fn players(&self) -> Players {
        [None, Some(self.enemy)]
    }
}
