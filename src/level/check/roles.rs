//! A unit's `role`: what the AI does with it.

use super::{name_scope::NameScope, prelude::*};

impl Reader<'_> {
    pub(super) fn role(
        &mut self,
        field: &Field<RoleFormat>,
        unit: UnitId,
        scope: &NameScope,
    ) -> Option<Role> {
        let role = field.get()?;
        let Some(side) = scope.side_of(unit) else {
            return self.fault(field, "a neutral takes no Activations, so it can have no role", "");
        };
        match (self.role_of_anyone(role, scope)?, role) {
            (Role::Guard(ward), RoleFormat::Guard { unit: named }) if ward == unit => {
                self.fault(named, "a unit cannot guard itself", "")
            }
            (Role::Guard(ward), RoleFormat::Guard { unit: named })
                if scope.side_of(ward) == Some(side.enemy()) =>
            {
                self.fault(named, "a unit cannot guard an enemy", "name an ally or a neutral")
            }
            (role, _) => Some(role),
        }
    }

    /// As a trigger gives it, to a unit that may have changed sides by then.
    pub(super) fn role_of_anyone(&mut self, role: &RoleFormat, scope: &NameScope) -> Option<Role> {
        match role {
            RoleFormat::Hold { zone } => self.zone(zone, scope.board).map(Role::Hold),
            RoleFormat::Guard { unit } => self.unit_named(unit, scope).map(Role::Guard),
            RoleFormat::Patrol { route } if route.get()?.len() < 2 => {
                self.fault(route, "a patrol needs two spaces or more", "for one, use `Hold`")
            }
            RoleFormat::Patrol { route } => {
                let spaces: Vec<_> =
                    route.items().iter().map(|at| self.waypoint(at, scope)).collect();
                spaces.into_iter().collect::<Option<_>>().map(Role::Patrol)
            }
            RoleFormat::Objective => Some(Role::Objective),
            RoleFormat::Flee => Some(Role::Flee),
        }
    }

    pub(super) fn waypoint(&mut self, at: &Field<String>, scope: &NameScope) -> Option<Space> {
        let space = self.space(at, scope.board)?;
        match scope.board?.tile(space) {
            tile if tile.cost.is_some() => Some(space),
            tile => {
                let terrain = &self.data.terrain(tile).name;
                self.fault(at, format!("no one can walk to the {terrain} at {space}"), "")
            }
        }
    }
}
