//! The one way that a battle changes: an order is checked, carried out, and followed through until
//! someone must decide again.

use std::ops::{Deref, DerefMut};

use crate::rules::{
    Attempt, Bar, Battle, Decision, Dice, Die, Event, Gait, Moment, Order, OrderKind, Reaction,
    Refusal, Space, Stakes, Task, Thrown, TriggerSet, UnitId, Witness,
};

impl Battle {
    /// Carries out `order`, and returns it spelled in full: with its whole path, and its weapon.
    ///
    /// # Errors
    ///
    /// If the rules forbid the order. Neither the battle nor the dice have then changed.
    pub fn step(
        &mut self,
        order: &Order,
        dice: &mut Dice,
        witness: &mut impl Witness,
    ) -> Result<Order, Refusal> {
        // The answer is passed on where it lies: an order is large, and `?` would copy it twice.
        let checked = self.begin(order, witness);
        if checked.is_ok() {
            self.roll_what_is_due(dice, witness);
        }
        checked
    }

    fn roll_what_is_due(&mut self, dice: &mut Dice, witness: &mut impl Witness) {
        let mut referee = self.referee(witness);
        while let Some(stakes) = referee.pending_roll() {
            referee.throw_dice(stakes, dice);
            referee.follow_through();
        }
        referee.finish_order(dice);
    }

    /// The means to change this battle. Outside the rules, only the ECS's systems use it.
    pub(crate) fn referee<'a>(&'a mut self, witness: &'a mut dyn Witness) -> Referee<'a> {
        Referee { battle: self, witness }
    }

    /// The first half of [`Self::step`]: it stops at a roll, so that a search can try each band.
    pub(crate) fn begin(
        &mut self,
        order: &Order,
        witness: &mut dyn Witness,
    ) -> Result<Order, Refusal> {
        let checked = self.check(order);
        if let Ok(order) = &checked {
            let mut referee = self.referee(witness);
            referee.start_order(order);
            referee.follow_through();
        }
        checked
    }

    /// The roll that the battle has stopped at.
    pub(crate) fn pending_roll(&self) -> Option<Stakes> {
        match self.flow.tasks.last() {
            Some(&Task::Roll(stakes)) => Some(stakes),
            _ => None,
        }
    }

    /// The second half of [`Self::step`]: it goes on to the next roll or decision.
    pub(crate) fn resolve_roll(&mut self, dice: [Die; 2], witness: &mut dyn Witness) {
        let mut referee = self.referee(witness);
        referee.roll(dice, Thrown::two(dice));
        referee.follow_through();
    }

    /// Goes on as if the pending roll had never been called for.
    pub(in crate::rules) fn pass_over_the_roll(&mut self, witness: &mut dyn Witness) {
        self.referee(witness).pop_task().follow_through();
    }

    /// What [`Self::step`] would answer, without doing anything.
    ///
    /// # Errors
    ///
    /// If the rules forbid the order.
    pub fn check(&self, order: &Order) -> Result<Order, Refusal> {
        let decision = self.check_kind(order.kind())?;
        let order = match (decision.unit(), *order) {
            (_, Order::Activate(unit)) => self.check_activate(unit).map(|()| *order)?,
            (_, Order::Answer(answer)) => self.check_reply(answer).map(|()| *order)?,
            (Some(unit), Order::Travel(gait, path, face)) => {
                // A patrol looks where it is going, and not where its player knows the enemy to be.
                let face = face.filter(|_| !self.is_unaware_unit(unit));
                Order::Travel(gait, self.check_travel(unit, gait, &path)?, face)
            }
            (Some(unit), Order::Low) => self.check_low(unit).map(|()| *order)?,
            (Some(unit), Order::Stand) => self.check_stand(unit).map(|()| *order)?,
            (Some(unit), Order::Aim) => self.check_aim(unit).map(|()| *order)?,
            (Some(unit), Order::Take(space, kind)) => {
                Order::Take(space, Some(self.check_take(unit, space, kind)?))
            }
            (Some(unit), Order::Swap(ally, _)) => self.check_swap(unit, ally).map(|()| *order)?,
            (Some(unit), Order::Open(at)) => self.check_door(unit, at, true).map(|()| *order)?,
            (Some(unit), Order::Shut(at)) => self.check_door(unit, at, false).map(|()| *order)?,
            (Some(unit), Order::TakeUp(load)) => self.check_take_up(unit, load).map(|()| *order)?,
            (Some(unit), Order::Drop) => self.check_drop(unit).map(|()| *order)?,
            (Some(unit), Order::Leave) => self.check_leave(unit).map(|()| *order)?,
            (Some(unit), Order::Crawl(ally, to)) => {
                self.check_crawl(unit, ally, to).map(|()| *order)?
            }
            // A Technique may pay for an attack with only some weapons.
            (Some(unit), Order::Attempt(Attempt::Attack(target, None)))
                if self.is_short_of(OrderKind::Attack) =>
            {
                let with =
                    |weapon| self.check(&Order::Attempt(Attempt::Attack(target, Some(weapon))));
                let each = self.unit(unit).arms.kinds_or_unarmed().map(with);
                return each.min_by_key(Result::is_err).unwrap_or(Err(Refusal::ActionSpent(unit)));
            }
            (Some(unit), Order::Attempt(attempt)) => {
                let stakes = self.stakes(unit, attempt)?;
                Order::Attempt(stakes.deed.attempt().unwrap_or(attempt))
            }
            (Some(unit), Order::Reload(kind)) => {
                Order::Reload(Some(self.check_reload(unit, kind)?))
            }
            (Some(unit), Order::Ready(ready)) => self.check_ready(unit, ready).map(|()| *order)?,
            (Some(unit), Order::Release) => self.check_release(unit).map(|()| *order)?,
            (Some(unit), Order::Ploy(ploy)) => self.check_ploy(unit, ploy).map(|_| *order)?,
            (Some(unit), Order::React(None))
                if decision == Decision::React(unit, Reaction::Defence)
                    || decision == Decision::React(unit, Reaction::Guard)
                        && !self.may_guard(unit) =>
            {
                self.plain_answer(unit)?
            }
            (_, Order::React(weapon)) => Order::React(self.check_react(weapon)?),
            (_, Order::Choose(unit)) => self.check_choose(unit).map(|()| *order)?,
            (_, Order::First(_) | Order::End | Order::Decline | Order::Concede) => *order,
            // `check_kind` has refused any other order that is for no combatant.
            (None, _) => return Err(Refusal::NotNow(decision)),
        };
        // A Technique may cover only some orders of a kind, and it takes the whole order to tell.
        if matches!(order, Order::Attempt(_) | Order::TakeUp(_)) {
            self.require_payment(order.kind(), Some(&order))?;
        }
        Ok(order)
    }

