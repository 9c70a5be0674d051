//! The format of a level, of its sides, and of what lies on its ground.

use super::{
    BonusFormat, ClockFormat, CounterFormat, FlagFormat, LootFormat, ObjectiveFormat, RulesFormat,
    TerrainFormat, TriggerFormat, UnitFormat, ZoneFormat, faction::FACTIONS, prelude::*,
};

const fn entries(sort: EntryKind, item: &'static Kind, most: usize) -> FieldSpec {
    optional(Kind::Entries(sort, item, most))
}

const UNITS: Kind = Kind::Entries(EntryKind::Unit, &Kind::Record(UnitFormat::RECORD), MOST_UNITS);

record! {
    /// A level file.
    struct LevelFormat as "a level" {
        /// The version of the format.
        version: Field<i64> = required(Kind::Number(VERSION, VERSION)),
        /// The level's title.
        name: Field<String> = required(NAME),
        /// The text shown when a player is choosing a level.
        description: Field<String> = optional(PARAGRAPH),
        /// The text shown before the battle, to a side that has no briefing of its own. The default
        /// is the `description`.
        briefing: Field<String> = optional(Kind::Prose(LONGEST_BRIEFING)),
        /// The [factions](factions.md) whose weapons, profiles and terrain the level uses.
        factions: Field<List<String>> = FACTIONS,
        /// The [style of the scenery](levels.md#the-look). The default is `"farmland"`, and any
        /// value that is not listed gives a warning.
        setting: Field<String> = optional(SETTING),
        /// The weather, which changes only the picture. The default is `Fog` if the level has
        /// `visibility`, and otherwise `Clear`.
        weather: Field<Weather> =
            optional(choice_of("weather", &[Weather::Clear, Weather::Fog, Weather::Night])),
        /// Rows of [map characters](levels.md#the-map), all of the same length. The first row is
        /// the northern edge.
        map: Field<List<String>> = required(Kind::Rows).called("rows in `map`"),
        /// The height of each space, as rows of digits from 0 to 9. The rows must match the size of
        /// the map. By default every height is 0.
        heights: Field<List<String>> = optional(Kind::Rows).called("rows in `heights`").counted_later(),
        /// [Extra map characters](scenarios.md#the-legend), for markers and custom terrain.
        legend: Field<Pairs<char, TerrainFormat>> = optional(Kind::Legend(TerrainFormat::RECORD)),
        /// [Named places](scenarios.md#places).
        zones: Field<List<ZoneFormat>> =
            entries(EntryKind::Zone, &Kind::Record(ZoneFormat::RECORD), MOST_ROWS),
        /// [Who starts](rules.md#31-initiative). With `Roll`, the default, the sides roll for the
        /// choice. `Advantage("side")` lets that side choose, and `First("side")` makes that side
        /// start.
        initiative: Field<InitiativeFormat> = optional(InitiativeFormat::KIND),
        /// The number of the last round. The default is 30.
        rounds: Field<u16> = optional(Kind::Number(1, MOST_ROUNDS as i64)),
        /// The side that wins when the last round ends, unless that side
        /// [forfeits](rules.md#128-ending-early).
        time_winner: Field<String> = optional(SIDE),
        /// Two distances, such as `(clear: 4, limit: 8)`. Shots are obscured beyond `clear`, and
        /// impossible beyond `limit`. `limit` cannot be less than `clear`.
        visibility: Field<VisibilityFormat> = optional(Kind::Record(VisibilityFormat::RECORD)),
        /// With the [Options](modules.md#options) module, `true` gives −1 on shots beyond Normal
        /// range.
        wind: Field<bool> = optional(Kind::Flag),
        /// Where smoke lies for the whole battle.
        smoke: Field<List<String>> = optional(Kind::Zone),
        /// The weapons that lie on the ground, each written `(at, kind)`. Guns start Loaded. A
        /// weapon cannot lie in a wall or a drop.
        weapons: Field<List<LyingWeaponFormat>> =
            entries(EntryKind::Weapon, &Kind::Record(LyingWeaponFormat::RECORD), MOST_ON_THE_GROUND),
        /// The riderless mounts, each written `(at, kind)`. Each mount needs a space to itself.
        mounts: Field<List<RiderlessFormat>> =
            entries(EntryKind::Mount, &Kind::Record(RiderlessFormat::RECORD), MOST_ON_THE_GROUND),
        /// [Things to carry](scenarios.md#loot-and-neutrals).
        loot: Field<List<LootFormat>> =
            entries(EntryKind::Loot, &Kind::Record(LootFormat::RECORD), MOST_ROWS),
        /// [Tasks to work on, and countdowns](scenarios.md#clocks).
        clocks: Field<List<ClockFormat>> =
            entries(EntryKind::Clock, &Kind::Record(ClockFormat::RECORD), MOST_CLOCKS),
        /// [What the level remembers](events.md#flags-and-counters): things that are set or not.
        flags: Field<List<FlagFormat>> =
            entries(EntryKind::Flag, &Kind::Record(FlagFormat::RECORD), MOST_FLAGS),
        /// [Numbers that triggers can change](events.md#flags-and-counters).
        counters: Field<List<CounterFormat>> =
            entries(EntryKind::Counter, &Kind::Record(CounterFormat::RECORD), MOST_COUNTERS),
        /// [Scripted events](events.md#triggers): what happens, and when.
        triggers: Field<List<TriggerFormat>> =
            entries(EntryKind::Trigger, &Kind::Record(TriggerFormat::RECORD), MOST_TRIGGERS),
        /// [Patches of a different ground](levels.md#surfaces), which change only the picture.
        surfaces: Field<List<SurfaceFormat>> =
            entries(EntryKind::Surface, &Kind::Record(SurfaceFormat::RECORD), MOST_ROWS),
        /// [Decorative objects](levels.md#props), which change only the picture.
        props: Field<List<PropFormat>> =
            entries(EntryKind::Prop, &Kind::Record(PropFormat::RECORD), MOST_PROPS),
        /// The period that begins with this battle. It decides which
        /// [used Workings](scenarios.md#workings) can be used again. The default is `Session`.
        opens: Field<UseLimit> = optional(PERIOD),
        /// The [rule modules](modules.md) that are switched on. A level can use `Options`, and
        /// either `Strain` or `Momentum`.
        modules: Field<List<Module>> =
            optional(Kind::List(&choice_of("module", &Module::ALL), MOST_ROWS)),
        /// [Custom weapons, mounts, Workings, Techniques and profiles](scenarios.md#a-levels-own-rules).
        rules: Field<RulesFormat> = optional(Kind::Record(RulesFormat::RECORD)),
        /// Exactly two [sides](levels.md#a-sides-fields).
        sides: Field<List<SideFormat>> =
            required(Kind::Entries(EntryKind::Side, &Kind::Record(SideFormat::RECORD), MOST_UNITS))
                .called("sides")
                .counted_later(),
        /// [Units that belong to neither side](scenarios.md#loot-and-neutrals).
        neutrals: Field<List<UnitFormat>> = optional(UNITS),
    }
}

