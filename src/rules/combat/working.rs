//! Rule 12.5: a Working is an Action given as data: a Skill, a range, an area, what each Effect does,
//! and how often it can be used.

use std::cmp::Reverse;

use bevy_ecs::{component::Component, reflect::ReflectComponent};
use bevy_reflect::Reflect;

use serde::{Deserialize, Serialize};

use crate::rules::{
    Band, Battle, Cause, ClockTask, Deed, Distance, Effect, EffectSum, Event, Harm, HarmSource,
    Moment, Nature, Referee, Refusal, Request, RuleData, Skill, Space, Spaces, Stakes, Tile,
    UnitId, is_ahead,
};

/// The most Workings that one combatant can know.
pub(crate) const MOST_WORKINGS: usize = 8;

/// The map character of what a Working sets alight.
const FIRE: char = '^';

type Caught = smallvec::SmallVec<[UnitId; 32]>;

/// A kind of Working: a row of the level's table of them.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkingKind(pub(in crate::rules) u8);

#[derive(Clone, Debug)]
pub(crate) struct WorkingRules {
    pub id: String,
    pub name: String,
    pub skill: Skill,
    pub range: Distance,
    /// How far round its centre it reaches.
    pub area: Distance,
    pub effect: Effect,
    /// It can be used once in each of these.
    pub limit: Option<UseLimit>,
    /// At Limited, Standard and Great Effect.
    pub impacts: [WorkingEffect; 3],
    /// Whether, with Momentum, its user must Prepare first.
    pub prepared: bool,
}

/// What a Working does to its area.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct WorkingEffect {
    pub harm: Option<Harm>,
    pub push: Distance,
    pub stabilise: bool,
    pub fire: bool,
    pub smoke: bool,
}

/// A stretch of play. Each holds one or more of the one before.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, Serialize, Deserialize,
)]
pub(crate) enum UseLimit {
    Combat,
    Scene,
    Session,
}

/// Which of its limited Workings a combatant has used.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[reflect(Component)]
pub struct Used(u8);

impl Used {
    /// `slot` is a place in the combatant's list of Workings.
    pub(crate) fn contains(self, slot: usize) -> bool {
        self.0 >> slot & 1 == 1
    }

    pub(crate) fn insert(&mut self, slot: usize) {
        self.0 |= 1 << slot;
    }
}

impl WorkingRules {
    /// One that reaches nowhere and does nothing, for a new one to start from.
    pub fn blank() -> Self {
        Self {
            id: String::new(),
            name: String::new(),
            skill: Skill::Workings,
            range: Distance(0),
            area: Distance(0),
            effect: Effect::Standard,
            limit: None,
            impacts: Default::default(),
            prepared: false,
        }
    }

    pub fn impact(&self, effect: Effect) -> WorkingEffect {
        (effect as usize)
            .checked_sub(1)
            .map_or_else(WorkingEffect::default, |index| self.impacts[index])
    }

    /// Whether a use from before is still spent once `span` has begun.
    pub fn outlasts(&self, span: UseLimit) -> bool {
        self.limit.is_some_and(|limit| limit > span)
    }

    pub fn is_hostile(&self) -> bool {
        let hurts =
            |impact: &WorkingEffect| impact.harm.is_some() || impact.push.0 > 0 || impact.fire;
        self.impacts.iter().any(hurts)
    }
}

impl RuleData {
    /// What a Working sets alight becomes this.
    pub fn fire(&self) -> Option<Tile> {
        self.tile(FIRE)
    }

    pub fn catches_fire(&self, tile: Tile) -> bool {
        tile.nature == Nature::Open || self.terrain(tile).burns || tile.is_keg()
    }
}

impl Battle {
    /// Each Working that `unit` knows, and whether it is used up.
    pub(crate) fn workings_of(&self, unit: UnitId) -> impl Iterator<Item = (WorkingKind, bool)> {
        let known = self.sheet(unit).kit.workings.iter().enumerate();
        known.map(move |(slot, &kind)| (kind, self.unit(unit).used.contains(slot)))
    }

    /// Each kind of Working that `unit` has yet to use, once, however many of it `unit` carries.
    /// A loaded cannon that it stands by counts too.
    pub(crate) fn unused_workings(&self, unit: UnitId) -> impl Iterator<Item = WorkingKind> {
        let unused = move || {
            let own = self.workings_of(unit).filter(|&(_, used)| !used).map(|(kind, _)| kind);
            own.chain(self.cannons_of(unit).filter_map(|(_, task)| Some(task.fires?.0)))
        };
        let is_first =
            move |&(place, kind): &(usize, _)| !unused().take(place).any(|it| it == kind);
        unused().enumerate().filter(is_first).map(|(_, kind)| kind)
    }

    /// The spaces that a Working centred on `centre` covers, in reading order.
    pub(crate) fn covered(&self, kind: WorkingKind, centre: Space) -> impl Iterator<Item = Space> {
        let near = self.board().within(centre, self.level.data.working(kind).area);
        near.filter(move |&space| self.covers(kind, centre, space))
    }

    pub(crate) fn covers(&self, kind: WorkingKind, centre: Space, space: Space) -> bool {
        centre.distance(space) <= self.level.data.working(kind).area
            && self.tile(space).nature != Nature::Wall
            && self.has_sightline(centre, space)
    }

