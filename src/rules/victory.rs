//! Rule 3.6: a side with no able combatant loses. When time runs out, the side that the level names
//! wins, or else the one with the larger share still able.

use std::cmp::Ordering;

use super::{Battle, Event, Side, flow::Phase, step::Referee};

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// `None` for a draw.
    pub winner: Option<Side>,
    pub(crate) on_time: bool,
}

impl Battle {
    pub(super) fn rout(&self) -> Option<Verdict> {
        let winner = match Side::BOTH.map(|side| self.able_of(side).next().is_some()) {
            [true, true] => return None,
            [true, false] => Some(Side::First),
            [false, true] => Some(Side::Second),
            [false, false] => None,
        };
        Some(Verdict { winner, on_time: false })
    }

    pub(super) fn verdict_on_time(&self) -> Verdict {
        // The two shares, over a common denominator.
        let share =
            |side: Side| self.able_of(side).count() * self.level.units_of(side.enemy()).count();
        let by_share = match share(Side::First).cmp(&share(Side::Second)) {
            Ordering::Greater => Some(Side::First),
            Ordering::Less => Some(Side::Second),
            Ordering::Equal => None,
        };
        Verdict { winner: self.level.time_winner.or(by_share), on_time: true }
    }
}

impl Referee<'_> {
    pub(super) fn end_battle(&mut self, verdict: Verdict) {
        self.flow.phase = Phase::Over(verdict);
        self.tell(Event::Ended(verdict));
    }
}
