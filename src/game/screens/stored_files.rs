//! The files that a browser has stored, to export or delete, and a way to import more.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::{Screen, back_button, centring_screen, saves::age, sheet};
use crate::{
    game::{dropped_files::FileInstalled, notice::Notice},
    platform::{
        browser::page,
        files::{self, FileInfo},
    },
    text::say,
    ui::*,
};

pub(in crate::game) fn plugin(app: &mut App) {
    let spawn = |mut commands: Commands| {
        commands.spawn((FileList::default(), centring_screen(), DespawnOnExit(Screen::Files)));
    };
    app.add_buttons::<FileAction>()
        .add_systems(OnEnter(Screen::Files), spawn)
        .add_systems(Update, (act, draw).chain().in_set(FrameSystems::Draw));
}

#[derive(Component, Default)]
struct FileList {
    /// The file whose Delete has been pressed once.
    doomed: Option<PathBuf>,
}

#[derive(Message, Clone)]
enum FileAction {
    Import,
    Export(PathBuf),
    Delete(PathBuf),
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn act(
    (mut actions, mut installed): (MessageReader<FileAction>, MessageReader<FileInstalled>),
    mut list: Single<&mut FileList>,
    mut notices: MessageWriter<Notice>,
) {
    if installed.read().count() > 0 {
        list.set_changed();
    }
    for action in actions.read() {
        let doomed = list.doomed.take();
        let failure = match action {
            FileAction::Import => {
                page::choose_files();
                None
            }
            FileAction::Export(path) => files::read(path, u32::MAX.into())
                .map(|contents| page::download(&name_of(path), &contents))
                .is_err()
                .then(|| say!("files-damaged", file = name_of(path))),
            FileAction::Delete(path) if doomed.as_ref() != Some(path) => {
                list.doomed = Some(path.clone());
                None
            }
            FileAction::Delete(path) => files::remove_file(path)
                .err()
                .map(|cause| say!("saves-undeletable", file = name_of(path), cause = cause)),
        };
        notices.write_batch(failure.map(Notice::Warning));
    }
}

fn draw(root: Single<(Entity, &FileList), Changed<FileList>>, mut commands: Commands) {
    let ((root, list), mut stored) = (*root, files::every_file());
    stored.sort_by_key(|(_, info)| Reverse(info.written));
    commands.entity(root).update_children(|root| {
        root.spawn(sheet(1000)).with_children(|sheet| {
            sheet.spawn(line(say!("files-heading"), Face::Serif, 40.0, palette::PAPER));
            sheet.spawn(text(say!("files-note"), Face::Plain, 14.0, palette::MUTED));
            let rows = (Node { height: px(540), ..scrolling(6) }, ScrollArea);
            sheet.spawn(rows).with_children(|rows| {
                for (path, info) in &stored {
                    entry(rows, path, info, list.doomed.as_ref() == Some(path));
                }
                if stored.is_empty() {
                    rows.spawn(text(say!("files-none"), Face::Italic, 21.0, palette::MUTED));
                }
            });
            sheet.spawn(row(8)).with_children(|foot| {
                back_button(foot, Screen::Title);
                foot.spawn(spacer());
                let label = say!("files-import");
                labelled_button(foot, label, 15.0, Look::Chosen, FileAction::Import, None);
            });
        });
    });
}

fn entry(rows: &mut ChildSpawnerCommands, path: &Path, info: &FileInfo, is_doomed: bool) {
    let (name, folder) = (name_of(path), files::folder_of(path).display());
    let size = info.bytes.div_ceil(1000);
    let facts = say!("files-facts", folder = folder, size = size, age = age(info.written));
    let plate = Node { padding: UiRect::axes(px(18), px(8)), ..row(8) };
    rows.spawn(panel(plate)).with_children(|entry| {
        entry.spawn((
            Node { overflow: Overflow::clip(), ..spread(1) },
            children![
                line(name.clone(), Face::Strong, 15.0, palette::PAPER),
                line(facts, Face::Plain, 13.0, palette::MUTED)
            ],
        ));
        let delete = if is_doomed { say!("saves-really-delete") } else { say!("saves-delete") };
        for (label, look, action) in [
            (say!("files-export"), Look::Outlined, FileAction::Export(path.to_owned())),
            (delete, Look::chosen_if(is_doomed), FileAction::Delete(path.to_owned())),
        ] {
            let name = Name::new(format!("{name}/{label}"));
            labelled_button(entry, label, 14.0, look, action, None).insert(name);
        }
    });
}
