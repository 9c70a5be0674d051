//! What goes into a battle, and what comes out of it.

use bevy_app::{App, Update};
use bevy_ecs::prelude::*;

use super::EnforceStage;
use crate::rules::{self, Battle, Order, Refusal, UnitId};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<GiveOrder>().add_message::<Answered>().add_message::<Happened>().add_systems(
        Update,
        trigger_combatant_events.run_if(on_message::<Happened>).in_set(EnforceStage::Report),
    );
}

/// An order, from whoever must decide next.
#[derive(Message, Clone, Copy, Debug)]
pub struct GiveOrder(pub Order);

/// The answer to each [`GiveOrder`]: the order as it was carried out, or why it was not.
#[derive(Message, Clone, Copy, Debug)]
pub struct Answered(pub Result<Order, Refusal>);

/// Something that the rules did.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct Happened {
    /// What it was.
    pub event: rules::Event,
    /// The battle just after, so that a display can show each moment at its own pace.
    pub battle: Battle,
}

/// Something that a combatant did or suffered. Observe it on one entity, or on all.
///
/// It is triggered once the whole order has been carried out, so the entity's components may
/// already show what came next.
#[derive(EntityEvent, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CombatantEvent {
    /// The combatant.
    pub entity: Entity,
    /// What it did or suffered.
    pub event: rules::Event,
}

fn trigger_combatant_events(
    mut happened: MessageReader<Happened>,
    combatants: Query<(Entity, &UnitId)>,
    mut commands: Commands,
) {
    for &Happened { event, .. } in happened.read() {
        if let Some(unit) = event.unit()
            && let Some((entity, _)) = combatants.iter().find(|&(_, &other)| other == unit)
        {
            commands.trigger(CombatantEvent { entity, event });
        }
    }
}
