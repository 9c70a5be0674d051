//! The board's terrain, painted an area at a time.
//!
//! Areas must meet without a seam, so all variation is seeded by position, and every painter looks
//! a fixed margin beyond its area. Whatever needs the whole map is settled first, in `survey`.

mod ambient_animation;
mod barrier;
mod cell;
mod chasm;
mod deck;
mod deckhouse;
mod door;
mod dressing;
mod fire;
mod fixture;
mod footing;
mod ground;
mod house;
mod litter;
mod look;
mod masonry;
mod noise;
mod outline;
mod paving;
mod planks;
mod props;
mod relief;
mod roof;
mod rough;
mod scene;
mod setting;
mod survey;
#[cfg(test)]
mod tests;
mod wall;
mod water;
mod weather;

use resvg::tiny_skia::Transform;
use serde::{Deserialize, Serialize};

use super::{
    SPACE,
    ambient_animation::AmbientAnimation,
    canvas::{Canvas, Picture},
};
use crate::rules::{Board, Level, Prop, Weather};
use fixture::Fixture;
use look::TerrainLook;
pub(super) use scene::PARTS;
use scene::PaintedArea;
use setting::Setting;
use survey::Survey;
pub(crate) use weather::light;

/// A rectangle of spaces; rows run down.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
pub(crate) struct Area {
    pub left: u32,
    pub top: u32,
    pub columns: u32,
    pub rows: u32,
}

/// A map, ready to paint.
#[derive(Serialize, Deserialize)]
pub(crate) struct Landscape {
    survey: Survey,
    setting: Setting,
    weather: Weather,
    /// From north to south.
    fixtures: Vec<Fixture>,
}

impl Landscape {
    /// A level's map, as it is before play.
    pub fn of(level: &Level) -> Self {
        let (board, setting) = (level.board(), Setting::named(&level.setting));
        let mut survey = Survey::new(board.columns() as u32, setting, looks(level, board));
        for (zone, surface) in &level.surfaces {
            zone.spaces().for_each(|space| survey.lay(space.into(), *surface));
        }
        Self::dressed(survey, setting, level.weather, &level.props)
    }

    fn dressed(survey: Survey, setting: Setting, weather: Weather, props: &[Prop]) -> Self {
        let mut fixtures: Vec<_> = props.iter().map(Fixture::of).collect();
        fixtures.extend(dressing::choose(&survey, setting, weather, &fixtures));
        for fixture in fixtures.iter_mut().filter(|it| survey.at(it.cell).look == TerrainLook::Wall)
        {
            *fixture = fixture.hoisted();
        }
        fixtures.sort_by_key(|fixture| fixture.cell.y);
        Self { survey, setting, weather, fixtures }
    }

    /// This map as play has left it. Unlike a new map, it knows what a fire or rubble lies on, so a
    /// burning pier stays a pier. Always start from the map as it was before play.
    pub fn changed<'a>(&self, spaces: impl IntoIterator<Item = (&'a str, u8)>) -> Self {
        Self { survey: self.survey.changed(spaces), fixtures: self.fixtures.clone(), ..*self }
    }

    /// What loops over the picture of `area`. Each belongs to one space, and so to one area.
    pub fn animations(&self, area: Area) -> Vec<AmbientAnimation> {
        ambient_animation::find(&PaintedArea::new(self, area))
    }

    /// An opaque picture of `area`, at `space_px` pixels a space. It may overhang the map.
    pub fn paint(&self, area: Area, space_px: u32) -> Picture {
        let px = space_px as f32;
        let view = Transform::from_scale(px / SPACE, px / SPACE)
            .post_translate(-(area.left as f32) * px, -(area.top as f32) * px);
        let [width, height] = [area.columns, area.rows].map(|side| side.saturating_mul(space_px));
        let Some(mut canvas) = Canvas::new(width, height, view) else {
            return Picture::default();
        };
        let scene = PaintedArea::new(self, area);
        let layers = [
            water::paint,
            ground::paint,
            deck::paint,
            rough::paint,
            chasm::paint,
            planks::paint,
            relief::paint,
            ground::grid,
            rough::bushes,
            litter::paint,
            door::sills,
            fixture::lay,
            shadows,
            litter::gas,
            barrier::paint,
            wall::paint,
            house::paint,
            deckhouse::paint,
            door::paint,
            props::paint,
            fixture::paint,
            weather::paint,
            fire::paint,
        ];
        for layer in layers {
            layer(&scene, &mut canvas);
        }
        canvas.finish()
    }
}

/// Each space's look and height.
pub(crate) fn looks<'a>(level: &'a Level, board: &'a Board) -> impl Iterator<Item = (&'a str, u8)> {
    let tiles = board.spaces().map(|space| board.tile(space));
    tiles.map(|tile| (level.data.terrain(tile).look.as_str(), tile.height.0))
}

fn shadows(scene: &PaintedArea, canvas: &mut Canvas) {
    canvas.shadows(|canvas| {
        let casts = [
            relief::cast,
            barrier::cast,
            wall::cast,
            house::cast,
            door::cast,
            props::cast,
            fixture::cast,
        ];
        for cast in casts {
            cast(scene, canvas);
        }
    });
}