    /// Whether this is a time for any order of this kind.
    pub(crate) fn check_kind(&self, kind: OrderKind) -> Result<Decision, Refusal> {
        let decision = self.decision().ok_or(Refusal::BattleOver)?;
        let answers = match kind {
            OrderKind::First => matches!(decision, Decision::First(Some(_))),
            OrderKind::Activate => matches!(decision, Decision::Activate(_)),
            OrderKind::React | OrderKind::Decline => matches!(decision, Decision::React(..)),
            OrderKind::Concede => self.deciding_side().is_some(),
            OrderKind::Choose => matches!(decision, Decision::Choose(_)),
            OrderKind::Answer => matches!(decision, Decision::Answer(_)),
            OrderKind::Ploy(kind) if !self.has(kind.module()) => {
                return Err(Bar::Off(kind.module()).into());
            }
            OrderKind::Ploy(kind) => self.question().is_none() && self.is_time_for(kind),
            _ => matches!(decision, Decision::Act(_)),
        };
        if !answers {
            return Err(Refusal::NotNow(decision));
        }
        let Some(activation) = self.activation().filter(|_| kind.spends().is_some()) else {
            return Ok(decision);
        };
        if self.is_unaware_unit(activation.unit)
            && !matches!(kind, OrderKind::Travel(Gait::Move) | OrderKind::Open)
        {
            return Err(Refusal::Unaware(activation.unit));
        }
        self.require_payment(kind, None)?;
        match kind {
            OrderKind::Escape => Ok(decision),
            _ => self.require_not_helpless(activation.unit).map(|()| decision),
        }
    }

    pub(in crate::rules) fn require_on_board(&self, space: Space) -> Result<(), Refusal> {
        self.board().contains(space).then_some(()).ok_or(Refusal::OffBoard(space))
    }

    /// Guards against an id from some other level.
    pub(in crate::rules) fn require_known(&self, unit: UnitId) -> Result<(), Refusal> {
        (unit.index() < self.units.len()).then_some(()).ok_or(Refusal::Unknown)
    }
}

/// A battle that is being changed, and whoever is told about it. Each rule's file adds its part.
pub(crate) struct Referee<'a> {
    battle: &'a mut Battle,
    witness: &'a mut dyn Witness,
}

