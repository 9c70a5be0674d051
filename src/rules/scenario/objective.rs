//! Rule 12.3: a side wins by meeting any one of its objectives, or all of them if the level says so,
//! and loses when a unit that it must protect falls.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::rules::{
    Battle, ClockId, Combatant, Condition, Event, FlagId, LootId, LootLocation, Presence, Referee,
    Round, Side, UnitId, Zone,
};

pub(crate) const MOST_OBJECTIVES: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Objective {
    pub goal: Goal,
    /// The level's own wording.
    pub text: Option<String>,
    /// Whether it is out of play until a trigger gives it.
    pub is_given_later: bool,
    pub bonus: Option<Bonus>,
}

/// What makes an objective one that neither wins nor loses the battle.
#[derive(Clone, Debug)]
pub(crate) struct Bonus {
    pub sets: FlagId,
    /// What the player is promised.
    pub reward: String,
}

#[derive(Clone, Debug)]
pub(crate) enum Goal {
    Rout,
    Reach(Delivery<UnitId>),
    Leave(Delivery<UnitId>),
    Deliver(Delivery<LootId>),
    Hold { zone: Zone, rounds: u16 },
    Fill(ClockId),
    Last(Round),
    Protect(UnitId),
    Break(UnitId),
    Subdue(UnitId),
}

/// Getting `count` of `these` to a zone.
#[derive(Clone, Debug)]
pub(crate) struct Delivery<T> {
    pub zone: Zone,
    pub these: Vec<T>,
    pub count: u16,
}

/// How an objective stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ObjectiveScore {
    pub status: ObjectiveStatus,
    pub done: u16,
    pub needed: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ObjectiveStatus {
    Open,
    Met,
    /// It can no longer be met, or the protected unit has fallen.
    Failed,
    /// A trigger has yet to give it, or has replaced it.
    Inactive,
}

impl Objective {
    pub fn new(goal: Goal, text: Option<String>) -> Self {
        Self { goal, text, is_given_later: false, bonus: None }
    }
}

impl Goal {
    pub fn zone(&self) -> Option<&Zone> {
        match self {
            Self::Reach(Delivery { zone, .. })
            | Self::Leave(Delivery { zone, .. })
            | Self::Deliver(Delivery { zone, .. })
            | Self::Hold { zone, .. } => Some(zone),
            _ => None,
        }
    }

    /// The one unit whose fate decides it.
    pub fn mark(&self) -> Option<UnitId> {
        match *self {
            Self::Protect(unit) | Self::Break(unit) | Self::Subdue(unit) => Some(unit),
            _ => None,
        }
    }

    /// Whether there is something to do about it even with no enemy on the board.
    fn needs_no_enemy(&self) -> bool {
        self.zone().is_some() || matches!(self, Self::Fill(_))
    }
}

impl Battle {
    /// Whether some objective turns on `unit` alone.
    pub(crate) fn is_marked(&self, unit: UnitId) -> bool {
        let mut all = Side::BOTH.into_iter().flat_map(|side| self.in_play(side));
        all.any(|(_, objective)| objective.goal.mark() == Some(unit))
    }

    /// Those of a side's objectives that are in play, each with its place in the side's list.
    pub(crate) fn in_play(&self, side: Side) -> impl Iterator<Item = (usize, &Objective)> {
        let listed = self.level.side(side).objectives.iter().enumerate();
        listed.filter(move |&(index, _)| !self.flow.progress.progress(side, index).is_out_of_play)
    }

    /// The same, without the bonuses.
    pub(crate) fn main_objectives(&self, side: Side) -> impl Iterator<Item = (usize, &Objective)> {
        self.in_play(side).filter(|(_, objective)| objective.bonus.is_none())
    }

    /// Each of a side's objectives that is in play, and how it stands.
    pub(crate) fn objectives(
        &self,
        side: Side,
    ) -> impl Iterator<Item = (&Objective, ObjectiveScore)> {
        self.in_play(side).map(move |(index, objective)| (objective, self.standing(side, index)))
    }

