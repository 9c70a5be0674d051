//! Where the core's Reactions, attacks and manoeuvres call on the modules.

use crate::rules::{
    Attempt, Band, Bar, Battle, Deed, Effect, Forgoes, Gait, LANYARD, Module, ModuleEvent, Needs,
    Object, Order, Path, Ploy, PloyKind, Reaction, Referee, Refusal, Roll, Space, Stakes, Task,
    UnitId, turn::reaction::Opening,
};

/// Who has had the chance to answer a roll before it is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Asked {
    NoOne,
    Bodyguard,
    Target,
}

impl Battle {
    /// The next who may answer these stakes before they are rolled.
    pub(in crate::rules) fn defender(&self, stakes: &Stakes) -> Option<(UnitId, Asked)> {
        let has_options = self.has(Module::Options);
        match stakes.asked {
            Asked::NoOne if has_options && self.bodyguard(stakes).is_some() => {
                Some((self.bodyguard(stakes)?, Asked::Bodyguard))
            }
            Asked::Target => None,
            _ => {
                let resister = self.has(Module::Strain).then(|| self.may_resist(stakes)).flatten();
                Some((
                    resister.or_else(|| has_options.then(|| self.dodger(stakes))?)?,
                    Asked::Target,
                ))
            }
        }
    }

    /// Whether a ploy of this kind answers the decision in hand.
    pub(in crate::rules) fn is_time_for(&self, kind: PloyKind) -> bool {
        match (self.flow.tasks.last(), kind.needs()) {
            (Some(Task::Defend(..)), needs) => needs == Needs::Attack,
            (Some(Task::Guard(..)), needs) => needs == Needs::Hit,
            (Some(Task::Offer(opened, _)), _) => {
                kind == PloyKind::Push && opened.how.reaction() != Reaction::Turn
            }
            (None, needs) => self.active().is_some() && !needs.is_an_answer(),
            _ => false,
        }
    }

    /// What a bare `react` stands for, where only a module has brought the question. It is never
    /// one that costs an Action.
    pub(in crate::rules) fn plain_answer(&self, unit: UnitId) -> Result<Order, Refusal> {
        use PloyKind::*;
        let is_open = |&kind: &PloyKind| self.check(&Order::Ploy(Ploy::plain(kind))).is_ok();
        let kind = match self.flow.tasks.last() {
            Some(Task::Guard(..)) => self.first_parry(unit),
            _ => [Catch, Interpose, Resist, GiveGround].into_iter().find(is_open),
        };
        kind.map(Ploy::plain).map(Order::Ploy).ok_or(Bar::NoPlainAnswer.into())
    }

    /// Whether `unit` could meet the latest roll with something other than the core Guard.
    pub(in crate::rules) fn may_parry(&self, unit: UnitId) -> bool {
        self.has(Module::Options) && self.first_parry(unit).is_some()
    }

    /// Whether this is a roll that `unit` could Guard against, if it were in a state to.
    pub(in crate::rules) fn is_guardable(&self, roll: &Roll, unit: UnitId) -> bool {
        let is_open = match roll.band() {
            Band::Success => self.unit(unit).edges.has(PloyKind::FullDefence),
            Band::Partial => true,
            Band::Failure => false,
        };
        is_open
            && self.protection_in(roll.stakes.deed, roll.band()).is_none()
            && !roll.stakes.modifiers.has(PloyKind::Feinted)
    }

    #[inline]
    pub(in crate::rules) fn has_forgone_reacting(&self, unit: UnitId) -> bool {
        self.has(Module::Options) && self.forgone(unit) == Forgoes::Reactions
    }

    #[inline]
    pub(in crate::rules) fn has_lost_its_guard(&self, unit: UnitId, attacker: UnitId) -> bool {
        self.has(Module::Options) && self.is_guard_down(unit, attacker)
    }

