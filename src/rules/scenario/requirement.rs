//! Rule 12.9: conditions, which join facts with all, any and not. A campaign has facts of its own.

use std::ops::RangeInclusive;

use crate::rules::{Battle, ClockId, CounterId, FlagId, Round, Side, TriggerSubject, UnitId, Zone};

#[derive(Clone, Debug)]
pub(crate) enum Requirement<F = BattleFact> {
    All(Vec<Self>),
    Any(Vec<Self>),
    /// None of these holds.
    Not(Vec<Self>),
    Is(F),
}

#[derive(Clone, Debug)]
pub(crate) enum BattleFact {
    Flag(FlagId),
    Count(CounterId, RangeInclusive<u16>),
    Able(UnitId),
    /// Someone able is in the zone.
    In(Zone, TriggerSubject),
    Full(ClockId),
    Alarmed(Side),
    FromRound(Round),
}

/// One that always holds.
impl<F> Default for Requirement<F> {
    fn default() -> Self {
        Self::All(Vec::new())
    }
}

impl<F> Requirement<F> {
    pub fn is_empty(&self) -> bool {
        matches!(self, Self::All(parts) if parts.is_empty())
    }

    pub fn holds(&self, is_so: &impl Fn(&F) -> bool) -> bool {
        self.could_be(true, &mut |fact, wanted| is_so(fact) == wanted)
    }

    /// Whether it could come out as `wanted`, if each fact could by itself be as `could` says.
    pub fn could_be<'a>(
        &'a self,
        wanted: bool,
        could: &mut impl FnMut(&'a F, bool) -> bool,
    ) -> bool {
        let (parts, each, needs_all) = match self {
            Self::Is(fact) => return could(fact, wanted),
            Self::All(parts) => (parts, wanted, wanted),
            Self::Any(parts) => (parts, wanted, !wanted),
            Self::Not(parts) => (parts, !wanted, wanted),
        };
        let mut answers = parts.iter().map(|part| part.could_be(each, could));
        if needs_all { answers.all(|is| is) } else { answers.any(|is| is) }
    }
}

impl Battle {
    pub(crate) fn meets(&self, requirement: &Requirement) -> bool {
        requirement.holds(&|fact| self.is_a_fact(fact))
    }

    pub(crate) fn is_a_fact(&self, fact: &BattleFact) -> bool {
        match fact {
            &BattleFact::Flag(flag) => self.is_set(flag),
            BattleFact::Count(counter, range) => range.contains(&self.count(*counter)),
            &BattleFact::Able(unit) => self.unit(unit).is_able(),
            BattleFact::In(zone, who) => self.level.units().any(|unit| {
                let combatant = self.unit(unit);
                combatant.is_able() && zone.contains(combatant.space) && self.is_among(unit, *who)
            }),
            &BattleFact::Full(clock) => self.is_full(clock),
            &BattleFact::Alarmed(side) => !self.is_unaware(side),
            &BattleFact::FromRound(round) => self.flow.round >= round,
        }
    }
}
