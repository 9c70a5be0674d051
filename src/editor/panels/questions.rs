//! The dialogs that ask before saving, opening or losing anything.

use bevy::prelude::*;

use super::{
    campaign_graph,
    widgets::{chip, group, remark},
};
use crate::{
    editor::{
        EditorSystems,
        filing::{CloseReason, Filing, PathField, Question},
        open_level::OpenLevel,
    },
    game::{
        UserFolders,
        library::Library,
        screens::{EditorRequest, Screen, dialog},
    },
    level::{self, FileKind, campaign::Campaign},
    text::say,
    ui::{input::Control, *},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(EditorSystems::Draw));
}

#[derive(Component)]
struct Asking;

fn draw(
    question: Option<Res<Question>>,
    old: Query<Entity, With<Asking>>,
    (open_level, home, library): (Res<OpenLevel>, Res<UserFolders>, Res<Library>),
    mut commands: Commands,
) {
    if question.as_ref().is_some_and(|question| !question.is_changed() && !old.is_empty()) {
        return;
    }
    old.iter().for_each(|old| commands.entity(old).despawn());
    let Some(question) = question else { return };
    let veil = dialog(&mut commands, Screen::Editor, 640, |panel| match question.clone() {
        Question::Discard(reason) => {
            words(
                panel,
                say!("ask-discard", level = open_level.title(&default())),
                say!("ask-discard-more"),
            );
            let discard = (say!("answer-discard"), Filing::Regardless(reason.clone()));
            answers(panel, Some(discard), (say!("editor-save"), Filing::Save(Some(reason))), true);
        }
        Question::Name(then) => {
            words(panel, say!("editor-save-as"), where_names_go(&home));
            let own = open_level.filed.path.as_ref().map(|path| path.display().to_string());
            path_field(panel, own.unwrap_or_else(|| file_name(&open_level.title(&default()))));
            answers(panel, None, (say!("editor-save"), Filing::SaveAs(then)), true);
        }
        Question::Replace(path, then) => {
            let why = match open_level.filed.path.as_ref() == Some(&path) {
                true => say!("ask-replace-changed", file = path.display()),
                false => say!("ask-replace-other", file = path.display()),
            };
            words(panel, say!("ask-replace"), why);
            answers(panel, None, (say!("answer-replace"), Filing::Write(path, then)), false);
        }
        Question::Open => {
            words(panel, say!("editor-open"), where_names_go(&home));
            path_field(panel, String::new());
            panel
                .spawn((scrolling(4), ScrollArea))
                .with_children(|list| shelves(list, &home, &library));
            answers(panel, None, (say!("editor-open"), Filing::OpenTyped), true);
        }
        Question::Campaign(open) => {
            words(panel, open.campaign.name.clone(), say!("graph-hint"));
            campaign_graph::fill(panel, &open);
            panel.spawn(row(0)).with_children(|foot| {
                let (close, key) = (say!("page-close"), Some(Control::Back));
                labelled_button(foot, close, 15.0, Look::Plain, Filing::Cancel, key);
            });
        }
        Question::Restore(draft) => {
            let level = draft.document().map(|text| text.title(&default())).unwrap_or_default();
            let file = draft
                .file
                .as_ref()
                .map_or_else(|| say!("editor-no-file-yet"), |it| it.display().to_string());
            words(panel, say!("ask-restore"), say!("ask-restore-more", level = level, file = file));
            let forget = (say!("answer-discard"), Filing::Forget(draft.clone()));
            answers(panel, Some(forget), (say!("answer-restore"), Filing::Restore(draft)), true);
        }
    });
    commands.entity(veil).insert(Asking);
}

fn words(panel: &mut ChildSpawnerCommands, heading: String, more: String) {
    let breaks = TextLayout::linebreak(LineBreak::WordOrCharacter);
    panel.spawn(text(heading, Face::Serif, 24.0, palette::PAPER));
    panel.spawn((text(more, Face::Plain, 14.0, palette::MUTED), breaks));
}

/// "Old Mill" is `old-mill.ron`.
fn file_name(title: &str) -> String {
    let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    format!("{}.ron", words.take(8).collect::<Vec<_>>().join("-").to_lowercase())
}

fn where_names_go(home: &UserFolders) -> String {
    let folder = home.levels.as_deref().unwrap_or(".".as_ref());
    say!("ask-path", folder = folder.display())
}

fn path_field(panel: &mut ChildSpawnerCommands, path: String) {
    panel.spawn(row(0)).with_children(|row| {
        field(row, "path".to_owned(), path, Lines::One).insert((PathField, TakesKeys));
    });
}

/// Enter gives the `main` answer only if that `is_safe`.
fn answers(
    panel: &mut ChildSpawnerCommands,
    other: Option<(String, Filing)>,
    main: (String, Filing),
    is_safe: bool,
) {
    panel.spawn(row(10)).with_children(|row| {
        let answer =
            |row: &mut ChildSpawnerCommands, (label, filing): (String, Filing), look, key| {
                labelled_button(row, label.clone(), 15.0, look, filing, key)
                    .insert(Name::new(format!("answer/{label}")));
            };
        answer(row, (say!("answer-cancel"), Filing::Cancel), Look::Plain, Some(Control::Back));
        row.spawn(spacer());
        other.into_iter().for_each(|other| answer(row, other, Look::Plain, None));
        answer(row, main, Look::chosen_if(is_safe), is_safe.then_some(Control::Confirm));
    });
}

fn shelves(list: &mut ChildSpawnerCommands, home: &UserFolders, library: &Library) {
    let open = |row: &mut ChildSpawnerCommands, label: String, request| {
        chip(
            row,
            format!("open/{label}"),
            label,
            Look::Plain,
            Filing::Attempt(CloseReason::Open(request)),
        );
    };
    let own = |row: &mut ChildSpawnerCommands, kind| {
        let files = home.levels.iter().flat_map(|levels| level::offered_in(levels, kind));
        let name =
            |path: &std::path::Path| path.file_name().unwrap_or_default().display().to_string();
        files.map(|it| open(row, name(&it.path), EditorRequest::File(it.path))).count()
    };
    let mut is_empty = true;
    group(list, &say!("choice-yours"), |row| is_empty = own(row, FileKind::Level) == 0);
    if is_empty {
        remark(list, say!("ask-open-none"), palette::MUTED);
    }
    group(list, &say!("ask-open-campaigns"), |row| {
        own(row, FileKind::Campaign);
        for name in Campaign::BUILT_IN {
            open(row, name.to_owned(), EditorRequest::BuiltIn(name));
        }
    });
    group(list, &say!("ask-open-copy"), |row| {
        library
            .built_in
            .iter()
            .for_each(|(id, level)| open(row, level.name.clone(), EditorRequest::BuiltIn(id)));
    });
}
