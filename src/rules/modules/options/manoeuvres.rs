//! Force Back, Overrun and Sunder, and the gear and sizes that bear on manoeuvres.

use serde::{Deserialize, Serialize};

use crate::rules::{
    Band, Bar, Battle, Deed, Effect, Gait, Manoeuvre, ModuleEvent, Moment, Object, Path, Ploy,
    PloyKind, Points, Referee, Refusal, SHIELD, Space, Stakes, StatusKind, UnitId, WeaponKind,
    movement::move_in_progress::MoveRules,
    turn::reaction::{Opening, ReadyCue},
};

/// The item that keeps a weapon from a Standard Disarm.
pub(crate) const LANYARD: &str = "lanyard";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, Serialize, Deserialize)]
pub(crate) enum Size {
    Small,
    #[default]
    Medium,
    Large,
}

impl Size {
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];
}

/// What a Sunder is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gear {
    /// This weapon, or else the first that is carried.
    Weapon(Option<WeaponKind>),
    /// A shield.
    Shield,
    /// Rigid armour.
    Armour,
}

impl Battle {
    pub(crate) fn has_shield(&self, unit: UnitId) -> bool {
        self.sheet(unit).has_item(SHIELD) && !self.unit(unit).in_force.has(StatusKind::BrokenShield)
    }

    pub(super) fn extra_manoeuvre_stakes(
        &self,
        unit: UnitId,
        ploy: Ploy,
    ) -> Result<Stakes, Refusal> {
        let target = ploy.target().ok_or(Refusal::Unknown)?;
        self.require_able_enemy(unit, target)?;
        self.require_reach(unit, target, false)?;
        match (ploy.kind, ploy.object) {
            (PloyKind::Repulse, _) => self.strike_stakes(unit, target, None),
            (PloyKind::ForceBack, _) => {
                self.require_unhindered(unit)?;
                self.styled(
                    self.manoeuvre_stakes(unit, Manoeuvre::Shove, target, Default::default())?,
                    ploy.kind,
                )
            }
            (_, Object::Gear(_, gear)) => {
                let object = Object::Gear(target, self.check_gear(target, gear)?);
                self.wrestling_stakes(unit, target, Deed::Ploy(Ploy { object, ..ploy }), false)
            }
            _ => {
                self.way_through(unit, target)?;
                self.wrestling_stakes(unit, target, Deed::Ploy(ploy), true)
            }
        }
    }

    fn check_gear(&self, target: UnitId, gear: Gear) -> Result<Gear, Refusal> {
        match gear {
            Gear::Weapon(Some(WeaponKind::UNARMED)) => Err(Refusal::DisarmHands),
            Gear::Weapon(Some(kind)) => self.require_at_hand(target, kind).map(|()| gear),
            Gear::Weapon(None) => {
                let first = self.at_hand(target).next().ok_or(Refusal::NoWeapon(target))?;
                Ok(Gear::Weapon(Some(first.kind)))
            }
            Gear::Shield if self.has_shield(target) => Ok(gear),
            Gear::Armour if self.has_armour(target) => Ok(gear),
            _ => Err(Bar::NothingToSunder(target).into()),
        }
    }

    /// The space beyond `target`, and what it costs to get there.
    fn way_through(&self, unit: UnitId, target: UnitId) -> Result<(Space, Points), Refusal> {
        let (here, there) = (self.unit(unit).space, self.unit(target).space);
        let beyond = self.board().neighbour(there, self.away_from(unit, target));
        let beyond = beyond.ok_or(Refusal::NoRoomToShove(target))?;
        Ok((beyond, self.step_cost(here, there)? + self.check_free_step(unit, there, beyond)?))
    }

    /// An Overrun is paid for out of the Move.
    pub(super) fn require_points_to_overrun(
        &self,
        unit: UnitId,
        target: UnitId,
    ) -> Result<(), Refusal> {
        let (beyond, cost) = self.way_through(unit, target)?;
        let points = self.pace_with_options(unit, Gait::Move, self.move_points(unit));
        (cost <= points).then_some(()).ok_or(Refusal::TooFar(beyond, points))
    }