    pub(in crate::rules) fn require_unused_working(
        &self,
        unit: UnitId,
        working: WorkingKind,
    ) -> Result<(), Refusal> {
        self.level.data.workings.get(usize::from(working.0)).ok_or(Refusal::Unknown)?;
        if self.cannon_for(unit, working).is_some() {
            return Ok(());
        }
        let mut known = self.workings_of(unit).filter(|&(kind, _)| kind == working).peekable();
        known.peek().ok_or(Refusal::WorkingNotKnown(unit, working))?;
        known.any(|(_, used)| !used).then_some(()).ok_or(Refusal::WorkingUsed(unit, working))
    }

    pub(in crate::rules) fn working_stakes(
        &self,
        unit: UnitId,
        working: WorkingKind,
        centre: Space,
    ) -> Result<Stakes, Refusal> {
        self.require_unused_working(unit, working)?;
        let rules = self.level.data.working(working);
        self.require_no_hold(unit)?;
        self.permit(Request::UseWorking(unit, working))?;
        self.require_on_board(centre)?;
        let cannon = self.cannon_for(unit, working);
        let from = cannon.map_or(self.unit(unit).space, |(_, task)| task.space);
        if let Some((clock, &ClockTask { fires: Some((_, facing)), .. })) = cannon
            && !is_ahead(from, facing, centre)
        {
            return Err(Refusal::OutOfArc(clock));
        }
        if from.distance(centre) > rules.range {
            return Err(Refusal::WorkingOutOfRange(working));
        }
        if self.tile(centre).nature == Nature::Wall {
            return Err(Refusal::InAWall(centre, self.tile(centre).terrain));
        }
        if !self.has_sightline(from, centre) {
            return Err(Refusal::NoSightlineTo(centre));
        }
        let obscured = from != centre && self.is_obscured(from, centre)?;
        let effect = EffectSum::from(rules.effect).with(Cause::Obscured, obscured);
        self.set_stakes(unit, Deed::Working { working, centre }, rules.skill, effect)
    }
}

impl Referee<'_> {
    /// The user turns, and the use is spent whatever is rolled.
    pub(in crate::rules) fn spend_working(
        &mut self,
        unit: UnitId,
        working: WorkingKind,
        centre: Space,
    ) {
        let from = self.unit(unit).space;
        if from != centre {
            self.face(unit, from.direction_to(centre));
        }
        let slot = self.workings_of(unit).position(|known| known == (working, false));
        if let Some(clock) = self.cannon_for(unit, working).map(|(clock, _)| clock) {
            self.mark_or_unmark(clock, i8::MIN);
        } else if let Some(slot) = slot.filter(|_| self.level.data.working(working).limit.is_some())
        {
            self.unit_mut(unit).used.insert(slot);
        }
        self.tell(Event::WorkingUsed { unit, working, centre });
    }

    pub(in crate::rules) fn work_upon(&mut self, stakes: &Stakes, band: Band, effect: Effect) {
        let Deed::Working { working, centre } = stakes.deed else { return };
        let rules = self.level.data.working(working);
        let (impact, is_an_area) = (rules.impact(effect), rules.area.0 > 0);
        let spaces: Spaces = self.covered(working, centre).collect();
        let caught: Caught = self.caught(stakes).collect();
        let mut harmed = Caught::new();
        for &unit in &caught {
            let protection =
                self.protection_from_afar(stakes.roller, unit, is_an_area, self.has_armour(unit));
            let mut harm = impact.harm;
            if let Some(by) =
                protection.filter(|&by| harm.is_some() && self.protects(by, unit, band))
            {
                self.tell(Event::Protected { unit, by });
                harm = harm.and_then(Harm::one_step_less);
            }
            if let Some(harm) = harm {
                self.harm(unit, harm, HarmSource::Attack);
                harmed.push(unit);
            }
        }
        let pushed = self.scatter_from(centre, stakes.roller, &caught, impact.push);
        for unit in caught {
            if impact.stabilise && self.unit(unit).unstable.0.is_some() {
                self.stabilise(unit);
            }
            if pushed.contains(&unit) {
                self.call_for_riding_roll(unit);
            } else if harmed.contains(&unit) {
                self.call_for_roll_after_harm(unit);
            }
        }
        self.mark_the_ground(spaces, impact);
    }

    /// Pushes the able away from `centre`, the farthest first, and gives those who moved.
    fn scatter_from(
        &mut self,
        centre: Space,
        user: UnitId,
        caught: &[UnitId],
        push: Distance,
    ) -> Caught {
        let onwards = self.unit(user).facing.0;
        let mut pushed = Caught::from_slice(caught);
        pushed.sort_by_key(|&unit| Reverse(centre.distance(self.unit(unit).space)));
        pushed.retain(|&mut unit| {
            let from = self.unit(unit).space;
            if self.unit(unit).is_able() {
                let away = if from == centre { onwards } else { centre.direction_to(from) };
                self.drive(unit, away, push);
            }
            self.unit(unit).space != from
        });
        pushed
    }

    fn mark_the_ground(&mut self, spaces: Spaces, impact: WorkingEffect) {
        if let Some(harm) = impact.harm {
            self.notify(Moment::AreaHarmed(harm, &|space| spaces.contains(&space)));
            self.set_off_kegs(spaces.iter().copied());
        }
        if let Some(fire) = self.level.data.fire().filter(|_| impact.fire) {
            let catches = |&space: &Space| self.level.data.catches_fire(self.tile(space));
            self.change_terrain(spaces.iter().copied().filter(catches).collect(), fire);
        }
        if impact.smoke {
            self.raise_smoke(spaces);
        }
    }
}
