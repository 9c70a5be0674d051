//! One row of the stakes card: a band's odds, and what it would do to each combatant.

use super::{Fate, fates, say, upon_the_board};
use crate::rules::*;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BandRow {
    pub band: Band,
    /// In 36.
    pub ways: u8,
    odds: f32,
    /// What it does to the board, or that it does nothing.
    pub upon_the_board: Vec<String>,
    pub others: Vec<Fate>,
    pub roller: Fate,
}

impl BandRow {
    pub(super) fn new(level: &Level, forecast: &Forecast, band: Band) -> Self {
        let stakes = forecast.stakes;
        let chance = stakes.chances()[band as usize];
        let (ways, odds) = (chance.ways, chance.odds());
        if chance.throws == 0 {
            let roller = Fate::plain(stakes.roller, say!("ploy-impossible"));
            let upon_the_board = vec![say!("ploy-impossible")];
            return Self { band, ways, odds, upon_the_board, others: Vec::new(), roller };
        }
        let sets: Vec<_> = forecast.by_rolls().filter(|set| set[0].band == band).collect();
        let (mut roller, mut others): (Vec<_>, Vec<_>) = merged_fates(level, &stakes, &sets)
            .into_iter()
            .partition(|it| it.unit == stakes.roller);
        if let Some(target) = stakes.deed.target().filter(|_| band == Band::Failure) {
            let word =
                if stakes.deed.weapon().is_some() { say!("fate-miss") } else { say!("fate-fails") };
            others.insert(0, Fate::plain(target, word));
        }
        let nothing = if stakes.deed == Deed::Riding {
            say!("fate-keeps-seat")
        } else {
            say!("fate-no-consequence")
        };
        let roller = roller.pop().unwrap_or_else(|| Fate::plain(stakes.roller, nothing));
        let events = &sets[0][0].events;
        let mut upon_the_board = upon_the_board(level, events);
        if upon_the_board.is_empty() && others.is_empty() {
            upon_the_board.extend(nothing_happens(stakes.deed, band, events));
        }
        Self { band, ways, odds, upon_the_board, others, roller }
    }

    pub fn percent(&self) -> String {
        format!("{:.1}%", 100.0 * self.odds)
    }

    pub fn odds(&self) -> String {
        say!("stakes-odds", ways = self.ways)
    }
}

/// What to say of a band that touches neither the board nor anyone else.
fn nothing_happens(deed: Deed, band: Band, events: &[Event]) -> Option<String> {
    let has_moved = events.iter().any(|event| matches!(event, Event::Slipped { .. }));
    let roller_is_caught = events.iter().any(|event| {
        matches!(event, Event::Harmed { source: HarmSource::Attack, .. } | Event::Pushed { .. })
    });
    match (deed, band) {
        (Deed::KegShot { .. } | Deed::Working { .. }, Band::Failure) => Some(say!("fate-miss")),
        (Deed::Work { .. } | Deed::Leap { .. }, Band::Failure) if !has_moved => {
            Some(say!("fate-no-progress"))
        }
        (Deed::Working { .. }, _) if !roller_is_caught => Some(say!("fate-no-one")),
        _ => None,
    }
}

/// Each combatant's fate after some rolls, with what a Guard or Scatter's choice would change.
fn answered_fates(level: &Level, stakes: &Stakes, outcomes: &[Outcome]) -> Vec<Fate> {
    let fate_if = |outcome: &Outcome, unit| {
        fates(level, &outcome.events).into_iter().find(|fate| fate.unit == unit)
    };
    let answered = |order| outcomes.iter().find(|outcome| outcome.answer == Some(order));
    let mut all = fates(level, &outcomes[0].events);
    for fate in all.iter_mut().filter(|fate| fate.unit != stakes.roller) {
        if let Some(guarded) =
            answered(Order::React(None)).and_then(|outcome| fate_if(outcome, fate.unit))
        {
            fate.details.push(say!("fate-if-guarded", fate = guarded.headline));
        } else if let Some(chosen) = answered(Order::Choose(fate.unit)) {
            let spared = outcomes.iter().find(|outcome| outcome.answer != chosen.answer);
            let both = fate_if(chosen, fate.unit)
                .zip(spared.and_then(|outcome| fate_if(outcome, fate.unit)));
            if let Some((chosen, spared)) = both.filter(|(chosen, spared)| chosen != spared) {
                *fate = chosen;
                fate.headline = say!("fate-if-chosen", fate = fate.headline);
                fate.details.push(say!("fate-otherwise", fate = spared.headline));
            }
        }
    }
    all
}

/// One fate for each combatant over a whole band, which says on which rolls it would be otherwise.
fn merged_fates(level: &Level, stakes: &Stakes, sets: &[&[Outcome]]) -> Vec<Fate> {
    let each: Vec<_> =
        sets.iter().map(|set| (answered_fates(level, stakes, set), &set[0].falls)).collect();
    let mut merged: Vec<Fate> = Vec::new();
    for unit in each.iter().flat_map(|(fates, _)| fates).map(|fate| fate.unit) {
        if merged.iter().any(|known| known.unit == unit) {
            continue;
        }
        let mut variants: Vec<(&Fate, Vec<Chance>)> = Vec::new();
        let mut is_always_touched = true;
        for (fates, falls) in &each {
            let Some(fate) = fates.iter().find(|fate| fate.unit == unit) else {
                is_always_touched = false;
                continue;
            };
            match variants.iter_mut().find(|(known, _)| *known == fate) {
                Some((_, known)) => known.extend(*falls),
                None => variants.push((fate, falls.to_vec())),
            }
        }
        let (usual, falls) = &variants[0];
        let mut fate = (*usual).clone();
        if !is_always_touched {
            fate.headline = say!("fate-on", fate = fate.headline, rolls = rolls(stakes, falls));
        }
        for (other, falls) in &variants[1..] {
            let more = other.beyond(usual);
            fate.details.push(say!("fate-on", fate = more, rolls = rolls(stakes, falls)));
        }
        merged.push(fate);
    }
    merged
}

/// "doubles, 2 in 36", or "a total of 5 or 6, 9 in 36".
pub(crate) fn rolls(stakes: &Stakes, falls: &[Chance]) -> String {
    let ways: u8 = falls.iter().map(|fall| fall.ways).sum();
    if falls.iter().all(|fall| fall.is_doubles()) {
        return say!("rolls-doubles", ways = ways);
    }
    let totals = falls.iter().map(|fall| fall.pips().saturating_add_signed(stakes.bonus()));
    let totals = std::collections::BTreeSet::from_iter(totals);
    say!("rolls-totals", totals = either(totals.iter().map(u8::to_string)), ways = ways)
}

/// "10+ or 7–9".
pub(super) fn either(words: impl Iterator<Item = String>) -> String {
    words.reduce(|one, other| say!("either", one = one, other = other)).unwrap_or_default()
}