    pub(super) fn amend_extra_manoeuvre(&self, stakes: &mut Stakes) {
        if let Deed::Ploy(Ploy { object: Object::Gear(_, gear), kind }) = stakes.deed {
            let is_stout = match gear {
                Gear::Weapon(weapon) => weapon.is_some_and(|it| self.weapon(it).has_reach()),
                _ => gear == Gear::Armour,
            };
            self.apply_if(stakes, kind, is_stout);
        } else if let Deed::Ploy(ploy) = stakes.deed {
            self.apply(stakes, ploy.kind);
        }
    }
}

impl Referee<'_> {
    pub(super) fn try_extra_manoeuvre(&mut self, unit: UnitId, ploy: Ploy) {
        if ploy.kind == PloyKind::Overrun {
            // The Move is lost unless the way is won.
            let points = self.pace_with_options(unit, Gait::Move, self.move_points(unit));
            self.change_moves(|moves| (moves.staked, moves.limit) = (points, Some(Points(0))));
        }
        self.notify(Moment::AttackOrdered(unit));
        self.afterwards(unit, ploy, None);
        self.open(Opening::Readied(ReadyCue::Declared), unit);
    }

    pub(super) fn achieve_extra_manoeuvre(&mut self, unit: UnitId, ploy: Ploy, effect: Effect) {
        let Some(target) = ploy.target() else { return };
        match (effect, ploy.object) {
            (Effect::None, _) => {}
            (Effect::Limited, _) => self.unbalance(target),
            (_, Object::Gear(_, gear)) => self.sunder(target, gear),
            _ => {
                let Ok((beyond, cost)) = self.way_through(unit, target) else { return };
                self.change_moves(|moves| {
                    let left = Points(moves.staked.0.saturating_sub(cost.0));
                    (moves.limit, moves.overran) = (Some(left), Some(target))
                });
                if effect == Effect::Great {
                    self.knock_down(target);
                }
                self.set_off_by(unit, MoveRules::Through(target), Path::to(beyond));
            }
        }
    }

    /// No one picks up a shield, so one that is struck away is as good as broken.
    pub(in crate::rules) fn lose_shield(&mut self, unit: UnitId) {
        self.sunder(unit, Gear::Shield);
    }

    fn sunder(&mut self, unit: UnitId, gear: Gear) {
        let victim = self.unit_mut(unit);
        match gear {
            Gear::Shield => _ = victim.in_force.add(StatusKind::BrokenShield),
            Gear::Armour => _ = victim.in_force.add(StatusKind::BrokenArmour),
            Gear::Weapon(kind) => {
                _ = kind.and_then(|it| victim.arms.slot_of(it)).map(|slot| victim.arms.remove(slot))
            }
        }
        self.report(ModuleEvent::Sundered { unit, gear });
    }

    /// A Guard against an Overrun leaves it no Effect, and strikes. Returns whether it was one.
    pub(super) fn repulse(&mut self, stakes: &Stakes, unit: UnitId, band: Band) -> bool {
        let is_an_overrun = matches!(stakes.deed, Deed::Ploy(Ploy { kind: PloyKind::Overrun, .. }));
        if is_an_overrun {
            self.afterwards(unit, Ploy::on(PloyKind::Repulse, stakes.roller), None);
            self.land(stakes, band, Effect::None);
        }
        is_an_overrun
    }

    /// `unit` steps into each space that `target` has been pushed out of, starting with `first`.
    pub(super) fn follow_into(&mut self, unit: UnitId, first: Space, target: UnitId) {
        let (way, end) = (self.unit(unit).space.direction_to(first), self.unit(target).space);
        let ahead = std::iter::successors(Some(first), |&space| self.board().neighbour(space, way));
        let line = Path::through(ahead.take(first.distance(end).0.into())).unwrap_or_default();
        let is_open = |&(from, to): &(Space, Space)| self.check_free_step(unit, from, to).is_ok();
        let open = line.steps(self.unit(unit).space).take_while(is_open).map(|(_, to)| to);
        if let Some(path) = Path::through(open).filter(|path| !path.is_empty()) {
            self.set_off_by(unit, MoveRules::After(target), path);
        }
    }
}
