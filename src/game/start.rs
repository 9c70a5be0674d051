//! Ways into a battle: afresh, from a save, or as a replay.

use bevy::prelude::*;

use super::{
    BattleSetup,
    autosave::Autosave,
    hud::AdviceLines,
    lessons::Lessons,
    notice::Notice,
    replay::Watching,
    screens::{Editing, Go, Overlay, Reviewed, Screen},
};
use crate::{
    ecs::{BeginBattle, EndBattle, Jumped},
    record::{Mistake, Record, Save, Series},
    rules::{Dice, Level},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Starting), take_seats)
        .add_systems(OnEnter(Screen::Battle), begin_battle)
        .add_systems(OnExit(Screen::Battle), end_battle);
}

/// The battle that is about to be shown.
#[derive(Resource, Clone)]
pub(crate) enum Start {
    Fresh(BattleSetup),
    /// Autosaves go on in this series, or else in a new one.
    Resume(Box<Save>, Option<Series>),
    Watch(Box<Save>),
    /// A replay that waits at one decision.
    Review(Box<Save>, Box<Mistake>),
}

impl Start {
    pub(super) fn setup(&self) -> BattleSetup {
        match self {
            Self::Fresh(setup) => setup.clone(),
            Self::Resume(save, _) | Self::Watch(save) | Self::Review(save, _) => BattleSetup {
                level: save.record.level().clone(),
                modules: save.record.level().chosen_modules(),
                bots: save.players,
                seed: save.record.seed(),
            },
        }
    }
}

/// The battle's screen is built from the setup, so that is set a frame ahead.
fn take_seats(start: Res<Start>, mut setup: ResMut<BattleSetup>, mut go: MessageWriter<Go>) {
    *setup = start.setup();
    go.write(Go::To(Screen::Battle));
}

fn begin_battle(
    start: Res<Start>,
    setup: Res<BattleSetup>,
    (lessons, editing): (Res<Lessons>, Option<Res<Editing>>),
    mut go: MessageWriter<Go>,
    mut notices: MessageWriter<Notice>,
    mut jumps: MessageWriter<Jumped>,
    mut commands: Commands,
) {
    let new_series = || Series::new(setup.level.name());
    let (mut record, notice) = match &*start {
        Start::Fresh(setup) => {
            let level = Level::played_with(setup.level.clone(), setup.modules);
            (Record::new(level, Dice::seeded(setup.seed)), None)
        }
        Start::Resume(save, _) | Start::Watch(save) | Start::Review(save, _) => {
            (save.record.clone(), save.notice.clone())
        }
    };
    match &*start {
        Start::Fresh(_) => {
            commands.insert_resource(Autosave::new(new_series()));
            let is_briefed =
                setup.level.is_a_scenario() || lessons.place_of(&setup.level).is_some();
            go.write_batch(is_briefed.then_some(Go::Over(Overlay::Briefing)));
        }
        Start::Resume(_, series) => {
            commands.insert_resource(Autosave::new(series.clone().unwrap_or_else(new_series)))
        }
        Start::Watch(_) => {
            record.seek(0);
            commands.insert_resource(Watching::default());
        }
        Start::Review(_, mistake) => {
            record.seek(mistake.place);
            commands.insert_resource(Watching { is_playing: false });
            let advice_lines = AdviceLines(crate::advice::mistake(mistake).into());
            commands.spawn((
                advice_lines,
                Reviewed((**mistake).clone()),
                DespawnOnExit(Screen::Battle),
            ));
        }
    }
    if editing.is_some() {
        commands.remove_resource::<Autosave>();
    }
    jumps.write_batch((record.len() > 0).then_some(Jumped));
    notices.write_batch(notice.map(Notice::Warning));
    commands.trigger(BeginBattle::from_record(record));
    commands.remove_resource::<Start>();
}

fn end_battle(mut commands: Commands) {
    commands.trigger(EndBattle);
    commands.remove_resource::<Autosave>();
    commands.remove_resource::<Watching>();
}
