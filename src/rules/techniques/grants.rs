//! What a Technique is made of.

use serde::{Deserialize, Serialize};

use super::{Circumstance, Permission};
use crate::rules::{Capability, DeedKind, Distance, Kit, RuleData, Skill, WeaponRules};

/// One row of the Technique table.
#[derive(Clone, Debug, Default)]
pub(crate) struct TechniqueRules {
    pub id: String,
    pub name: String,
    /// What it does, in a player's words.
    pub text: String,
    pub grants: Vec<Grant>,
    /// All of these must be so, for any of the grants to work.
    pub when: Vec<Circumstance>,
    pub limit: Option<TechniqueLimit>,
    /// What someone in a campaign needs in order to learn it.
    pub needs: Option<(Skill, Capability)>,
}

/// A Technique works once in each of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize, Deserialize)]
pub(crate) enum TechniqueLimit {
    Round,
    Battle,
}

#[derive(Clone, Debug)]
pub(crate) enum Grant {
    /// A standing exception to a rule.
    Allows(Permission),
    /// One of these `orders`, besides the Move and the Action.
    Extra { orders: Vec<DeedKind>, after: Vec<DeedKind>, costs_the_move: bool },
    /// A step of Effect on these rolls.
    Boost(Vec<DeedKind>),
    /// Something more, when one of these succeeds.
    OnHit(Vec<DeedKind>, HitResult),
    /// A new Reaction, which is a blow or a shot.
    React { cue: Cue, shoots: bool, is_free: bool, is_hurried: bool },
    /// One of these Reactions is not spent by being taken.
    KeepsReaction(Vec<DeedKind>),
    /// As the owner's Activation begins, allies this near recover.
    Rally(Distance),
}

impl Grant {
    pub(super) fn allows(&self, permission: Permission) -> bool {
        matches!(self, Self::Allows(own) if *own == permission)
    }
}

/// What sets off a Technique's Reaction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize, Deserialize)]
pub(crate) enum Cue {
    /// The owner has Guarded.
    Guard,
    /// An enemy has stepped into a space that the owner threatens.
    Approach,
    /// The active enemy has shot at the owner.
    ShotAt,
    /// An Adjacent ally has shot at an enemy, in its own Activation.
    AllyShoots,
}

/// What a Technique adds to a success.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize, Deserialize)]
pub(crate) enum HitResult {
    Push,
    /// The rest of the target's path is lost.
    Stop,
    KnockDown,
    Unbalance,
    /// One of the target's guns is Reloaded.
    Reload,
    /// The owner's side has the next Activation too.
    KeepTurn,
}

impl TechniqueRules {
    pub(super) fn limit_of(&self, grant: &Grant) -> Option<TechniqueLimit> {
        match grant {
            Grant::Allows(_) => None,
            Grant::Boost(_) | Grant::OnHit(..) => self.limit,
            _ => self.limit.or(Some(TechniqueLimit::Round)),
        }
    }

    /// Whether someone with `kit` has the Skill to learn it, and the means to use it.
    pub fn suits(&self, kit: &Kit, data: &RuleData) -> bool {
        let carries =
            |test: fn(&WeaponRules) -> bool| kit.weapons.iter().any(|&it| test(data.weapon(it)));
        let has_the_skill = self.needs.is_none_or(|(skill, least)| {
            kit.skills.of(skill) >= least
                && (skill != Skill::Firearms || carries(|it| !it.is_melee()))
        });
        let can_be_so = |circumstance: &Circumstance| match circumstance {
            Circumstance::Riding => kit.mount.is_some(),
            Circumstance::OnFoot => kit.mount.is_none(),
            Circumstance::WithReach => carries(WeaponRules::has_reach),
            Circumstance::WithPistol => carries(|it| !it.is_melee() && !it.is_long_firearm()),
            _ => true,
        };
        let can_be_used = |grant: &Grant| match grant {
            Grant::Allows(Permission::SpareAllies) => carries(WeaponRules::scatters),
            Grant::Boost(deeds) if *deeds == [DeedKind::Scatter] => carries(WeaponRules::scatters),
            Grant::Allows(Permission::KeepSeat) => kit.mount.is_some(),
            _ => true,
        };
        has_the_skill && self.when.iter().all(can_be_so) && self.grants.iter().all(can_be_used)
    }

    pub fn allows(&self, permission: Permission) -> bool {
        self.grants.iter().any(|grant| grant.allows(permission))
    }
}
