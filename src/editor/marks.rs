//! What the editor draws on the map: zones, the selection, faults, the heat map and the tool in hand.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{
    Bench,
    balance::Balance,
    faults::Faults,
    hand::{Hand, Tool, Tray},
    panels::Tab,
    selection::Selection,
    work::{Work, is_revised},
};
use crate::{
    art::{Piece, heat_shares, likeness::pip},
    game::{
        board::{BoardFrame, Layer, OnTable, Pen, Pointing, SPACE, Table, View, bearing, centre},
        gallery::small_sprite,
        theme::{Face, line, palette, row},
    },
    manuscript::{Block, Sort, Stamp, Trail},
    rules::{Side, Space},
};

pub(super) fn plugin(app: &mut App) {
    let has_moved =
        || is_revised.or_eager(resource_changed::<View>).or_eager(resource_added::<Table>);
    app.add_systems(
        Update,
        (
            places.run_if(has_moved().or_eager(resource_changed::<Selection>)),
            faults.run_if(has_moved().or_eager(resource_changed::<Faults>)),
            heat.run_if(
                has_moved().or_eager(resource_changed::<Balance>).or_eager(resource_changed::<Tab>),
            ),
            letters.run_if(has_moved().or_eager(resource_changed::<Hand>)),
            tool.run_if(resource_changed::<Pointing>.or_eager(resource_changed::<Hand>)),
        )
            .in_set(Bench::Draw),
    );
}

/// The spaces that the frame shows.
pub(super) fn in_view(view: &View, work: &Work) -> Option<Block> {
    let seen = view.visible();
    let space = |x: f32, y: f32| Space { row: (-y / SPACE) as u8, column: (x / SPACE) as u8 };
    Block::between(space(seen.min.x, seen.max.y), space(seen.max.x, seen.min.y)).cropped(work.map())
}

/// One system's marks, which it draws afresh each time.
#[derive(Default)]
pub(super) struct Sheet(Option<Entity>);

impl Sheet {
    pub fn redraw(&mut self, commands: &mut Commands, draw: impl FnOnce(&mut Pen)) {
        self.0
            .into_iter()
            .for_each(|old| _ = commands.get_entity(old).map(|mut old| old.despawn()));
        let mut sheet = commands.spawn((Transform::default(), Visibility::default(), OnTable));
        self.0 = Some(sheet.with_children(|parent| draw(&mut Pen(parent))).id());
    }
}

fn places(
    (work, selection, view): (Res<Work>, Res<Selection>, Res<View>),
    mut sheet: Local<Sheet>,
    mut commands: Commands,
) {
    let Some(seen) = in_view(&view, &work) else { return };
    let visible = |field: &Trail| -> BTreeSet<_> {
        work.spaces_at(field).into_iter().filter(|&space| seen.contains(space)).collect()
    };
    sheet.redraw(&mut commands, |pen| {
        let (things, mut aims) = (work.things(), [BTreeSet::new(), BTreeSet::new()]);
        for field in work.places_in(&Trail::default()) {
            let entry = work.entry_of(&field);
            let stands_there = field.name() == "at" && things.iter().any(|it| it.entry == entry);
            match (work.sort_of(&entry), entry.side()) {
                _ if stands_there || entry.parent().is_none() => {}
                _ if entry == selection.entry => pen.range(&visible(&field), palette::BRASS),
                (Some(Sort::Zone | Sort::Trigger), _) => {
                    pen.outline(&visible(&field), palette::PAPER)
                }
                _ => {}
            }
            if let (Some(Sort::Objective | Sort::Side), Some(side)) =
                (work.sort_of(&entry), entry.side())
            {
                aims[side.index()].extend(visible(&field));
            }
        }
        pen.hatch("zone-blue", &aims[0], palette::BLUE_LIGHT);
        pen.hatch("zone-red", &aims[1], palette::RED_LIGHT);
        for thing in things.iter().filter(|thing| seen.contains(thing.space)) {
            if thing.entry == selection.entry {
                pen.mark("active", thing.space, Layer::Path);
            }
            if thing.sort == Sort::Clock {
                let segments =
                    work.typed(&thing.entry.field("segments")).parse().unwrap_or(4).clamp(4, 60);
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

fn faults(faults: Res<Faults>, mut sheet: Local<Sheet>, mut commands: Commands) {
    sheet.redraw(&mut commands, |pen| {
        for space in faults.listed.iter().filter_map(|fault| fault.space).collect::<BTreeSet<_>>() {
            pen.piece(Piece::Marker("warning"), Layer::Badge.at(centre(space) + 0.3 * SPACE), 1.0);
        }
    });
}

/// Amber where attacks were made from, and each side's mark where its people fell.
fn heat(
    (work, balance, tab): (Res<Work>, Res<Balance>, Res<Tab>),
    mut sheet: Local<Sheet>,
    mut commands: Commands,
) {
    let is_shown = balance.shows_heat && *tab == Tab::Balance;
    let same_map = |level: &crate::rules::Level| Block::of(level.board()) == work.map();
    let trial = balance.trial.as_ref().filter(|(_, level, _)| is_shown && same_map(level));
    sheet.redraw(&mut commands, |pen| {
        let Some((tally, ..)) = trial else { return };
        let [first, last] = [work.map().first, work.map().last].map(centre);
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

/// Heights, and the markers in the map, which the picture does not show.
fn letters(
    frame: Single<Entity, With<BoardFrame>>,
    (work, hand): (Res<Work>, Res<Hand>),
    (view, scale): (Res<View>, Res<UiScale>),
    mut commands: Commands,
) {
    let (board, markers) = (work.level().board(), work.markers());
    let letter = |space| match hand.tray {
        Tray::Heights => {
            Some(board.tile(space).height.0).filter(|&it| it > 0).map(|it| it.to_string())
        }
        Tray::Terrain => markers.get(&space).map(char::to_string),
        _ => None,
    };
    commands.entity(*frame).despawn_children().with_children(|frame| {
        for space in in_view(&view, &work).into_iter().flat_map(Block::spaces) {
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
    (work, hand, pointing): (Res<Work>, Res<Hand>, Res<Pointing>),
    mut sheet: Local<Sheet>,
    mut commands: Commands,
) {
    sheet.redraw(&mut commands, |pen| {
        let Some(space) = pointing.0 else { return };
        match (hand.tool(), hand.clip.as_ref().and_then(|clip| clip.block_at(space, work.map()))) {
            (Tool::Paste, Some(block)) => pen.frame(block.first, block.last, palette::BRASS),
            (Tool::Place(Stamp::Unit(..) | Stamp::Prop(_)), _) => {
                let turned = Layer::Aim.at(centre(space)).with_rotation(bearing(hand.facing));
                pen.piece(Piece::Marker("arrow"), turned, 1.0);
            }
            _ => {}
        }
        pen.mark("cursor", space, Layer::Effect);
    });
}
