//! The Hint key. `marshal` thinks on a worker thread, and its order is drafted for the player to
//! confirm or change.

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready},
};

use super::{
    hud::AdviceLines,
    orders::{Draft, Prompt},
    playback::Shown,
    screens::{Overlay, Screen},
    thinking::{Advise, WrittenAdvice},
};
use crate::{
    ecs::{CrashContext, CurrentRecord, Job},
    platform::tasks,
    record::PortableBattle,
    rules::Order,
    text::say,
    ui::{ButtonApp, FrameSystems, pacing::Awake},
};

pub(super) fn plugin(app: &mut App) {
    app.add_fleeting_buttons::<AskForHint>().add_systems(
        Update,
        (
            forget.run_if(not(resource_exists::<Prompt>)),
            (ask.run_if(on_message::<AskForHint>), offer.run_if(any_with_component::<HintTask>))
                .run_if(resource_exists::<Prompt>.and_then(in_state(Overlay::None))),
        )
            .chain()
            .after(crate::ecs::Enforce)
            .before(FrameSystems::Play),
    );
}

#[derive(Message, Clone, Copy)]
pub(super) struct AskForHint;

/// It lasts as long as the decision that it is for.
#[derive(Component)]
struct Hint;

#[derive(Component)]
struct HintTask(Task<Option<WrittenAdvice>>);

fn ask(
    old: Query<(Entity, Has<HintTask>), With<Hint>>,
    shown: Res<Shown>,
    record: Res<CurrentRecord>,
    mut commands: Commands,
) {
    if old.iter().any(|(_, is_hint_task)| is_hint_task) {
        return;
    }
    old.iter().for_each(|(hint, _)| commands.entity(hint).despawn());
    let (battle, seed) = (PortableBattle::new(&shown, &record), record.bot_seed());
    let task = tasks::start(Advise { battle, seed });
    let advice_lines = AdviceLines(vec![say!("advice-thinking")]);
    commands.spawn((Hint, advice_lines, HintTask(task), DespawnOnExit(Screen::Battle)));
}

fn offer(
    mut hints: Query<(Entity, &mut HintTask)>,
    (record, mut crash_context): (Res<CurrentRecord>, ResMut<CrashContext>),
    shown: Res<Shown>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (hint, mut hint_task) in &mut hints {
        awake.stay();
        let advice =
            crash_context.during(Job::Hint, record.moment(), || check_ready(&mut hint_task.0));
        let Some(advice) = advice else { continue };
        let Some(advice) = advice else { return commands.entity(hint).despawn() };
        let advice = advice.read(shown.level());
        commands
            .entity(hint)
            .remove::<HintTask>()
            .insert(AdviceLines(vec![crate::advice::hint(&shown, &advice)]));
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
