//! The bar across the top: the level's name and file, and the commands for the whole of it.

use bevy::prelude::*;

use super::widgets::{command, look_if};
use crate::{
    editor::{EditorSystems, commands::EditorCommand, open_level::OpenLevel},
    text::say,
    ui::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(EditorSystems::Draw));
}

/// What it was last drawn from: the name, the file, and whether there is something to save, undo and redo.
#[derive(Component, Default, PartialEq)]
struct TopBar(Option<(String, String, [bool; 3])>);

pub(super) fn frame() -> impl Bundle {
    let node = Node {
        height: px(48),
        padding: UiRect::horizontal(px(11)),
        border: UiRect::bottom(px(1)),
        ..row(5)
    };
    (TopBar::default(), node, BackgroundColor(palette::PANEL), BorderColor::all(palette::EDGE))
}

fn draw(bar: Single<(Entity, &mut TopBar)>, open_level: Res<OpenLevel>, mut commands: Commands) {
    let (bar, mut drawn) = bar.into_inner();
    if !open_level.is_changed() && drawn.0.is_some() {
        return;
    }
    let name = open_level.title(&default());
    let states @ [is_unsaved, can_undo, can_redo] =
        [open_level.is_unsaved(), open_level.can_undo(), open_level.can_redo()];
    let file = match open_level.filed.path.as_ref().and_then(|path| path.file_name()) {
        Some(file) if is_unsaved || !open_level.filed.existed => {
            say!("editor-unsaved", file = file.display())
        }
        Some(file) => file.display().to_string(),
        None => say!("editor-no-file-yet"),
    };
    if !drawn.set_if_neq(TopBar(Some((name.clone(), file.clone(), states)))) {
        return;
    }
    commands.entity(bar).update_children(|bar| {
        let colour = if is_unsaved { palette::BRASS } else { palette::MUTED };
        bar.spawn((
            spread(0),
            children![
                (row(0), children![clipped(line(name, Face::Serif, 18.0, palette::PAPER))]),
                (row(0), children![clipped(line(file, Face::Plain, 12.0, colour))])
            ],
        ));
        let save = if is_unsaved { Look::Outlined } else { Look::Plain };
        for (label, look, does) in [
            (say!("editor-new"), Look::Plain, EditorCommand::New),
            (say!("editor-open"), Look::Plain, EditorCommand::Open),
            (say!("editor-save"), save, EditorCommand::Save),
            (say!("editor-save-as"), Look::Plain, EditorCommand::SaveAs),
            (say!("editor-link"), Look::Plain, EditorCommand::Link),
            (say!("editor-undo"), look_if(can_undo), EditorCommand::Undo),
            (say!("editor-redo"), look_if(can_redo), EditorCommand::Redo),
            (say!("editor-playtest"), Look::Chosen, EditorCommand::Playtest),
            (say!("editor-leave"), Look::Plain, EditorCommand::Leave),
        ] {
            if does != EditorCommand::Link || crate::platform::IS_BROWSER {
                command(bar, label, look, does);
            }
        }
    });
}
