//! Pictures from [`crate::art`] as textures, each painted once at the size that it is shown.

use std::sync::Arc;

use bevy::{
    asset::RenderAssetUsages,
    camera::visibility::VisibilitySystems,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    sprite::Anchor,
    ui::UiSystems,
};

use super::{
    board::{BoardView, SPACE, ZoomRest},
    screens::Screen,
};
use crate::{
    art::{Picture, Piece},
    ui::pacing::Awake,
};

/// The least difference in z that orders two sprites, and the slivers within it.
const Z_STEP: f32 = 0.1;
const DEPTHS: usize = 400;
/// How many textures may be painted before those that nothing shows are freed.
const MOST_UNUSED: usize = 128;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TextureCache>().add_systems(
        PostUpdate,
        (
            forget.run_if(state_changed::<Screen>),
            follow_the_scale,
            repaint_in_view,
            hang_pictures,
            forget_the_unused,
        )
            .chain()
            .before(UiSystems::Prepare)
            .before(TransformSystems::Propagate)
            .before(VisibilitySystems::CalculateBounds),
    );
}

/// Gives a [`Sprite`] or an [`ImageNode`] its image.
#[derive(Component, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Drawn {
    piece: Piece,
    /// In world units for a sprite, and in interface pixels for a node.
    width: u16,
    on_board: bool,
}

/// A piece on the board, on its canvas two spaces wide.
pub(super) fn sprite(piece: Piece) -> (Drawn, Sprite) {
    small_sprite(piece, 2 * SPACE as u16)
}

pub(super) fn tinted_sprite(piece: Piece, color: Color) -> (Drawn, Sprite) {
    let (drawn, sprite) = sprite(piece);
    (drawn, Sprite { color, ..sprite })
}

pub(crate) fn small_sprite(piece: Piece, width: u16) -> (Drawn, Sprite) {
    (Drawn { piece, width, on_board: true }, Sprite::sized(Vec2::splat(width.into())))
}

/// A square picture in a panel.
pub(crate) fn picture(piece: Piece, width: u16, tint: Color) -> impl Bundle {
    let node = Node { width: px(width), height: px(width), flex_shrink: 0.0, ..default() };
    (Drawn::in_panel(piece, width), ImageNode::default().with_color(tint), node)
}

impl Drawn {
    pub fn in_panel(piece: Piece, width: u16) -> Self {
        Self { piece, width, on_board: false }
    }
}

#[derive(Resource, Default)]
struct TextureCache {
    images: HashMap<Drawn, CachedTexture>,
    /// Texels for each unit of width, in the interface and on the board.
    scales: [f32; 2],
    /// How many have ever been painted, and how many were in use when the rest were last freed.
    painted: usize,
    in_use: usize,
}

/// Its texture was painted for another scale.
#[derive(Component)]
struct WrongScale;

struct CachedTexture {
    image: Handle<Image>,
    /// The part of the piece's canvas that the image covers, from (0, 0) at its top left to (1, 1).
    part: Rect,
    /// Sprites are drawn in order of z, and a run with one image is one draw. So each image has a
    /// sliver of z to itself.
    depth: f32,
}

/// Most of a board piece's canvas is clear, and clear pixels cost as much to draw as any.
fn trimmed(picture: &Picture) -> (Picture, Rect) {
    let size = UVec2::new(picture.width, picture.height);
    let inked = picture.rgba.as_chunks::<4>().0.iter().zip(0..).filter(|(pixel, _)| pixel[3] > 0);
    let places = inked.map(|(_, index)| UVec2::new(index % size.x, index / size.x));
    let (min, max) = places.fold((size, UVec2::ZERO), |(min, max), at| (min.min(at), max.max(at)));
    // A clear border keeps the edges smooth when it turns.
    let (min, max) = (min.min(max).saturating_sub(UVec2::ONE), (max + 2).min(size));
    let row = |y: u32| {
        &picture.rgba[4 * (y * size.x + min.x) as usize..4 * (y * size.x + max.x) as usize]
    };
    let rgba = (min.y..max.y).flat_map(row).copied().collect();
    let [from, to] = [min, max].map(|corner| corner.as_vec2() / size.as_vec2());
    (Picture { width: max.x - min.x, height: max.y - min.y, rgba }, Rect::from_corners(from, to))
}

