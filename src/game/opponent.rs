//! The AI's seats. A bot thinks on a worker thread, on its own copy of the battle.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{
    Fixture, Stage,
    pacing::Awake,
    playback::{Play, Shown, has_caught_up},
    replay::Watching,
    screens::{Overlay, Screen},
};
use crate::{
    ai::Bot,
    ecs::{CurrentRecord, GiveOrder},
    rules::Order,
};

pub(super) fn plugin(app: &mut App) {
    let is_free = has_caught_up.and_then(not(any_with_component::<Thinking>));
    app.add_systems(
        Update,
        (
            give_orders.in_set(Stage::Order),
            start_thinking.run_if(is_free).in_set(Stage::Play).after(Play),
        )
            .run_if(in_state(Overlay::None).and_then(resource_exists::<Shown>))
            .run_if(not(resource_exists::<Watching>)),
    );
}

#[derive(Component)]
struct Thinking(Task<Option<Order>>);

fn start_thinking(
    shown: Res<Shown>,
    fixture: Res<Fixture>,
    record: Res<CurrentRecord>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let Some(grade) = shown.deciding_side().and_then(|side| fixture.bots[side.index()]) else {
        return;
    };
    let (mut bot, battle) = (Bot::new(grade, record.bot_seed()), shown.0.clone());
    let task = AsyncComputeTaskPool::get().spawn(async move { bot.decide(&battle) });
    commands.spawn((Thinking(task), DespawnOnExit(Screen::Battle)));
    awake.stay();
}

fn give_orders(
    mut seats: Query<(Entity, &mut Thinking)>,
    mut orders: MessageWriter<GiveOrder>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (seat, mut thinking) in &mut seats {
        awake.stay();
        if let Some(order) = check_ready(&mut thinking.0) {
            orders.write_batch(order.map(GiveOrder));
            commands.entity(seat).despawn();
        }
    }
}
