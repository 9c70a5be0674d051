//! The format of places, loot, clocks, objectives and triggers.

use super::{AnswerFormat, Conditions, RoleFormat, prelude::*, story::CONDITIONS};

type Places = Field<List<String>>;
type Name = Field<String>;

const ZONE: FieldSpec = required(Kind::Zone);
const TEXT: FieldSpec = optional(PARAGRAPH);
const COUNT: FieldSpec = optional(Kind::AnyNumber);
const ROUNDS: FieldSpec = required(Kind::AnyNumber);
const UNITS: FieldSpec = optional(Kind::Several(&UNIT, MOST_NAMED));
const BY: FieldSpec = optional(SIDE_OR_UNIT);
const REPEAT: FieldSpec = optional(Kind::Flag);
const WHO: FieldSpec = required(Kind::Several(&UNIT, MOST_NAMED));
const FLAGS: FieldSpec = required(Kind::Several(&FLAG, MOST_NAMED));
const SEGMENTS: FieldSpec = optional(Kind::Number(1, MOST_SEGMENTS as i64));
const OBJECTIVES: FieldSpec = required(Kind::Several(&ObjectiveFormat::KIND, MOST_OBJECTIVES));

record! {
    /// A named place.
    struct ZoneFormat as "a zone" {
        /// The name that the rest of the level uses for the zone. It must not look like a space,
        /// such as `B2`.
        id: Field<String> = required(Kind::Id),
        /// The name that players see. The default is the id.
        name: Field<String> = optional(NAME),
        /// The zone's spaces, which may include zones that are listed before it.
        spaces: Field<List<String>> = ZONE,
    }
}

record! {
    /// An object that units can carry.
    struct LootFormat as "loot" {
        /// The name that orders and objectives use for the loot. No unit may have the same id.
        id: Field<String> = required(Kind::Id),
        /// The name that players see. The default is the id.
        name: Field<String> = optional(NAME),
        /// Where the loot lies. It must be a space that can be stepped into.
        at: Field<String> = required(Kind::Space),
        /// How the loot is drawn. The default is `"chest"`.
        look: Field<String> = optional(LOOT_LOOK),
    }
}

record! {
    /// A dial of segments: a task to work on, or a countdown.
    struct ClockFormat as "a clock" {
        /// The name that objectives and triggers use for the clock.
        id: Field<String> = required(Kind::Id),
        /// The name that players see. The default is made from the id.
        name: Field<String> = optional(NAME),
        /// The number of segments: 4, 6, or 8 or more. A [lever](events.md#levers) has 1.
        segments: Field<u8> = required(Kind::Number(1, MOST_SEGMENTS as i64)),
        /// How many segments are marked at the start. The default is 0, and only a cannon's
        /// clock can start full.
        marked: Field<i64> = optional(Kind::AnyNumber),
        /// Only for a pressure clock. `false` makes the clock wait for a trigger's `Start`.
        running: Field<bool> = optional(Kind::Flag),
        /// The space where the work is done. A clock with `at` is a task clock, and a clock without
        /// it is a pressure clock.
        at: Field<String> = optional(Kind::Space),
        /// Only a task clock can have these, which the next table describes.
        task: TaskFormat = group(TaskFormat::RECORD),
    }
}

record! {
    /// What only a task clock has.
    struct TaskFormat as "a task" {
        /// The Skill that a unit rolls to work on the clock. Only a lever can do without one.
        skill: Field<Skill> = optional(SKILL),
        /// The side that may work on the clock. By default, either side may.
        side: Field<String> = optional(SIDE),
        /// The [Effect](rules.md#22-effect) of the work. The default is `Standard`.
        effect: Field<Effect> = optional(EFFECT),
        /// The lowest [Risk](rules.md#23-risk) that the work has. The default is `Low`.
        risk: Field<Risk> = optional(choice(&[Risk::Low, Risk::Serious, Risk::Deadly])),
        /// `true` if a unit needs a [Capability](rules.md#21-the-three-bands) of 1 or more in the
        /// Skill.
        trained: Field<bool> = optional(Kind::Flag),
        /// An item that a unit needs for the work.
        item: Field<String> = optional(NAME),
        /// `true` if the `interact` order of the [Momentum](modules.md#momentum) module can mark
        /// the clock.
        lever: Field<bool> = optional(Kind::Flag),
        /// Makes the task a [cannon](events.md#cannon), which fires this Working once the clock is full.
        fires: Field<String> = optional(WORKING),
        /// The way that the cannon points. Every cannon needs one.
        facing: Field<Direction> = optional(DIRECTION),
    }
}

