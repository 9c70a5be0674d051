//! The course that an order would take, and the Reactions and rolls that it would meet on the way.
//! It is played on a copy of the battle, from which the enemy's secrets are left out.

use crate::rules::{
    Band, Battle, Decision, Deed, Direction, Event, EventLog, Forecast, NoWitness, Order, Ploy,
    PloyKind, Reaction, Refusal, Space, Stakes, Task, UnitId, Witness,
};

/// Something that an order would bring about, if every earlier peril came to nothing.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Peril {
    /// What it is.
    pub kind: PerilKind,
    /// Whose fate it would decide.
    pub unit: UnitId,
    /// Where that one would be.
    pub at: Space,
    /// The roll that it would bring. A Turn brings none.
    pub forecast: Option<Forecast>,
}

/// What sort of thing a [`Peril`] is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum PerilKind {
    /// This enemy may React.
    Reaction(UnitId, Reaction),
    /// This enemy may answer the order's own roll before it is made. The forecast is of that roll
    /// as it would then be.
    Defence(UnitId, PloyKind),
    /// A roll that no one can decline, such as a riding roll or a charge's Overrun.
    Roll(UnitId, Deed),
}

/// The course that an order would take, up to its own roll.
#[derive(Clone, Debug)]
pub struct Preview {
    /// The order, spelled in full.
    pub order: Order,
    /// Those before its own roll. Any that follow the roll are in its forecast.
    pub perils: Vec<Peril>,
    /// What would happen for certain, were the perils to come to nothing.
    pub(crate) events: EventLog,
    /// The order's own roll. For a ride, its riding roll.
    pub forecast: Option<Forecast>,
    /// The battle as it would then stand.
    pub(crate) after: Battle,
}

/// A later step of the path being walked, at which the Ready on offer would be offered again.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LaterChance {
    pub steps_taken: u8,
    pub at: Space,
    pub stakes: Stakes,
}

impl Peril {
    /// Who would React or roll.
    pub fn by(&self) -> UnitId {
        let (PerilKind::Reaction(unit, _) | PerilKind::Defence(unit, _) | PerilKind::Roll(unit, _)) =
            self.kind;
        unit
    }
}

impl Preview {
    /// What would happen before its own roll, were the perils to come to nothing.
    pub fn certain_events(&self) -> impl Iterator<Item = &Event> {
        self.events.iter().map(|(event, _)| event)
    }

    /// Where `unit` would stand and how it would face, if a climb or jump went well too.
    pub(crate) fn arrival(&self, unit: UnitId) -> (Space, Direction) {
        let mover = self.after.unit(unit);
        match self.order {
            Order::Travel(gait, path, face) if gait.is_a_leap() => {
                (path[0], face.unwrap_or(mover.space.direction_to(path[0])))
            }
            _ => (mover.space, mover.facing.0),
        }
    }

    /// Every peril in order. One that follows the order's own roll comes with the bands that lead to it.
    pub(crate) fn all_perils(&self) -> Vec<(&Peril, Vec<Band>)> {
        let mut all: Vec<_> = self.perils.iter().map(|peril| (peril, Vec::new())).collect();
        let before = all.len();
        for outcome in self.forecast.iter().flat_map(|forecast| &forecast.outcomes) {
            for peril in &outcome.perils {
                let is_it = |known: &Peril| (known.kind, known.at) == (peril.kind, peril.at);
                match all[before..].iter_mut().find(|(known, _)| is_it(known)) {
                    Some((_, bands)) if bands.contains(&outcome.band) => {}
                    Some((_, bands)) => bands.push(outcome.band),
                    None => all.push((peril, vec![outcome.band])),
                }
            }
        }
        all
    }

    /// The same, with only each enemy's first chance to React, since none can take more than one.
    pub(crate) fn first_perils(&self) -> Vec<(&Peril, Vec<Band>)> {
        let (mut all, mut reacting) = (self.all_perils(), Vec::new());
        all.retain(|(peril, _)| {
            let PerilKind::Reaction(enemy, _) = peril.kind else { return true };
            let is_first = !reacting.contains(&enemy);
            reacting.push(enemy);
            is_first
        });
        all
    }
}

impl Battle {
    /// What `order` would bring, as far as the side that gives it can know.
    ///
    /// # Errors
    ///
    /// If the rules forbid the order.
    pub fn preview(&self, order: &Order) -> Result<Preview, Refusal> {
        let order = self.check(order)?;
        let mut after = self.as_seen_by(self.deciding_side()).into_owned();
        let mut events = EventLog::default();
        let is_an_answer =
            matches!(self.decision(), Some(Decision::React(..) | Decision::Choose(_)));
        if is_an_answer && order != Order::Concede {
            // What follows an answer belongs to the order that was interrupted.
            after.referee(&mut events).start_order(&order);
            let is_offered =
                matches!(self.flow.tasks.last(), Some(Task::Offer(..) | Task::Defend(..)));
            let forecast = after.forecast_pending().filter(|_| is_offered);
            let mut asking = after.clone();
            asking.referee(&mut NoWitness).follow_through();
            let perils = if forecast.is_some() { asking.defences() } else { Vec::new() };
            return Ok(Preview { order, perils, events, forecast, after });
        }

        let actor = self.active();
        let is_own = |stakes: &Stakes| match (stakes.deed, order) {
            (Deed::Riding, _) => false,
            (Deed::Ploy(Ploy { kind: PloyKind::Overrun, .. }), Order::Ploy(ordered)) => {
                ordered.kind == PloyKind::Overrun
            }
            _ => Some(stakes.roller) == actor,
        };
        after.begin(&order, &mut events)?;
        let perils = after.meet_perils(&mut events, is_own);
        let riding = || {
            let ride = perils.iter().find(|it| matches!(it.kind, PerilKind::Roll(_, Deed::Riding)));
            ride?.forecast.clone()
        };
        let forecast = after.forecast_to_the_end().or_else(riding);
        Ok(Preview { order, perils, events, forecast, after })
    }

