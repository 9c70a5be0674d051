//! The standing exceptions that a Technique can make.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Situation;
use crate::rules::{Battle, Exception, UnitId};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, VariantArray, Serialize, Deserialize,
)]
pub(crate) enum Permission {
    Aim,
    TreatEngaged,
    /// It has an effect only in a campaign.
    Physician,
    GuardSuccess,
    CoverOnSuccess,
    ReloadLow,
    SpareAllies,
    ShootPastAllies,
    SafeFirstStep,
    LeapWithoutRoll,
    Unflankable,
    Immovable,
    KeepSeat,
}

impl Permission {
    pub const ALL: [Self; 13] = *Self::VARIANTS.as_array().unwrap();
}

impl Battle {
    /// Whether a Technique makes `exception`. It folds away for one that no Technique can make.
    #[inline(always)]
    pub(in crate::rules) fn technique_makes(&self, exception: Exception) -> bool {
        let (unit, permission) = match exception {
            Exception::GuardsAgainstSuccess(unit) => (unit, Permission::GuardSuccess),
            Exception::CoverHoldsOnSuccess(unit) => (unit, Permission::CoverOnSuccess),
            _ => return false,
        };
        self.is_permitted(unit, permission)
    }

    pub(crate) fn is_permitted(&self, unit: UnitId, permission: Permission) -> bool {
        self.find_grant(Situation::of(unit), |grant| grant.allows(permission)).is_some()
    }
}