record! {
    /// One of the two sides.
    struct SideFormat as "a side" {
        /// The name that orders use for the side. It cannot be `draw`.
        id: Field<String> = required(Kind::Id),
        /// The name that players see. The default is the id with a capital letter.
        name: Field<String> = optional(NAME),
        /// The text shown to this side before the battle. The default is the level's `briefing`.
        briefing: Field<String> = optional(Kind::Prose(LONGEST_BRIEFING)),
        /// The colour of the side's coats. Its bases and name plates stay blue or red.
        coat: Field<Coat> = optional(choice(&Coat::ALL)),
        /// `true` if the side starts [surprised](rules.md#35-surprise).
        surprised: Field<bool> = optional(Kind::Flag),
        /// The [style](opponent.md#pressure-and-temper) in which the AI plays the side. The default is
        /// between the two.
        temper: Field<Temper> = optional(choice(&[Temper::Bold, Temper::Wary])),
        /// A percentage. Once that share of the side is Broken or Dead, the rest flee.
        morale: Field<usize> = optional(Kind::Number(1, 100)).called("`morale`, a percentage,"),
        /// Where the side's combatants may leave the board. The zone of a `Leave` objective is also
        /// an exit.
        exits: Field<List<String>> = optional(Kind::Zone),
        /// With `Any`, the default, the side wins by meeting one objective. With `All`, it must meet
        /// every objective. A `Protect` objective applies in either case.
        needs: Field<NeedsFormat> = optional(choice(&[NeedsFormat::Any, NeedsFormat::All])),
        /// The side's [ways to win](scenarios.md#sides). The default is `[Rout]`.
        objectives: Field<List<ObjectiveFormat>> =
            entries(EntryKind::Objective, &ObjectiveFormat::KIND, MOST_OBJECTIVES),
        /// The side's [bonus objectives](events.md#bonus-objectives). They count towards the limit on
        /// `objectives`.
        bonuses: Field<List<BonusFormat>> =
            entries(EntryKind::Bonus, &Kind::Record(BonusFormat::RECORD), MOST_OBJECTIVES),
        /// The side's [combatants](levels.md#a-units-fields). At least one unit, here or among the
        /// side's reinforcements, must be [able](rules.md#15-able-helpless-and-free): neither
        /// Broken nor Dead.
        units: Field<List<UnitFormat>> = required(UNITS).called("units on this side"),
        /// Units that wait off the board until a trigger's `Reinforce` brings them on. They must be
        /// able, they count towards the limit on `units`, and they may be
        /// [secret](events.md#secret-reinforcements).
        reinforcements: Field<List<UnitFormat>> = optional(UNITS).counted_later(),
    }
}

