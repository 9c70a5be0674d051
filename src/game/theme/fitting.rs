//! Fitting the interface to a narrow window, and to long names.

use bevy::{prelude::*, ui::UiSystems};

use super::bounds;
use crate::game::pacing::Awake;

/// The least width, in interface pixels, that has room for everything.
const ROOMY: f32 = 1540.0;

/// Fewer letters than this say nothing.
const FEWEST_LETTERS: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (make_room.before(UiSystems::Prepare), elide.after(UiSystems::PostLayout)),
    );
}

/// A node that a narrow window does without.
#[derive(Component)]
pub struct IfRoomy;

/// A line that ends in an ellipsis, where it would otherwise be cut off.
#[derive(Component, Default)]
pub struct Elides {
    whole: Option<String>,
}

fn make_room(
    window: Single<&Window>,
    scale: Res<UiScale>,
    mut extras: Query<&mut Node, With<IfRoomy>>,
) {
    let display = if window.width() / scale.0 >= ROOMY { Display::Flex } else { Display::None };
    for mut node in extras.iter_mut().filter(|node| node.display != display) {
        node.display = display;
    }
}

fn elide(
    mut lines: Query<(&mut Elides, &mut Text, &ComputedNode, &UiGlobalTransform, &CalculatedClip)>,
    (window, scale): (Single<&Window>, Res<UiScale>),
    mut last_width: Local<f32>,
    mut awake: ResMut<Awake>,
) {
    let width = window.width() / scale.0;
    let has_resized = std::mem::replace(&mut *last_width, width) != width;
    for (mut elides, mut text, node, place, clip) in &mut lines {
        if let Some(whole) = elides.whole.take_if(|_| has_resized) {
            text.0 = whole;
            continue;
        }
        let rect = bounds(node, place);
        let seen = rect.max.x.min(clip.clip.max.x) - rect.min.x.max(clip.clip.min.x);
        if seen + 1.5 < rect.width() && !text.is_empty() {
            elides.whole.get_or_insert_with(|| text.0.clone());
            let kept = (text.chars().count() as f32 * seen / rect.width()) as usize;
            let start: String = text.chars().take(kept.saturating_sub(1)).collect();
            text.0 = if kept < FEWEST_LETTERS {
                String::new()
            } else {
                format!("{}…", start.trim_end())
            };
            awake.stay();
        }
    }
}
