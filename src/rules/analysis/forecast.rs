//! What each band of a roll would do. A forecast plays the roll out on a copy of the battle, so it
//! cannot differ from the real thing.

use crate::rules::{
    Band, Battle, Chance, Condition, Deed, Distance, Event, Harm, HarmSource, Order, Peril,
    Refusal, Space, Stakes, Task, TechniqueKind, Thrown, UnitId,
};

/// The stakes of a roll, and everything that could come of it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Forecast {
    /// What is settled before the roll.
    pub stakes: Stakes,
    /// Best band first. A band has several if someone would have a decision to make, or if a module
    /// singles out some of its rolls.
    pub outcomes: Vec<Outcome>,
    /// The Techniques that bear on the roll, each with its owner.
    pub techniques: Vec<(UnitId, TechniqueKind)>,
    /// Where the roller stands.
    pub(crate) from: Space,
    /// How far off its target is.
    pub(crate) distance: Option<Distance>,
}

/// One way that a roll could turn out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// The band that leads here.
    pub band: Band,
    /// How many of the 36 rolls do, or with more than two dice, the nearest to that.
    pub ways: u8,
    /// Which of the band's rolls those are.
    pub(crate) falls: Vec<Chance>,
    /// The decision after the roll that leads here: a Guard or not, or Scatter's choice.
    pub answer: Option<Order>,
    /// The result and the consequence, and what would follow if no one Reacted.
    pub events: Vec<Event>,
    /// The Reactions and further rolls that it would bring.
    pub perils: Vec<Peril>,
}

impl Outcome {
    /// Whether the dice would leave the same things to happen, whichever these fell.
    fn is_like(&self, other: &Self) -> bool {
        (self.band, self.answer, &self.events, &self.perils)
            == (other.band, other.answer, &other.events, &other.perils)
    }
}

impl Forecast {
    /// The outcomes of each set of rolls that go alike: one for each answer, or else just one.
    pub(crate) fn by_rolls(&self) -> impl Iterator<Item = &[Outcome]> + Clone {
        self.outcomes.chunk_by(|one, other| (one.band, &one.falls) == (other.band, &other.falls))
    }

    /// How many of the 36 rolls would worsen `unit`'s condition, if it did not Guard.
    pub(crate) fn ways_to_harm(&self, unit: UnitId) -> u8 {
        let harms = |answers: &&[Outcome]| answers.iter().any(|it| worsened(it, unit).is_some());
        self.by_rolls().filter(harms).map(|answers| answers[0].ways).sum()
    }

    pub(crate) fn worst_for(&self, unit: UnitId) -> Option<Condition> {
        self.outcomes.iter().filter_map(|outcome| worsened(outcome, unit)).max()
    }

    /// Whether it is an attack whose best hit would change nothing for anyone that it struck.
    pub(crate) fn is_wasted(&self) -> bool {
        let best = &self.outcomes[0].events;
        let is_idle = |event: &Event| match *event {
            Event::Harmed { was, now, source: HarmSource::Attack, .. } => was == now,
            Event::Fired { .. } | Event::Faced { .. } => true,
            _ => false,
        };
        best.iter().any(|event| matches!(event, Event::Harmed { .. })) && best.iter().all(is_idle)
    }
}

/// The condition that `outcome` would leave `unit` in, if that is worse than now.
fn worsened(outcome: &Outcome, unit: UnitId) -> Option<Condition> {
    outcome.events.iter().filter_map(|event| event.worsens(unit)).max()
}

impl Event {
    /// The Harm that this does `unit`, whether or not it changes its condition.
    pub(super) fn harm_to(&self, unit: UnitId) -> Option<Harm> {
        match *self {
            Self::Harmed { unit: own, harm, .. } if own == unit => Some(harm),
            Self::Plunged { unit: own, .. } | Self::Subdued { unit: own, .. } if own == unit => {
                Some(Harm::Broken)
            }
            _ => None,
        }
    }
    /// The condition that this leaves `unit` in, if that is worse than it was.
    pub(crate) fn worsens(&self, unit: UnitId) -> Option<Condition> {
        match *self {
            Self::Harmed { unit: own, was, now, .. } if own == unit && was != now => Some(now),
            Self::Plunged { unit: own, .. } if own == unit => Some(Condition::Dead),
            Self::Subdued { unit: own, .. } if own == unit => Some(Condition::Broken),
            _ => None,
        }
    }
}

