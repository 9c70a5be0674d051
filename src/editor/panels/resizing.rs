//! The controls for the map's size: a row or a column at any edge, or a size typed in.

use bevy::{prelude::*, text::EditableText};

use super::widgets::{chip, group};
use crate::{
    editor::{
        EditorSystems,
        open_level::{Gesture, OpenLevel},
    },
    level::edit::{EditError, LevelDocument, Margins},
    text::say,
    ui::{input::TextField, *},
};

pub(super) fn plugin(app: &mut App) {
    app.add_buttons::<Resize>().add_systems(
        Update,
        (resize.in_set(EditorSystems::Edit), show.in_set(EditorSystems::Draw)),
    );
}

#[derive(Message, Clone, Copy)]
struct Resize(Margins);

#[derive(Component, Clone, Copy, Debug)]
enum Length {
    Columns,
    Rows,
}

impl Length {
    fn of(self, text: &LevelDocument) -> i32 {
        let last = text.map().last;
        1 + i32::from(if let Self::Columns = self { last.column } else { last.row })
    }
}

pub(super) fn controls(list: &mut ChildSpawnerCommands) {
    group(list, &say!("size-heading"), |row| {
        field(row, "size/columns".to_owned(), String::new(), Lines::One).insert(Length::Columns);
        row.spawn(line("×", Face::Plain, 13.0, palette::MUTED));
        field(row, "size/rows".to_owned(), String::new(), Lines::One).insert(Length::Rows);
    });
    let none = Margins::default();
    for (edge, add, cut) in [
        (say!("size-north"), Margins { north: 1, ..none }, Margins { north: -1, ..none }),
        (say!("size-south"), Margins { south: 1, ..none }, Margins { south: -1, ..none }),
        (say!("size-west"), Margins { west: 1, ..none }, Margins { west: -1, ..none }),
        (say!("size-east"), Margins { east: 1, ..none }, Margins { east: -1, ..none }),
    ] {
        list.spawn(row(4)).with_children(|row| {
            row.spawn(clipped(line(edge.clone(), Face::Plain, 13.0, palette::MUTED)));
            for (label, margins) in [(say!("size-cut"), cut), (say!("size-add"), add)] {
                chip(row, format!("{edge}/{label}"), label, Look::Plain, Resize(margins));
            }
        });
    }
}

fn resize(
    mut requests: MessageReader<Resize>,
    mut retyped: MessageReader<Retyped>,
    fields: Query<(&Field, &Length)>,
    mut open_level: ResMut<OpenLevel>,
) {
    requests.read().for_each(|&Resize(margins)| _ = open_level.change(|text| text.resize(margins)));
    for &Retyped(entity) in retyped.read() {
        let Ok((field, &length)) = fields.get(entity) else { continue };
        open_level.amend(Gesture::Typing(entity), |text| {
            let wanted: u16 = match field.text().trim() {
                "" => return Ok(()),
                digits => digits.parse().map_err(|_| EditError::Size)?,
            };
            let more = i32::from(wanted) - length.of(text);
            text.resize(match length {
                Length::Columns => Margins { east: more, ..default() },
                Length::Rows => Margins { south: more, ..default() },
            })
        });
    }
}

fn show(
    open_level: Res<OpenLevel>,
    mut fields: Query<(&mut Field, &mut EditableText, &Length), Without<TextField>>,
) {
    for (mut field, mut editable, length) in &mut fields {
        let size = length.of(&open_level).to_string();
        if field.text() != size {
            field.show(&mut editable, size);
        }
    }
}
