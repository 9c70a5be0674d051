//! Rules 3.6 and 12.8: how a battle ends. The fall of a protected unit comes first, then a trigger's
//! victory, then objectives, then a rout or broken morale. When time runs out, the side that the
//! level names wins if it is still there, or else the one with the larger share still able.

use std::{cell::LazyCell, cmp::Ordering};

use crate::rules::{
    Battle, Event, Goal, LineId, Presence, Referee, Side, TriggerSet, turn::flow::Phase,
};

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// `None` for a draw.
    pub winner: Option<Side>,
    pub(crate) ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Rout,
    Time,
    Objective,
    /// A unit that had to be protected has fallen.
    Ward,
    /// A trigger's, with its reason.
    Decree(Option<LineId>),
    Morale,
    Concession,
    /// One side has left the board, and the other has nothing left to do.
    Abandoned,
}

impl Verdict {
    pub(crate) fn new(winner: Option<Side>, ending: Ending) -> Self {
        Self { winner, ending }
    }

    /// The verdict against whichever sides have `lost`, if either has.
    fn against(lost: [bool; 2], ending: Ending) -> Option<Self> {
        let winner = match lost {
            [false, false] => return None,
            [false, true] => Some(Side::First),
            [true, false] => Some(Side::Second),
            [true, true] => None,
        };
        Some(Self::new(winner, ending))
    }
}

impl Battle {
    /// Whether `side` has anyone able on the board, or to come.
    pub(super) fn is_in_the_field(&self, side: Side) -> bool {
        let has_more_to_come = || {
            let live = LazyCell::new(|| self.live_triggers());
            self.units_of(side).any(|unit| self.is_awaited(unit) && self.is_brought_by(unit, *live))
        };
        self.is_on_the_board(side) || self.is_expected(side) || has_more_to_come()
    }

    pub(super) fn is_on_the_board(&self, side: Side) -> bool {
        self.able_of(side).next().is_some()
    }

    fn has_anyone_away(&self, side: Side) -> bool {
        let mut units = self.units_of(side).map(|unit| self.unit(unit));
        units.any(|unit| unit.presence == Presence::Left && !unit.has_fallen())
    }

    /// Whether `side` is on the board, or has more to come and has not run.
    pub(super) fn is_holding_out(&self, side: Side) -> bool {
        self.is_on_the_board(side) || self.is_in_the_field(side) && !self.has_anyone_away(side)
    }

    /// Whether `side` has no one left who could fight.
    pub fn is_routed(&self, side: Side) -> bool {
        !self.is_in_the_field(side) && !self.has_anyone_away(side)
    }

    /// Whether `side` has no one left to hold out with, or has run from a battle that it had to last.
    fn forfeits_on_time(&self, side: Side) -> bool {
        let must_last = self.main_objectives(side).any(|(_, it)| matches!(it.goal, Goal::Last(_)));
        let has_all_run = self.level.time_winner == Some(side) && self.losses(side) == 0;
        !self.is_on_the_board(side) && (must_last || has_all_run || !self.has_anyone_away(side))
    }

    /// How many of `side` are Broken or Dead.
    pub(crate) fn losses(&self, side: Side) -> usize {
        self.units_of(side).filter(|&unit| self.unit(unit).has_fallen()).count()
    }

    pub(crate) fn has_lost_heart(&self, side: Side) -> bool {
        self.level.side(side).morale.is_some_and(|breaks_at| self.losses(side) >= breaks_at)
    }

    /// Whether nothing about `side` could end the battle. It is asked after every order, and saves
    /// weighing each kind of ending.
    fn is_plainly_fighting_on(&self, side: Side) -> bool {
        let mut objectives = self.level.side(side).objectives.iter().enumerate();
        self.is_on_the_board(side)
            && !self.has_lost_heart(side)
            && objectives.all(|(index, objective)| {
                !self.flow.progress.progress(side, index).met
                    && !matches!(objective.goal, Goal::Protect(_))
            })
    }

