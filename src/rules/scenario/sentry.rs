//! Rule 12.11: a side with sentries is unaware until its alarm is raised. A sentry sees by its Facing.

use crate::rules::{
    Band, Battle, Distance, Event, Level, Referee, Role, Side, Space, TriggerEvent, UnitId,
    is_ahead,
};

impl Level {
    pub(crate) fn has_sentries(&self, side: Side) -> bool {
        self.units_of(side).any(|unit| self.sheet(unit).watch.is_some())
    }
}

impl Battle {
    pub(crate) fn is_unaware(&self, side: Side) -> bool {
        self.flow.progress.unaware[side.index()]
    }

    pub(crate) fn is_unaware_unit(&self, unit: UnitId) -> bool {
        self.side_of(unit).is_some_and(|side| self.is_unaware(side))
    }

    /// Until the alarm, only a patrol takes Activations.
    pub(in crate::rules) fn is_resting(&self, unit: UnitId) -> bool {
        self.is_unaware_unit(unit) && !matches!(self.role(unit), Some(Role::Patrol(_)))
    }

    fn watches(&self, sentry: UnitId, space: Space) -> bool {
        let own = self.unit(sentry);
        self.sheet(sentry).watch.is_some_and(|range| own.space.distance(space) <= range)
            && !own.is_helpless()
            && is_ahead(own.space, own.facing.0, space)
            && self.has_sightline(own.space, space)
            && self.is_obscured(own.space, space).is_ok()
    }

    /// Where an enemy would raise an alarm by being seen.
    pub(crate) fn watched_spaces(&self) -> impl Iterator<Item = Space> {
        let sentries = self.level.units().filter(|&unit| self.is_unaware_unit(unit));
        sentries.flat_map(move |sentry| {
            let range = self.sheet(sentry).watch.unwrap_or(Distance(0));
            let near = self.board().within(self.unit(sentry).space, range);
            near.filter(move |&space| {
                self.tile(space).cost.is_some() && self.watches(sentry, space)
            })
        })
    }
}

impl Referee<'_> {
    /// Raises any alarm that `event` gives cause for.
    pub(super) fn keep_watch(&mut self, event: &Event) {
        use Event::*;
        match *event {
            Fired { .. } | Exploded { .. } => self.alarm_everyone(),
            WorkingUsed { working, .. } if self.level.data.working(working).is_hostile() => {
                self.alarm_everyone()
            }
            Rolled(roll) if roll.band() == Band::Failure => {
                let deed = roll.stakes.deed;
                let missed = deed.attacked().or(deed.wrestled());
                if let Some(side) = missed.and_then(|unit| self.side_of(unit)) {
                    self.raise_alarm(side, missed);
                }
            }
            RoundBegan { .. }
            | Activated { .. }
            | Stepped { .. }
            | Faced { .. }
            | Pushed { .. }
            | Slipped { .. }
            | Followed { .. }
            | Reinforced { .. }
            | Placed { .. }
            | Healed { .. }
            | ChangedSides { .. }
            | DoorSwung { .. }
            | TerrainChanged { .. }
            | SmokeCleared => self.look_out(),
            _ => {}
        }
    }

    fn look_out(&mut self) {
        for sentry in self.level.units() {
            let Some(side) = self.sheet(sentry).watch.and(self.side_of(sentry)) else { continue };
            for unit in self.level.units() {
                let other = self.unit(unit);
                if other.is_able()
                    && self.are_enemies(sentry, unit)
                    && self.watches(sentry, other.space)
                {
                    self.note(TriggerEvent::Seen(unit));
                    self.raise_alarm(side, Some(sentry));
                }
            }
        }
    }

    /// As a round ends, anyone who has been hurt and is still able cries out.
    pub(in crate::rules) fn cry_out(&mut self) {
        for side in Side::BOTH {
            let is_hurt =
                |&unit: &UnitId| self.unit(unit).condition > self.sheet(unit).start.condition;
            let hurt = self.is_unaware(side).then(|| self.able_of(side).find(is_hurt)).flatten();
            if hurt.is_some() {
                self.raise_alarm(side, hurt);
            }
        }
    }

    fn alarm_everyone(&mut self) {
        Side::BOTH.into_iter().for_each(|side| self.raise_alarm(side, None));
    }

    pub(super) fn raise_alarm(&mut self, side: Side, by: Option<UnitId>) {
        if std::mem::take(&mut self.flow.progress.unaware[side.index()]) {
            self.tell(Event::Alarm { side, by });
        }
    }
}
