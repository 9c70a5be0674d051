//! The left-hand panel: the trays of tools, what is in the open one, and the lenses.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Panel, resizing,
    widgets::{chip, command, group, look_if, parties},
};
use crate::{
    art::likeness::{likeness_of, team},
    editor::{
        EditorSystems,
        active_tool::{ActiveTool, EditorTool, SelectTool, Tray},
        commands::EditorCommand,
        lenses::Lenses,
        open_level::{OpenLevel, is_revised},
        shapes::Shape,
    },
    game::{screens::Thumbnail, texture_cache::picture},
    level::{
        LOOT_LOOKS, PROPS, SURFACES,
        edit::{Ink, NodePath, Stamp},
    },
    rules::{Board, Height, Level, Side, Weather},
    text::{Named, capitalised, say},
    ui::*,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Swatches>().add_systems(
        Update,
        (
            cut_swatches.run_if(is_revised).in_set(EditorSystems::Reckon),
            (draw_tray, draw_lenses).in_set(EditorSystems::Draw),
        ),
    );
}

#[derive(Component)]
struct Trays;

#[derive(Component)]
struct ToolList;

#[derive(Component)]
struct LensRow;

/// For each terrain, a level of one space to paint. `key` is all that the trays show of the work.
#[derive(Resource, Default)]
struct Swatches {
    key: String,
    levels: Vec<Arc<Level>>,
}

pub(super) fn contents() -> impl Bundle {
    children![
        (Trays, wrapping_row(4)),
        rule(palette::EDGE),
        (ToolList, Node { flex_grow: 1.0, flex_basis: px(0), ..scrolling(4) }, ScrollArea),
        rule(palette::EDGE),
        (LensRow, wrapping_row(4))
    ]
}

fn cut_swatches(open_level: Res<OpenLevel>, mut swatches: ResMut<Swatches>) {
    let level = open_level.level();
    let [legend, rules] = ["legend", "rules"].map(|field| open_level.typed(&NodePath::to(field)));
    let [first, second] = Side::BOTH.map(|side| side.name_in(level));
    let key = [&level.setting, &legend, &rules, &first, &second].map(String::as_str).join("\n");
    if swatches.key == key {
        return;
    }
    let swatch = |tile| {
        let mut swatch = Level::clone(level);
        swatch.ground.board = Arc::new(Board::new(1, vec![tile]));
        (swatch.props, swatch.surfaces, swatch.sheets) = default();
        Arc::new(Level { weather: Weather::Clear, ..swatch })
    };
    *swatches = Swatches { key, levels: level.data.tiles().map(swatch).collect() };
}

fn draw_tray(
    (trays, tools): (Panel<Trays>, Panel<ToolList>),
    (open_level, active_tool, swatches): (Res<OpenLevel>, Res<ActiveTool>, Res<Swatches>),
    mut last: Local<Option<Tray>>,
    mut commands: Commands,
) {
    if !(active_tool.is_changed() || swatches.is_changed() || trays.1.is_added()) {
        return;
    }
    let names = [
        say!("tray-select"),
        say!("tray-terrain"),
        say!("tray-heights"),
        say!("tray-units"),
        say!("tray-things"),
    ];
    commands.entity(trays.0).update_children(|trays| {
        for ((name, tray), index) in names.into_iter().zip(Tray::ALL).zip(0..) {
            command(
                trays,
                name,
                Look::chosen_if(active_tool.tray == tray),
                EditorCommand::Tray(index),
            );
        }
    });
    let has_turned = last.replace(active_tool.tray) != Some(active_tool.tray);
    commands.entity(tools.0).insert_if(ScrollPosition::default(), || has_turned);
    commands.entity(tools.0).update_children(|list| {
        if let EditorTool::Paint(_) = active_tool.tool() {
            shapes(list, &active_tool);
        }
        match active_tool.tray {
            Tray::Select => selecting(list, &active_tool),
            Tray::Terrain => terrain(list, &active_tool, &swatches, &open_level),
            Tray::Heights => group(list, &say!("tray-heights"), |row| {
                (0..=9).for_each(|it| {
                    tool(
                        row,
                        &active_tool,
                        it.to_string(),
                        EditorTool::Paint(Ink::Height(Height(it))),
                    )
                });
            }),
            Tray::Units => units(list, &active_tool, open_level.level()),
            Tray::Things => things(list, &active_tool, open_level.level()),
        }
    });
}

