//! The level that is open: its text, and undoing changes to it.

use std::{
    ops::Deref,
    sync::atomic::{AtomicU64, Ordering},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{EditorSystems, commands::EditorCommand, disk::OpenFile};
use crate::{
    game::screens::Screen,
    level::{
        self, Problems, Source,
        edit::{EditError, EditResult, History, LevelDocument, NodePath},
    },
    text::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, undo.in_set(EditorSystems::Edit));
}

#[derive(Resource)]
pub(super) struct OpenLevel {
    text: LevelDocument,
    history: History,
    /// The gesture in progress, and the text that it began from.
    gesture: Option<(Gesture, LevelDocument)>,
    revision: Revision,
    pub filed: OpenFile,
    /// Why the last edit was not made.
    pub error: Option<String>,
    /// What has been typed and cannot go into the level yet.
    pub half_typed: Vec<HalfTyped>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct HalfTyped {
    /// The field's node path, and the value that this was typed over. A list may have shifted
    /// since.
    pub field: String,
    over: String,
    pub text: String,
    pub why: String,
}

impl HalfTyped {
    pub fn name(&self) -> &str {
        self.field.trim_start_matches('/')
    }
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
    open_level: Option<Res<OpenLevel>>,
    screen: Res<State<Screen>>,
    mut seen: Local<Option<Revision>>,
) -> bool {
    open_level
        .filter(|_| *screen == Screen::Editor)
        .is_some_and(|open_level| seen.replace(open_level.revision) != Some(open_level.revision))
}

impl Deref for OpenLevel {
    type Target = LevelDocument;

    fn deref(&self) -> &LevelDocument {
        &self.text
    }
}

impl OpenLevel {
    pub fn new(text: LevelDocument, filed: OpenFile) -> Self {
        let (history, revision) = (History::default(), Revision::next());
        Self { text, history, gesture: None, revision, filed, error: None, half_typed: Vec::new() }
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// The level itself, if it can be played.
    pub fn sound(&self) -> Result<crate::rules::Level, Problems> {
        level::from_source(self.source())
    }

    /// One step to undo.
    pub fn change<T>(
        &mut self,
        edit: impl FnOnce(&mut LevelDocument) -> EditResult<T>,
    ) -> Option<T> {
        self.finish();
        let made = self.amend(Gesture::Stroke, edit);
        self.finish();
        made
    }

    /// Makes `edit` in place of whatever this gesture has done so far.
    pub fn amend<T>(
        &mut self,
        gesture: Gesture,
        edit: impl FnOnce(&mut LevelDocument) -> EditResult<T>,
    ) -> Option<T> {
        if !self.is_in(gesture) {
            self.finish();
        }
        let (_, before) = self.gesture.get_or_insert_with(|| (gesture, self.text.clone()));
        let edited = before.edited(edit);
        self.error = edited.as_ref().err().map(in_words);
        let (text, made) = edited.ok()?;
        self.show(text);
        Some(made)
    }

    /// Gives a field what has been typed in it, or keeps that until it can be read.
    pub fn type_in(&mut self, widget: Entity, field: &NodePath, typed: &str) {
        self.amend(Gesture::Typing(widget), |text| text.type_in(field, typed));
        self.discard_half_typed(&field.to_string());
        if let Some(why) = self.error.clone() {
            let (over, text) = (self.text.typed(field), typed.to_owned());
            self.half_typed.push(HalfTyped { field: field.to_string(), over, text, why });
        }
    }

    pub fn discard_half_typed(&mut self, field: &str) {
        self.half_typed.retain(|it| it.field != field);
        self.revision = Revision::next();
    }

    pub fn half_typed_in(&self, field: &NodePath) -> Option<&HalfTyped> {
        let name = field.to_string();
        self.half_typed.iter().find(|it| it.field == name && it.over == self.text.typed(field))
    }

    /// What a field shows.
    pub fn typed(&self, field: &NodePath) -> String {
        self.half_typed_in(field).map_or_else(|| self.text.typed(field), |it| it.text.clone())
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
    pub fn adopt(&mut self, text: LevelDocument) {
        self.finish();
        self.history.note(self.text.text(), text.text());
        self.show(text);
    }

    fn show(&mut self, text: LevelDocument) {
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
        self.error = None;
        if let Some(text) = step(&mut self.history, self.text.text()) {
            let source = Source { text, ..self.source().clone() };
            self.show(LevelDocument::new(source).expect("it was read once before"));
        }
    }
}

fn in_words(error: &EditError) -> String {
    match error {
        EditError::Unreadable(problems) => {
            let first = problems.findings().first().map_or("", |first| &first.message);
            say!("objection-unreadable", why = first)
        }
        EditError::NotANumber => say!("objection-not-a-number"),
        EditError::Taken(space) => say!("objection-taken", space = space),
        EditError::NoFooting(space) => say!("objection-no-footing", space = space),
        EditError::Size => say!("objection-size", most = crate::rules::LARGEST_MAP),
        EditError::Astray => say!("objection-astray"),
    }
}

fn undo(mut commands: MessageReader<EditorCommand>, mut open_level: ResMut<OpenLevel>) {
    for command in commands.read() {
        match command {
            EditorCommand::Undo => open_level.travel(History::undo),
            EditorCommand::Redo => open_level.travel(History::redo),
            _ => {}
        }
    }
}
