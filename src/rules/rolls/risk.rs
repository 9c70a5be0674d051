//! Rules 2.3 and 2.4: Risk is set before the roll, and says what a 7–9 or a failure costs the roller.

use serde::{Deserialize, Serialize};

use crate::rules::{Band, Battle, Event, Harm, HarmSource, Referee, Stakes, Stance, UnitId};

/// How much a poor roll costs the roller.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, Serialize, Deserialize,
)]
pub enum Risk {
    /// No Harm.
    Low,
    /// A failure Wounds.
    Serious,
    /// A 7–9 Strains, and a failure Breaks.
    Deadly,
}

impl Risk {
    /// This Risk, so many steps lower.
    pub(in crate::rules) fn eased(self, steps: u8) -> Self {
        [Self::Low, Self::Serious, Self::Deadly][(self as usize).saturating_sub(steps.into())]
    }
    /// The Harm that the roller takes.
    pub(crate) fn harm(self, band: Band) -> Option<Harm> {
        match (band, self) {
            (Band::Partial, Self::Deadly) => Some(Harm::Strained),
            (Band::Failure, Self::Serious) => Some(Harm::Wounded),
            (Band::Failure, Self::Deadly) => Some(Harm::Broken),
            _ => None,
        }
    }
}

/// What sets a roller's Risk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Danger {
    /// No enemy threatens it.
    Clear,
    /// This enemy threatens it, but is in no state to be a danger.
    Idle(UnitId, Lapse),
    /// This armed enemy threatens it.
    Threatened(UnitId),
    /// It is Flanked.
    Flanked,
    /// The task itself is this dangerous.
    Task(Risk),
    /// A failure would be a fall, whose Harm stands in place of the consequence's.
    Fall(Harm),
}

/// Why an enemy's threat does not make a Risk Serious.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lapse {
    /// It carries no melee weapon.
    NoBlade,
    /// It is Down.
    Down,
    /// It is Exposed.
    Exposed,
    /// Its side is surprised.
    Surprised,
}

impl Danger {
    /// The Risk, once it has been eased by so many steps.
    pub(in crate::rules) fn risk(self, eased: u8) -> Risk {
        let risk = match self {
            Self::Clear | Self::Idle(..) => Risk::Low,
            Self::Threatened(_) => Risk::Serious,
            Self::Flanked => Risk::Deadly,
            Self::Task(risk) => risk,
            // No Setup makes the ground any nearer.
            Self::Fall(Harm::Broken) => return Risk::Deadly,
            Self::Fall(_) => return Risk::Serious,
        };
        risk.eased(eased)
    }
}

impl Battle {
    /// The danger to `unit` where it stands, with one enemy perhaps left out.
    pub(in crate::rules) fn danger(&self, unit: UnitId, left_out: Option<UnitId>) -> Danger {
        let space = self.unit(unit).space;
        let enemies = self.enemies_near(unit, space).filter(|&enemy| Some(enemy) != left_out);
        let flanks = |enemy| {
            self.flanking_partner(enemy, unit).is_some_and(|partner| Some(partner) != left_out)
        };
        if enemies.clone().any(flanks) {
            return Danger::Flanked;
        }
        let threats = enemies.filter(|&enemy| self.threatens(enemy, space));
        match threats
            .map(|enemy| (enemy, self.lapse(enemy)))
            .min_by_key(|(_, lapse)| lapse.is_some())
        {
            Some((enemy, None)) => Danger::Threatened(enemy),
            Some((enemy, Some(lapse))) => Danger::Idle(enemy, lapse),
            None => Danger::Clear,
        }
    }

    fn lapse(&self, unit: UnitId) -> Option<Lapse> {
        let combatant = self.unit(unit);
        let lapses = [
            (Lapse::NoBlade, !self.carries(unit, |weapon| weapon.is_melee())),
            (Lapse::Down, combatant.stance == Stance::Down),
            (Lapse::Exposed, combatant.exposed.0),
            (Lapse::Surprised, self.is_surprised(unit)),
        ];
        lapses.into_iter().find_map(|(lapse, applies)| applies.then_some(lapse))
    }
}

impl Referee<'_> {
    /// Falls on the roller after the Action's result, whatever that was.
    pub(in crate::rules) fn suffer_consequence(&mut self, stakes: &Stakes, band: Band) {
        // Its own keg or fall may have killed the roller already.
        let is_there = self.unit(stakes.roller).at().is_some();
        let Some(risk) = stakes.risk().filter(|_| is_there) else { return };
        let shooting = stakes.deed.is_gunfire();
        let (exposed, off_balance) = match (band, risk) {
            (Band::Success, _) => return,
            (Band::Partial, Risk::Low) => (!shooting, shooting),
            (Band::Partial, Risk::Serious) => (true, false),
            (Band::Partial, Risk::Deadly) => (false, false),
            (Band::Failure, _) => (true, true),
        };
        let unit = stakes.roller;
        if exposed {
            self.unit_mut(unit).exposed.0 = true;
            self.tell(Event::Exposed { unit });
        }
        if off_balance {
            self.unbalance(unit);
        }
        let has_fallen = band == Band::Failure && matches!(stakes.danger, Some(Danger::Fall(_)));
        if let Some(harm) = risk.harm(band).filter(|_| !has_fallen) {
            self.harm(unit, harm, HarmSource::Consequence);
        }
    }

    pub(in crate::rules) fn unbalance(&mut self, unit: UnitId) {
        self.unit_mut(unit).off_balance.0 = true;
        self.tell(Event::OffBalance { unit });
    }
}
