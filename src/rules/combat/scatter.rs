//! Rule 7.5: a Scatter gun fired at Contact sweeps the three front spaces, and one roll serves for
//! everyone there, friend or foe. On 10+ each takes the full Effect. On 7–9 the shooter chooses one
//! who does, and the rest take Limited. A failure Strains the allies. Nothing reduces this Harm.

use crate::rules::{
    Band, Battle, Cause, Deed, Direction, Effect, Moment, Permission, Referee, Refusal, Skill,
    Space, Stakes, Task, UnitId, WeaponKind,
};

/// The front spaces that are Adjacent.
type ScatterArea = [Option<Space>; 3];

impl Battle {
    pub(crate) fn scatter_area(&self, unit: UnitId, direction: Direction) -> ScatterArea {
        let from = self.unit(unit).space;
        let ahead =
            |side| self.board().neighbour(from, side).filter(|&space| self.adjacent(from, space));
        direction.front().map(ahead)
    }

    fn is_in(&self, area: ScatterArea, unit: UnitId) -> bool {
        self.unit(unit).spaces().any(|space| area.contains(&Some(space)))
    }

    /// Whether the Scatter that has these stakes and this `area` catches `unit`.
    fn sweeps(&self, stakes: &Stakes, area: ScatterArea, unit: UnitId) -> bool {
        self.is_in(area, unit)
            && !(self.are_allies(stakes.roller, unit)
                && self.is_permitted(stakes.roller, Permission::SpareAllies))
    }

    /// Everyone whom a Scatter or a Working with these stakes would catch, in level order.
    pub(crate) fn caught(&self, stakes: &Stakes) -> impl Iterator<Item = UnitId> + use<'_> {
        let (area, stakes) = (self.area_of(stakes), *stakes);
        self.level.units().filter(move |&unit| match stakes.deed {
            Deed::Working { working, centre } => {
                self.unit(unit).spaces().any(|space| self.covers(working, centre, space))
            }
            _ => self.sweeps(&stakes, area, unit),
        })
    }

    fn area_of(&self, stakes: &Stakes) -> ScatterArea {
        match stakes.deed {
            Deed::Scatter { direction, .. } => self.scatter_area(stakes.roller, direction),
            _ => [None; 3],
        }
    }

    pub(in crate::rules) fn scatter_stakes(
        &self,
        unit: UnitId,
        direction: Direction,
        weapon: Option<WeaponKind>,
    ) -> Result<Stakes, Refusal> {
        let weapon =
            weapon.or_else(|| self.scatter_gun(unit)).ok_or(Refusal::NoScatterGun(unit))?;
        let firearm = self.require_fireable(unit, weapon)?;
        if !firearm.scatter {
            return Err(Refusal::DoesNotScatter(weapon));
        }
        self.require_no_hold(unit)?;
        let area = self.scatter_area(unit, direction);
        if !self.level.units().any(|it| self.are_enemies(unit, it) && self.is_in(area, it)) {
            return Err(Refusal::NoEnemyInArea(direction));
        }
        let flanked =
            area.map(|space| self.able_at(space?).filter(|&target| self.flanks(unit, target)));
        let deed = Deed::Scatter { direction, weapon, flanked };
        self.set_stakes(unit, deed, Skill::Firearms, self.gun_effect(unit, weapon, firearm))
    }

    /// The first Scatter gun carried, and a Loaded one if there is one.
    fn scatter_gun(&self, unit: UnitId) -> Option<WeaponKind> {
        let guns = self.at_hand(unit).filter(|gun| self.weapon(gun.kind).scatters());
        guns.min_by_key(|gun| !gun.is_loaded()).map(|gun| gun.kind)
    }

    pub(in crate::rules) fn check_choose(&self, unit: UnitId) -> Result<(), Refusal> {
        self.require_known(unit)?;
        match self.flow.tasks.last() {
            Some(Task::Choose(stakes)) if self.sweeps(stakes, self.area_of(stakes), unit) => Ok(()),
            _ => Err(Refusal::NotInArea(unit)),
        }
    }
}

impl Stakes {
    /// The Effect on one of those caught: the flanking step counts only against the Flanked.
    fn full_blast(&self, unit: UnitId) -> Effect {
        let is_flanked =
            matches!(self.deed, Deed::Scatter { flanked, .. } if flanked.contains(&Some(unit)));
        self.effect.map_or(Effect::None, |effect| effect.with(Cause::Flanking, is_flanked).total())
    }
}

impl Referee<'_> {
    /// Asks the shooter after a 7–9, if several are caught. Returns whether it was asked.
    pub(in crate::rules) fn offer_choice(&mut self, stakes: &Stakes) -> bool {
        let several =
            matches!(stakes.deed, Deed::Scatter { .. }) && self.caught(stakes).nth(1).is_some();
        if several {
            self.next(Task::Choose(*stakes));
        }
        several
    }

    pub(in crate::rules) fn choose(&mut self, chosen: UnitId) {
        if let Some(Task::Choose(stakes)) = self.flow.tasks.pop() {
            self.blast(&stakes, Band::Partial, Some(chosen));
            self.suffer_consequence(&stakes, Band::Partial);
            self.notify(Moment::RollResolved);
        }
    }

    pub(in crate::rules) fn blast(&mut self, stakes: &Stakes, band: Band, chosen: Option<UnitId>) {
        let area = self.area_of(stakes);
        // They are found first, since a Technique may push one of them to another space of the area.
        for unit in self.caught(stakes).collect::<smallvec::SmallVec<[_; 16]>>() {
            let effect = match band {
                Band::Failure if self.are_allies(stakes.roller, unit) => Effect::Limited,
                Band::Failure => continue,
                Band::Partial if chosen.is_some_and(|chosen| chosen != unit) => Effect::Limited,
                Band::Partial | Band::Success => stakes.full_blast(unit),
            };
            self.hit(unit, effect);
        }
        if band != Band::Failure {
            let full = stakes.total_effect().filter(|_| band == Band::Success);
            if let Some(harm) = full.unwrap_or(Effect::Limited).harm() {
                self.notify(Moment::AreaHarmed(harm, &|space| area.contains(&Some(space))));
            }
            self.set_off_kegs(area.into_iter().flatten());
        }
    }
}