    /// The ally in the melee whom the latest roll, a shot that missed, hits instead.
    pub(in crate::rules) fn hit_by_a_stray(&self) -> Option<UnitId> {
        self.last_roll().filter(|_| self.has(Module::Options)).and_then(|roll| self.stray(roll))
    }

    /// Whether the next shot by `unit` passes whoever is in the way.
    pub(in crate::rules) fn has_taken_aim(&self, unit: UnitId) -> bool {
        self.unit(unit).edges.has(PloyKind::TakeAim)
    }

    /// Whether only a Great Disarm can take a weapon from `unit`.
    pub(in crate::rules) fn is_secured(&self, unit: UnitId) -> bool {
        self.has(Module::Options) && self.sheet(unit).has_item(LANYARD)
    }

    pub(crate) fn is_bleeding(&self, unit: UnitId) -> bool {
        self.unit(unit).edges.has(PloyKind::Bleeding) && self.unit(unit).is_able()
    }

    /// The stakes of a Readied Action, with whatever it was Readied with.
    pub(in crate::rules) fn as_readied(&self, stakes: Stakes) -> Result<Stakes, Refusal> {
        match self.unit(stakes.roller).edges.has(PloyKind::Trigger) {
            true => self.styled(stakes, PloyKind::Trigger),
            false => Ok(stakes),
        }
    }
}

impl Referee<'_> {
    /// An attack or manoeuvre is ordered. Those who have timed a blow are asked once it is over.
    pub(in crate::rules) fn await_the_attack(&mut self, unit: UnitId) {
        self.await_a_success();
        if self.has(Module::Options) {
            self.open(Opening::Attacked, unit);
        }
    }

    /// Lets the enemy React to an attack or manoeuvre before it is made.
    pub(in crate::rules) fn declare(&mut self, unit: UnitId, attempt: Attempt) {
        if self.has(Module::Options)
            && let Some(enemy) = self.provoked_by(unit, attempt)
        {
            self.open(Opening::Unguarded(Some(enemy)), unit);
        }
        self.open(Opening::Declared, unit);
    }

    pub(in crate::rules) fn as_a_walk_begins(&mut self, unit: UnitId, gait: Gait, path: &Path) {
        if self.has(Module::Options) && self.active() == Some(unit) {
            self.note_the_walk(unit, gait, path);
        }
    }

    /// Returns whether a push into `to` has to wait for a Reaction.
    pub(in crate::rules) fn before_a_push(&mut self, unit: UnitId, to: Space) -> bool {
        self.has(Module::Options) && self.totter(unit, to)
    }

    pub(in crate::rules) fn keep_hold(&mut self, unit: UnitId) {
        self.report(ModuleEvent::Retained { unit });
    }

    /// The Effect that a Guard by `unit` leaves, where the core's would leave `usual`.
    pub(in crate::rules) fn after_a_guard(
        &mut self,
        stakes: &Stakes,
        unit: UnitId,
        usual: Effect,
    ) -> Effect {
        self.repulse(stakes, unit, usual)
    }

    pub(in crate::rules) fn after_treatment(&mut self, unit: UnitId) {
        self.unit_mut(unit).edges.remove(Ploy::plain(PloyKind::Bleeding));
    }

    /// The result of a roll, in whatever style it was made.
    pub(in crate::rules) fn achieve_as_styled(
        &mut self,
        stakes: &Stakes,
        band: Band,
        effect: Effect,
    ) {
        match stakes.style.filter(|_| band != Band::Failure) {
            Some(style) => self.achieve_in_style(stakes, style, band, effect),
            None => self.achieve(stakes, band, effect),
        }
    }

    /// `unit` gives no answer to a roll, which goes ahead unless it was its own to make.
    pub(in crate::rules) fn forgo_defence(&mut self, stakes: Stakes, unit: UnitId) {
        match stakes.deed {
            Deed::Ploy(Ploy { kind: PloyKind::Catch, object: Object::Space(below) }) => {
                self.go_over(unit, below)
            }
            _ => self.next(Task::Roll(stakes)),
        }
    }
}