fn tool(row: &mut ChildSpawnerCommands, active_tool: &ActiveTool, label: String, tool: EditorTool) {
    let label = capitalised(&label.replace('_', " "));
    chip(
        row,
        format!("tool/{label}"),
        label,
        Look::chosen_if(*active_tool.tool() == tool),
        SelectTool(tool),
    );
}

fn shapes(list: &mut ChildSpawnerCommands, active_tool: &ActiveTool) {
    let names =
        [say!("shape-brush"), say!("shape-line"), say!("shape-rectangle"), say!("shape-fill")];
    list.spawn(wrapping_row(4)).with_children(|row| {
        for ((name, shape), index) in names.into_iter().zip(Shape::ALL).zip(0..) {
            command(
                row,
                name,
                Look::chosen_if(active_tool.shape == shape),
                EditorCommand::Shape(index),
            );
        }
    });
}

fn selecting(list: &mut ChildSpawnerCommands, active_tool: &ActiveTool) {
    group(list, &say!("select-heading"), |row| {
        command(row, say!("select-all"), Look::Plain, EditorCommand::SelectAll);
        command(row, say!("select-copy"), Look::Plain, EditorCommand::Copy);
        command(row, say!("select-cut"), Look::Plain, EditorCommand::Cut);
        let is_pasting = *active_tool.tool() == EditorTool::Paste;
        let paste = if is_pasting { Look::Chosen } else { look_if(active_tool.clip.is_some()) };
        command(row, say!("select-paste"), paste, EditorCommand::Paste);
        command(row, say!("select-delete"), Look::Plain, EditorCommand::Delete);
    });
    let ways = || [say!("flip-east-west"), say!("flip-north-south"), say!("flip-both")];
    let mut offer = |name: &str, heading: String, does: fn(u8) -> EditorCommand| {
        group(list, &heading, |row| {
            for (way, index) in ways().into_iter().zip(0..) {
                command(row, way, Look::Plain, does(index))
                    .insert(Name::new(format!("{name}/{index}")));
            }
        });
    };
    offer("flip", say!("select-flip"), EditorCommand::Flip);
    offer("mirror", say!("select-mirror"), EditorCommand::Mirror);
    resizing::controls(list);
}

fn terrain(
    list: &mut ChildSpawnerCommands,
    active_tool: &ActiveTool,
    swatches: &Swatches,
    open_level: &OpenLevel,
) {
    group(list, &say!("tray-terrain"), |swatch_row| {
        for level in &swatches.levels {
            let terrain = level.data.terrain(level.board().tile(default()));
            let ink = EditorTool::Paint(Ink::Terrain(terrain.symbol));
            let (look, node) = (
                Look::chosen_if(*active_tool.tool() == ink),
                Node { padding: UiRect::all(px(3)), ..row(0) },
            );
            swatch_row.spawn((
                button(format!("terrain/{}", terrain.symbol), SelectTool(ink), look, node),
                Tip(format!("{}   {}", capitalised(&terrain.name), terrain.symbol), None),
                children![Thumbnail::filling(level, Vec2::splat(34.0))],
            ));
        }
    });
    if open_level.marker_symbols().next().is_some() {
        group(list, &say!("tray-markers"), |row| {
            for symbol in open_level.marker_symbols() {
                tool(row, active_tool, symbol.to_string(), EditorTool::Paint(Ink::Terrain(symbol)));
            }
        });
    }
    group(list, &say!("tray-surfaces"), |row| {
        for (kind, _) in SURFACES {
            tool(
                row,
                active_tool,
                kind.to_owned(),
                EditorTool::Paint(Ink::Surface(Some(kind.to_owned()))),
            );
        }
        tool(row, active_tool, say!("tray-no-surface"), EditorTool::Paint(Ink::Surface(None)));
    });
    group(list, &say!("tray-air"), |row| {
        tool(row, active_tool, say!("tray-smoke"), EditorTool::Paint(Ink::smoke(true)));
    });
}

