//! What each band of a roll would do. A forecast plays the roll out on a copy of the battle, so it
//! cannot differ from the real thing.

use std::collections::BTreeSet;

use super::{
    Band, Battle, Chronicle, Condition, Decision, Deed, Direction, Distance, Event, HarmSource,
    Order, Reaction, Refusal, Space, Stakes, UnitId, Unwitnessed, flow::Task, step::Referee,
};

/// The stakes of a roll, and everything that could come of it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Forecast {
    /// What is settled before the roll.
    pub stakes: Stakes,
    /// Best band first. A band has several if someone would have a decision to make.
    pub outcomes: Vec<Outcome>,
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
    /// How many of the 36 rolls do, or with a third die, the nearest to that.
    pub ways: u8,
    /// The same exactly, in 216.
    pub(crate) in_216: u8,
    /// The decision after the roll that leads here: a Guard or not, or Scatter's choice.
    pub answer: Option<Order>,
    /// The result and the consequence.
    pub events: Vec<Event>,
}

/// Something that an order would invite before it is done, if every earlier one came to nothing.
#[derive(Clone, Debug)]
pub(crate) struct Peril {
    /// The one at risk, who is the active combatant or swaps with it, and where it would be.
    pub unit: UnitId,
    pub at: Space,
    /// The enemy's Reaction, or `None` for the active combatant's own riding roll.
    pub reaction: Option<(UnitId, Reaction)>,
    /// The roll that it would bring. A Turn brings none.
    pub forecast: Option<Forecast>,
}

/// The course that an order would take, up to its own roll.
#[derive(Clone, Debug)]
pub(crate) struct Preview {
    /// The order, spelled in full.
    pub order: Order,
    pub perils: Vec<Peril>,
    /// What would happen for certain, were the perils to come to nothing.
    pub events: Chronicle,
    /// The order's own roll. For a ride, its riding roll.
    pub forecast: Option<Forecast>,
    /// The battle as it would then stand.
    pub after: Battle,
}

/// A later step of the path being walked, at which the Ready on offer would be offered again.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LaterChance {
    pub steps_taken: u8,
    pub at: Space,
    pub stakes: Stakes,
}

impl Forecast {
    /// The condition that each band could leave `unit` in, where that is worse than now.
    fn harms(&self, unit: UnitId) -> impl Iterator<Item = (&Outcome, Condition)> {
        self.outcomes.iter().filter_map(move |outcome| {
            let worsened = outcome.events.iter().filter_map(|event| match *event {
                Event::Harmed { unit: victim, was, now, .. } if victim == unit && was != now => {
                    Some(now)
                }
                _ => None,
            });
            Some((outcome, worsened.max()?))
        })
    }

    /// How many of the 36 rolls would worsen `unit`'s condition, if it did not Guard.
    pub(crate) fn ways_to_harm(&self, unit: UnitId) -> u8 {
        let ways = |band| self.harms(unit).find(|(outcome, _)| outcome.band == band);
        Band::ALL.into_iter().filter_map(ways).map(|(outcome, _)| outcome.ways).sum()
    }

