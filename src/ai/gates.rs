//! Getting past ground that only a trigger can change, such as a portcullis or a raised bridge.

use super::{agenda::Agenda, errand::Errand, strategy::Strategy};
use crate::rules::*;

/// How many ways through are tried, and how many gates deep a lever may lie.
const MOST_TRIES: usize = 4;

/// The zones in which `trigger` makes ground that can be crossed.
fn openings(trigger: &LevelTrigger) -> impl Iterator<Item = &Zone> {
    trigger.actions.iter().filter_map(|action| match action {
        TriggerAction::Terrain(zone, tile)
            if !tile.is_hazard() && (tile.cost.is_some() || tile.is_shut_door()) =>
        {
            Some(zone)
        }
        _ => None,
    })
}

impl<'a> Strategy<'a> {
    /// The triggers that could open a way, and do not serve the enemy.
    pub(super) fn gates(&self, enemy: &Agenda) -> TriggerSet {
        let all = &self.battle.level().scenario.triggers;
        let is_a_gate = |&index: &usize| {
            openings(&all[index]).next().is_some() && !enemy.triggers.contains(index)
        };
        self.agenda.live.iter().filter(is_a_gate).collect()
    }

    /// If `errand` is barred, and some of `gates` would let it through, it is made to suppose them open.
    /// Gives the errands that open them.
    pub(super) fn open_the_way(
        &mut self,
        errand: &mut Errand<'a>,
        gates: TriggerSet,
    ) -> Vec<Errand<'a>> {
        self.open_within(errand, gates, MOST_TRIES).unwrap_or_default()
    }

    fn open_within(
        &mut self,
        errand: &mut Errand<'a>,
        mut gates: TriggerSet,
        depth: usize,
    ) -> Option<Vec<Errand<'a>>> {
        if gates.is_empty() || depth == 0 || self.can_be_run(errand) {
            return self.can_be_run(errand).then(Vec::new);
        }
        for _ in 0..MOST_TRIES {
            let mut hopeful = errand.clone();
            hopeful.journey.opened = gates;
            let (before, mut keys, mut stuck) = (self.agenda.clone(), Vec::new(), None);
            for gate in self.gates_on_the_way(&hopeful)?.iter() {
                match self.open(gate, gates.without(gate), depth - 1) {
                    Some(errands) => keys.extend(errands),
                    None => stuck = Some(gate),
                }
            }
            let Some(gate) = stuck else {
                *errand = hopeful;
                return Some(keys);
            };
            (self.agenda, gates) = (before, gates.without(gate));
        }
        None
    }

    /// The errands that fire `gate`, if the side can. One that time will open needs none.
    fn open(&mut self, gate: usize, others: TriggerSet, depth: usize) -> Option<Vec<Errand<'a>>> {
        let known = self.agenda.jobs.len();
        self.agenda.want_trigger(gate).then_some(())?;
        let jobs = self.agenda.jobs[known..].iter();
        let (wanted, mut keys) =
            (Vec::from_iter(jobs.flat_map(|&job| self.errands_for(job))), Vec::new());
        let needs_none = wanted.is_empty();
        for mut errand in wanted {
            if let Some(earlier) = self.open_within(&mut errand, others, depth) {
                keys.extend(earlier.into_iter().chain([errand]));
            }
        }
        (needs_none || !keys.is_empty()).then_some(keys)
    }

    /// Those that the errand's runners would pass, if that lets enough of them through.
    fn gates_on_the_way(&self, errand: &Errand<'a>) -> Option<TriggerSet> {
        let (battle, all) = (self.battle, &self.battle.level().scenario.triggers);
        self.can_be_run(errand).then_some(())?;
        let mut passed = Vec::new();
        for runner in self.runners(errand).iter().take(errand.needed) {
            let legs = [
                Some((&runner.way, battle.unit(runner.unit).space)),
                runner.home.as_ref().zip(errand.journey.goals.first().copied()),
            ];
            for (way, from) in legs.into_iter().flatten() {
                passed.extend(
                    way.path(battle, from, way.journey.mobility.is_mounted).map(|(space, _)| space),
                );
            }
        }
        passed.retain(|&space| battle.tile(space).cost.is_none());
        let is_passed = |&gate: &usize| {
            openings(&all[gate]).any(|zone| passed.iter().any(|&space| zone.contains(space)))
        };
        // A way may also be opened by a change beside it, as at a corner or under a jump.
        Some(errand.journey.opened.iter().filter(is_passed).collect())
            .filter(|gates: &TriggerSet| !gates.is_empty())
            .or(Some(errand.journey.opened))
    }
}