    /// Plays on with every Reaction declined and every other roll coming to nothing, until a roll
    /// that `is_own`, or the end of the order. Gives what it met.
    pub(super) fn meet_perils(
        &mut self,
        witness: &mut dyn Witness,
        is_own: impl Fn(&Stakes) -> bool,
    ) -> Vec<Peril> {
        let mut perils = Vec::new();
        while let Some(&task) = self.flow.tasks.last().filter(|_| self.active().is_some()) {
            match task {
                Task::Roll(stakes) if is_own(&stakes) => break,
                Task::Roll(stakes @ Stakes { roller, deed, .. }) => {
                    let unit = deed.attacked().unwrap_or(roller);
                    let forecast = self.forecast_pending();
                    perils.push(self.peril(PerilKind::Roll(roller, deed), unit, forecast));
                    match deed {
                        // The rest of the path depends on it.
                        Deed::Leap { .. } | Deed::Ploy(Ploy { kind: PloyKind::Overrun, .. }) => {
                            self.resolve_roll(stakes.chances()[0].dice, witness)
                        }
                        _ => self.pass_over_the_roll(witness),
                    }
                    continue;
                }
                Task::Offer(opened, enemy) => {
                    let kind = PerilKind::Reaction(enemy, opened.how.reaction());
                    perils.push(self.peril(kind, opened.by, self.forecast_of_reacting()));
                    perils.extend(self.defences_against_an_ally());
                }
                // It is the defender's own roll, to catch a ledge.
                Task::Defend(stakes, unit) if stakes.roller == unit => {
                    let kind = PerilKind::Reaction(unit, Reaction::Defence);
                    perils.push(self.peril(kind, unit, self.forecast_of_reacting()));
                }
                Task::Defend(stakes, _) if is_own(&stakes) => perils.extend(self.defences()),
                // An ally may be asked once the one who was hit has declined.
                Task::Guard(..) => {
                    perils.extend(self.decision().and_then(Decision::unit).map(|ally| {
                        self.peril(PerilKind::Reaction(ally, Reaction::Guard), ally, None)
                    }))
                }
                _ => {}
            }
            if self.begin(&Order::Decline, witness).is_err() {
                break;
            }
        }
        perils
    }

    fn peril(&self, kind: PerilKind, unit: UnitId, forecast: Option<Forecast>) -> Peril {
        Peril { kind, unit, at: self.unit(unit).space, forecast }
    }

    /// The roll that the Reaction on offer would bring.
    fn forecast_of_reacting(&self) -> Option<Forecast> {
        let mut reacted = self.clone();
        reacted.referee(&mut NoWitness).start_order(&self.check(&Order::React(None)).ok()?);
        reacted.forecast_pending()
    }

    /// Each answer that is open to the one who is being asked about a roll, with the stakes that it leaves.
    fn defences(&self) -> Vec<Peril> {
        let Some(&Task::Defend(stakes, defender)) = self.flow.tasks.last() else {
            return Vec::new();
        };
        let defence = |order: Order| {
            let Order::Ploy(Ploy { kind, .. }) = order else { return None };
            let mut answered = self.clone();
            answered.referee(&mut NoWitness).start_order(&order);
            // A bodyguard rolls first, to get in the way.
            if let Some(own) = answered.pending_roll().filter(|it| it.roller != stakes.roller) {
                let dice = own.chances()[0].dice;
                answered.referee(&mut NoWitness).roll(dice, crate::rules::Thrown::two(dice));
            }
            // Giving Ground changes the stakes of a second attack in the same order.
            let forecast = answered.forecast_to_the_end();
            Some(self.peril(PerilKind::Defence(defender, kind), defender, forecast))
        };
        self.legal().into_iter().filter_map(defence).collect()
    }

    /// How the enemy could answer the Reaction on offer, if the order has set off an ally's.
    fn defences_against_an_ally(&self) -> Vec<Peril> {
        let is_an_ally = |unit| self.active().is_some_and(|active| self.are_allies(active, unit));
        match self.decision() {
            Some(Decision::React(unit, _)) if is_an_ally(unit) => {
                let mut reacted = self.clone();
                let taken = reacted.begin(&Order::React(None), &mut NoWitness);
                taken.map_or_else(|_| Vec::new(), |_| reacted.defences())
            }
            _ => Vec::new(),
        }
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
                self.resolve_roll(stakes.chances()[0].dice, &mut NoWitness);
                true
            }
            None => self.begin(&Order::Decline, &mut NoWitness).is_ok(),
        }
    }

    /// Where else along the mover's path the Ready on offer could be taken, if nothing stopped it.
    pub(crate) fn later_chances(&self) -> Vec<LaterChance> {
        let mut ahead = self.as_seen_by(self.deciding_side()).into_owned();
        let (offer, mut chances) = (self.decision(), Vec::new());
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
}
