//! Spawning a battle's entities, and clearing them away.

use std::sync::Arc;

use bevy_app::App;
use bevy_ecs::prelude::*;

use super::state::{BattleDice, CurrentLevel};
use crate::rules::{Battle, Dice, Flow, Ground, Level, UnitId};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin_battle).add_observer(end_battle);
}

/// Trigger this to start a battle, in place of any other.
#[derive(Event)]
pub struct BeginBattle {
    level: Arc<Level>,
    dice: Dice,
}

impl BeginBattle {
    /// A battle on `level`, settled by `dice`.
    pub fn new(level: Arc<Level>, dice: Dice) -> Self {
        Self { level, dice }
    }
}

/// Trigger this to clear the battle away.
#[derive(Event)]
pub struct EndBattle;

fn begin_battle(begin: On<BeginBattle>, mut commands: Commands) {
    commands.trigger(EndBattle);
    let battle = Battle::new(Arc::clone(&begin.level));
    for unit in begin.level.units() {
        let name = Name::new(begin.level.unit_id(unit).to_owned());
        commands.spawn((name, unit, *battle.unit(unit)));
    }
    commands.insert_resource(battle.ground().clone());
    commands.insert_resource(battle.flow().clone());
    commands.insert_resource(BattleDice(begin.dice.clone()));
    commands.insert_resource(CurrentLevel(Arc::clone(&begin.level)));
}

fn end_battle(_: On<EndBattle>, combatants: Query<Entity, With<UnitId>>, mut commands: Commands) {
    for combatant in &combatants {
        commands.entity(combatant).despawn();
    }
    commands.remove_resource::<CurrentLevel>();
    commands.remove_resource::<BattleDice>();
    commands.remove_resource::<Flow>();
    commands.remove_resource::<Ground>();
}
