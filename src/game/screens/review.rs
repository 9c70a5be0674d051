//! The review of a battle: the decisions that cost the most, each a click from its place in the replay.

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready},
};

use super::{Go, Overlay, dialog};
use crate::{
    ecs::CurrentRecord,
    game::{
        BattleSetup, Start,
        replay::Watching,
        thinking::{Review, WrittenMistake},
    },
    platform::tasks,
    record::{Mistake, Save},
    text::say,
    ui::{input::Control, pacing::Awake, *},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Overlay::Review), spawn)
        .add_systems(Update, list.in_set(FrameSystems::Draw).run_if(in_state(Overlay::Review)));
}

/// The decision that a replay was opened at.
#[derive(Component)]
pub struct Reviewed(pub Mistake);

/// On the list, until there is something to put in it.
#[derive(Component)]
struct Reviewing(Task<Vec<WrittenMistake>>);

fn spawn(
    record: Res<CurrentRecord>,
    setup: Res<BattleSetup>,
    watching: Option<Res<Watching>>,
    mut commands: Commands,
) {
    let task = tasks::start(Review::new(&record, setup.followed_sides()));
    dialog(&mut commands, Overlay::Review, 820, |panel| {
        panel.spawn(caption(&setup.level.name, palette::BRASS));
        panel.spawn(text(say!("review-heading"), Face::Serif, 32.0, palette::PAPER));
        panel.spawn((
            Reviewing(task),
            scrolling(12),
            ScrollArea,
            children![text(say!("review-working"), Face::Plain, 15.0, palette::MUTED)],
        ));
        panel.spawn(rule(palette::EDGE));
        panel.spawn(row(14)).with_children(|foot| {
            let back = Go::Over(if watching.is_some() { Overlay::None } else { Overlay::Result });
            labelled_button(
                foot,
                say!("review-back"),
                14.0,
                Look::Plain,
                back,
                Some(Control::Back),
            );
            foot.spawn((
                spread(0),
                children![text(say!("review-note"), Face::Plain, 12.0, palette::MUTED)],
            ));
        });
    });
}

fn list(
    reviewing: Single<(Entity, &mut Reviewing)>,
    record: Res<CurrentRecord>,
    setup: Res<BattleSetup>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    awake.stay();
    let (list, mut reviewing) = reviewing.into_inner();
    let Some(mistakes) = check_ready(&mut reviewing.0) else { return };
    commands.entity(list).remove::<Reviewing>().update_children(|list| {
        if mistakes.is_empty() {
            list.spawn(text(say!("review-clean"), Face::Plain, 15.0, palette::PAPER));
        }
        for (rank, mistake) in (1..).zip(mistakes.iter().map(|it| it.read(&record))) {
            let [when, played, better] = crate::advice::mistake(&mistake);
            list.spawn(rule(palette::EDGE));
            list.spawn(row(16)).with_children(|entry| {
                entry.spawn((
                    spread(3),
                    children![
                        text(when, Face::Serif, 22.0, palette::PAPER),
                        text(played, Face::Plain, 14.0, palette::MUTED),
                        text(better, Face::Plain, 14.0, palette::PAPER),
                    ],
                ));
                let save = Save { record: (**record).clone(), players: setup.bots, notice: None };
                let open = Go::Begin(Start::Review(Box::new(save), Box::new(mistake)));
                labelled_button(
                    entry,
                    say!("review-open"),
                    14.0,
                    Look::Outlined,
                    open,
                    Some(Control::ActionSlot(rank)),
                )
                .insert(Name::new(format!("review/{rank}")));
            });
        }
    });
}