forms! {
    /// A way for a side to win.
    enum ObjectiveFormat as "objective" {
        /// Leave the enemy with no able unit. A rout wins whether or not you list it.
        Rout { text: Field<String> = TEXT },
        /// Get `count` of the `units` into the zone.
        Reach {
            zone: Places = ZONE,
            units: Field<List<String>> = UNITS,
            count: Field<i64> = COUNT,
            text: Field<String> = TEXT,
        },
        /// Get `count` of the `units` off the board through the zone.
        Leave {
            zone: Places = ZONE,
            units: Field<List<String>> = UNITS,
            count: Field<i64> = COUNT,
            text: Field<String> = TEXT,
        },
        /// Bring `count` pieces of the `loot` to the zone.
        Deliver {
            zone: Places = ZONE,
            loot: Field<List<String>> = optional(Kind::Several(&LOOT, MOST_NAMED)),
            count: Field<i64> = COUNT,
            text: Field<String> = TEXT,
        },
        /// Hold the zone for that many rounds, which need not be in a row.
        Hold { zone: Places = ZONE, rounds: Field<i64> = ROUNDS, text: Field<String> = TEXT },
        /// Have the [clock](scenarios.md#clocks) fill. The clock cannot be a task that only the
        /// enemy may work on.
        Fill { clock: Name = required(CLOCK), text: Field<String> = TEXT },
        /// Survive for that many rounds.
        Last { rounds: Field<i64> = ROUNDS, text: Field<String> = TEXT },
        /// Keep the unit from becoming Broken or Dead, or else lose. The unit is one of the side's
        /// own, or a neutral.
        Protect { unit: Name = required(UNIT), text: Field<String> = TEXT },
        /// Make the unit Broken or Dead. The unit is an enemy or a neutral.
        Break { unit: Name = required(UNIT), text: Field<String> = TEXT },
        /// Make the unit Broken, but neither Unstable nor Dead. The unit is an enemy or a neutral.
        Subdue { unit: Name = required(UNIT), text: Field<String> = TEXT },
    }
}

record! {
    /// Something that happens during the battle.
    struct TriggerFormat as "a trigger" {
        /// A name that [other triggers](events.md#triggers-in-sequence) can use for this one.
        /// They cannot name a trigger that repeats.
        id: Field<String> = optional(Kind::Id),
        /// What fires the trigger.
        when: Field<CauseFormat> = required(CauseFormat::KIND),
        /// A trigger earlier in the list. This trigger ignores its cause until that trigger has
        /// fired.
        after: Field<String> = optional(TRIGGER),
        /// Once any of these triggers has fired, this trigger can never fire.
        until: Field<List<String>> = optional(Kind::Several(&TRIGGER, MOST_NAMED)),
        /// The trigger ignores its cause while this [condition](events.md#conditions) is false.
        only_if: Conditions = optional(CONDITIONS),
        /// What happens, in order. A trigger with an `id` may have no results.
        then: Field<List<ResultFormat>> =
            required(Kind::Several(&ResultFormat::KIND, MOST_RESULTS)).counted_later(),
    }
}

forms! {
    /// What fires a trigger.
    enum CauseFormat as "cause" {
        /// Round `first` begins. `first` cannot be more than the level's `rounds`. With `every`,
        /// the trigger repeats at that interval: `Round(2, 3)` fires in rounds 2, 5, 8 and so on.
        Round {
            first: Field<i64> = ROUNDS,
            every: Field<u16> = optional(Kind::Number(1, MOST_ROUNDS as i64)),
        },
        /// The clock's last segment is marked.
        Filled { clock: Name = required(CLOCK), repeat: Field<bool> = REPEAT },
        /// A unit enters the zone.
        Entered { zone: Places = ZONE, by: Name = BY, repeat: Field<bool> = REPEAT },
        /// The unit becomes Broken or Dead.
        Falls { unit: Name = required(UNIT) },
        /// The unit's condition is `condition` or worse. The default is `Wounded`.
        Hurt {
            unit: Name = required(UNIT),
            condition: Field<Condition> = optional(choice(&[Condition::Strained, Condition::Wounded, Condition::Broken, Condition::Dead])),
        },
        /// The [condition](events.md#conditions) is true, for the first time.
        Once { condition: Conditions = required(CONDITIONS) },
        /// A unit opens a door in the zone.
        Opened { zone: Places = ZONE, by: Name = BY, repeat: Field<bool> = REPEAT },
        /// A unit picks up the loot.
        Took { loot: Name = required(LOOT), by: Name = BY, repeat: Field<bool> = REPEAT },
        /// A unit uses the Working, whatever it rolls. Firing a cannon counts.
        UsedWorking { working: Name = required(WORKING), by: Name = BY, repeat: Field<bool> = REPEAT },
        /// An enemy [sentry](events.md#sentries-and-the-alarm) sees a unit. `who` limits that to one
        /// side or unit.
        Seen { who: Name = BY },
        /// A unit does one of the [deeds](events.md#deeds) listed below.
        Did {
            deed: Field<DeedKind> = required(choice_of("deed", &DeedKind::NAMED)),
            by: Name = BY,
            band: Field<Band> = optional(choice(&Band::ALL)),
            repeat: Field<bool> = REPEAT,
        },
        /// A unit uses a ploy, which is an order that a [module](modules.md) adds, such as
        /// `"charge"` or `"resist"`.
        Used { ploy: Name = required(PLOY), by: Name = BY, repeat: Field<bool> = REPEAT },
    }
}

