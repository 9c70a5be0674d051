//! Section 6: once a round, outside its own Activation, a combatant may React to the active enemy.
//! Each that may is asked in level order. This file also holds Turn (6.2) and the Strike (6.3).

use crate::rules::{
    Attempt, Battle, CoreAction, Cue, Event, Exception, ModuleOpening, Moment, Permission, Referee,
    Refusal, Space, Stakes, Task, TechniqueKind, UnitId, WeaponKind,
};

/// A way to React.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reaction {
    /// Take a step off a melee attack or manoeuvre that rolled 7–9.
    Guard,
    /// Face an enemy who has stopped beside or behind.
    Turn,
    /// Attack an enemy who is stepping out of a threatened space.
    Strike,
    /// Resolve the Action that was held Ready.
    Readied,
    /// With a module on, answer a roll or a fall before it comes. Not every answer spends the Reaction.
    Defence,
    /// Make the blow or shot that this Technique allows.
    Technique(TechniqueKind),
}

/// Something that the active combatant does, to which its enemies may React.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opening {
    /// It is about to step.
    Leaving,
    /// Something has happened that a Ready can wait for.
    Readied(ReadyCue),
    /// It has ended its movement.
    Arrived,
    /// This combatant has given a cue, which some Technique may answer.
    Cued(Cue, UnitId),
    /// The same, once the Technique has been found.
    Technique(TechniqueKind, Cue),
    Module(ModuleOpening),
}

/// What can set off a Readied Action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReadyCue {
    /// The enemy has finished a step.
    Stepped,
    /// The enemy has declared an attack or manoeuvre.
    Declared,
    /// An ally has fallen, in this space.
    Fell(Space),
}

/// An opening, and who left it: the active combatant, or another who is moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PendingOpening {
    pub how: Opening,
    pub by: UnitId,
}

impl Opening {
    pub fn reaction(self) -> Reaction {
        match self {
            Self::Leaving | Self::Cued(..) => Reaction::Strike,
            Self::Technique(technique, _) => Reaction::Technique(technique),
            Self::Readied(_) => Reaction::Readied,
            Self::Arrived => Reaction::Turn,
            Self::Module(opening) => opening.reaction(),
        }
    }
}

impl Battle {
    /// Whether `unit` is in a state to take this Reaction, if it is given the chance.
    pub fn can_react(&self, unit: UnitId, reaction: Reaction) -> bool {
        self.unit(unit).reaction.0 && self.is_fit_to_react(unit, reaction)
    }

    /// Whether `unit` has a Reaction left for when it is not acting, whatever its state then.
    pub(crate) fn has_a_reaction(&self, unit: UnitId) -> bool {
        self.unit(unit).reaction.0 && !self.sheet(unit).handicap.no_reactions
    }

    /// The same, whether or not its Reaction is spent.
    #[inline]
    pub(in crate::rules) fn is_fit_to_react(&self, unit: UnitId, reaction: Reaction) -> bool {
        let combatant = self.unit(unit);
        let steady_enough =
            !combatant.off_balance.0 || matches!(reaction, Reaction::Guard | Reaction::Turn);
        !combatant.is_helpless()
            && steady_enough
            && !self.is_surprised(unit)
            && self.side_of(unit).is_some()
            && self.active() != Some(unit)
            && !self.is_moving(unit)
            && !self.sheet(unit).handicap.no_reactions
            && !self.makes_exception(Exception::CannotReact(unit))
    }

    /// The enemy that the Reaction on offer would answer.
    pub(crate) fn provoker(&self) -> Option<UnitId> {
        match self.flow.tasks.last()? {
            Task::Offer(opened, _) => Some(opened.by),
            Task::Guard(stakes, _) | Task::Defend(stakes, _) => Some(stakes.roller),
            _ => None,
        }
    }

    /// Whether `unit` could now Strike at an enemy who left `space`.
    pub(crate) fn could_strike_at(&self, unit: UnitId, space: Space) -> bool {
        self.threatens(unit, space) && self.can_react(unit, Reaction::Strike)
    }

    /// The opening as `unit` could take it, if it could.
    #[inline]
    fn open_to(&self, opened: PendingOpening, unit: UnitId) -> Option<PendingOpening> {
        let PendingOpening { how: opening, by } = opened;
        let space = self.unit(by).space;
        let may = match opening {
            Opening::Cued(cue, subject) => {
                let technique = self.cued_technique(unit, (cue, subject), by)?;
                return Some(PendingOpening { how: Opening::Technique(technique, cue), by });
            }
            Opening::Technique(..) => false,
            Opening::Leaving => {
                self.could_strike_at(unit, space)
                    && self.is_open_to(unit)
                    && !(self.is_at_a_first_step()
                        && self.is_permitted(by, Permission::SafeFirstStep))
                    && !self.makes_exception(Exception::NoStrikeAtSteps { unit: by, enemy: unit })
            }
            Opening::Readied(cue) => {
                self.is_triggered(unit, cue, space)
                    && self.can_react(unit, Reaction::Readied)
                    && self.check_readied(unit, by, None).is_ok()
            }
            Opening::Arrived => {
                self.adjacent(self.unit(unit).space, space)
                    && !self.threatens(unit, space)
                    && self.can_react(unit, Reaction::Turn)
            }
            Opening::Module(opening) => opening.is_open_to(self, unit, by),
        };
        may.then_some(opened)
    }

