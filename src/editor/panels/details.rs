//! The selected entry's form. Its labels are the file's own field names.

use bevy::prelude::*;

use super::{
    Tab,
    filling::{Fill, Unfolded, Writes},
    widgets::{chip, command, parties, remark},
};
use crate::{
    editor::{
        EditorSystems,
        active_tool::ActiveTool,
        commands::EditorCommand,
        faults::Faults,
        open_level::{HalfTyped, OpenLevel},
        selection::Selection,
    },
    level::edit::{Blank, EntryKind, FormRow, NodePath},
    text::say,
    ui::{input::TextField, *},
};

const LABEL: f32 = 96.0;
const INDENT: f32 = 8.0;

/// Choices whose labels have no more letters than this, in all, are always on show.
const FEW_LETTERS: usize = 12;

pub(super) fn plugin(app: &mut App) {
    // Building it afresh would take the keys from a field.
    let is_free = resource_equals(Tab::Details).and_then(not(any_with_component::<TextField>));
    app.add_systems(Update, draw.run_if(is_free).in_set(EditorSystems::Draw));
}

/// All that it was last drawn from, but what is typed, which changes in place.
#[derive(Component, Default, PartialEq)]
pub(super) struct Details {
    entry: NodePath,
    title: String,
    rows: Vec<FormRow>,
    faults: Vec<(NodePath, String, Color)>,
    half_typed: Vec<HalfTyped>,
    unfolded: Option<(NodePath, Vec<(String, String)>)>,
    pointing_for: Option<NodePath>,
}

fn draw(
    page: Single<(Entity, &mut Details)>,
    (open_level, selection, faults): (Res<OpenLevel>, Res<Selection>, Res<Faults>),
    (active_tool, unfolded): (Res<ActiveTool>, Res<Unfolded>),
    mut commands: Commands,
) {
    let ((page, mut drawn), entry) = (page.into_inner(), &selection.entry);
    let changes = [
        open_level.is_changed(),
        selection.is_changed(),
        faults.is_changed(),
        active_tool.is_changed(),
    ];
    if !changes.contains(&true) && !unfolded.is_changed() && !drawn.rows.is_empty() {
        return;
    }
    commands.entity(page).insert_if(ScrollPosition::default(), || drawn.entry != *entry);
    let own = faults.listed.iter().filter(|fault| fault.entry == *entry);
    let is_new = drawn.set_if_neq(Details {
        entry: entry.clone(),
        title: open_level.title(entry),
        rows: open_level.form(entry),
        faults: own.take(4).map(|it| (it.node_path.clone(), it.in_words(), it.colour())).collect(),
        half_typed: open_level.half_typed.clone(),
        unfolded: unfolded
            .0
            .as_ref()
            .map(|node_path| (node_path.clone(), open_level.choices(node_path))),
        pointing_for: active_tool.field().cloned(),
    });
    if is_new {
        commands.entity(page).update_children(|page| {
            heading(page, &drawn, &open_level);
            drawn.rows.iter().for_each(|row| form_row(page, row, &drawn, &open_level));
        });
    }
}

fn heading(page: &mut ChildSpawnerCommands, details: &Details, open_level: &OpenLevel) {
    let (entry, sort) = (&details.entry, open_level.sort_of(&details.entry));
    page.spawn(row(6)).with_children(|top| {
        let colour = entry.side().map_or(palette::PAPER, palette::side_light);
        top.spawn(clipped(line(details.title.clone(), Face::Serif, 22.0, colour)));
        if sort.is_some_and(|sort| sort != EntryKind::Side) {
            command(top, say!("select-delete"), Look::Plain, EditorCommand::Delete)
                .insert(Name::new("details/Delete"));
        }
    });
    details.faults.iter().for_each(|(_, words, colour)| remark(page, words.clone(), *colour));
    if sort != Some(EntryKind::Unit) {
        return;
    }
    page.spawn(wrapping_row(4)).with_children(|row| {
        for (side, name) in parties(open_level.level()) {
            let (look, list) = (Look::chosen_if(entry.side() == side), NodePath::to_units(side));
            chip(row, format!("join{list}"), name, look, Fill::Transfer(list));
        }
        if let Some(side) = entry.side() {
            let is_awaited = entry.name() == "reinforcements";
            let list =
                NodePath::to_side(side).field(if is_awaited { "units" } else { "reinforcements" });
            let look = Look::chosen_if(is_awaited);
            chip(
                row,
                "join/later".to_owned(),
                say!("details-reinforcement"),
                look,
                Fill::Transfer(list),
            );
        }
    });
}

