//! The systems that enforce the rules: gather the components, step, and write back.

use bevy_app::{App, Update};
use bevy_ecs::prelude::*;

use super::{
    Job, Underway,
    state::{CurrentRecord, gather, write_back},
};
use crate::rules::{self, Battle, Order, Refusal, Witness};

pub(super) fn plugin(app: &mut App) {
    let initiative = gather.pipe(roll_initiative).pipe(write_back);
    let orders = gather.pipe(carry_out_orders).pipe(write_back);
    let winding = gather.pipe(wind).pipe(write_back);
    app.init_resource::<Underway>()
        .add_message::<GiveOrder>()
        .add_message::<Wind>()
        .add_message::<Jumped>()
        .add_message::<Answered>()
        .add_message::<Happened>()
        .configure_sets(Update, Enforce.run_if(resource_exists::<CurrentRecord>))
        .add_systems(
            Update,
            (
                initiative.run_if(initiative_is_due),
                orders.run_if(on_message::<GiveOrder>),
                winding.run_if(on_message::<Wind>),
            )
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

/// Moves through the battle's record, for undo, redo and replays.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) enum Wind {
    /// Play the next recorded decision.
    On,
    /// Go straight to this place.
    To(usize),
}

/// The battle has changed with no events to show how.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Jumped;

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

/// A record with decisions in it holds its own opening.
fn initiative_is_due(record: Option<Res<CurrentRecord>>) -> bool {
    record.is_some_and(|record| record.is_added() && record.len() == 0)
}

fn wind(
    In(battle): In<Option<Battle>>,
    mut requests: MessageReader<Wind>,
    mut record: ResMut<CurrentRecord>,
    mut happened: MessageWriter<Happened>,
    mut jumps: MessageWriter<Jumped>,
) -> Option<Battle> {
    let mut battle = battle?;
    for request in requests.read() {
        match *request {
            Wind::On => _ = record.0.redo(&mut battle, &mut happened),
            Wind::To(place) => {
                battle = record.0.seek(place);
                jumps.write(Jumped);
            }
        }
    }
    Some(battle)
}

fn roll_initiative(
    In(battle): In<Option<Battle>>,
    mut record: ResMut<CurrentRecord>,
    mut happened: MessageWriter<Happened>,
) -> Option<Battle> {
    let mut battle = battle?;
    record.0.open(&mut battle, &mut happened);
    Some(battle)
}

fn carry_out_orders(
    In(battle): In<Option<Battle>>,
    mut orders: MessageReader<GiveOrder>,
    mut record: ResMut<CurrentRecord>,
    mut happened: MessageWriter<Happened>,
    mut answers: MessageWriter<Answered>,
    mut underway: ResMut<Underway>,
) -> Option<Battle> {
    let mut battle = battle?;
    for GiveOrder(order) in orders.read() {
        let before = record.moment();
        let step = || record.0.step(&mut battle, order, &mut happened);
        answers.write(Answered(underway.during(Job::Order(*order), before, step)));
    }
    Some(battle)
}
