//! What a combatant is worth, and what a roll stands to gain or lose.

use super::{
    agenda::Agenda,
    goals::protecting_side,
    map_cache::peril_behind,
    weights::{Score, Weights},
};
use crate::rules::*;

/// What it is worth that one of the Broken lives.
const ALIVE: Score = 6.0;

/// What each unit counts for, and to whom.
pub(super) struct UnitValues<'a> {
    pub weights: &'a Weights,
    /// The side that would be sorry to lose each, and how much more than a raw recruit it counts for.
    units: Vec<(Option<Side>, f32)>,
}

impl<'a> UnitValues<'a> {
    pub fn new(
        battle: &Battle,
        weights: &'a Weights,
        agendas: &[Agenda; 2],
        has_an_objective: impl Fn(UnitId) -> bool,
    ) -> Self {
        let appraise = |unit| {
            let sheet = battle.sheet(unit);
            let best =
                sheet.kit.skills.of(Skill::CloseCombat).max(sheet.kit.skills.of(Skill::Firearms));
            1.0 + weights.skill * (f32::from(best.0) - 1.0)
                + weights.activation * f32::from(sheet.kit.activations - 1)
                + weights.marked
                    * f32::from(
                        battle.is_marked(unit) || agendas.iter().any(|it| it.marks.contains(&unit)),
                    )
                + weights.errand * f32::from(has_an_objective(unit))
        };
        Self {
            weights,
            units: battle
                .level()
                .units()
                .map(|unit| (protecting_side(battle, agendas, unit), appraise(unit)))
                .collect(),
        }
    }

    pub fn protecting_side(&self, unit: UnitId) -> Option<Side> {
        self.units[unit.index()].0
    }

    fn quality(&self, unit: UnitId) -> f32 {
        self.units[unit.index()].1
    }

    fn health(&self, condition: Condition) -> Score {
        match condition {
            Condition::Unhurt => 100.0,
            Condition::Strained => 100.0 - self.weights.strained,
            Condition::Wounded => 100.0 - self.weights.wounded,
            Condition::Broken => 0.0,
            Condition::Dead => -ALIVE,
        }
    }

    /// The worth that `harm` would take from `unit`.
    pub fn loss(&self, battle: &Battle, unit: UnitId, harm: Option<Harm>) -> Score {
        let before = battle.unit(unit).condition;
        harm.map_or(0.0, |harm| self.health(before) - self.health(before.after(harm)))
            * self.quality(unit)
    }

    /// What it is worth that a gun of this kind is Loaded.
    pub fn charge(&self, gun: &WeaponRules) -> Score {
        // A Scatter gun is wasted on anything but Contact.
        if gun.scatters() { self.weights.loaded_scatter } else { self.weights.loaded }
    }

    /// What `unit` is worth to its side, wherever it stands. One who is off the board keeps its worth,
    /// or springing an ambush would seem a loss.
    pub fn worth(&self, battle: &Battle, unit: UnitId) -> Score {
        let (combatant, weights) = (battle.unit(unit), self.weights);
        let mut worth = self.health(combatant.condition) * self.quality(unit);
        let (mut has_blade, mut has_gun) = (false, false);
        for weapon in combatant.arms.iter() {
            let charge = self.charge(battle.weapon(weapon.kind));
            has_gun |= weapon.powder.is_some();
            match weapon.powder {
                Some(Powder::Loaded) => worth += charge,
                Some(Powder::Fired { rammed }) => {
                    worth += 0.8 * charge * Score::from(rammed.min(1))
                }
                None => has_blade = true,
            }
        }
        worth += weights.weapon * (Score::from(has_blade) + Score::from(has_gun));
        for (kind, _) in battle.workings_of(unit).filter(|&(_, used)| !used) {
            worth += weights.working
                * if battle.level().data.working(kind).is_hostile() { 1.0 } else { 0.25 };
        }
        if combatant.has_fallen() {
            return worth - 0.8 * ALIVE * Score::from(combatant.unstable.0.is_some());
        }
        let is_saved = |&technique: &TechniqueKind| {
            battle.level().data.technique(technique).limit == Some(TechniqueLimit::Battle)
                && !combatant.spent_techniques.contains(technique)
        };
        worth += weights.technique * battle.techniques_of(unit).filter(is_saved).count() as Score;
        let reloads_while_low = || battle.is_permitted(unit, Permission::ReloadLow);
        let states = [
            (weights.mount, combatant.is_rider()),
            (weights.reaction, combatant.reaction.0),
            (-weights.idle_help, combatant.setup.0.is_some()),
            (-weights.idle_ready, combatant.readied.0.is_some()),
            (-weights.shaken, combatant.off_balance.0),
            (-weights.shaken, combatant.exposed.0),
            (-weights.low, combatant.stance == Stance::Low && !reloads_while_low()),
            (-weights.low, combatant.burden.0.is_some()),
            (-weights.down, combatant.stance == Stance::Down),
            (-weights.held, combatant.hold.holder().is_some()),
            (-2.0 * weights.held, matches!(combatant.hold, Hold::Pinned(_))),
        ];
        worth + states.iter().map(|&(score, is_so)| score * Score::from(is_so)).sum::<Score>()
    }

