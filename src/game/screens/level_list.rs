//! The list of levels to choose from, each with a small picture.

use std::sync::Arc;

use bevy::prelude::*;

use super::{EditorRequest, Go, choice::Pick, skirmish::Vary, thumbnail::Thumbnail};
use crate::{
    game::{UserFolders, dropped_files::credit, library::Library},
    platform::IS_BROWSER,
    rules::{Level, Side},
    text::say,
    ui::*,
};

const PICTURE: Vec2 = Vec2::new(60.0, 44.0);

/// With no level `chosen`, it is a skirmish.
pub(super) fn level_list(
    list: &mut ChildSpawnerCommands,
    library: &Library,
    home: &UserFolders,
    chosen: Option<&Arc<Level>>,
) {
    let look = |level| Look::chosen_if(chosen.is_some_and(|chosen| Arc::ptr_eq(chosen, level)));
    let skirmish = Look::chosen_if(chosen.is_none());
    labelled_button(list, say!("skirmish-name"), 16.0, skirmish, Vary::Nothing, None);
    if library.files.first().is_some_and(|first| first.pack.is_none()) {
        list.spawn(caption(&say!("choice-yours"), palette::BRASS));
    }
    let mut last_pack = &None;
    for file in &library.files {
        if std::mem::replace(&mut last_pack, &file.pack) != &file.pack {
            let heading = file.pack.as_ref().map_or_else(|| say!("choice-yours"), credit);
            list.spawn(wrapping_caption(&heading, palette::BRASS));
        }
        match (&file.level, &file.fault) {
            (Some(level), _) => entry(list, level, look(level)),
            (None, fault) => {
                let name = file.path.file_name().unwrap_or_default().display().to_string();
                let (mend, node) = (Go::Edit(EditorRequest::File(file.path.clone())), padded());
                let fault = fault.clone().unwrap_or_default();
                list.spawn((
                    button(name, mend, Look::Dimmed, node),
                    children![(
                        spread(0),
                        children![text(fault, Face::Plain, 12.0, palette::WARNING)]
                    )],
                ));
            }
        }
    }
    list.spawn(caption(&say!("choice-built-in"), palette::BRASS));
    library.built_in.iter().for_each(|(_, level)| entry(list, level, look(level)));
    if let Some(folder) = &home.levels {
        let words = match IS_BROWSER {
            true => say!("files-in-the-browser"),
            false => say!("choice-folder", folder = folder.display()),
        };
        let breaks = TextLayout::linebreak(LineBreak::WordOrCharacter);
        list.spawn((text(words, Face::Plain, 12.0, palette::FADED), breaks));
    }
}

fn padded() -> Node {
    Node { padding: UiRect::all(px(5)), ..row(9) }
}

fn entry(list: &mut ChildSpawnerCommands, level: &Arc<Level>, look: Look) {
    let [first, second] = Side::BOTH.map(|side| level.units_of(side).count());
    let (columns, rows) = (level.board().columns(), level.board().rows());
    let facts =
        say!("choice-facts", first = first, second = second, columns = columns, rows = rows);
    let words = children![
        (row(0), children![clipped(line(level.name.clone(), Face::Serif, 18.0, look.lettering()))]),
        line(facts, Face::Plain, 12.0, look.lettering())
    ];
    list.spawn((
        button(level.name.clone(), Pick::Level(Arc::clone(level)), look, padded()),
        children![Thumbnail::filling(level, PICTURE), (spread(0), words)],
    ));
}
