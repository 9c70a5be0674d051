//! Reading a Ready: where it would fire, and why it did not. No rule turns on either.

use crate::rules::{
    Battle, Event, Reaction, Ready, ReadyAction, Refusal, Space, Stakes, Trigger, UnitId,
    WeaponKind, turn::reaction::ReadyCue,
};

/// Why a Ready whose trigger has occurred is not offered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ReadyObstacle {
    Helpless,
    Surprised,
    OffBalance,
    ReactionSpent,
    Refused(Refusal),
}

impl Battle {
    /// Each Ready that `event`, which has just happened, triggers in vain.
    pub(crate) fn blocked_readies(
        &self,
        event: &Event,
    ) -> impl Iterator<Item = (UnitId, ReadyObstacle)> {
        let opened = match *event {
            Event::Stepped { unit, .. } => Some((unit, ReadyCue::Stepped)),
            Event::Staked(Stakes { roller, deed, .. })
                if self.active() == Some(roller)
                    && deed.attempt().is_some_and(|attempt| self.is_hostile(attempt)) =>
            {
                Some((roller, ReadyCue::Declared))
            }
            _ => None,
        };
        opened.into_iter().flat_map(move |(by, cue)| {
            self.enemies_of(by)
                .filter(move |&unit| self.is_triggered(unit, cue, self.unit(by).space))
                .filter_map(move |unit| Some((unit, self.obstacle(unit, by)?)))
        })
    }

    fn obstacle(&self, unit: UnitId, target: UnitId) -> Option<ReadyObstacle> {
        if self.can_react(unit, Reaction::Readied) {
            return self.check_readied(unit, target, None).err().map(ReadyObstacle::Refused);
        }
        let combatant = self.unit(unit);
        let causes = [
            (combatant.is_helpless(), ReadyObstacle::Helpless),
            (!combatant.reaction.0, ReadyObstacle::ReactionSpent),
            (combatant.off_balance.0, ReadyObstacle::OffBalance),
            (self.is_surprised(unit), ReadyObstacle::Surprised),
        ];
        causes.into_iter().find_map(|(applies, obstacle)| applies.then_some(obstacle))
    }

    /// The spaces where a step would set `ready` off, and `unit` could carry it out.
    pub(crate) fn lane(&self, unit: UnitId, ready: Ready) -> impl Iterator<Item = Space> {
        let (here, range) = (self.unit(unit).space, self.ready_range(unit, ready.action));
        let distance = match ready.trigger {
            Trigger::Within(distance) if ready.action.is_at_the_enemy() => distance.min(range),
            Trigger::Within(distance) => distance,
            Trigger::Enters(one, other) => here.distance(one).max(here.distance(other)),
            Trigger::Attacked | Trigger::AllyFalls => range,
        };
        let sets_it_off = move |space| match ready.trigger {
            Trigger::Within(_) => true,
            Trigger::Enters(..) => {
                ready.trigger.covers(here, space) && self.can_make_out(here, space)
            }
            Trigger::Attacked | Trigger::AllyFalls => ready.action.is_at_the_enemy(),
        };
        let serves = move |space, kind| match (ready.action, self.weapon(kind)) {
            (ReadyAction::Attack(Some(named)), _) if named != kind => false,
            (ReadyAction::Manoeuvre(_), _) if kind != WeaponKind::UNARMED => false,
            (action, _) if !action.is_at_the_enemy() => true,
            (_, weapon) if weapon.is_melee() => self.reaches(unit, space, weapon.has_reach()),
            _ => self.could_fire_into(unit, space, kind),
        };
        self.board().within(here, distance).filter(move |&space| {
            space != here
                && self.tile(space).cost.is_some()
                && sets_it_off(space)
                && self.unit(unit).arms.kinds_or_unarmed().any(|kind| serves(space, kind))
        })
    }
}
