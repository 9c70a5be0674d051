//! The posts that a level's roles give. They come before any that objectives would.

use super::{
    distance_field::Journey,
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
    pub(super) fn play_roles(&mut self) {
        let (battle, side) = (self.battle, self.side);
        for unit in battle.units_of(side).filter(|&unit| !battle.unit(unit).has_fallen()) {
            let go = |why| Post::Go { slack: 0.0, why };
            let (post, journey) = match (battle.role(unit), &battle.level().side(side).exits) {
                (Some(Role::Hold(zone)), _) => {
                    (go(PostReason::Garrison), Journey::to(zone.spaces()))
                }
                (Some(&Role::Guard(ward)), _) if battle.unit(ward).is_able() => (
                    Post::Go { slack: ARMS_LENGTH, why: PostReason::Duty },
                    Journey::beside([battle.unit(ward).space]),
                ),
                (Some(Role::Patrol(route)), _) if !is_alerted(battle, side) => {
                    (go(PostReason::Garrison), Journey::to([waypoint(battle, route)]))
                }
                (Some(Role::Flee), Some(exits)) => {
                    (go(PostReason::Flight), Journey::to(exits.spaces()))
                }
                (Some(Role::Flee), None) => (
                    Post::Shun,
                    Journey::beside(battle.enemies_of(unit).map(|it| battle.unit(it).space)),
                ),
                _ => continue,
            };
            self.assign(unit, post, &journey);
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
