//! The worst that the rolls of one Activation could do to a combatant between them. Each forecast
//! supposes that the rolls before it came to nothing, so none shows that two wounds would Break anyone.

use std::collections::BTreeMap;

use crate::rules::{Condition, Event, Forecast, Outcome, Peril, PerilKind, Preview, UnitId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WorstCase {
    pub condition: Condition,
    /// The odds of that, as the nearest in 36.
    pub ways: u8,
}

impl WorstCase {
    /// What `previews`, given in turn, could leave `unit` in from the condition `start`, if every
    /// enemy Reacted and it did not Guard. `None` if they could do it no Harm.
    pub fn of<'a>(
        previews: impl IntoIterator<Item = &'a Preview>,
        unit: UnitId,
        start: Condition,
    ) -> Option<Self> {
        let odds = Odds { unit, chances: BTreeMap::from([(start, 1.0)]), reacted: Vec::new() };
        let (condition, chance) = previews.into_iter().fold(odds, Odds::after_order).worst();
        (condition > start)
            .then(|| Self { condition, ways: (36.0 * chance).round().max(1.0) as u8 })
    }
}

/// The chance that `unit` is in each condition, and the enemies who have had their Reaction.
#[derive(Clone)]
struct Odds {
    unit: UnitId,
    chances: BTreeMap<Condition, f32>,
    reacted: Vec<UnitId>,
}

impl Odds {
    fn worst(&self) -> (Condition, f32) {
        self.chances.last_key_value().map_or((Condition::Unhurt, 0.0), |(&it, &odds)| (it, odds))
    }

    /// Whoever decides among `all` is taken to choose the worst for `unit`.
    fn worst_of(all: impl Iterator<Item = Self>) -> Option<Self> {
        all.reduce(|worst, next| if next.worst() > worst.worst() { next } else { worst })
    }

    fn after_order(self, preview: &Preview) -> Self {
        let Preview { perils, forecast, .. } = preview;
        let odds = self.after_events(preview.certain_events()).after_perils(perils);
        // A riding roll is both a peril and the order's own.
        let own = forecast.iter().filter(|_| perils.iter().all(|it| it.forecast != *forecast));
        let defended = perils.iter().filter(|it| matches!(it.kind, PerilKind::Defence(..)));
        let rolls = own.chain(defended.flat_map(|it| &it.forecast));
        Self::worst_of(rolls.map(|roll| odds.after_roll(roll))).unwrap_or(odds)
    }

    fn after_perils(mut self, perils: &[Peril]) -> Self {
        for peril in perils {
            let Some(roll) = &peril.forecast else { continue };
            match peril.kind {
                PerilKind::Reaction(enemy, _) if self.reacted.contains(&enemy) => continue,
                PerilKind::Reaction(enemy, _) => self.reacted.push(enemy),
                PerilKind::Roll(..) => {}
                PerilKind::Defence(..) => continue,
            }
            self = self.after_roll(roll);
        }
        self
    }

    fn after_roll(&self, roll: &Forecast) -> Self {
        let after = |it: &Outcome| self.after_events(it.events.iter()).after_perils(&it.perils);
        let all_ways: f32 = roll.by_rolls().map(|answers| f32::from(answers[0].ways)).sum();
        let mut chances = BTreeMap::new();
        for answers in roll.by_rolls().filter(|answers| answers[0].ways > 0) {
            let worst = Self::worst_of(answers.iter().map(after));
            for (condition, chance) in worst.into_iter().flat_map(|odds| odds.chances) {
                *chances.entry(condition).or_default() +=
                    chance * f32::from(answers[0].ways) / all_ways;
            }
        }
        Self { chances, ..self.clone() }
    }

    fn after_events<'a>(&self, events: impl Iterator<Item = &'a Event>) -> Self {
        let events: Vec<_> = events.collect();
        let mut chances = BTreeMap::new();
        for (&was, chance) in &self.chances {
            // Whoever has fallen goes no farther, and meets no more rolls.
            let met = events.iter().filter(|_| was < Condition::Broken);
            let now = met.fold(was, |was, event| self.condition_after(was, event));
            *chances.entry(now).or_default() += chance;
        }
        Self { chances, ..self.clone() }
    }

    fn condition_after(&self, was: Condition, event: &Event) -> Condition {
        let by_itself = event.worsens(self.unit).unwrap_or(was);
        event.harm_to(self.unit).map_or(was, |harm| was.after(harm)).max(by_itself)
    }
}
