//! Who stands where, and where there is still room.

use super::{
    error::ImportError,
    ground::ImportedGround,
    report::{ImportReport, Topic},
    validation::standard,
};
use crate::{
    level::limits::MOST_KEGS,
    rules::{Direction, Nature, Space},
};

pub(super) struct Occupancy<'g> {
    pub ground: &'g ImportedGround,
    is_taken: Vec<bool>,
    /// Every space that is safe to stand in, in reading order.
    pub safe: Vec<Space>,
}

impl<'g> Occupancy<'g> {
    /// Changes whatever in the ground no level may have.
    pub fn make(
        ground: &'g mut ImportedGround,
        report: &mut ImportReport,
    ) -> Result<Self, ImportError> {
        if ground.spaces().count() < 2 {
            return Err(ImportError::new("this map is one space, and two sides need two"));
        }
        damp_kegs(ground, report);
        let missing = 2_usize.saturating_sub(safe_spaces(ground).len());
        let barred = ground.spaces().filter(|&space| !is_safe(ground, space));
        for space in barred.take(missing).collect::<Vec<_>>() {
            report.note(
                Topic::Changed,
                format!("{space} was cleared, for there was nowhere to stand"),
            );
            ground.lay(space, '.');
        }
        Ok(Self {
            is_taken: vec![false; ground.spaces().count()],
            safe: safe_spaces(ground),
            ground,
        })
    }

    pub fn is_free(&self, space: Space) -> bool {
        !self.is_taken[self.ground.index(space)]
    }

    pub fn take(&mut self, space: Space) {
        self.is_taken[self.ground.index(space)] = true;
    }

    pub fn free(&self) -> impl Iterator<Item = Space> {
        self.safe.iter().copied().filter(|&space| self.is_free(space))
    }

    /// The space at this column and row of the map, if one could stand there; or else why not.
    pub fn vacancy(&self, cell: [i64; 2]) -> Result<Space, String> {
        let space = self.ground.frame.space(cell).ok_or("off the map")?;
        match self.ground.tile(space) {
            tile if tile.cost.is_none() => {
                Err(format!("the {} at {space}", standard().terrain(tile).name))
            }
            _ if !self.is_free(space) => Err(format!("{space}, which was taken,")),
            _ => Ok(space),
        }
    }

    /// The vacancy at `cell`, or else the nearest free space, with a note of the move.
    pub fn find(&self, cell: [i64; 2], who: &str, report: &mut ImportReport) -> Option<Space> {
        let from = match self.vacancy(cell) {
            Ok(space) => return Some(space),
            Err(from) => from,
        };
        let wanted = self.ground.frame.nearest(cell);
        let to = self.free().min_by_key(|&space| squared_distance(wanted, space));
        match to {
            Some(to) => report.note(Topic::Moved, format!("{who}, from {from} to {to}")),
            None => report.note(Topic::Changed, format!("there was no room for {who}")),
        }
        to
    }
}

pub(super) fn squared_distance(from: Space, to: Space) -> i32 {
    let (east, south) = from.offset_to(to);
    east * east + south * south
}

pub(super) fn is_safe(ground: &ImportedGround, space: Space) -> bool {
    let tile = ground.tile(space);
    tile.cost.is_some() && !tile.is_hazard()
}

fn safe_spaces(ground: &ImportedGround) -> Vec<Space> {
    ground.spaces().filter(|&space| is_safe(ground, space)).collect()
}

fn damp_kegs(ground: &mut ImportedGround, report: &mut ImportReport) {
    let kegs: Vec<_> = ground.spaces().filter(|&space| ground.tile(space).is_keg()).collect();
    let mut kept = 0;
    for keg in kegs {
        let around = Direction::ALL.iter().filter_map(|way| keg.shifted(way.offset()));
        let mut around = around.filter(|&space| ground.contains(space));
        let why = match around.any(|space| ground.tile(space).nature == Nature::Fire) {
            true => "next to fire".to_owned(),
            false if kept == MOST_KEGS => format!("past the limit of {MOST_KEGS}"),
            false => {
                kept += 1;
                continue;
            }
        };
        report.note(Topic::Changed, format!("a powder keg {why} became crates"));
        ground.lay(keg, 'c');
    }
}
