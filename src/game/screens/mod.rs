//! The screens, and getting from one to another.

mod choice;
mod menu;
mod result;
mod title;

use bevy::prelude::*;

use super::{
    Fixture, Stage,
    pacing::Awake,
    theme::{ButtonApp, column, palette, panel},
};
use crate::{
    ecs::{BeginBattle, EndBattle},
    rules::Dice,
};

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<Overlay>()
        .add_buttons::<Go>()
        .add_plugins((title::plugin, choice::plugin, menu::plugin, result::plugin))
        .add_systems(OnEnter(Screen::Battle), begin_battle)
        .add_systems(OnExit(Screen::Battle), |mut commands: Commands| commands.trigger(EndBattle))
        .add_systems(Update, go.in_set(Stage::Draw));
}

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Screen {
    Title,
    Choice,
    Battle,
}

/// What lies over the battle, and holds it still.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Battle)]
pub(super) enum Overlay {
    #[default]
    None,
    Menu,
    Result,
}

#[derive(Message, Clone, Copy)]
pub(super) enum Go {
    To(Screen),
    Over(Overlay),
    Quit,
}

fn go(
    mut requests: MessageReader<Go>,
    mut screen: ResMut<NextState<Screen>>,
    mut overlay: ResMut<NextState<Overlay>>,
    mut exit: MessageWriter<AppExit>,
    mut awake: ResMut<Awake>,
) {
    for request in requests.read() {
        match *request {
            Go::To(next) => screen.set(next),
            Go::Over(next) => NextState::set_if_neq(&mut overlay, next),
            Go::Quit => _ = exit.write(AppExit::Success),
        }
        awake.stay();
    }
}

fn begin_battle(fixture: Res<Fixture>, mut commands: Commands) {
    commands.trigger(BeginBattle::new(fixture.level.clone(), Dice::seeded(fixture.seed)));
}

fn full_screen(node: Node) -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..node
    }
}

/// Fills the window, and holds its child in the middle.
fn centring_screen() -> Node {
    full_screen(Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    })
}

/// Spawns a panel in the middle of a veil that covers the battle.
fn dialog(
    commands: &mut Commands,
    overlay: Overlay,
    width: i32,
    fill: impl FnOnce(&mut ChildSpawnerCommands),
) {
    let veil = (
        centring_screen(),
        BackgroundColor(palette::INK.with_alpha(0.9)),
        GlobalZIndex(10),
        DespawnOnExit(overlay),
    );
    commands.spawn(veil).with_children(|veil| {
        veil.spawn(panel(Node { width: px(width), padding: UiRect::all(px(28)), ..column(14) }))
            .with_children(fill);
    });
}
