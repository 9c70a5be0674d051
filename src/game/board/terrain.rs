//! The terrain, as tilemaps. The board is cut into square chunks, and each chunk in view is painted
//! on a worker thread at the size that it is shown, so memory follows the window and not the map.

use std::{collections::BTreeSet, sync::Arc};

use bevy::{
    prelude::*,
    render::render_resource::{TextureUsages, TextureViewDescriptor, TextureViewDimension},
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use bevy_ecs_tilemap::{FrustumCulling, prelude::*};

use super::{
    Layer, SPACE, View, light,
    stirrings::{Looping, looping},
};
use crate::{
    art::{Area, Landscape, Picture, REACH_OF_A_CHANGE, looks},
    game::{Fixture, Stage, gallery::texture, pacing::Awake, playback::Shown, screens::Screen},
    rules::Board,
};

/// Spaces along a chunk's side.
const CHUNK: u32 = 4;

/// How many spaces away a change to a house can show, since one roof spans the whole.
const REACH_OF_A_ROOF: u32 = 16;

/// Texels to a space, for a chunk that has scrolled out of view, and at most.
const COARSE: u32 = 16;
const FINEST: u32 = 192;

/// The renderer takes some frames to free a texture, so a zoom must rest before it is painted for.
const FRAMES_OF_REST: u8 = 8;

/// How many pixels beyond the frame are painted ahead of a pan.
const MARGIN: f32 = 64.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Canvases>()
        .add_systems(OnEnter(Screen::Battle), spawn_chunks)
        .add_systems(OnExit(Screen::Battle), blank_canvases)
        .add_systems(
            Update,
            (
                follow_changes.run_if(resource_exists_and_changed::<Shown>),
                start_painting,
                hang_paintings,
                resume_culling,
            )
                .chain()
                .in_set(Stage::Draw)
                .run_if(in_state(Screen::Battle)),
        );
}

/// A texture for each chunk, kept from battle to battle: the tilemap renderer frees none.
#[derive(Resource, Default)]
struct Canvases(Vec<Handle<Image>>);

#[derive(Component)]
struct Chunk {
    landscape: Arc<Landscape>,
    area: Area,
    canvas: Handle<Image>,
    /// Texels to a space, as painted or being painted. 0 until it is first seen.
    detail: u32,
    /// Whether the terrain has changed since it was painted.
    is_stale: bool,
}

/// The landscape as the level began, and the board that the chunks now show.
#[derive(Resource)]
struct Surveyed {
    first: Arc<Landscape>,
    board: Arc<Board>,
}

#[derive(Component)]
struct Painting(Task<Image>);

/// The frames for which a chunk is drawn even if it is out of view. Until it is drawn again, the
/// tilemap renderer keeps its old texture, and would go on showing that.
#[derive(Component)]
struct Rehung(u8);

impl Chunk {
    fn bounds(&self) -> Rect {
        let Area { left, top, columns, rows } = self.area;
        let corner = |column: u32, row: u32| Vec2::new(column as f32, -(row as f32)) * SPACE;
        Rect::from_corners(corner(left, top), corner(left + columns, top + rows))
    }
}

fn spawn_chunks(
    fixture: Res<Fixture>,
    images: Res<Assets<Image>>,
    mut canvases: ResMut<Canvases>,
    mut commands: Commands,
) {
    let landscape = Arc::new(Landscape::of(&fixture.level));
    commands.insert_resource(Surveyed {
        first: Arc::clone(&landscape),
        board: Arc::clone(&fixture.level.ground.board),
    });
    let (width, height) =
        (fixture.level.board().columns() as u32, fixture.level.board().rows() as u32);
    let starts = |length| (0..length).step_by(CHUNK as usize);
    for (index, (left, top)) in
        starts(height).flat_map(|top| starts(width).map(move |left| (left, top))).enumerate()
    {
        if index == canvases.0.len() {
            canvases.0.push(images.reserve_handle());
        }
        let area =
            Area { left, top, columns: CHUNK.min(width - left), rows: CHUNK.min(height - top) };
        let chunk = Chunk {
            landscape: Arc::clone(&landscape),
            area,
            canvas: canvases.0[index].clone(),
            detail: 0,
            is_stale: false,
        };
        commands.spawn((chunk, DespawnOnExit(Screen::Battle)));
    }
}

fn blank_canvases(canvases: Res<Canvases>, mut images: ResMut<Assets<Image>>) {
    let blank = layers(&Picture { width: 1, height: 1, rgba: vec![0; 4] }, 1);
    canvases.0.iter().for_each(|canvas| _ = images.insert(canvas, blank.clone()));
}

