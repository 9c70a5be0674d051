//! A position as the numbers that the network reads, each about 0 to 1. None tells where on the board
//! anything is, or which level this is, so that what is learnt on one level holds on the next.
//!
//! Changing any of them, or a weight that they use, means training the network again.

use smallvec::SmallVec;

use super::{
    evaluation::Evaluator,
    fighter::{Fighter, LineUp, MOST_COMPARED},
    map_cache::FAR,
    post::{Post, PostReason},
    weights::Score,
};
use crate::rules::*;

const STATE: usize = 40;
const RELATIONS: usize = 38;
const OBJECTIVE: usize = 20;
pub(super) const OF_A_UNIT: usize = STATE + RELATIONS + OBJECTIVE;
pub(super) const OF_A_SIDE: usize = 28;

/// The Score that reads as 1 in a threat, and in a lead.
const A_THREAT: Score = 40.0;
const A_LEAD: Score = 250.0;

#[derive(Clone)]
pub(crate) struct Features {
    /// Each side's able members of the cast.
    pub(super) units: [SmallVec<[[f32; OF_A_UNIT]; MOST_COMPARED]>; 2],
    pub(super) sides: [[f32; OF_A_SIDE]; 2],
    /// A first guess at the first side's lead, which the network corrects.
    pub(super) lead: f32,
}

fn flag(is_so: bool) -> f32 {
    f32::from(is_so)
}

/// Threats, apart by whether the enemy in them has an Activation left.
#[derive(Clone, Copy, Default)]
struct Threats {
    blow: Score,
    shot: Score,
    /// Of a gun that must be Reloaded first.
    late_shot: Score,
    all: Score,
    ambush: Score,
}

impl Threats {
    fn count(&mut self, (blow, shot): (Score, Score), is_loaded: bool, ambush: Score) {
        let best = if is_loaded { &mut self.shot } else { &mut self.late_shot };
        *best = best.max(shot);
        self.blow = self.blow.max(blow);
        self.all += blow.max(shot);
        self.ambush = self.ambush.max(ambush);
    }

    fn features(self) -> [f32; 5] {
        [self.blow, self.shot, self.late_shot, 0.5 * self.all, self.ambush]
            .map(|score| score / A_THREAT)
    }
}

/// How one combatant stands towards all the others.
#[derive(Clone, Copy, Default)]
struct Relations {
    made: [Threats; 2],
    faced: [Threats; 2],
    /// Its own best threat, and the best threats of the enemies whose best target it is.
    best: Score,
    singled_out: [Score; 2],
    /// The worst blow that could come from outside its Facing.
    from_behind: Score,
    /// How many enemies it threatens, how many threaten it, and how many of those could Strike.
    at_bay: u8,
    beset: u8,
    under_strike: u8,
    /// How many points short of the nearest enemy, and that enemy of it, each could come.
    nearness: u8,
    slack: Option<i16>,
    /// How many it could reach with a Working, and how many could reach it.
    in_throw: u8,
    under_throw: u8,
    /// How many could attack it, of those with an Activation left and of all.
    attackers: [u8; 2],
}

