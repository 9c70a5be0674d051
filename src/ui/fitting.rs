//! Fitting the interface to a narrow window, and to long names.

use bevy::{prelude::*, text::ComputedTextBlock, ui::UiSystems};

use super::{ScrollArea, bounds};
use crate::ui::pacing::Awake;

/// The least widths, in interface pixels, that have room for everything and for nearly everything.
const ROOMY: f32 = 1540.0;
const WIDE: f32 = 1279.0;

/// Fewer letters than this say nothing.
const FEWEST_LETTERS: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (
            make_room.before(UiSystems::Prepare),
            (elide, clip_between_lines).after(UiSystems::PostLayout),
        ),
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

pub const UNLESS_ROOMY: Adapts = Adapts(|node, room| node.display = display_if(room < Room::Roomy));

fn display_if(is_shown: bool) -> Display {
    if is_shown { Display::Flex } else { Display::None }
}

/// A line that ends in an ellipsis, where it would otherwise be wider than its parent.
#[derive(Component, Default)]
pub struct Elides {
    /// The whole line, and the width that was too little for it.
    cut: Option<(String, f32)>,
}

impl Elides {
    #[cfg(test)]
    pub fn lost(&self) -> Option<&str> {
        self.cut.as_ref().map(|(whole, _)| whole.as_str())
    }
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
        nodes.iter_mut().filter(|(adapts, _)| has_changed || adapts.is_changed())
    {
        adapts.0(&mut node, room);
    }
}

fn elide(
    mut lines: Query<(&mut Elides, &mut Text, &ComputedNode, &ChildOf)>,
    holders: Query<&ComputedNode>,
    (window, scale): (Single<&Window>, Res<UiScale>),
    mut last_width: Local<f32>,
    mut awake: ResMut<Awake>,
) {
    let width = window.width() / scale.0;
    let has_resized = std::mem::replace(&mut *last_width, width) != width;
    for (mut elides, mut text, node, holder) in &mut lines {
        let room = holders.get(holder.parent()).map_or(0.0, |holder| holder.size.x);
        if let Some((whole, _)) = elides.cut.take_if(|(_, was)| has_resized || room > *was + 1.5) {
            text.0 = whole;
            awake.stay();
        } else if room + 1.5 < node.size.x && !text.is_empty() {
            elides.cut.get_or_insert_with(|| (text.0.clone(), room));
            let kept = (text.chars().count() as f32 * room / node.size.x) as usize;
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

/// At the edge of a list that scrolls, a line is shown whole or not at all.
fn clip_between_lines(
    lists: Query<Entity, With<ScrollArea>>,
    children: Query<&Children>,
    mut texts: Query<(&ComputedTextBlock, &ComputedNode, &UiGlobalTransform, &mut CalculatedClip)>,
) {
    let mut listed = texts.iter_many_mut(lists.iter().flat_map(|it| children.iter_descendants(it)));
    while let Some((block, node, place, mut clip)) = listed.fetch_next() {
        let (rect, clip) = (bounds(node, place), &mut clip.clip);
        let lines = block.buffer().len() as f32;
        let pitch = rect.height() / lines;
        // Letters do not reach the very edge of their line.
        let lines_to = |y: f32| (y - rect.min.y) / pitch;
        if (rect.min.y..rect.max.y).contains(&clip.min.y) {
            clip.min.y = clip.min.y.max(rect.min.y + pitch * (lines_to(clip.min.y) - 0.1).ceil());
        }
        if (rect.min.y..rect.max.y).contains(&clip.max.y) {
            let last = rect.min.y + pitch * (lines_to(clip.max.y) + 0.1).floor();
            clip.max.y = clip.max.y.min(last).max(clip.min.y);
        }
    }
}
