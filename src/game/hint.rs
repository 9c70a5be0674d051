//! The Hint key. `marshal` thinks on a worker thread, and its order is drafted for the player to
//! confirm or change.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{
    Stage,
    hud::Counsel,
    orders::{Draft, Prompt},
    pacing::Awake,
    playback::Shown,
    screens::{Overlay, Screen},
    theme::ButtonApp,
};
use crate::{
    ai::{Advice, Bot, Grade},
    ecs::{CurrentRecord, Job, Underway},
    rules::Order,
    text::{self, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_fleeting_buttons::<AskForHint>().add_systems(
        Update,
        (
            forget.run_if(not(resource_exists::<Prompt>)),
            (ask.run_if(on_message::<AskForHint>), offer.run_if(any_with_component::<Pondering>))
                .run_if(resource_exists::<Prompt>.and_then(in_state(Overlay::None))),
        )
            .chain()
            .after(crate::ecs::Enforce)
            .before(Stage::Play),
    );
}

#[derive(Message, Clone, Copy)]
pub(super) struct AskForHint;

/// It lasts as long as the decision that it is for.
#[derive(Component)]
struct Hint;

#[derive(Component)]
struct Pondering(Task<Option<Advice>>);

fn ask(
    old: Query<(Entity, Has<Pondering>), With<Hint>>,
    shown: Res<Shown>,
    record: Res<CurrentRecord>,
    mut commands: Commands,
) {
    if old.iter().any(|(_, is_pondering)| is_pondering) {
        return;
    }
    old.iter().for_each(|(hint, _)| commands.entity(hint).despawn());
    let (battle, seed) = (shown.0.clone(), record.bot_seed());
    let task = AsyncComputeTaskPool::get()
        .spawn(async move { Bot::new(Grade::Marshal, seed).advise(&battle) });
    let counsel = Counsel(vec![say!("advice-thinking")]);
    commands.spawn((Hint, counsel, Pondering(task), DespawnOnExit(Screen::Battle)));
}

fn offer(
    mut hints: Query<(Entity, &mut Pondering)>,
    (record, mut underway): (Res<CurrentRecord>, ResMut<Underway>),
    shown: Res<Shown>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (hint, mut pondering) in &mut hints {
        awake.stay();
        let advice = underway.during(Job::Hint, record.moment(), || check_ready(&mut pondering.0));
        let Some(advice) = advice else { continue };
        let Some(advice) = advice else { return commands.entity(hint).despawn() };
        commands
            .entity(hint)
            .remove::<Pondering>()
            .insert(Counsel(vec![text::hint(&shown, &advice)]));
        let (selected, orders) = match &advice.orders[..] {
            [Order::Activate(unit), rest @ ..] => (Some(*unit), rest),
            orders => (None, orders),
        };
        if let Some(prompt) = Prompt::new(&shown, selected) {
            let draft = orders.first().and_then(|order| Draft::of(&prompt.battle, order));
            prompt.put(&mut commands);
            draft.into_iter().for_each(|draft| commands.insert_resource(draft));
        }
    }
}

fn forget(hints: Query<Entity, With<Hint>>, mut commands: Commands) {
    hints.iter().for_each(|hint| commands.entity(hint).despawn());
}
