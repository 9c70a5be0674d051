//! What the editor draws on the map: zones, the selection, faults, the heat map and the tool in hand.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{
    EditorSystems,
    active_tool::{ActiveTool, EditorTool, Tray},
    balance::Balance,
    faults::Faults,
    open_level::{OpenLevel, is_revised},
    panels::Tab,
    selection::Selection,
};
use crate::{
    art::{Piece, heat_shares, likeness::pip},
    game::{
        board::{
            BoardFrame, BoardLevel, BoardView, Layer, OnTable, Pen, Pointing, SPACE, bearing,
            centre,
        },
        texture_cache::small_sprite,
    },
    level::edit::{EntryKind, NodePath, SpaceBlock, Stamp},
    rules::{Side, Space},
    ui::{Face, UpdateChildren, line, palette, row},
};

pub(super) fn plugin(app: &mut App) {
    let has_moved = || {
        is_revised.or_eager(resource_changed::<BoardView>).or_eager(resource_added::<BoardLevel>)
    };
    app.add_systems(
        Update,
        (
            places.run_if(has_moved().or_eager(resource_changed::<Selection>)),
            faults.run_if(has_moved().or_eager(resource_changed::<Faults>)),
            heat.run_if(
                has_moved().or_eager(resource_changed::<Balance>).or_eager(resource_changed::<Tab>),
            ),
            letters.run_if(has_moved().or_eager(resource_changed::<ActiveTool>)),
            tool.run_if(resource_changed::<Pointing>.or_eager(resource_changed::<ActiveTool>)),
        )
            .in_set(EditorSystems::Draw),
    );
}

/// The spaces that the frame shows.
pub(super) fn in_view(view: &BoardView, open_level: &OpenLevel) -> Option<SpaceBlock> {
    let seen = view.visible();
    let space = |x: f32, y: f32| Space { row: (-y / SPACE) as u8, column: (x / SPACE) as u8 };
    SpaceBlock::between(space(seen.min.x, seen.max.y), space(seen.max.x, seen.min.y))
        .cropped(open_level.map())
}

/// One system's marks, which it draws afresh each time.
#[derive(Default)]
pub(super) struct MarkLayer(Option<Entity>);

impl MarkLayer {
    pub fn redraw(&mut self, commands: &mut Commands, draw: impl FnOnce(&mut Pen)) {
        self.0
            .into_iter()
            .for_each(|old| _ = commands.get_entity(old).map(|mut old| old.despawn()));
        let mut sheet = commands.spawn((Transform::default(), Visibility::default(), OnTable));
        self.0 = Some(sheet.with_children(|parent| draw(&mut Pen(parent))).id());
    }
}

fn places(
    (open_level, selection, view): (Res<OpenLevel>, Res<Selection>, Res<BoardView>),
    mut sheet: Local<MarkLayer>,
    mut commands: Commands,
) {
    let Some(seen) = in_view(&view, &open_level) else { return };
    let visible = |field: &NodePath| -> BTreeSet<_> {
        open_level.spaces_at(field).into_iter().filter(|&space| seen.contains(space)).collect()
    };
    sheet.redraw(&mut commands, |pen| {
        let (things, mut aims) = (open_level.things(), [BTreeSet::new(), BTreeSet::new()]);
        for field in open_level.places_in(&NodePath::default()) {
            let entry = open_level.entry_of(&field);
            let stands_there = field.name() == "at" && things.iter().any(|it| it.entry == entry);
            match (open_level.sort_of(&entry), entry.side()) {
                _ if stands_there || entry.parent().is_none() => {}
                _ if entry == selection.entry => pen.range(&visible(&field), palette::BRASS),
                (Some(EntryKind::Zone | EntryKind::Trigger), _) => {
                    pen.outline(&visible(&field), palette::PAPER)
                }
                _ => {}
            }
            if let (Some(EntryKind::Objective | EntryKind::Side), Some(side)) =
                (open_level.sort_of(&entry), entry.side())
            {
                aims[side.index()].extend(visible(&field));
            }
        }
        pen.hatch("zone-blue", &aims[0], palette::BLUE_LIGHT);
        pen.hatch("zone-red", &aims[1], palette::RED_LIGHT);
        if open_level.sort_of(&selection.entry) == Some(EntryKind::Trigger) {
            let cause = open_level.places_in(&selection.entry.field("when"));
            let from = cause.iter().find_map(|field| open_level.spaces_at(field).pop_first());
            let from = from.or(open_level.spaces_named_by(&selection.entry.field("when")).pop());
            for space in open_level.spaces_named_by(&selection.entry) {
                pen.mark("target", space, Layer::Path);
                from.into_iter().for_each(|from| pen.sightline(from, space, palette::BRASS));
            }
        }
        for thing in things.iter().filter(|thing| seen.contains(thing.space)) {
            if thing.entry == selection.entry {
                pen.mark("active", thing.space, Layer::Path);
            }
            if thing.sort == EntryKind::Clock {
                let segments = open_level
                    .typed(&thing.entry.field("segments"))
                    .parse()
                    .unwrap_or(4)
                    .clamp(1, 60);
                let dial = Piece::Dial { segments, marked: 0, pressure: false };
                pen.0.spawn((small_sprite(dial, 44), Layer::Path.at(centre(thing.space))));
            }
        }
        selection
            .block
            .into_iter()
            .for_each(|block| pen.frame(block.first, block.last, palette::FOCUS));
    });
}

