//! Rules 3.1 to 3.5: initiative, alternating Activations, the end of a round, and surprise.

use crate::rules::{
    Battle, CoreAction, DeedKind, Dice, Ending, Event, Exception, Moment, Referee, Refusal, Side,
    TriggerEvent, UnitId, Witness,
    turn::flow::{Activation, Phase},
};

/// A round of the battle, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Round(pub u16);

impl Battle {
    /// Whether [`Self::roll_initiative`] has anything to do.
    pub(crate) fn awaits_opening(&self) -> bool {
        match self.flow.phase {
            Phase::ChoosingCombatant(side) => {
                !self.flow.progress.due.is_empty() || self.ready_of(side).next().is_none()
            }
            _ => self.flow.awaits_initiative(),
        }
    }

    /// Opens the battle, if that is not yet done: call it before the first order. It rolls for who
    /// chooses the side to start or, where the level names that side, begins the first round.
    pub fn roll_initiative(&mut self, dice: &mut Dice, witness: &mut impl Witness) {
        if let (Phase::ChoosingCombatant(side), true) = (self.flow.phase, self.awaits_opening()) {
            self.referee(witness).play_on(side);
        }
        while self.flow.awaits_initiative() {
            let rolled @ [first, second] = dice.roll_two();
            if first != second {
                let winner = if first > second { Side::First } else { Side::Second };
                self.flow.phase = Phase::ChoosingFirst(Some(winner));
            }
            witness.see(Event::InitiativeRolled(rolled), self);
        }
    }

    pub(crate) fn is_surprised(&self, unit: UnitId) -> bool {
        self.side_of(unit)
            .is_some_and(|side| self.flow.surprised[side.index()] || self.is_unaware(side))
    }

    pub(super) fn check_activate(&self, unit: UnitId) -> Result<(), Refusal> {
        self.require_known(unit)?;
        let side = self.side_of(unit).ok_or(Refusal::Neutral(unit))?;
        if self.deciding_side() != self.side_of(unit) {
            return Err(Refusal::NotYours(unit));
        }
        self.require_able(unit)?;
        if self.sheet(unit).is_an_ally && self.has_own_ready(side) {
            return Err(Refusal::AllyWaits(unit));
        }
        self.unit(unit).can_activate().then_some(()).ok_or(Refusal::NoActivationLeft(unit))
    }

    /// Gives back every Reaction and Activation. Neutrals have none.
    pub(in crate::rules) fn refresh_everyone(&mut self) {
        for unit in self.level.units() {
            if self.side_of(unit).is_some() {
                let is_resting = self.unit(unit).is_able() && self.is_resting(unit);
                let activations = if is_resting { 0 } else { self.sheet(unit).kit.activations };
                let combatant = self.unit_mut(unit);
                (combatant.reaction.0, combatant.activations.0) = (true, activations);
            }
        }
        self.refresh_techniques();
        for unit in self.level.units() {
            self.unit_mut(unit).crawled.0 = false;
            if self.makes_exception(Exception::HasNoActivation(unit)) {
                self.unit_mut(unit).activations.0 = 0;
            }
        }
    }

    /// Those of `side` who could take its next Activation. Its allies wait until the rest have acted.
    pub fn ready_of(&self, side: Side) -> impl Iterator<Item = UnitId> {
        let ready = self.units_of(side).filter(|&unit| self.unit(unit).can_activate());
        ready.filter(move |&unit| !self.sheet(unit).is_an_ally || !self.has_own_ready(side))
    }

    fn has_own_ready(&self, side: Side) -> bool {
        self.units_of(side).any(|it| self.unit(it).can_activate() && !self.sheet(it).is_an_ally)
    }
}

