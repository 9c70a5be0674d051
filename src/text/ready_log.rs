//! Saying why a Ready did not fire. Nothing happens when it does not, so there is no event for it,
//! and it is worked out from the events round it.

use std::collections::BTreeMap;

use super::{Named, refusal, say, trigger};
use crate::rules::{Battle, Event, Reaction, Ready, ReadyObstacle, UnitId};

/// Follows a battle's events, and keeps what was last said of each Ready.
#[derive(Default)]
pub(crate) struct ReadyLog(BTreeMap<UnitId, (Ready, Option<NotFiredReason>)>);

#[derive(Clone, Copy, PartialEq)]
enum NotFiredReason {
    Balked(ReadyObstacle),
    Held,
}

impl ReadyLog {
    /// What there is to say after `event`, as sentences with no full stop. A reason is given when
    /// it changes, and not at every step.
    pub fn remarks(&mut self, battle: &Battle, event: &Event) -> Vec<String> {
        let level = battle.level();
        let mut remarks = Vec::new();
        if let Event::Activated { unit } = *event
            && let Some((ready, None)) = self.0.get(&unit)
        {
            let (unit, trigger) = (unit.name_in(level), trigger(ready.trigger));
            remarks.push(say!("vigil-lapsed", unit = unit, trigger = trigger));
        }
        self.0.retain(|&unit, _| battle.unit(unit).readied.0.is_some());
        for unit in level.units() {
            if let Some(ready) = battle.unit(unit).readied.0 {
                self.0.entry(unit).or_insert((ready, None));
            }
        }

        let held = match *event {
            Event::Declined { unit, reaction: Reaction::Readied } => {
                Some((unit, NotFiredReason::Held))
            }
            _ => None,
        };
        let balked = battle
            .blocked_readies(event)
            .map(|(unit, obstacle)| (unit, NotFiredReason::Balked(obstacle)));
        for (unit, excuse) in balked.chain(held) {
            if self.0.get_mut(&unit).is_some_and(|(_, said)| said.replace(excuse) != Some(excuse)) {
                remarks.push(excuse.in_words(battle, unit));
            }
        }
        remarks
    }
}

impl NotFiredReason {
    fn in_words(self, battle: &Battle, unit: UnitId) -> String {
        let (level, unit) = (battle.level(), unit.name_in(battle.level()));
        let why = match self {
            Self::Held => return say!("vigil-held", unit = unit),
            Self::Balked(ReadyObstacle::Helpless) => say!("vigil-helpless", unit = unit),
            Self::Balked(ReadyObstacle::Surprised) => say!("vigil-surprised", unit = unit),
            Self::Balked(ReadyObstacle::OffBalance) => say!("vigil-off-balance", unit = unit),
            Self::Balked(ReadyObstacle::ReactionSpent) => say!("vigil-spent", unit = unit),
            Self::Balked(ReadyObstacle::Refused(why)) => refusal(level, why),
        };
        say!("vigil-balked", unit = unit, why = why.trim_end_matches('.'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        notation::read_order,
        rules::{Dice, EventLog},
    };

    fn remarks(map: &str, script: &str) -> Vec<String> {
        let text = format!(
            r#"(version: 1, name: "t", initiative: First("blue"), map: ["{map}"], sides: [
                (id: "blue", units: [(id: "ana", at: "A1", facing: E, weapons: ["musket"])]),
                (id: "red", units: [(id: "rex", at: "H1", facing: W)]),
            ])"#
        );
        let mut battle = Battle::new(crate::level::parse("t", &text).unwrap().into());
        let (mut events, mut ready_log) = (EventLog::default(), ReadyLog::default());
        for line in script.split(',') {
            let order = read_order(battle.level(), line).unwrap();
            battle.step(&order, &mut Dice::seeded(1), &mut events).unwrap();
        }
        events.iter().flat_map(|(event, then)| ready_log.remarks(then, event)).collect()
    }

    const READY: &str = "activate ana, ready attack when within 6, end, activate rex";

    #[test]
    fn a_ready_with_no_sightline_says_so_once_for_a_whole_move() {
        let said = remarks(".#......", &format!("{READY}, move D1, end, activate ana"));
        assert_eq!(said.len(), 1, "{said:?}");
        assert!(said[0].starts_with("Ana’s Ready does not fire") && said[0].contains("sight"));
    }

    #[test]
    fn a_ready_that_is_held_or_never_set_off_says_which() {
        let held = remarks("........", &format!("{READY}, move F1, decline, decline"));
        assert_eq!(held, ["Ana holds the Ready back"]);
        let lapsed = remarks("........", &format!("{READY}, end, activate ana"));
        assert_eq!(lapsed, ["Ana’s Ready lapses unused. It was for when an enemy steps within 6"]);
    }

    #[test]
    fn a_ready_that_fires_needs_no_excuse() {
        assert_eq!(remarks("........", &format!("{READY}, move G1, react")), [""; 0]);
    }
}
