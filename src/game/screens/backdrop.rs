//! The title's picture, which also lies dimmed behind every list and page outside a battle.

use bevy::prelude::*;

use super::{Screen, full_screen};
use crate::{art::Piece, game::texture_cache::Drawn, ui::FrameSystems};

/// Dark enough to read small print against.
const DIMMED: Color = Color::srgb(0.46, 0.46, 0.56);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.run_if(state_changed::<Screen>).in_set(FrameSystems::Draw));
}

/// It is kept from screen to screen, so that it is painted once.
#[derive(Component)]
struct Backdrop;

fn show(
    screen: Res<State<Screen>>,
    old: Option<Single<(&ChildOf, &mut ImageNode), With<Backdrop>>>,
    (window, scale): (Single<&Window>, Res<UiScale>),
    mut commands: Commands,
) {
    let tint = match **screen {
        Screen::Title => Some(Color::WHITE),
        Screen::Choice
        | Screen::Saves
        | Screen::Files
        | Screen::Lessons
        | Screen::Campaigns
        | Screen::Page(_) => Some(DIMMED),
        Screen::ForceChoice | Screen::Camp | Screen::Editor | Screen::Starting | Screen::Battle => {
            None
        }
    };
    match (old.map(Single::into_inner), tint) {
        (Some((_, mut image)), Some(tint)) => image.color = tint,
        (Some((root, _)), None) => commands.entity(root.parent()).despawn(),
        (None, Some(tint)) => _ = commands.spawn(backdrop(window.width() / scale.0, tint)),
        (None, None) => {}
    }
}

fn backdrop(width: f32, tint: Color) -> impl Bundle {
    let root = Node { align_items: AlignItems::Center, overflow: Overflow::clip(), ..default() };
    // As large as it must be to cover a window of any shape.
    let cover = Node {
        position_type: PositionType::Absolute,
        min_width: percent(100),
        min_height: percent(100),
        aspect_ratio: Some(16.0 / 9.0),
        ..default()
    };
    let image = ImageNode::default().with_mode(NodeImageMode::Stretch).with_color(tint);
    let picture = (Backdrop, cover, Drawn::in_panel(Piece::Title, width as u16), image);
    (full_screen(root), GlobalZIndex(-1), children![picture])
}