impl Drawn {
    fn paint(&self, scales: [f32; 2], count: usize, images: &mut Assets<Image>) -> CachedTexture {
        let scale = scales[usize::from(self.on_board)];
        // A shadow may be soft, and there is one for every figure.
        let scale = if matches!(self.piece, Piece::Shadow(_)) { scale.min(1.0) } else { scale };
        let texels = f32::from(self.width) * scale;
        let whole = self.piece.paint((texels.round() as u32).clamp(4, 2560));
        let (picture, part) =
            if self.on_board { trimmed(&whole) } else { (whole, Rect::new(0.0, 0.0, 1.0, 1.0)) };
        let depth = (count % DEPTHS) as f32 / DEPTHS as f32 * 0.4 * Z_STEP;
        CachedTexture { image: images.add(texture(picture)), part, depth }
    }
}

pub(super) fn texture(picture: Picture) -> Image {
    let size = Extent3d { width: picture.width, height: picture.height, depth_or_array_layers: 1 };
    Image::new(
        size,
        TextureDimension::D2,
        picture.rgba,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}

/// What is still on show keeps its image, and the rest are freed.
fn forget(mut textures: ResMut<TextureCache>) {
    textures.images.clear();
    textures.in_use = 0;
}

/// A long battle shows each figure and name plate in many states, and few of them come back.
fn forget_the_unused(mut textures: ResMut<TextureCache>) {
    if textures.images.len() > textures.in_use + MOST_UNUSED {
        let is_shown = |image: &Handle<Image>| matches!(image, Handle::Strong(it) if Arc::strong_count(it) > 1);
        textures.images.retain(|_, texture| is_shown(&texture.image));
        textures.in_use = textures.images.len();
    }
}

fn follow_the_scale(
    window: Single<&Window>,
    interface: Res<UiScale>,
    (view, rest): (Res<BoardView>, Res<ZoomRest>),
    mut textures: ResMut<TextureCache>,
    hanging: Query<(Entity, &Drawn)>,
    mut commands: Commands,
) {
    // Figures turn, so they get more texels than pixels.
    let board = (1.5 * view.zoom()).min(view.zoom().max(2.0));
    let wanted = [interface.0, board].map(|scale| scale * window.scale_factor());
    for (which, wanted) in wanted.into_iter().enumerate() {
        let is_stale = |drawn: &Drawn| usize::from(drawn.on_board) == which;
        let waits = || which == 1 && rest.is_zooming() && textures.images.keys().any(is_stale);
        if (textures.scales[which] / wanted - 1.0).abs() < 0.15 || waits() {
            continue;
        }
        textures.scales[which] = wanted;
        textures.images.retain(|drawn, _| !is_stale(drawn));
        textures.in_use = textures.images.len();
        for (entity, _) in hanging.iter().filter(|(_, drawn)| is_stale(drawn)) {
            commands.entity(entity).insert(WrongScale);
        }
    }
}

/// Close up, most of a large battle is out of view, and can wait.
fn repaint_in_view(
    mut stale: Query<(Entity, &mut Drawn, &ViewVisibility), With<WrongScale>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (entity, mut drawn, visibility) in &mut stale {
        if !drawn.on_board || visibility.get() {
            awake.stay();
            drawn.set_changed();
            commands.entity(entity).remove::<WrongScale>();
        }
    }
}

/// Whichever of the two shows a picture.
type ImageSlot = AnyOf<(
    (&'static mut Sprite, &'static mut Anchor, &'static mut Transform),
    &'static mut ImageNode,
)>;

fn hang_pictures(
    mut frames: Query<(&Drawn, ImageSlot), Changed<Drawn>>,
    mut textures: ResMut<TextureCache>,
    mut images: ResMut<Assets<Image>>,
) {
    let TextureCache { images: cached, scales, painted, .. } = &mut *textures;
    for (drawn, (sprite, node)) in &mut frames {
        let paint = || {
            *painted += 1;
            drawn.paint(*scales, *painted, &mut images)
        };
        let CachedTexture { image, part, depth } =
            cached.entry(drawn.clone()).or_insert_with(paint);
        if let Some((mut sprite, mut anchor, mut place)) = sprite {
            sprite.image = image.clone();
            place.translation.z = (place.translation.z / Z_STEP).round() * Z_STEP + *depth;
            sprite.custom_size = Some(part.size() * f32::from(drawn.width));
            anchor.0 = (0.5 - part.center()) / part.size() * Vec2::new(1.0, -1.0);
        } else if let Some(mut node) = node {
            node.image = image.clone();
        }
    }
}
