//! The soonest that each clock could fill and each trigger fire, or why it never can.

use super::regions::Regions;
use crate::rules::*;

/// A round that it cannot come before, or why it never comes.
pub(super) type Soonest = Result<u16, &'static str>;

const LATE: &str = "the battle is over before it could";

pub(super) struct Timetable<'a> {
    level: &'a Level,
    regions: &'a Regions,
    /// For each trigger that waits on a zone, how much of it each region has.
    shares: Vec<Vec<usize>>,
    pub triggers: Vec<Soonest>,
    pub clocks: Vec<Soonest>,
}

impl<'a> Timetable<'a> {
    pub fn of(level: &'a Level, regions: &'a Regions) -> Self {
        let listed = &level.scenario.triggers;
        let shares = listed.iter().map(|trigger| match &trigger.cause {
            TriggerCause::Entered { zone, .. } => regions.shares(zone),
            _ => Vec::new(),
        });
        let triggers = vec![Err(LATE); listed.len()];
        let mut table = Self { level, regions, shares: shares.collect(), triggers, clocks: vec![] };
        // Nothing happens until it is shown that it could, so a ring that waits on itself does not.
        loop {
            table.clocks = level.clocks().map(|(id, _)| table.filling(id, None)).collect();
            let before = table.triggers.clone();
            (0..listed.len()).for_each(|index| table.triggers[index] = table.firing(index));
            if table.triggers == before {
                return table;
            }
        }
    }

    /// The soonest that `unit` could be on the board and able.
    pub fn arrival(&self, unit: UnitId) -> Option<u16> {
        let sheet = self.level.sheet(unit);
        let summons = sheet.summons.iter().filter_map(|index| self.triggers[index].ok());
        if sheet.start.is_able() { Some(1) } else { summons.min() }
    }

    /// The soonest that `clock` could be filled, by one `side` alone if that is given.
    pub fn filling(&self, id: ClockId, side: Option<Side>) -> Soonest {
        let (level, open) = (self.level, &self.regions.open);
        let clock = level.clock(id);
        let left = u16::from(clock.segments - clock.start.marked);
        let marks = |action: &TriggerAction| matches!(*action, TriggerAction::Mark(clock, 1..) if clock == id);
        if level.scenario.triggers.iter().flat_map(|it| &it.actions).any(marks) || left == 0 {
            return Ok(1);
        }
        let Some(task) = &clock.task else {
            let starts = |action: &TriggerAction| matches!(action, &TriggerAction::Run(clock, true) if clock == id);
            let all = level.scenario.triggers.iter().zip(&self.triggers);
            let starters = all.filter(|(trigger, _)| trigger.actions.iter().any(starts));
            let start = starters.filter_map(|(_, when)| when.ok());
            let start = start.chain(clock.start.running.then_some(1)).min();
            return self.in_time(start.ok_or("nothing starts it")? + left - 1);
        };
        let near = level.board().within(task.space, Distance(1));
        let near = near.filter(|&space| open.within_arms_reach(space, task.space));
        let near: Vec<_> = near.filter_map(|space| self.regions.at(space)).collect();
        let sides = Side::BOTH.into_iter().filter(|&one| side.is_none_or(|side| side == one));
        let fit = sides.flat_map(|side| level.units_of(side));
        let fit =
            fit.filter(|&unit| open.fit_for(unit, id).is_ok() && self.arrival(unit).is_some());
        let mut fit = fit.peekable();
        fit.peek().ok_or("no one who may work on it has the training or the item that it takes")?;
        let workers = fit.filter(|&unit| near.contains(&self.regions.of_unit(unit)));
        match workers.map(|unit| u16::from(level.sheet(unit).kit.activations)).sum::<u16>() {
            0 => Err("no one who could work on it can get to it"),
            actions => self.in_time(left.div_ceil(actions * Effect::Great as u16)),
        }
    }

    fn in_time(&self, round: u16) -> Soonest {
        if round <= self.level.last_round.0 { Ok(round) } else { Err(LATE) }
    }

    fn firing(&self, index: usize) -> Soonest {
        let all = &self.level.scenario.triggers;
        let trigger = &all[index];
        let mut earlier = std::iter::successors(trigger.after, |&after| all[after].after);
        if earlier.any(|after| trigger.until.contains(after)) {
            return Err("what it comes `after` also calls it off");
        }
        let armed = trigger.after.map(|after| self.triggers[after]).transpose();
        let armed = armed.map_err(|_| "the trigger that it comes `after` never fires")?;
        let among =
            |by| self.level.units().filter(move |&unit| self.regions.open.is_among(unit, by));
        let cause = match trigger.cause {
            TriggerCause::Once(_) => Ok(1),
            TriggerCause::Seen(_) if self.level.sheets.iter().all(|it| it.watch.is_none()) => {
                Err("the level has no sentry")
            }
            TriggerCause::Handled { what: Handling::Door(ref zone), .. }
                if !zone.spaces().any(|it| self.regions.may_be_a_door(self.level, it)) =>
            {
                Err("there is no door in its zone")
            }
            TriggerCause::Hurt(..) => Ok(1),
            TriggerCause::Filled { clock, .. } => {
                self.clocks[usize::from(clock.0)].map_err(|_| "its clock never fills")
            }
            TriggerCause::Round { first, every } => match (armed, every) {
                (Some(armed), None) if armed >= first.0 => {
                    Err("its round has begun before what it comes `after` can fire")
                }
                _ => Ok(first.0),
            },
            TriggerCause::Falls(unit) => {
                self.arrival(unit).ok_or("the unit is never on the board and able")
            }
            TriggerCause::Did { by, .. }
            | TriggerCause::Handled { by, .. }
            | TriggerCause::Seen(by) => among(by)
                .filter_map(|unit| self.arrival(unit))
                .min()
                .ok_or("no one can do the deed"),
            TriggerCause::Entered { by, .. } => {
                let can_enter = |&unit: &UnitId| {
                    let region = self.regions.of_unit(unit);
                    (1..self.regions.spaces[region].len()).contains(&self.shares[index][region])
                };
                let soonest =
                    among(by).filter(can_enter).filter_map(|unit| self.arrival(unit)).min();
                soonest.ok_or("no one whom it waits for can go into its zone from outside")
            }
        };
        Ok(cause?.max(armed.unwrap_or(1)))
    }
}
