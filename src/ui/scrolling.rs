//! Lists that scroll: Bevy's scroll area, with our keys and the same pace for every device.

use bevy::{
    input::{InputSystems, mouse::MouseScrollUnit},
    picking::{
        PickingSystems,
        pointer::{PointerAction, PointerInput},
    },
    prelude::*,
    ui_widgets::ScrollArea,
};

use super::{
    FrameSystems, Scope, bounds,
    input::{Control, Controls, Cursor, NOTCH, Swipe, Wheel},
    pacing::Awake,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, pace_the_wheel.after(InputSystems).before(PickingSystems::Hover))
        .add_systems(Update, (scroll_by_keys, scroll_by_touch).in_set(FrameSystems::Listen));
}

/// A [`ScrollArea`] takes a touchpad's physical pixels for logical ones, and X11 reports each notch
/// of a wheel twice. So the first turn of each frame is given the whole frame's distance.
fn pace_the_wheel(wheel: Wheel, mut inputs: MessageMutator<PointerInput>) {
    let mut distance = NOTCH * wheel.notches();
    for input in inputs.read() {
        if let PointerAction::Scroll { unit, y, .. } = &mut input.action {
            (*unit, *y) = (MouseScrollUnit::Pixel, std::mem::take(&mut distance));
        }
    }
}

/// The keys scroll every list that can be used, wherever the pointer is.
fn scroll_by_keys(
    (controls, time, scope): (Controls, Res<Time>, Scope),
    mut lists: Query<(Entity, &ComputedNode, &mut ScrollPosition), With<ScrollArea>>,
    mut awake: ResMut<Awake>,
) {
    let notches = |key| match controls.just_pressed(&key) {
        true => 1.0,
        false => f32::from(controls.pressed(&key)) * 10.0 * time.delta_secs(),
    };
    let turn = notches(Control::ScrollUp) - notches(Control::ScrollDown);
    for (list, node, mut position) in &mut lists {
        if turn != 0.0 && scope.has(list) {
            scroll(node, &mut position, NOTCH * turn);
            awake.stay();
        }
    }
}

fn scroll_by_touch(
    (mut swipes, cursor, scope): (MessageReader<Swipe>, Cursor, Scope),
    scale: Res<UiScale>,
    mut lists: Query<
        (Entity, &ComputedNode, &UiGlobalTransform, &mut ScrollPosition),
        With<ScrollArea>,
    >,
) {
    let distance = swipes.read().map(|swipe| swipe.by.y).sum::<f32>() / scale.0;
    let Some(finger) = cursor.physical().filter(|_| distance != 0.0) else { return };
    for (list, node, place, mut position) in &mut lists {
        if scope.has(list) && bounds(node, place).contains(finger) {
            scroll(node, &mut position, distance);
        }
    }
}

/// Moves a list's contents down by so many interface pixels, as far as they go.
fn scroll(node: &ComputedNode, position: &mut ScrollPosition, distance: f32) {
    let most = (node.content_size.y - node.size.y).max(0.0) * node.inverse_scale_factor;
    position.y = (position.y.min(most) - distance).clamp(0.0, most);
}