    /// The weapon that `react` would use, for a Reaction that attacks.
    pub(super) fn check_react(
        &self,
        weapon: Option<WeaponKind>,
    ) -> Result<Option<WeaponKind>, Refusal> {
        if let Some(&Task::Guard(_, unit)) = self.flow.tasks.last() {
            return self.check_guard(unit, weapon).map(|()| None);
        }
        match self.reaction_stakes(weapon)?.and_then(|stakes| stakes.deed.weapon()) {
            None if weapon.is_some() => Err(Refusal::NeedsNoWeapon),
            used => Ok(used),
        }
    }

    /// The roll that the opening on offer would bring.
    pub(crate) fn reaction_stakes(
        &self,
        weapon: Option<WeaponKind>,
    ) -> Result<Option<Stakes>, Refusal> {
        let Some(&Task::Offer(PendingOpening { how, by }, unit)) = self.flow.tasks.last() else {
            return Ok(None);
        };
        match how {
            Opening::Leaving => self.strike_stakes(unit, by, weapon).map(Some),
            Opening::Module(opening) => opening.stakes(self, unit, by, weapon).map(Some),
            Opening::Readied(_) => Ok(self.check_readied(unit, by, weapon)?.1),
            Opening::Technique(technique, cue) => {
                self.technique_stakes(unit, (technique, cue), by, weapon).map(Some)
            }
            Opening::Arrived | Opening::Cued(..) => Ok(None),
        }
    }

    pub(in crate::rules) fn strike_stakes(
        &self,
        unit: UnitId,
        mover: UnitId,
        weapon: Option<WeaponKind>,
    ) -> Result<Stakes, Refusal> {
        let weapon = weapon.or_else(|| self.best_melee_weapon(unit, mover));
        let stakes = self.melee_stakes(unit, mover, weapon.unwrap_or(WeaponKind::UNARMED))?;
        // The mover has turned its back, and is no danger.
        let danger = Some(self.danger(unit, Some(mover)));
        Ok(Stakes { danger, ..stakes })
    }
}

impl Referee<'_> {
    /// Lets each enemy that may React to an opening be asked, before anything else goes on.
    #[inline]
    pub(in crate::rules) fn open(&mut self, how: Opening, by: UnitId) {
        if self.is_worth_opening(how, by) {
            self.next(Task::Poll(PendingOpening { how, by }, UnitId(0)));
        }
    }

    /// Every step is two openings, and seldom is anyone placed to take either.
    #[inline]
    pub(in crate::rules) fn is_worth_opening(&self, how: Opening, by: UnitId) -> bool {
        let space = self.unit(by).space;
        match how {
            Opening::Readied(cue) => self
                .enemies_who(by, |it| it.readied.0.is_some() && it.reaction.0)
                .any(|it| self.is_triggered(it, cue, space)),
            Opening::Leaving | Opening::Arrived => self.enemies_near(by, space).next().is_some(),
            _ => true,
        }
    }

    /// Lets the enemy React to an attack or manoeuvre before it is made.
    pub(in crate::rules) fn declare(&mut self, unit: UnitId, attempt: Attempt) {
        self.notify(Moment::AttackDeclared(unit, attempt));
        self.open(Opening::Readied(ReadyCue::Declared), unit);
    }

    pub fn poll(&mut self, opened: PendingOpening, from: UnitId) {
        let mut unasked = self.enemies_of(opened.by).filter(|&unit| unit >= from);
        let found = unasked.find_map(|unit| Some((unit, self.open_to(opened, unit)?)));
        drop(unasked);
        let Some((unit, offered)) = found else { return };
        self.next(Task::Poll(opened, UnitId(unit.0 + 1)));
        self.next(Task::Offer(offered, unit));
        self.tell(Event::Offered { unit, reaction: offered.how.reaction() });
    }

    pub(in crate::rules) fn react(&mut self, weapon: Option<WeaponKind>) {
        let stakes = self.reaction_stakes(weapon).ok().flatten();
        match self.flow.tasks.pop() {
            Some(Task::Guard(stakes, unit)) => self.guard(&stakes, unit),
            Some(Task::Offer(PendingOpening { how, by }, unit)) => {
                let is_readied = matches!(how, Opening::Readied(_));
                let readied =
                    is_readied.then(|| self.check_readied(unit, by, weapon).ok()).flatten();
                if how.reaction() == Reaction::Readied {
                    self.unit_mut(unit).readied.0 = None;
                }
                match how {
                    Opening::Technique(it, cue) if self.take_technique_reaction(unit, it, cue) => {
                        self.tell(Event::Reacted { unit, reaction: how.reaction() });
                    }
                    _ => self.spend_reaction(unit, how.reaction()),
                }
                if let Some((order, stakes)) = readied {
                    return self.take_readied(unit, order, stakes);
                }
                match stakes {
                    Some(stakes) => self.next(Task::Roll(stakes)),
                    None => {
                        self.face(unit, self.unit(unit).space.direction_to(self.unit(by).space))
                    }
                }
            }
            _ => {}
        }
    }

    pub(in crate::rules) fn decline(&mut self) {
        match self.flow.tasks.pop() {
            Some(Task::Guard(stakes, unit)) => self.forgo_guard(&stakes, unit),
            Some(Task::Defend(stakes, unit)) => {
                self.tell(Event::Declined { unit, reaction: Reaction::Defence });
                if !self.replace(CoreAction::UnansweredRoll(&stakes, unit)) {
                    self.next(Task::Roll(stakes));
                }
            }
            Some(Task::Offer(opened, unit)) => {
                self.tell(Event::Declined { unit, reaction: opened.how.reaction() })
            }
            _ => {}
        }
    }

    pub(in crate::rules) fn spend_reaction(&mut self, unit: UnitId, reaction: Reaction) {
        if !self.save_reaction(unit, reaction) {
            self.unit_mut(unit).reaction.0 = false;
        }
        self.tell(Event::Reacted { unit, reaction });
    }
}
