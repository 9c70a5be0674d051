//! Between the ECS's components and the rules' [`Battle`] value.

use std::sync::Arc;

use bevy_ecs::{prelude::*, system::SystemParam};

use crate::{
    record::Record,
    rules::{Battle, CombatantParts, Flow, Ground, Level, UnitId},
};

#[derive(Resource)]
pub(super) struct CurrentLevel(pub Arc<Level>);

/// Every decision so far, and the dice. Only the enforcing systems change it.
#[derive(Resource)]
pub(crate) struct CurrentRecord(pub(super) Record);

impl std::ops::Deref for CurrentRecord {
    type Target = Record;

    fn deref(&self) -> &Record {
        &self.0
    }
}

/// Reads the battle that the ECS holds.
#[derive(SystemParam)]
pub struct CurrentBattle<'w, 's> {
    level: Option<Res<'w, CurrentLevel>>,
    ground: Option<Res<'w, Ground>>,
    flow: Option<Res<'w, Flow>>,
    combatants: Query<'w, 's, (&'static UnitId, CombatantParts)>,
}

impl CurrentBattle<'_, '_> {
    /// A copy to preview or search on, if a battle has begun.
    pub fn gather(&self) -> Option<Battle> {
        let level = Arc::clone(&self.level.as_ref()?.0);
        let in_level_order = self.combatants.iter().sort::<&UnitId>();
        let units: Vec<_> = in_level_order.map(|(_, parts)| parts.gather()).collect();
        let (ground, flow) = (self.ground.as_deref()?.clone(), self.flow.as_deref()?.clone());
        (units.len() == level.units().count()).then(|| Battle::assemble(level, units, ground, flow))
    }
}

pub(super) fn gather(current: CurrentBattle) -> Option<Battle> {
    current.gather()
}

/// The only system that writes the rules' components.
pub(super) fn write_back(
    In(battle): In<Option<Battle>>,
    mut combatants: Query<(&UnitId, CombatantParts)>,
    mut ground: ResMut<Ground>,
    mut flow: ResMut<Flow>,
) {
    let Some(battle) = battle else { return };
    for (&unit, mut parts) in &mut combatants {
        parts.write_back(battle.unit(unit));
    }
    ground.set_if_neq(battle.ground().clone());
    flow.set_if_neq(battle.flow().clone());
}