impl Evaluator<'_> {
    pub fn features(&self, battle: &Battle) -> Features {
        let line_up = LineUp::of(self, battle, self.side);
        let mut relations = [[Relations::default(); MOST_COMPARED]; 2];
        let [first, second] = &mut relations;
        self.deal(battle, &line_up, Side::First, first, second);
        self.deal(battle, &line_up, Side::Second, second, first);

        let mut features = Features { units: Default::default(), sides: [[0.0; _]; 2], lead: 0.0 };
        for side in Side::BOTH {
            let (fighters, relations) = (line_up.of_side(side), &relations[side.index()]);
            for (fighter, relations) in fighters.iter().zip(relations) {
                let mut unit = [0.0; OF_A_UNIT];
                unit[..STATE].copy_from_slice(&self.state(battle, side, fighter));
                unit[STATE..][..RELATIONS].copy_from_slice(&relations.features(fighter, fighters));
                unit[STATE + RELATIONS..]
                    .copy_from_slice(&self.objective_features(battle, side, fighter));
                features.units[side.index()].push(unit);
            }
            let (of_side, strength) = self.of_side(battle, side, &line_up, relations);
            features.sides[side.index()] = of_side;
            features.lead += if side == Side::First { strength } else { -strength } / A_LEAD;
        }
        features
    }

    fn deal(
        &self,
        battle: &Battle,
        line_up: &LineUp,
        side: Side,
        made: &mut [Relations],
        faced: &mut [Relations],
    ) {
        let (attackers, targets) = (line_up.of_side(side), line_up.of_side(side.enemy()));
        for (attacker, made) in attackers.iter().zip(made) {
            let (is_loaded, mut chosen) = (attacker.gun.is_some_and(|gun| gun.is_loaded), None);
            for (place, (target, faced)) in targets.iter().zip(faced.iter_mut()).enumerate() {
                let distance = attacker.space.distance(target.space).0;
                made.nearness = made.nearness.max(FAR.saturating_sub(distance));
                let ((blow, mut shot), ambush) =
                    (self.blow_and_shot(attacker, target), self.ambush(attacker, target));
                if is_loaded && shot > blow && line_up.is_screened(battle, attacker, target) {
                    shot *= self.weights.screened;
                }
                let threats = (blow, shot);
                if attacker.throw > 0
                    && distance <= attacker.throw.saturating_add(attacker.move_points)
                {
                    made.in_throw += 1;
                    faced.under_throw += 1;
                }
                if blow.max(shot) > A_THREAT / 4.0 {
                    faced.attackers[0] += u8::from(attacker.is_fresh);
                    faced.attackers[1] += 1;
                }
                if blow + shot + ambush == 0.0 {
                    continue;
                }
                made.made[usize::from(target.is_fresh)].count(threats, is_loaded, ambush);
                faced.faced[usize::from(attacker.is_fresh)].count(threats, is_loaded, ambush);
                if blow.max(shot) > made.best {
                    (made.best, chosen) = (blow.max(shot), Some(place));
                }
                if blow == 0.0 {
                    continue;
                }
                let walk = self.map_cache.approach(attacker.space, target.space).close;
                let slack = i16::from(attacker.move_points + attacker.reach - 1) - i16::from(walk);
                faced.slack = faced.slack.max(Some(slack));
                if !is_ahead(target.space, target.facing, attacker.space) {
                    faced.from_behind = faced.from_behind.max(blow);
                }
                if distance <= attacker.reach
                    && is_ahead(attacker.space, attacker.facing, target.space)
                {
                    made.at_bay += 1;
                    faced.beset += u8::from(attacker.is_dangerous);
                    faced.under_strike += u8::from(attacker.strikes);
                }
            }
            if let Some(place) = chosen {
                faced[place].singled_out[usize::from(attacker.is_fresh)] += made.best;
            }
        }
    }

    fn state(&self, battle: &Battle, side: Side, fighter: &Fighter) -> [f32; STATE] {
        let (unit, space) = (fighter.unit, fighter.space);
        let (combatant, sheet, strategy) =
            (battle.unit(unit), battle.sheet(unit), self.strategy(side));
        let gun = |such: fn(&super::fighter::GunOdds) -> bool| {
            flag(fighter.gun.as_ref().is_some_and(such))
        };
        let skill = |skill| f32::from(sheet.kit.skills.of(skill).0) / 2.0;
        let is_an_enemy = |other| battle.are_enemies(unit, other);
        let behind = fighter.pincer.map(|space| battle.able_at(space));

        [
            flag(combatant.condition == Condition::Strained),
            flag(combatant.condition == Condition::Wounded),
            skill(Skill::CloseCombat),
            skill(Skill::Firearms),
            flag(fighter.armour),
            flag(combatant.is_rider()),
            flag(fighter.is_dangerous),
            flag(fighter.reach > 1),
            flag(fighter.reach == 0),
            gun(|gun| gun.is_loaded),
            gun(|gun| !gun.is_loaded),
            gun(|gun| gun.is_loaded && gun.scatters),
            fighter.gun.map_or(0.0, |gun| f32::from(gun.normal.min(16)) / 8.0),
            flag(combatant.arms.iter().filter(|weapon| weapon.is_loaded()).count() > 1),
            flag(fighter.throw > 0),
            flag(fighter.is_fresh),
            flag(combatant.activations.0 > 1),
            flag(sheet.kit.activations > 1),
            flag(!fighter.reacts),
            flag(combatant.off_balance.0),
            flag(combatant.exposed.0),
            flag(fighter.in_cover),
            flag(combatant.stance == Stance::Low),
            flag(fighter.is_prone),
            flag(combatant.hold.holder().is_some()),
            flag(matches!(combatant.hold, Hold::Holding(_))),
            flag(combatant.setup.0.is_some()) * if fighter.is_fresh { 1.0 } else { 0.5 },
            flag(fighter.watch > 0),
            flag(combatant.burden.0.is_some()),
            flag(battle.is_marked(unit)),
            flag(behind.is_some()),
            flag(behind == Some(None)),
            flag(behind.flatten().is_some_and(is_an_enemy)),
            fighter.shove_danger,
            flag(battle.tile(space).is_hazard()),
            flag(strategy.trigger_harm.contains(space)),
            flag(strategy.by_a_keg.contains(space)),
            flag(battle.tile(space).is_smoky()),
            flag(fighter.move_points < 3),
            flag(battle.side_of(unit).is_none()),
        ]
    }

    fn objective_features(
        &self,
        battle: &Battle,
        side: Side,
        fighter: &Fighter,
    ) -> [f32; OBJECTIVE] {
        let strategy = self.strategy(side);
        let (mut objective_features, mut sentry, mut carry) = (None, None, 0.0);
        match strategy.post(fighter.unit) {
            _ if battle.side_of(fighter.unit).is_none() => {}
            Post::Go { .. } => {
                let gap = Some(strategy.gap(battle, fighter.unit, fighter.space));
                if strategy.has_an_objective(fighter.unit) {
                    objective_features = gap
                } else {
                    sentry = gap
                }
            }
            Post::Haul(haul) => {
                let (fetch, home) = strategy.hauls[haul].gaps(battle, fighter.unit);
                (objective_features, carry) = (Some(fetch + home), home);
            }
            _ => {}
        }
        let (move_points, rounds) = (f32::from(fighter.move_points), rounds_left(battle));
        let moves_left = rounds - 1.0 + flag(fighter.is_fresh);
        let [prize, end] = self
            .landmarks
            .each_ref()
            .map(|way| way.as_ref().map_or(f32::from(FAR), |way| way.gap(battle, fighter.space)));
        let tasks = strategy.tasks.iter().filter(|&&clock| !battle.is_full(clock));
        let chores = tasks.filter_map(|&clock| battle.fit_for(fighter.unit, clock).ok());
        let craft =
            chores.map(|task| 1 + battle.sheet(fighter.unit).kit.skills.of(task.skill).0).max();
        let craft = f32::from(craft.unwrap_or(0)) / 2.0;
        let of_objective = |sign: &dyn Fn(f32) -> f32| objective_features.map_or(0.0, sign);
        [
            flag(objective_features.is_some()),
            of_objective(&|gap| gap.min(48.0) / 16.0),
            of_objective(&|gap| gap.min(8.0) / 8.0),
            of_objective(&|gap| flag(gap == 0.0)),
            of_objective(&|gap| flag(gap <= move_points)),
            of_objective(&|gap| flag(gap <= move_points + 4.0)),
            of_objective(&|gap| ((gap + carry) / (6.0 * moves_left + 1.0)).min(2.0)),
            carry.min(48.0) / 16.0,
            flag(matches!(strategy.post(fighter.unit), Post::Go { why: PostReason::Exit, .. })),
            flag(sentry.is_some()),
            sentry.map_or(0.0, |gap| gap.min(16.0) / 8.0),
            flag(matches!(strategy.post(fighter.unit), Post::Stay)),
            (1.0 - prize / 16.0).max(0.0),
            flag(prize <= move_points),
            flag(prize == 0.0),
            (1.0 - end / 24.0).max(0.0),
            flag(end <= move_points),
            craft,
            craft * flag(prize <= 1.0),
            craft * flag(prize <= move_points + 1.0),
        ]
    }

    /// Its features, and its strength as a Score.
    fn of_side(
        &self,
        battle: &Battle,
        side: Side,
        line_up: &LineUp,
        relations: &[Relations],
    ) -> ([f32; OF_A_SIDE], Score) {
        let fighters = line_up.of_side(side);
        let turns = |side| -> u8 {
            line_up.of_side(side).iter().map(|own| battle.unit(own.unit).activations.0).sum()
        };
        let (own_turns, enemy_turns) = (turns(side), turns(side.enemy()));
        let is_next = battle.deciding_side() == Some(side);
        let (mut keenest, mut threats, mut worth) = (0.0, 0.0, 0.0);
        for (fighter, relations) in fighters.iter().zip(relations) {
            keenest = Score::max(keenest, flag(fighter.is_fresh) * relations.best);
            threats += relations.best * if fighter.is_fresh { 0.5 } else { 0.35 };
            worth += self.valuer.worth(battle, fighter.unit);
        }
        let is_awaited = |unit: &UnitId| battle.may_yet_arrive(*unit);
        let awaited = self.cast[side.index()].iter().copied().filter(is_awaited);
        let awaited: Score = awaited.map(|unit| self.valuer.worth(battle, unit)).sum();
        let achieved = self.strategy(side).achieved(battle);

        // For a zone to hold, a task and an errand: whether there is one, and how far it has got.
        let (mut goals, mut holds, mut is_close, mut must_last) =
            ([[0.0; 2]; 3], false, false, false);
        for (objective, standing) in battle.objectives(side) {
            let kind = match &objective.goal {
                _ if standing.status != ObjectiveStatus::Open => continue,
                Goal::Hold { zone, .. } => {
                    holds |= battle.holds(side, zone);
                    0
                }
                Goal::Fill(_) => 1,
                Goal::Reach(_) | Goal::Leave(_) | Goal::Deliver(_) => 2,
                goal => {
                    must_last |= matches!(goal, Goal::Last(_));
                    continue;
                }
            };
            let left =
                f32::from(standing.needed - standing.done) / if kind == 1 { 2.0 } else { 1.0 };
            goals[kind] = [1.0, goals[kind][1] + left.min(8.0) / 4.0];
            is_close |= left <= 1.0;
        }
        let to_lose = battle.level().side(side).morale.map_or(fighters.len(), |breaks_at| {
            breaks_at.saturating_sub(battle.losses(side)).min(fighters.len())
        });
        let is_favoured = must_last || battle.level().time_winner == Some(side);
        let (rounds, is_ahead) =
            (rounds_left(battle), battle.verdict_on_time(Ending::Time).winner == Some(side));
        let features = [
            1.0,
            flag(is_next),
            // Whoever makes a round's last Activation goes second in the next.
            flag(own_turns + u8::from(!is_next) > enemy_turns),
            f32::from(own_turns) / 4.0,
            flag(own_turns == 0),
            worth / 400.0,
            awaited / 400.0,
            1.0 / to_lose.max(1) as f32,
            keenest / A_THREAT,
            flag(is_next) * keenest / A_THREAT,
            threats / A_THREAT / 2.0,
            achieved / 200.0,
            goals[0][0],
            goals[0][1],
            goals[1][0],
            goals[1][1],
            goals[2][0],
            goals[2][1],
            flag(holds),
            flag(holds && is_close),
            flag(is_close),
            flag(is_favoured),
            flag(is_favoured) * rounds.min(12.0) / 8.0,
            flag(is_favoured) / rounds,
            flag(is_ahead && !is_favoured && rounds <= 3.0) / rounds,
            flag(fighters.iter().any(|own| battle.is_marked(own.unit))),
            flag(battle.level().visibility.is_some()),
            self.strategy(side).to_go(battle).min(96.0) / 32.0,
        ];
        (features, worth + awaited + achieved + threats)
    }
}