/// How many of its objectives a side must meet.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, strum::Display)]
pub(crate) enum NeedsFormat {
    Any,
    All,
}

forms! {
    /// Who takes the first Activation.
    enum InitiativeFormat as "way to settle initiative" {
        /// The sides roll for the choice.
        Roll,
        /// This side chooses.
        Advantage { side: Field<String> = required(SIDE) },
        /// This side starts.
        First { side: Field<String> = required(SIDE) },
    }
}

record! {
    /// Fog or darkness.
    struct VisibilityFormat as "`visibility`" {
        /// Shots are obscured beyond this distance.
        clear: Field<u16> = required(Kind::Number(0, u16::MAX as i64)),
        /// Shots are impossible beyond this distance.
        limit: Field<u16> = required(Kind::Number(0, u16::MAX as i64)),
    }
}

record! {
    /// A weapon on the ground.
    struct LyingWeaponFormat as "a lying weapon" {
        /// Where it lies.
        at: Field<String> = required(Kind::Space),
        /// Which weapon it is.
        kind: Field<String> = required(WEAPON),
    }
}

record! {
    /// A mount with no rider.
    struct RiderlessFormat as "a riderless mount" {
        /// Where it stands.
        at: Field<String> = required(Kind::Space),
        /// Which mount it is.
        kind: Field<String> = required(MOUNT),
    }
}

record! {
    /// A decorative object.
    struct PropFormat as "a prop" {
        /// Where the prop stands.
        at: Field<String> = required(Kind::Space),
        /// What the prop is.
        kind: Field<String> = required(PROP),
        /// Turns the kinds that are marked † below. The default is `E`.
        facing: Field<Direction> = optional(DIRECTION),
    }
}

record! {
    /// A patch of a different ground.
    struct SurfaceFormat as "a surface" {
        /// Where the surface is. Where entries overlap, the later one is drawn on top.
        at: Field<List<String>> = required(Kind::Zone),
        /// What the ground is drawn as.
        kind: Field<String> = required(SURFACE),
    }
}

record! {
    /// One case of a file for `ramrod test`.
    struct CaseFormat as "a case" {
        /// What the report calls the case.
        name: Field<String> = required(Kind::Text(4096)),
        /// The level, written in place.
        level: Field<()> = optional(Kind::Unread),
        /// The path of the level, from the folder of the test file.
        level_file: Field<String> = optional(Kind::Text(4096)),
        /// The orders to give, and what to expect.
        script: Field<List<String>> =
            required(Kind::List(&Kind::AnyText("a line"), usize::MAX)).called("lines"),
    }
}

impl LevelFormat {
    /// The least that a level must have.
    pub fn new(
        name: &str,
        map: impl IntoIterator<Item = String>,
        sides: impl IntoIterator<Item = SideFormat>,
    ) -> Self {
        let (map, sides) = (map.into_iter().collect(), sides.into_iter().collect());
        Self { version: VERSION.into(), name: name.into(), map, sides, ..Self::default() }
    }
}

impl SideFormat {
    pub fn new(id: &str, units: impl IntoIterator<Item = UnitFormat>) -> Self {
        Self { id: id.into(), units: units.into_iter().collect(), ..Self::default() }
    }
}

impl VisibilityFormat {
    /// The usual fog of a generated level.
    pub fn fog() -> Self {
        Self { clear: 4.into(), limit: 8.into() }
    }
}

impl SurfaceFormat {
    /// An entry for each kind of surface that some space has.
    pub fn gathered<'a>(spaces: impl Iterator<Item = (&'a str, Space)>) -> Field<List<Self>> {
        let mut kinds = std::collections::BTreeMap::<_, Vec<_>>::new();
        spaces.for_each(|(kind, space)| kinds.entry(kind).or_default().push(space));
        Field::unless_empty(kinds.into_iter().map(|(kind, spaces)| Self {
            at: crate::level::rectangles(spaces).into_iter().collect(),
            kind: kind.into(),
        }))
    }
}

impl PropFormat {
    pub fn new(at: Space, kind: &str, facing: Option<Direction>) -> Self {
        Self { at: at.into(), kind: kind.into(), facing: Field::maybe(facing) }
    }
}
