//! A level's map with its units on it, painted on a worker thread.

use std::sync::{Arc, Weak};

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready},
};

use crate::{
    art::{Area, Picture, Piece, likeness::pip},
    game::{
        painting::PaintLevel,
        screens::Screen,
        texture_cache::{picture, texture},
    },
    platform::tasks,
    record::PortableLevel,
    rules::Level,
    ui::{bounds, pacing::Awake, row},
};

/// A larger map is shown by its corner, since the whole would take seconds to paint.
const MOST_SPACES: Vec2 = Vec2::new(48.0, 32.0);

/// Pixels to a space.
const LEAST_FOR_UNITS: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    let forget = |mut thumbnails: ResMut<ThumbnailCache>| thumbnails.0.clear();
    app.init_resource::<ThumbnailCache>().add_systems(
        PostUpdate,
        (forget.run_if(state_changed::<Screen>), paint, hang)
            .chain()
            .before(bevy::ui::UiSystems::Prepare),
    );
}

#[derive(Component)]
pub(crate) struct Thumbnail {
    level: Arc<Level>,
    /// Interface pixels to a space.
    space: f32,
}

/// An update to a list empties its frames, so the pictures are kept apart from them.
#[derive(Resource, Default)]
struct ThumbnailCache(Vec<CachedThumbnail>);

struct CachedThumbnail {
    level: Weak<Level>,
    space: f32,
    image: Result<Handle<Image>, Task<Picture>>,
}

impl ThumbnailCache {
    fn page_of(&self, thumbnail: &Thumbnail) -> Option<&CachedThumbnail> {
        let level = Arc::as_ptr(&thumbnail.level);
        self.0.iter().find(|page| page.level.as_ptr() == level && page.space == thumbnail.space)
    }
}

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

/// Only what can be seen is painted, as a folder may hold hundreds of levels.
fn paint(
    frames: Query<(&Thumbnail, &ComputedNode, &UiGlobalTransform), Without<Children>>,
    (window, scale): (Single<&Window>, Res<UiScale>),
    mut thumbnails: ResMut<ThumbnailCache>,
    mut images: ResMut<Assets<Image>>,
    mut awake: ResMut<Awake>,
) {
    let screen = Rect::from_corners(Vec2::ZERO, window.physical_size().as_vec2());
    for (thumbnail @ &Thumbnail { ref level, space }, node, place) in &frames {
        if !screen.intersect(bounds(node, place)).is_empty()
            && thumbnails.page_of(thumbnail).is_none()
        {
            let detail = (space * scale.0 * window.scale_factor()).ceil() as u32;
            let (whole, spaces) = (PortableLevel(Arc::clone(level)), spaces(level).as_uvec2());
            let area = Area { left: 0, top: 0, columns: spaces.x, rows: spaces.y };
            let image = Err(tasks::start(PaintLevel { level: whole, area, detail }));
            thumbnails.0.push(CachedThumbnail { level: Arc::downgrade(level), space, image });
        }
    }
    thumbnails.0.retain(|page| page.level.strong_count() > 0);
    for page in &mut thumbnails.0 {
        let Err(painting) = &mut page.image else { continue };
        awake.stay();
        if let Some(picture) = check_ready(painting) {
            page.image = Ok(images.add(texture(picture)));
        }
    }
}

fn hang(
    frames: Query<(Entity, &Thumbnail), Without<Children>>,
    thumbnails: Res<ThumbnailCache>,
    mut commands: Commands,
) {
    for (frame, thumbnail @ &Thumbnail { ref level, space }) in &frames {
        let Some(CachedThumbnail { image: Ok(image), .. }) = thumbnails.page_of(thumbnail) else {
            continue;
        };
        let size = spaces(level) * space;
        let map =
            Node { width: px(size.x), height: px(size.y), overflow: Overflow::clip(), ..row(0) };
        commands.entity(frame).with_children(|frame| {
            frame.spawn((map, ImageNode::new(image.clone()))).with_children(|map| {
                let is_shown =
                    |&unit: &_| space >= LEAST_FOR_UNITS && level.sheet(unit).start.is_able();
                for unit in level.units().filter(is_shown) {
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
