//! The decisions that no person is asked for. A bot thinks on a worker thread, on its own copy of the battle.

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready},
};

use super::{
    BattleSetup,
    playback::{Shown, has_caught_up},
    replay::Watching,
    screens::{Overlay, Screen},
    seats::{Decider, Referred, Seat, Seats, has_a_price},
    thinking::{Decide, WrittenOrders},
};
use crate::{
    ai::Grade,
    ecs::{CrashContext, CurrentRecord, GiveOrder, Job},
    platform::tasks,
    record::PortableBattle,
    ui::{FrameSystems, pacing::Awake},
};

pub(super) fn plugin(app: &mut App) {
    let is_free = has_caught_up.and_then(not(any_with_component::<BotTask>));
    app.add_systems(
        Update,
        (
            give_orders.run_if(any_with_component::<BotTask>).in_set(FrameSystems::Order),
            start_thinking.run_if(is_free).in_set(FrameSystems::Play).after(Seat),
        )
            .run_if(in_state(Overlay::None).and_then(resource_exists::<Shown>))
            .run_if(not(resource_exists::<Watching>)),
    );
}

#[derive(Component)]
pub(super) struct BotTask {
    pub task: Task<WrittenOrders>,
    pub grade: Grade,
}

fn start_thinking(
    shown: Res<Shown>,
    seats: Seats,
    mut orders: MessageWriter<GiveOrder>,
    record: Res<CurrentRecord>,

    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let grade = match seats.decider(&shown) {
        Some(Decider::Bot(grade)) => grade,
        Some(Decider::Standing(order)) => {
            orders.write(GiveOrder(order));
            return awake.stay();
        }
        Some(Decider::Person) | None => return,
    };
    let task = tasks::start(Decide {
        battle: PortableBattle::new(&shown, &record),
        grade,
        seed: record.bot_seed(),
    });
    commands.spawn((BotTask { task, grade }, DespawnOnExit(Screen::Battle)));
    awake.stay();
}

fn give_orders(
    mut seats: Query<(Entity, &mut BotTask)>,
    (record, mut crash_context): (Res<CurrentRecord>, ResMut<CrashContext>),
    (shown, setup): (Res<Shown>, Res<BattleSetup>),
    mut orders: MessageWriter<GiveOrder>,
    mut referred: ResMut<Referred>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (seat, mut thinking) in &mut seats {
        awake.stay();
        let job = Job::Thought(thinking.grade);
        let decided =
            crash_context.during(job, record.moment(), || check_ready(&mut thinking.task));
        if let Some(order) = decided {
            let is_for_a_person = setup.is_a_persons_decision(&shown);
            match order.read(shown.level()).pop() {
                Some(order) if is_for_a_person && has_a_price(&shown, &order) => {
                    referred.0 = Some(shown.0.clone())
                }
                order => _ = orders.write_batch(order.map(GiveOrder)),
            }
            commands.entity(seat).despawn();
        }
    }
}
