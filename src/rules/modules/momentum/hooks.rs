//! Where the Momentum module joins the core rules.

use super::super::hooks::*;
use crate::rules::{
    Band, Bar, Battle, Effect, Passive, Ploy, PloyKind, Referee, Refusal, Stakes, UnitId,
};

pub(in crate::rules::modules) struct MomentumHooks;

impl Hooks for MomentumHooks {
    fn notify(&self, referee: &mut Referee, moment: &mut Moment) {
        match *moment {
            Moment::Spending(activation, kind, _) => referee.pay_in_momentum(activation, kind),
            Moment::AttackOrdered(_) => referee.await_a_success(),
            Moment::DiceFell(roll) => referee.gather_momentum(roll),
            Moment::RoundEnded => referee.burn_fuses_and_drain_pools(),
            _ => {}
        }
    }

    fn makes_exception(&self, battle: &Battle, exception: Exception) -> bool {
        match exception {
            Exception::MoveIsRepeatable => true,
            Exception::CoverHoldsOnSuccess(unit) => {
                battle.unit(unit).in_force.has(PloyKind::Recover)
            }
            Exception::NeedsTreatment(unit) => {
                let patient = battle.unit(unit);
                patient.has_fallen()
                    && patient.at().is_some()
                    && !patient.in_force.has(PloyKind::Revive)
                    && battle.active().is_some_and(|healer| battle.are_allies(healer, unit))
            }
            Exception::ReloadsAtOnce(unit) => battle.unit(unit).in_force.has(PloyKind::Prepare),
            Exception::HelpsFromAfar { unit, ally } => {
                battle.require_in_sight(unit, ally, battle.numbers(Passive::Assist).range).is_ok()
            }
            _ => false,
        }
    }

    fn permit(&self, battle: &Battle, request: Request) -> Result<(), Refusal> {
        match request {
            Request::Spend(activation, kind, _) => battle.afford_in_momentum(activation, kind),
            Request::ChangeSpace(unit) if !battle.has_broken_away(unit) => {
                Err(Bar::MustWithdraw(unit).into())
            }
            Request::UseWorking(unit, kind)
                if battle.level.data.working(kind).prepared
                    && !battle.unit(unit).in_force.has(PloyKind::Prepare) =>
            {
                Err(Bar::Unprepared(kind).into())
            }
            _ => Ok(()),
        }
    }

    fn adjust(&self, battle: &Battle, value: &mut Value) {
        match value {
            Value::Stakes(stakes) => battle.amend_for_momentum(stakes),
            Value::Points(unit, gait, points) => **points = **points + battle.surge(*unit, *gait),
            _ => {}
        }
    }

    fn check_ploy(
        &self,
        battle: &Battle,
        unit: UnitId,
        ploy: Ploy,
    ) -> Result<Option<Stakes>, Refusal> {
        battle.check_task(unit, ploy)
    }

    fn use_ploy(&self, referee: &mut Referee, unit: UnitId, ploy: Ploy) {
        referee.use_task(unit, ploy);
    }

    fn achieve_ploy(&self, referee: &mut Referee, unit: UnitId, ploy: Ploy, band: Band, _: Effect) {
        match band {
            // A failed Shelter has the usual consequence already.
            Band::Failure if ploy.kind == PloyKind::Recover => referee.unbalance(unit),
            Band::Failure => {}
            _ => referee.achieve_task(unit, ploy),
        }
    }
}
