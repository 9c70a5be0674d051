//! The posts that a level's roles give. They come before any that objectives would.

use super::{
    post::{Post, PostReason},
    strategy::Strategy,
};
use crate::rules::{Battle, Distance, Role, Side, Space, UnitId};

/// How far a guard may stand from its ward.
const ARMS_LENGTH: f32 = 2.0;
/// An enemy in sight this near raises the alarm, unless fog hides it.
const WATCHFUL: Distance = Distance(8);
/// How many spaces a patrol is given a round for.
const PACE: u8 = 4;

impl Strategy<'_> {
    pub(super) fn play_roles(&mut self, battle: &Battle) {
        let side = self.side;
        for unit in battle.units_of(side).filter(|&unit| !battle.unit(unit).has_fallen()) {
            let mut go =
                |goals, slack, why| Some(Post::Go { way: self.add_way(goals), slack, why });
            let post = match (battle.role(unit), &battle.level().side(side).exits) {
                (Some(Role::Hold(zone)), _) => {
                    go(zone.spaces().collect(), 0.0, PostReason::Garrison)
                }
                (Some(&Role::Guard(ward)), _) if battle.unit(ward).is_able() => {
                    go(vec![battle.unit(ward).space], ARMS_LENGTH, PostReason::Duty)
                }
                (Some(Role::Patrol(route)), _) if !is_alerted(battle, side) => {
                    go(vec![waypoint(battle, route)], 0.0, PostReason::Garrison)
                }
                (Some(Role::Flee), Some(exits)) => {
                    go(exits.spaces().collect(), 0.0, PostReason::Flight)
                }
                (Some(Role::Flee), None) => {
                    let enemies = battle.enemies_of(unit).map(|enemy| battle.unit(enemy).space);
                    Some(Post::Shun(self.add_way(enemies.collect())))
                }
                _ => None,
            };
            self.posts[unit.index()] = post;
        }
    }
}

/// A side with sentries has an alarm. Any other is alerted once a gun has gone off, anyone of it has
/// been hurt, or any of them sees an enemy near.
fn is_alerted(battle: &Battle, side: Side) -> bool {
    let level = battle.level();
    if level.has_sentries(side) {
        return !battle.is_unaware(side);
    }
    let range = level.visibility.map_or(WATCHFUL, |fog| fog.limit.min(WATCHFUL));
    let sees = |unit: UnitId| {
        let here = battle.unit(unit).space;
        let mut enemies = battle.enemies_of(unit).map(|enemy| battle.unit(enemy).space);
        enemies.any(|there| here.distance(there) <= range && battle.has_sightline(here, there))
    };
    let fired = |arms: &crate::rules::Arms| arms.iter().filter(|weapon| weapon.is_fired()).count();
    level.units().any(|unit| fired(&battle.unit(unit).arms) > fired(&battle.sheet(unit).start.arms))
        || level
            .units_of(side)
            .any(|unit| battle.unit(unit).condition != battle.sheet(unit).start.condition)
        || battle.able_of(side).any(sees)
}

/// Where a patrol makes for this round. It keeps to a timetable, so that nothing need be remembered.
fn waypoint(battle: &Battle, route: &[Space]) -> Space {
    let legs = route.iter().zip(route.iter().cycle().skip(1));
    let rounds = legs.flat_map(|(from, &to)| {
        std::iter::repeat_n(to, from.distance(to).0.div_ceil(PACE).max(1).into())
    });
    rounds.cycle().nth(usize::from(battle.round().0) - 1).unwrap_or_default()
}
