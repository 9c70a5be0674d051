//! Copying, pasting and mirroring a block of the map, with all that is on it.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    EditResult, EntryKind, Flip, Ink, LevelDocument, NodePath, SpaceBlock, Thing, ground::at,
};
use crate::{
    level::in_quotes,
    rules::{Direction, Height, Space},
};

/// What was in a block. Its spaces are where they then were.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Clip {
    block: SpaceBlock,
    cells: BTreeMap<Space, CopiedSpace>,
    things: Vec<Copied>,
}

#[derive(Clone, Debug, PartialEq)]
struct CopiedSpace {
    symbol: char,
    /// The terrain, if that is a marker.
    under: Option<char>,
    height: Height,
    is_smoky: bool,
    surface: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
struct Copied {
    list: NodePath,
    ron: String,
    id: Option<String>,
    space: Space,
    facing: Option<Direction>,
}

impl Clip {
    /// What it would cover of `map`, if it were pasted at `corner`.
    pub fn block_at(&self, corner: Space, map: SpaceBlock) -> Option<SpaceBlock> {
        self.block.shifted(self.block.first.offset_to(corner), map)
    }

    pub fn flip(&mut self, flip: Flip) {
        let cells = std::mem::take(&mut self.cells).into_iter();
        self.cells = cells.map(|(space, cell)| (flip.space(space, self.block), cell)).collect();
        for thing in &mut self.things {
            thing.space = flip.space(thing.space, self.block);
            thing.facing = thing.facing.map(|facing| flip.facing(facing));
        }
    }

    /// Moves it, and drops whatever then lies where it may not.
    fn shift(&mut self, corner: Space, may_lie: impl Fn(Space) -> bool) {
        let by = self.block.first.offset_to(corner);
        let moved = |space: Space| space.shifted(by).filter(|&space| may_lie(space));
        let cells = std::mem::take(&mut self.cells).into_iter();
        self.cells = cells.filter_map(|(space, cell)| Some((moved(space)?, cell))).collect();
        self.things.retain_mut(|thing| moved(thing.space).map(|to| thing.space = to).is_some());
    }
}

impl LevelDocument {
    /// Clocks stay, as others name them.
    fn movables(&self, is_there: impl Fn(Space) -> bool) -> impl Iterator<Item = Thing> {
        let things = self.things().into_iter();
        things.filter(move |thing| thing.sort != EntryKind::Clock && is_there(thing.space))
    }

    pub fn copy(&self, block: SpaceBlock) -> Clip {
        let (board, grid, mut surfaces) = (self.level().board(), self.grid("map"), BTreeMap::new());
        for entry in self.entries_in(&NodePath::to("surfaces")) {
            let kind = self.name_at(&entry.field("kind"));
            surfaces.extend(self.spaces_at(&entry.field("at")).into_iter().map(|it| (it, kind)));
        }
        let cell = |space| {
            let (symbol, tile) = (at(&grid, space).unwrap_or('.'), board.tile(space));
            let surface = surfaces.get(&space).copied().flatten().map(str::to_owned);
            let under = self.partial_level().under(symbol);
            (
                space,
                CopiedSpace {
                    symbol,
                    under,
                    height: tile.height,
                    is_smoky: tile.is_smoky(),
                    surface,
                },
            )
        };
        let copied = |Thing { entry, space, .. }| {
            Some(Copied {
                list: entry.parent()?,
                ron: self.written(self.find(&entry)?).to_owned(),
                id: self.name_at(&entry.field("id")).map(str::to_owned),
                space,
                facing: self.facing(&entry),
            })
        };
        Clip {
            block,
            cells: block.spaces().filter(|&space| board.contains(space)).map(cell).collect(),
            things: self.movables(|space| block.contains(space)).filter_map(copied).collect(),
        }
    }

    /// Leaves open ground, at the heights that it had.
    pub fn clear(&mut self, block: SpaceBlock) -> EditResult {
        self.delete_things(|space| block.contains(space))?;
        self.cut(block)
    }

    /// The same, but what names the things in `block` is kept, since they will be pasted.
    pub fn cut(&mut self, block: SpaceBlock) -> EditResult {
        let spaces = block.spaces().collect();
        self.take_out(&self.entries_at(|space| block.contains(space)))?;
        [Ink::Terrain('.'), Ink::Surface(None), Ink::smoke(false)]
            .iter()
            .try_for_each(|ink| self.paint(ink, &spaces))
    }