/// This one counts.
fn rounds_left(battle: &Battle) -> f32 {
    f32::from(battle.level().last_round.0 - battle.round().0 + 1)
}

impl Relations {
    fn features(&self, fighter: &Fighter, side: &[Fighter]) -> [f32; RELATIONS] {
        let allies = side.iter().filter(|ally| ally.unit != fighter.unit);
        let gaps = allies.map(|ally| ally.space.distance(fighter.space).0);
        let allies_within = |distance| gaps.clone().filter(|&gap| gap <= distance).count() as f32;
        let (distance, slack) = (f32::from(FAR - self.nearness), self.slack.unwrap_or(-9));
        let rest: [f32; RELATIONS - 20] = [
            self.best / A_THREAT,
            self.singled_out[0] / A_THREAT,
            self.singled_out[1] / A_THREAT,
            self.from_behind / A_THREAT,
            self.at_bay.into(),
            self.beset.into(),
            self.under_strike.into(),
            distance.min(20.0) / 10.0,
            (1.0 - distance / 4.0).max(0.0),
            // With points to spare, an attacker can pick its side.
            flag(slack >= 0),
            flag(slack >= 2),
            allies_within(1) / 2.0,
            allies_within(4) / 3.0,
            f32::from(gaps.clone().min().unwrap_or(0).min(10)) / 5.0,
            f32::from(self.in_throw) / 2.0,
            f32::from(self.under_throw) * (1.0 + allies_within(2)) / 2.0,
            flag(self.attackers[0] > 1),
            flag(self.attackers[1] > 1),
        ];
        let threats =
            [self.made[0], self.made[1], self.faced[0], self.faced[1]].map(Threats::features);
        let mut features = [0.0; RELATIONS];
        features[..20].copy_from_slice(threats.as_flattened());
        features[20..].copy_from_slice(&rest);
        features
    }
}
