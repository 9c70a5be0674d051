//! A trigger's results that act on units.

use super::{name_scope::NameScope, prelude::*};

type Units = Field<List<String>>;

impl Reader<'_> {
    pub(super) fn upon_units(
        &mut self,
        units: &Units,
        change: Option<UnitChange>,
        scope: &NameScope,
    ) -> Option<TriggerAction> {
        let units = self.several(units, |reader, id| reader.unit_named(id, scope));
        Some(TriggerAction::Units(units?, change?))
    }

    /// It keeps who it is, and takes the rest from the profile.
    pub(super) fn change_profile(
        &mut self,
        unit: &Field<String>,
        profile: &Field<String>,
        scope: &mut NameScope,
    ) -> Option<TriggerAction> {
        let (unit, profile) = (self.unit_named(unit, scope), self.profile(profile));
        let (unit, Profile { name, kit, .. }) = (unit?, profile?);
        let (old, sheets) = (&scope.sheets[unit.index()], &mut scope.scenario.changed_sheets);
        let kit = Kit { face: old.kit.face.clone(), ..kit };
        sheets.push(UnitSheet { profile: name, kit, ..old.clone() });
        Some(TriggerAction::Units(vec![unit], UnitChange::Sheet((sheets.len() - 1) as u8)))
    }

    pub(super) fn give_role(
        &mut self,
        units: &Units,
        role: &Field<RoleFormat>,
        scope: &mut NameScope,
    ) -> Option<TriggerAction> {
        let role = role.get().and_then(|role| self.role_of_anyone(role, scope));
        scope.scenario.roles.push(role);
        self.upon_units(
            units,
            Some(UnitChange::Role((scope.scenario.roles.len() - 1) as u8)),
            scope,
        )
    }

    /// A `hidden` unit is a reinforcement, with a trigger that brings it once an enemy is near.
    pub(super) fn ambush(
        &mut self,
        unit: UnitId,
        near: &Field<u8>,
        scope: &mut NameScope,
    ) -> Option<()> {
        let (board, index) = (scope.board?, scope.scenario.triggers.len());
        let Some(side) = scope.side_of(unit) else {
            return self.fault(
                near,
                "a neutral has no enemy to hide from",
                "bring it with a trigger",
            );
        };
        if index >= MOST_TRIGGERS {
            return self.fault(
                near,
                format!("the triggers and hidden units are more than {MOST_TRIGGERS} in all"),
                "",
            );
        }
        let (sheet, mut zone) =
            (&mut scope.sheets[unit.index()], Zone::empty(String::new(), board));
        board
            .within(sheet.start.space, Distance(near.value?))
            .for_each(|space| zone.add(space, space));
        sheet.summons.insert(index);
        let is_near = BattleFact::In(zone, TriggerSubject::Side(side.enemy()));
        scope.scenario.triggers.push(LevelTrigger {
            label: format!("{} is found", sheet.id),
            cause: TriggerCause::Once(Requirement::Is(is_near)),
            actions: vec![TriggerAction::Reinforce(vec![unit])],
            after: None,
            until: TriggerSet::default(),
            only_if: Requirement::default(),
        });
        Some(())
    }
}
