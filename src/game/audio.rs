//! Playing what [`crate::sound`] makes. With no audio device, nothing is made or played.

use bevy::{
    audio::Volume,
    platform::collections::HashMap,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::{
    Fixture, Stage,
    orders::Prompt,
    pacing::Awake,
    playback::{Beat, Cue, Playback},
    screens::Screen,
    settings::{Loudness, Settings},
    theme::Pressed,
};
use crate::{
    rules::{Decision, Event},
    sound::{Place, Sound, Tune},
};

/// After a skip there may be dozens of cues in one frame.
const MOST_AT_ONCE: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Play>()
        .add_systems(Startup, begin_sound_check)
        .add_systems(PreUpdate, end_sound_check)
        .add_systems(
            Update,
            (
                (cue, rattle, alert.run_if(resource_added::<Prompt>), click),
                play,
                (choose_loops, start_loops, mix).chain(),
            )
                .chain()
                .in_set(Stage::Draw)
                .run_if(resource_exists::<Recordings>),
        );
}

#[derive(Message)]
struct Play(Sound);

/// Each sound that has been made. It exists only if there is a device to play them.
#[derive(Resource, Default)]
struct Recordings(HashMap<Sound, Handle<AudioSource>>);

/// Bevy does not say whether it found a device, but it starts a sound only if it did.
#[derive(Component)]
struct SoundCheck;

/// Music or ambience.
#[derive(Component)]
struct Loop(Sound);

#[derive(Component)]
struct Composing(Task<Vec<u8>>);

/// Loudness is heard on a curve.
fn volume(loudness: Loudness) -> Volume {
    Volume::Linear(loudness.factor().powi(2))
}

fn begin_sound_check(mut sources: ResMut<Assets<AudioSource>>, mut commands: Commands) {
    let source = sources.add(AudioSource { bytes: Sound::Click.wav().into() });
    commands.spawn((SoundCheck, AudioPlayer(source), PlaybackSettings::ONCE.paused()));
}

fn end_sound_check(
    check: Single<(Entity, Has<AudioSink>), With<SoundCheck>>,
    mut has_had_a_frame: Local<bool>,
    mut commands: Commands,
) {
    let (check, has_started) = *check;
    if has_started {
        commands.init_resource::<Recordings>();
    }
    if std::mem::replace(&mut *has_had_a_frame, true) {
        commands.entity(check).despawn();
    }
}

fn cue(mut cues: MessageReader<Cue>, mut sounds: MessageWriter<Play>) {
    // An offer is heard only if someone is asked.
    let heard = cues.read().filter(|cue| !matches!(cue.event, Event::Offered { .. }));
    let mut cued: Vec<_> = heard.filter_map(|cue| Sound::of(&cue.event, &cue.battle)).collect();
    cued.dedup();
    sounds.write_batch(cued.into_iter().rev().take(MOST_AT_ONCE).map(Play));
}

fn rattle(
    playback: Res<Playback>,
    mut were_tumbling: Local<bool>,
    mut sounds: MessageWriter<Play>,
) {
    let are_tumbling = playback.beat().as_ref().and_then(Beat::tumbling).is_some();
    if !std::mem::replace(&mut *were_tumbling, are_tumbling) && are_tumbling {
        sounds.write(Play(Sound::Dice));
    }
}

fn alert(prompt: Res<Prompt>, mut sounds: MessageWriter<Play>) {
    if let Some(Decision::React(unit, reaction)) = prompt.battle.decision() {
        sounds.write_batch(Sound::of(&Event::Offered { unit, reaction }, &prompt.battle).map(Play));
    }
}

fn click(mut presses: MessageReader<Pressed>, mut sounds: MessageWriter<Play>) {
    let sound = |press: &Pressed| if press.in_vain { Sound::Refused } else { Sound::Click };
    sounds.write_batch(presses.read().last().map(sound).map(Play));
}

fn play(
    mut sounds: MessageReader<Play>,
    settings: Res<Settings>,
    mut recordings: ResMut<Recordings>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut commands: Commands,
) {
    for &Play(sound) in sounds.read().filter(|_| settings.volumes.effects.get() > 0) {
        let record = || sources.add(AudioSource { bytes: sound.wav().into() });
        commands.spawn((
            AudioPlayer(recordings.0.entry(sound).or_insert_with(record).clone()),
            PlaybackSettings::DESPAWN.with_volume(volume(settings.volumes.effects)),
        ));
    }
}

fn choose_loops(
    screen: Res<State<Screen>>,
    fixture: Res<Fixture>,
    loops: Query<(Entity, &Loop)>,
    mut commands: Commands,
) {
    if !screen.is_changed() && !loops.is_empty() {
        return;
    }
    let wanted = match screen.get() {
        Screen::Starting | Screen::Battle => {
            vec![Sound::Music(Tune::Battle), Sound::Ambience(Place::of(&fixture.level))]
        }
        _ => vec![Sound::Music(Tune::Title)],
    };
    for (old, _) in loops.iter().filter(|(_, Loop(sound))| !wanted.contains(sound)) {
        commands.entity(old).despawn();
    }
    for sound in wanted.into_iter().filter(|&sound| loops.iter().all(|(_, old)| old.0 != sound)) {
        let task = AsyncComputeTaskPool::get().spawn(async move { sound.wav() });
        commands.spawn((Loop(sound), Composing(task)));
    }
}

fn start_loops(
    mut loops: Query<(Entity, &mut Composing)>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (entity, mut composing) in &mut loops {
        awake.stay();
        if let Some(wav) = check_ready(&mut composing.0) {
            let player = AudioPlayer(sources.add(AudioSource { bytes: wav.into() }));
            let silent = PlaybackSettings::LOOP.paused();
            commands.entity(entity).remove::<Composing>().insert((player, silent));
        }
    }
}

/// The loops rest while another window has the player's attention.
fn mix(
    settings: Res<Settings>,
    window: Single<&Window>,
    mut loops: Query<(&Loop, &mut AudioSink)>,
) {
    for (Loop(sound), mut sink) in &mut loops {
        let loudness = match sound {
            Sound::Music(_) => settings.volumes.music,
            _ => settings.volumes.ambience,
        };
        sink.set_volume(volume(loudness));
        if window.focused && loudness.get() > 0 { sink.play() } else { sink.pause() }
    }
}
