//! Taking each order through the rules' systems, until someone must decide again.

use bevy_app::{App, Update};
use bevy_ecs::{
    message::MessageCursor,
    prelude::*,
    schedule::{ScheduleLabel, SingleThreadedExecutor},
};

use super::{Answered, CrashContext, CurrentRecord, GiveOrder, Job, Rules, state::CurrentEntry};
use crate::rules::{Flow, Order, Refusal};

pub(super) fn plugin(app: &mut App) {
    // Every one of its systems writes the same components, so threads would gain nothing.
    let mut rules = Schedule::new(RunRules);
    rules.set_executor(SingleThreadedExecutor::new());

    use EnforceStage::*;
    app.add_schedule(rules)
        .init_resource::<CrashContext>()
        .init_resource::<CurrentEntry>()
        .configure_sets(Update, Enforce.run_if(resource_exists::<CurrentRecord>))
        .configure_sets(Update, (Initiative, Orders, Changes, Seek, Report).chain().in_set(Enforce))
        .add_systems(Update, carry_out_orders.run_if(on_message::<GiveOrder>).in_set(Orders));
}

/// The set in `Update` that enforces the rules. Send orders before it, and read reports after.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Enforce;

/// The parts of [`Enforce`], in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum EnforceStage {
    Initiative,
    Orders,
    Changes,
    Seek,
    Report,
}

/// The rules' systems, which run over and over after each order. Each acts only if the next task is
/// its own, so their order does not matter.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct RunRules;

fn carry_out_orders(world: &mut World, mut cursor: Local<MessageCursor<GiveOrder>>) -> Result {
    let orders: Vec<_> = cursor.read(world.resource()).copied().collect();
    for GiveOrder(order) in orders {
        let before = world.resource::<CurrentRecord>().moment();
        let earlier = world.resource_mut::<CrashContext>().enter(Job::Order(order), before);
        let answer = carry_out(world, order);
        *world.resource_mut() = earlier;
        world.write_message(Answered(answer?));
    }
    Ok(())
}

fn carry_out(world: &mut World, order: Order) -> Result<Result<Order, Refusal>> {
    let answer: Result<_> = world.run_system_cached_with(start_order, order)?;
    let answer = answer?;
    if let Ok(order) = answer {
        while world.resource::<Flow>().has_work() {
            world.run_schedule(RunRules);
        }
        let finished: Result = world.run_system_cached_with(finish_order, order)?;
        finished?;
    }
    Ok(answer)
}

/// Refuses an order that the rules forbid, such as one out of turn, and sets the tasks of any other.
fn start_order(In(order): In<Order>, mut rules: Rules) -> Result<Result<Order, Refusal>> {
    rules.change(|battle, record, reports| {
        let order = battle.check(&order)?;
        reports.entry.0 = Some(record.begin_entry(battle));
        battle.referee(reports).start_order(&order);
        Ok(order)
    })
}

/// Adds the order to the record, for undo, saves and replays.
fn finish_order(In(order): In<Order>, mut rules: Rules) -> Result {
    rules.change(|battle, record, reports| {
        battle.referee(reports).finish_order(record.dice_mut());
        if let Some(entry) = reports.entry.0.take() {
            record.end_entry(entry, order, battle);
        }
    })
}
