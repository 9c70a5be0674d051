//! The lessons: which battle is one, and which have been won.

use std::sync::Arc;

use bevy::prelude::*;

use super::{BattleSetup, Start, playback::Cue, replay::Watching, settings::Settings};
use crate::{
    ai::Grade,
    level::{self, Problems},
    rules::{Event, Level, Side},
    ui::FrameSystems,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        mark_won.run_if(not(resource_exists::<Watching>)).in_set(FrameSystems::Draw),
    );
}

#[derive(Resource)]
pub(crate) struct Lessons(pub Vec<Lesson>);

pub(crate) struct Lesson {
    pub id: &'static str,
    pub level: Arc<Level>,
}

impl Lesson {
    pub(super) fn start(&self) -> Start {
        let (level, bots) = (Arc::clone(&self.level), [None, Some(Grade::Recruit)]);
        Start::Fresh(BattleSetup { level, modules: None, bots, seed: crate::random::fresh_seed() })
    }
}

impl Lessons {
    pub(super) fn built_in() -> Result<Self, Problems> {
        let lessons = level::lessons()?.into_iter();
        Ok(Self(lessons.map(|(id, level)| Lesson { id, level: level.into() }).collect()))
    }

    /// By its text, since a save has its own copy of its level, and a designer's may share a name.
    pub(super) fn place_of(&self, level: &Level) -> Option<usize> {
        self.0.iter().position(|lesson| lesson.level.origin.level == level.origin.level)
    }
}

fn mark_won(
    mut cues: MessageReader<Cue>,
    lessons: Res<Lessons>,
    setup: Res<BattleSetup>,
    mut settings: ResMut<Settings>,
) {
    for cue in cues.read() {
        if let Event::Ended(verdict) = cue.event
            && verdict.winner == Some(Side::First)
            && setup.is_human(Side::First)
            && let Some(place) = lessons.place_of(&setup.level)
        {
            settings.lessons_won.insert(lessons.0[place].id.to_owned());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_of_a_lesson_is_that_lesson_until_it_is_changed() {
        let lessons = Lessons::built_in().unwrap();
        let text = &lessons.0[1].level.origin.level;
        let place_of = |text: &str| lessons.place_of(&level::parse("copy", text).unwrap());
        assert_eq!(place_of(text), Some(1));
        assert_eq!(place_of(&format!("// Mine.\n{text}")), Some(1));
        assert_eq!(place_of(&text.replace("rounds: 5", "rounds: 6")), None);
    }
}
