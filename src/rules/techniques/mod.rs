//! Section 13: a Technique lets its owner do what others may not. Each is a row of data, made of a
//! few [`Grant`]s, and joins the core rules through the same hooks as the modules.
//!
//! No Technique can loop, since whatever gives an order or a Reaction works at most once a round.

mod circumstances;
mod extra_orders;
mod grants;
mod permissions;
mod reactions;
mod rolls;

use bevy_ecs::{component::Component, reflect::ReflectComponent};
use bevy_reflect::Reflect;

pub(crate) use circumstances::Circumstance;
use circumstances::Situation;
pub(crate) use grants::{Cue, Grant, HitResult, TechniqueLimit, TechniqueRules};
pub(crate) use permissions::Permission;

use crate::rules::{Battle, Event, Referee, UnitId};

/// A Technique: a row of the level's table of them.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq)]
pub struct TechniqueKind(pub(in crate::rules) u8);

/// The limited Techniques that a combatant has used, and not yet had back.
#[derive(Component, Reflect, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[reflect(Component)]
pub struct SpentTechniques([u32; 4]);

impl SpentTechniques {
    /// Whether `technique` is one of them.
    pub fn contains(self, technique: TechniqueKind) -> bool {
        self.0[usize::from(technique.0 / 32)] >> (technique.0 % 32) & 1 == 1
    }

    pub(crate) fn insert(&mut self, technique: TechniqueKind) {
        self.0[usize::from(technique.0 / 32)] |= 1 << (technique.0 % 32);
    }
}

/// One grant of a Technique that can be used now.
#[derive(Clone, Copy)]
struct OpenGrant<'a> {
    technique: TechniqueKind,
    grant: &'a Grant,
}

impl Battle {
    /// The Techniques that `unit` knows, and then those that its mount gives it.
    pub fn techniques_of(&self, unit: UnitId) -> impl Iterator<Item = TechniqueKind> + Clone {
        let [own, lent] = self.own_and_lent(unit);
        own.iter().chain(lent.iter().filter(|it| !own.contains(it))).copied()
    }

    #[inline]
    fn own_and_lent(&self, unit: UnitId) -> [&[TechniqueKind]; 2] {
        let sheet = self.sheet(unit);
        match self.unit(unit).mount.0 {
            _ if sheet.handicap.no_techniques => [&[], &[]],
            Some(mount) => [&sheet.kit.techniques, &self.level.data.mount(mount).techniques],
            None => [&sheet.kit.techniques, &[]],
        }
    }

    /// The first grant that is `wanted`, is not used up, and suits the situation.
    #[inline]
    fn find_grant(
        &self,
        situation: Situation,
        wanted: impl Fn(&Grant) -> bool,
    ) -> Option<OpenGrant<'_>> {
        // Nearly every search finds no such grant at all, and should cost no more than that.
        for techniques in self.own_and_lent(situation.unit) {
            for &technique in techniques {
                if self.level.data.technique(technique).grants.iter().any(&wanted)
                    && let Some(open) = self.grant_of(technique, situation, &wanted)
                {
                    return Some(open);
                }
            }
        }
        None
    }

    fn grant_of(
        &self,
        technique: TechniqueKind,
        situation: Situation,
        wanted: impl Fn(&Grant) -> bool,
    ) -> Option<OpenGrant<'_>> {
        let rules = self.level.data.technique(technique);
        let is_left = |grant: &Grant| {
            rules.limit_of(grant).is_none()
                || !self.unit(situation.unit).spent_techniques.contains(technique)
        };
        let grant = rules.grants.iter().find(|grant| wanted(grant) && is_left(grant))?;
        let suits = rules.when.iter().all(|&circumstance| self.is_so(circumstance, situation));
        suits.then_some(OpenGrant { technique, grant })
    }

    /// A new round gives back each Technique but those that work once a battle.
    pub(in crate::rules) fn refresh_techniques(&mut self) {
        for combatant in &mut self.units {
            let spent = std::mem::take(&mut combatant.spent_techniques);
            if spent != SpentTechniques::default() {
                for (_, technique) in self.level.data.technique_kinds() {
                    let limit = self.level.data.technique(technique).limit;
                    if spent.contains(technique) && limit == Some(TechniqueLimit::Battle) {
                        combatant.spent_techniques.insert(technique);
                    }
                }
            }
        }
    }
}

impl Referee<'_> {
    /// For a grant that is always limited: an order, a Reaction or a rally.
    pub(in crate::rules) fn spend_technique(&mut self, unit: UnitId, technique: TechniqueKind) {
        self.unit_mut(unit).spent_techniques.insert(technique);
        self.tell(Event::TechniqueUsed { unit, technique });
    }

    /// For what is added to a roll or a result. With no limit stated, it leaves the use of the other grants.
    pub(in crate::rules) fn spend_technique_if_limited(
        &mut self,
        unit: UnitId,
        technique: TechniqueKind,
    ) {
        match self.level.data.technique(technique).limit {
            Some(_) => self.spend_technique(unit, technique),
            None => self.tell(Event::TechniqueUsed { unit, technique }),
        }
    }
}
