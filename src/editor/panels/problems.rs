//! The list of errors and warnings, each a click from its place.

use bevy::prelude::*;

use super::{Panel, filling::Fill, widgets::chip};
use crate::{
    editor::{
        EditorSystems,
        faults::{Fault, Faults},
        open_level::{HalfTyped, OpenLevel},
        selection::Show,
    },
    text::say,
    ui::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(EditorSystems::Draw));
}

#[derive(Component)]
struct ProblemsPanel;

/// Its height is fixed, so that the map does not move under the brush.
pub(super) fn frame() -> impl Bundle {
    let node = Node { padding: UiRect::axes(px(9), px(5)), ..column(0) };
    (
        node,
        Adapts(|node, room| node.height = px(if room == Room::Cramped { 74 } else { 112 })),
        BackgroundColor(palette::PANEL),
        children![(ProblemsPanel, scrolling(0), ScrollArea)],
    )
}

impl Fault {
    pub fn colour(&self) -> Color {
        if self.finding.is_error { palette::RED_LIGHT } else { palette::WARNING }
    }

    pub fn in_words(&self) -> String {
        match (&self.finding.message, self.finding.hint.as_str()) {
            (message, "") => message.clone(),
            (message, hint) => say!("problem-with-hint", message = message, hint = hint),
        }
    }
}

fn draw(
    list: Panel<ProblemsPanel>,
    (faults, open_level): (Res<Faults>, Res<OpenLevel>),
    mut listed: Local<Vec<HalfTyped>>,
    mut commands: Commands,
) {
    if !faults.is_changed() && !list.1.is_added() && *listed == open_level.half_typed {
        return;
    }
    listed.clone_from(&open_level.half_typed);
    commands.entity(list.0).update_children(|list| {
        let heading = match (faults.errors + listed.len(), faults.warnings) {
            (0, 0) => say!("problems-none"),
            (errors, warnings) => say!("problems-count", errors = errors, warnings = warnings),
        };
        list.spawn(caption(
            &heading,
            if faults.listed.is_empty() { palette::MUTED } else { palette::BRASS },
        ));
        for half_typed @ HalfTyped { field, why, text, .. } in listed.iter() {
            list.spawn((row(8), Tip(text.clone(), None))).with_children(|row| {
                let (name, discard) = (format!("{field}/discard"), Fill::Discard(field.clone()));
                chip(row, name, say!("problem-discard"), Look::Plain, discard);
                let words = say!("problem-half-typed", field = half_typed.name(), why = why);
                row.spawn(clipped(line(words, Face::Plain, 12.0, palette::RED_LIGHT)));
            });
        }
        for (index, fault) in faults.listed.iter().enumerate() {
            let line_number = fault.finding.line;
            let place = match fault.finding.is_error {
                true => say!("problem-error", line = line_number),
                false => say!("problem-warning", line = line_number),
            };
            let node = Node { padding: UiRect::axes(px(3), px(1)), ..row(8) };
            list.spawn((
                button(
                    format!("problem/{index}"),
                    Show(fault.entry.clone(), fault.space),
                    Look::Bare,
                    node,
                ),
                children![
                    line(place, Face::Strong, 12.0, fault.colour()),
                    clipped(line(fault.in_words(), Face::Plain, 12.0, palette::PAPER))
                ],
            ));
        }
    });
}
