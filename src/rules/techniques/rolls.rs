//! Rule 13.4: what Techniques add to a roll and to its result.

use super::{Cue, Grant, HitResult, Permission, Situation, TechniqueKind};
use crate::rules::{Battle, Deed, DeedKind, Distance, Referee, Stakes, UnitId};

impl Battle {
    /// Whether `roller`'s `deed` is one of these. A blow out of turn is a Strike as well.
    fn is_one_of(&self, listed: &[DeedKind], roller: UnitId, deed: Deed) -> bool {
        let is_a_strike = matches!(deed, Deed::Melee { .. }) && self.active() != Some(roller);
        DeedKind::of_deed(deed).is_some_and(|kind| listed.contains(&kind))
            || is_a_strike && listed.contains(&DeedKind::Strike)
    }

    /// The Technique that gives this roll a step of Effect. Several give no more than one.
    pub(in crate::rules) fn boost(&self, roller: UnitId, deed: Deed) -> Option<TechniqueKind> {
        let boosts =
            |it: &Grant| matches!(it, Grant::Boost(on) if self.is_one_of(on, roller, deed));
        self.find_grant(Situation::rolling(roller, deed), boosts).map(|open| open.technique)
    }

    /// The roller's and the target's Techniques that bear on a roll, for its stakes to name.
    pub(in crate::rules) fn techniques_at_stake(
        &self,
        &Stakes { roller, deed, .. }: &Stakes,
    ) -> Vec<(UnitId, TechniqueKind)> {
        use Permission::*;
        let (is_a_blow, is_a_shot) =
            (matches!(deed, Deed::Melee { .. }), matches!(deed, Deed::Shot { .. }));
        let is_own_turn = self.active() == Some(roller);
        let is_guardable = is_own_turn && (is_a_blow || deed.wrestled().is_some());
        let serves_the_roller = |grant: &Grant| match grant {
            Grant::Boost(on) | Grant::OnHit(on, _) => self.is_one_of(on, roller, deed),
            Grant::Extra { after, costs_the_move, .. } => {
                let can_pay = !costs_the_move || self.activation().is_some_and(|it| !it.move_spent);
                is_own_turn && can_pay && self.is_one_of(after, roller, deed)
            }
            Grant::Allows(SpareAllies) => matches!(deed, Deed::Scatter { .. }),
            Grant::Allows(ShootPastAllies) => is_a_shot,
            Grant::Allows(Aim) => is_a_shot && self.activation().is_some_and(|it| it.aimed),
            Grant::Allows(TreatEngaged) => matches!(deed, Deed::Treat { .. }),
            _ => false,
        };
        let serves_the_target = |grant: &Grant| match grant {
            Grant::React { cue: Cue::Guard, .. } | Grant::Allows(GuardSuccess) => is_guardable,
            Grant::KeepsReaction(kept) => is_guardable && kept.contains(&DeedKind::Guard),
            Grant::React { cue: Cue::ShotAt, .. } => is_a_shot && is_own_turn,
            Grant::Allows(CoverOnSuccess) => is_a_shot,
            Grant::Allows(Unflankable) => is_a_blow,
            Grant::Allows(KeepSeat) => is_a_blow || is_a_shot,
            _ => false,
        };
        let bearing = |situation: Situation, serves: &dyn Fn(&Grant) -> bool| {
            let techniques = self.techniques_of(situation.unit);
            let open = techniques.filter(|&it| self.grant_of(it, situation, serves).is_some());
            open.map(|technique| (situation.unit, technique)).collect::<Vec<_>>()
        };
        let theirs = deed.target().map(|target| bearing(Situation::of(target), &serves_the_target));
        [bearing(Situation::rolling(roller, deed), &serves_the_roller), theirs.unwrap_or_default()]
            .concat()
    }
}

impl Referee<'_> {
    /// `roller`'s `deed` has hurt `target`, or if it is no attack, has succeeded.
    pub(in crate::rules) fn add_to_the_hit(&mut self, roller: UnitId, deed: Deed, target: UnitId) {
        for technique in self.techniques_of(roller).collect::<smallvec::SmallVec<[_; 16]>>() {
            self.add_by(technique, roller, deed, target);
        }
    }

    fn add_by(&mut self, technique: TechniqueKind, roller: UnitId, deed: Deed, target: UnitId) {
        let adds = |grant: &Grant| match *grant {
            Grant::OnHit(ref on, result) => {
                self.is_one_of(on, roller, deed) && self.would_change(result, target)
            }
            _ => false,
        };
        let open = self.grant_of(technique, Situation::rolling(roller, deed), adds);
        let Some(&Grant::OnHit(_, result)) = open.map(|it| it.grant) else { return };
        self.spend_technique_if_limited(roller, technique);
        match result {
            HitResult::Push => _ = self.drive(target, self.away_from(roller, target), Distance(1)),
            HitResult::Stop => self.halt(target),
            HitResult::KnockDown => self.knock_down(target),
            HitResult::Unbalance => self.unbalance(target),
            HitResult::Reload => self.reload(target, self.check_reload(target, None).ok()),
            HitResult::KeepTurn => self.change_activation(|it| it.keeps_the_turn = true),
        }
    }

    /// A limited Technique is not spent on a result that would change nothing.
    fn would_change(&self, result: HitResult, target: UnitId) -> bool {
        self.unit(target).is_able()
            && match result {
                HitResult::Stop => self.is_moving(target),
                HitResult::Reload => self.check_reload(target, None).is_ok(),
                HitResult::KeepTurn => {
                    self.unit(target).can_activate()
                        && self.active().is_some_and(|active| self.are_allies(active, target))
                }
                HitResult::Push | HitResult::KnockDown | HitResult::Unbalance => true,
            }
    }
}