    pub(crate) fn worst_for(&self, unit: UnitId) -> Option<Condition> {
        self.harms(unit).map(|(_, condition)| condition).max()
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

impl Preview {
    /// Where `unit` would stand and how it would face, if a climb or jump went well too.
    pub fn arrival(&self, unit: UnitId) -> (Space, Direction) {
        let mover = self.after.unit(unit);
        match self.order {
            Order::Travel(gait, path, face) if gait.is_a_leap() => {
                (path[0], face.unwrap_or(mover.space.direction_to(path[0])))
            }
            _ => (mover.space, mover.facing.0),
        }
    }

    /// Each enemy's first chance to React, and the riding roll. No enemy can take more than one.
    pub fn first_perils(&self) -> impl Iterator<Item = &Peril> {
        let mut seen = BTreeSet::new();
        self.perils.iter().filter(move |peril| seen.insert(peril.reaction.map(|(enemy, _)| enemy)))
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

    pub(crate) fn preview(&self, order: &Order) -> Result<Preview, Refusal> {
        let (mut after, mut events) = (self.clone(), Chronicle::default());
        let order = self.check(order)?;
        let mut perils = Vec::new();
        if !matches!(
            self.decision(),
            Some(Decision::Act(_) | Decision::Activate(_) | Decision::First(_))
        ) && order != Order::Concede
        {
            // What follows an answer belongs to the order that was interrupted.
            Referee::new(&mut after, &mut events).carry_out(&order);
            let forecast = after.forecast_pending().filter(|_| self.is_offering());
            return Ok(Preview { order, perils, events, forecast, after });
        }
        after.begin(&order, &mut events)?;
        let mut forecast = None;
        while let Some(unit) = after.active() {
            let is_a_defence =
                matches!(after.decision(), Some(Decision::React(_, Reaction::Defence)));
            let unit = after.provoker().filter(|_| !is_a_defence).unwrap_or(unit);
            let at = after.unit(unit).space;
            if let Some(pending) = after.forecast_pending() {
                forecast = Some(pending.clone());
                // A charge may bring a riding roll, or the target's free strike, before its own.
                let Stakes { roller, deed, .. } = pending.stakes;
                if roller == unit && deed != Deed::Riding {
                    break;
                }
                let reaction = (deed != Deed::Riding).then_some((roller, Reaction::Strike));
                match reaction {
                    Some(_) => after.pass_over_the_roll(),
                    None => after.resolve_roll(pending.stakes.chances()[0].dice, &mut events),
                }
                perils.push(Peril { unit, at, reaction, forecast: Some(pending) });
            } else if is_a_defence {
                after.begin(&Order::Decline, &mut Unwitnessed)?;
            } else if let Some(Decision::React(enemy, reaction)) = after.decision() {
                let forecast = after.forecast(&Order::React(None))?;
                perils.push(Peril { unit, at, reaction: Some((enemy, reaction)), forecast });
                after.begin(&Order::Decline, &mut events)?;
            } else {
                break;
            }
        }
        Ok(Preview { order, perils, events, forecast, after })
    }

    /// The battle once every roll that is due has succeeded, and every Reaction been declined.
    pub(crate) fn if_all_went_well(&self) -> Self {
        let mut after = self.clone();
        while after.go_well() {}
        after
    }

    /// Returns whether there was a roll or a Reaction to settle.
    fn go_well(&mut self) -> bool {
        match self.pending_roll() {
            Some(stakes) => {
                self.resolve_roll(stakes.chances()[0].dice, &mut Unwitnessed);
                true
            }
            None => self.begin(&Order::Decline, &mut Unwitnessed).is_ok(),
        }
    }

    /// Where else along the mover's path the Ready on offer could be taken, if nothing stopped it.
    pub(crate) fn later_chances(&self) -> Vec<LaterChance> {
        let (mut ahead, mut chances) = (self.clone(), Vec::new());
        let offer = self.decision();
        while let Some(steps_taken) = ahead.steps_taken() {
            if ahead.decision() == offer
                && Some(steps_taken) > self.steps_taken()
                && let (Ok(Some(stakes)), Some(mover)) =
                    (ahead.reaction_stakes(None), ahead.provoker())
            {
                chances.push(LaterChance { steps_taken, at: ahead.unit(mover).space, stakes });
            }
            if !ahead.go_well() {
                break;
            }
        }
        chances
    }

    fn is_offering(&self) -> bool {
        matches!(self.flow.tasks.last(), Some(Task::Offer(..) | Task::Defend(..)))
    }

    /// The forecast for the roll that the battle has stopped at.
    pub(crate) fn forecast_pending(&self) -> Option<Forecast> {
        let stakes = self.pending_roll()?;
        let mut outcomes = Vec::new();
        for chance in stakes.chances() {
            let (mut rolled, mut events) = (self.clone(), Vec::new());
            Referee::new(&mut rolled, &mut events).roll(chance.dice, None);
            let answers = match rolled.flow.tasks.last() {
                Some(Task::Guard(..)) => vec![Some(Order::Decline), Some(Order::React(None))],
                Some(Task::Choose(_)) => rolled.legal().into_iter().map(Some).collect(),
                _ => vec![None],
            };
            // The dice only stood for their band.
            events.retain(|event| !matches!(event, Event::Rolled(_)));
            outcomes.extend(answers.into_iter().map(|answer| {
                let mut events = events.clone();
                if let Some(answer) = answer.and_then(|answer| rolled.check(&answer).ok()) {
                    let mut answered = rolled.clone();
                    let mut referee = Referee::new(&mut answered, &mut events);
                    referee.carry_out(&answer);
                    // An ally with a shield may be asked next.
                    while let Some(Task::Guard(..)) = referee.flow.tasks.last() {
                        referee.decline();
                    }
                }
                Outcome {
                    band: chance.band,
                    ways: chance.ways,
                    in_216: chance.in_216,
                    answer,
                    events,
                }
            }));
        }
        let from = self.unit(stakes.roller).space;
        let distance = self.aimed_at(stakes.deed).map(|to| from.distance(to));
        Some(Forecast { stakes, outcomes, from, distance })
    }
}
