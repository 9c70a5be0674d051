//! Putting the company into a level, in place of its stand-ins. The result is a level like any
//! other, so the battle is saved and replayed with no word of the campaign.

use super::{CampaignBattle, ExtraEnemies, Person};
use crate::{
    level::{Problems, check::prelude::*},
    notation::same_id,
    text::say,
};

/// Someone as they take the field.
pub(crate) struct Soldier<'a> {
    pub person: &'a Person,
    pub kit: Kit,
    pub condition: Condition,
    pub used: &'a [WorkingKind],
    pub strain: Strain,
    pub has_directed: bool,
    pub space: Space,
    pub facing: Direction,
}

impl Soldier<'_> {
    fn unit(&self, data: &RuleData) -> UnitFormat {
        let PersonFormat { name, profile, kit, .. } = self.person.format.clone();
        // These are all that a campaign changes.
        let KitFormat { skills, weapons, armour, mount, techniques, items, workings, .. } =
            KitFormat::of(&self.kit, data);
        UnitFormat {
            name,
            profile,
            kit: KitFormat { skills, weapons, armour, mount, techniques, items, workings, ..kit },
            condition: self.condition.into(),
            // One who collapsed, and is on their feet again, is just short of it.
            strain: Field::maybe(
                (self.strain.0 > 0).then(|| i64::from(self.strain.0.min(self.kit.threshold.0 - 1))),
            ),
            directed: Field::maybe(self.has_directed.then_some(true)),
            used: self.used.iter().map(|&kind| &*data.working(kind).id).collect(),
            ..UnitFormat::new(&self.person.id, self.space, self.facing)
        }
    }
}

fn nobody(at: Space) -> UnitFormat {
    UnitFormat::new(&format!("?{at}"), at, Direction::N)
}

impl CampaignBattle {
    /// The level, with `party` for its first side, `extras` among the second, and each shared flag as
    /// `is_set` has it.
    pub fn field(
        &self,
        party: &[Soldier],
        extras: &[&ExtraEnemies],
        is_set: impl Fn(&str) -> bool,
    ) -> Result<Level, Problems> {
        let mut level =
            self.with_units(party.iter().map(|soldier| soldier.unit(&self.level.data)), extras);
        for flag in level.flags.values_mut().filter(|flag| flag.shared.or(false)) {
            flag.set = is_set(&flag.id.or_empty()).into();
        }
        level.to_level_with(&self.id, &self.files)
    }

    fn is_a_stand_in(&self, unit: &UnitFormat) -> bool {
        !unit.ally.or(false)
            && unit.hidden.is_absent()
            && !self.guest_ids.iter().any(|id| same_id(id, &unit.id.or_empty()))
    }

    /// The level with all that the campaign could add: every extra, and besides the stand-ins, the
    /// company's people all over the deployment, trained in every Skill.
    pub fn at_its_fullest(&self) -> Option<Level> {
        let (level, stand_ins) = (&self.level, &self.format.sides.values().next()?.units);
        let is_free = |at: &&Space| level.sheets.iter().all(|it| it.start.at() != Some(**at));
        let room = MOST_UNITS - level.units_of(Side::First).count();
        let spaces = self.deployment.iter().filter(is_free);
        let spaces = spaces.step_by(self.deployment.len().div_ceil(room.max(1)).max(1)).take(room);
        let others = spaces.zip(self.kits.iter().cycle()).map(|(&at, kit)| {
            let KitFormat { weapons, items, workings, .. } = KitFormat::of(kit, &level.data);
            let skills = Skill::ALL.into_iter().map(|it| (it, Capability::MASTER.0)).collect();
            let kit = KitFormat { skills, weapons, items, workings, ..KitFormat::default() };
            UnitFormat { kit, ..nobody(at) }
        });
        let extras: Vec<_> = self.extras.iter().collect();
        let stand_ins = stand_ins.values().filter(|it| self.is_a_stand_in(it)).cloned();
        self.field_units(stand_ins.chain(others), &extras).ok()
    }

    fn field_units(
        &self,
        party: impl Iterator<Item = UnitFormat>,
        extras: &[&ExtraEnemies],
    ) -> Result<Level, Problems> {
        self.with_units(party, extras).to_level_with(&self.id, &self.files)
    }

