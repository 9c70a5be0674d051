//! The yardstick: one tilemap layer that fills a window of the game's size, with no MSAA.

use std::{fs::File, io::Write};

use bevy::{
    asset::RenderAssetUsages,
    log::{Level, LogPlugin},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    winit::WinitSettings,
};
use bevy_ecs_tilemap::prelude::*;

use crate::stand::{BLANK, SCREEN};

const TILE: u32 = 64;

pub fn run() {
    let window = Window { title: "Bare".to_owned(), resolution: SCREEN.into(), ..default() };
    let mut pulse = File::create(std::env::var_os("RAMROD_PULSE").unwrap()).unwrap();
    App::new()
        .add_plugins((
            DefaultPlugins
                .set(WindowPlugin { primary_window: Some(window), ..default() })
                .set(LogPlugin { level: Level::WARN, ..default() }),
            TilemapPlugin,
        ))
        .insert_resource(WinitSettings::continuous())
        .insert_resource(ClearColor(Color::srgb_u8(BLANK[0], BLANK[1], BLANK[2])))
        .add_systems(Startup, lay_tiles)
        .add_systems(Last, move || pulse.write_all(b".").unwrap())
        .run();
}

fn lay_tiles(mut images: ResMut<Assets<Image>>, mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off));
    let image = Image::new_fill(
        Extent3d { width: TILE, height: TILE, depth_or_array_layers: 1 },
        TextureDimension::D2,
        &[120, 170, 90, 255],
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );
    let size = TilemapSize { x: SCREEN.0.div_ceil(TILE), y: SCREEN.1.div_ceil(TILE) };
    let (map, mut storage) = (commands.spawn_empty().id(), TileStorage::empty(size));
    fill_tilemap(TileTextureIndex(0), size, TilemapId(map), &mut commands, &mut storage);
    let tile_size = TilemapTileSize { x: TILE as f32, y: TILE as f32 };
    commands.entity(map).insert(TilemapBundle {
        size,
        storage,
        tile_size,
        grid_size: tile_size.into(),
        texture: TilemapTexture::Single(images.add(image)),
        anchor: TilemapAnchor::Center,
        ..default()
    });
}
