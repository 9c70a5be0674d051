//! A run of events, boiled down to a few words for each combatant that it touches.

use super::{Named, capitalised, modules, say};
use crate::rules::*;

/// What would become of one combatant.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fate {
    pub unit: UnitId,
    /// The gravest thing.
    pub headline: String,
    pub details: Vec<String>,
}

impl Fate {
    pub(super) fn plain(unit: UnitId, headline: String) -> Self {
        Self { unit, headline, details: Vec::new() }
    }

    /// What it says that `usual` does not.
    pub(super) fn beyond(&self, usual: &Self) -> String {
        let is_new =
            |phrase: &&String| **phrase != usual.headline && !usual.details.contains(phrase);
        let new: Vec<_> =
            [&self.headline].into_iter().chain(&self.details).filter(is_new).cloned().collect();
        if new.is_empty() { self.in_a_line() } else { new.join(", ") }
    }

    /// "Wounded (Exposed, Off Balance)".
    pub fn in_a_line(&self) -> String {
        match self.details.is_empty() {
            true => self.headline.clone(),
            false => format!("{} ({})", self.headline, self.details.join(", ")),
        }
    }
}

/// How a phrase ranks for the headline.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    Condition,
    /// The step that a climb or jump was for.
    Progress,
    Result,
    Aside,
}

/// The fate of each combatant that `events` touch, in the order that they are first touched.
pub(crate) fn fates(level: &Level, events: &[Event]) -> Vec<Fate> {
    let mut touched: Vec<(UnitId, Vec<(Weight, String)>)> = Vec::new();
    for (index, event) in events.iter().enumerate() {
        let later = &events[index + 1..];
        let Some((unit, weight, phrase)) =
            phrase(level, event).filter(|_| !is_superseded(event, later))
        else {
            continue;
        };
        match touched.iter_mut().find(|(known, _)| *known == unit) {
            Some((_, phrases)) => phrases.push((weight, phrase)),
            None => touched.push((unit, vec![(weight, phrase)])),
        }
    }
    let fate = |(unit, mut phrases): (UnitId, Vec<(Weight, String)>)| {
        phrases.sort_by_key(|&(weight, _)| weight);
        let headline = match phrases[0].0 {
            Weight::Aside => say!("fate-unharmed"),
            _ => capitalised(&phrases.remove(0).1),
        };
        Fate { unit, headline, details: phrases.into_iter().map(|(_, phrase)| phrase).collect() }
    };
    touched.into_iter().map(fate).collect()
}

/// A word or two to show over the combatant that `event` befalls, if it deserves any.
pub(crate) fn call_out(level: &Level, event: &Event) -> Option<String> {
    Some(match *event {
        Event::Reacted { reaction, .. } => reaction.name_in(level),
        Event::Protected { by, .. } => by.name_in(level),
        Event::Readied { .. } => say!("status-readied"),
        Event::Reloaded { .. } => say!("call-reloaded"),
        Event::Reinforced { unit, .. } => unit.name_in(level),
        Event::TookUp { load, .. } => capitalised(&load.name_in(level)),
        Event::TechniqueUsed { technique, .. } => technique.name_in(level),
        Event::Rallied { .. } => say!("status-reaction"),
        Event::Aimed { .. } => say!("call-aimed"),
        Event::Module(ModuleEvent::Used { ploy, .. }) => ploy.kind.name_in(level),
        Event::Foiled { .. } => say!("call-foiled"),
        _ => capitalised(
            &phrase(level, event)
                .filter(|(_, weight, _)| !matches!(weight, Weight::Aside | Weight::Progress))?
                .2,
        ),
    })
}

/// Of two Harms, pushes or steps, only where they end matters.
fn is_superseded(event: &Event, later: &[Event]) -> bool {
    later.iter().any(|next| match (event, next) {
        (
            Event::Harmed { unit, was, now, .. },
            Event::Harmed { unit: other, was: then, now: last, .. },
        ) => unit == other && (then != last || was == now),
        (Event::Pushed { unit, .. }, Event::Pushed { unit: other, .. })
        | (Event::Stepped { unit, .. }, Event::Stepped { unit: other, .. }) => unit == other,
        _ => false,
    })
}

fn phrase(level: &Level, event: &Event) -> Option<(UnitId, Weight, String)> {
    use Event::*;
    use Weight::*;
    let arm = |weapon: WeaponKind| weapon.name_in(level);
    Some(match *event {
        Harmed { unit, was, now, .. } if was == now => {
            (unit, Result, say!("fate-stays", condition = now.name_in(level)))
        }
        Harmed { unit, now, .. } => (unit, Condition, now.name_in(level)),
        Subdued { unit } => (unit, Condition, say!("fate-subdued")),
        Plunged { unit, .. } => (unit, Condition, say!("fate-plunged")),
        Stabilised { unit } => (unit, Result, say!("fate-stabilised")),
        Exposed { unit } => (unit, Result, say!("status-exposed")),
        OffBalance { unit } => (unit, Result, say!("status-off-balance")),
        StanceChanged { unit, stance } => (unit, Result, stance.name_in(level)),
        HoldChanged { unit, hold: Hold::Grappled(_) } => (unit, Result, say!("status-grappled")),
        HoldChanged { unit, hold: Hold::Pinned(_) } => (unit, Result, say!("status-pinned")),
        HoldChanged { unit, .. } => (unit, Result, say!("fate-freed")),
        Disarmed { unit, weapon, space: None } => {
            (unit, Result, say!("fate-disarmed", weapon = arm(weapon)))
        }
        Disarmed { unit, weapon, space: Some(space) } => {
            (unit, Result, say!("fate-disarmed-to", weapon = arm(weapon), space = space))
        }
        Took { unit, weapon, .. } => (unit, Result, say!("fate-took", weapon = arm(weapon))),
        Pushed { unit, to, .. } => (unit, Result, say!("fate-pushed", space = to)),
        Slipped { unit, to, .. } => (unit, Result, say!("fate-slipped", space = to)),
        Stepped { unit, to, .. } => (unit, Progress, say!("fate-reaches", space = to)),
        LetGo { unit, load } => (unit, Aside, say!("fate-lets-go", load = load.name_in(level))),
        Thrown { unit, .. } => (unit, Condition, say!("fate-thrown")),
        Helped { unit, setup, .. } => {
            (unit, Result, say!("fate-setup", setup = setup.name_in(level)))
        }
        Protected { unit, by } => {
            (unit, Aside, say!("fate-protected", protection = by.name_in(level)))
        }
        Bleeding { unit, .. } => (unit, Aside, say!("fate-unstable")),
        LaidDown { unit, weapon, .. } => {
            (unit, Aside, say!("fate-laid-down", weapon = arm(weapon)))
        }
        Fell { unit, heights } => (unit, Aside, say!("fate-fell", heights = heights.0)),
        Soaked { unit } => (unit, Aside, say!("fate-soaked")),
        Module(ModuleEvent::Collapsed { unit }) => (unit, Condition, say!("news-collapses")),
        Module(event) => (event.unit()?, Result, modules::fate(level, event)?),
        Shaken { unit } => (unit, Aside, say!("fate-shaken")),
        _ => return None,
    })
}