    pub(crate) fn standing(&self, side: Side, index: usize) -> ObjectiveScore {
        let progress = self.flow.progress.progress(side, index);
        let (done, possible, needed) = self.tally(side, index);
        let status = match () {
            _ if progress.is_out_of_play => ObjectiveStatus::Inactive,
            _ if progress.met || done >= needed => ObjectiveStatus::Met,
            _ if possible < needed => ObjectiveStatus::Failed,
            _ => ObjectiveStatus::Open,
        };
        ObjectiveScore {
            status,
            done: if progress.met { needed } else { done.min(needed) },
            needed,
        }
    }

    /// How much is done, the most that ever could be, and how much is needed.
    fn tally(&self, side: Side, index: usize) -> (u16, u16, u16) {
        let rounds = self.flow.progress.progress(side, index).rounds;
        let whether = |done: bool, possible: bool| (u16::from(done), u16::from(possible), 1);
        let has_fallen = |unit| self.unit(unit).has_fallen();
        match &self.level.side(side).objectives[index].goal {
            Goal::Rout => whether(self.is_routed(side.enemy()), true),
            Goal::Reach(delivery) => self.tally_units(
                delivery,
                |unit| !unit.has_fallen(),
                |unit| !unit.has_fallen() && unit.presence != Presence::Awaited,
            ),
            Goal::Leave(delivery) => {
                let is_alive = |unit: &Combatant| unit.condition != Condition::Dead;
                self.tally_units(delivery, is_alive, |unit| unit.presence == Presence::Left)
            }
            Goal::Deliver(Delivery { zone, these, count }) => {
                let loot = these.iter().map(|&loot| self.ground.loot(loot));
                let loot = loot.filter(|loot| loot.location != LootLocation::Lost);
                let done = loot.clone().filter(|loot| zone.contains(loot.space)).count();
                let possible = loot.filter(|loot| loot.at().is_some() || zone.contains(loot.space));
                (done as u16, possible.count() as u16, *count)
            }
            &Goal::Hold { rounds: needed, .. } | &Goal::Last(Round(needed)) => {
                let to_come = self.level.last_round.0 - self.flow.round.0 + 1;
                (rounds, rounds + to_come, needed)
            }
            &Goal::Fill(clock) => {
                let segments = self.level.clock(clock).segments.into();
                (self.dial(clock).marked.into(), segments, segments)
            }
            &Goal::Protect(unit) => whether(false, !has_fallen(unit)),
            &Goal::Break(unit) => {
                whether(has_fallen(unit), self.unit(unit).presence != Presence::Left)
            }
            &Goal::Subdue(unit) => {
                let unit = self.unit(unit);
                let is_taken = unit.condition == Condition::Broken && unit.unstable.0.is_none();
                let is_gone = unit.condition == Condition::Dead || unit.presence == Presence::Left;
                whether(is_taken && !is_gone, !is_gone)
            }
        }
    }

    fn tally_units(
        &self,
        delivery: &Delivery<UnitId>,
        is_fit: impl Fn(&Combatant) -> bool,
        counts: impl Fn(&Combatant) -> bool,
    ) -> (u16, u16, u16) {
        let (mut done, mut possible) = (0, 0);
        for unit in delivery.these.iter().map(|&unit| self.unit(unit)).filter(|unit| is_fit(unit)) {
            let is_there = delivery.zone.contains(unit.space);
            done += u16::from(is_there && counts(unit));
            possible += u16::from(is_there || unit.presence != Presence::Left);
        }
        (done, possible, delivery.count)
    }

    /// Whether `side` has an able combatant in `zone`, and its enemy none.
    pub(crate) fn holds(&self, side: Side, zone: &Zone) -> bool {
        self.occupies(side, zone) && !self.occupies(side.enemy(), zone)
    }

    pub(crate) fn occupies(&self, side: Side, zone: &Zone) -> bool {
        self.able_of(side).any(|unit| zone.contains(self.unit(unit).space))
    }

