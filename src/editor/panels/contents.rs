//! Everything in the level that has a form, and buttons to add what is not placed on the map.

use bevy::prelude::*;

use super::{
    Tab,
    widgets::{chip, group},
};
use crate::{
    editor::{
        EditorSystems,
        active_tool::ActiveTool,
        open_level::{OpenLevel, is_revised},
        selection::{Selection, Show},
    },
    level::edit::{EntryKind, Ink, NodePath},
    rules::Side,
    text::say,
    ui::*,
};

/// The rest of a long list are found on the map.
const MOST_LISTED: usize = 128;
const LONGEST_TITLE: usize = 34;

pub(super) fn plugin(app: &mut App) {
    let is_stale = is_revised
        .or_eager(resource_changed::<Tab>)
        .or_eager(any_match_filter::<Added<ContentsPanel>>);
    app.add_buttons::<Add>().add_systems(
        Update,
        (
            add.in_set(EditorSystems::Edit),
            draw.run_if(is_stale.and_then(resource_equals(Tab::Contents)))
                .in_set(EditorSystems::Draw),
        ),
    );
}

#[derive(Component)]
pub(super) struct ContentsPanel;

/// Adds an entry to this list.
#[derive(Message, Clone)]
struct Add(NodePath);

/// A new zone is the block that is selected, or else is drawn next.
fn add(
    mut requests: MessageReader<Add>,
    mut open_level: ResMut<OpenLevel>,
    mut selection: ResMut<Selection>,
    mut active_tool: ResMut<ActiveTool>,
) {
    for Add(list) in requests.read() {
        let spaces = selection.block.into_iter().flat_map(|block| block.spaces()).collect();
        let added = open_level.change(|text| {
            let entry = text.add_entry(list)?;
            if text.sort_of(&entry) == Some(EntryKind::Zone) {
                text.paint(&Ink::Zone(entry.field("spaces"), true), &spaces)?;
            }
            Ok(entry)
        });
        let Some(entry) = added else { continue };
        open_level
            .unplaced(&entry)
            .into_iter()
            .for_each(|field| active_tool.point_for(&field, &open_level));
        *selection = Selection::of(entry);
    }
}

fn draw(
    page: Single<Entity, With<ContentsPanel>>,
    open_level: Res<OpenLevel>,
    mut drawn: Local<(Option<Entity>, Vec<String>)>,
    mut commands: Commands,
) {
    let titles = open_level
        .entries()
        .into_iter()
        .map(|entry| format!("{}{}", entry.node_path, open_level.title(&entry.node_path)));
    let now = (Some(*page), titles.collect());
    if std::mem::replace(&mut *drawn, now) == *drawn {
        return;
    }
    commands.entity(*page).update_children(|page| {
        labelled_button(
            page,
            say!("contents-level"),
            14.0,
            Look::Plain,
            Show(default(), None),
            None,
        );
        for side in Side::BOTH {
            let node_path = NodePath::to_side(side);
            let node =
                Node { padding: UiRect::axes(px(6), px(2)), margin: UiRect::top(px(6)), ..row(0) };
            page.spawn((
                button(node_path.to_string(), Show(node_path.clone(), None), Look::Plain, node),
                children![clipped(line(
                    open_level.title(&node_path),
                    Face::Serif,
                    18.0,
                    palette::side_light(side)
                ))],
            ));
            listing(page, &open_level, say!("tray-units"), node_path.field("units"));
            listing(
                page,
                &open_level,
                say!("contents-reinforcements"),
                node_path.field("reinforcements"),
            );
            listing(page, &open_level, say!("contents-objectives"), node_path.field("objectives"));
            listing(page, &open_level, say!("contents-bonuses"), node_path.field("bonuses"));
        }
        page.spawn(rule(palette::EDGE));
        for (heading, field) in [
            (say!("contents-zones"), "zones"),
            (say!("contents-clocks"), "clocks"),
            (say!("contents-triggers"), "triggers"),
            (say!("contents-flags"), "flags"),
            (say!("contents-counters"), "counters"),
            (say!("contents-neutrals"), "neutrals"),
            (say!("contents-loot"), "loot"),
            (say!("contents-weapons"), "weapons"),
            (say!("contents-mounts"), "mounts"),
            (say!("contents-props"), "props"),
            (say!("tray-surfaces"), "surfaces"),
            (say!("contents-legend"), "legend"),
        ] {
            listing(page, &open_level, heading, NodePath::to(field));
        }
        for (heading, table) in [
            (say!("contents-own-weapons"), "weapons"),
            (say!("contents-own-mounts"), "mounts"),
            (say!("contents-own-workings"), "workings"),
            (say!("contents-own-techniques"), "techniques"),
            (say!("contents-own-profiles"), "profiles"),
        ] {
            listing(page, &open_level, heading, NodePath::to("rules").field(table));
        }
    });
}

fn listing(
    page: &mut ChildSpawnerCommands,
    open_level: &OpenLevel,
    heading: String,
    list: NodePath,
) {
    let can_add = open_level.sort_of(&list.item(0)).is_some_and(EntryKind::is_added_by_form);
    if !can_add && !open_level.has(&list.item(0)) {
        return;
    }
    group(page, &heading, |row| {
        for entry in open_level.entries_in(&list).take(MOST_LISTED) {
            let mut title = open_level.title(&entry);
            if let Some((cut, _)) = title.char_indices().nth(LONGEST_TITLE) {
                title.replace_range(cut.., "…");
            }
            chip(row, entry.to_string(), title, Look::Plain, Show(entry, None));
        }
        if can_add {
            chip(
                row,
                format!("{list}/add"),
                say!("details-add"),
                Look::Outlined,
                Add(list.clone()),
            );
        }
    });
}
