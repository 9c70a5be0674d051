//! Rule 13.3: the Reactions that Techniques add, and the ways that they give a Reaction back.

use super::{Cue, Grant, Situation, TechniqueKind};
use crate::rules::{
    Attempt, Battle, Cause, Deed, DeedKind, Event, Reaction, Referee, Refusal, Stakes, UnitId,
    WeaponKind, turn::reaction::Opening,
};

fn answers(cue: Cue) -> impl Fn(&Grant) -> bool {
    move |grant| matches!(grant, Grant::React { cue: own, .. } if *own == cue)
}

impl Battle {
    /// Whether `unit` has a Technique left that answers `cue`.
    pub(crate) fn could_answer(&self, unit: UnitId, cue: Cue) -> bool {
        self.find_grant(Situation::of(unit), answers(cue)).is_some()
    }

    /// Whether `stakes` are those of a shot whose target could shoot back, if it were missed.
    pub(crate) fn draws_return_fire(&self, stakes: &Stakes) -> bool {
        let Deed::Shot { target, .. } = stakes.deed else { return false };
        self.cued_technique(target, (Cue::ShotAt, target), stakes.roller).is_some()
    }

    /// The Technique with which `unit` could React against `enemy`. `subject` gave the cue.
    pub(in crate::rules) fn cued_technique(
        &self,
        unit: UnitId,
        (cue, subject): (Cue, UnitId),
        enemy: UnitId,
    ) -> Option<TechniqueKind> {
        let is_cued = || match cue {
            Cue::Guard | Cue::ShotAt => unit == subject,
            Cue::Approach => self.threatens(unit, self.unit(enemy).space),
            Cue::AllyShoots => self.adjacent(self.unit(unit).space, self.unit(subject).space),
        };
        self.techniques_of(unit).find(|&technique| {
            let open = self.grant_of(technique, Situation::of(unit), answers(cue));
            let Some(&Grant::React { is_free, .. }) = open.map(|open| open.grant) else {
                return false;
            };
            is_cued()
                && (is_free || self.unit(unit).reaction.0)
                && self.is_fit_to_react(unit, Reaction::Strike)
                && self.technique_stakes(unit, (technique, cue), enemy, None).is_ok()
        })
    }

    /// The blow or shot that `technique` lets `unit` answer `cue` with.
    pub(in crate::rules) fn technique_stakes(
        &self,
        unit: UnitId,
        (technique, cue): (TechniqueKind, Cue),
        enemy: UnitId,
        named: Option<WeaponKind>,
    ) -> Result<Stakes, Refusal> {
        let grant = self.level.data.technique(technique).grants.iter().find(|it| answers(cue)(it));
        let Some(&Grant::React { shoots, is_hurried, .. }) = grant else {
            return Err(Refusal::Unknown);
        };
        self.require_able(enemy)?;
        let with = |weapon| {
            let stakes = match (shoots, self.weapon(weapon).is_melee()) {
                (true, true) => return Err(Refusal::NotAFirearm(weapon)),
                (true, false) => self.stakes(unit, Attempt::Attack(enemy, Some(weapon)))?,
                (false, _) if cue == Cue::Approach => {
                    self.strike_stakes(unit, enemy, Some(weapon))?
                }
                (false, _) => self.melee_stakes(unit, enemy, weapon)?,
            };
            self.grant_of(technique, Situation::rolling(unit, stakes.deed), answers(cue))
                .ok_or(Refusal::UnsuitedTo(technique, weapon))?;
            let effect = stakes.effect.map(|sum| sum.with(Cause::Hurried, is_hurried));
            Stakes { effect, ..stakes }.with_some_effect()
        };
        if let Some(weapon) = named {
            return with(weapon);
        }
        let each = self.unit(unit).arms.kinds_or_unarmed().filter_map(|it| with(it).ok());
        each.min_by_key(|stakes| std::cmp::Reverse(stakes.total_effect())).ok_or(Refusal::Unknown)
    }
}

impl Referee<'_> {
    /// Lets those who have a Technique for `cue` React against `enemy`.
    pub(in crate::rules) fn give_cue(&mut self, cue: Cue, subject: UnitId, enemy: UnitId) {
        let there = self.unit(subject).space;
        if self.enemies_near(enemy, there).any(|unit| self.could_answer(unit, cue)) {
            self.open(Opening::Cued(cue, subject), enemy);
        }
    }

    /// The active combatant's shot may be joined, and then answered.
    pub(in crate::rules) fn give_cues_of(&mut self, stakes: &Stakes) {
        if let Deed::Shot { target, .. } = stakes.deed
            && self.active() == Some(stakes.roller)
        {
            self.give_cue(Cue::ShotAt, target, stakes.roller);
            self.give_cue(Cue::AllyShoots, stakes.roller, target);
        }
    }

    /// Returns whether `unit` keeps its Reaction.
    pub(in crate::rules) fn take_technique_reaction(
        &mut self,
        unit: UnitId,
        technique: TechniqueKind,
        cue: Cue,
    ) -> bool {
        self.unit_mut(unit).spent_techniques.insert(technique);
        let mut grants = self.level.data.technique(technique).grants.iter();
        matches!(grants.find(|it| answers(cue)(it)), Some(Grant::React { is_free: true, .. }))
    }

    /// Uses a Technique that saves `unit` its Reaction, and returns whether it had one.
    pub(in crate::rules) fn save_reaction(&mut self, unit: UnitId, reaction: Reaction) -> bool {
        let taken = DeedKind::of_reaction(reaction);
        let saves =
            |grant: &Grant| matches!(grant, Grant::KeepsReaction(all) if all.contains(&taken));
        let technique = self.find_grant(Situation::of(unit), saves).map(|open| open.technique);
        technique.map(|technique| self.spend_technique(unit, technique)).is_some()
    }

    /// Gives the allies near `leader` back their Reactions and their footing, if it can.
    pub(in crate::rules) fn rally(&mut self, leader: UnitId) {
        let open = self.find_grant(Situation::of(leader), |it| matches!(it, Grant::Rally(_)));
        let Some((technique, &Grant::Rally(range))) = open.map(|it| (it.technique, it.grant))
        else {
            return;
        };
        let mut has_rallied = false;
        for unit in self.level.units() {
            let ally = self.unit(unit);
            let is_near = ally.space.distance(self.unit(leader).space) <= range;
            let is_shaken = !ally.reaction.0 || ally.off_balance.0;
            if is_near
                && is_shaken
                && ally.is_able()
                && unit != leader
                && self.are_allies(leader, unit)
            {
                if !std::mem::replace(&mut has_rallied, true) {
                    self.spend_technique(leader, technique);
                }
                let ally = self.unit_mut(unit);
                (ally.reaction.0, ally.off_balance.0) = (true, false);
                self.tell(Event::Rallied { unit });
            }
        }
    }
}
