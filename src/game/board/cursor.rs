//! The cursor that a keyboard or a gamepad moves over the board, in place of a pointer.

use bevy::prelude::*;

use super::{BoardFrame, BoardLevel, BoardView, Layer, OnTable, Pointing, centre, is_in_reach};
use crate::{
    art::Piece,
    game::{
        orders::{Draft, Intent, Prompt, Proposal, Propose, Tool},
        screens::Screen,
        texture_cache::sprite,
    },
    rules::{Decision, Space, UnitId},
    ui::{
        Focus, FrameSystems, Steered,
        input::{Control, Controls, Device, Nudge, TextField},
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_free = is_in_reach.and_then(not(any_with_component::<TextField>));
    app.add_systems(
        Update,
        (
            (spawn.run_if(resource_added::<BoardLevel>), (steer, pick).chain().run_if(is_free))
                .chain()
                .in_set(FrameSystems::Listen),
            (
                go_to_the_matter.run_if(resource_exists_and_changed::<Draft>),
                point.run_if(resource_exists::<BoardLevel>),
            )
                .chain()
                .in_set(FrameSystems::Preview)
                .before(Propose),
            (claim_confirm, show).in_set(FrameSystems::Draw),
        ),
    );
}

#[derive(Component)]
struct Cursor {
    space: Space,
    /// Whether it has been moved since the draft last changed.
    has_moved: bool,
    /// Whose decision, and what tool, it last went to.
    matter: Option<(Option<UnitId>, Tool)>,
}

fn spawn(board_level: Res<BoardLevel>, mut commands: Commands) {
    let first = board_level.sheets.first();
    let space = first.map_or(Space { row: 0, column: 0 }, |sheet| sheet.start.space);
    commands.spawn((
        Cursor { space, has_moved: false, matter: None },
        sprite(Piece::Marker("cursor")),
        Visibility::Hidden,
        OnTable,
    ));
}

fn steer(
    mut nudges: MessageReader<Nudge>,
    focus: Focus,
    board_level: Res<BoardLevel>,
    mut cursor: Single<&mut Cursor>,
) {
    for &Nudge(way) in nudges.read().filter(|_| focus.button().is_none()) {
        let next = board_level.board().shifted(cursor.space, way.into());
        (cursor.space, cursor.has_moved) = (next.unwrap_or(cursor.space), true);
    }
}

fn pick(
    controls: Controls,
    board: Single<&Steered, With<BoardFrame>>,
    cursor: Single<&Cursor>,
    mut intents: MessageWriter<Intent>,
) {
    if board.takes_confirm && controls.just_pressed(&Control::Confirm) {
        intents.write(Intent::Space(cursor.space));
    }
}

/// The cursor starts on whoever must decide, or on the nearest thing that a new tool can be used on.
fn go_to_the_matter(prompt: Res<Prompt>, draft: Res<Draft>, mut cursor: Single<&mut Cursor>) {
    let battle = &prompt.battle;
    let unit = battle.decision().and_then(Decision::unit);
    cursor.has_moved = false;
    let is_new = cursor.matter.replace((unit, draft.tool)) != Some((unit, draft.tool));
    if !is_new && !prompt.is_changed() {
        return;
    }
    let Some(here) =
        unit.or(battle.ready_of(prompt.side).next()).map(|unit| battle.unit(unit).space)
    else {
        return;
    };
    let nearest = draft.tool.targets(battle).min_by_key(|&space| here.distance(space));
    cursor.space = draft.target().or(nearest).unwrap_or(here);
}

fn point(
    device: Res<Device>,
    mut cursor: Single<&mut Cursor>,
    mut pointing: ResMut<Pointing>,
    board_level: Res<BoardLevel>,
    mut view: ResMut<BoardView>,
) {
    if !board_level.board().contains(cursor.space) {
        cursor.space = Space::default();
    }
    if *device == Device::Mouse {
        // A pointer at rest must not pull the cursor away from a combatant chosen by key.
        cursor.space = pointing.0.filter(|_| pointing.is_changed()).unwrap_or(cursor.space);
    } else if pointing.set_if_neq(Pointing(Some(cursor.space))) {
        view.reveal(centre(cursor.space));
    }
}

/// Confirm picks the cursor's space while there is nothing to confirm, or the cursor has moved since
/// the last pick. It never hurries, or one press too many would roll the dice.
fn claim_confirm(
    (device, focus, screen): (Res<Device>, Focus, Res<State<Screen>>),
    prompt: Option<Res<Prompt>>,
    draft: Option<Res<Draft>>,
    proposal: Option<Res<Proposal>>,
    cursor: Single<&Cursor>,
    mut board: Single<&mut Steered, With<BoardFrame>>,
) {
    let picks = match (prompt, draft, proposal) {
        (Some(prompt), Some(draft), Some(proposal)) => match prompt.battle.decision() {
            Some(Decision::Activate(_)) => true,
            Some(Decision::Act(_)) if !proposal.picked || proposal.preview().is_none() => true,
            Some(Decision::Act(_) | Decision::Choose(_)) => {
                cursor.has_moved && draft.target() != Some(cursor.space)
            }
            _ => cursor.has_moved && prompt.later.iter().any(|chance| chance.at == cursor.space),
        },
        _ => *screen != Screen::Battle,
    };
    board.takes_confirm = picks && *device != Device::Mouse && focus.button().is_none();
}

fn show(
    device: Res<Device>,
    focus: Focus,
    cursor: Single<(&Cursor, &mut Transform, &mut Visibility)>,
) {
    let (cursor, mut place, mut visibility) = cursor.into_inner();
    place.set_if_neq(Layer::Effect.at(centre(cursor.space)));
    let is_in_use = *device != Device::Mouse && focus.button().is_none();
    visibility.set_if_neq(if is_in_use { Visibility::Inherited } else { Visibility::Hidden });
}