impl Referee<'_> {
    /// Reports something that has just been made true.
    pub fn tell(&mut self, event: Event) {
        self.witness.see(event, self.battle);
        if self.level.scenario.awaits_events {
            self.note_event(&event);
        }
    }

    pub(in crate::rules) fn witness_trigger(&mut self, index: usize) {
        self.witness.see_trigger(index);
    }

    /// Sets a task to be done before those already waiting.
    pub fn next(&mut self, task: Task) {
        self.flow.tasks.push(task);
    }

    /// Starts an order that has been checked.
    pub fn start_order(&mut self, order: &Order) {
        self.flow.progress.fired = TriggerSet::default();

        // Taken first, since a ploy may be for one who is not the active combatant.
        let decider = matches!(order, Order::Ploy(_)).then(|| self.decision()?.unit()).flatten();
        if let Order::Answer(answer) = *order {
            return self.reply(answer);
        }
        self.pay_for(order);
        match (self.active(), *order) {
            (_, Order::First(side)) => self.go_first(side),
            (_, Order::Activate(unit)) => self.activate(unit),
            (_, Order::Concede) => self.concede(),
            (None, _) | (_, Order::Answer(_)) => {}
            (Some(unit), Order::Travel(gait, path, face)) => self.set_off(unit, gait, path, face),
            (Some(unit), Order::Swap(ally, face)) => self.set_off_to_swap(unit, ally, face),
            (Some(unit), Order::Open(space) | Order::Shut(space)) => self.swing_door(unit, space),
            (Some(unit), Order::TakeUp(load)) => self.take_up(unit, load),
            (Some(unit), Order::Drop) => self.let_go(unit),
            (Some(unit), Order::Leave) => {
                self.leave_board(unit);
                self.end_activation(unit);
            }
            (Some(_), Order::Crawl(ally, to)) => self.crawl(ally, to),
            (Some(unit), Order::Low) => self.go_low(unit),
            (Some(unit), Order::Stand) => self.stand(unit),
            (Some(unit), Order::Aim) => self.aim(unit),
            (Some(unit), Order::Take(space, kind)) => self.take(unit, space, kind),
            (Some(unit), Order::Attempt(attempt)) if self.is_hostile(attempt) => {
                self.notify(Moment::AttackOrdered(unit));
                self.next(Task::Proceed(attempt));
                self.declare(unit, attempt);
            }
            (Some(_), Order::Attempt(attempt)) => self.next(Task::Proceed(attempt)),
            (Some(unit), Order::Reload(kind)) => self.reload(unit, kind),
            (Some(unit), Order::Ready(ready)) => self.ready(unit, ready),
            (Some(unit), Order::Release) => self.release(unit),
            (Some(unit), Order::End) => {
                self.next(Task::End);
                self.notify(Moment::EndOrdered(unit));
            }
            (Some(_), Order::React(weapon)) => self.react(weapon),
            (Some(unit), Order::Ploy(ploy)) => self.use_ploy(decider.unwrap_or(unit), ploy),
            (Some(_), Order::Decline) => self.decline(),
            (Some(_), Order::Choose(unit)) => self.choose(unit),
        }
    }

    /// Called once the order has no task left that needs no decision.
    pub fn finish_order(&mut self, dice: &mut Dice) {
        if self.verdict().is_some() {
            self.notify(Moment::BattleEnded(dice));
        }
    }

    /// Asks the target first, if it may spend on a defence. Returns whether it was asked.
    pub fn offer_defence(&mut self, stakes: Stakes) -> bool {
        let defender = self.defender(&stakes);
        if let Some((unit, asked)) = defender {
            self.pop_task().next(Task::Defend(Stakes { asked, ..stakes }, unit));
            self.tell(Event::Offered { unit, reaction: Reaction::Defence });
        }
        defender.is_some()
    }

    /// Shows the stakes of the pending roll, and makes it.
    pub fn throw_dice(&mut self, stakes: Stakes, dice: &mut Dice) {
        self.witness.see(Event::Staked(stakes), self.battle);
        let (kept, discarded) = stakes.throw.make(stakes.bonus(), || dice.roll());
        self.roll(kept, discarded);
    }

    /// Works through the tasks until one needs dice or a decision. This is the search's loop, and
    /// [`crate::ecs`] has a system for each of its arms.
    pub(in crate::rules) fn follow_through(&mut self) {
        while let Some(unit) = self.active() {
            if self.flow.are_triggers_due() {
                self.fire_triggers();
            }
            // A task is read where it lies: copying one out whole showed in the profile.
            let Some(task) = self.flow.tasks.last() else { break };
            match *task {
                Task::Finish => self.pop_task().finish(unit),
                Task::End => self.pop_task().end_activation(unit),
                Task::Leave => self.pop_task().leave(),
                Task::Step => self.pop_task().take_step(),
                Task::Resume(movement) => self.pop_task().resume(movement),
                Task::Proceed(attempt) => self.pop_task().proceed(unit, attempt),
                Task::Poll(opened, from) => self.pop_task().poll(opened, from),
                Task::FollowUp(follow_up) => self.pop_task().follow_up(follow_up),

                Task::Roll(stakes) if self.is_moot(&stakes) => {
                    self.pop_task();
                }
                // Without a module no one can answer, and the stakes need not be copied.
                Task::Roll(stakes) if self.level.modules.any() => {
                    self.offer_defence(stakes);
                    return;
                }
                Task::Roll(_)
                | Task::Offer(..)
                | Task::Defend(..)
                | Task::Guard(..)
                | Task::Choose(_) => return,
            }
        }
    }

    /// Drops the task that is about to be done.
    pub fn pop_task(&mut self) -> &mut Self {
        self.flow.tasks.pop();
        self
    }
}

impl Deref for Referee<'_> {
    type Target = Battle;

    fn deref(&self) -> &Battle {
        self.battle
    }
}

impl DerefMut for Referee<'_> {
    fn deref_mut(&mut self) -> &mut Battle {
        self.battle
    }
}
