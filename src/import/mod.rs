//! Levels from Tiled maps: the layers are painted into terrain, and the objects become units and
//! scenery. Whatever had to be guessed goes into a report.

mod allegiance;
mod clues;
mod deploy;
mod draft;
mod fault;
mod frame;
mod ground;
mod heading;
mod ids;
mod layers;
mod muster;
mod objects;
mod options;
mod report;
mod room;
mod scenery;
mod shape;
mod tiles;
mod tmx;
mod trial;
mod units;
mod words;

use std::path::Path;

pub(crate) use fault::Fault;
pub(crate) use options::{Mapping, Options};
pub(crate) use report::Report;
pub(crate) use words::Meaning;

use clues::Sleuth;
use draft::Draft;
use frame::Frame;
use ground::{Ground, Stroke};
use heading::Heading;
use muster::Muster;
use objects::{Sort, Thing};
use room::Room;
use scenery::Scenery;
use shape::Work;
use tiles::Tilesets;
use tmx::Tmx;

/// The text of a level for the map at `path`, and what was guessed to make it.
pub(crate) fn import(path: &Path, options: &Options) -> Result<(String, Report), Fault> {
    convert(path, options).map_err(|fault| fault.in_file(path))
}

fn convert(path: &Path, options: &Options) -> Result<(String, Report), Fault> {
    let mut report = Report::default();
    let tmx = Tmx::load(path, &mut report)?;
    let (mut sleuth, mut tilesets) = (Sleuth::new(options, report), Tilesets::new(&tmx));
    let strata = layers::strata(&tmx.map, &mut sleuth);
    let by_layer = strata.iter().map(|layer| objects::things(layer, &mut tilesets, &mut sleuth));
    let by_layer = by_layer.collect::<Result<Vec<_>, _>>()?;
    let things: Vec<_> = by_layer.iter().flatten().collect();

    let is_terrain = |thing: &&Thing| thing.sort == Some(Sort::Terrain);
    let pieces = things.iter().filter(|thing| thing.sort.is_some() && !is_terrain(thing));
    let pieces = Frame::around(pieces.map(|thing| thing.shape.cell));
    let mut ground = Ground::new(layers::frame(&tmx.map, &strata, pieces)?);
    let mut work = Work::default();
    for (stratum, things) in strata.iter().zip(&by_layer) {
        ground.paint_tiles(stratum, &mut tilesets, &mut sleuth)?;
        for thing in things.iter().filter(is_terrain) {
            let stroke = Stroke::from(&thing.clues);
            for space in thing.shape.spaces(ground.frame, &mut work)? {
                ground.paint(space, &stroke);
            }
        }
    }
    let mut report = sleuth.into_report();
    ground.finish(options.empty, &mut report);

    let mut scenery = Scenery::default();
    for thing in &things {
        scenery.set_out(thing, &mut ground, &mut work, &mut report)?;
    }
    let mut room = Room::make(&mut ground, &mut report)?;
    let muster = Muster::new(&things, &mut room, &mut report)?;
    things.iter().for_each(|thing| scenery.fit_in(thing, &mut room, &mut report));

    let heading = Heading::new(&tmx.map.properties, path, &muster.side_ids, &mut report);
    let draft = Draft { from: path, heading, ground: &ground, scenery, muster };
    Ok((draft.to_string(), report))
}
