//! The list of saved battles, to load, watch or delete. One that cannot be read is named with why.

use std::{
    path::{Path, PathBuf},
    time::SystemTime,
};

use bevy::prelude::*;

use super::{Go, Screen, back_button, centring_screen};
use crate::{
    game::{Start, autosave::Saves, notice::Notice},
    platform::{IS_BROWSER, files, time},
    record::{ListedSave, Save, SaveReason, Summary},
    text::{capitalised, say},
    ui::*,
};

const PAGE: usize = 7;

pub(super) fn plugin(app: &mut App) {
    app.add_buttons::<Browse>()
        .add_buttons::<Open>()
        .add_systems(OnEnter(Screen::Saves), spawn)
        .add_systems(
            Update,
            (
                open.in_set(FrameSystems::Order),
                browse.in_set(FrameSystems::Order),
                draw.in_set(FrameSystems::Draw),
            ),
        );
}

/// The screen's root, and what it shows.
#[derive(Component, Default)]
struct Browser {
    files: Vec<ListedSave>,
    only: Option<SaveReason>,
    page: usize,
    /// The file whose Delete has been pressed once.
    doomed: Option<PathBuf>,
}

#[derive(Message, Clone)]
enum Browse {
    Only(Option<SaveReason>),
    Page(usize),
    Delete(PathBuf),
}

#[derive(Message, Clone)]
pub(super) enum Open {
    Load(ListedSave),
    Watch(ListedSave),
}

fn open(
    mut requests: MessageReader<Open>,
    mut go: MessageWriter<Go>,
    mut notices: MessageWriter<Notice>,
) {
    let Some(request @ (Open::Load(file) | Open::Watch(file))) = requests.read().last() else {
        return;
    };
    match (Save::open(&file.path).map(Box::new), request) {
        (Ok(save), Open::Load(_)) => _ = go.write(Go::Begin(Start::Resume(save, file.series()))),
        (Ok(save), Open::Watch(_)) => _ = go.write(Go::Begin(Start::Watch(save))),
        (Err(error), _) => _ = notices.write(Notice::Warning(error.to_string())),
    }
}

fn spawn(saves: Res<Saves>, mut commands: Commands) {
    let files = saves.0.iter().flat_map(|save_folder| save_folder.list()).collect();
    commands.spawn((
        Browser { files, ..default() },
        centring_screen(),
        DespawnOnExit(Screen::Saves),
    ));
}

fn browse(
    mut requests: MessageReader<Browse>,
    mut browser: Single<&mut Browser>,
    mut notices: MessageWriter<Notice>,
) {
    for request in requests.read() {
        let doomed = browser.doomed.take();
        match request {
            &Browse::Only(only) => (browser.only, browser.page) = (only, 0),
            &Browse::Page(page) => browser.page = page,
            Browse::Delete(path) if doomed.as_ref() != Some(path) => {
                browser.doomed = Some(path.clone())
            }
            Browse::Delete(path) => match files::remove_file(path) {
                Ok(()) => browser.files.retain(|file| file.path != *path),
                Err(error) => {
                    notices.write(Notice::Warning(say!(
                        "saves-undeletable",
                        file = path.display(),
                        cause = error
                    )));
                }
            },
        }
    }
}

fn draw(
    root: Single<(Entity, &Browser), Changed<Browser>>,
    saves: Res<Saves>,
    mut commands: Commands,
) {
    let (root, browser) = *root;
    let shown: Vec<_> = browser
        .files
        .iter()
        .filter(|file| browser.only.is_none_or(|only| only == file.kept))
        .collect();
    let pages = shown.len().div_ceil(PAGE).max(1);
    let page = browser.page.min(pages - 1);
    let folder = saves
        .0
        .as_ref()
        .map_or_else(|| say!("saves-nowhere"), |save_folder| place_of(save_folder.folder()));
    commands.entity(root).update_children(|root| {
        root.spawn(super::sheet(1000)).with_children(|sheet| {
            sheet.spawn(row(8)).with_children(|top| heading(top, browser.only));
            sheet.spawn((Node { height: px(560), ..scrolling(6) }, ScrollArea)).with_children(
                |list| {
                    for (index, file) in shown.iter().enumerate().skip(page * PAGE).take(PAGE) {
                        entry(list, file, index, browser.doomed.as_ref() == Some(&file.path));
                    }
                    if shown.is_empty() {
                        list.spawn(text(say!("saves-none"), Face::Italic, 21.0, palette::MUTED));
                    }
                },
            );
            sheet.spawn(row(8)).with_children(|foot| {
                back_button(foot, Screen::Title);
                foot.spawn((spread(0), children![text(folder, Face::Plain, 12.0, palette::FADED)]));
                if pages > 1 {
                    labelled_button(
                        foot,
                        say!("saves-newer"),
                        13.0,
                        Look::Plain,
                        Browse::Page(page.saturating_sub(1)),
                        None,
                    );
                    foot.spawn(line(
                        say!("objective-headway", done = page + 1, needed = pages),
                        Face::Plain,
                        13.0,
                        palette::MUTED,
                    ));
                    labelled_button(
                        foot,
                        say!("saves-older"),
                        13.0,
                        Look::Plain,
                        Browse::Page(page + 1),
                        None,
                    );
                }
            });
        });
    });
}

