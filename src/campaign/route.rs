//! The road ahead, and what each way along it would cost.

use super::{CampaignPhase, CampaignState};
use crate::{
    level::campaign::{Day, Gear, PersonId},
    text::say,
};

/// One thing that a choice costs or brings.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Term {
    Days {
        count: u16,
        arrival: Day,
    },
    /// So many more than by the quickest and quietest way, at the battle in this place.
    Enemies {
        count: usize,
        stage: usize,
    },
    Joins(PersonId),
    Gains(Vec<Gear>),
    LeadsTo(usize),
}

impl CampaignState {
    /// The place of the battle that is ahead, under way, or just fought.
    pub fn place(&self) -> usize {
        self.stage
    }

    /// Whether the battle at `place` was won, if it has been fought.
    pub fn result_at(&self, place: usize) -> Option<bool> {
        self.results.get(&place).copied()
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

    /// What taking this option of the choice in hand would cost and bring.
    pub fn terms_of(&self, option: usize) -> Vec<Term> {
        let choice = &self.stage().choice[option];
        let mut after = self.clone();
        after.choose(option);
        let mut terms = Vec::new();
        if choice.days.0 > 0 {
            terms.push(Term::Days { count: choice.days.0, arrival: after.day });
        }
        if matches!(after.phase, CampaignPhase::Camp) {
            for stage in after.stage..self.campaign.stages.len() {
                // How late the company will be for any battle but the next is still up to the player.
                let day = if stage == after.stage { after.day } else { self.day };
                let count =
                    after.extras_at(stage, day).saturating_sub(self.extras_at(stage, self.day));
                terms.extend((count > 0).then_some(Term::Enemies { count, stage }));
            }
        }
        let joins = choice.joins.iter().filter(|&&person| self.member(person).is_none());
        terms.extend(joins.copied().map(Term::Joins));
        terms.extend((!choice.gains.is_empty()).then(|| Term::Gains(choice.gains.clone())));
        terms.extend(choice.next.map(Term::LeadsTo));
        terms
    }

    /// How many extra enemies the battle at `place` would have on that day.
    fn extras_at(&self, place: usize, day: Day) -> usize {
        let extras = self.campaign.stages[place].extras.iter();
        let present = extras.filter(|it| it.from_day <= Some(day) && self.holds(&it.requirement));
        present.map(|extra| extra.count()).sum()
    }

    pub fn term_in_words(&self, term: &Term) -> String {
        let level = |place: usize| &self.campaign.stages[place].level.name;
        match *term {
            Term::Days { count, arrival } => {
                say!("camp-costs-days", days = count, arrival = arrival)
            }
            Term::Enemies { count, stage } => {
                say!("camp-costs-enemies", count = count, level = level(stage))
            }
            Term::Joins(person) => {
                say!("camp-would-join", name = self.campaign.person(person).name)
            }
            Term::Gains(ref gear) => self.gear_names(gear),
            Term::LeadsTo(stage) => say!("camp-leads-to", level = level(stage)),
        }
    }
}
