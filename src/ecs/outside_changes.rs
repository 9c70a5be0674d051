//! Changes that come from outside the rules, such as a designer's tool or a cheat.

use std::sync::Arc;

use bevy_app::{App, Update};
use bevy_ecs::prelude::*;

use super::{BeginBattle, EnforceStage, Jumped, Rules};
use crate::rules::{Combatant, UnitId};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WaitingChanges>()
        .add_observer(|_: On<BeginBattle>, mut waiting: ResMut<WaitingChanges>| waiting.0.clear())
        .add_message::<ChangeCombatant>()
        .add_message::<CombatantChanged>()
        .add_systems(Update, change_combatants.in_set(EnforceStage::Changes));
}

/// Changes a combatant's components, and records the change so that undo, saves and replays keep it.
///
/// If an Activation is under way, the change waits for its end.
#[derive(Message, Clone)]
pub struct ChangeCombatant {
    unit: UnitId,
    change: Arc<dyn Fn(&mut Combatant) + Send + Sync>,
}

impl ChangeCombatant {
    /// `change` is given the combatant as it is when the change is made.
    pub fn new(unit: UnitId, change: impl Fn(&mut Combatant) + Send + Sync + 'static) -> Self {
        Self { unit, change: Arc::new(change) }
    }
}

/// The answer to each [`ChangeCombatant`]: whom it changed, or why the battle could not be left so.
#[derive(Message, Clone, Debug)]
pub struct CombatantChanged(pub Result<UnitId, String>);

#[derive(Resource, Default)]
struct WaitingChanges(Vec<ChangeCombatant>);

fn change_combatants(
    mut requests: MessageReader<ChangeCombatant>,
    mut waiting: ResMut<WaitingChanges>,
    (mut answers, mut jumps): (MessageWriter<CombatantChanged>, MessageWriter<Jumped>),
    mut rules: Rules,
) -> Result {
    let WaitingChanges(waiting) = &mut *waiting;
    waiting.extend(requests.read().cloned());
    if waiting.is_empty() {
        return Ok(());
    }
    rules.change(|battle, record, _| {
        if battle.activation().is_none() && !battle.awaits_opening() {
            for ChangeCombatant { unit, change } in waiting.drain(..) {
                answers
                    .write(CombatantChanged(record.change(battle, unit, &*change).map(|()| unit)));
            }
            jumps.write(Jumped);
        }
    })
}
