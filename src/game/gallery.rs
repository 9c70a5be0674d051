//! Pictures from [`crate::art`] as textures, each painted once at the size that it is shown.

use bevy::{
    asset::RenderAssetUsages,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    ui::UiSystems,
};

use super::board::{SPACE, View};
use crate::art::{Picture, Piece};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gallery>().add_systems(
        PostUpdate,
        (repaint_at_new_scale, hang_pictures).chain().before(UiSystems::Prepare),
    );
}

/// Gives a [`Sprite`] or an [`ImageNode`] its image.
#[derive(Component, Clone, PartialEq, Eq, Hash)]
pub(super) struct Drawn {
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

pub(super) fn small_sprite(piece: Piece, width: u16) -> (Drawn, Sprite) {
    (Drawn { piece, width, on_board: true }, Sprite::sized(Vec2::splat(width.into())))
}

/// A square picture in a panel.
pub(super) fn picture(piece: Piece, width: u16, tint: Color) -> impl Bundle {
    let node = Node { width: px(width), height: px(width), flex_shrink: 0.0, ..default() };
    (Drawn::in_panel(piece, width), ImageNode::default().with_color(tint), node)
}

impl Drawn {
    pub fn in_panel(piece: Piece, width: u16) -> Self {
        Self { piece, width, on_board: false }
    }
}

#[derive(Resource, Default)]
struct Gallery {
    images: HashMap<Drawn, Handle<Image>>,
    /// Texels for each unit of width, in the interface and on the board.
    scales: [f32; 2],
}

impl Gallery {
    fn paint(&self, drawn: &Drawn) -> Image {
        let texels = f32::from(drawn.width) * self.scales[usize::from(drawn.on_board)];
        texture(drawn.piece.paint((texels.round() as u32).clamp(4, 2560)))
    }
}

pub(super) fn texture(picture: Picture) -> Image {
    let size = Extent3d { width: picture.width, height: picture.height, depth_or_array_layers: 1 };
    Image::new(
        size,
        TextureDimension::D2,
        picture.rgba,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}

fn repaint_at_new_scale(
    window: Single<&Window>,
    interface: Res<UiScale>,
    view: Res<View>,
    mut gallery: ResMut<Gallery>,
    mut images: ResMut<Assets<Image>>,
) {
    // Figures turn, so they get more texels than pixels.
    let wanted =
        [interface.0, (1.5 * view.zoom()).min(3.0)].map(|scale| scale * window.scale_factor());
    for (which, wanted) in wanted.into_iter().enumerate() {
        if (gallery.scales[which] / wanted - 1.0).abs() < 0.15 {
            continue;
        }
        gallery.scales[which] = wanted;
        for (drawn, handle) in
            gallery.images.iter().filter(|(drawn, _)| usize::from(drawn.on_board) == which)
        {
            let _ = images.insert(handle, gallery.paint(drawn));
        }
    }
}

/// Whichever of the two shows a picture.
type Frame = AnyOf<(&'static mut Sprite, &'static mut ImageNode)>;

fn hang_pictures(
    mut frames: Query<(&Drawn, Frame), Changed<Drawn>>,
    mut gallery: ResMut<Gallery>,
    mut images: ResMut<Assets<Image>>,
) {
    for (drawn, (sprite, node)) in &mut frames {
        let handle =
            gallery.images.get(drawn).cloned().unwrap_or_else(|| images.add(gallery.paint(drawn)));
        gallery.images.insert(drawn.clone(), handle.clone());
        match (sprite, node) {
            (Some(mut sprite), _) => sprite.image = handle,
            (_, Some(mut node)) => node.image = handle,
            _ => {}
        }
    }
}
