//! What the rolls of one Activation could do to a combatant between them. Each forecast supposes
//! that the rolls before it came to nothing, so none shows that two wounds would Break anyone.

use std::collections::BTreeMap;

use crate::rules::{Condition, Event, Forecast, Harm, Outcome, PerilKind, Preview, UnitId};

/// The worst condition that `previews`, given in turn, could leave `unit` in if every enemy Reacted
/// and it did not Guard. The odds are the nearest in 36.
pub(crate) fn combined_harm(previews: &[&Preview], unit: UnitId) -> Option<(Condition, u8)> {
    let start = previews.first()?.after.unit(unit).condition;
    let mut odds = BTreeMap::from([(start, 1.0)]);
    for roll in successive_rolls(previews) {
        let before = std::mem::take(&mut odds);
        for answers in roll.by_rolls() {
            let harm = answers.iter().filter_map(|outcome| harm_to(outcome, unit)).max();
            for (&was, chance) in &before {
                // Whoever falls goes no farther, and meets no more rolls.
                let now = harm.filter(|_| was < Condition::Broken).map_or(was, |it| was.after(it));
                *odds.entry(now).or_default() += chance * f32::from(answers[0].ways) / 36.0;
            }
        }
    }
    let (worst, chance) = odds.pop_last().filter(|&(worst, _)| worst > start)?;
    Some((worst, (36.0 * chance).round().max(1.0) as u8))
}

/// Each enemy's first Reaction, each roll that cannot be declined, and each order's own roll.
fn successive_rolls<'a>(previews: &[&'a Preview]) -> Vec<&'a Forecast> {
    let (mut rolls, mut reacted) = (Vec::new(), Vec::new());
    for preview in previews {
        for peril in &preview.perils {
            match (peril.kind, &peril.forecast) {
                (PerilKind::Reaction(enemy, _), Some(roll)) if !reacted.contains(&enemy) => {
                    reacted.push(enemy);
                    rolls.push(roll);
                }
                (PerilKind::Roll(..), Some(roll)) => rolls.push(roll),
                _ => {}
            }
        }
        // A riding roll is both a peril and the order's own.
        let own = preview.forecast.as_ref().filter(|own| !rolls.contains(own));
        rolls.extend(own);
    }
    rolls
}

fn harm_to(outcome: &Outcome, unit: UnitId) -> Option<Harm> {
    let harm = |event: &Event| match *event {
        Event::Harmed { unit: own, harm, .. } if own == unit => Some(harm),
        _ => None,
    };
    outcome.events.iter().filter_map(harm).max()
}
