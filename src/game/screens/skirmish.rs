//! Choosing a random skirmish: its setting, size, points and objective. Its seed is the battle's.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Go, Screen};
use crate::{
    game::{BattleSetup, notice::Notice},
    level::{self, Problems, SETTINGS},
    rules::{Level, Side},
    skirmish::{self, Force, MapSize, Mission, Price, Recipe},
    text::{capitalised, say},
    ui::*,
};

pub(super) fn plugin(app: &mut App) {
    let is_chosen = in_state(Screen::Choice).and_then(resource_exists::<Skirmish>);
    app.add_buttons::<Vary>()
        .add_systems(OnEnter(Screen::Title), |mut commands: Commands| {
            commands.remove_resource::<Skirmish>()
        })
        .add_systems(
            Update,
            (
                vary.in_set(FrameSystems::Order),
                generate.run_if(is_chosen).in_set(FrameSystems::Preview),
            ),
        );
}

/// It exists while a skirmish is what has been chosen.
#[derive(Resource)]
pub(super) struct Skirmish {
    /// What is asked for, and the ground that was last made.
    recipe: Recipe,
    pub field: skirmish::Battlefield,
    pub forces: [Force; 2],
}

/// Chooses a skirmish, with this changed.
#[derive(Message, Clone, Copy)]
pub(super) enum Vary {
    Nothing,
    Setting(&'static str),
    Size(MapSize),
    Purse(Price),
    Mission(Mission),
}

impl Skirmish {
    fn new(recipe: Recipe) -> Self {
        let field = skirmish::Battlefield::new(recipe);
        Self { recipe, forces: Side::BOTH.map(|side| field.force(side)), field }
    }

    /// A side with no one in it is given the ready-made force.
    pub fn text(&self) -> String {
        self.field.text(&Side::BOTH.map(|side| match &self.forces[side.index()] {
            force if force.is_empty() => self.field.force(side),
            force => force.clone(),
        }))
    }

    pub fn level(&self) -> Result<Arc<Level>, Problems> {
        level::parse("skirmish", &self.text()).map(Arc::new)
    }
}

fn vary(
    mut requests: MessageReader<Vary>,
    skirmish: Option<Res<Skirmish>>,
    (screen, setup): (Res<State<Screen>>, Res<BattleSetup>),
    mut go: MessageWriter<Go>,
    mut commands: Commands,
) {
    let Some(&request) = requests.read().last() else { return };
    let (seed, size) = (setup.seed, MapSize::MEDIUM);
    let usual = Recipe {
        seed,
        setting: SETTINGS[0],
        size,
        purse: size.usual_purse(),
        mission: Mission::Hold,
    };
    let recipe = skirmish.map_or(usual, |skirmish| skirmish.recipe);
    commands.insert_resource(Skirmish::new(match request {
        Vary::Nothing => recipe,
        Vary::Setting(setting) => Recipe { setting, ..recipe },
        Vary::Size(size) => Recipe { size, purse: size.usual_purse(), ..recipe },
        Vary::Purse(purse) => Recipe { purse, ..recipe },
        Vary::Mission(mission) => Recipe { mission, ..recipe },
    }));
    go.write_batch((*screen != Screen::Choice).then_some(Go::To(Screen::Choice)));
}

fn generate(
    mut skirmish: ResMut<Skirmish>,
    mut setup: ResMut<BattleSetup>,
    mut notices: MessageWriter<Notice>,
) {
    if skirmish.recipe.seed != setup.seed {
        *skirmish = Skirmish::new(Recipe { seed: setup.seed, ..skirmish.recipe });
    }
    match skirmish.is_changed().then(|| skirmish.level()) {
        Some(Ok(level)) => setup.level = level,
        Some(Err(problems)) => _ = notices.write(Notice::Warning(problems.to_string())),
        None => {}
    }
}

pub(super) fn options(card: &mut ChildSpawnerCommands, skirmish: &Skirmish) {
    let Recipe { setting, size, purse, mission, .. } = skirmish.recipe;
    let mut offer = |heading: String, all: Vec<(String, bool, Vary)>| {
        card.spawn(wrapping_row(6)).with_children(|row| {
            row.spawn((caption(&heading, palette::BRASS), Node { width: px(64), ..default() }));
            for (label, is_chosen, vary) in all {
                labelled_button(row, label, 14.0, Look::chosen_if(is_chosen), vary, None);
            }
        });
    };
    let settings = SETTINGS.map(|it| (capitalised(it), it == setting, Vary::Setting(it)));
    offer(say!("skirmish-setting"), settings.into());
    let sizes = [
        (say!("skirmish-small"), MapSize::SMALL),
        (say!("skirmish-medium"), MapSize::MEDIUM),
        (say!("skirmish-large"), MapSize::LARGE),
    ];
    offer(say!("skirmish-size"), sizes.map(|(name, it)| (name, it == size, Vary::Size(it))).into());
    let purses = [1, 2, 3, 4].map(|halves| Price(size.usual_purse().0 * halves / 2));
    let purses = purses.map(|it| (it.to_string(), it == purse, Vary::Purse(it)));
    offer(say!("skirmish-points"), purses.into());
    let missions =
        Mission::ALL.map(|it| (capitalised(it.name()), it == mission, Vary::Mission(it)));
    offer(say!("skirmish-mission"), missions.into());
}
