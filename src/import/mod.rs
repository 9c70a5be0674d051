//! Levels from Tiled maps: the layers are painted into terrain, and the objects become units and
//! scenery. Whatever had to be guessed goes into a report.

mod allegiance;
mod clues;
mod deploy;
mod error;
mod filler;
mod frame;
mod ground;
mod heading;
mod ids;
mod layers;
mod level_writer;
mod mask;
mod objects;
mod options;
mod painter;
mod picture;
mod report;
mod room;
mod roster;
mod scenery;
mod shape;
mod tiles;
mod tmx;
mod units;
mod validation;
mod words;

use std::path::Path;

pub(crate) use error::ImportError;
pub(crate) use options::{Mapping, Options};
pub(crate) use report::ImportReport;
pub(crate) use words::Meaning;

use clues::TerrainGuesser;
use frame::MapBounds;
use ground::ImportedGround;
use heading::LevelHeader;
use level_writer::LevelWriter;
use objects::{MapObject, ObjectKind};
use painter::Painter;
use room::Occupancy;
use roster::ImportedUnits;
use scenery::Scenery;
use shape::CoverageBudget;
use tiles::Tilesets;
use tmx::Tmx;

/// The text of a level for the map at `path`, and what was guessed to make it.
pub(crate) fn import(
    path: &Path,
    options: &Options,
) -> Result<(String, ImportReport), ImportError> {
    convert(path, options).map_err(|fault| fault.in_file(path))
}

fn convert(path: &Path, options: &Options) -> Result<(String, ImportReport), ImportError> {
    let mut report = ImportReport::default();
    let tmx = Tmx::load(path, options.project.as_deref(), &mut report)?;
    let (mut guesser, mut tilesets) = (TerrainGuesser::new(options, report), Tilesets::new(&tmx));
    let all = layers::flat_layers(&tmx.map, &mut guesser);
    let (masks, flat_layers): (Vec<_>, Vec<_>) =
        all.iter().cloned().partition(|layer| layer.is_mask);
    let by_layer =
        flat_layers.iter().map(|layer| objects::things(layer, &mut tilesets, &mut guesser));
    let by_layer = by_layer.collect::<Result<Vec<_>, _>>()?;
    let things: Vec<_> = by_layer.iter().flatten().collect();

    let is_terrain = |thing: &&MapObject| thing.sort == Some(ObjectKind::Terrain);
    let pieces = things.iter().filter(|thing| thing.sort.is_some() && !is_terrain(thing));
    let pieces = MapBounds::around(pieces.map(|thing| thing.shape.cell));
    let mut ground = ImportedGround::new(layers::frame(&tmx.map, &all, pieces)?);
    let mut work = CoverageBudget::default();
    let fillers = filler::find(&flat_layers, ground.frame, &mut tilesets, &mut guesser)?;
    let mut painter = Painter {
        ground: &mut ground,
        tilesets: &mut tilesets,
        guesser: &mut guesser,
        work: &mut work,
    };
    for ((layer, things), fillers) in flat_layers.iter().zip(&by_layer).zip(&fillers) {
        painter.tiles(layer, fillers, tmx.draw_order)?;
        things.iter().filter(is_terrain).try_for_each(|thing| painter.object(thing))?;
    }
    let units = things.iter().filter(|thing| thing.sort == Some(ObjectKind::Unit));
    painter.masks(&masks, &units.map(|unit| unit.shape.cell).collect::<Vec<_>>())?;
    let mut report = guesser.into_report();
    ground.finish(options.empty, &mut report);

    let mut scenery = Scenery::default();
    for thing in &things {
        scenery.set_out(thing, &mut ground, &mut work, &mut report)?;
    }
    let mut room = Occupancy::make(&mut ground, &mut report)?;
    let roster = ImportedUnits::new(&things, &mut room, &mut report)?;
    things.iter().for_each(|thing| scenery.fit_in(thing, &mut room, &mut report));

    let heading = LevelHeader::new(&tmx.map.properties, path, &roster.side_ids, &mut report);
    let draft = LevelWriter { from: path, heading, ground: &ground, scenery, roster };
    Ok((draft.text(), report))
}
