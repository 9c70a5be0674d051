//! Rules 3.1 to 3.5: initiative, alternating Activations, the end of a round, and surprise.

use super::{
    Battle, Dice, Event, Refusal, Side, UnitId, Witness,
    flow::{Activation, Phase},
    step::Referee,
};

/// A round of the battle, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Round(pub u16);

impl Battle {
    /// Rolls for who chooses the side to start, if the level asks for that and it is not yet done.
    pub fn roll_initiative(&mut self, dice: &mut Dice, witness: &mut impl Witness) {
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
        self.flow.surprised[self.side_of(unit).index()]
    }

    pub(super) fn check_activate(&self, unit: UnitId) -> Result<(), Refusal> {
        self.require_known(unit)?;
        if self.deciding_side() != Some(self.side_of(unit)) {
            Err(Refusal::NotYours(unit))
        } else if !self.unit(unit).is_able() {
            Err(Refusal::NotAble(unit))
        } else if !self.unit(unit).can_activate() {
            Err(Refusal::NoActivationLeft(unit))
        } else {
            Ok(())
        }
    }

    /// Gives back every Reaction and Activation.
    pub(super) fn refresh_everyone(&mut self) {
        for (combatant, sheet) in self.units.iter_mut().zip(&self.level.sheets) {
            combatant.reaction.0 = true;
            combatant.activations.0 = sheet.activations;
        }
    }

    /// Those of `side` who have an Activation left.
    pub(crate) fn ready_of(&self, side: Side) -> impl Iterator<Item = UnitId> {
        self.level.units_of(side).filter(|&unit| self.unit(unit).can_activate())
    }
}

impl Referee<'_> {
    /// Begins the round with `side`.
    pub(super) fn go_first(&mut self, side: Side) {
        self.flow.phase = Phase::ChoosingCombatant(side);
        self.tell(Event::RoundBegan { round: self.flow.round, side });
    }

    pub(super) fn activate(&mut self, unit: UnitId) {
        let combatant = self.unit_mut(unit);
        combatant.activations.0 -= 1;
        combatant.off_balance.0 = false;
        combatant.exposed.0 = false;
        combatant.readied.0 = None;
        self.flow.phase = Phase::Acting(Activation {
            unit,
            move_spent: false,
            action_spent: false,
            aimed: false,
        });
        self.tell(Event::Activated { unit });
    }

    /// A Move or Action has resolved to its end.
    pub(super) fn finish(&mut self, unit: UnitId) {
        if !self.unit(unit).is_able() {
            self.end_activation(unit);
        } else if let Some(verdict) = self.rout() {
            self.end_battle(verdict);
        }
    }

    pub(super) fn end_activation(&mut self, unit: UnitId) {
        self.linger_in_terrain(unit);
        self.unit_mut(unit).setup.0 = None;
        self.tell(Event::ActivationEnded { unit });
        if let Some(verdict) = self.rout() {
            return self.end_battle(verdict);
        }
        let side = self.side_of(unit);
        if std::mem::take(&mut self.flow.surprised[side.index()]) {
            self.tell(Event::SurpriseEnded(side));
        }
        let mut in_turn = [side.enemy(), side].into_iter();
        match in_turn.find(|&side| self.ready_of(side).next().is_some()) {
            Some(next) => self.flow.phase = Phase::ChoosingCombatant(next),
            None => self.end_round(side),
        }
    }

    fn end_round(&mut self, acted_last: Side) {
        self.mark_unstable_clocks();
        self.refresh_everyone();
        if self.flow.round == self.level.last_round {
            self.end_battle(self.verdict_on_time());
        } else {
            self.flow.round.0 += 1;
            self.go_first(acted_last.enemy());
        }
    }
}
