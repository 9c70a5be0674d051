//! The selected entry's form. Its labels are the file's own field names.

use bevy::prelude::*;

use super::{
    Tab,
    filling::{Fill, Unfolded, Writes},
    widgets::{chip, command, parties, remark},
};
use crate::{
    editor::{
        Bench, commands::Command, faults::Faults, hand::Hand, selection::Selection, work::Work,
    },
    game::{input::TextField, theme::*},
    manuscript::{Blank, Row, Sort, Trail},
    text::say,
};

const LABEL: f32 = 96.0;
const INDENT: f32 = 8.0;

/// Choices whose labels have no more letters than this, in all, are always on show.
const FEW_LETTERS: usize = 12;

pub(super) fn plugin(app: &mut App) {
    // Building it afresh would take the keys from a field.
    let is_free = resource_equals(Tab::Details).and_then(not(any_with_component::<TextField>));
    app.add_systems(Update, draw.run_if(is_free).in_set(Bench::Draw));
}

/// All that it was last drawn from, but what is typed, which changes in place.
#[derive(Component, Default, PartialEq)]
pub(super) struct Details {
    entry: Trail,
    title: String,
    rows: Vec<Row>,
    faults: Vec<(Trail, String, Color)>,
    unfolded: Option<(Trail, Vec<(String, String)>)>,
    pointing_for: Option<Trail>,
}

fn draw(
    page: Single<(Entity, &mut Details)>,
    (work, selection, faults): (Res<Work>, Res<Selection>, Res<Faults>),
    (hand, unfolded): (Res<Hand>, Res<Unfolded>),
    mut commands: Commands,
) {
    let ((page, mut drawn), entry) = (page.into_inner(), &selection.entry);
    let changes =
        [work.is_changed(), selection.is_changed(), faults.is_changed(), hand.is_changed()];
    if !changes.contains(&true) && !unfolded.is_changed() && !drawn.rows.is_empty() {
        return;
    }
    commands.entity(page).insert_if(ScrollPosition::default(), || drawn.entry != *entry);
    let own = faults.listed.iter().filter(|fault| fault.entry == *entry);
    let is_new = drawn.set_if_neq(Details {
        entry: entry.clone(),
        title: work.title(entry),
        rows: work.form(entry),
        faults: own.take(4).map(|it| (it.trail.clone(), it.in_words(), it.colour())).collect(),
        unfolded: unfolded.0.as_ref().map(|trail| (trail.clone(), work.choices(trail))),
        pointing_for: hand.field().cloned(),
    });
    if is_new {
        commands.entity(page).despawn_children().with_children(|page| {
            heading(page, &drawn, &work);
            drawn.rows.iter().for_each(|row| form_row(page, row, &drawn, &work));
        });
    }
}

fn heading(page: &mut ChildSpawnerCommands, details: &Details, work: &Work) {
    let (entry, sort) = (&details.entry, work.sort_of(&details.entry));
    page.spawn(row(6)).with_children(|top| {
        let colour = entry.side().map_or(palette::PAPER, palette::side_light);
        top.spawn(clipped(line(details.title.clone(), Face::Serif, 22.0, colour)));
        if sort.is_some_and(|sort| sort != Sort::Side) {
            command(top, say!("select-delete"), Look::Plain, Command::Delete)
                .insert(Name::new("details/Delete"));
        }
    });
    details.faults.iter().for_each(|(_, words, colour)| remark(page, words.clone(), *colour));
    if sort != Some(Sort::Unit) {
        return;
    }
    page.spawn(wrapping_row(4)).with_children(|row| {
        for (side, name) in parties(work.level()) {
            let (look, list) = (Look::chosen_if(entry.side() == side), Trail::to_units(side));
            chip(row, format!("join{list}"), name, look, Fill::Transfer(list));
        }
        if let Some(side) = entry.side() {
            let is_awaited = entry.name() == "reinforcements";
            let list =
                Trail::to_side(side).field(if is_awaited { "units" } else { "reinforcements" });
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

fn form_row(page: &mut ChildSpawnerCommands, form_row: &Row, details: &Details, work: &Work) {
    let Row { trail, depth, blank, .. } = form_row;
    let indent = INDENT * f32::from(*depth);
    let is_the_whole = *trail == details.entry;
    let label = match blank {
        Blank::Ron if is_the_whole => say!("details-as-written"),
        _ if is_the_whole || trail.is_an_item() => String::new(),
        _ => trail.name().to_owned(),
    };
    let fault = details.faults.iter().find(|(at, ..)| at == trail && !is_the_whole);
    let label = line(label, Face::Plain, 12.0, fault.map_or(palette::MUTED, |fault| fault.2));
    let (name, typed) = (trail.to_string(), work.typed(trail));
    let writes = Writes(trail.clone(), Some(work.revision()));
    let is_long = matches!(blank, Blank::Paragraph | Blank::Ron);
    let node = Node { padding: UiRect::left(px(indent)), ..row(4) };
    page.spawn(node.clone()).with_children(|row| {
        row.spawn((label, Node { width: px(LABEL - indent), flex_shrink: 0.0, ..default() }));
        match blank {
            Blank::Line => {
                _ = field(row, name.clone(), typed.clone(), Lines::One)
                    .insert(Writes(trail.clone(), None))
            }
            Blank::Place => {
                field(row, name.clone(), typed.clone(), Lines::One)
                    .insert(Writes(trail.clone(), None));
                let label = if work.takes_a_zone(trail) {
                    say!("details-draw")
                } else {
                    say!("details-pick")
                };
                let look = Look::chosen_if(details.pointing_for.as_ref() == Some(trail));
                chip(row, format!("{name}/point"), label, look, Fill::Point(trail.clone()));
            }
            Blank::One(..) | Blank::Many(..) => {
                let node =
                    Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..wrapping_row(3) };
                row.spawn(node).with_children(|row| values(row, form_row, work));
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
    let unfolded = details.unfolded.as_ref().filter(|(open, _)| open == trail && !is_long);
    unfolded.into_iter().for_each(|(_, choices)| menu(page, form_row, choices));
}

fn look_of(is_inherited: bool) -> Look {
    if is_inherited { Look::Quiet } else { Look::Plain }
}

fn values(
    row: &mut ChildSpawnerCommands,
    Row { trail, is_optional, blank, .. }: &Row,
    work: &Work,
) {
    let (name, unfold) = (trail.to_string(), Fill::Unfold(trail.clone()));
    match blank {
        Blank::One(value, is_inherited) => {
            let choices = work.choices(trail);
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
                    (true, false) if *is_optional => (Look::Chosen, Fill::LeaveOut(trail.clone())),
                    (true, true) => (Look::Outlined, Fill::Choose(trail.clone(), ron)),
                    _ => (Look::chosen_if(is_so), Fill::Choose(trail.clone(), ron)),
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
                    Fill::Strike(trail.clone(), index),
                );
            }
            chip(row, format!("{name}/add"), say!("details-add"), Look::Outlined, unfold);
        }
        _ => {}
    }
}

fn menu(
    page: &mut ChildSpawnerCommands,
    Row { trail, is_optional, .. }: &Row,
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
                format!("{trail}={label}"),
                label,
                Look::Plain,
                Fill::Choose(trail.clone(), ron.clone()),
            );
        }
        if *is_optional {
            chip(
                row,
                format!("{trail}="),
                say!("details-leave-out"),
                Look::Outlined,
                Fill::LeaveOut(trail.clone()),
            );
        } else if choices.is_empty() {
            row.spawn(line(say!("details-no-choices"), Face::Plain, 12.0, palette::MUTED));
        }
    });
}