fn faults(faults: Res<Faults>, mut sheet: Local<MarkLayer>, mut commands: Commands) {
    sheet.redraw(&mut commands, |pen| {
        for space in faults.listed.iter().filter_map(|fault| fault.space).collect::<BTreeSet<_>>() {
            pen.piece(Piece::Marker("warning"), Layer::Badge.at(centre(space) + 0.3 * SPACE), 1.0);
        }
    });
}

/// Amber where attacks were made from, and each side's mark where its people fell.
fn heat(
    (open_level, balance, tab): (Res<OpenLevel>, Res<Balance>, Res<Tab>),
    mut sheet: Local<MarkLayer>,
    mut commands: Commands,
) {
    let is_shown = balance.shows_heat && *tab == Tab::Balance;
    let same_map = |level: &crate::rules::Level| SpaceBlock::of(level.board()) == open_level.map();
    let trial = balance.trial.as_ref().filter(|(_, level, _)| is_shown && same_map(level));
    sheet.redraw(&mut commands, |pen| {
        let Some((tally, ..)) = trial else { return };
        let [first, last] = [open_level.map().first, open_level.map().last].map(centre);
        let shade = Sprite::from_color(palette::INK.with_alpha(0.6), (last - first).abs() + SPACE);
        pen.0.spawn((shade, Layer::Danger.at(first.midpoint(last))));
        for (space, [fought, fell @ ..]) in heat_shares(&tally.levels[0].heat) {
            let square = Sprite::from_color(
                palette::WARNING.with_alpha(0.8 * fought * fought),
                Vec2::splat(SPACE - 3.0),
            );
            pen.0.spawn((square, Layer::Area.at(centre(space))));
            for side in Side::BOTH.into_iter().filter(|side| fell[side.index()] > 0.0) {
                let aside = Vec2::X * SPACE * (0.36 * side.index() as f32 - 0.18);
                let size = Vec2::splat(0.2 + 0.8 * fell[side.index()]).extend(1.0);
                let pip = small_sprite(Piece::Icon(pip(Some(side), true)), 40);
                pen.0.spawn((pip, Layer::Badge.at(centre(space) + aside).with_scale(size)));
            }
        }
    });
}

/// Heights, markers, zones' ids and patrol points, which the picture does not show.
fn letters(
    frame: Single<Entity, With<BoardFrame>>,
    (open_level, active_tool): (Res<OpenLevel>, Res<ActiveTool>),
    (view, scale): (Res<BoardView>, Res<UiScale>),
    mut commands: Commands,
) {
    let (board, markers) = (open_level.level().board(), open_level.markers());
    let labels = open_level.labels();
    let letter = |space| match active_tool.tray {
        Tray::Heights => {
            Some(board.tile(space).height.0).filter(|&it| it > 0).map(|it| it.to_string())
        }
        Tray::Terrain if markers.contains_key(&space) => Some(markers[&space].to_string()),
        _ => labels.get(&space).cloned(),
    };
    commands.entity(*frame).update_children(|frame| {
        for space in in_view(&view, &open_level).into_iter().flat_map(SpaceBlock::spaces) {
            let Some(letter) = letter(space) else { continue };
            let corner = (view.to_window(centre(space)) - view.frame.min - view.space() / 2.0
                + 2.0)
                / scale.0;
            let node = Node {
                position_type: PositionType::Absolute,
                left: px(corner.x),
                top: px(corner.y),
                padding: UiRect::horizontal(px(3)),
                ..row(0)
            };
            let plate = BackgroundColor(palette::INK.with_alpha(0.8));
            frame.spawn((
                line(letter, Face::Strong, 11.0, palette::PAPER),
                node,
                plate,
                Pickable::IGNORE,
            ));
        }
    });
}

fn tool(
    (open_level, active_tool, pointing): (Res<OpenLevel>, Res<ActiveTool>, Res<Pointing>),
    mut sheet: Local<MarkLayer>,
    mut commands: Commands,
) {
    sheet.redraw(&mut commands, |pen| {
        let Some(space) = pointing.0 else { return };
        match (
            active_tool.tool(),
            active_tool.clip.as_ref().and_then(|clip| clip.block_at(space, open_level.map())),
        ) {
            (EditorTool::Paste, Some(block)) => pen.frame(block.first, block.last, palette::BRASS),
            (EditorTool::Place(Stamp::Unit(..) | Stamp::Prop(_)), _) => {
                let turned =
                    Layer::Aim.at(centre(space)).with_rotation(bearing(active_tool.facing));
                pen.piece(Piece::Marker("arrow"), turned, 1.0);
            }
            _ => {}
        }
        pen.mark("cursor", space, Layer::Effect);
    });
}
