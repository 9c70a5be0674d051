//! Spawning a battle's entities, and clearing them away.

use std::sync::Arc;

use bevy_app::App;
use bevy_ecs::prelude::*;

use super::state::{CurrentLevel, CurrentRecord};
use crate::{
    record::Record,
    rules::{Combatant, Dice, Flow, Ground, Level, UnitId},
};

pub(super) fn plugin(app: &mut App) {
    Combatant::register_types(app);
    app.add_observer(begin_battle).add_observer(end_battle);
}

/// Trigger this to start a battle, in place of any other.
#[derive(Event)]
pub struct BeginBattle(Record);

impl BeginBattle {
    /// A battle on `level`, settled by `dice`.
    pub fn new(level: Arc<Level>, dice: Dice) -> Self {
        Self(Record::new(level, dice))
    }

    /// The battle at the place that `record` has reached.
    pub(crate) fn from_record(record: Record) -> Self {
        Self(record)
    }
}

/// Trigger this to clear the battle away.
#[derive(Event)]
pub struct EndBattle;

fn begin_battle(begin: On<BeginBattle>, mut commands: Commands) {
    commands.trigger(EndBattle);
    let (battle, level) = (begin.0.battle(), begin.0.level());
    commands.insert_resource(battle.ground().clone());
    commands.insert_resource(battle.flow().clone());
    commands.insert_resource(CurrentRecord(begin.0.clone()));
    commands.insert_resource(CurrentLevel(Arc::clone(level)));
    // These come last, so that an observer of each new combatant finds the resources.
    for unit in level.units() {
        let name = Name::new(level.unit_id(unit).to_owned());
        commands.spawn((name, unit, *battle.unit(unit)));
    }
}

fn end_battle(_: On<EndBattle>, combatants: Query<Entity, With<UnitId>>, mut commands: Commands) {
    for combatant in &combatants {
        commands.entity(combatant).despawn();
    }
    commands.remove_resource::<CurrentLevel>();
    commands.remove_resource::<CurrentRecord>();
    commands.remove_resource::<Flow>();
    commands.remove_resource::<Ground>();
}
