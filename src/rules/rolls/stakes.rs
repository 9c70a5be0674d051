//! Rule 2.5: the stakes of a roll. They are computed once, and the same value is shown to the
//! player, weighed by the AI and carried out by the dice.

use crate::rules::{
    Asked, Attempt, Bar, Battle, Capability, Cause, ClockId, Danger, Direction, Effect, EffectSum,
    Gait, Manoeuvre, ManoeuvreChoice, Modifiers, Ploy, PloyKind, Protection, Refusal, Risk, Setup,
    Skill, Space, TechniqueKind, Throw, UnitId, WeaponKind, WorkingKind,
};

/// Everything that is settled before a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stakes {
    /// Who rolls.
    pub roller: UnitId,
    /// What for.
    pub deed: Deed,
    /// The Skill that is rolled.
    pub skill: Skill,
    /// What the Skill adds to the dice.
    pub capability: Capability,
    /// The Effect and its steps. A riding roll has none.
    pub effect: Option<EffectSum>,
    /// What sets the Risk. A riding roll has none.
    pub danger: Option<Danger>,
    /// The Setup that the roll uses up.
    pub setup: Option<Setup>,
    /// The Technique that adds a step to the Effect.
    pub boost: Option<TechniqueKind>,
    /// What the modules add to the dice.
    pub modifiers: Modifiers,
    /// Whether more than two dice are thrown.
    pub throw: Throw,
    /// The option that it is made with.
    pub style: Option<PloyKind>,
    pub(in crate::rules) asked: Asked,
}

/// What a roll is for, with every default filled in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are named in the game's own words")]
pub enum Deed {
    /// A blow. `protection` is what reduces a 7–9, short of Guard.
    Melee { target: UnitId, weapon: WeaponKind, protection: Option<Protection> },
    /// A shot. A miss hits the `screening_ally`.
    Shot {
        target: UnitId,
        weapon: WeaponKind,
        protection: Option<Protection>,
        screening_ally: Option<UnitId>,
    },
    /// A blast over three spaces, with a step more against those who are `flanked`.
    Scatter { direction: Direction, weapon: WeaponKind, flanked: [Option<UnitId>; 3] },
    /// A manoeuvre.
    Manoeuvre { manoeuvre: Manoeuvre, target: UnitId, choice: ManoeuvreChoice },
    /// Breaking out of a hold.
    Escape { holder: UnitId },
    /// Helping under threat.
    Help { ally: UnitId, setup: Setup },
    /// Tending the Unstable.
    Treat { patient: UnitId },
    /// Staying in the saddle.
    Riding,
    /// A shot at a powder keg. A miss hits the `screening_ally`.
    KegShot { keg: Space, weapon: WeaponKind, screening_ally: Option<UnitId> },
    /// Work on a task clock.
    Work { clock: ClockId },
    /// A Working.
    Working { working: WorkingKind, centre: Space },
    /// A climb or a jump.
    Leap { gait: Gait, to: Space },
    /// Something that only a module allows.
    Ploy(Ploy),
}

impl Deed {
    /// The order that asks for exactly this.
    pub(crate) fn attempt(self) -> Option<Attempt> {
        Some(match self {
            Self::Melee { target, weapon, .. } | Self::Shot { target, weapon, .. } => {
                Attempt::Attack(target, Some(weapon))
            }
            Self::Scatter { direction, weapon, .. } => Attempt::Scatter(direction, Some(weapon)),
            Self::Manoeuvre { manoeuvre, target, choice } => {
                Attempt::Manoeuvre(manoeuvre, target, choice)
            }
            Self::Escape { .. } => Attempt::Escape,
            Self::Help { ally, setup } => Attempt::Help(ally, setup),
            Self::Treat { patient } => Attempt::Treat(patient),
            Self::KegShot { keg, weapon, .. } => Attempt::Shoot(keg, Some(weapon)),
            Self::Work { clock } => Attempt::Work(clock),
            Self::Working { working, centre } => Attempt::Use(working, centre),
            Self::Riding | Self::Leap { .. } | Self::Ploy(_) => return None,
        })
    }

    /// The one combatant that it is aimed at.
    pub(crate) fn target(self) -> Option<UnitId> {
        match self {
            Self::Melee { target, .. }
            | Self::Shot { target, .. }
            | Self::Manoeuvre { target, .. }
            | Self::Escape { holder: target }
            | Self::Help { ally: target, .. }
            | Self::Treat { patient: target } => Some(target),
            Self::Ploy(ploy) => ploy.target(),
            _ => None,
        }
    }

    /// The target, if this is a blow or a shot at one combatant.
    pub(crate) fn attacked(self) -> Option<UnitId> {
        self.target().filter(|_| self.weapon().is_some())
    }

    /// The target, if this is a manoeuvre.
    pub(crate) fn wrestled(self) -> Option<UnitId> {
        match self {
            Self::Manoeuvre { target, .. } => Some(target),
            Self::Ploy(ploy) if ploy.kind.is_a_manoeuvre() => ploy.target(),
            _ => None,
        }
    }

