//! Saving, opening and leaving, and the questions that must be answered first.

use std::path::{Path, PathBuf};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    LevelOpened, commands::EditorCommand, disk::FileConflict, drafts::SavedDraft,
    open_level::OpenLevel, panels::campaign_graph::OpenCampaign,
};
use crate::{
    game::{
        UserFolders,
        notice::Notice,
        screens::{Editing, EditorRequest, Go, Screen},
        sharing::Share,
    },
    platform::files,
    text::say,
    ui::{ButtonApp, Field, FrameSystems},
};

pub(super) fn plugin(app: &mut App) {
    app.add_buttons::<Filing>().add_systems(
        Update,
        (handle_requests, file)
            .chain()
            .in_set(FrameSystems::Order)
            .after(super::EditorSystems::Edit)
            .run_if(resource_exists::<OpenLevel>),
    );
}

/// What would put the work away.
#[derive(Clone)]
pub(super) enum CloseReason {
    Open(EditorRequest),
    Leave,
    Quit,
}

/// What is being asked, and what waits on the answer.
#[derive(Resource, Clone)]
pub(super) enum Question {
    Discard(CloseReason),
    Name(Option<CloseReason>),
    Replace(PathBuf, Option<CloseReason>),
    Open,
    /// Which of its battles to edit or to play.
    Campaign(OpenCampaign),
    Restore(SavedDraft),
}

#[derive(Message, Clone)]
pub(super) enum Filing {
    /// Asks first, if there is unsaved work.
    Attempt(CloseReason),
    Regardless(CloseReason),
    Save(Option<CloseReason>),
    /// Under the name that has been typed.
    SaveAs(Option<CloseReason>),
    Write(PathBuf, Option<CloseReason>),
    OpenTyped,
    /// Whether to take the file's version.
    SettleClash(bool),
    Restore(SavedDraft),
    Forget(SavedDraft),
    Cancel,
}

/// Where a file's name is typed.
#[derive(Component)]
pub(super) struct PathField;

fn handle_requests(
    mut given: MessageReader<EditorCommand>,
    mut going: MessageReader<Go>,
    mut filings: MessageWriter<Filing>,
    mut commands: Commands,
) {
    if going.read().filter(|go| matches!(go, Go::Quit)).count() > 0 {
        filings.write(Filing::Attempt(CloseReason::Quit));
    }
    for command in given.read() {
        match command {
            EditorCommand::New => {
                _ = filings.write(Filing::Attempt(CloseReason::Open(EditorRequest::New)))
            }
            EditorCommand::Leave => _ = filings.write(Filing::Attempt(CloseReason::Leave)),
            EditorCommand::Save => _ = filings.write(Filing::Save(None)),
            EditorCommand::SaveAs => commands.insert_resource(Question::Name(None)),
            EditorCommand::Open => commands.insert_resource(Question::Open),
            EditorCommand::Link => commands.run_system_cached(share),
            _ => {}
        }
    }
}

fn share(mut open_level: ResMut<OpenLevel>, mut shares: MessageWriter<Share>) {
    match open_level.sound() {
        Ok(level) => _ = shares.write(Share::Level(level.into())),
        Err(_) => open_level.error = Some(say!("objection-errors")),
    }
}

/// A bare name is in the user's folder of levels, and `.ron` may be left off. `None` if what is
/// typed can only be a folder.
fn path_for(typed: &str, levels: Option<&Path>) -> Option<PathBuf> {
    let typed = typed.trim().trim_matches('"');
    let last = typed.rsplit(std::path::is_separator).next()?;
    if typed == "~" || matches!(last, "" | "." | "..") {
        return None;
    }
    let typed = Path::new(typed);
    let path = match (typed.strip_prefix("~"), levels) {
        (Ok(rest), _) => std::env::home_dir()?.join(rest),
        (_, Some(folder)) if typed.components().count() == 1 => folder.join(typed),
        _ => std::path::absolute(typed).ok()?,
    };
    let is_ron = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron"));
    Some(if is_ron { path } else { path.with_added_extension("ron") })
}

#[derive(SystemParam)]
struct FileActions<'w, 's> {
    open_level: ResMut<'w, OpenLevel>,
    home: Res<'w, UserFolders>,
    typed: Query<'w, 's, &'static Field, With<PathField>>,
    notices: MessageWriter<'w, Notice>,
    go: MessageWriter<'w, Go>,
    commands: Commands<'w, 's>,
}

