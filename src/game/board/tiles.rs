//! Hanging a painted chunk of terrain, as a tilemap with a layer of its texture for each space.

use bevy::{
    prelude::*,
    render::render_resource::{TextureUsages, TextureViewDescriptor, TextureViewDimension},
    tasks::{Task, futures::check_ready},
};
use bevy_ecs_tilemap::{FrustumCulling, prelude::*};

use super::{
    BoardLevel, Layer, SPACE,
    ambient_animation::{Looping, looping},
    light,
    terrain::{CHUNK, Chunk},
};
use crate::{art::Picture, game::texture_cache::texture, ui::pacing::Awake};

#[derive(Component)]
pub(super) struct Painting(pub Task<Picture>);

/// The frames for which a chunk is drawn even if it is out of view. Until it is drawn again, the
/// tilemap renderer keeps its old texture, and would go on showing that.
#[derive(Component)]
pub(super) struct Rehung(u8);

/// An array texture, from a column of square tiles.
pub(super) fn layers(tiles: Picture) -> Image {
    let (detail, count) = (tiles.width, tiles.height / tiles.width);
    let mut image = texture(tiles);

    image.texture_descriptor.size.height = detail;
    image.texture_descriptor.size.depth_or_array_layers = count;
    image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
    image.texture_view_descriptor =
        Some(TextureViewDescriptor { dimension: Some(TextureViewDimension::D2Array), ..default() });
    image
}

pub(super) fn hang_paintings(
    mut chunks: Query<(Entity, &Chunk, &mut Painting, Has<TileStorage>)>,
    (children, loops): (Query<&Children>, Query<(), With<Looping>>),
    board_level: Res<BoardLevel>,
    mut images: ResMut<Assets<Image>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (entity, chunk, mut painting, has_tiles) in &mut chunks {
        awake.stay();
        let Some(tiles) = check_ready(&mut painting.0) else { continue };
        let _ = images.insert(&chunk.canvas, layers(tiles));
        commands.entity(entity).remove::<Painting>();
        for old in
            children.relationship_sources::<Children>(entity).filter(|&it| loops.contains(it))
        {
            commands.entity(old).despawn();
        }
        for animation in chunk.landscape.animations(chunk.area) {
            commands.spawn((
                looping(animation, chunk.bounds().min, light(&board_level)),
                ChildOf(entity),
            ));
        }
        if !has_tiles {
            lay_tiles(entity, chunk, &mut commands);
        }
        commands.entity(entity).insert((Rehung(4), FrustumCulling(false)));
    }
}

pub(super) fn resume_culling(mut chunks: Query<(Entity, &mut Rehung)>, mut commands: Commands) {
    for (entity, mut frames) in &mut chunks {
        frames.0 -= 1;
        if frames.0 == 0 {
            commands.entity(entity).remove::<Rehung>().insert(FrustumCulling(true));
        }
    }
}

fn lay_tiles(tilemap: Entity, chunk: &Chunk, commands: &mut Commands) {
    let size = TilemapSize { x: chunk.area.columns, y: chunk.area.rows };
    let mut storage = TileStorage::empty(size);
    for index in 0..size.x * size.y {
        let position = TilePos { x: index % size.x, y: size.y - 1 - index / size.x };
        let tile = TileBundle {
            position,
            texture_index: TileTextureIndex(index),
            tilemap_id: TilemapId(tilemap),
            ..default()
        };
        storage.set(&position, commands.spawn((tile, ChildOf(tilemap))).id());
    }
    let tile_size = TilemapTileSize { x: SPACE, y: SPACE };
    commands.entity(tilemap).insert(TilemapBundle {
        size,
        storage,
        tile_size,
        grid_size: tile_size.into(),
        texture: TilemapTexture::TextureContainer(chunk.canvas.clone()),
        anchor: TilemapAnchor::BottomLeft,
        // The renderer would otherwise make room for 64 × 64.
        render_settings: TilemapRenderSettings {
            render_chunk_size: UVec2::splat(CHUNK),
            ..default()
        },
        transform: Layer::Terrain.at(chunk.bounds().min),
        ..default()
    });
}
