//! The real game, with a panel of your own that counts each side's Loaded guns.
//!
//! ```sh
//! cargo run --example panel
//! ```

use bevy::prelude::*;
use ramrod::{
    ai::Grade,
    editor::EditorPlugin,
    game::{GamePlugin, Shown, default_plugins},
    rules::Side,
    text::Named,
};

fn main() -> Result<AppExit> {
    let level = ramrod::level::load("mill-brook")?;
    let game = GamePlugin::battle(level, [None, Some(Grade::Veteran)], 1);
    Ok(App::new().add_plugins((default_plugins(), game, EditorPlugin, panel)).run())
}

fn panel(app: &mut App) {
    app.add_systems(Startup, spawn_panel)
        .add_systems(Update, count_guns.run_if(resource_changed_or_removed::<Shown>));
}

#[derive(Component)]
struct GunCount;

fn spawn_panel(mut commands: Commands) {
    commands.spawn((
        GunCount,
        Text::default(),
        TextFont::from_font_size(14.0),
        Node { position_type: PositionType::Absolute, left: px(40), top: px(110), ..default() },
        BackgroundColor(Color::BLACK.with_alpha(0.7)),
        GlobalZIndex(1),
        Pickable::IGNORE,
    ));
}

/// [`Shown`] keeps pace with the animations, so the count falls just as a gun is seen to fire.
fn count_guns(shown: Option<Res<Shown>>, mut text: Single<&mut Text, With<GunCount>>) {
    let Some(battle) = shown else { return text.clear() };
    let line = |side: Side| {
        let weapons = battle.able_of(side).flat_map(|unit| battle.unit(unit).arms.iter());
        let loaded = weapons.filter(|weapon| weapon.is_loaded()).count();
        format!(" {}: {loaded} Loaded ", side.name_in(battle.level()))
    };
    text.0 = Side::BOTH.map(line).join("\n");
}
