//! Rule 10.5: a long mount, such as a wagon, also fills the space that it last left, and its rider
//! can be attacked there.

use bevy_ecs::{component::Component, reflect::ReflectComponent};
use bevy_reflect::Reflect;

use crate::rules::{Battle, Combatant, Direction, MountKind, Space, UnitId};

/// The second space that a rider's long mount fills.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
pub struct Tail(pub Option<Space>);

impl Combatant {
    /// The spaces in which it can be attacked: its own, and then its mount's second.
    pub fn spaces(&self) -> impl Iterator<Item = Space> + Clone + use<> {
        self.at().into_iter().chain(self.tail.0)
    }

    #[inline]
    pub(in crate::rules) fn fills(&self, space: Space) -> bool {
        (self.space == space || self.tail.0 == Some(space)) && self.is_able()
    }
}

impl Battle {
    /// Each second space that is filled, with its mount and the space of the mount's head.
    pub fn tails(&self) -> impl Iterator<Item = (Space, MountKind, Space)> {
        let ridden = self.units.iter().filter_map(|it| Some((it.tail.0?, it.mount.0?, it.space)));
        ridden.chain(self.ground.mounts.iter().filter_map(|it| Some((it.tail?, it.kind, it.space))))
    }

    /// The tail that a `mount` has once it has left `from`.
    pub(in crate::rules) fn tail_in(&self, mount: Option<MountKind>, from: Space) -> Option<Space> {
        mount.filter(|&mount| self.level.data.mount(mount).is_long).map(|_| from)
    }

    pub(super) fn has_a_long_mount(&self, unit: UnitId) -> bool {
        self.unit(unit).mount.0.is_some_and(|mount| self.level.data.mount(mount).is_long)
    }

    /// A long mount that comes onto the board fills the space behind it, if it can.
    pub(in crate::rules) fn lay_tail(&mut self, unit: UnitId) {
        let rider = *self.unit(unit);
        if rider.is_able() {
            self.unit_mut(unit).tail.0 =
                self.room_behind(rider.mount.0, rider.space, rider.facing.0);
        }
    }

    /// A long mount with no rider starts facing east.
    pub(in crate::rules) fn lay_riderless_tails(&mut self) {
        for place in 0..self.ground.mounts.len() {
            let mount = self.ground.mounts[place];
            self.ground.mounts[place].tail =
                self.room_behind(Some(mount.kind), mount.space, Direction::E);
        }
    }

    fn room_behind(
        &self,
        mount: Option<MountKind>,
        head: Space,
        facing: Direction,
    ) -> Option<Space> {
        let behind = self.tail_in(mount, self.board().neighbour(head, facing.turned(4))?)?;
        (self.is_free(behind) && self.step_cost(head, behind).is_ok()).then_some(behind)
    }
}
