//! Saving, opening and leaving, and the questions that must be answered first.

use std::path::{Path, PathBuf};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Opened, commands::Command, disk::Clash, drafts::Draft, work::Work};
use crate::{
    game::{
        Home, Stage,
        notice::Notice,
        screens::{Commission, Editing, Go, Screen},
        theme::{ButtonApp, Field},
    },
    text::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_buttons::<Filing>().add_systems(
        Update,
        (heed, file)
            .chain()
            .in_set(Stage::Order)
            .after(super::Bench::Edit)
            .run_if(resource_exists::<Work>),
    );
}

/// What would put the work away.
#[derive(Clone)]
pub(super) enum Errand {
    Open(Commission),
    Leave,
    Quit,
}

/// What is being asked, and what waits on the answer.
#[derive(Resource, Clone)]
pub(super) enum Question {
    Discard(Errand),
    Name(Option<Errand>),
    Replace(PathBuf, Option<Errand>),
    Open,
    Restore(Draft),
}

#[derive(Message, Clone)]
pub(super) enum Filing {
    /// Asks first, if there is unsaved work.
    Attempt(Errand),
    Regardless(Errand),
    Save(Option<Errand>),
    /// Under the name that has been typed.
    SaveAs(Option<Errand>),
    Write(PathBuf, Option<Errand>),
    OpenTyped,
    /// Whether to take the file's version.
    SettleClash(bool),
    Restore(Draft),
    Forget(Draft),
    Cancel,
}

/// Where a file's name is typed.
#[derive(Component)]
pub(super) struct PathField;

fn heed(
    mut given: MessageReader<Command>,
    mut going: MessageReader<Go>,
    mut filings: MessageWriter<Filing>,
    mut commands: Commands,
) {
    if going.read().filter(|go| matches!(go, Go::Quit)).count() > 0 {
        filings.write(Filing::Attempt(Errand::Quit));
    }
    for command in given.read() {
        match command {
            Command::New => _ = filings.write(Filing::Attempt(Errand::Open(Commission::New))),
            Command::Leave => _ = filings.write(Filing::Attempt(Errand::Leave)),
            Command::Save => _ = filings.write(Filing::Save(None)),
            Command::SaveAs => commands.insert_resource(Question::Name(None)),
            Command::Open => commands.insert_resource(Question::Open),
            _ => {}
        }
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
struct Clerk<'w, 's> {
    work: ResMut<'w, Work>,
    home: Res<'w, Home>,
    typed: Query<'w, 's, &'static Field, With<PathField>>,
    notices: MessageWriter<'w, Notice>,
    go: MessageWriter<'w, Go>,
    commands: Commands<'w, 's>,
}

impl Clerk<'_, '_> {
    fn ask(&mut self, question: Question) {
        self.commands.insert_resource(question);
        self.go.write(Go::To(Screen::Editor));
    }

    fn attempt(&mut self, errand: Errand) {
        match self.work.is_unsaved() {
            true => self.ask(Question::Discard(errand)),
            false => self.run(errand),
        }
    }

    fn run(&mut self, errand: Errand) {
        let go = match errand {
            Errand::Open(commission) => return self.commands.insert_resource(commission),
            Errand::Leave => Go::To(Screen::Title),
            Errand::Quit => Go::Quit,
        };
        self.commands.remove_resource::<Work>();
        self.commands.remove_resource::<Editing>();
        self.go.write(go);
    }

    /// Asks before writing over anything that the work did not come from.
    fn save(&mut self, path: PathBuf, then: Option<Errand>) {
        let is_its_own = self.work.filed.path.as_ref() == Some(&path);
        self.work.look_at_the_file();
        match if is_its_own { self.work.filed.clash.is_some() } else { path.exists() } {
            true => self.ask(Question::Replace(path, then)),
            false => self.write(&path, then),
        }
    }

    fn write(&mut self, path: &Path, then: Option<Errand>) {
        let file = path.display();
        match self.work.write_to(path) {
            Ok(()) => {
                self.notices.write(Notice::AllClear(say!("editor-saved", file = file)));
                then.into_iter().for_each(|errand| self.run(errand));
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
        if let Some(Clash::Differs(theirs)) = self.work.filed.clash.take() {
            self.work.settle(*theirs, takes_theirs);
        }
    }

    fn restore(&mut self, draft: &Draft) {
        if let Some(work) = draft.restore() {
            *self.work = work;
            self.commands.trigger(Opened);
            draft.discard();
        }
    }
}

fn file(mut filings: MessageReader<Filing>, mut clerk: Clerk) {
    for filing in filings.read().cloned() {
        let typed = clerk.typed_path();
        match (&filing, &typed) {
            (Filing::SaveAs(_) | Filing::OpenTyped, None) => continue,
            (Filing::OpenTyped, Some(path)) if !path.exists() => {
                clerk.notices.write(Notice::Passing(say!("editor-no-file", file = path.display())));
                continue;
            }
            _ => clerk.commands.remove_resource::<Question>(),
        }
        let typed = typed.unwrap_or_default();
        match filing {
            Filing::Attempt(errand) => clerk.attempt(errand),
            Filing::Regardless(errand) => clerk.run(errand),
            Filing::Save(then) => match clerk.work.filed.path.clone() {
                Some(path) => clerk.save(path, then),
                None => clerk.ask(Question::Name(then)),
            },
            Filing::SaveAs(then) => clerk.save(typed, then),
            Filing::Write(path, then) => clerk.write(&path, then),
            Filing::OpenTyped => clerk.attempt(Errand::Open(Commission::File(typed))),
            Filing::SettleClash(takes_theirs) => clerk.settle_clash(takes_theirs),
            Filing::Restore(draft) => clerk.restore(&draft),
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
