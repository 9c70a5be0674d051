//! Hidden layers with names such as `Walkable`. Some mark where one can walk, and others where one
//! cannot, so the units' places decide which.

use std::collections::{BTreeMap, BTreeSet, HashMap, hash_map::Entry};

use tiled::ObjectShape;

use super::{
    clues::{Clue, Clues},
    error::ImportError,
    ground::TileEffect,
    layers::{FlatLayer, scale},
    options::key_for,
    painter::Painter,
    picture::TilePlacement,
    report::{Topic, counted},
    shape::GridShape,
    tiles::key,
    words::Meaning,
};
use crate::notation::quoted;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum MaskMark {
    Bare,
    /// A shape, or the number of a tile that says nothing of itself.
    Plain(Option<u32>),
    Walkable,
    Blocked,
}

impl Painter<'_, '_> {
    /// Makes solid what the `masks`, taken together, shut out. `units` are the cells of the units.
    pub fn masks(&mut self, masks: &[FlatLayer], units: &[[i64; 2]]) -> Result<(), ImportError> {
        let Some(first) = masks.first() else { return Ok(()) };
        let mut marks = vec![MaskMark::Bare; self.ground.frame.area()];
        for mask in masks {
            self.read_marks(mask, &mut marks)?;
        }
        let spaces = units.iter().filter_map(|&cell| self.ground.frame.space(cell));
        let stood_on: Vec<_> = spaces.map(|space| marks[self.ground.index(space)]).collect();
        let is_asked_for = masks.iter().any(|mask| mask.clues.chosen.is_some());
        let walkable = walkable_marks(&marks, &stood_on, is_asked_for);

        let name = &first.layer().name;
        let solid = Some(Clue::new(Meaning::Solid, "from the mask", name));
        let stroke = TileEffect::from(&Clues { solid, ..Clues::default() });
        let mut shut = 0;
        for (space, _) in self.ground.spaces().zip(&marks).filter(|(_, m)| !walkable.contains(m)) {
            self.ground.paint(space, &stroke);
            shut += 1;
        }
        let (key, shut) = (key_for(name), counted(shut, "space"));
        let reading = match (marks.contains(&MaskMark::Bare), walkable.contains(&MaskMark::Bare)) {
            (false, _) => {
                format!("has {shut} of tiles that block (or --terrain NUMBER=open, =wall)")
            }
            (true, true) => format!("marks {shut} as blocked (as walkable: --terrain {key}=open)"),
            (true, false) => {
                format!("leaves out {shut} (to block its marks: --terrain {key}=wall)")
            }
        };
        self.guesser.report.note(Topic::Masks, format!("`{}` {reading}", quoted(name)));
        Ok(())
    }

    fn read_marks(&mut self, mask: &FlatLayer, marks: &mut [MaskMark]) -> Result<(), ImportError> {
        let (frame, mut known) = (self.ground.frame, HashMap::new());
        for (cell, tile) in mask.tiles() {
            let mark = match known.entry(key(&tile)) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => {
                    let clues = self.tilesets.tile(tile.get_tileset(), tile.id(), self.guesser)?;
                    *new.insert(match clues.own.verdict().map(|clue| clue.meaning) {
                        _ if clues.is_named_blank && clues.own.chosen.is_none() => {
                            MaskMark::Plain(clues.number)
                        }
                        Some(meaning) if meaning.is_obstacle() => MaskMark::Blocked,
                        Some(meaning) if meaning.is_footing() => MaskMark::Walkable,
                        _ => MaskMark::Plain(clues.number),
                    })
                }
            };
            for space in frame.seen_from(cell).spaces_in(TilePlacement::on_layer(&tile).cells()) {
                self.work.spend(1)?;
                marks[self.ground.index(space)] = mark;
            }
        }
        for object in mask.layer().as_object_layer().iter().flat_map(|layer| layer.objects()) {
            if matches!(object.shape, ObjectShape::Point(..) | ObjectShape::Text { .. }) {
                continue;
            }
            let shape = match TilePlacement::of_object(&object, mask.offset) {
                Some(picture) => picture.outline(),
                None => GridShape::of(&object, mask.offset, scale(object.map())),
            };
            for space in shape.spaces(frame, self.work)? {
                marks[self.ground.index(space)] = MaskMark::Plain(None);
            }
        }
        Ok(())
    }
}

fn walkable_marks(
    marks: &[MaskMark],
    stood_on: &[MaskMark],
    is_asked_for: bool,
) -> BTreeSet<MaskMark> {
    let mut counts = BTreeMap::new();
    marks.iter().for_each(|&mark| *counts.entry(mark).or_insert(0) += 1);
    let is_plain = |mark: &MaskMark| matches!(mark, MaskMark::Plain(_));
    let mut walkable = BTreeSet::from([MaskMark::Walkable]);
    if let Some(bare) = counts.get(&MaskMark::Bare) {
        let on_marks = stood_on.iter().filter(|m| is_plain(m) || **m == MaskMark::Walkable).count();
        let on_bare = stood_on.iter().filter(|&&mark| mark == MaskMark::Bare).count();
        // With no units to go by, a few marks are more likely to be obstacles than the whole field.
        let are_many = (marks.len() - bare) * 4 >= marks.len();
        let has_footing = counts.keys().any(|mark| is_plain(mark) || *mark == MaskMark::Walkable);
        if has_footing && (is_asked_for || on_marks > on_bare || on_marks == on_bare && are_many) {
            walkable.extend(counts.into_keys().filter(is_plain));
        } else {
            walkable.insert(MaskMark::Bare);
        }
    } else {
        // Every space is marked, so the tiles are what differ.
        walkable.extend(stood_on.iter().copied().filter(is_plain));
        if walkable.len() == 1 && !counts.contains_key(&MaskMark::Walkable) {
            let plain = counts.into_iter().filter(|(mark, _)| is_plain(mark));
            walkable.extend(plain.max_by_key(|&(_, count)| count).map(|(mark, _)| mark));
        }
    }
    walkable
}