    fn with_units(
        &self,
        party: impl Iterator<Item = UnitFormat>,
        extras: &[&ExtraEnemies],
    ) -> LevelFormat {
        // The company has already had back whatever this Scene or Session gives back.
        let mut level = LevelFormat { opens: UseLimit::Combat.into(), ..self.format.clone() };
        let mut sides = level.sides.values_mut();
        let (Some(own), Some(enemy)) = (sides.next(), sides.next()) else {
            unreachable!("a level that has been checked has two sides")
        };
        drop(sides);
        let stand_ins = std::mem::take(&mut own.units);
        own.units =
            party.chain(stand_ins.values().filter(|it| !self.is_a_stand_in(it)).cloned()).collect();
        let more = extras.iter().flat_map(|extra| &extra.units);
        enemy.units = enemy.units.items().iter().chain(more).cloned().collect();
        let is_among = |units: &Field<List<UnitFormat>>, id: &str| {
            units.values().any(|unit| unit.id.text().is_some_and(|it| same_id(it, id)))
        };
        let is_absent = |id: &str| is_among(&stand_ins, id) && !is_among(&own.units, id);
        let triggers = level.triggers.values().filter_map(|it| without_the_absent(it, is_absent));
        let is_here = |id: &&String| is_among(&own.units, id) || self.guest_ids.contains(id);
        let deaths =
            self.heroes.iter().filter(|(id, _)| is_here(&id)).map(|(id, name)| TriggerFormat {
                when: CauseFormat::Hurt {
                    unit: id.as_str().into(),
                    condition: Condition::Dead.into(),
                }
                .into(),
                then: [ResultFormat::Victory {
                    side: enemy.id.clone(),
                    text: say!("verdict-hero", unit = name).into(),
                }]
                .into_iter()
                .collect(),
                ..TriggerFormat::default()
            });
        level.triggers = Field::unless_empty(triggers.chain(deaths));
        level
    }

    /// Fields some nobodies, to find where the company can stand and how few will do.
    pub(super) fn rehearse(&mut self, people: &[Person]) -> Result<(), String> {
        if self.most == 0 {
            return Err("no one of the first side begins on the board".to_owned());
        }
        let (level, extras) = (&self.level, self.extras.iter().collect::<Vec<_>>());
        if self.must_go.len() > self.most {
            return Err(format!("{} must go, and only {} may", self.must_go.len(), self.most));
        }
        let (stand_ins, heroes) =
            (self.stand_ins.iter().map(|&it| level.sheet(it).start.space), &self.must_go);
        let unit = |(place, at): (usize, Space)| match heroes.get(place) {
            Some(hero) => UnitFormat::new(&people[hero.0].id, at, Direction::N),
            None => nobody(at),
        };
        let with = |count: usize| {
            self.field_units(stand_ins.clone().enumerate().take(count).map(unit), &extras)
        };
        let full = with(self.most).map_err(|problems| problems.first().to_owned())?;
        let others = || full.units().skip(self.most).map(|unit| full.sheet(unit));
        let ids = others().map(|it| &it.id).chain(full.scenario.loot.iter().map(|it| &it.id));
        let mut ids = ids.filter(|id| !self.guest_ids.iter().any(|guest| same_id(guest, id)));
        if let Some(id) = ids.find(|id| people.iter().any(|it| same_id(&it.id, id))) {
            return Err(format!(
                "`{id}` is the id of one of its people, and of something else here"
            ));
        }
        let counts: Vec<_> = (1..self.most).collect();
        let fewest = match with(1) {
            Ok(_) => 1,
            Err(_) => 1 + counts.partition_point(|&count| with(count).is_err()),
        };
        let mounts = full.ground.mounts.iter().map(|mount| mount.space);
        let taken: Vec<_> = others().filter_map(|it| it.start.at()).chain(mounts).collect();
        self.deployment.retain(|&at| full.board().tile(at).cost.is_some() && !taken.contains(&at));
        self.fewest = fewest;
        match self.deployment.len() {
            room if room < self.most => {
                Err(format!("{} may go, and there is room to deploy {room}", self.most))
            }
            _ => Ok(()),
        }
    }
}

/// A trigger, less the lines of those who are not there. `None` if nothing is left of it.
fn without_the_absent(
    trigger: &TriggerFormat,
    is_absent: impl Fn(&str) -> bool,
) -> Option<TriggerFormat> {
    let is_heard = |result: &&ResultFormat| !matches!(result, ResultFormat::Story { by, .. } if by.text().is_some_and(&is_absent));
    let then: Field<List<_>> = trigger.then.values().filter(is_heard).cloned().collect();
    (!then.items().is_empty() || trigger.id.is_given)
        .then(|| TriggerFormat { then, ..trigger.clone() })
}
