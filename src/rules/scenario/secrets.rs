//! Rule 12.2: reinforcements that come with a round are announced. Any others are secret from the
//! other side until they arrive.

use std::borrow::Cow;

use crate::rules::{Battle, LevelTrigger, Presence, Side, TriggerAction, TriggerCause, UnitId};

/// The side that a copy of the battle is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::rules) struct Viewer {
    side: Side,
    /// Whether the battle goes on with no enemy on the board, which tells that more may come.
    expects_more: bool,
}

impl LevelTrigger {
    fn comes_with_a_round(&self) -> bool {
        matches!(self.cause, TriggerCause::Round { .. })
    }
}

impl Battle {
    /// The battle as `side` knows it. In the copy, the enemy's secret reinforcements never come.
    pub fn as_seen_by(&self, side: Option<Side>) -> Cow<'_, Self> {
        let is_awaited = |unit| self.unit(unit).presence == Presence::Awaited;
        let asks = !self.level.scenario.questions.is_empty();
        let may_have_secrets = |side: &Side| asks || self.units_of(side.enemy()).any(is_awaited);
        match side.filter(|side| self.flow.viewer.is_none() && may_have_secrets(side)) {
            None => Cow::Borrowed(self),
            Some(side) => {
                let (mut seen, enemy) = (self.clone(), side.enemy());
                let expects_more = !self.is_on_the_board(enemy) && self.is_in_the_field(enemy);
                seen.flow.viewer = Some(Viewer { side, expects_more });
                Cow::Owned(seen)
            }
        }
    }

    /// Whether the other side has been told that `unit` is coming.
    pub(crate) fn is_announced(&self, unit: UnitId) -> bool {
        let mut summons = self.sheet(unit).summons.iter();
        self.is_awaited(unit)
            && summons.any(|it| self.announces(it) && self.live_triggers().contains(it))
    }

    /// Whether a player of these `sides` knows of `unit`.
    pub(crate) fn is_known_to(&self, unit: UnitId, sides: &[Side]) -> bool {
        self.unit(unit).presence != Presence::Awaited
            || self.side_of(unit).is_some_and(|side| sides.contains(&side))
                && self.meets(&self.sheet(unit).only_if)
            || self.is_announced(unit)
    }

    /// Whether the viewer of this copy knows nothing of `unit`.
    pub(crate) fn is_secret(&self, unit: UnitId) -> bool {
        self.flow.viewer.is_some_and(|viewer| !self.is_known_to(unit, &[viewer.side]))
    }

    /// Whether the latest order brought reinforcements that were not announced.
    pub(crate) fn has_sprung_a_surprise(&self) -> bool {
        let brings_anyone = |action: &TriggerAction| matches!(action, TriggerAction::Reinforce(_));
        let mut fired = self.flow.progress.fired.iter().map(|it| &self.level.scenario.triggers[it]);
        fired.any(|it| !it.comes_with_a_round() && it.actions.iter().any(brings_anyone))
    }

    /// Whether the viewer of this copy can tell that `side` has more to come, though not who or where.
    pub(super) fn is_expected(&self, side: Side) -> bool {
        self.flow.viewer.is_some_and(|viewer| viewer.expects_more && viewer.side != side)
    }

    /// Whether this copy leaves out that the trigger at `index` would bring `unit`.
    pub(super) fn is_hidden(&self, unit: UnitId, index: usize) -> bool {
        self.flow.viewer.is_some_and(|viewer| self.side_of(unit) != Some(viewer.side))
            && !self.announces(index)
    }

    /// A round that counts only after some other trigger is not announced until that has fired.
    fn announces(&self, index: usize) -> bool {
        let trigger = &self.level.scenario.triggers[index];
        trigger.comes_with_a_round() && self.is_armed(trigger)
    }
}
