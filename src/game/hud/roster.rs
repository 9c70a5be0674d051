//! A side's faces in the top bar, each with its condition and whether it has acted.

use bevy::prelude::*;

use crate::{
    art::{
        Piece, TurnState,
        likeness::{notches, portrait, short_name, turn_state},
    },
    game::{
        board::ShowsSpace,
        orders::Intent,
        texture_cache::{Drawn, picture},
    },
    rules::{Battle, Presence, Side, UnitId},
    text::say,
    ui::*,
};

/// The room that each face takes.
pub(super) const PITCH: f32 = 47.0;
const FACE: u16 = 34;

/// With room for fewer than all, those who have yet to act are shown, and the rest counted.
pub(super) fn roster(
    faces: &mut ChildSpawnerCommands,
    battle: &Battle,
    side: Side,
    viewers: &[Side],
    room: usize,
) {
    let is_listed = |&unit: &UnitId| {
        battle.unit(unit).presence != Presence::Awaited
            || battle.may_yet_arrive(unit) && battle.is_known_to(unit, viewers)
    };
    let mut units: Vec<_> = battle.units_of(side).filter(is_listed).collect();
    let count = units.len();
    if count > room {
        units.sort_by_key(|&unit| {
            let combatant = battle.unit(unit);
            (battle.active() != Some(unit), !combatant.is_able(), !combatant.can_activate())
        });
        units.truncate(room.saturating_sub(1));
        units.sort();
    }
    units.iter().for_each(|&unit| face(faces, battle, unit, side));
    if count > room {
        let (ready, able) = (battle.ready_of(side).count(), battle.able_of(side).count());
        let more = say!("bar-more", count = count - units.len());
        faces.spawn((
            line(more, Face::Strong, 14.0, palette::side_light(side)),
            Node { margin: UiRect::horizontal(px(6)), ..default() },
            Tip(say!("bar-count", ready = ready, able = able), None),
        ));
    }
}

fn face(faces: &mut ChildSpawnerCommands, battle: &Battle, unit: UnitId, side: Side) {
    let (combatant, sheet) = (battle.unit(unit), battle.sheet(unit));
    let (tint, ring, ink) = match turn_state(battle, unit) {
        _ if !combatant.is_able() => {
            (Color::srgb(0.3, 0.31, 0.38), palette::BUTTON, palette::FADED)
        }
        TurnState::Active => (Color::WHITE, palette::BRASS, palette::BRASS),
        TurnState::Fresh => (Color::WHITE, palette::side_light(side), palette::PAPER),
        TurnState::Spent => (palette::FADED, palette::EDGE, palette::MUTED),
    };
    let sign = match combatant.presence {
        _ if combatant.has_fallen() => Some(("pip-out", 20)),
        Presence::Awaited => Some(("pip-awaited", 20)),
        Presence::Left => Some(("pip-left", 20)),
        Presence::Present => None,
    };
    let node = Node {
        width: px(PITCH),
        height: px(62),
        padding: UiRect::top(px(3)),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::SpaceBetween,
        ..column(0)
    };
    // Blue's are round and Red's are square, as their bases differ too.
    let border_radius = [BorderRadius::MAX, BorderRadius::all(px(5))][side.index()];
    let mut face =
        faces.spawn(button(format!("face/{}", sheet.id), Intent::Unit(unit), Look::Bare, node));
    face.insert(ShowsSpace(combatant.at())).with_children(|face| {
        face.spawn((
            Drawn::in_panel(portrait(battle.level(), unit), FACE),
            ImageNode::default().with_color(tint),
            Node { width: px(FACE), height: px(FACE), border_radius, ..default() },
            Outline::new(px(2), px(0), ring),
        ));
        let has_acted = combatant.is_able() && turn_state(battle, unit) == TurnState::Spent;
        let marks = [
            (sign, 10),
            (has_acted.then_some(("activated", 20)), 10),
            (notches(combatant.condition).filter(|_| sign.is_none()).map(|it| (it, 26)), 25),
        ];
        for ((icon, size), top) in marks.into_iter().filter_map(|(it, top)| Some((it?, top))) {
            let holder = Node { position_type: PositionType::Absolute, top: px(top), ..default() };
            face.spawn((holder, children![picture(Piece::Icon(icon), size, Color::WHITE)]));
        }
        let name = short_name(&sheet.name, &sheet.id);
        let size = (56.0 / name.chars().count() as f32).clamp(8.0, 11.0).floor();
        face.spawn(line(name, Face::Strong, size, ink));
    });
}