/// Marks the chunks that a change of terrain can show in.
fn follow_changes(
    shown: Res<Shown>,
    mut surveyed: ResMut<Surveyed>,
    mut chunks: Query<&mut Chunk>,
) {
    let (level, now) = (shown.level(), &shown.ground().board);
    let then = std::mem::replace(&mut surveyed.board, Arc::clone(now));
    if Arc::ptr_eq(&then, now) {
        return;
    }
    let mut stale = BTreeSet::new();
    for ((was, is), space) in looks(level, &then)
        .zip(looks(level, now))
        .zip(now.spaces())
        .filter(|((was, is), _)| was != is)
    {
        let reach =
            if [was.0, is.0].contains(&"building") { REACH_OF_A_ROOF } else { REACH_OF_A_CHANGE };
        let span = |middle: u8| {
            u32::from(middle).saturating_sub(reach) / CHUNK..=(u32::from(middle) + reach) / CHUNK
        };
        stale.extend(
            span(space.row).flat_map(|row| span(space.column).map(move |column| (column, row))),
        );
    }
    if stale.is_empty() {
        return;
    }
    let landscape = Arc::new(surveyed.first.changed(looks(level, now)));
    for mut chunk in &mut chunks {
        chunk.landscape = Arc::clone(&landscape);
        chunk.is_stale |= stale.contains(&(chunk.area.left / CHUNK, chunk.area.top / CHUNK));
    }
}

fn start_painting(
    view: Res<View>,
    window: Single<&Window>,
    mut chunks: Query<(Entity, &mut Chunk), Without<Painting>>,
    mut steady: Local<(u32, u8)>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let fine = ((view.space() * window.scale_factor()).round() as u32).clamp(COARSE, FINEST);
    *steady = (fine, if steady.0 == fine { steady.1.saturating_add(1) } else { 0 });
    let is_zooming = steady.1 < FRAMES_OF_REST;
    if is_zooming {
        awake.stay();
    }
    let near = view.visible().inflate(MARGIN / view.zoom());
    for (entity, mut chunk) in chunks.iter_mut().filter(|_| !view.frame.is_empty()) {
        let wanted =
            if near.intersect(chunk.bounds()).is_empty() { chunk.detail.min(COARSE) } else { fine };
        let waits = is_zooming && chunk.detail > 0 && wanted > COARSE;
        if !waits && (wanted != chunk.detail || chunk.is_stale && wanted > 0) {
            (chunk.detail, chunk.is_stale) = (wanted, false);
            let (landscape, area) = (Arc::clone(&chunk.landscape), chunk.area);
            let task = AsyncComputeTaskPool::get()
                .spawn(async move { layers(&landscape.paint(area, wanted), wanted) });
            commands.entity(entity).insert(Painting(task));
        }
    }
}

/// Cuts a picture into an array texture, with a layer for each space in reading order.
fn layers(picture: &Picture, detail: u32) -> Image {
    let (tile_bytes, row_bytes) = (4 * detail as usize, 4 * picture.width as usize);
    let mut rgba = Vec::with_capacity(picture.rgba.len());
    for band in picture.rgba.chunks(row_bytes * detail as usize) {
        for left in (0..row_bytes).step_by(tile_bytes) {
            band.chunks(row_bytes)
                .for_each(|row| rgba.extend_from_slice(&row[left..left + tile_bytes]));
        }
    }
    let count = (picture.width / detail) * (picture.height / detail);
    let mut image = texture(Picture { width: detail, height: detail * count, rgba });

    image.texture_descriptor.size.height = detail;
    image.texture_descriptor.size.depth_or_array_layers = count;
    image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
    image.texture_view_descriptor =
        Some(TextureViewDescriptor { dimension: Some(TextureViewDimension::D2Array), ..default() });
    image
}

fn hang_paintings(
    mut chunks: Query<(Entity, &Chunk, &mut Painting, Has<TileStorage>)>,
    loops: Query<(Entity, &ChildOf), With<Looping>>,
    fixture: Res<Fixture>,
    mut images: ResMut<Assets<Image>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (entity, chunk, mut painting, has_tiles) in &mut chunks {
        awake.stay();
        let Some(image) = check_ready(&mut painting.0) else { continue };
        let _ = images.insert(&chunk.canvas, image);
        commands.entity(entity).remove::<Painting>();
        for (old, _) in loops.iter().filter(|(_, parent)| parent.parent() == entity) {
            commands.entity(old).despawn();
        }
        for stirring in chunk.landscape.stirrings(chunk.area) {
            commands.spawn((
                looping(stirring, chunk.bounds().min, light(&fixture.level)),
                ChildOf(entity),
            ));
        }
        if !has_tiles {
            lay_tiles(entity, chunk, &mut commands);
        }
        commands.entity(entity).insert((Rehung(4), FrustumCulling(false)));
    }
}

fn resume_culling(mut chunks: Query<(Entity, &mut Rehung)>, mut commands: Commands) {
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
