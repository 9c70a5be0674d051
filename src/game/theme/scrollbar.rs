//! A thin bar beside anything that has more to show than fits.

use bevy::{prelude::*, ui::UiSystems};

use super::{Scope, Scrolls, bounds, palette};

const WIDTH: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, draw.before(UiSystems::Prepare));
}

/// It is no child of its list, whose children scroll and are often replaced.
#[derive(Component)]
struct Thumb;

fn draw(
    lists: Query<(Entity, &ComputedNode, &UiGlobalTransform), With<Scrolls>>,
    scope: Scope,
    mut thumbs: Query<(Entity, &mut Node), With<Thumb>>,
    mut commands: Commands,
) {
    let overflows =
        |node: &ComputedNode| (node.content_size.y - node.size.y) * node.inverse_scale_factor > 6.0;
    let long = lists
        .iter()
        .filter(|&(list, node, _)| !node.is_empty() && overflows(node) && scope.has(list));
    let mut wanted = long.map(|(_, node, place)| {
        let (rect, share) = (bounds(node, place), node.size.y / node.content_size.y);
        let length = |physical: f32| px(physical * node.inverse_scale_factor);
        Node {
            position_type: PositionType::Absolute,
            left: length(rect.max.x + 1.0),
            top: length(rect.min.y + share * node.scroll_position.y),
            width: px(WIDTH),
            height: length(share * node.size.y),
            border_radius: BorderRadius::MAX,
            ..default()
        }
    });
    for (thumb, mut node) in &mut thumbs {
        match wanted.next() {
            Some(wanted) => _ = node.set_if_neq(wanted),
            None => commands.entity(thumb).despawn(),
        }
    }
    for node in wanted {
        commands.spawn((
            Thumb,
            node,
            BackgroundColor(palette::FADED),
            GlobalZIndex(12),
            Pickable::IGNORE,
        ));
    }
}
