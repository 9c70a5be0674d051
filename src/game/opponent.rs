//! The AI's seats. A bot thinks on a worker thread, on its own copy of the battle.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{
    Fixture, Stage,
    pacing::Awake,
    playback::{Play, Shown, has_caught_up},
    screens::{Overlay, Screen},
};
use crate::{
    ai::Bot,
    ecs::GiveOrder,
    rules::{Order, Side},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Battle), seat_bots).add_systems(
        Update,
        (
            give_orders.in_set(Stage::Order),
            start_thinking.run_if(has_caught_up).in_set(Stage::Play).after(Play),
        )
            .run_if(in_state(Overlay::None).and_then(resource_exists::<Shown>)),
    );
}

#[derive(Component)]
struct Seat(Side);

/// A bot that is waiting for its side's next decision.
#[derive(Component)]
struct Idle(Option<Bot>);

/// The bot is away on the task, and comes back with its order.
#[derive(Component)]
struct Thinking(Task<(Bot, Option<Order>)>);

fn seat_bots(fixture: Res<Fixture>, mut commands: Commands) {
    for (side, grade) in Side::BOTH.into_iter().zip(fixture.bots) {
        let bot =
            grade.map(|grade| Bot::new(grade, fixture.seed.wrapping_add(side.index() as u64)));
        commands.spawn((Seat(side), Idle(bot), DespawnOnExit(Screen::Battle)));
    }
}

fn start_thinking(
    shown: Res<Shown>,
    mut seats: Query<(Entity, &Seat, &mut Idle)>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (seat, _, mut idle) in
        seats.iter_mut().filter(|(_, Seat(side), _)| shown.deciding_side() == Some(*side))
    {
        let Some(mut bot) = idle.0.take() else { continue };
        let battle = shown.0.clone();
        let task = AsyncComputeTaskPool::get().spawn(async move {
            let order = bot.decide(&battle);
            (bot, order)
        });
        commands.entity(seat).insert(Thinking(task));
        awake.stay();
    }
}

fn give_orders(
    mut seats: Query<(Entity, &mut Thinking)>,
    mut orders: MessageWriter<GiveOrder>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (seat, mut thinking) in &mut seats {
        awake.stay();
        if let Some((bot, order)) = check_ready(&mut thinking.0) {
            orders.write_batch(order.map(GiveOrder));
            commands.entity(seat).remove::<Thinking>().insert(Idle(Some(bot)));
        }
    }
}
