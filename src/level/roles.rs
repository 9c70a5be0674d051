//! A unit's `role`: what the AI does with it.

use super::{
    name_scope::NameScope,
    reader::{Form, Reader},
    tree::Node,
};
use crate::rules::{Role, Space, UnitId};

const MOST_WAYPOINTS: usize = 16;

const FORMS: &[Form] = &[
    ("Hold", &["zone"]),
    ("Guard", &["unit"]),
    ("Patrol", &["route"]),
    ("Objective", &[]),
    ("Flee", &[]),
];

impl Reader<'_> {
    pub fn role(&mut self, node: &Node, unit: UnitId, scope: &NameScope) -> Option<Role> {
        let (form, row) = self.form(node, "role", FORMS)?;
        let Some(side) = scope.side_of(unit) else {
            return self.fault(node, "a neutral takes no Activations, so it can have no role", "");
        };
        match form {
            "Hold" => self.zone_in(row, "zone", scope).map(Role::Hold),
            "Guard" => {
                let named = self.required(row, "unit")?;
                match self.unit_named(named, scope)? {
                    ward if ward == unit => self.fault(named, "a unit cannot guard itself", ""),
                    ward if scope.side_of(ward) == Some(side.enemy()) => self.fault(
                        named,
                        "a unit cannot guard an enemy",
                        "name an ally or a neutral",
                    ),
                    ward => Some(Role::Guard(ward)),
                }
            }
            "Patrol" => {
                let route = self.required(row, "route")?;
                let listed = self.list(route, "spaces in a patrol", MOST_WAYPOINTS)?;
                if listed.len() < 2 {
                    return self.fault(
                        route,
                        "a patrol needs two spaces or more",
                        "for one, use `Hold`",
                    );
                }
                let spaces: Vec<_> = listed.iter().map(|node| self.waypoint(node, scope)).collect();
                spaces.into_iter().collect::<Option<_>>().map(Role::Patrol)
            }
            "Objective" => Some(Role::Objective),
            _ => Some(Role::Flee),
        }
    }

    fn waypoint(&mut self, node: &Node, scope: &NameScope) -> Option<Space> {
        let space = self.space(node, scope.board)?;
        match scope.board?.tile(space) {
            tile if tile.cost.is_some() => Some(space),
            tile => {
                let terrain = &self.data.terrain(tile).name;
                self.fault(node, format!("no one can walk to the {terrain} at {space}"), "")
            }
        }
    }
}
