//! Rules 2.3 and 2.4: Risk is set before the roll, and says what a 7–9 or a failure costs the roller.

use super::{
    Band, Battle, Deed, Event, Harm, HarmSource, Setup, Stakes, Stance, UnitId, step::Referee,
};

/// How much a poor roll costs the roller.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Risk {
    /// No Harm.
    Low,
    /// A failure Wounds.
    Serious,
    /// A 7–9 Strains, and a failure Breaks.
    Deadly,
}

/// What sets a roller's Risk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Danger {
    /// No armed enemy threatens it.
    Clear,
    /// This armed enemy threatens it.
    Threatened(UnitId),
    /// It is Flanked.
    Flanked,
}

impl Danger {
    pub(super) fn risk(self, setup: Option<Setup>) -> Risk {
        match (self, setup == Some(Setup::Risk)) {
            (Self::Clear, _) | (Self::Threatened(_), true) => Risk::Low,
            (Self::Threatened(_), false) | (Self::Flanked, true) => Risk::Serious,
            (Self::Flanked, false) => Risk::Deadly,
        }
    }
}

impl Battle {
    /// The danger to `unit` where it stands, with one enemy perhaps left out.
    pub(super) fn danger(&self, unit: UnitId, left_out: Option<UnitId>) -> Danger {
        let mut enemies = self.enemies_of(unit).filter(|&enemy| Some(enemy) != left_out);
        let flanks = |enemy| {
            self.flanking_partner(enemy, unit).is_some_and(|partner| Some(partner) != left_out)
        };
        if enemies.clone().any(flanks) {
            return Danger::Flanked;
        }
        let space = self.unit(unit).space;
        let menace = enemies.find(|&enemy| self.threatens(enemy, space) && self.is_poised(enemy));
        menace.map_or(Danger::Clear, Danger::Threatened)
    }

    /// Whether its threat is enough to make a Risk Serious.
    fn is_poised(&self, unit: UnitId) -> bool {
        let combatant = self.unit(unit);
        combatant.stance != Stance::Down
            && !combatant.exposed.0
            && !self.is_surprised(unit)
            && self.carries(unit, |weapon| weapon.is_melee())
    }
}

impl Referee<'_> {
    /// Falls on the roller after the Action's result, whatever that was.
    pub(super) fn suffer_consequence(&mut self, stakes: &Stakes, band: Band) {
        let Some(risk) = stakes.risk() else { return };
        let shooting = matches!(stakes.deed, Deed::Shot { .. } | Deed::Scatter { .. });
        let (exposed, off_balance, harm) = match (band, risk) {
            (Band::Success, _) => return,
            (Band::Partial, Risk::Low) => (!shooting, shooting, None),
            (Band::Partial, Risk::Serious) => (true, false, None),
            (Band::Partial, Risk::Deadly) => (true, true, Some(Harm::Strained)),
            (Band::Failure, Risk::Low) => (true, true, None),
            (Band::Failure, Risk::Serious) => (true, true, Some(Harm::Wounded)),
            (Band::Failure, Risk::Deadly) => (true, true, Some(Harm::Broken)),
        };
        let unit = stakes.roller;
        if exposed {
            self.unit_mut(unit).exposed.0 = true;
            self.tell(Event::Exposed { unit });
        }
        if off_balance {
            self.unbalance(unit);
        }
        if let Some(harm) = harm {
            self.harm(unit, harm, HarmSource::Consequence);
        }
    }

    pub(super) fn unbalance(&mut self, unit: UnitId) {
        self.unit_mut(unit).off_balance.0 = true;
        self.tell(Event::OffBalance { unit });
    }
}
