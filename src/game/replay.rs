//! Watching a recorded battle: playing, stepping either way, and taking over.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Fixture, Stage, Start,
    pacing::Awake,
    playback::{Playback, has_caught_up},
    screens::{Go, Overlay},
    theme::ButtonApp,
};
use crate::{
    ai::Grade,
    ecs::{CurrentRecord, Wind},
    record::{Record, Save},
    rules::{Order, Side},
};

pub(super) fn plugin(app: &mut App) {
    app.add_buttons::<Transport>().add_systems(
        Update,
        (play_on.run_if(has_caught_up), heed)
            .chain()
            .in_set(Stage::Order)
            .run_if(resource_exists::<Watching>.and_then(resource_exists::<CurrentRecord>))
            .run_if(in_state(Overlay::None)),
    );
}

/// The battle on screen is a replay, and no one is asked for orders.
#[derive(Resource, PartialEq)]
pub(super) struct Watching {
    pub is_playing: bool,
}

impl Default for Watching {
    fn default() -> Self {
        Self { is_playing: true }
    }
}

#[derive(Message, Clone, Copy, PartialEq)]
pub(super) enum Transport {
    PlayOrPause,
    StepOn,
    StepBack,
    NextRound,
    Seek(usize),
    /// Play on from here as this side, or as both.
    TakeOver(Option<Side>),
}

/// Choosing a combatant shows nothing by itself, so a step takes it with the order after.
fn is_a_bare_activation(record: &Record, place: usize) -> bool {
    matches!(record.decision_before(place), Some((_, Order::Activate(_))))
}

fn play_on(
    record: Res<CurrentRecord>,
    mut watching: ResMut<Watching>,
    mut wind: MessageWriter<Wind>,
    mut awake: ResMut<Awake>,
) {
    if watching.is_playing {
        match record.place() < record.len() {
            true => _ = wind.write(Wind::On),
            false => watching.is_playing = false,
        }
        awake.stay();
    }
}

#[derive(SystemParam)]
struct Deck<'w> {
    record: Res<'w, CurrentRecord>,
    fixture: Res<'w, Fixture>,
    watching: ResMut<'w, Watching>,
    playback: ResMut<'w, Playback>,
    wind: MessageWriter<'w, Wind>,
    go: MessageWriter<'w, Go>,
}

fn heed(mut requests: MessageReader<Transport>, mut deck: Deck) {
    let Some(&request) = requests.read().last() else { return };
    let (record, place) = (&**deck.record, deck.record.place());
    deck.watching.is_playing = request == Transport::PlayOrPause && !deck.watching.is_playing;
    match request {
        Transport::PlayOrPause if deck.watching.is_playing && place == record.len() => {
            _ = deck.wind.write(Wind::To(0))
        }
        Transport::PlayOrPause => {}
        Transport::StepOn => {
            deck.playback.catch_up();
            let steps = 1 + usize::from(is_a_bare_activation(record, place + 1));
            deck.wind.write_batch(std::iter::repeat_n(Wind::On, steps));
        }
        Transport::StepBack => {
            let before = place.saturating_sub(1);
            deck.wind.write(Wind::To(before - usize::from(is_a_bare_activation(record, before))));
        }
        Transport::NextRound => {
            let next = record.round_starts().find(|&start| start > place);
            deck.wind.write(Wind::To(next.unwrap_or(record.len())));
        }
        Transport::Seek(place) => _ = deck.wind.write(Wind::To(place)),
        Transport::TakeOver(_) if record.battle().verdict().is_some() => {}
        Transport::TakeOver(taken) => {
            let mut record = record.clone();
            record.take_over();
            let players = Side::BOTH.map(|side| {
                let opponent = deck.fixture.bots[side.index()].unwrap_or(Grade::Veteran);
                taken.is_some_and(|taken| taken != side).then_some(opponent)
            });
            deck.go.write(Go::Begin(Start::Resume(
                Box::new(Save { record, players, notice: None }),
                None,
            )));
        }
    }
}
