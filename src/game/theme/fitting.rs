//! Fitting the interface to a narrow window, and to long names.

use bevy::{prelude::*, ui::UiSystems};

use super::bounds;
use crate::game::pacing::Awake;

/// The least widths, in interface pixels, that have room for everything and for nearly everything.
const ROOMY: f32 = 1540.0;
const WIDE: f32 = 1279.0;

/// Fewer letters than this say nothing.
const FEWEST_LETTERS: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (make_room.before(UiSystems::Prepare), elide.after(UiSystems::PostLayout)),
    );
}

/// Changes a node to suit the room that there is.
#[derive(Component, Clone, Copy)]
pub struct Adapts(pub fn(&mut Node, Room));

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Room {
    Cramped,
    Wide,
    Roomy,
}

/// For nodes that are shown only with so much room.
pub const IF_ROOMY: Adapts = Adapts(|node, room| node.display = display_if(room == Room::Roomy));
pub const IF_WIDE: Adapts = Adapts(|node, room| node.display = display_if(room > Room::Cramped));

pub const IF_CRAMPED: Adapts =
    Adapts(|node, room| node.display = display_if(room == Room::Cramped));

fn display_if(is_shown: bool) -> Display {
    if is_shown { Display::Flex } else { Display::None }
}

/// A line that ends in an ellipsis, where it would otherwise be cut off.
#[derive(Component, Default)]
pub struct Elides {
    whole: Option<String>,
}

fn make_room(
    (window, scale): (Single<&Window>, Res<UiScale>),
    mut nodes: Query<(Ref<Adapts>, &mut Node)>,
    mut last: Local<Option<Room>>,
) {
    let room = match window.width() / scale.0 {
        ROOMY.. => Room::Roomy,
        WIDE.. => Room::Wide,
        _ => Room::Cramped,
    };
    let has_changed = last.replace(room) != Some(room);
    for (adapts, mut node) in
        nodes.iter_mut().filter(|(adapts, _)| has_changed || adapts.is_added())
    {
        adapts.0(&mut node, room);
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
