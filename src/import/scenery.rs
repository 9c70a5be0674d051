//! Objects that are neither units nor terrain: zones, smoke, props, lying weapons and mounts.

use std::{collections::BTreeSet, mem::discriminant};

use super::{
    error::ImportError,
    ground::ImportedGround,
    ids::{Ids, legal, shortened},
    objects::{MapObject, ObjectKind},
    report::{ImportReport, Topic},
    room::Occupancy,
    shape::CoverageBudget,
    words::is_underfoot,
};
use crate::{
    level::{
        PROPS,
        format::PropFormat,
        limits::{MOST_ON_THE_GROUND, MOST_PROPS, MOST_ROWS},
    },
    rules::{Direction, Nature, Space},
};

/// Of props, of lying weapons, and of riderless mounts.
const MOST_OF_A_SORT: usize =
    if MOST_PROPS < MOST_ON_THE_GROUND { MOST_PROPS } else { MOST_ON_THE_GROUND };

pub(super) struct ImportedZone {
    pub id: String,
    pub name: Option<String>,
    pub spaces: BTreeSet<Space>,
}

#[derive(Default)]
pub(super) struct Scenery {
    pub zones: Vec<ImportedZone>,
    pub smoke: BTreeSet<Space>,
    pub props: Vec<PropFormat>,
    /// Where each is, and its kind.
    pub weapons: Vec<(Space, &'static str)>,
    pub mounts: Vec<(Space, &'static str)>,
    zone_ids: Ids,
}

impl Scenery {
    /// Takes in what lies wherever it is put. A prop may change the ground, so this precedes units.
    pub fn set_out(
        &mut self,
        thing: &MapObject,
        ground: &mut ImportedGround,
        work: &mut CoverageBudget,
        report: &mut ImportReport,
    ) -> Result<(), ImportError> {
        let outcome = match thing.sort {
            Some(ObjectKind::Smoke) => {
                self.smoke.extend(thing.shape.spaces(ground.frame, work)?);
                Ok(())
            }
            Some(ObjectKind::Zone) => self.zone(thing, thing.shape.spaces(ground.frame, work)?),
            Some(ObjectKind::Prop) => self.prop(thing, ground, report),
            Some(_) => Ok(()),
            None => Err("nothing says what it is".to_owned()),
        };
        note(thing, outcome, report);
        Ok(())
    }

    /// Takes in what needs room, which units have had the first claim to.
    pub fn fit_in(&mut self, thing: &MapObject, room: &mut Occupancy, report: &mut ImportReport) {
        let (sort, all) = match thing.sort {
            Some(ObjectKind::Weapon) => (ObjectKind::Weapon, &mut self.weapons),
            Some(ObjectKind::Mount) => (ObjectKind::Mount, &mut self.mounts),
            _ => return,
        };
        let outcome = kind(thing, sort, all.len()).map(|kind| {
            let can_lie = |&space: &Space| {
                sort == ObjectKind::Weapon
                    && !matches!(room.ground.tile(space).nature, Nature::Wall | Nature::Drop)
            };
            let space = room.ground.frame.space(thing.shape.cell).filter(can_lie);
            let space =
                space.or_else(|| room.find(thing.shape.cell, &format!("a `{kind}`"), report));
            all.extend(space.map(|space| (space, kind)));
            space
                .filter(|_| sort == ObjectKind::Mount)
                .into_iter()
                .for_each(|space| room.take(space));
        });
        note(thing, outcome, report);
    }

    /// Shapes of one name make one zone.
    fn zone(&mut self, thing: &MapObject, spaces: Vec<Space>) -> Result<(), String> {
        if spaces.is_empty() {
            return Err("it is off the map".to_owned());
        }
        let name = thing.name().map(shortened);
        if let Some(same) = self.zones.iter_mut().find(|zone| name.is_some() && zone.name == name) {
            same.spaces.extend(spaces);
            return Ok(());
        } else if self.zones.len() == MOST_ROWS {
            return Err(format!("it is past the limit of {MOST_ROWS} zones"));
        }
        let id =
            legal(thing.own("id").or(thing.name()).unwrap_or(&thing.class)).unwrap_or_default();
        let id = if Space::named(&id).is_some() { format!("zone_{id}") } else { id };
        let id = self.zone_ids.fresh(&id, "zone");
        self.zones.push(ImportedZone { id, name, spaces: spaces.into_iter().collect() });
        Ok(())
    }

    fn prop(
        &mut self,
        thing: &MapObject,
        ground: &mut ImportedGround,
        report: &mut ImportReport,
    ) -> Result<(), String> {
        let kind = kind(thing, ObjectKind::Prop, self.props.len())?;
        let space = ground.frame.space(thing.shape.cell).ok_or("it is off the map")?;
        if looks_like_cover(kind) && is_underfoot(ground.plot(space).symbol) {
            report.note(
                Topic::Changed,
                format!("a barricade was put under a `{kind}`, which looks like Cover"),
            );
            ground.lay(space, 'o');
        }
        self.props.push(PropFormat::new(space, kind, thing.facing(Direction::E)));
        Ok(())
    }
}

/// Whether it belongs where barrels do.
fn looks_like_cover(kind: &str) -> bool {
    let site = |kind| PROPS.iter().find(|prop| prop.0 == kind).map(|prop| discriminant(&prop.1));
    site(kind) == site("barrels")
}

/// Which of its `sort` the object is, when the level has `so_far` of them.
fn kind(thing: &MapObject, sort: ObjectKind, so_far: usize) -> Result<&'static str, String> {
    if so_far == MOST_OF_A_SORT {
        return Err(format!("it is past the limit of {MOST_OF_A_SORT}"));
    }
    let mut names = thing.property("kind").into_iter().chain(thing.names());
    let unknown = || format!("its `kind` is none of: {}", sort.kinds().join(", "));
    names.find_map(|name| sort.kind_named(name)).ok_or_else(unknown)
}

fn note(thing: &MapObject, outcome: Result<(), String>, report: &mut ImportReport) {
    if let Err(why) = outcome {
        report.note(Topic::LeftOut, format!("{}: {why}", thing.label()));
    }
}