fn heading(top: &mut ChildSpawnerCommands, chosen: Option<SaveReason>) {
    top.spawn(line(say!("title-saves"), Face::Serif, 40.0, palette::PAPER));
    top.spawn(spacer());
    for only in [None, Some(SaveReason::Saved), Some(SaveReason::Auto), Some(SaveReason::Finished)]
    {
        let label = only.map_or_else(|| say!("saves-all"), kept_name);
        labelled_button(
            top,
            label,
            14.0,
            Look::chosen_if(only == chosen),
            Browse::Only(only),
            None,
        );
    }
}

fn kept_name(kept: SaveReason) -> String {
    match kept {
        SaveReason::Auto => say!("saves-auto"),
        SaveReason::Saved => say!("saves-saved"),
        SaveReason::Finished => say!("saves-finished"),
    }
}

fn entry(list: &mut ChildSpawnerCommands, file: &ListedSave, index: usize, is_doomed: bool) {
    let (name, facts, colour) = match &file.summary {
        Ok(summary) => (summary.name.clone(), describe(file, summary), palette::MUTED),
        Err(error) => (file.name(), capitalised(&error.why), palette::WARNING),
    };
    let plate = Node {
        height: px(74),
        padding: UiRect::horizontal(px(18)),
        overflow: Overflow::clip(),
        ..row(8)
    };
    list.spawn(panel(plate)).with_children(|entry| {
        entry.spawn((
            Node { overflow: Overflow::clip(), ..spread(1) },
            children![
                (row(0), children![clipped(line(name, Face::Serif, 22.0, palette::PAPER))]),
                text(facts, Face::Plain, 13.0, colour)
            ],
        ));
        let numbered = |label: &str| Name::new(format!("{index}/{label}"));
        if let Ok(summary) = &file.summary {
            let (load, watch) = (say!("saves-load"), say!("saves-watch"));
            if !summary.is_over {
                labelled_button(
                    entry,
                    load.clone(),
                    14.0,
                    Look::Outlined,
                    Open::Load(file.clone()),
                    None,
                )
                .insert(numbered(&load));
            }
            let look = if summary.is_over { Look::Outlined } else { Look::Plain };
            labelled_button(entry, watch.clone(), 14.0, look, Open::Watch(file.clone()), None)
                .insert(numbered(&watch));
        }
        let label = if is_doomed { say!("saves-really-delete") } else { say!("saves-delete") };
        labelled_button(
            entry,
            label.clone(),
            14.0,
            Look::chosen_if(is_doomed),
            Browse::Delete(file.path.clone()),
            None,
        )
        .insert(numbered(&label));
    });
}

/// "Autosave · round 3 · Human against Veteran · 5 minutes ago".
fn describe(file: &ListedSave, summary: &Summary) -> String {
    let [first, second] = summary.players.map(super::choice::player_name);
    let players = say!("saves-players", first = first, second = second);
    [kept_name(file.kept), say!("bar-round", round = summary.round.0), players, age(file.written)]
        .join(" · ")
}

/// Where a folder is, for a player who would go looking.
fn place_of(folder: &Path) -> String {
    if IS_BROWSER { say!("files-in-the-browser") } else { folder.display().to_string() }
}

pub(super) fn age(written: SystemTime) -> String {
    match time::since(written).as_secs() / 60 {
        0 => say!("age-now"),
        minutes @ ..60 => say!("age-minutes", count = minutes),
        minutes @ ..1440 => say!("age-hours", count = minutes / 60),
        minutes => say!("age-days", count = minutes / 1440),
    }
}
