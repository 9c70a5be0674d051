//! Bevy's scrollbar, thin and beside anything that has more to show than fits.

use bevy::{
    prelude::*,
    ui::UiSystems,
    ui_widgets::{ControlOrientation, Scrollbar, ScrollbarThumb},
};

use super::{Scope, ScrollArea, bounds, palette};

/// The width that can be grabbed. The thumb's unseen border takes all but three pixels of it.
const WIDTH: f32 = 8.0;
const SHORTEST_THUMB: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_scrollbar).add_systems(PostUpdate, place.before(UiSystems::Prepare));
}

/// A scrollbar is no child of its list, whose children scroll.
#[derive(Component)]
#[relationship(relationship_target = Scrollbars)]
pub(super) struct ScrollbarOf(Entity);

#[derive(Component)]
#[relationship_target(relationship = ScrollbarOf, linked_spawn)]
pub(super) struct Scrollbars(Vec<Entity>);

fn add_scrollbar(added: On<Add, ScrollArea>, mut commands: Commands) {
    let border = UiRect { left: px(1), right: px(4), ..default() };
    commands.spawn((
        ScrollbarOf(added.entity),
        Scrollbar::new(added.entity, ControlOrientation::Vertical, SHORTEST_THUMB),
        hidden(),
        GlobalZIndex(12),
        children![(
            ScrollbarThumb { border_radius: BorderRadius::MAX, border },
            BackgroundColor(palette::FADED)
        )],
    ));
}

fn hidden() -> Node {
    Node { display: Display::None, ..default() }
}

fn place(
    lists: Query<(&ComputedNode, &UiGlobalTransform, &InheritedVisibility)>,
    scope: Scope,
    mut scrollbars: Query<(&ScrollbarOf, &mut Node)>,
) {
    for (&ScrollbarOf(list), mut scrollbar) in &mut scrollbars {
        let Ok((node, place, is_shown)) = lists.get(list) else { continue };
        let (rect, scale) = (bounds(node, place), node.inverse_scale_factor);
        let overflows = !node.is_empty() && (node.content_size.y - node.size.y) * scale > 6.0;
        scrollbar.set_if_neq(match overflows && is_shown.get() && scope.has(list) {
            true => Node {
                position_type: PositionType::Absolute,
                left: px(rect.max.x * scale),
                top: px(rect.min.y * scale),
                width: px(WIDTH),
                height: px(rect.height() * scale),
                ..default()
            },
            false => hidden(),
        });
    }
}
