//! How good a position is for one side: who is left, what each could do next, and how far each side
//! has still to go.

use smallvec::SmallVec;

use super::{
    agenda::Agenda,
    aims::Aims,
    features::Features,
    fighter::{Fighter, LineUp, MOST_COMPARED, RecentFighters},
    map_cache::{MapCache, TargetView},
    network::Network,
    strategy::Strategy,
    weights::{Score, Weights},
    worth::UnitValues,
};
use crate::rules::{
    Battle, Combatant, Decision, Effect, Ending, Presence, Role, Side, Space, UnitId,
};

/// A rout needs little on top of the losses that make it. Any other ending must outweigh them.
const ROUT: Score = 150.0;
const VICTORY: Score = 600.0;

/// The Score of an outlook of 1, which is a sure win.
const CERTAINTY: Score = 300.0;
/// How much the weights count beside the network. They keep it pressing on where it sees no
/// difference, as when the battle is all but decided or the enemy is far away.
const WEIGHTS_SHARE: f32 = 0.05;
/// The lead that it credits itself with for outplaying the enemy. It then shuns an even gamble.
const CONFIDENCE: f32 = 0.4;
/// How much more its own lag counts under the most pressure, as the network's fear cannot be turned down.
const RESTLESSNESS: f32 = 10.0;
/// The network is trusted within so many points of the fight. It cannot see round walls, so for one
/// who is walled off, that is only so many more than the straight distance.
const IN_TOUCH: f32 = 14.0;
const DETOUR: f32 = 4.0;

/// What one side knows as it makes a decision. It holds for every position that may follow.
pub(super) struct Evaluator<'a> {
    pub side: Side,
    pub weights: &'a Weights,
    pub map_cache: &'a MapCache,
    purposes: [Strategy<'a>; 2],
    /// Each side's combatants nearest the action, and the neutrals that it would be sorry to lose.
    pub cast: [SmallVec<[UnitId; MOST_COMPARED]>; 2],
    pub valuer: UnitValues<'a>,
    /// With none, it goes by the weights alone.
    pub network: Option<&'a Network>,
    /// They are left empty if there is no network.
    aims: [Aims; 2],
    /// How much more than [`WEIGHTS_SHARE`] its own lag counts.
    restlessness: f32,
    /// The side's own among the cast, each with how near the fight it must keep.
    tethers: SmallVec<[(UnitId, f32); MOST_COMPARED]>,
    /// Each unit as it is at the decision, and its worth. In a large battle, few differ in a search.
    worths: Vec<(Combatant, Score)>,
    pub fighters: RecentFighters,
}

impl<'a> Evaluator<'a> {
    pub fn new(
        battle: &'a Battle,
        side: Side,
        map_cache: &'a MapCache,
        weights: &'a Weights,
    ) -> Self {
        let agendas = Agenda::of_both(battle);
        let purposes =
            Side::BOTH.map(|side| Strategy::of(battle, side, &agendas, map_cache, weights));
        let has_an_objective = |unit| {
            battle.side_of(unit).is_some_and(|side| purposes[side.index()].has_an_objective(unit))
        };
        let valuer = UnitValues::new(battle, weights, &agendas, has_an_objective);
        let worths = battle.level().units().map(|it| {
            (*battle.unit(it), if battle.is_secret(it) { 0.0 } else { valuer.worth(battle, it) })
        });
        let mut evaluator = Self {
            worths: worths.collect(),
            fighters: RecentFighters::default(),
            side,
            weights,
            map_cache,
            purposes,
            cast: Default::default(),
            valuer,
            network: None,
            aims: Default::default(),
            restlessness: 0.0,
            tethers: SmallVec::new(),
        };
        let focus =
            battle.decision().and_then(Decision::unit).or_else(|| evaluator.foremost(battle));
        evaluator
            .gather_round(battle, focus.map(|unit| battle.unit(unit).space).unwrap_or_default());
        evaluator
    }

    pub fn seeing_by(self, battle: &Battle, network: &'a Network) -> Self {
        let pressure = self.strategy(self.side).pressure.0.min(1.0);
        let own =
            self.cast[self.side.index()].iter().filter(|&&unit| battle.side_of(unit).is_some());
        Self {
            network: Some(network),
            aims: self.purposes.each_ref().map(Aims::of),
            restlessness: RESTLESSNESS * pressure * pressure,
            tethers: own.map(|&unit| (unit, self.in_touch(battle, unit))).collect(),
            ..self
        }
    }