    /// What would take a step off a 7–9, short of Guard.
    pub(crate) fn protection(self) -> Option<Protection> {
        match self {
            Self::Melee { protection, .. } | Self::Shot { protection, .. } => protection,
            _ => None,
        }
    }

    /// Whether a gun is fired.
    pub(crate) fn is_gunfire(self) -> bool {
        matches!(self, Self::Shot { .. } | Self::Scatter { .. } | Self::KegShot { .. })
    }

    /// The roller's weapon, if this is an attack.
    pub(crate) fn weapon(self) -> Option<WeaponKind> {
        match self {
            Self::Melee { weapon, .. }
            | Self::Shot { weapon, .. }
            | Self::Scatter { weapon, .. }
            | Self::KegShot { weapon, .. } => Some(weapon),
            _ => None,
        }
    }
}

impl Stakes {
    /// What is added to the dice: the Capability and the modifiers.
    pub fn bonus(&self) -> i8 {
        self.capability.0.cast_signed() + self.modifiers.total()
    }

    /// The Risk, which a Setup can ease, and which is a step lower for a manoeuvre. A riding roll has none.
    pub fn risk(&self) -> Option<Risk> {
        let eased =
            u8::from(self.setup == Some(Setup::Risk)) + u8::from(self.deed.wrestled().is_some());
        self.danger.map(|danger| danger.risk(eased))
    }

    /// The Effect, Setup included. A riding roll has none.
    pub fn total_effect(&self) -> Option<Effect> {
        self.effect.map(|effect| effect.shifted(self.modifiers.steps()))
    }

    /// An Action that could have no Effect is refused.
    #[inline]
    pub(in crate::rules) fn with_some_effect(self) -> Result<Self, Refusal> {
        match self.effect.filter(|_| self.total_effect() == Some(Effect::None)) {
            Some(effect) if effect.total() == Effect::None => Err(Refusal::NoEffect(effect)),
            Some(_) => Err(Bar::NoEffectLeft.into()),
            None => Ok(self),
        }
    }
}

impl Battle {
    /// The one space that `deed` is aimed at.
    pub(crate) fn aimed_at(&self, deed: Deed) -> Option<Space> {
        match deed {
            Deed::KegShot { keg: space, .. }
            | Deed::Working { centre: space, .. }
            | Deed::Leap { to: space, .. } => Some(space),
            Deed::Work { clock } => self.level.clock(clock).task.as_ref().map(|task| task.space),
            _ => deed.target().map(|target| self.unit(target).space),
        }
    }

    /// The stakes if `roller` made `attempt` now, whoever's Activation it is.
    pub(crate) fn stakes(&self, roller: UnitId, attempt: Attempt) -> Result<Stakes, Refusal> {
        if attempt != Attempt::Escape {
            self.require_not_helpless(roller)?;
        }
        match attempt {
            Attempt::Attack(target, weapon) => self.attack_stakes(roller, target, weapon),
            Attempt::Scatter(direction, weapon) => self.scatter_stakes(roller, direction, weapon),
            Attempt::Manoeuvre(manoeuvre, target, choice) => {
                self.manoeuvre_stakes(roller, manoeuvre, target, choice)
            }
            Attempt::Escape => self.escape_stakes(roller),
            Attempt::Help(ally, setup) => self.help_stakes(roller, ally, setup),
            Attempt::Treat(patient) => self.treat_stakes(roller, patient),
            Attempt::Shoot(keg, weapon) => self.keg_stakes(roller, keg, weapon),
            Attempt::Work(clock) => self.work_stakes(roller, clock),
            Attempt::Use(working, centre) => self.working_stakes(roller, working, centre),
        }
    }

    /// Adds what every Action's stakes share: Setup, Risk, and the refusal of No Effect.
    pub(in crate::rules) fn set_stakes(
        &self,
        roller: UnitId,
        deed: Deed,
        skill: Skill,
        effect: EffectSum,
    ) -> Result<Stakes, Refusal> {
        let setup = self.unit(roller).setup.0.filter(|_| !matches!(deed, Deed::Leap { .. }));
        let boost = self.boost(roller, deed);
        let effect = effect
            .with(Cause::Technique, boost.is_some())
            .with(Cause::Setup, setup == Some(Setup::Effect));
        let is_plain = !self.level.modules.any();
        if is_plain && effect.total() == Effect::None {
            return Err(Refusal::NoEffect(effect));
        }
        let (effect, danger) = (Some(effect), Some(self.danger(roller, None)));
        let stakes =
            Stakes { effect, danger, setup, boost, ..self.bare_stakes(roller, deed, skill) };
        if is_plain { Ok(stakes) } else { self.amended(stakes).with_some_effect() }
    }

    /// A roll with no Effect, no Risk and no modifier.
    pub(in crate::rules) fn bare_stakes(&self, roller: UnitId, deed: Deed, skill: Skill) -> Stakes {
        Stakes {
            roller,
            deed,
            skill,
            capability: self.sheet(roller).kit.skills.of(skill),
            effect: None,
            danger: None,
            setup: None,
            boost: None,
            modifiers: Modifiers::default(),
            throw: Throw::default(),
            style: None,
            asked: Asked::NoOne,
        }
    }
}
