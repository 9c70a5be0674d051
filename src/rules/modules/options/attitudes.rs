//! Aggressive, Defensive and Heedless can be chosen ahead of an attack, so that they go with a
//! Charge, a Strike or a Readied attack. The style takes hold only when that attack is rolled.

use crate::rules::{
    Bar, Battle, ModuleOpening, PloyKind, Referee, Refusal, Stakes, UnitId, WeaponKind,
};

/// Each order, and the style that it chooses.
const ATTITUDES: [(PloyKind, PloyKind); 3] = [
    (PloyKind::GoAggressive, PloyKind::Aggressive),
    (PloyKind::GoDefensive, PloyKind::Defensive),
    (PloyKind::GoHeedless, PloyKind::Heedless),
];

impl PloyKind {
    /// Whether it chooses a style for the next attack.
    pub(crate) fn is_an_attitude(self) -> bool {
        ATTITUDES.iter().any(|&(order, _)| order == self)
    }
}

impl Battle {
    fn attitude(&self, unit: UnitId) -> Option<(PloyKind, PloyKind)> {
        ATTITUDES.into_iter().find(|&(order, _)| self.unit(unit).in_force.has(order))
    }

    pub(super) fn check_attitude(&self, unit: UnitId) -> Result<(), Refusal> {
        self.require_not_helpless(unit)?;
        self.attitude(unit).map_or(Ok(()), |(order, _)| Err(Bar::AlreadyInForce(order).into()))
    }

    pub(super) fn apply_attitude(&self, stakes: &mut Stakes, weapon: WeaponKind) {
        let has_its_own = ATTITUDES.iter().any(|&(_, style)| stakes.style == Some(style));
        if let Some((_, style)) =
            self.attitude(stakes.roller).filter(|_| stakes.deed.attacked().is_some())
        {
            self.apply_if(
                stakes,
                style,
                !has_its_own && self.require_suited(style, weapon).is_ok(),
            );
        }
    }
}

impl Referee<'_> {
    pub(super) fn use_up_attitude(&mut self, stakes: &Stakes) {
        let unit = stakes.roller;
        if let Some((order, style)) = self.attitude(unit)
            && stakes.modifiers.iter().any(|it| it.cause == style.into() && !it.is_the_targets)
        {
            self.unit_mut(unit).in_force.remove(order);
            self.commit_to(unit, style);
            if style == PloyKind::Heedless
                && stakes.style != Some(style)
                && self.active() == Some(unit)
            {
                self.leave_open(ModuleOpening::Unguarded(None), unit);
            }
        }
    }
}
