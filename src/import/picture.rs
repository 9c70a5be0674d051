//! Where Tiled draws a tile, on a layer or as an object, and where its collision shapes then lie.

use tiled::{
    FillMode, LayerTile, Object, ObjectAlignment, ObjectData, ObjectShape, Tile, TileId,
    TileRenderSize, Tileset,
};

use super::{
    error::ImportError,
    frame::MapBounds,
    layers::scale,
    shape::{CoverageBudget, GridPoint, GridShape, SQUARE, cell, rounded, turned},
};
use crate::rules::Space;

/// Lengths are in the map's pixels, but for `natural`.
pub(super) struct TilePlacement<'m> {
    pub tile: Option<Tile<'m>>,
    /// Its size in the tileset.
    natural: GridPoint,
    zoom: GridPoint,
    /// From left to right, from top to bottom, and before those, across the diagonal.
    flips: [bool; 3],
    /// What it turns about.
    origin: GridPoint,
    rotation: f32,
    /// From `origin`, before it is turned.
    middle: GridPoint,
    /// The size of a space.
    scale: GridPoint,
}

impl<'m> TilePlacement<'m> {
    /// A tile in the cell `[0, 0]`, from whose bottom left corner it is drawn.
    pub fn on_layer(tile: &LayerTile<'m>) -> Self {
        let (set, scale) = (tile.get_tileset(), scale(tile.map()));
        let size = (set.tile_render_size == TileRenderSize::Grid).then_some(scale);
        let flips = [tile.flip_h, tile.flip_v, tile.flip_d];
        let picture = Self::new(set, tile.id(), size, flips, [0.0, 1.0], scale);
        Self { origin: [0.0, scale[1]], ..picture }
    }

    /// If the object shows a tile. `offset` is that of its layer.
    pub fn of_object(object: &Object<'m>, offset: GridPoint) -> Option<Self> {
        let tile = object.get_tile()?;
        let (set, scale) = (tile.get_tileset(), scale(object.map()));
        let size = match object.shape {
            ObjectShape::Rect { width, height } if width > 0.0 && height > 0.0 => {
                Some([width, height].map(f64::from))
            }
            _ => None,
        };
        let flips = [tile.flip_h, tile.flip_v, tile.flip_d];
        Some(Self {
            origin: [f64::from(object.x) + offset[0], f64::from(object.y) + offset[1]],
            rotation: object.rotation,
            ..Self::new(set, tile.id(), size, flips, anchor(set.object_alignment), scale)
        })
    }

    /// With no `size`, it is drawn as large as it is.
    fn new(
        set: &'m Tileset,
        id: TileId,
        size: Option<GridPoint>,
        flips: [bool; 3],
        anchor: GridPoint,
        scale: GridPoint,
    ) -> Self {
        let tile = set.get_tile(id);
        let natural = match tile.as_ref().and_then(|tile| tile.image_rect) {
            Some(part) => [part.width, part.height].map(f64::from),
            None => [set.tile_width, set.tile_height].map(f64::from),
        };
        let natural = if natural.contains(&0.0) { size.unwrap_or(scale) } else { natural };
        let size = size.unwrap_or(natural);
        let mut zoom = [0, 1].map(|axis| size[axis] / natural[axis]);
        if set.fill_mode == FillMode::PreserveAspectFit {
            zoom = [zoom[0].min(zoom[1]); 2];
        }
        let (size, shift) = (swapped(size, flips[2]), [set.offset_x, set.offset_y].map(f64::from));
        let middle = [0, 1].map(|a| size[a] * (0.5 - anchor[a]) + shift[a] * zoom[a]);
        Self { tile, natural, zoom, flips, origin: [0.0; 2], rotation: 0.0, middle, scale }
    }

    fn size(&self) -> GridPoint {
        swapped([0, 1].map(|axis| self.natural[axis] * self.zoom[axis]), self.flips[2])
    }

    /// In spaces, the point so many pixels from its middle before it is turned.
    fn place(&self, [x, y]: GridPoint) -> GridPoint {
        let pixel = turned([self.middle[0] + x, self.middle[1] + y], self.rotation);
        [0, 1].map(|axis| (self.origin[axis] + pixel[axis]) / self.scale[axis])
    }

    /// The cells that it covers if it is not turned. It takes in a row by covering over half of it.
    pub fn cells(&self) -> MapBounds {
        let (size, middle) = (self.size(), self.place([0.0; 2]));
        let size = [0, 1].map(|axis| (size[axis] / self.scale[axis] - 0.5).ceil().max(1.0));
        let corner = cell([0, 1].map(|axis| middle[axis] - size[axis] / 2.0 + 0.5));
        MapBounds { corner, size: size.map(|side| side as i64) }
    }

    pub fn is_large(&self) -> bool {
        self.cells().size != [1, 1]
    }

    pub fn outline(&self) -> GridShape {
        let size = [0, 1].map(|axis| self.size()[axis].max(self.scale[axis]));
        let corners = SQUARE.map(|[x, y]| rounded(self.place([x * size[0], y * size[1]])));
        // A tall figure stands where its feet are.
        let feet = if self.rotation == 0.0 { (size[1] - self.scale[1]) / 2.0 } else { 0.0 };
        GridShape::polygon(cell(rounded(self.place([0.0, feet]))), corners.to_vec())
    }

    pub fn collision_shapes(&self) -> &[ObjectData] {
        let shapes = self.tile.as_ref().and_then(|tile| tile.collision.as_ref());
        shapes.map_or(&[], |shapes| shapes.object_data())
    }

    /// The spaces under its collision shapes. Some may come twice.
    pub fn collision_spaces(
        &self,
        frame: MapBounds,
        work: &mut CoverageBudget,
    ) -> Result<Vec<Space>, ImportError> {
        let to_spaces = |pixel: GridPoint| {
            let from_middle = [0, 1].map(|a| (pixel[a] - self.natural[a] / 2.0) * self.zoom[a]);
            let point = swapped(from_middle, self.flips[2]);
            self.place([0, 1].map(|axis| if self.flips[axis] { -point[axis] } else { point[axis] }))
        };
        let space = swapped(self.scale, self.flips[2]);
        let space = [0, 1].map(|axis| space[axis] / self.zoom[axis]);
        let mut spaces = Vec::new();
        for object in self.collision_shapes() {
            spaces.extend(GridShape::mapped(object, space, to_spaces).spaces(frame, work)?);
        }
        Ok(spaces)
    }
}

fn swapped([x, y]: GridPoint, is_swapped: bool) -> GridPoint {
    if is_swapped { [y, x] } else { [x, y] }
}

/// How far across and down its picture a tile object's position is.
fn anchor(alignment: ObjectAlignment) -> GridPoint {
    use ObjectAlignment::*;
    match alignment {
        TopLeft => [0.0, 0.0],
        Top => [0.5, 0.0],
        TopRight => [1.0, 0.0],
        Left => [0.0, 0.5],
        Center => [0.5, 0.5],
        Right => [1.0, 0.5],
        Unspecified | BottomLeft => [0.0, 1.0],
        Bottom => [0.5, 1.0],
        BottomRight => [1.0, 1.0],
    }
}
