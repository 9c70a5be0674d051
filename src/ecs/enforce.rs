//! The systems that enforce the rules: gather the components, step, and write back.

use bevy_app::{App, Update};
use bevy_ecs::prelude::*;

use super::state::{BattleDice, gather, write_back};
use crate::rules::{self, Battle, Order, Refusal, Witness};

pub(super) fn plugin(app: &mut App) {
    let initiative = gather.pipe(roll_initiative).pipe(write_back);
    let orders = gather.pipe(carry_out_orders).pipe(write_back);
    app.add_message::<GiveOrder>()
        .add_message::<Answered>()
        .add_message::<Happened>()
        .configure_sets(Update, Enforce.run_if(resource_exists::<BattleDice>))
        .add_systems(
            Update,
            (initiative.run_if(initiative_is_due), orders.run_if(on_message::<GiveOrder>))
                .chain()
                .in_set(Enforce),
        );
}

/// The set in `Update` that enforces the rules. Send orders before it, and read reports after.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Enforce;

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

impl Witness for MessageWriter<'_, Happened> {
    fn see(&mut self, event: rules::Event, battle: &Battle) {
        self.write(Happened { event, battle: battle.clone() });
    }
}

fn initiative_is_due(flow: Option<Res<rules::Flow>>) -> bool {
    flow.is_some_and(|flow| flow.awaits_initiative())
}

fn roll_initiative(
    In(battle): In<Option<Battle>>,
    mut dice: ResMut<BattleDice>,
    mut happened: MessageWriter<Happened>,
) -> Option<Battle> {
    let mut battle = battle?;
    battle.roll_initiative(&mut dice.0, &mut happened);
    Some(battle)
}

fn carry_out_orders(
    In(battle): In<Option<Battle>>,
    mut orders: MessageReader<GiveOrder>,
    mut dice: ResMut<BattleDice>,
    mut happened: MessageWriter<Happened>,
    mut answers: MessageWriter<Answered>,
) -> Option<Battle> {
    let mut battle = battle?;
    for GiveOrder(order) in orders.read() {
        answers.write(Answered(battle.step(order, &mut dice.0, &mut happened)));
    }
    Some(battle)
}
