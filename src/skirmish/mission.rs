//! What a generated battle is fought for. Whatever one side is given, the other can be given its twin.

use super::{Battlefield, plan::spot_of, writing::SIDES};
use crate::{
    level::{format::*, rectangles},
    rules::{Side, Skill, Space},
};

const ROUNDS_TO_HOLD: i64 = 3;
const SEGMENTS_TO_SABOTAGE: u8 = 8;
/// When the way through the enemy's camp opens. Any sooner, and the sides would only run past each other.
const ROUND_OF_THE_OPENING: i64 = 4;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Deserialize,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Mission {
    /// Hold the middle.
    #[default]
    Hold,
    /// Carry a chest home from the enemy's side of the middle.
    Raid,
    /// See an unarmed envoy into the enemy's camp, once the way opens.
    Escort,
    /// Work on a powder store in front of the enemy's camp.
    Sabotage,
    /// Get half the force away through the enemy's camp, once the way opens.
    Escape,
}

impl Mission {
    pub const ALL: [Self; 5] = [Self::Hold, Self::Raid, Self::Escort, Self::Sabotage, Self::Escape];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// Adds to a list of a level, which may not yet have been given.
pub(super) fn push<T>(list: &mut Field<List<T>>, item: T) {
    list.is_given = true;
    list.value.get_or_insert_default().push(item.into());
}

pub(super) fn side_of(level: &mut LevelFormat, side: Side) -> &mut SideFormat {
    level.sides.values_mut().nth(side.index()).expect("a generated level has two sides")
}

/// The zone's id, which is added to the level unless it is there already.
pub(super) fn zone(
    level: &mut LevelFormat,
    id: &str,
    name: &str,
    spaces: &[Space],
) -> Field<List<String>> {
    if level.zones.values().all(|zone| zone.id.text() != Some(id)) {
        let spaces = rectangles(spaces.iter().copied()).into_iter().collect();
        push(&mut level.zones, ZoneFormat { id: id.into(), name: name.into(), spaces });
    }
    [id].into_iter().collect()
}

impl Battlefield {
    /// Gives `side` the recipe's mission, and puts on the level whatever that needs.
    pub(super) fn assign(&self, level: &mut LevelFormat, side: Side) {
        let (own, text) = (SIDES[side.index()], Field::default());
        let objective = match self.recipe().mission {
            Mission::Hold => {
                let zone = zone(level, "middle", "the middle", &self.middle);
                ObjectiveFormat::Hold { zone, rounds: ROUNDS_TO_HOLD.into(), text }
            }
            Mission::Raid => {
                let (id, name) = (
                    format!("{own}_prize"),
                    format!("{}'s pay chest", side_name(level, side.enemy())),
                );
                let at = self.open_ground(side, [58, 28]).into();
                let chest = LootFormat {
                    id: id.as_str().into(),
                    name: name.into(),
                    at,
                    ..LootFormat::default()
                };
                push(&mut level.loot, chest);
                let (zone, loot) = (self.camp_zone(level, side), [id].into_iter().collect());
                ObjectiveFormat::Deliver { zone, loot, count: Field::default(), text }
            }
            Mission::Escort => {
                let id = self.add_envoy(level, side);
                let protect =
                    ObjectiveFormat::Protect { unit: id.as_str().into(), text: text.clone() };
                push(&mut side_of(level, side).objectives, protect);
                let (zone, units) =
                    (self.camp_zone(level, side.enemy()), [id].into_iter().collect());
                let reach = ObjectiveFormat::Reach { zone, units, count: Field::default(), text };
                let task = format!("bringing {} into", self.envoys[side.index()].name);
                return open_later(level, side, reach, &task);
            }
            Mission::Sabotage => {
                let (id, name) = (
                    format!("{own}_sabotage"),
                    format!("Spoil {}'s powder", side_name(level, side.enemy())),
                );
                let task = TaskFormat {
                    skill: Skill::Mechanics.into(),
                    side: own.into(),
                    ..TaskFormat::default()
                };
                let (at, segments) =
                    (self.open_ground(side, [72, 50]).into(), SEGMENTS_TO_SABOTAGE.into());
                let clock = ClockFormat {
                    id: id.as_str().into(),
                    name: name.into(),
                    segments,
                    at,
                    task,
                    ..ClockFormat::default()
                };
                push(&mut level.clocks, clock);
                ObjectiveFormat::Fill { clock: id.into(), text }
            }
            Mission::Escape => {
                let count = side_of(level, side).units.items().len().div_ceil(2) as i64;
                let (zone, units) = (self.camp_zone(level, side.enemy()), Field::default());
                let leave = ObjectiveFormat::Leave { zone, units, count: count.into(), text };
                return open_later(
                    level,
                    side,
                    leave,
                    &format!("getting {count} of your side away through"),
                );
            }
        };
        push(&mut side_of(level, side).objectives, objective);
    }

    fn camp_zone(&self, level: &mut LevelFormat, side: Side) -> Field<List<String>> {
        let (id, name) =
            (format!("{}_camp", SIDES[side.index()]), format!("{}'s camp", side_name(level, side)));
        zone(level, &id, &name, self.camp(side))
    }

    /// The open space nearest to a spot, which is given in hundredths of the map as the first side sees it.
    pub(super) fn open_ground(&self, side: Side, [east, south]: [i32; 2]) -> Space {
        let (columns, rows) = self.plan.extent();
        let off = |space: &&Space| {
            let (x, y) = spot_of(**space);
            // The twin of a space on the centre line would be the same space.
            let is_central = 2 * x + 1 == columns;
            (is_central, (x - columns * east / 100).pow(2) + (y - rows * south / 100).pow(2))
        };
        let space = *self.open.iter().min_by_key(off).expect("a sound field has a middle");
        [space, self.plan.twin_space(space)][side.index()]
    }

    /// Gives the envoy's id.
    fn add_envoy(&self, level: &mut LevelFormat, side: Side) -> String {
        let at = self.envoys_post(side).expect("the mission is an escort");
        let person = &self.envoys[side.index()];
        let unit = UnitFormat::new(&person.id, at, self.front(side)).with_profile("civilian");
        push(
            &mut side_of(level, side).units,
            UnitFormat { name: person.name.as_str().into(), kit: person.kit(), ..unit },
        );
        person.id.clone()
    }
}

/// Gives `side` an objective in the enemy's camp once the way opens, and says so in its briefing.
fn open_later(level: &mut LevelFormat, side: Side, objective: ObjectiveFormat, task: &str) {
    let (name, enemy) = (side_name(level, side), side_name(level, side.enemy()));
    let text = format!("The way is open for {name}.");
    let results = [
        ResultFormat::AddObjectives {
            side: SIDES[side.index()].into(),
            objectives: [objective].into_iter().collect(),
        },
        ResultFormat::Story { text: text.into(), by: Field::default(), only_if: Field::default() },
    ];
    let when = CauseFormat::Round { first: ROUND_OF_THE_OPENING.into(), every: Field::default() };
    let trigger = TriggerFormat {
        when: when.into(),
        then: results.into_iter().collect(),
        ..TriggerFormat::default()
    };
    push(&mut level.triggers, trigger);
    let briefing = format!("From round {ROUND_OF_THE_OPENING}, you win by {task} {enemy}'s camp.");
    side_of(level, side).briefing = briefing.into();
}

fn side_name(level: &mut LevelFormat, side: Side) -> String {
    let own = side_of(level, side).name.value.clone();
    own.unwrap_or_else(|| crate::text::capitalised(SIDES[side.index()]))
}