    /// Roughly what each band would be worth to the roller's side.
    fn swings(&self, battle: &Battle, stakes: &Stakes) -> [Score; 3] {
        let (roller, effect) = (stakes.roller, stakes.total_effect().unwrap_or(Effect::None));
        let hit = |unit: UnitId, effect: Effect| {
            let sign = self.protecting_side(unit).map_or(0.0, |side| {
                if Some(side) == self.protecting_side(roller) { -1.0 } else { 1.0 }
            });
            sign * self.loss(battle, unit, effect.harm())
        };
        let through = |protected: bool| if protected { effect.one_step_less() } else { effect };
        let results = match stakes.deed {
            Deed::Melee { target, protection, .. } => {
                let protected = protection.is_some() || battle.could_guard(target, roller);
                [hit(target, effect), hit(target, through(protected)), 0.0]
            }
            Deed::Shot { target, protection, screening_ally, .. } => {
                let stray = screening_ally.map_or(0.0, |ally| hit(ally, Effect::Limited));
                [hit(target, effect), hit(target, through(protection.is_some())), stray]
            }
            Deed::Scatter { .. } => {
                let (mut all, mut grazes, mut chosen, mut strays) = (0.0, 0.0, 0.0, 0.0);
                for unit in battle.caught(stakes) {
                    let (full, graze) = (hit(unit, effect), hit(unit, Effect::Limited));
                    (all, grazes, strays) = (all + full, grazes + graze, strays + graze.min(0.0));
                    chosen = Score::max(chosen, full - graze);
                }
                [all, grazes + chosen, strays]
            }
            Deed::Manoeuvre { manoeuvre, target, .. } if effect > Effect::Limited => {
                let space = battle.unit(target).space;
                let way = battle.unit(roller).space.direction_to(space);
                let gain = match manoeuvre {
                    Manoeuvre::Shove => {
                        peril_behind(battle, space, way) * hit(target, Effect::Great)
                    }
                    Manoeuvre::KnockDown => self.weights.down,
                    Manoeuvre::Grapple => self.weights.held,
                    Manoeuvre::Pin => 2.0 * self.weights.held,
                    Manoeuvre::Disarm => self.weights.weapon,
                };
                [gain, if battle.could_guard(target, roller) { 0.0 } else { gain }, 0.0]
            }
            Deed::Work { .. } => {
                [1.0, 1.0, 0.0].map(|done| done * self.weights.segment * Score::from(effect as u8))
            }
            Deed::Escape { .. } => [self.weights.held, self.weights.held, 0.0],
            _ => [0.0; 3],
        };
        let risked =
            |band| self.loss(battle, roller, stakes.risk().and_then(|risk| risk.harm(band)));
        Band::ALL.map(|band| results[band as usize] - risked(band))
    }

    /// What a roll is worth to the roller's side, on average, less the powder that it burns.
    pub fn expected(&self, battle: &Battle, stakes: &Stakes) -> Score {
        let gun = stakes.deed.weapon().filter(|_| stakes.deed.is_gunfire());
        mean(stakes, self.swings(battle, stakes))
            - gun.map_or(0.0, |gun| self.charge(battle.weapon(gun)))
    }

    /// How much better for the roller's side `band` is than the roll's average.
    pub fn luck(&self, battle: &Battle, stakes: &Stakes, band: Band) -> Score {
        let swings = self.swings(battle, stakes);
        swings[band as usize] - mean(stakes, swings)
    }
}

/// [`UnitValues::luck`], for a roll that has just been made.
pub(crate) fn luck_of(battle: &Battle, roll: &Roll) -> Score {
    usual_values(battle).luck(battle, &roll.stakes, roll.band())
}

/// What gives the worth of a roll to the roller's side, on average.
pub(crate) fn roll_appraiser(battle: &Battle) -> impl Fn(&Battle, &Stakes) -> Score + use<> {
    let values = usual_values(battle);
    move |battle, stakes| values.expected(battle, stakes)
}

fn usual_values(battle: &Battle) -> UnitValues<'static> {
    UnitValues::new(battle, Weights::tuned(), &Agenda::of_both(battle), |_| false)
}

fn mean(stakes: &Stakes, swings: [Score; 3]) -> Score {
    stakes.chances().iter().zip(swings).map(|(chance, swing)| chance.odds() * swing).sum()
}
