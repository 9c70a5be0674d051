//! A level's map with its units on it, painted on a worker thread.

use std::sync::Arc;

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use crate::{
    art::{Area, Landscape, Piece},
    game::{
        board::pip,
        gallery::{picture, texture},
        pacing::Awake,
        theme::row,
    },
    rules::Level,
};

/// A larger map is shown by its corner, since the whole would take seconds to paint.
const MOST_SPACES: Vec2 = Vec2::new(48.0, 32.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (begin, hang).before(bevy::ui::UiSystems::Prepare));
}

#[derive(Component)]
pub(super) struct Thumbnail {
    pub level: Arc<Level>,
    /// Interface pixels to a space.
    space: f32,
}

#[derive(Component)]
struct Painting(Task<Image>);

fn spaces(level: &Level) -> Vec2 {
    Vec2::new(level.board().columns() as f32, level.board().rows() as f32).min(MOST_SPACES)
}

impl Thumbnail {
    /// The whole map, within `room`.
    pub fn fitting(level: &Arc<Level>, room: Vec2) -> impl Bundle {
        Self::framed(level, room, (room / spaces(level)).min_element().min(96.0))
    }

    /// As much of its middle as covers `room`.
    pub fn filling(level: &Arc<Level>, room: Vec2) -> impl Bundle {
        Self::framed(level, room, (room / spaces(level)).max_element())
    }

    fn framed(level: &Arc<Level>, room: Vec2, space: f32) -> impl Bundle {
        let frame = Node {
            width: px(room.x),
            height: px(room.y),
            justify_content: JustifyContent::Center,
            overflow: Overflow::clip(),
            ..row(0)
        };
        (Self { level: Arc::clone(level), space }, frame)
    }
}

fn begin(
    frames: Query<(Entity, &Thumbnail), Changed<Thumbnail>>,
    (window, scale): (Single<&Window>, Res<UiScale>),
    mut commands: Commands,
) {
    for (frame, Thumbnail { level, space }) in &frames {
        let detail = (space * scale.0 * window.scale_factor()).ceil() as u32;
        let (level, spaces) = (Arc::clone(level), spaces(level).as_uvec2());
        let area = Area { left: 0, top: 0, columns: spaces.x, rows: spaces.y };
        let paint = async move { texture(Landscape::of(&level).paint(area, detail)) };
        commands.entity(frame).insert(Painting(AsyncComputeTaskPool::get().spawn(paint)));
    }
}

fn hang(
    mut frames: Query<(Entity, &Thumbnail, &mut Painting)>,
    mut images: ResMut<Assets<Image>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (frame, &Thumbnail { ref level, space }, mut painting) in &mut frames {
        awake.stay();
        let Some(image) = check_ready(&mut painting.0) else { continue };
        let size = spaces(level) * space;
        let map =
            Node { width: px(size.x), height: px(size.y), overflow: Overflow::clip(), ..row(0) };
        commands.entity(frame).remove::<Painting>().despawn_children().with_children(|frame| {
            frame.spawn((map, ImageNode::new(images.add(image)))).with_children(|map| {
                for unit in level.units().filter(|&unit| level.sheet(unit).start.is_able()) {
                    let at = level.sheet(unit).start.space;
                    let [left, top] =
                        [at.column, at.row].map(|index| px((f32::from(index) + 0.15) * space));
                    let icon = Piece::Icon(pip(level.side_of(unit), true));
                    map.spawn((
                        Node { position_type: PositionType::Absolute, left, top, ..default() },
                        children![picture(icon, (0.7 * space) as u16, Color::WHITE)],
                    ));
                }
            });
        });
    }
}