forms! {
    /// What a trigger does.
    enum ResultFormat as "result" {
        /// A line of story is shown. `by` is the unit that speaks it. With `only_if`, the line is left
        /// out unless that condition is true.
        Story {
            text: Field<String> = required(PARAGRAPH),
            by: Name = optional(UNIT),
            only_if: Conditions = optional(CONDITIONS),
        },
        /// The `side` is asked a [question](events.md#questions) with two to four `answers`. The default
        /// is the first side.
        Ask {
            text: Field<String> = required(PARAGRAPH),
            answers: Field<List<AnswerFormat>> = required(Kind::Several(&AnswerFormat::KIND, 4)),
            by: Name = optional(UNIT),
            side: Name = optional(SIDE),
        },
        /// The flags are set.
        Set { flags: Field<List<String>> = FLAGS },
        /// The flags are cleared.
        Clear { flags: Field<List<String>> = FLAGS },
        /// `amount` is added to the counter, which stays within 0 to 999. The default is 1.
        Add {
            counter: Name = required(COUNTER),
            amount: Field<i16> = optional(Kind::Number(-(HIGHEST_COUNT as i64), HIGHEST_COUNT as i64)),
        },
        /// The battle ends. `side` is the winner's id, or `"draw"`. `text` gives the reason on the
        /// result screen. A side whose `Protect` objective has failed still loses.
        Victory { side: Name = required(WINNER), text: Field<String> = TEXT },
        /// The units arrive. `units` lists ids from the sides' `reinforcements`. Every
        /// reinforcement must be named by some trigger.
        Reinforce { units: Field<List<String>> = required(Kind::Several(&REINFORCEMENT, MOST_NAMED)) },
        /// The area changes to the terrain `to`, which is any map character except a keg.
        Terrain { area: Places = ZONE, to: Field<char> = required(Kind::Character) },
        /// The terrain, such as fire, spreads to neighbouring spaces.
        Spread {
            terrain: Field<char> = required(Kind::Character),
            into: Field<String> = optional(Kind::Characters),
            towards: Field<List<Direction>> = optional(Kind::Several(&DIRECTION, MOST_NAMED)),
            leaves: Field<char> = optional(Kind::Character),
        },
        /// Everyone in the area takes the `harm`, which is `Strained`, `Wounded` or `Broken`.
        Harm { area: Places = ZONE, harm: Field<Harm> = required(HARM) },
        /// Smoke fills the area until the end of the next round.
        Smoke { area: Places = ZONE },
        /// A pressure clock that is not yet `running` starts.
        Start { clock: Name = required(CLOCK) },
        /// A pressure clock stops, and keeps its marks.
        Stop { clock: Name = required(CLOCK) },
        /// So many segments of the clock are marked. The default is 1.
        Mark { clock: Name = required(CLOCK), segments: Field<i8> = SEGMENTS },
        /// So many marks of the clock are rubbed out. The default is 1.
        Unmark { clock: Name = required(CLOCK), segments: Field<i8> = SEGMENTS },
        /// Every mark of the clock is rubbed out.
        Reset { clock: Name = required(CLOCK) },
        /// The units' condition becomes `to`, if that is better. The default is `Unhurt`. The Broken
        /// stand up, and act from the next round. The Dead stay dead.
        Heal {
            units: Field<List<String>> = WHO,
            to: Field<Condition> = optional(choice(&[Condition::Unhurt, Condition::Strained, Condition::Wounded])),
        },
        /// The unit takes the profile's Skills, weapons and the rest of its kit. It keeps its name, face,
        /// condition and mount. A trigger that repeats cannot have this result.
        Change { unit: Name = required(UNIT), profile: Name = required(PROFILE) },
        /// The unit is put in the space `to`, or else in the nearest free one. No one may React.
        Move {
            unit: Name = required(UNIT),
            to: Field<String> = required(Kind::Space),
            facing: Field<Direction> = optional(DIRECTION),
        },
        /// The units leave the board, and count as neither fallen nor fled.
        Remove { units: Field<List<String>> = WHO },
        /// The units, who may be neutrals, now fight for the `side`. They act from the next round.
        ChangeSides { units: Field<List<String>> = WHO, side: Name = required(SIDE) },
        /// The units take a [role](levels.md#roles). With no `role`, they lose the one that they have.
        GiveRole { units: Field<List<String>> = WHO, role: Field<RoleFormat> = optional(RoleFormat::KIND) },
        /// The side's [alarm](events.md#sentries-and-the-alarm) is raised.
        RaiseAlarm { side: Name = required(SIDE) },
        /// The side gains these [objectives](scenarios.md#sides).
        AddObjectives { side: Name = required(SIDE), objectives: Field<List<ObjectiveFormat>> = OBJECTIVES },
        /// The side has these objectives in place of all that it had. It keeps its bonuses.
        ReplaceObjectives { side: Name = required(SIDE), objectives: Field<List<ObjectiveFormat>> = OBJECTIVES },
    }
}
