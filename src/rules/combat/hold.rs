//! Rule 8.2: the Grappled cannot change space or stance, and the Pinned can only try to Escape. A
//! hold ends when the holder lets go or is knocked Down, or when either changes space or is Broken.

use bevy_ecs::{component::Component, reflect::ReflectComponent};
use bevy_reflect::Reflect;

use crate::rules::{
    Battle, Condition, Deed, Effect, EffectSum, Event, Referee, Refusal, Skill, Stakes, Stance,
    UnitId,
};

/// A combatant's part in a hold. Each names the other party.
#[derive(Component, Reflect, Clone, Copy, Debug, PartialEq, Eq)]
#[reflect(Component)]
pub enum Hold {
    /// In no hold.
    Free,
    /// Holding this enemy.
    Holding(UnitId),
    /// Held in place by this enemy.
    Grappled(UnitId),
    /// Held Helpless by this enemy.
    Pinned(UnitId),
}

impl Hold {
    /// Who holds this combatant.
    pub(crate) fn holder(self) -> Option<UnitId> {
        match self {
            Self::Grappled(holder) | Self::Pinned(holder) => Some(holder),
            Self::Free | Self::Holding(_) => None,
        }
    }

    pub(crate) fn other_party(self) -> Option<UnitId> {
        match self {
            Self::Holding(held) => Some(held),
            _ => self.holder(),
        }
    }
}

impl Battle {
    pub(in crate::rules) fn require_not_helpless(&self, unit: UnitId) -> Result<(), Refusal> {
        self.require_able(unit)?;
        if self.unit(unit).is_helpless() { Err(Refusal::Pinned(unit)) } else { Ok(()) }
    }

    pub(in crate::rules) fn require_no_hold(&self, unit: UnitId) -> Result<(), Refusal> {
        (self.unit(unit).hold == Hold::Free).then_some(()).ok_or(Refusal::InAHold(unit))
    }

    pub(in crate::rules) fn require_not_held(&self, unit: UnitId) -> Result<(), Refusal> {
        match self.unit(unit).hold {
            Hold::Grappled(_) => Err(Refusal::Grappled(unit)),
            Hold::Pinned(_) => Err(Refusal::Pinned(unit)),
            Hold::Free | Hold::Holding(_) => Ok(()),
        }
    }

    pub(in crate::rules) fn check_grapple(
        &self,
        unit: UnitId,
        target: UnitId,
    ) -> Result<(), Refusal> {
        for party in [unit, target] {
            if self.unit(party).is_rider() {
                return Err(Refusal::Mounted(party));
            }
            self.require_no_hold(party)?;
        }
        match self.unit(unit).stance {
            Stance::Down => Err(Refusal::NotStanding(unit)),
            Stance::Standing | Stance::Low => Ok(()),
        }
    }

    pub(super) fn check_pin(&self, unit: UnitId, target: UnitId) -> Result<(), Refusal> {
        match self.unit(target).hold {
            Hold::Grappled(holder) if holder == unit => Ok(()),
            Hold::Pinned(_) => Err(Refusal::AlreadyPinned(target)),
            _ => Err(Refusal::NotGrappledBy(target)),
        }
    }

    pub(in crate::rules) fn check_release(&self, unit: UnitId) -> Result<(), Refusal> {
        let holds = matches!(self.unit(unit).hold, Hold::Holding(_));
        let why =
            self.unit(unit).burden.0.map_or(Refusal::NotHolding(unit), |_| Refusal::LootIsDropped);
        (holds || self.has_someone_in_tow(unit)).then_some(()).ok_or(why)
    }

    pub(in crate::rules) fn escape_stakes(&self, unit: UnitId) -> Result<Stakes, Refusal> {
        let holder = self.unit(unit).hold.holder().ok_or(Refusal::NotHeld(unit))?;
        let skill = self
            .sheet(unit)
            .kit
            .skills
            .best(Skill::Athletics, &[Skill::Mobility, Skill::CloseCombat]);
        self.set_stakes(unit, Deed::Escape { holder }, skill, EffectSum::from(Effect::Standard))
    }
}

impl Referee<'_> {
    pub(in crate::rules) fn grapple(&mut self, holder: UnitId, held: UnitId) {
        self.tighten(holder, held, Hold::Grappled(holder));
    }

    pub(super) fn pin(&mut self, holder: UnitId, held: UnitId) {
        self.tighten(holder, held, Hold::Pinned(holder));
    }

    fn tighten(&mut self, holder: UnitId, unit: UnitId, hold: Hold) {
        self.unit_mut(holder).hold = Hold::Holding(unit);
        self.unit_mut(unit).hold = hold;
        self.unit_mut(unit).cover.0 = false;
        self.halt(unit);
        self.tell(Event::HoldChanged { unit, hold });
        self.part_company(unit);
    }

    /// Lets go of an enemy, or else of whoever is dragged or led.
    pub(in crate::rules) fn release(&mut self, unit: UnitId) {
        match self.unit(unit).hold {
            Hold::Holding(_) => self.end_hold(unit),
            _ => self.let_go(unit),
        }
    }

    /// Broken, but not Unstable.
    pub(in crate::rules) fn subdue(&mut self, unit: UnitId) {
        self.worsen(unit, Condition::Broken, Event::Subdued { unit });
    }

    pub(in crate::rules) fn escape(&mut self, unit: UnitId, holder: UnitId, effect: Effect) {
        match (effect, self.unit(unit).hold) {
            (Effect::Great, _) => {
                self.end_hold(unit);
                self.unbalance(holder);
            }
            (_, Hold::Pinned(_)) => self.grapple(holder, unit),
            _ => self.end_hold(unit),
        }
    }

    /// Ends the hold that `party` is in, if it is in one.
    pub(in crate::rules) fn end_hold(&mut self, party: UnitId) {
        let hold = self.unit(party).hold;
        let Some(other) = hold.other_party() else { return };
        self.unit_mut(party).hold = Hold::Free;
        self.unit_mut(other).hold = Hold::Free;
        let unit = if hold.holder().is_some() { party } else { other };
        if self.unit(unit).is_able() {
            self.tell(Event::HoldChanged { unit, hold: Hold::Free });
        }
    }
}
