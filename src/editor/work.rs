//! The level that is open: its text, and undoing changes to it.

use std::{
    ops::Deref,
    sync::atomic::{AtomicU64, Ordering},
};

use bevy::prelude::*;

use super::{Bench, commands::Command, disk::Filed};
use crate::{
    game::screens::Screen,
    level::{self, Problems, Source},
    manuscript::{History, Manuscript, Objection, Outcome},
    text::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, undo.in_set(Bench::Edit));
}

#[derive(Resource)]
pub(super) struct Work {
    text: Manuscript,
    history: History,
    /// The gesture in progress, and the text that it began from.
    gesture: Option<(Gesture, Manuscript)>,
    revision: Revision,
    pub filed: Filed,
    /// Why the last edit was not made.
    pub objection: Option<String>,
}

/// A drag, or a spell of typing, is made afresh as it goes, and is one step to undo.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gesture {
    Stroke,
    Typing(Entity),
}

/// No two states of any level's text share one.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Revision(u64);

impl Revision {
    fn next() -> Self {
        static LAST: AtomicU64 = AtomicU64::new(0);
        Self(LAST.fetch_add(1, Ordering::Relaxed))
    }
}

/// Whether the text has changed since this was last asked in the editor.
pub(super) fn is_revised(
    work: Option<Res<Work>>,
    screen: Res<State<Screen>>,
    mut seen: Local<Option<Revision>>,
) -> bool {
    work.filter(|_| *screen == Screen::Editor)
        .is_some_and(|work| seen.replace(work.revision) != Some(work.revision))
}

impl Deref for Work {
    type Target = Manuscript;

    fn deref(&self) -> &Manuscript {
        &self.text
    }
}

impl Work {
    pub fn new(text: Manuscript, filed: Filed) -> Self {
        let (history, revision) = (History::default(), Revision::next());
        Self { text, history, gesture: None, revision, filed, objection: None }
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// The level itself, if it can be played.
    pub fn sound(&self) -> Result<crate::rules::Level, Problems> {
        level::parse(&self.source().name, self.text())
    }

    /// One step to undo.
    pub fn change<T>(&mut self, edit: impl FnOnce(&mut Manuscript) -> Outcome<T>) -> Option<T> {
        self.finish();
        let made = self.amend(Gesture::Stroke, edit);
        self.finish();
        made
    }

    /// Makes `edit` in place of whatever this gesture has done so far.
    pub fn amend<T>(
        &mut self,
        gesture: Gesture,
        edit: impl FnOnce(&mut Manuscript) -> Outcome<T>,
    ) -> Option<T> {
        if !self.is_in(gesture) {
            self.finish();
        }
        let (_, before) = self.gesture.get_or_insert_with(|| (gesture, self.text.clone()));
        let edited = before.edited(edit);
        self.objection = edited.as_ref().err().map(in_words);
        let (text, made) = edited.ok()?;
        self.show(text);
        Some(made)
    }

    pub fn is_in(&self, gesture: Gesture) -> bool {
        self.gesture.as_ref().is_some_and(|(open, _)| *open == gesture)
    }

    pub fn finish(&mut self) {
        if let Some((_, before)) = self.gesture.take() {
            self.history.note(before.text(), self.text.text());
        }
    }

    /// Takes back the gesture in progress.
    pub fn abandon(&mut self) {
        if let Some((_, before)) = self.gesture.take() {
            self.show(before);
        }
    }

    /// Puts another text in its place, as one step to undo.
    pub fn adopt(&mut self, text: Manuscript) {
        self.finish();
        self.history.note(self.text.text(), text.text());
        self.show(text);
    }

    fn show(&mut self, text: Manuscript) {
        if text.text() != self.text.text() {
            self.revision = Revision::next();
        }
        self.text = text;
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo() || self.gesture.is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    fn travel(&mut self, step: fn(&mut History, &str) -> Option<String>) {
        self.finish();
        self.objection = None;
        if let Some(text) = step(&mut self.history, self.text.text()) {
            let source = Source { text, ..self.source().clone() };
            self.show(Manuscript::new(source).expect("it was read once before"));
        }
    }
}

fn in_words(objection: &Objection) -> String {
    match objection {
        Objection::Unreadable(problems) => {
            let first = problems.findings().first().map_or("", |first| &first.message);
            say!("objection-unreadable", why = first)
        }
        Objection::NotANumber => say!("objection-not-a-number"),
        Objection::Taken(space) => say!("objection-taken", space = space),
        Objection::NoFooting(space) => say!("objection-no-footing", space = space),
        Objection::Size => say!("objection-size", most = crate::rules::LARGEST_MAP),
        Objection::Astray => say!("objection-astray"),
    }
}

fn undo(mut commands: MessageReader<Command>, mut work: ResMut<Work>) {
    for command in commands.read() {
        match command {
            Command::Undo => work.travel(History::undo),
            Command::Redo => work.travel(History::redo),
            _ => {}
        }
    }
}
