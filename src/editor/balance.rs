//! The balance check: `sim`, on threads of its own while the designer works.

use std::{
    sync::{Arc, Mutex, mpsc},
    time::Duration,
};

use bevy::prelude::*;

use super::{
    EditorSystems, LevelOpened,
    open_level::{OpenLevel, Revision},
};
use crate::{
    ai::Grade,
    platform::tasks,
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

/// The same games as `sim` plays.
fn play(level: &Arc<Level>, grade: Grade, cores: usize, reports: &mpsc::Sender<Tally>) {
    for played in (0..GAMES).step_by(BATCH * cores) {
        let (levels, games) =
            (vec![Arc::clone(level)], (GAMES - played).min((BATCH * cores) as u64));
        let batch = Match {
            levels,
            players: [grade; 2],
            games,
            seed: 1 + played,
            swap: false,
            without: Default::default(),
            still: false,
        };
        if reports.send(batch.play(|| {})).is_err() {
            return;
        }
    }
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
                let ((sender, reports), grade) = (mpsc::channel(), balance.grade);
                let tally = Tally::new(std::slice::from_ref(&level));
                balance.trial = Some((tally, Arc::clone(&level), open_level.revision()));
                let work = move |cores| play(&level, grade, cores, &sender);
                balance.reports = tasks::spawn_on_spare_cores(work).then(|| reports.into());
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
