//! Where the Options module joins the core rules.

use super::{super::hooks::*, LANYARD, ModuleOpening};
use crate::rules::{
    Band, Battle, Condition, Deed, Effect, Forgoes, GreatResult, HarmSource, HeldItem, Hold,
    ManoeuvreChoice, ModuleEvent, Object, OrderKind, Ploy, PloyKind, Referee, Refusal, Roll,
    Stakes, StatusKind, UnitId,
};

pub(in crate::rules::modules) struct OptionsHooks;

impl Hooks for OptionsHooks {
    fn notify(&self, referee: &mut Referee, moment: &mut Moment) {
        match *moment {
            Moment::ActivationBegan(unit) => referee.forfeit_the_action(unit),
            Moment::WalkBegins(unit, gait, path) if referee.active() == Some(unit) => {
                referee.note_the_walk(unit, gait, path);
            }
            Moment::AttackOrdered(unit) => referee.leave_open(ModuleOpening::Attacked, unit),
            Moment::AttackDeclared(unit, attempt) => {
                if let Some(enemy) = referee.provoked_by(unit, attempt) {
                    referee.leave_open(ModuleOpening::Unguarded(Some(enemy)), unit);
                }
            }
            Moment::DiceFell(roll) => {
                referee.use_up_attitude(&roll.stakes);
                referee.use_up_options(roll);
            }
            Moment::ShotMissed => {
                let struck = referee.last_roll().and_then(|roll| referee.stray(roll));
                struck.into_iter().for_each(|ally| referee.hit(ally, Effect::Limited));
            }
            Moment::RollResolved => referee.invite_a_counter(),
            Moment::Treated(unit) => referee.unit_mut(unit).in_force.remove(StatusKind::Bleeding),
            Moment::Harmed { unit, harm, source, was } => {
                let now = referee.unit(unit).condition;
                if now != was
                    && now == Condition::Wounded
                    && matches!(referee.unit(unit).hold, Hold::Holding(_))
                {
                    referee.end_hold(unit);
                }
                let is_an_area = |roll: &Roll| match roll.stakes.deed {
                    Deed::Working { working, .. } => referee.level.data.working(working).area.0 > 0,
                    deed => matches!(deed, Deed::Scatter { .. }),
                };
                let reaches_the_mount = match source {
                    HarmSource::Attack => referee.last_roll().is_some_and(is_an_area),
                    HarmSource::Terrain => referee.tile(referee.unit(unit).space).harm.is_some(),
                    source => matches!(source, HarmSource::Blast | HarmSource::Scene),
                };
                referee.harm_the_mount(unit, reaches_the_mount.then_some(harm));
            }
            Moment::AreaHarmed(harm, covers) => referee.harm_riderless(harm, covers),
            Moment::RoundEnding => {
                referee.burn_the_riderless();
                referee.finish_considering();
                referee.bleed();
            }
            _ => {}
        }
    }

    fn replace(&self, referee: &mut Referee, action: CoreAction) -> bool {
        match action {
            CoreAction::Result(stakes @ &Stakes { style: Some(style), .. }, band, effect)
                if band != Band::Failure =>
            {
                referee.achieve_in_style(stakes, style, band, effect);
            }
            CoreAction::GuardedHit(stakes, unit, band) => {
                return referee.repulse(stakes, unit, band);
            }
            CoreAction::UnansweredRoll(stakes, unit) => match stakes.deed {
                Deed::Ploy(Ploy { kind: PloyKind::Catch, object: Object::Space(below) }) => {
                    referee.go_over(unit, below);
                }
                _ => return false,
            },
            CoreAction::Push(unit, to) => return referee.delay_fall(unit, to),
            CoreAction::Disarm(unit, choice, Effect::Standard)
                if referee.sheet(unit).has_item(LANYARD)
                    && matches!(choice.item, Some(HeldItem::Weapon(_))) =>
            {
                referee.report(ModuleEvent::Retained { unit });
            }
            CoreAction::Disarm(
                unit,
                ManoeuvreChoice { item, great: Some(GreatResult::Throw(to)) },
                _,
            ) if referee.last_roll().is_some_and(|roll| roll.band() == Band::Success) => {
                referee.knock_away(unit, item, to);
            }
            _ => return false,
        }
        true
    }

    fn makes_exception(&self, battle: &Battle, exception: Exception) -> bool {
        let in_force = |unit| battle.unit(unit).in_force;
        match exception {
            Exception::CannotReact(unit) => battle.forgone(unit) == Forgoes::Reactions,
            Exception::NoStrikeAtSteps { unit, enemy } => {
                in_force(unit).has_on(PloyKind::CutAndRun, enemy)
            }
            Exception::CannotGuard { unit, attacker } => {
                battle.is_guard_down(unit, attacker) || in_force(unit).has(PloyKind::SecondWeapon)
            }
            Exception::ActionIsRepeatable(kind) => {
                kind == OrderKind::Ploy(PloyKind::Overrun) && battle.is_overrunning()
            }
            Exception::DisarmCanThrow => true,
            Exception::Unguardable(roll) => roll.stakes.modifiers.has(StatusKind::Feinted),
            Exception::GuardsAgainstSuccess(unit) => in_force(unit).has(PloyKind::FullDefence),
            Exception::CanSoftenHit(unit) => battle.first_parry(unit).is_some(),
            Exception::ArmourIsBroken(unit) => in_force(unit).has(StatusKind::BrokenArmour),
            Exception::ShootsPastOthers(unit) => in_force(unit).has(PloyKind::TakeAim),
            Exception::FiresSecondGun(stakes) => stakes.style == Some(PloyKind::OffHand),
            Exception::NeedsTreatment(unit) => {
                in_force(unit).has(StatusKind::Bleeding) && battle.unit(unit).is_able()
            }
            _ => false,
        }
    }

    fn adjust(&self, battle: &Battle, value: &mut Value) {
        match value {
            Value::Stakes(stakes) => battle.amend_for_options(stakes),
            Value::Points(unit, gait, points) => {
                **points = battle.pace_with_options(*unit, *gait, **points);
            }
            Value::ReadiedStyle(unit, style)
                if battle.unit(*unit).in_force.has(PloyKind::Trigger) =>
            {
                **style = Some(PloyKind::Trigger);
            }
            Value::Defender(stakes, Asked::Bodyguard, unit) => **unit = battle.bodyguard(stakes),
            Value::Defender(stakes, Asked::Target, unit @ None) => **unit = battle.dodger(stakes),
            _ => {}
        }
    }

    fn check_ploy(
        &self,
        battle: &Battle,
        unit: UnitId,
        ploy: Ploy,
    ) -> Result<Option<Stakes>, Refusal> {
        battle.check_option(unit, ploy)
    }

    fn use_ploy(&self, referee: &mut Referee, unit: UnitId, ploy: Ploy) {
        referee.use_option(unit, ploy);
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
            Band::Failure => referee.fail_option(unit, ploy),
            _ => referee.achieve_option(unit, ploy, band, effect),
        }
    }
}
