//! Watching a recorded battle: playing, stepping either way, and taking over.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    BattleSetup, Start,
    playback::{Playback, has_caught_up},
    screens::{Go, Overlay},
};
use crate::{
    ai::Grade,
    ecs::{CurrentRecord, Seek},
    record::{Record, Save},
    rules::{Order, Side},
    ui::{ButtonApp, FrameSystems, pacing::Awake},
};

pub(super) fn plugin(app: &mut App) {
    app.add_buttons::<Transport>().add_systems(
        Update,
        (play_on.run_if(has_caught_up), handle)
            .chain()
            .in_set(FrameSystems::Order)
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
    mut seek: MessageWriter<Seek>,
    mut awake: ResMut<Awake>,
) {
    if watching.is_playing {
        match record.place() < record.len() {
            true => _ = seek.write(Seek::Next),
            false => watching.is_playing = false,
        }
        awake.stay();
    }
}

#[derive(SystemParam)]
struct Deck<'w> {
    record: Res<'w, CurrentRecord>,
    setup: Res<'w, BattleSetup>,
    watching: ResMut<'w, Watching>,
    playback: ResMut<'w, Playback>,
    seek: MessageWriter<'w, Seek>,
    go: MessageWriter<'w, Go>,
}

fn handle(mut requests: MessageReader<Transport>, mut deck: Deck) {
    let Some(&request) = requests.read().last() else { return };
    let (record, place) = (&**deck.record, deck.record.place());
    deck.watching.is_playing = request == Transport::PlayOrPause && !deck.watching.is_playing;
    match request {
        Transport::PlayOrPause if deck.watching.is_playing && place == record.len() => {
            _ = deck.seek.write(Seek::To(0))
        }
        Transport::PlayOrPause => {}
        Transport::StepOn => {
            deck.playback.catch_up();
            let steps = 1 + usize::from(is_a_bare_activation(record, place + 1));
            deck.seek.write_batch(std::iter::repeat_n(Seek::Next, steps));
        }
        Transport::StepBack => {
            let before = place.saturating_sub(1);
            deck.seek.write(Seek::To(before - usize::from(is_a_bare_activation(record, before))));
        }
        Transport::NextRound => {
            let next = record.round_starts().find(|&start| start > place);
            deck.seek.write(Seek::To(next.unwrap_or(record.len())));
        }
        Transport::Seek(place) => _ = deck.seek.write(Seek::To(place)),
        Transport::TakeOver(_) if record.battle().verdict().is_some() => {}
        Transport::TakeOver(taken) => {
            let mut record = record.clone();
            record.take_over();
            let players = Side::BOTH.map(|side| {
                let opponent = deck.setup.bots[side.index()].unwrap_or(Grade::Veteran);
                taken.is_some_and(|taken| taken != side).then_some(opponent)
            });
            deck.go.write(Go::Begin(Start::Resume(
                Box::new(Save { record, players, notice: None }),
                None,
            )));
        }
    }
}
