//! When a Technique applies.

use crate::rules::{Battle, Deed, Direction, Feature, Hold, Stance, UnitId, WeaponKind, is_ahead};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Circumstance {
    Riding,
    OnFoot,
    InCover,
    Holding,
    /// In a doorway, or with a wall or barricade along a row or column.
    BackToTheWall,
    /// Adjacent to one enemy at most.
    OneOnOne,
    /// The last thing that the owner did was a Move, which ended in so many straight steps.
    Run(u8),
    /// The owner is within 45° of directly behind the target.
    FromBehind,
    AgainstRider,
    WithReach,
    /// With a gun that is not long.
    WithPistol,
}

impl Circumstance {
    /// Whether it can be judged only of an attack or a manoeuvre.
    pub fn is_about_a_roll(self) -> bool {
        matches!(self, Self::FromBehind | Self::AgainstRider | Self::WithReach | Self::WithPistol)
    }
}

/// Whose Technique is asked about, and for what roll.
#[derive(Clone, Copy)]
pub(super) struct Situation {
    pub unit: UnitId,
    /// With none, whatever turns on the roll is taken to be so.
    pub deed: Option<Deed>,
}

impl Situation {
    pub fn of(unit: UnitId) -> Self {
        Self { unit, deed: None }
    }

    pub fn rolling(unit: UnitId, deed: Deed) -> Self {
        Self { unit, deed: Some(deed) }
    }
}

impl Battle {
    pub(super) fn is_so(&self, circumstance: Circumstance, situation: Situation) -> bool {
        let Situation { unit, deed } = situation;
        let own = self.unit(unit);
        let target =
            |such: &dyn Fn(UnitId) -> bool| deed.is_none_or(|it| it.target().is_some_and(such));
        let weapon =
            |such: &dyn Fn(WeaponKind) -> bool| deed.is_none_or(|it| it.weapon().is_some_and(such));
        match circumstance {
            Circumstance::Riding => own.is_rider(),
            Circumstance::OnFoot => !own.is_rider(),
            Circumstance::InCover => own.cover.0,
            Circumstance::Holding => matches!(own.hold, Hold::Holding(_)),
            Circumstance::BackToTheWall => {
                let mut sides = Direction::ALL.into_iter().filter(|side| !side.is_diagonal());
                own.stance != Stance::Down
                    && (self.tile(own.space).feature == Some(Feature::Door)
                        || sides.any(|side| self.has_obstacle(own.space, side)))
            }
            Circumstance::OneOnOne => {
                self.enemies_of(unit).filter(|&it| self.presses(it, own.space)).nth(1).is_none()
            }
            Circumstance::Run(steps) => {
                self.activation().is_some_and(|it| it.unit == unit && it.straight_steps >= steps)
            }
            Circumstance::FromBehind => target(&|other| {
                let other = self.unit(other);
                is_ahead(other.space, other.facing.0.turned(4), own.space)
            }),
            Circumstance::AgainstRider => target(&|other| self.unit(other).is_rider()),
            Circumstance::WithReach => weapon(&|kind| self.weapon(kind).has_reach()),
            Circumstance::WithPistol => {
                weapon(&|kind| self.weapon(kind).firearm().is_some_and(|gun| !gun.long))
            }
        }
    }
}