impl Battle {
    /// The roll that `order` would bring, if no enemy interrupted it. For a ride, that is its riding roll.
    ///
    /// # Errors
    ///
    /// If the rules forbid the order.
    pub fn forecast(&self, order: &Order) -> Result<Option<Forecast>, Refusal> {
        Ok(self.preview(order)?.forecast)
    }

    /// The forecast for the roll that the battle has stopped at, and for what that roll sets off.
    pub(crate) fn forecast_pending(&self) -> Option<Forecast> {
        let mut alone = self.clone();
        alone.flow.tasks.drain(..self.flow.tasks.len().checked_sub(1)?);
        alone.forecast_to_the_end()
    }

    /// The same, with the rest of the order that called for the roll.
    pub(super) fn forecast_to_the_end(&self) -> Option<Forecast> {
        let stakes = self.pending_roll()?;
        let mut sets: Vec<Vec<Outcome>> = Vec::new();
        for fall in self.telling_falls(&stakes) {
            let set = self.outcomes_of(fall);
            let is_alike = |known: &&mut Vec<Outcome>| {
                known.len() == set.len() && known.iter().zip(&set).all(|(a, b)| a.is_like(b))
            };
            match sets.iter_mut().find(is_alike) {
                Some(known) => known.iter_mut().for_each(|outcome| {
                    outcome.ways += fall.ways;
                    outcome.falls.push(fall);
                }),
                None => sets.push(set),
            }
        }
        let from = self.unit(stakes.roller).space;
        let muzzle = match stakes.deed {
            Deed::Working { working, .. } => {
                self.cannon_for(stakes.roller, working).map_or(from, |(_, task)| task.space)
            }
            _ => from,
        };
        let distance = self.aimed_at(stakes.deed).map(|to| muzzle.distance(to));
        let techniques = self.techniques_at_stake(&stakes);
        Some(Forecast { stakes, outcomes: sets.concat(), techniques, from, distance })
    }

    /// The rolls that could go differently, best band first, and within a band the plainest first.
    /// Only a module looks past the band.
    fn telling_falls(&self, stakes: &Stakes) -> Vec<Chance> {
        let mut falls = stakes.chances().to_vec();
        if self.level.modules.any() {
            falls.retain(|band| band.throws == 0);
            falls.extend(stakes.throw.falls(stakes.bonus()));
            falls.sort_by_key(|fall| (fall.band as u8, fall.is_doubles()));
        }
        falls
    }

    /// One outcome for each answer to the pending roll, if it fell so.
    fn outcomes_of(&self, fall: Chance) -> Vec<Outcome> {
        let (mut rolled, mut events) = (self.clone(), Vec::new());
        // What the end of the Activation brings is not this roll's doing.
        rolled.flow.tasks.retain(|task| !matches!(task, Task::Finish | Task::End));
        if fall.throws > 0 {
            rolled.referee(&mut events).roll(fall.dice, Thrown::two(fall.dice));
        } else {
            rolled.flow.tasks.clear();
        }
        let answers = match rolled.flow.tasks.last() {
            Some(Task::Guard(..)) => vec![Some(Order::Decline), Some(Order::React(None))],
            Some(Task::Choose(_)) => rolled.legal().into_iter().map(Some).collect(),
            _ => vec![None],
        };
        let outcome = |answer: Option<Order>| {
            let (mut after, mut events) = (rolled.clone(), events.clone());
            if answer.is_none_or(|answer| after.begin(&answer, &mut events).is_err()) {
                after.referee(&mut events).follow_through();
            }
            let perils = after.meet_perils(&mut events, |_| false);
            // The dice only stood for others like them.
            events.retain(|event| !matches!(event, Event::Rolled(_)));
            Outcome { band: fall.band, ways: fall.ways, falls: vec![fall], answer, events, perils }
        };
        answers.into_iter().map(outcome).collect()
    }
}