    fn verdict_now(&self) -> Option<Verdict> {
        if self.flow.progress.decree.is_none()
            && Side::BOTH.into_iter().all(|side| self.is_plainly_fighting_on(side))
        {
            return None;
        }
        let each = |has_lost: &dyn Fn(Side) -> bool| Side::BOTH.map(has_lost);
        let are_both_there = Side::BOTH.into_iter().all(|side| self.is_on_the_board(side));
        let beaten = || {
            let routed = each(&|side| !are_both_there && self.is_routed(side));
            let lost = each(&|side| routed[side.index()] || self.has_lost_heart(side));
            Verdict::against(lost, if lost == routed { Ending::Rout } else { Ending::Morale })
        };
        let is_abandoned = |side: Side| {
            let is_busy = |side| self.is_in_the_field(side) && self.has_work_left(side);
            !are_both_there && !self.is_in_the_field(side) && !is_busy(side.enemy())
        };
        let keeps_its_ward = |verdict: &Verdict| {
            verdict.winner.is_none_or(|winner| self.fallen_ward(winner).is_none())
        };
        (self.flow.progress.decree.filter(keeps_its_ward))
            .or_else(|| {
                Verdict::against(each(&|side| self.fallen_ward(side).is_some()), Ending::Ward)
            })
            .or_else(|| {
                Verdict::against(
                    each(&|side| self.has_met_objectives(side.enemy())),
                    Ending::Objective,
                )
            })
            .or_else(beaten)
            .or_else(|| {
                Side::BOTH
                    .into_iter()
                    .any(is_abandoned)
                    .then(|| self.verdict_on_time(Ending::Abandoned))
            })
    }

    pub(crate) fn verdict_on_time(&self, ending: Ending) -> Verdict {
        // The two shares, over a common denominator.
        let size = |side| {
            self.units_of(side)
                .filter(|&it| self.unit(it).has_fallen() || !self.is_secret(it))
                .count()
        };
        let share = |side: Side| (size(side) - self.losses(side)) * size(side.enemy());
        let by_share = match share(Side::First).cmp(&share(Side::Second)) {
            Ordering::Greater => Some(Side::First),
            Ordering::Less => Some(Side::Second),
            Ordering::Equal => None,
        };
        Verdict::against(Side::BOTH.map(|side| self.forfeits_on_time(side)), ending)
            .unwrap_or(Verdict::new(self.level.time_winner.or(by_share), ending))
    }
}

impl Referee<'_> {
    /// Ends the battle if anything has decided it, and says whether it has.
    pub(in crate::rules) fn conclude(&mut self) -> bool {
        self.fire_triggers();
        self.review_objectives();
        // A bonus sets a flag, which a trigger may be waiting for.
        self.fire_triggers();
        let Some(verdict) = self.verdict_now() else { return false };
        if verdict.ending == Ending::Morale {
            for side in Side::BOTH {
                self.flee_if_broken(side);
            }
        }
        self.end_battle(verdict);
        true
    }

    fn flee_if_broken(&mut self, side: Side) {
        if self.has_lost_heart(side) && !self.is_routed(side) {
            self.tell(Event::MoraleBroke(side));
            for unit in self.level.units() {
                if self.unit(unit).is_able() && self.side_of(unit) == Some(side) {
                    self.let_go(unit);
                    self.depart(unit);
                }
            }
        }
    }

    pub(in crate::rules) fn concede(&mut self) {
        if let Some(side) = self.deciding_side() {
            self.flow.tasks.clear();
            self.flow.movement = None;

            self.end_battle(Verdict::new(Some(side.enemy()), Ending::Concession));
        }
    }

    pub(in crate::rules) fn end_battle(&mut self, verdict: Verdict) {
        verdict.winner.into_iter().for_each(|side| self.grant_last_bonuses(side));
        (self.flow.progress.due, self.flow.progress.asked) = (TriggerSet::default(), 0);
        (self.flow.phase, self.flow.waiting) = (Phase::Over(verdict), None);
        self.tell(Event::Ended(verdict));
    }
}
