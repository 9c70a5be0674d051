//! The format of what a level remembers and asks: flags, counters, conditions, answers and bonuses.

use super::{ObjectiveFormat, prelude::*};

pub(crate) type Conditions = Field<List<ConditionFormat>>;

pub(super) const CONDITIONS: Kind = Kind::Several(&CONDITION, MOST_CONDITIONS);
const COUNT: Kind = Kind::Number(0, HIGHEST_COUNT as i64);

record! {
    /// Something that is either set or not.
    struct FlagFormat as "a flag" {
        /// The name that conditions and results use for the flag.
        id: Field<String> = required(Kind::Id),
        /// `true` if the flag is set when the battle begins.
        set: Field<bool> = optional(Kind::Flag),
        /// `true` if a campaign [shares the flag](campaign-format.md#flags). The campaign then decides
        /// whether it begins set, and remembers how it ends.
        shared: Field<bool> = optional(Kind::Flag),
    }
}

record! {
    /// A number that triggers can change.
    struct CounterFormat as "a counter" {
        /// The name that conditions and results use for the counter.
        id: Field<String> = required(Kind::Id),
        /// Its value when the battle begins. The default is 0.
        start: Field<u16> = optional(COUNT),
    }
}

forms! {
    /// Something that is true or false at any moment.
    enum ConditionFormat as "condition" in CONDITION {
        /// The flag is set.
        Flag { flag: Field<String> = required(FLAG) },
        /// The counter is within these bounds. It needs one of them, or both.
        Count {
            counter: Field<String> = required(COUNTER),
            at_least: Field<u16> = optional(COUNT),
            at_most: Field<u16> = optional(COUNT),
        },
        /// The unit is on the board, and is neither Broken nor Dead.
        Able { unit: Field<String> = required(UNIT) },
        /// An able unit is in the zone. `by` limits that to one side or unit.
        In { zone: Field<List<String>> = required(Kind::Zone), by: Field<String> = optional(SIDE_OR_UNIT) },
        /// Every segment of the clock is marked.
        Full { clock: Field<String> = required(CLOCK) },
        /// The side's [alarm](events.md#sentries-and-the-alarm) has been raised.
        Alarmed { side: Field<String> = required(SIDE) },
        /// It is this round, or a later one.
        FromRound { round: Field<i64> = required(Kind::AnyNumber) },
        /// Every one of the conditions is true.
        All { of: Conditions = required(Kind::Several(&CONDITION, MOST_CONDITIONS)) },
        /// At least one of the conditions is true.
        Any { of: Conditions = required(Kind::Several(&CONDITION, MOST_CONDITIONS)) },
        /// None of the conditions is true.
        Not { of: Conditions = required(Kind::Several(&CONDITION, MOST_CONDITIONS)) },
    }
}

forms! {
    /// What a player can say to a question.
    enum AnswerFormat as "reply" {
        /// The words on a button, and the flags that are set if the player picks it.
        Answer {
            text: Field<String> = required(NAME),
            sets: Field<List<String>> = optional(Kind::Several(&FLAG, MOST_NAMED)),
        },
    }
}

record! {
    /// An objective that neither wins nor loses the battle.
    struct BonusFormat as "a bonus" {
        /// What the side must do. A `Protect` or a `Rout` is met only as the side wins.
        objective: Field<ObjectiveFormat> = required(ObjectiveFormat::KIND),
        /// The flag that is set once the objective is met. A trigger or the campaign gives the reward.
        sets: Field<String> = required(FLAG),
        /// A few words that tell the player what the reward is.
        reward: Field<String> = optional(NAME),
    }
}
