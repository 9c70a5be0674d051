//! Showing what the rules did, a beat at a time. The rules never wait for an animation: each event
//! arrives with the battle as it then stood, and the display simply runs behind.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    BattleSetup,
    lessons::Lessons,
    replay::Watching,
    screens::{Overlay, Screen},
    settings::{Pace, Settings},
};
use crate::{
    ecs::{CurrentBattle, Happened, Jumped},
    rules::{Battle, Deed, Event, Side},
    ui::{
        FrameSystems,
        input::{Control, Controls},
        pacing::Awake,
    },
};

/// The last part of a roll's first beat, in seconds.
const TUMBLE: f32 = 0.5;

/// The seconds that a line of story is given, and so many more for each letter.
const READING: (f32, f32) = (1.5, 0.05);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cue>()
        .init_resource::<Playback>()
        .add_systems(OnExit(Screen::Battle), forget)
        .add_systems(
            Update,
            (enqueue, advance.run_if(in_state(Overlay::None)), catch_up.run_if(has_caught_up))
                .chain()
                .in_set(FrameSystems::Play)
                .in_set(PlayEvents)
                .run_if(in_state(Screen::Battle)),
        );
}

/// Whoever asks for the next decision runs after this.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct PlayEvents;

/// The battle as the player now sees it. It runs behind the components while events are being
/// animated, so a panel that reads it gives nothing away early. It exists only during a battle.
#[derive(Resource, Deref, PartialEq)]
pub struct Shown(pub(crate) Battle);

/// An event's beat has begun.
#[derive(Message, Deref)]
pub(super) struct Cue(pub Happened);

#[derive(Resource, Default)]
pub(super) struct Playback {
    queue: VecDeque<Happened>,
    beat: Option<Beat>,
    /// The player has asked to skip what is queued.
    hurried: bool,
    /// How many beats to pass over, the present one included.
    skipped: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Beat {
    pub event: Event,
    elapsed: f32,
    length: f32,
}

impl Beat {
    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        (self.elapsed / self.length).min(1.0)
    }

    /// How long the dice have been tumbling, if they are.
    pub fn tumbling(&self) -> Option<f32> {
        let since = self.elapsed - (self.length - TUMBLE);
        (matches!(self.event, Event::Staked(_)) && since >= 0.0).then_some(since)
    }
}

impl Playback {
    pub fn beat(&self) -> Option<Beat> {
        self.beat
    }

    pub fn hurry(&mut self) {
        self.hurried = true;
    }

    /// Skips what is queued now, and not what may follow it in this frame.
    pub fn catch_up(&mut self) {
        self.skipped = self.queue.len() + usize::from(self.beat.is_some());
    }
}

/// Whether everything that has happened has been shown.
pub(super) fn has_caught_up(playback: Res<Playback>) -> bool {
    playback.beat.is_none() && playback.queue.is_empty()
}

/// After a jump there is nothing to show but where it has landed.
fn enqueue(
    mut happened: MessageReader<Happened>,
    mut jumps: MessageReader<Jumped>,
    mut playback: ResMut<Playback>,
    mut awake: ResMut<Awake>,
) {
    playback.queue.extend(happened.read().cloned());
    if jumps.read().count() > 0 {
        *playback = Playback::default();
        awake.stay();
    }
}

fn advance(
    (time, settings): (Res<Time>, Res<Settings>),
    controls: Controls,
    (setup, lessons, watching): (Res<BattleSetup>, Res<Lessons>, Option<Res<Watching>>),
    mut playback: ResMut<Playback>,
    mut cues: MessageWriter<Cue>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let skip = std::mem::take(&mut playback.hurried) || controls.pressed(&Control::Hurry);
    if let Some(beat) = &mut playback.beat {
        // Reading is not hurried.
        let is_read = matches!(beat.event, Event::Story(_));
        beat.elapsed += time.delta_secs() * if is_read { 1.0 } else { speed(settings.pace) };
        awake.stay();
    }
    let is_at_hand = |side| watching.is_none() && setup.is_human(side);
    while playback
        .beat
        .is_none_or(|beat| skip || playback.skipped > 0 || beat.elapsed >= beat.length)
    {
        if playback.beat.take().is_some() {
            playback.skipped = playback.skipped.saturating_sub(1);
        }
        let Some(next) = playback.queue.pop_front() else { break };
        let length = match next.event {
            // A lesson's line stays in view by itself.
            Event::Story(_) if lessons.place_of(&setup.level).is_some() => 0.0,
            Event::Story(_) => length(&next, is_at_hand),
            _ if settings.pace == Pace::Instant => 0.0,
            _ => length(&next, is_at_hand),
        };
        playback.beat = Some(Beat { event: next.event, elapsed: 0.0, length });
        commands.insert_resource(Shown(next.battle.clone()));
        cues.write(Cue(next));
        awake.stay();
    }
}

fn speed(pace: Pace) -> f32 {
    match pace {
        Pace::Slow => 0.6,
        Pace::Normal => 1.0,
        Pace::Fast | Pace::Instant => 2.5,
    }
}

/// How many seconds an event is given. What a person has just ordered needs no introduction.
fn length(happened: &Happened, is_at_hand: impl Fn(Side) -> bool) -> f32 {
    let by_human = happened
        .event
        .unit()
        .and_then(|unit| happened.battle.side_of(unit))
        .is_some_and(is_at_hand);
    match happened.event {
        Event::Staked(stakes) if by_human && stakes.deed != Deed::Riding => TUMBLE,
        Event::Staked(_) => 1.0 + TUMBLE,
        Event::Activated { .. } | Event::SetOff { .. } if by_human => 0.0,
        Event::ActivationEnded { .. }
        | Event::Offered { .. }
        | Event::Declined { .. }
        | Event::Shaken { .. }
        | Event::Bleeding { .. } => 0.0,
        Event::Story(line) => {
            READING.0 + READING.1 * happened.battle.level().line(line).text.chars().count() as f32
        }
        Event::Faced { .. } => 0.09,
        Event::Stepped { .. }
        | Event::Pushed { .. }
        | Event::SetOff { .. }
        | Event::Followed { .. }
        | Event::Crawled { .. } => 0.12,
        Event::Rolled(_)
        | Event::Harmed { .. }
        | Event::Exploded { .. }
        | Event::TerrainChanged { .. }
        | Event::ClockMarked { .. }
        | Event::RoundBegan { .. }
        | Event::InitiativeRolled(_) => 0.6,
        Event::Ended(_) | Event::ObjectiveMet { .. } => 1.2,
        _ => 0.35,
    }
}

/// With nothing left to show, the display is the components' truth.
fn catch_up(current: CurrentBattle, shown: Option<Res<Shown>>, mut commands: Commands) {
    if let Some(truth) =
        current.gather().filter(|truth| shown.is_none_or(|shown| shown.0 != *truth))
    {
        commands.insert_resource(Shown(truth));
    }
}

fn forget(mut commands: Commands) {
    commands.insert_resource(Playback::default());
    commands.remove_resource::<Shown>();
}
