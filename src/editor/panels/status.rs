//! The line under the map, and the band over it that says the file has changed.

use bevy::prelude::*;

use super::Panel;
use crate::{
    editor::{
        Bench,
        disk::Clash,
        filing::Filing,
        hand::{Hand, Tool},
        work::Work,
    },
    game::{board::Pointing, theme::*},
    manuscript::Ink,
    rules::Space,
    text::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_status, draw_clash).in_set(Bench::Draw));
}

#[derive(Component)]
struct Status;

#[derive(Component)]
struct Band;

pub(super) fn frame() -> impl Bundle {
    let node = Node { height: px(42), padding: UiRect::axes(px(12), px(4)), ..column(2) };
    (Status, node, BackgroundColor(palette::INK))
}

pub(super) fn clash() -> impl Bundle {
    (Band, column(0), BackgroundColor(palette::INK))
}

fn what_is_at(space: Space, work: &Work) -> String {
    let (level, tile) = (work.level(), work.level().board().tile(space));
    let ground = say!(
        "status-ground",
        space = space,
        terrain = level.data.terrain(tile).name,
        height = tile.height.0
    );
    let things = work.things_at(space).into_iter().map(|thing| work.title(&thing.entry));
    [ground]
        .into_iter()
        .chain(things)
        .chain(work.places_around(space))
        .collect::<Vec<_>>()
        .join(" · ")
}

fn how_to_use(tool: &Tool) -> String {
    match tool {
        Tool::Select => say!("how-select"),
        Tool::Paint(Ink::Zone(..)) => say!("how-zone"),
        Tool::Paint(_) => say!("how-paint"),
        Tool::Place(_) => say!("how-place"),
        Tool::Pick(_) => say!("how-pick"),
        Tool::Paste => say!("how-paste"),
    }
}

fn draw_status(
    status: Panel<Status>,
    (work, hand, pointing): (Res<Work>, Res<Hand>, Res<Pointing>),
    mut commands: Commands,
) {
    if !(work.is_changed() || hand.is_changed() || pointing.is_changed() || status.1.is_added()) {
        return;
    }
    let here = pointing.0.filter(|&space| work.map().contains(space));
    let here = here.map(|space| what_is_at(space, &work)).unwrap_or_default();
    let (advice, colour) = match &work.objection {
        Some(objection) => (objection.clone(), palette::WARNING),
        None => (how_to_use(hand.tool()), palette::MUTED),
    };
    commands.entity(status.0).despawn_children().insert(children![
        (row(0), children![clipped(line(advice, Face::Plain, 12.0, colour))]),
        (row(0), children![clipped(line(here, Face::Strong, 13.0, palette::PAPER))]),
    ]);
}

fn draw_clash(band: Panel<Band>, work: Res<Work>, mut commands: Commands) {
    if !work.is_changed() && !band.1.is_added() {
        return;
    }
    commands.entity(band.0).despawn_children().with_children(|band| {
        let words = match &work.filed.clash {
            Some(Clash::Differs(_)) => say!("clash-differs"),
            Some(Clash::Unreadable(fault)) => say!("reload-refused", fault = fault),
            None => return,
        };
        let node = Node { margin: UiRect::all(px(6)), padding: UiRect::all(px(8)), ..column(6) };
        band.spawn(panel(node)).insert(BorderColor::all(palette::WARNING)).with_children(|plate| {
            plate.spawn(text(words, Face::Plain, 13.0, palette::WARNING));
            if let Some(Clash::Differs(_)) = work.filed.clash {
                plate.spawn(wrapping_row(6)).with_children(|row| {
                    for (label, takes_theirs) in
                        [(say!("clash-take"), true), (say!("clash-keep"), false)]
                    {
                        labelled_button(
                            row,
                            label,
                            13.0,
                            Look::Plain,
                            Filing::SettleClash(takes_theirs),
                            None,
                        );
                    }
                });
            }
        });
    });
}
