//! The large card while the battle plays on: the stakes of each roll as it is made, the AI's too,
//! with the dice tumbling and then the band that they light.

use bevy::prelude::*;

use super::{
    card_frame::{CardFrame, footnote, paragraph, title},
    log::dice,
    order_card::OrderCard,
    stakes,
};
use crate::{
    art::{Piece, likeness::portrait},
    ecs::{CurrentRecord, Jumped},
    game::{
        orders::{Intent, Prompt},
        playback::{Cue, Playback},
        replay::Watching,
        screens::Screen,
        settings::Settings,
        texture_cache::{Drawn, picture},
    },
    rules::{Battle, Event, Level, LineId, Roll, StoryLine},
    text::{Named, StakesCard, say},
    ui::{input::Control, *},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw, after_a_jump, tumble)
            .chain()
            .in_set(FrameSystems::Draw)
            .run_if(in_state(Screen::Battle)),
    );
}

/// One of the two dice in the air.
#[derive(Component)]
struct Tumbling(u8);

fn draw(
    slot: Single<Entity, With<OrderCard>>,
    mut cues: MessageReader<Cue>,
    prompt: Option<Res<Prompt>>,
    mut was_prompting: Local<bool>,
    mut was_telling: Local<bool>,
    mut card: Local<Option<StakesCard>>,
    mut commands: Commands,
) {
    let just_answered = std::mem::replace(&mut *was_prompting, prompt.is_some());
    let mut latest = None;
    for cue in cues.read() {
        match cue.event {
            Event::Staked(_) => {
                *card = cue
                    .battle
                    .forecast_pending()
                    .map(|forecast| StakesCard::new(cue.battle.level(), &forecast))
            }
            Event::Rolled(_) | Event::Story(_) => {}
            Event::Activated { .. }
            | Event::SetOff { .. }
            | Event::RoundBegan { .. }
            | Event::InitiativeRolled(_) => *card = None,
            _ if *was_telling => *card = None,
            // The last roll's card stays up while its results are shown.
            _ if just_answered && latest.is_none() => *card = None,
            _ => continue,
        }
        *was_telling = matches!(cue.event, Event::Story(_));
        latest = Some(cue);
    }
    let Some(cue) = latest.filter(|_| prompt.is_none()) else { return };
    commands.entity(*slot).update_children(|slot| match (&*card, cue.event) {
        (_, Event::Story(line)) => story(slot, cue.battle.level(), line),
        (Some(card), Event::Rolled(roll)) => stakes_card(slot, &cue.battle, card, Some(roll)),
        (Some(card), _) => stakes_card(slot, &cue.battle, card, None),
        (None, _) => waiting(slot, &cue.battle, None),
    });
}

fn after_a_jump(
    slot: Single<Entity, With<OrderCard>>,
    mut jumps: MessageReader<Jumped>,
    record: Res<CurrentRecord>,
    prompt: Option<Res<Prompt>>,
    watching: Option<Res<Watching>>,
    mut commands: Commands,
) {
    if jumps.read().count() > 0 && prompt.is_none() {
        let hint = watching.map(|_| say!("card-watching"));
        commands.entity(*slot).update_children(|slot| waiting(slot, &record.battle(), hint));
    }
}

fn skip(foot: &mut ChildSpawnerCommands) {
    foot.spawn(spacer());
    labelled_button(
        foot,
        say!("card-skip"),
        13.0,
        Look::Plain,
        Intent::Hurry,
        Some(Control::Hurry),
    );
}

fn story(slot: &mut ChildSpawnerCommands, level: &Level, line: LineId) {
    let StoryLine { speaker, text: words } = level.line(line);
    let body = |body: &mut ChildSpawnerCommands| {
        if let Some(unit) = *speaker {
            let name = (
                spread(0),
                children![text(unit.name_in(level), Face::Serif, 24.0, palette::BRASS)],
            );
            body.spawn((
                row(12),
                children![picture(portrait(level, unit), 84, Color::WHITE), name],
            ));
        }
        body.spawn((column(0), children![text(words, Face::Italic, 21.0, palette::PAPER)]));
    };
    CardFrame::Panel.card(slot, body, skip);
}

fn stakes_card(
    slot: &mut ChildSpawnerCommands,
    battle: &Battle,
    card: &StakesCard,
    roll: Option<Roll>,
) {
    let body = |body: &mut ChildSpawnerCommands| {
        stakes::face(body, battle.level(), card, &say!("card-stakes"), roll.map(|roll| roll.band()))
    };
    CardFrame::Paper.card(slot, body, |foot| {
        footnote(foot, card.notes.join(" "), CardFrame::Paper);
        match roll {
            Some(roll) => dice(foot, &roll, 28, palette::PENCIL),
            None => (0..2).for_each(|die| {
                _ = foot.spawn((
                    Tumbling(die),
                    picture(Piece::Die(6), 28, Color::WHITE),
                    Visibility::Hidden,
                ))
            }),
        }
    });
}

fn waiting(slot: &mut ChildSpawnerCommands, battle: &Battle, hint: Option<String>) {
    let level = battle.level();
    let side = battle.active().and_then(|unit| battle.side_of(unit)).or(battle.deciding_side());
    let heading = battle.active().map_or_else(
        || say!("bar-round", round = battle.round().0),
        |unit| say!("bar-activation", unit = unit.name_in(level)),
    );
    let body = |body: &mut ChildSpawnerCommands| {
        title(
            body,
            &side.map(|side| side.name_in(level)).unwrap_or_default(),
            side.map_or(palette::MUTED, palette::side_light),
            heading,
        );
        hint.into_iter().for_each(|hint| paragraph(body, hint, palette::MUTED));
    };
    CardFrame::Panel.card(slot, body, skip);
}

fn tumble(
    playback: Res<Playback>,
    settings: Res<Settings>,
    mut dice: Query<(&Tumbling, &mut Drawn, &mut UiTransform, &mut Visibility)>,
) {
    let tumbling = playback.beat().and_then(|beat| beat.tumbling());
    let Some(seconds) = tumbling.filter(|_| !settings.reduced_motion) else { return };
    for (&Tumbling(die), mut drawn, mut transform, mut visibility) in &mut dice {
        // Only for show: the real dice were rolled before the beat began.
        let face = [3, 6, 2, 5, 1, 4][((seconds * 14.0) as usize + 2 * usize::from(die)) % 6];
        drawn.set_if_neq(Drawn::in_panel(Piece::Die(face), 28));
        transform.rotation = Rot2::radians(seconds * (11.0 - 25.0 * f32::from(die)));
        *visibility = Visibility::Inherited;
    }
}
