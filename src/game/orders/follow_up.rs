//! The second half of a plan that has been confirmed, which waits while the approach is played.

use bevy::prelude::*;

use super::{Draft, Plan, Proposal};
use crate::rules::{Battle, Decision, Forecast, Order, UnitId};

#[derive(Resource)]
pub(super) struct FollowUp {
    unit: UnitId,
    order: Order,
    /// What the player was shown, and so agreed to.
    forecast: Option<Forecast>,
    enemies: usize,
    draft: Draft,
}

pub(super) enum Resumption {
    Give(Order),
    /// The stakes have changed, so the order is put to the player again.
    AskAgain(Draft),
    /// The order can no longer be given.
    Abandon,
}

impl FollowUp {
    /// `None` unless `proposal` has an approach.
    pub fn of(proposal: &Proposal) -> Option<Self> {
        let (arrival, preview) = (proposal.arrival.as_ref()?, proposal.preview()?);
        let (unit, draft) = (arrival.active()?, proposal.draft);
        let plan = draft.plan.map(|plan| Plan { approach: None, ..plan });
        Some(Self {
            unit,
            order: preview.order,
            forecast: preview.forecast.clone(),
            enemies: arrival.enemies_of(unit).count(),
            draft: Draft { plan, ..draft },
        })
    }

    /// `None` while the approach is still being answered.
    pub fn resume(&self, battle: &Battle) -> Option<Resumption> {
        let preview = match battle.decision() {
            Some(Decision::React(..) | Decision::Choose(_) | Decision::Answer(_)) => return None,
            Some(Decision::Act(unit)) if unit == self.unit => battle.preview(&self.order).ok(),
            _ => None,
        };
        // An ambush that has been sprung changes everything, even if not these odds.
        let is_unchanged = |forecast: Option<Forecast>| {
            forecast == self.forecast && battle.enemies_of(self.unit).count() == self.enemies
        };
        Some(match preview.map(|preview| is_unchanged(preview.forecast)) {
            Some(true) => Resumption::Give(self.order),
            Some(false) => Resumption::AskAgain(self.draft),
            None => Resumption::Abandon,
        })
    }
}