    /// Whether its objectives give `side` the battle. A rout is left to rule 3.6, which comes after.
    pub(super) fn has_met_objectives(&self, side: Side) -> bool {
        let sheet = self.level.side(side);
        let mut met = self
            .main_objectives(side)
            .filter(|(_, objective)| !matches!(objective.goal, Goal::Protect(_)))
            .map(|(index, _)| self.flow.progress.progress(side, index).met)
            .peekable();
        met.peek().is_some()
            && if sheet.needs_all { met.all(|met| met) } else { met.any(|met| met) }
    }

    /// The unit that `side` had to protect, if it has fallen.
    pub(crate) fn fallen_ward(&self, side: Side) -> Option<UnitId> {
        self.main_objectives(side).find_map(|(_, objective)| match objective.goal {
            Goal::Protect(unit) if self.unit(unit).has_fallen() => Some(unit),
            _ => None,
        })
    }

    pub(super) fn has_work_left(&self, side: Side) -> bool {
        self.main_objectives(side).any(|(index, objective)| {
            objective.goal.needs_no_enemy()
                && self.standing(side, index).status == ObjectiveStatus::Open
        })
    }
}

impl Referee<'_> {
    /// Marks as met each objective that now is.
    pub(super) fn review_objectives(&mut self) {
        for side in Side::BOTH {
            for index in 0..self.level.side(side).objectives.len() {
                let is_a_rout = matches!(self.level.side(side).objectives[index].goal, Goal::Rout);
                let is_open = !is_a_rout && !self.flow.progress.progress(side, index).met;
                if is_open && self.standing(side, index).status == ObjectiveStatus::Met {
                    self.meet(side, index);
                }
            }
        }
    }

    fn meet(&mut self, side: Side, index: usize) {
        self.flow.progress.objectives[side.index()][index].met = true;
        self.tell(Event::ObjectiveMet { side, index: index as u8 });
        if let Some(flag) = self.level.side(side).objectives[index].bonus.as_ref().map(|it| it.sets)
        {
            self.set_flag(flag, true);
        }
    }

    /// A bonus for a rout, or for keeping someone safe, is earned only as the battle is won.
    pub(super) fn grant_last_bonuses(&mut self, winner: Side) {
        for index in 0..self.level.side(winner).objectives.len() {
            let Objective { goal, bonus, .. } = &self.level.side(winner).objectives[index];
            let is_earned = || match *goal {
                Goal::Protect(unit) => !self.unit(unit).has_fallen(),
                Goal::Rout => self.is_routed(winner.enemy()),
                _ => false,
            };
            if bonus.is_some() && is_earned() {
                self.meet(winner, index);
            }
        }
    }

    pub(super) fn give_objectives(&mut self, side: Side, places: Range<usize>, replaces: bool) {
        for index in 0..self.level.side(side).objectives.len() {
            let is_a_bonus = self.level.side(side).objectives[index].bonus.is_some();
            let progress = &mut self.flow.progress.objectives[side.index()][index];
            if !places.contains(&index) {
                progress.is_out_of_play |= replaces && !is_a_bonus;
                progress.met &= !progress.is_out_of_play;
            } else if std::mem::take(&mut progress.is_out_of_play) {
                self.tell(Event::ObjectiveGiven { side, index: index as u8 });
            }
        }
    }

    /// A round has ended, which counts for each zone held and each side that is holding out.
    pub(in crate::rules) fn count_round(&mut self) {
        for side in Side::BOTH {
            for index in 0..self.level.side(side).objectives.len() {
                let counts = match &self.level.side(side).objectives[index].goal {
                    Goal::Hold { zone, .. } => {
                        self.holds(side, zone)
                            && !self.flow.progress.progress(side, index).is_out_of_play
                    }
                    Goal::Last(_) => self.is_holding_out(side),
                    _ => false,
                };
                self.flow.progress.objectives[side.index()][index].rounds += u16::from(counts);
            }
        }
    }
}
