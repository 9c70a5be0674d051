//! The line under the map, and the band over it that says the file has changed.

use bevy::prelude::*;

use super::Panel;
use crate::{
    editor::{
        EditorSystems,
        active_tool::{ActiveTool, EditorTool},
        disk::FileConflict,
        filing::Filing,
        open_level::OpenLevel,
    },
    game::board::Pointing,
    level::edit::Ink,
    rules::Space,
    text::say,
    ui::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw_status, draw_clash).in_set(EditorSystems::Draw));
}

#[derive(Component)]
struct StatusLine;

#[derive(Component)]
struct FileChangedBanner;

pub(super) fn frame() -> impl Bundle {
    let node = Node { height: px(42), padding: UiRect::axes(px(12), px(4)), ..column(2) };
    (StatusLine, node, BackgroundColor(palette::INK))
}

pub(super) fn clash() -> impl Bundle {
    (FileChangedBanner, column(0), BackgroundColor(palette::INK))
}

fn what_is_at(space: Space, open_level: &OpenLevel) -> String {
    let (level, tile) = (open_level.level(), open_level.level().board().tile(space));
    let ground = say!(
        "status-ground",
        space = space,
        terrain = level.data.terrain(tile).name,
        height = tile.height.0
    );
    let things =
        open_level.things_at(space).into_iter().map(|thing| open_level.title(&thing.entry));
    [ground]
        .into_iter()
        .chain(things)
        .chain(open_level.places_around(space))
        .collect::<Vec<_>>()
        .join(" · ")
}

fn how_to_use(tool: &EditorTool) -> String {
    match tool {
        EditorTool::Select => say!("how-select"),
        EditorTool::Paint(Ink::Zone(..)) => say!("how-zone"),
        EditorTool::Paint(_) => say!("how-paint"),
        EditorTool::Place(_) => say!("how-place"),
        EditorTool::Pick(_) => say!("how-pick"),
        EditorTool::Paste => say!("how-paste"),
    }
}

fn draw_status(
    status: Panel<StatusLine>,
    (open_level, active_tool, pointing): (Res<OpenLevel>, Res<ActiveTool>, Res<Pointing>),
    mut commands: Commands,
) {
    if !(open_level.is_changed()
        || active_tool.is_changed()
        || pointing.is_changed()
        || status.1.is_added())
    {
        return;
    }
    let here = pointing.0.filter(|&space| open_level.map().contains(space));
    let here = here.map(|space| what_is_at(space, &open_level)).unwrap_or_default();
    let (advice, colour) = match &open_level.error {
        Some(error) => (error.clone(), palette::WARNING),
        None => (how_to_use(active_tool.tool()), palette::MUTED),
    };
    commands.entity(status.0).update_children(|status| {
        status.spawn((row(0), children![clipped(line(advice, Face::Plain, 12.0, colour))]));
        status.spawn((row(0), children![clipped(line(here, Face::Strong, 13.0, palette::PAPER))]));
    });
}

fn draw_clash(band: Panel<FileChangedBanner>, open_level: Res<OpenLevel>, mut commands: Commands) {
    if !open_level.is_changed() && !band.1.is_added() {
        return;
    }
    commands.entity(band.0).update_children(|band| {
        let words = match &open_level.filed.clash {
            Some(FileConflict::Differs(_)) => say!("clash-differs"),
            Some(FileConflict::Unreadable(fault)) => say!("reload-refused", fault = fault),
            None => return,
        };
        let node = Node { margin: UiRect::all(px(6)), padding: UiRect::all(px(8)), ..column(6) };
        band.spawn(panel(node)).insert(BorderColor::all(palette::WARNING)).with_children(|plate| {
            plate.spawn(text(words, Face::Plain, 13.0, palette::WARNING));
            if let Some(FileConflict::Differs(_)) = open_level.filed.clash {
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