    fn in_touch(&self, battle: &Battle, unit: UnitId) -> f32 {
        let here = battle.unit(unit).space;
        let enemies = self.cast[self.side.enemy().index()].iter().map(|&enemy| battle.unit(enemy));
        let reckon = |there: Space| match self.map_cache.view(there, here) {
            TargetView::Hidden => f32::from(here.distance(there).0) + DETOUR,
            _ => IN_TOUCH,
        };
        let each = enemies.filter(|enemy| enemy.is_able()).map(|enemy| reckon(enemy.space));
        each.reduce(f32::max).map_or(IN_TOUCH, |farthest| farthest.min(IN_TOUCH))
    }

    /// Of those who are still to act, the nearest to the enemy.
    fn foremost(&self, battle: &Battle) -> Option<UnitId> {
        let gap =
            |&unit: &UnitId| self.strategy(self.side).fight.gap(battle, battle.unit(unit).space);
        battle.ready_of(self.side).min_by(|one, other| gap(one).total_cmp(&gap(other)))
    }

    fn gather_round(&mut self, battle: &Battle, centre: Space) {
        self.cast = Side::BOTH.map(|side| {
            let is_in_play = |&unit: &UnitId| {
                self.valuer.protecting_side(unit) == Some(side)
                    && (battle.unit(unit).is_able() || battle.may_yet_arrive(unit))
            };
            let mut near: Vec<_> = battle.level().units().filter(is_in_play).collect();
            near.sort_by_key(|&unit| {
                let unit = battle.unit(unit);
                (unit.presence == Presence::Awaited, centre.distance(unit.space))
            });
            near.into_iter().take(MOST_COMPARED).collect()
        });
    }

