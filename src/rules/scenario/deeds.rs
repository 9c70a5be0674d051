//! Rule 12.2: the deeds that a trigger can wait for, and how each is recognised.

use serde::{Deserialize, Serialize};

use crate::rules::{
    Band, Cause, Deed, Event, Gait, Manoeuvre, ModuleEvent, PloyKind, Reaction, Referee,
    TriggerEvent, UnitId,
};

/// A deed as a level names it. One roll may be several, as a Strike is also `Melee`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize, Deserialize)]
pub(crate) enum DeedKind {
    Move,
    Withdraw,
    Sprint,
    Mount,
    Dismount,
    TakeCover,
    TakeWeapon,
    Reload,
    Ready,
    Help,
    EndActivation,
    Guard,
    Turn,
    Strike,
    ReadiedAction,
    Shoot,
    Scatter,
    Melee,
    Grapple,
    Pin,
    Shove,
    Disarm,
    KnockDown,
    Flank,
    Treat,
    RidingRoll,
    /// A level names it with `Used`.
    #[serde(skip)]
    Ploy(PloyKind),
}

impl DeedKind {
    /// Those from `Shoot` on are rolls.
    #[rustfmt::skip]
    pub const NAMED: [Self; 26] = {
        use DeedKind::*;
        [
            Move, Withdraw, Sprint, Mount, Dismount, TakeCover, TakeWeapon, Reload, Ready, Help,
            EndActivation, Guard, Turn, Strike, ReadiedAction, Shoot, Scatter, Melee, Grapple, Pin,
            Shove, Disarm, KnockDown, Flank, Treat, RidingRoll,
        ]
    };

    /// Only a roll has a band.
    pub fn is_rolled(self) -> bool {
        Self::NAMED.into_iter().skip_while(|&deed| deed != Self::Shoot).any(|deed| deed == self)
    }

    fn of_gait(gait: Gait) -> Option<Self> {
        Some(match gait {
            Gait::Move => Self::Move,
            Gait::Withdraw => Self::Withdraw,
            Gait::Sprint => Self::Sprint,
            Gait::Mount => Self::Mount,
            Gait::Dismount => Self::Dismount,
            Gait::Climb | Gait::Jump => return None,
        })
    }

    fn of_roll(deed: Deed) -> Option<Self> {
        Some(match deed {
            Deed::Shot { .. } | Deed::KegShot { .. } => Self::Shoot,
            Deed::Scatter { .. } => Self::Scatter,
            Deed::Melee { .. } => Self::Melee,
            Deed::Manoeuvre { manoeuvre, .. } => match manoeuvre {
                Manoeuvre::Grapple => Self::Grapple,
                Manoeuvre::Pin => Self::Pin,
                Manoeuvre::Shove => Self::Shove,
                Manoeuvre::Disarm => Self::Disarm,
                Manoeuvre::KnockDown => Self::KnockDown,
            },
            Deed::Treat { .. } => Self::Treat,
            Deed::Riding => Self::RidingRoll,
            // An option has been noted already, as it was used.
            Deed::Ploy(ploy) if !ploy.kind.is_announced() => Self::Ploy(ploy.kind),
            _ => return None,
        })
    }

    fn of_reaction(reaction: Reaction) -> Self {
        match reaction {
            Reaction::Guard | Reaction::Defence => Self::Guard,
            Reaction::Turn => Self::Turn,
            Reaction::Strike => Self::Strike,
            Reaction::Readied => Self::ReadiedAction,
        }
    }
}

impl Referee<'_> {
    /// Notes whichever deeds `event` reports.
    #[cold]
    pub(in crate::rules) fn note_deeds(&mut self, event: &Event) {
        let (unit, deed_kind) = match *event {
            Event::TookCover { unit } => (unit, DeedKind::TakeCover),
            Event::Took { unit, .. } => (unit, DeedKind::TakeWeapon),
            Event::Reloaded { unit, .. } => (unit, DeedKind::Reload),
            Event::Readied { unit, .. } => (unit, DeedKind::Ready),
            Event::Helped { by, .. } => (by, DeedKind::Help),
            Event::ActivationEnded { unit } => (unit, DeedKind::EndActivation),
            Event::Reacted { unit, reaction } => (unit, DeedKind::of_reaction(reaction)),
            Event::Module(ModuleEvent::Used { unit, ploy }) => (unit, DeedKind::Ploy(ploy.kind)),
            Event::Rolled(roll) => {
                let stakes = roll.stakes;
                let flanks = match stakes.deed {
                    Deed::Scatter { flanked, .. } => flanked.iter().any(Option::is_some),
                    _ => stakes.effect.is_some_and(|effect| {
                        effect.steps().any(|(cause, _)| cause == Cause::Flanking)
                    }),
                };
                for deed_kind in DeedKind::of_roll(stakes.deed)
                    .into_iter()
                    .chain(flanks.then_some(DeedKind::Flank))
                {
                    self.note_deed(stakes.roller, deed_kind, Some(roll.band()));
                }
                return;
            }
            _ => return,
        };
        self.note_deed(unit, deed_kind, None);
    }

    /// No event marks the end of a path that was walked in full.
    pub(in crate::rules) fn note_arrival(&mut self, unit: UnitId, gait: Gait) {
        if self.level.scenario.awaits_deeds
            && let Some(deed_kind) = DeedKind::of_gait(gait)
        {
            self.note_deed(unit, deed_kind, None);
        }
    }

    fn note_deed(&mut self, unit: UnitId, deed_kind: DeedKind, band: Option<Band>) {
        self.note(TriggerEvent::Did { unit, deed_kind, band });
    }
}
