//! Rule 11.1: Help gives an Adjacent ally a Setup for its next roll. It needs no roll while the
//! helper's Risk is Low, and otherwise rolls Close Combat.

use bevy_reflect::Reflect;
use serde::{Deserialize, Serialize};

use crate::rules::{
    Battle, Deed, Effect, EffectSum, Event, Exception, Referee, Refusal, Risk, Skill, Stakes,
    UnitId,
};

/// What Help does for an ally's next roll.
#[derive(Reflect, Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Setup {
    /// A step more Effect.
    Effect,
    /// A step less Risk.
    Risk,
}

impl Setup {
    pub(crate) const BOTH: [Self; 2] = [Self::Effect, Self::Risk];
}

impl Stakes {
    /// Judged without the helper's own Setup.
    pub(in crate::rules) fn needs_no_roll(&self) -> bool {
        matches!(self.deed, Deed::Help { .. })
            && self.danger.is_some_and(|danger| danger.risk(0) == Risk::Low)
    }
}

impl Battle {
    pub(in crate::rules) fn help_stakes(
        &self,
        unit: UnitId,
        ally: UnitId,
        setup: Setup,
    ) -> Result<Stakes, Refusal> {
        self.require_ally(unit, ally)?;
        let helped = self.unit(ally);
        self.require_able(ally)?;
        if unit == ally {
            Err(Refusal::HelpingOneself)
        } else if !self.adjacent(self.unit(unit).space, helped.space)
            && !self.makes_exception(Exception::HelpsFromAfar { unit, ally })
        {
            Err(self.too_far_from(unit, ally))
        } else if helped.setup.0.is_some() {
            Err(Refusal::AlreadyHelped(ally))
        } else {
            self.set_stakes(
                unit,
                Deed::Help { ally, setup },
                Skill::CloseCombat,
                EffectSum::from(Effect::Standard),
            )
        }
    }

    pub(in crate::rules) fn require_ally(
        &self,
        unit: UnitId,
        other: UnitId,
    ) -> Result<(), Refusal> {
        self.require_known(other)?;
        self.are_allies(unit, other).then_some(()).ok_or(Refusal::NotAnAlly(other))
    }
}

impl Referee<'_> {
    pub(in crate::rules) fn help(&mut self, by: UnitId, unit: UnitId, setup: Setup) {
        self.unit_mut(unit).setup.0 = Some(setup);
        self.tell(Event::Helped { unit, by, setup });
    }
}
