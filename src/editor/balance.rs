//! The balance check: `sim`, on threads of its own while the designer works.

use std::{
    sync::{Arc, Mutex, mpsc},
    time::Duration,
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    EditorSystems, LevelOpened,
    open_level::{OpenLevel, Revision},
};
use crate::{
    ai::Grade,
    platform::tasks::{self, Job},
    record::PortableLevel,
    rules::Level,
    sim::{Match, Tally},
    text::say,
    ui::{ButtonApp, pacing::Awake},
};

pub(super) const GAMES: u64 = 200;

/// Games to a thread, between one report and the next.
const BATCH: usize = 2;
const REPORTING: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    let forget = |mut balance: ResMut<Balance>| *balance = default();
    app.init_resource::<Balance>()
        .add_buttons::<CheckBalance>()
        .add_observer(move |_: On<LevelOpened>, balance: ResMut<Balance>| forget(balance))
        .add_systems(OnEnter(crate::game::screens::Screen::Title), forget)
        .add_systems(
            Update,
            (obey.in_set(EditorSystems::Edit), gather.in_set(EditorSystems::Reckon)),
        );
}

#[derive(Resource)]
pub(super) struct Balance {
    pub grade: Grade,
    pub shows_heat: bool,
    /// The games so far, and the level and text that they were played on.
    pub trial: Option<(Tally, Arc<Level>, Revision)>,
    /// Dropping it stops the games.
    reports: Option<Mutex<mpsc::Receiver<Tally>>>,
}

#[derive(Message, Clone, Copy)]
pub(super) enum CheckBalance {
    Begin,
    Stop,
    Grade(Grade),
    ToggleHeat,
}

impl Default for Balance {
    fn default() -> Self {
        Self { grade: Grade::Veteran, shows_heat: true, trial: None, reports: None }
    }
}

impl Balance {
    pub fn is_running(&self) -> bool {
        self.reports.is_some()
    }
}

/// Some of the same games as `sim` plays.
#[derive(Serialize, Deserialize)]
pub(crate) struct Batch {
    level: PortableLevel,
    grade: Grade,
    /// How many come before these.
    played: u64,
    games: u64,
}

impl Job for Batch {
    type Output = Tally;

    fn run(self) -> Tally {
        let batch = Match {
            levels: vec![self.level.0],
            players: [self.grade; 2],
            games: self.games,
            seed: 1 + self.played,
            swap: false,
            without: Default::default(),
            still: false,
        };
        batch.play(|| {})
    }
}

fn batches(level: &Arc<Level>, grade: Grade, cores: usize) -> Vec<Batch> {
    let batch = |played| Batch {
        level: PortableLevel(Arc::clone(level)),
        grade,
        played,
        games: (GAMES - played).min((BATCH * cores) as u64),
    };
    (0..GAMES).step_by(BATCH * cores).map(batch).collect()
}

fn obey(
    mut requests: MessageReader<CheckBalance>,
    mut open_level: ResMut<OpenLevel>,
    mut balance: ResMut<Balance>,
) {
    for request in requests.read() {
        match *request {
            CheckBalance::Stop => balance.reports = None,
            CheckBalance::Grade(grade) if grade == balance.grade => {}
            CheckBalance::Grade(grade) => {
                *balance = Balance { grade, shows_heat: balance.shows_heat, ..default() }
            }
            CheckBalance::ToggleHeat => balance.shows_heat ^= true,
            CheckBalance::Begin => {
                let Ok(level) = open_level.sound().map(Arc::new) else {
                    open_level.error = Some(say!("objection-errors"));
                    continue;
                };
                let tally = Tally::new(std::slice::from_ref(&level));
                balance.trial = Some((tally, Arc::clone(&level), open_level.revision()));
                let reports = tasks::start_series(|cores| batches(&level, balance.grade, cores));
                balance.reports = reports.map(Mutex::new);
            }
        }
    }
}

fn gather(
    time: Res<Time<Real>>,
    mut last: Local<Duration>,
    mut balance: ResMut<Balance>,
    mut awake: ResMut<Awake>,
) {
    if !balance.is_running() {
        return;
    }
    awake.every(REPORTING);
    if time.elapsed() < *last + REPORTING {
        return;
    }
    *last = time.elapsed();
    while let Some(Ok(reports)) = balance.reports.as_mut().map(Mutex::get_mut) {
        match reports.try_recv() {
            Ok(more) => {
                balance.trial =
                    balance.trial.take().map(|(so_far, level, of)| (so_far.plus(more), level, of))
            }
            Err(mpsc::TryRecvError::Empty) => break,
            Err(mpsc::TryRecvError::Disconnected) => balance.reports = None,
        }
    }
    awake.stay();
}