fn turning(list: &mut ChildSpawnerCommands, active_tool: &ActiveTool) {
    group(list, &say!("tray-facing", facing = active_tool.facing), |row| {
        command(row, say!("tray-turn-left"), Look::Plain, EditorCommand::Turn(-1));
        command(row, say!("tray-turn-right"), Look::Plain, EditorCommand::Turn(1));
    });
}

fn units(list: &mut ChildSpawnerCommands, active_tool: &ActiveTool, level: &Level) {
    let EditorTool::Place(Stamp::Unit(side, chosen)) = active_tool.tool_of(Tray::Units) else {
        return;
    };
    let stamp = |side, profile: &String| EditorTool::Place(Stamp::Unit(side, profile.clone()));
    list.spawn(wrapping_row(4)).with_children(|row| {
        for (other, name) in parties(level) {
            tool(row, active_tool, name, stamp(other, chosen));
        }
    });
    turning(list, active_tool);
    for profile in &level.data.profiles {
        let look = if profile.id == *chosen { Look::Chosen } else { Look::Bare };
        let (take, node) =
            (SelectTool(stamp(*side, &profile.id)), Node { padding: UiRect::all(px(2)), ..row(8) });
        list.spawn((
            button(format!("profile/{}", profile.id), take, look, node),
            children![
                picture(likeness_of(profile, team(*side)), 26, Color::WHITE),
                clipped(line(profile.name.clone(), Face::Strong, 13.0, look.lettering()))
            ],
        ));
    }
}

fn things(list: &mut ChildSpawnerCommands, active_tool: &ActiveTool, level: &Level) {
    turning(list, active_tool);
    let mut offer = |heading: String, all: Vec<(&str, Stamp)>| {
        group(list, &heading, |row| {
            all.into_iter().for_each(|(id, stamp)| {
                tool(row, active_tool, id.to_owned(), EditorTool::Place(stamp))
            });
        });
    };
    let (weapons, mounts) = (level.data.carried_kinds(), level.data.mount_kinds());
    offer(say!("contents-props"), PROPS.map(|(id, _)| (id, Stamp::Prop(id))).into());
    offer(
        say!("contents-weapons"),
        weapons.map(|(id, _)| (id, Stamp::Weapon(id.to_owned()))).collect(),
    );
    offer(
        say!("contents-mounts"),
        mounts.map(|(id, _)| (id, Stamp::Mount(id.to_owned()))).collect(),
    );
    offer(say!("contents-loot"), LOOT_LOOKS.map(|id| (id, Stamp::Loot(id))).into());
}

fn draw_lenses(row: Panel<LensRow>, lenses: Res<Lenses>, mut commands: Commands) {
    if !lenses.is_changed() && !row.1.is_added() {
        return;
    }
    let names = [
        (say!("lens-sight"), say!("lens-sight-tip")),
        (say!("lens-cover"), say!("lens-cover-tip")),
        (say!("lens-threat"), say!("lens-threat-tip")),
    ];
    commands.entity(row.0).update_children(|row| {
        for (((name, tip), is_on), index) in names.into_iter().zip(lenses.0).zip(0..) {
            command(row, name, Look::chosen_if(is_on), EditorCommand::Lens(index))
                .insert(Tip(tip, None));
        }
    });
}