impl Referee<'_> {
    pub(super) fn go_first(&mut self, side: Side) {
        self.begin_round(side);
        self.play_on(side);
    }

    fn begin_round(&mut self, side: Side) {
        let round = self.flow.round;
        self.flow.phase = Phase::ChoosingCombatant(side);
        self.tell(Event::RoundBegan { round, side });
        self.note(TriggerEvent::RoundBegan(round));
    }

    pub(in crate::rules) fn activate(&mut self, unit: UnitId) {
        self.unit_mut(unit).activations.0 -= 1;
        self.begin_afresh(unit);
        let action_spent = self.is_unaware_unit(unit);
        self.flow.phase = Phase::Acting(Activation { action_spent, ..Activation::of(unit) });
        self.tell(Event::Activated { unit });
        self.rally(unit);
        self.notify(Moment::ActivationBegan(unit));
    }

    /// Ends what lasts until `unit` next acts.
    pub(in crate::rules) fn begin_afresh(&mut self, unit: UnitId) {
        let combatant = self.unit_mut(unit);
        combatant.off_balance.0 = false;
        combatant.exposed.0 = false;
        combatant.readied.0 = None;
        self.notify(Moment::ActivationBeginning(unit));
    }

    /// `unit` keeps its Activation for later, and the enemy has the next.
    pub(in crate::rules) fn defer(&mut self, unit: UnitId) {
        self.unit_mut(unit).activations.0 += 1;
        self.side_of(unit).into_iter().for_each(|side| _ = self.hand_over(side.enemy()));
    }

    /// A Move or Action has resolved to its end.
    pub fn finish(&mut self, unit: UnitId) {
        self.change_activation(|it| {
            it.straight_steps =
                if it.has_just_done(DeedKind::Move) { it.straight_steps } else { 0 };
        });
        if self.unit(unit).is_able() {
            self.conclude();
        } else {
            self.end_activation(unit);
        }
    }

    pub fn end_activation(&mut self, unit: UnitId) {
        if self.replace(CoreAction::EndOfActivation(unit)) {
            return;
        }
        let keeps_the_turn = self.activation().is_some_and(|it| it.keeps_the_turn);
        self.change_activation(|it| it.is_ending = true);
        self.notify(Moment::ActivationEnding(unit));
        self.linger_in_terrain(unit);
        self.unit_mut(unit).setup.0 = None;
        self.tell(Event::ActivationEnded { unit });
        let Some(side) = self.side_of(unit).filter(|_| !self.conclude()) else { return };
        if std::mem::take(&mut self.flow.surprised[side.index()]) {
            self.tell(Event::SurpriseEnded(side));
        }
        if !self.hand_over(if keeps_the_turn { side } else { side.enemy() }) {
            self.play_on(side.enemy());
        }
    }

    /// Gives the next Activation to `side`, or else to the other. Returns whether either had one.
    fn hand_over(&mut self, side: Side) -> bool {
        let mut in_turn = [side, side.enemy()].into_iter();
        let next = in_turn.find(|&side| self.ready_of(side).next().is_some());
        next.map(|next| self.flow.phase = Phase::ChoosingCombatant(next)).is_some()
    }

    /// Lets rounds end and begin, `side` first, until someone can be activated or the battle is over.
    pub(in crate::rules) fn play_on(&mut self, side: Side) {
        while !self.conclude() && !self.hand_over(side) {
            self.end_round();
            if self.conclude() {
                return;
            } else if self.flow.round == self.level.last_round {
                return self.end_battle(self.verdict_on_time(Ending::Time));
            }
            self.flow.round.0 += 1;
            self.begin_round(side);
        }
    }

    fn end_round(&mut self) {
        self.mark_unstable_clocks();
        self.afflict_the_broken();
        self.notify(Moment::RoundEnding);
        self.notify(Moment::RoundEnded);
        for unit in self.level.units() {
            if self.side_of(unit).is_none()
                || self.makes_exception(Exception::HasNoActivation(unit))
            {
                self.linger_in_terrain(unit);
            }
        }
        self.cry_out();
        self.mark_pressure_clocks();
        self.fire_triggers();
        self.thin_smoke();
        self.count_round();
        self.refresh_everyone();
    }
}