    pub fn strategy(&self, side: Side) -> &Strategy<'a> {
        &self.purposes[side.index()]
    }

    pub fn aims(&self, side: Side) -> &Aims {
        &self.aims[side.index()]
    }

    /// `score`, which is good for `side`, as the evaluator's own side sees it.
    pub fn credit(&self, side: Option<Side>, score: Score) -> Score {
        side.map_or(0.0, |side| if side == self.side { score } else { -score })
    }

    /// The whole position, for the evaluator's own side.
    pub fn evaluate(&self, battle: &Battle) -> Score {
        match self.network {
            Some(_) => {
                CERTAINTY * self.expected_result_given(battle, CONFIDENCE)
                    + self.standing(battle, WEIGHTS_SHARE)
                    + WEIGHTS_SHARE * self.reserves(battle)
                    - self.passivity_penalty(battle)
            }
            None if battle.verdict().is_some() => self.standing(battle, 1.0),
            None => self.standing(battle, 1.0) + self.threats(battle) + self.reserves(battle),
        }
    }

    /// What keeps the network from hanging back: far from the fight, and late in a long battle.
    fn passivity_penalty(&self, battle: &Battle) -> Score {
        let strategy = self.strategy(self.side);
        let cost = |&(unit, in_touch): &(UnitId, f32)| {
            let lag = || strategy.lag(battle, unit, battle.unit(unit).space);
            strategy.absence(battle, unit, in_touch)
                + if self.restlessness > 0.0 { self.restlessness * lag() } else { 0.0 }
        };
        self.tethers.iter().map(cost).sum()
    }

    /// From −1, for a battle that is lost, to 1.
    pub fn expected_result(&self, battle: &Battle) -> f32 {
        self.expected_result_given(battle, 0.0)
    }

    fn expected_result_given(&self, battle: &Battle, head_start: f32) -> f32 {
        match (battle.verdict(), self.network) {
            (Some(verdict), _) => self.credit(verdict.winner, 1.0),
            (None, Some(network)) => {
                let mut features = Features::new();
                self.describe(battle, &mut features);
                features.lead += self.credit(Some(Side::First), head_start);
                self.credit(Some(Side::First), network.expected_result(&features))
            }
            (None, None) => 0.0,
        }
    }

    /// So much of who is left, what is done and what is still to do. A role always counts in full.
    fn standing(&self, battle: &Battle, share: f32) -> Score {
        let worths = battle.level().units().zip(&self.worths).map(|(unit, (was, worth))| {
            let is_the_same = battle.unit(unit) == was;
            let worth = if is_the_same { *worth } else { self.valuer.worth(battle, unit) };
            self.credit(self.valuer.protecting_side(unit), worth)
        });
        let done =
            Side::BOTH.map(|side| self.credit(Some(side), self.strategy(side).achieved(battle)));
        // The network knows nothing of triggers.
        let steps = |side| self.strategy(side).agenda.steps_made(battle) as Score;
        let steps = self.weights.segment * (steps(self.side) - steps(self.side.enemy()));
        let material = worths.chain(done).sum::<Score>();
        let lag = |side: Side| {
            let fighters =
                self.cast[side.index()].iter().filter(|&&unit| battle.side_of(unit).is_some());
            let lag = |&unit: &UnitId| {
                let has_a_duty =
                    side == self.side && !matches!(battle.role(unit), None | Some(Role::Objective));
                self.strategy(side).lag(battle, unit, battle.unit(unit).space)
                    * if has_a_duty { 1.0 } else { share }
            };
            fighters.map(lag).sum::<Score>()
        };
        let ending = battle.verdict().map_or(0.0, |verdict| {
            self.credit(verdict.winner, if verdict.ending == Ending::Rout { ROUT } else { VICTORY })
        });
        steps + share * (material + ending) + self.weights.rivalry * lag(self.side.enemy())
            - lag(self.side)
    }

    /// What the side's combatants could do next, less what the enemy's could.
    fn threats(&self, battle: &Battle) -> Score {
        let (line_up, weights) = (LineUp::of(self, battle, self.side), self.weights);
        let aims = Side::BOTH.map(|side| {
            let targets = line_up.of_side(side.enemy());
            line_up
                .of_side(side)
                .iter()
                .map(|attacker| self.aim(battle, &line_up, attacker, targets))
                .collect::<SmallVec<[_; MOST_COMPARED]>>()
        });
        // For each combatant, the share of its life that is threatened.
        let perils = Side::BOTH.map(|side| {
            let mut perils = [0.0; MOST_COMPARED];
            for aim in aims[side.enemy().index()].iter().filter(|aim| aim.best > 0.0) {
                perils[aim.target] +=
                    aim.all / line_up.of_side(side)[aim.target].losses[Effect::Great as usize];
            }
            perils
        });
        let of_side = |side: Side| {
            let (mut total, mut keenest) = (0.0, 0.0);
            for (place, (aim, attacker)) in
                aims[side.index()].iter().zip(line_up.of_side(side)).enumerate()
            {
                let (own, targets) =
                    (perils[side.index()][place], perils[side.enemy().index()][aim.target]);
                total += aim.all / (1.0 + weights.suppression * own + weights.overkill * targets);
                keenest = if attacker.is_fresh { aim.best.max(keenest) } else { keenest };
            }
            total += weights.volley * line_up.volleys(side) as Score;
            total
                + if battle.deciding_side() == Some(side) {
                    weights.initiative * keenest
                } else {
                    0.0
                }
        };
        of_side(self.side) - of_side(self.side.enemy())
    }

    fn aim(
        &self,
        battle: &Battle,
        line_up: &LineUp,
        attacker: &Fighter,
        targets: &[Fighter],
    ) -> Aim {
        let (weights, mut aim, mut ambush) =
            (self.weights, Aim { target: 0, best: 0.0, all: 0.0 }, 0.0);
        for (place, target) in targets.iter().enumerate() {
            let threat = self.threat(attacker, target);
            aim.all += threat;
            if threat > aim.best {
                (aim.target, aim.best) = (place, threat);
            }
            let share = if target.is_fresh && attacker.reacts {
                weights.readied
            } else {
                weights.readied_late
            };
            ambush = Score::max(ambush, share * self.ambush(attacker, target));
        }
        if attacker.gun.is_some_and(|gun| gun.is_loaded) && aim.best > 0.0 {
            let target = &targets[aim.target];
            if line_up.is_screened(battle, attacker, target) {
                let (blow, shot) = self.blow_and_shot(attacker, target);
                let lost = aim.best - blow.max(weights.screened.min(1.0) * shot);
                (aim.best, aim.all) = (aim.best - lost, aim.all - lost);
            }
        }
        Aim {
            all: ambush + attacker.tempo * (aim.best + weights.spread * (aim.all - aim.best)),
            ..aim
        }
    }
}

/// What one combatant threatens.
struct Aim {
    /// The place of its best target among the enemy, and the threat to that one.
    target: usize,
    best: Score,
    /// All its threats together, as far as they count.
    all: Score,
}