fn form_row(
    page: &mut ChildSpawnerCommands,
    form_row: &FormRow,
    details: &Details,
    open_level: &OpenLevel,
) {
    let FormRow { node_path, depth, blank, .. } = form_row;
    let indent = INDENT * f32::from(*depth);
    let is_the_whole = *node_path == details.entry;
    let label = match blank {
        Blank::Ron if is_the_whole => say!("details-as-written"),
        _ if is_the_whole || node_path.is_an_item() => String::new(),
        _ => node_path.name().to_owned(),
    };
    let fault = details.faults.iter().find(|(at, ..)| at == node_path && !is_the_whole);
    let label = line(label, Face::Plain, 12.0, fault.map_or(palette::MUTED, |fault| fault.2));
    let (name, typed) = (node_path.to_string(), open_level.typed(node_path));
    let writes = Writes(node_path.clone(), Some(open_level.revision()));
    let is_long = matches!(blank, Blank::Paragraph | Blank::Ron);
    let node = Node { padding: UiRect::left(px(indent)), ..row(4) };
    page.spawn(node.clone()).with_children(|row| {
        row.spawn((label, Node { width: px(LABEL - indent), flex_shrink: 0.0, ..default() }));
        match blank {
            Blank::Line => {
                _ = field(row, name.clone(), typed.clone(), Lines::One)
                    .insert(Writes(node_path.clone(), None))
            }
            Blank::Place => {
                field(row, name.clone(), typed.clone(), Lines::One)
                    .insert(Writes(node_path.clone(), None));
                let label = if open_level.takes_a_zone(node_path) {
                    say!("details-draw")
                } else {
                    say!("details-pick")
                };
                let look = Look::chosen_if(details.pointing_for.as_ref() == Some(node_path));
                chip(row, format!("{name}/point"), label, look, Fill::Point(node_path.clone()));
            }
            Blank::One(..) | Blank::Many(..) => {
                let node =
                    Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..wrapping_row(3) };
                row.spawn(node).with_children(|row| values(row, form_row, open_level));
            }
            Blank::Heading | Blank::Paragraph | Blank::Ron => {}
        }
    });
    if is_long {
        let lines = match blank {
            Blank::Ron => {
                Lines::Several((2 + typed.lines().count() + typed.len() / 60).min(8) as u8)
            }
            _ => Lines::Wrapped(3),
        };
        let name = if is_the_whole { "as-written".to_owned() } else { name };
        page.spawn(node).with_children(|row| _ = field(row, name, typed, lines).insert(writes));
    }
    if let Some(half_typed) = open_level.half_typed_in(node_path) {
        remark(page, half_typed.why.clone(), palette::RED_LIGHT);
    }
    let unfolded = details.unfolded.as_ref().filter(|(open, _)| open == node_path && !is_long);
    unfolded.into_iter().for_each(|(_, choices)| menu(page, form_row, choices));
}

fn look_of(is_inherited: bool) -> Look {
    if is_inherited { Look::Quiet } else { Look::Plain }
}

fn values(
    row: &mut ChildSpawnerCommands,
    FormRow { node_path, is_optional, blank, .. }: &FormRow,
    open_level: &OpenLevel,
) {
    let (name, unfold) = (node_path.to_string(), Fill::Unfold(node_path.clone()));
    match blank {
        Blank::One(value, is_inherited) => {
            let choices = open_level.choices(node_path);
            let letters = choices.iter().map(|(label, _)| label.len()).sum::<usize>();
            if !(1..=FEW_LETTERS).contains(&letters) || choices.len() > 4 {
                let label = value.clone().unwrap_or_else(|| say!("details-unset"));
                let arrow = line("▼", Face::Strong, 8.0, palette::MUTED);
                chip(row, name, label, look_of(*is_inherited), unfold).with_child(arrow);
                return;
            }
            for (label, ron) in choices {
                let is_so = value.as_ref() == Some(&label);
                let (look, fill) = match (is_so, *is_inherited) {
                    (true, false) if *is_optional => {
                        (Look::Chosen, Fill::LeaveOut(node_path.clone()))
                    }
                    (true, true) => (Look::Outlined, Fill::Choose(node_path.clone(), ron)),
                    _ => (Look::chosen_if(is_so), Fill::Choose(node_path.clone(), ron)),
                };
                chip(row, format!("{name}={label}"), label, look, fill);
            }
        }
        Blank::Many(values, is_inherited) => {
            for (index, value) in values.iter().enumerate() {
                let look = look_of(*is_inherited);
                chip(
                    row,
                    format!("{name}/{index}"),
                    format!("{value} ×"),
                    look,
                    Fill::Strike(node_path.clone(), index),
                );
            }
            chip(row, format!("{name}/add"), say!("details-add"), Look::Outlined, unfold);
        }
        _ => {}
    }
}

fn menu(
    page: &mut ChildSpawnerCommands,
    FormRow { node_path, is_optional, .. }: &FormRow,
    choices: &[(String, String)],
) {
    let node = Node {
        padding: UiRect::all(px(6)),
        border_radius: BorderRadius::all(px(6)),
        ..wrapping_row(4)
    };
    page.spawn((node, BackgroundColor(palette::INK))).with_children(|row| {
        for (label, ron) in choices {
            chip(
                row,
                format!("{node_path}={label}"),
                label,
                Look::Plain,
                Fill::Choose(node_path.clone(), ron.clone()),
            );
        }
        if *is_optional {
            chip(
                row,
                format!("{node_path}="),
                say!("details-leave-out"),
                Look::Outlined,
                Fill::LeaveOut(node_path.clone()),
            );
        } else if choices.is_empty() {
            row.spawn(line(say!("details-no-choices"), Face::Plain, 12.0, palette::MUTED));
        }
    });
}