    pub(super) fn delete_things(&mut self, is_there: impl Fn(Space) -> bool) -> EditResult {
        self.delete(&self.entries_at(is_there))
    }

    fn entries_at(&self, is_there: impl Fn(Space) -> bool) -> Vec<NodePath> {
        self.movables(is_there).map(|thing| thing.entry).collect()
    }

    /// Replaces what is there, from `corner` on.
    pub fn paste(&mut self, mut clip: Clip, corner: Space) -> EditResult {
        clip.shift(corner, |space| self.map().contains(space));
        self.put_down(clip)
    }

    /// Copies a block to the opposite side of the map, where its units fight for the other side.
    pub fn mirror(&mut self, block: SpaceBlock, flip: Flip) -> EditResult {
        let Some(block) = block.cropped(self.map()) else { return Ok(()) };
        let mut clip = self.copy(block);
        clip.flip(flip);
        clip.shift(flip.block(block, self.map()).first, |space| !block.contains(space));
        for Copied { list, .. } in &mut clip.things {
            if let Some(side) = list.side() {
                *list = NodePath::to_side(side.enemy()).field(list.name());
            }
        }
        self.put_down(clip)
    }

    fn put_down(&mut self, mut clip: Clip) -> EditResult {
        self.take_out(&self.entries_at(|space| clip.cells.contains_key(&space)))?;
        // A second drawing of a marker would change what its name means.
        let (grid, others) = (self.grid("map"), self.things());
        let elsewhere = self.map().spaces().filter(|space| !clip.cells.contains_key(space));
        let drawn: BTreeSet<_> = elsewhere.filter_map(|space| at(&grid, space)).collect();
        for (&space, cell) in &mut clip.cells {
            let is_known = self.partial_level().under(cell.symbol).is_some();
            if at(&grid, space) != Some(cell.symbol) && (!is_known || drawn.contains(&cell.symbol))
            {
                cell.symbol = cell.under.unwrap_or(cell.symbol);
            }
        }
        self.lay(&clip.cells)?;
        clip.things.iter().try_for_each(|thing| self.put(thing))?;
        self.keep_in_place(others)
    }

    fn put(&mut self, thing: &Copied) -> EditResult {
        let fresh = thing.id.as_ref().map(|id| self.fresh_id(id));
        let entry = self.push(&thing.list, &thing.ron)?;
        self.set_space(&entry.field("at"), thing.space)?;
        if let Some(id) = fresh.as_ref().filter(|_| fresh != thing.id) {
            self.set(&entry.field("id"), &in_quotes(id))?;
            self.remove(&entry.field("name"))?;
        }
        self.turn(&entry, |facing| thing.facing.unwrap_or(facing))
    }

    fn lay(&mut self, cells: &BTreeMap<Space, CopiedSpace>) -> EditResult {
        let such = |is_so: &dyn Fn(&CopiedSpace) -> bool| -> BTreeSet<_> {
            cells.iter().filter(|(_, cell)| is_so(cell)).map(|(&space, _)| space).collect()
        };
        self.write_terrain(&cells.iter().map(|(&at, cell)| (at, cell.symbol)).collect::<Vec<_>>())?;
        self.write_heights(cells.iter().map(|(&space, cell)| (space, cell.height)))?;
        for is_smoky in [false, true] {
            self.paint(&Ink::smoke(is_smoky), &such(&|cell| cell.is_smoky == is_smoky))?;
        }
        for surface in cells.values().map(|cell| &cell.surface).collect::<BTreeSet<_>>() {
            self.paint(&Ink::Surface(surface.clone()), &such(&|cell| cell.surface == *surface))?;
        }
        Ok(())
    }

    /// Turns a block over where it lies. A zone turns with it only if it is wholly inside.
    pub fn flip(&mut self, block: SpaceBlock, flip: Flip) -> EditResult {
        let (mut clip, mut things) = (self.copy(block), self.things());
        clip.flip(flip);
        for thing in things.iter_mut().filter(|thing| block.contains(thing.space)) {
            thing.space = flip.space(thing.space, block);
            self.turn(&thing.entry, |facing| flip.facing(facing))?;
        }
        let is_inside = |part: SpaceBlock| block.contains(part.first) && block.contains(part.last);
        self.relocate(|part| Some(if is_inside(part) { flip.block(part, block) } else { part }))?;
        self.lay(&clip.cells)?;
        self.keep_in_place(things)
    }
}
