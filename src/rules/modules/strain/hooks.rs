//! Where the Strain module joins the core rules.

use super::super::hooks::*;
use crate::rules::{Band, Battle, Effect, Ploy, PloyKind, Referee, Refusal, Stakes, UnitId};

pub(in crate::rules::modules) struct StrainHooks;

impl Hooks for StrainHooks {
    fn notify(&self, referee: &mut Referee, moment: &mut Moment) {
        match *moment {
            Moment::ActivationBeginning(unit) => referee.begin_for_retainers(unit),
            Moment::Spending(activation, ..) => referee.pay_in_strain(activation),
            Moment::DiceFell(roll) => referee.use_up_gambits(&roll.stakes),
            Moment::RollResolved => referee.inflict_doubles(),
            Moment::EndOrdered(unit) if !referee.is_acting_out_of_turn() => {
                referee.bring_retainers(unit)
            }
            // An ally who is no retainer has given its whole Activation to the call.
            Moment::EndOrdered(unit)
                if !referee.makes_exception(Exception::HasNoActivation(unit)) =>
            {
                referee.linger_in_terrain(unit)
            }
            Moment::ActivationEnding(unit) => referee.end_for_retainers(unit),
            Moment::BattleEnded(ref mut dice) => referee.rest(dice),
            _ => {}
        }
    }

    fn makes_exception(&self, battle: &Battle, exception: Exception) -> bool {
        match exception {
            Exception::MoveIsRepeatable => true,
            Exception::HasNoActivation(unit) => {
                battle.sheet(unit).master.is_some_and(|master| battle.unit(master).is_able())
            }
            Exception::NoStrike { unit, enemy } | Exception::NoStrikeAtSteps { unit, enemy } => {
                battle.unit(unit).in_force.has_on(PloyKind::Disengage, enemy)
            }
            Exception::ArmourIsIgnored(unit) => battle.is_studied(unit),
            _ => false,
        }
    }

    fn permit(&self, battle: &Battle, request: Request) -> Result<(), Refusal> {
        match request {
            Request::Spend(activation, _, spends) => battle.afford_in_strain(activation, spends),
            _ => Ok(()),
        }
    }

    fn adjust(&self, battle: &Battle, value: &mut Value) {
        match value {
            Value::Stakes(stakes) => battle.amend_for_strain(stakes),
            Value::Defender(stakes, Asked::Target, unit) => **unit = battle.may_resist(stakes),
            _ => {}
        }
    }

    fn check_ploy(
        &self,
        battle: &Battle,
        unit: UnitId,
        ploy: Ploy,
    ) -> Result<Option<Stakes>, Refusal> {
        battle.check_gambit(unit, ploy)
    }

    fn use_ploy(&self, referee: &mut Referee, unit: UnitId, ploy: Ploy) {
        referee.use_gambit(unit, ploy);
    }

    fn achieve_ploy(
        &self,
        referee: &mut Referee,
        unit: UnitId,
        ploy: Ploy,
        band: Band,
        effect: Effect,
    ) {
        match band {
            Band::Failure => referee.unbalance(unit),
            _ => referee.achieve_gambit(unit, ploy, band, effect),
        }
    }
}