impl FileActions<'_, '_> {
    fn ask(&mut self, question: Question) {
        self.commands.insert_resource(question);
        self.go.write(Go::To(Screen::Editor));
    }

    fn attempt(&mut self, reason: CloseReason) {
        match self.open_level.is_unsaved() {
            true => self.ask(Question::Discard(reason)),
            false => self.run(reason),
        }
    }

    fn run(&mut self, reason: CloseReason) {
        let go = match reason {
            CloseReason::Open(request) => return self.commands.insert_resource(request),
            CloseReason::Leave => Go::To(Screen::Title),
            CloseReason::Quit => Go::Quit,
        };
        self.commands.remove_resource::<OpenLevel>();
        self.commands.remove_resource::<Editing>();
        self.go.write(go);
    }

    /// Asks before writing over anything that the work did not come from.
    fn save(&mut self, path: PathBuf, then: Option<CloseReason>) {
        let is_its_own = self.open_level.filed.path.as_ref() == Some(&path);
        self.open_level.look_at_the_file();
        match if is_its_own { self.open_level.filed.clash.is_some() } else { files::exists(&path) }
        {
            true => self.ask(Question::Replace(path, then)),
            false => self.write(&path, then),
        }
    }

    fn write(&mut self, path: &Path, then: Option<CloseReason>) {
        let file = path.display();
        match self.open_level.write_to(path) {
            Ok(()) if let Some(left_out) = self.open_level.half_typed.first() => {
                let why = say!("editor-half-typed", file = file, field = left_out.name());
                self.notices.write(Notice::Warning(why));
            }
            Ok(()) => {
                self.notices.write(Notice::AllClear(say!("editor-saved", file = file)));
                then.into_iter().for_each(|reason| self.run(reason));
            }
            Err(cause) => {
                let why = say!("editor-unwritable", file = file, cause = cause);
                self.notices.write(Notice::Warning(why));
            }
        }
    }

    fn typed_path(&self) -> Option<PathBuf> {
        path_for(self.typed.single().ok()?.text(), self.home.levels.as_deref())
    }

    fn settle_clash(&mut self, takes_theirs: bool) {
        if let Some(FileConflict::Differs(theirs)) = self.open_level.filed.clash.take() {
            self.open_level.settle(*theirs, takes_theirs);
        }
    }

    fn restore(&mut self, draft: &SavedDraft) {
        if let Some(open_level) = draft.restore() {
            *self.open_level = open_level;
            self.commands.trigger(LevelOpened);
            draft.discard();
        }
    }
}

fn file(mut filings: MessageReader<Filing>, mut files: FileActions) {
    for filing in filings.read().cloned() {
        let typed = files.typed_path();
        match (&filing, &typed) {
            (Filing::SaveAs(_) | Filing::OpenTyped, None) => continue,
            (Filing::OpenTyped, Some(path)) if !files::exists(path) => {
                files.notices.write(Notice::Passing(say!("editor-no-file", file = path.display())));
                continue;
            }
            _ => files.commands.remove_resource::<Question>(),
        }
        let typed = typed.unwrap_or_default();
        match filing {
            Filing::Attempt(reason) => files.attempt(reason),
            Filing::Regardless(reason) => files.run(reason),
            Filing::Save(then) => match files.open_level.filed.path.clone() {
                Some(path) => files.save(path, then),
                None => files.ask(Question::Name(then)),
            },
            Filing::SaveAs(then) => files.save(typed, then),
            Filing::Write(path, then) => files.write(&path, then),
            Filing::OpenTyped => files.attempt(CloseReason::Open(EditorRequest::File(typed))),
            Filing::SettleClash(takes_theirs) => files.settle_clash(takes_theirs),
            Filing::Restore(draft) => files.restore(&draft),
            Filing::Forget(draft) => draft.discard(),
            Filing::Cancel => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_not_taken_for_the_name_of_a_file_beside_it() {
        let levels = Path::new("levels");
        for typed in ["", "~", "~/", ".", "..", "maps/", "maps/.", "\"maps/\" "] {
            assert_eq!(path_for(typed, Some(levels)), None, "{typed}");
        }
        assert_eq!(path_for(" ford ", Some(levels)), Some(levels.join("ford.ron")));
    }
}
