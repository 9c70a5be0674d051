//! Playing what [`crate::sound`] makes. With no audio device, nothing is made or played.

use bevy::{
    platform::collections::HashMap,
    prelude::*,
    tasks::{Task, futures::check_ready},
};
use rodio::{ChannelCount, Player, SampleRate, Source, buffer::SamplesBuffer};
use serde::{Deserialize, Serialize};

use super::{
    BattleSetup,
    orders::Prompt,
    playback::{Beat, Cue, Playback},
    screens::Screen,
    settings::{Loudness, Settings},
    speaker::Speaker,
};
use crate::{
    platform::tasks::{self, Job},
    rules::{Decision, Event},
    sound::{Place, RATE, Sound, Tune},
    ui::{FrameSystems, Pressed, pacing::Awake},
};

/// After a skip there may be dozens of cues in one frame.
const MOST_AT_ONCE: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlaySound>().add_systems(
        Update,
        (
            (cue, rattle, alert.run_if(resource_added::<Prompt>), click),
            play,
            (choose_loops, start_loops, mix).chain(),
        )
            .chain()
            .in_set(FrameSystems::Draw)
            .run_if(resource_exists::<Speaker>),
    );
}

#[derive(Message)]
struct PlaySound(Sound);

#[derive(Component, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Loop {
    Music(Tune),
    Ambience(Place),
}

impl Job for Loop {
    type Output = Vec<i16>;

    fn run(self) -> Vec<i16> {
        match self {
            Self::Music(tune) => Sound::Music(tune).samples(),
            Self::Ambience(place) => Sound::Ambience(place).samples(),
        }
    }
}

#[derive(Component)]
struct Composing(Task<Vec<i16>>);

#[derive(Component, Deref)]
struct Playing(Player);

/// Loudness is heard on a curve.
fn volume(loudness: Loudness) -> f32 {
    loudness.factor().powi(2)
}

fn record(samples: Vec<i16>) -> SamplesBuffer {
    let samples = samples.into_iter().map(|it| f32::from(it) / -f32::from(i16::MIN));
    let rate = const { SampleRate::new(RATE).unwrap() };
    SamplesBuffer::new(ChannelCount::MIN, rate, samples.collect::<Vec<_>>())
}

fn cue(mut cues: MessageReader<Cue>, mut sounds: MessageWriter<PlaySound>) {
    // An offer is heard only if someone is asked.
    let heard = cues.read().filter(|cue| !matches!(cue.event, Event::Offered { .. }));
    let mut cued: Vec<_> = heard.filter_map(|cue| Sound::of(&cue.event, &cue.battle)).collect();
    cued.dedup();
    sounds.write_batch(cued.into_iter().rev().take(MOST_AT_ONCE).map(PlaySound));
}

fn rattle(
    playback: Res<Playback>,
    mut were_tumbling: Local<bool>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let are_tumbling = playback.beat().as_ref().and_then(Beat::tumbling).is_some();
    if !std::mem::replace(&mut *were_tumbling, are_tumbling) && are_tumbling {
        sounds.write(PlaySound(Sound::Dice));
    }
}

fn alert(prompt: Res<Prompt>, mut sounds: MessageWriter<PlaySound>) {
    if let Some(Decision::React(unit, reaction)) = prompt.battle.decision() {
        sounds.write_batch(
            Sound::of(&Event::Offered { unit, reaction }, &prompt.battle).map(PlaySound),
        );
    }
}

fn click(mut presses: MessageReader<Pressed>, mut sounds: MessageWriter<PlaySound>) {
    let sound = |press: &Pressed| if press.in_vain { Sound::Refused } else { Sound::Click };
    sounds.write_batch(presses.read().last().map(sound).map(PlaySound));
}

fn play(
    mut sounds: MessageReader<PlaySound>,
    (settings, speaker): (Res<Settings>, Res<Speaker>),
    mut recordings: Local<HashMap<Sound, SamplesBuffer>>,
) {
    for &PlaySound(sound) in sounds.read().filter(|_| settings.volumes.effects.get() > 0) {
        let recording = recordings.entry(sound).or_insert_with(|| record(sound.samples())).clone();
        speaker.mixer().add(recording.amplify(volume(settings.volumes.effects)));
    }
}

fn choose_loops(
    screen: Res<State<Screen>>,
    (setup, speaker): (Res<BattleSetup>, Res<Speaker>),
    loops: Query<(Entity, &Loop)>,
    mut commands: Commands,
) {
    // Those of a device that was lost are begun again in the next frame.
    if speaker.is_changed() && !loops.is_empty() {
        return loops.iter().for_each(|(old, _)| commands.entity(old).despawn());
    }
    if !screen.is_changed() && !loops.is_empty() {
        return;
    }
    let wanted = match screen.get() {
        Screen::Starting | Screen::Battle => {
            vec![Loop::Music(Tune::Battle), Loop::Ambience(Place::of(&setup.level))]
        }
        _ => vec![Loop::Music(Tune::Title)],
    };
    for (old, _) in loops.iter().filter(|(_, sound)| !wanted.contains(sound)) {
        commands.entity(old).despawn();
    }
    for sound in wanted.into_iter().filter(|sound| loops.iter().all(|(_, old)| old != sound)) {
        commands.spawn((sound, Composing(tasks::start(sound))));
    }
}

fn start_loops(
    mut loops: Query<(Entity, &mut Composing)>,
    speaker: Res<Speaker>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (entity, mut composing) in &mut loops {
        awake.stay();
        if let Some(samples) = check_ready(&mut composing.0) {
            let player = Player::connect_new(speaker.mixer());
            player.pause();
            player.append(record(samples).repeat_infinite());
            commands.entity(entity).remove::<Composing>().insert(Playing(player));
        }
    }
}

/// The loops rest while another window has the player's attention.
fn mix(settings: Res<Settings>, window: Single<&Window>, loops: Query<(&Loop, &Playing)>) {
    for (sound, sink) in &loops {
        let loudness = match sound {
            Loop::Music(_) => settings.volumes.music,
            Loop::Ambience(_) => settings.volumes.ambience,
        };
        sink.set_volume(volume(loudness));
        if window.focused && loudness.get() > 0 { sink.play() } else { sink.pause() }
    }
}
