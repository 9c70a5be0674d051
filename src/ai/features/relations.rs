//! How a combatant stands towards the others: whom it threatens, who threatens it, and who is near.

use super::{A_THREAT, flag};
use crate::{
    ai::{
        evaluation::Evaluator,
        fighter::{Fighter, LineUp, MOST_COMPARED},
        map_cache::FAR,
        weights::Score,
    },
    rules::*,
};

pub(super) const RELATIONS: usize = 40;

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
pub(super) struct Relations {
    made: [Threats; 2],
    faced: [Threats; 2],
    /// Its own best threat, and the best threats of the enemies whose best target it is.
    pub best: Score,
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
    /// How many enemies are within one Move of it, and within two.
    nearby: [u8; 2],
}

impl Evaluator<'_> {
    /// Those of each side's fighters, in the order of the line-up.
    pub(super) fn relations(
        &self,
        battle: &Battle,
        line_up: &LineUp,
    ) -> [[Relations; MOST_COMPARED]; 2] {
        let mut relations = [[Relations::default(); MOST_COMPARED]; 2];
        let [first, second] = &mut relations;
        self.count_threats(battle, line_up, Side::First, first, second);
        self.count_threats(battle, line_up, Side::Second, second, first);
        relations
    }

    fn count_threats(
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
                made.nearby[0] += u8::from(distance <= 4);
                made.nearby[1] += u8::from(distance <= 8);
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
}

impl Relations {
    pub fn features(&self, fighter: &Fighter, side: &[Fighter]) -> [f32; RELATIONS] {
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
            f32::from(self.nearby[0]) / 3.0,
            f32::from(self.nearby[1]) / 4.0,
        ];
        let threats =
            [self.made[0], self.made[1], self.faced[0], self.faced[1]].map(Threats::features);
        let mut features = [0.0; RELATIONS];
        features[..20].copy_from_slice(threats.as_flattened());
        features[20..].copy_from_slice(&rest);
        features
    }
}
