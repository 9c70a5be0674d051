//! Everything in the level that has a form, and buttons to add what is not placed on the map.

use bevy::prelude::*;

use super::{
    Tab,
    widgets::{chip, group},
};
use crate::{
    editor::{
        Bench,
        hand::Hand,
        selection::{Selection, Show},
        work::{Work, is_revised},
    },
    game::theme::*,
    manuscript::{Ink, Sort, Trail},
    rules::Side,
    text::say,
};

/// The rest of a long list are found on the map.
const MOST_LISTED: usize = 128;
const LONGEST_TITLE: usize = 34;

pub(super) fn plugin(app: &mut App) {
    let is_stale =
        is_revised.or_eager(resource_changed::<Tab>).or_eager(any_match_filter::<Added<Contents>>);
    app.add_buttons::<Add>().add_systems(
        Update,
        (
            add.in_set(Bench::Edit),
            draw.run_if(is_stale.and_then(resource_equals(Tab::Contents))).in_set(Bench::Draw),
        ),
    );
}

#[derive(Component)]
pub(super) struct Contents;

/// Adds an entry to this list.
#[derive(Message, Clone)]
struct Add(Trail);

/// A new zone is the block that is selected, or else is drawn next.
fn add(
    mut requests: MessageReader<Add>,
    mut work: ResMut<Work>,
    mut selection: ResMut<Selection>,
    mut hand: ResMut<Hand>,
) {
    for Add(list) in requests.read() {
        let spaces = selection.block.into_iter().flat_map(|block| block.spaces()).collect();
        let added = work.change(|text| {
            let entry = text.add_entry(list)?;
            if text.sort_of(&entry) == Some(Sort::Zone) {
                text.paint(&Ink::Zone(entry.field("spaces"), true), &spaces)?;
            }
            Ok(entry)
        });
        let Some(entry) = added else { continue };
        work.unplaced(&entry).into_iter().for_each(|field| hand.point_for(&field, &work));
        *selection = Selection::of(entry);
    }
}

fn draw(
    page: Single<Entity, With<Contents>>,
    work: Res<Work>,
    mut drawn: Local<(Option<Entity>, Vec<String>)>,
    mut commands: Commands,
) {
    let titles = work
        .entries()
        .into_iter()
        .map(|entry| format!("{}{}", entry.trail, work.title(&entry.trail)));
    let now = (Some(*page), titles.collect());
    if std::mem::replace(&mut *drawn, now) == *drawn {
        return;
    }
    commands.entity(*page).despawn_children().with_children(|page| {
        labelled_button(
            page,
            say!("contents-level"),
            14.0,
            Look::Plain,
            Show(default(), None),
            None,
        );
        for side in Side::BOTH {
            let trail = Trail::to_side(side);
            let node =
                Node { padding: UiRect::axes(px(6), px(2)), margin: UiRect::top(px(6)), ..row(0) };
            page.spawn((
                button(trail.to_string(), Show(trail.clone(), None), Look::Plain, node),
                children![clipped(line(
                    work.title(&trail),
                    Face::Serif,
                    18.0,
                    palette::side_light(side)
                ))],
            ));
            listing(page, &work, say!("tray-units"), trail.field("units"));
            listing(page, &work, say!("contents-reinforcements"), trail.field("reinforcements"));
            listing(page, &work, say!("contents-objectives"), trail.field("objectives"));
        }
        page.spawn(rule(palette::EDGE));
        for (heading, field) in [
            (say!("contents-zones"), "zones"),
            (say!("contents-clocks"), "clocks"),
            (say!("contents-triggers"), "triggers"),
            (say!("contents-neutrals"), "neutrals"),
            (say!("contents-loot"), "loot"),
            (say!("contents-weapons"), "weapons"),
            (say!("contents-mounts"), "mounts"),
            (say!("contents-props"), "props"),
            (say!("tray-surfaces"), "surfaces"),
        ] {
            listing(page, &work, heading, Trail::to(field));
        }
    });
}

fn listing(page: &mut ChildSpawnerCommands, work: &Work, heading: String, list: Trail) {
    let can_add = work.sort_of(&list.item(0)).is_some_and(Sort::is_added_by_form);
    if !can_add && !work.has(&list.item(0)) {
        return;
    }
    group(page, &heading, |row| {
        for entry in work.entries_in(&list).take(MOST_LISTED) {
            let mut title = work.title(&entry);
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
